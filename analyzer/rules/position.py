"""The position between two turns, and how a move changes it."""

from analyzer.rules import legality
from analyzer.rules.fireworks import Fireworks, empty_fireworks
from analyzer.rules.moves import CLUE, DISCARD, PLAY, Move
from analyzer.rules.setup import Setup
from schemas import IllegalMoveError

Hand = tuple[int, ...]
PANIC_HALF_TOKENS = 8


class Position:
    """Never changed once made: `after` returns a new one."""

    __slots__ = (
        "allowed", "direction", "discards", "drawn", "ended", "fireworks", "half_tokens", "hands",
        "last_clue", "mid_turn", "pointed", "seat", "setup", "strikes", "touched", "turns_left",
    )  # fmt: skip

    setup: Setup
    hands: tuple[Hand, ...]  # oldest card first
    drawn: int  # also the index of the next card to draw
    fireworks: Fireworks
    discards: Hand  # misplays too
    half_tokens: int
    strikes: int
    seat: int  # whose turn it is
    turns_left: int | None  # None until the final round
    ended: str | None  # "perfect", "strikeout", "lost_card" or "deck_out"
    touched: int  # bit n: a clue has pointed at card n
    allowed: list[int]  # by card, the mask of identities that fit its clues
    pointed: Hand  # the cards that the move just made pointed at
    last_clue: Move | None
    direction: int
    mid_turn: bool  # a character is between the two actions of one turn

    @staticmethod
    def deal(setup: Setup) -> "Position":
        new, size = Position(), setup.hand_size
        new.setup = setup
        new.drawn = setup.seats * size
        new.hands = tuple([tuple(range(n, n + size)) for n in range(0, new.drawn, size)])
        new.fireworks = empty_fireworks(setup.variant)
        new.discards = new.pointed = ()
        new.half_tokens = setup.max_half_tokens
        new.strikes = new.touched = 0
        new.seat = setup.first_seat
        new.turns_left = new.ended = new.last_clue = None
        new.allowed = [setup.variant.everything] * len(setup.deck)
        if setup.options.open_hands:
            new.allowed = [bit or setup.variant.everything for bit in setup.bits]
        new.direction = 1
        new.mid_turn = False
        return new

    def copy(self) -> "Position":
        new = Position()
        new.setup = self.setup
        new.hands = self.hands
        new.drawn = self.drawn
        new.fireworks = self.fireworks
        new.discards = self.discards
        new.half_tokens = self.half_tokens
        new.strikes = self.strikes
        new.seat = self.seat
        new.turns_left = self.turns_left
        new.ended = self.ended
        new.touched = self.touched
        new.allowed = self.allowed
        new.pointed = self.pointed
        new.last_clue = self.last_clue
        new.direction = self.direction
        new.mid_turn = self.mid_turn
        return new

    @property
    def score(self) -> int:
        return self.fireworks.score

    @property
    def max_score(self) -> int:
        return self.fireworks.max_score

    @property
    def deck_size(self) -> int:
        return len(self.setup.deck) - self.drawn

    @property
    def clue_tokens(self) -> int | float:  # compiled, a plain `float` would turn 8 into 8.0
        return self.half_tokens / 2 if self.half_tokens & 1 else self.half_tokens // 2

    @property
    def has_token(self) -> bool:
        return self.half_tokens >= 2

    @property
    def tokens_full(self) -> bool:
        return self.half_tokens == self.setup.max_half_tokens

    @property
    def pace(self) -> int | None:
        left, fireworks = len(self.setup.deck) - self.drawn, self.fireworks
        if not left:
            return None
        return fireworks.score + left + self.setup.final_round - fireworks.max_score

    def legal_moves(self) -> list[Move]:
        return legality.legal_moves(self)

    def why_illegal(self, move: Move) -> str | None:
        return legality.why_illegal(self, move)

    def after(self, move: Move) -> "Position":
        """The next position. Raises IllegalMoveError if the rules forbid the move."""
        reason = legality.why_illegal(self, move)
        if reason:
            raise IllegalMoveError(reason)
        new = self.copy()
        if move[0] == CLUE:
            new._give_clue(move)
        else:
            new._use_card(move[0], move[1])
        new._end_turn(move[0], self.turns_left is not None)
        return new

    def _give_clue(self, move: Move) -> None:
        _, receiver, index, recorded = move
        setup = self.setup
        bits, touches = setup.bits, setup.variant.clues[index].touches
        allowed, touched, pointed = self.allowed.copy(), self.touched, []
        for card in self.hands[receiver]:
            bit = bits[card]
            if bit & touches or (recorded and card in recorded):
                pointed.append(card)
                touched |= 1 << card
                allowed[card] &= touches
            elif bit or recorded is not None:
                allowed[card] &= ~touches
        if not setup.variant.traits.hides_clue_values:
            self.allowed = allowed
        self.touched = touched
        self.pointed = tuple(pointed)
        self.half_tokens -= 2
        self.last_clue = move
        if setup.options.card_cycle:
            self._cycle()

    def _cycle(self) -> None:
        hand = self.hands[self.seat]
        for card in hand:
            if not self.touched >> card & 1:
                hands = list(self.hands)
                hands[self.seat] = (*(other for other in hand if other != card), card)
                self.hands = tuple(hands)
                return

    def _use_card(self, kind: int, card: int) -> None:
        setup, fireworks = self.setup, self.fireworks
        variant, identity = setup.variant, setup.deck[card]
        stacked = kind == PLAY and setup.bits[card] & fireworks.playable != 0
        if stacked and setup.characters and setup.characters[self.seat] == "Follower":
            stacked = self._has_leaders(identity)
        self.fireworks = fireworks = fireworks.after(identity, stacked)
        if stacked:
            finished = len(fireworks.piles[variant.suit_of[identity]].cards) == variant.height
            earns = finished and variant.traits.finishing_earns
        else:
            self.discards += (card,)
            earns = kind == DISCARD
            self.strikes += not earns
        if earns and self.half_tokens < setup.max_half_tokens:
            self.half_tokens += variant.traits.half_tokens_earned
        self.pointed = ()
        self._replace(card)

    def _replace(self, card: int) -> None:
        setup, drawn = self.setup, self.drawn
        more = drawn < len(setup.deck)
        if card != drawn:  # a play from the deck leaves the hand as it is
            hands = list(self.hands)
            hand = list(hands[self.seat])
            hand.remove(card)
            if more:
                hand.append(drawn)
            hands[self.seat] = tuple(hand)
            self.hands = tuple(hands)
        if more:
            self.drawn = drawn + 1
            if self.drawn == len(setup.deck) and not setup.options.all_or_nothing:
                self.turns_left = setup.final_round

    def _has_leaders(self, identity: int) -> bool:
        """A Follower's card fits only once two fireworks have reached its rank."""
        rank_of = self.setup.variant.rank_of
        piles = [pile.cards for pile in self.fireworks.piles if pile.cards]
        if self.setup.variant.shares_openings:
            return sum(rank_of[identity] in (rank_of[c] for c in cards) for cards in piles) >= 2
        return sum(rank_of[cards[-1]] >= rank_of[identity] for cards in piles) >= 2

    def _end_turn(self, kind: int, in_final_round: bool) -> None:
        setup, fireworks = self.setup, self.fireworks
        if setup.characters:
            self._follow_character(kind)
        if not self.mid_turn:
            self.seat = (self.seat + self.direction) % setup.seats
            if in_final_round and self.turns_left:
                self.turns_left -= 1
        elif self.turns_left and not in_final_round:
            self.turns_left += 1  # the rest of the turn that drew the last card
        if fireworks.score == setup.variant.top_score:
            self.ended = "perfect"
        elif self.strikes == setup.options.fuses:
            self.ended = "strikeout"
        elif setup.must_be_perfect and (
            fireworks.max_score < setup.variant.top_score
            or (setup.options.all_or_nothing and not (self.hands[self.seat] or self.has_token))
        ):
            self.ended = "lost_card"
        elif self.turns_left == 0:
            self.ended = "deck_out"

    def _follow_character(self, kind: int) -> None:
        character = self.setup.characters[self.seat]
        self.mid_turn = not self.mid_turn and (
            (character == "Genius" and kind == CLUE)
            or (
                character == "Panicky" and kind == DISCARD and self.half_tokens <= PANIC_HALF_TOKENS
            )
        )
        if character == "Contrarian":
            self.direction = -self.direction
