"""The position between two turns, and how a move changes it."""

from analyzer.rules.fireworks import Fireworks, empty_fireworks
from analyzer.rules.moves import CLUE, DISCARD, PLAY, Move
from analyzer.rules.setup import Setup
from analyzer.rules.variant import UNKNOWN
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
    def clue_tokens(self) -> float:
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
        """A clue is offered only if it is legal whatever the unknown cards are."""
        setup = self.setup
        cards = (*self.hands[self.seat], self.drawn)
        moves = [Move(kind, card) for kind in (PLAY, DISCARD) for card in cards]
        for seat, hand in enumerate(self.hands):
            for index, clue in enumerate(setup.variant.clues):
                if self._may_be_empty(index) or any(setup.bits[c] & clue.touches for c in hand):
                    moves.append(Move(CLUE, seat, index))
        return [move for move in moves if self.why_illegal(move) is None]

    def why_illegal(self, move: Move) -> str | None:
        if self.ended:
            return f"the game is already over ({_ENDINGS[self.ended]})"
        problem = self._clue_problem(move) if move[0] == CLUE else self._card_problem(move)
        return problem and f"{self.setup.players[self.seat]} {problem}"

    def after(self, move: Move) -> "Position":
        """The next position. Raises IllegalMoveError if the rules forbid the move."""
        reason = self.why_illegal(move)
        if reason:
            raise IllegalMoveError(reason)
        new = self.copy()
        if move[0] == CLUE:
            new._give_clue(move)
        else:
            new._use_card(move[0], move[1])
        new._end_turn(move[0], self.turns_left is not None)
        return new

    def _card_problem(self, move: Move) -> str | None:
        kind, card, setup = move[0], move[1], self.setup
        verb = "plays" if kind == PLAY else "discards"
        if card not in self.hands[self.seat]:
            from_deck = setup.options.deck_plays and card == self.drawn and self.deck_size == 1
            if not (from_deck and (kind == PLAY or setup.variant.swaps_buttons)):
                return f"{verb} card {card} of the deck, which is {self._whereabouts(card)}"
        if (
            kind == DISCARD
            and self.half_tokens == setup.max_half_tokens
            and not setup.may_discard_when_full
        ):
            return f"discards, but all {setup.options.clue_tokens} clue tokens are available"
        if setup.deck[card] == UNKNOWN:
            return f"{verb} a card that the log does not name"
        return None

    def _whereabouts(self, card: int) -> str:
        for name, hand in zip(self.setup.players, self.hands, strict=True):
            if card in hand:
                return f"in {name}'s hand"
        if not 0 <= card < len(self.setup.deck):
            return f"not there: the cards are numbered 0 to {len(self.setup.deck) - 1}"
        return "not drawn yet" if card >= self.drawn else "already played or discarded"

    def _clue_problem(self, move: Move) -> str | None:
        _, receiver, index, recorded = move
        setup = self.setup
        clues = setup.variant.clues
        if not 0 <= receiver < setup.seats or not 0 <= index < len(clues):
            return "gives a clue that does not exist in this game"
        if self.half_tokens < 2:
            return "gives a clue, but no clue token is left"
        if receiver == self.seat and not setup.options.self_clues:
            return "gives a clue to themselves"
        clue, last, bits = clues[index], self.last_clue, setup.bits
        alternating = setup.variant.traits.alternating_clues
        if alternating and last and clues[last.clue].is_color == clue.is_color:
            return "gives the same type of clue as the last one, but colour and rank must alternate"
        if recorded is not None:
            return self._pointing_problem(move, recorded)
        for card in self.hands[receiver]:
            if (bits[card] or self.allowed[card]) & clue.touches:
                return None
        return None if self._may_be_empty(index) else f"{self._said(move)} touches no card"

    def _pointing_problem(self, move: Move, recorded: Hand) -> str | None:
        setup = self.setup
        touches = setup.variant.clues[move.clue].touches
        for card in self.hands[move.target]:
            told = touches if card in recorded else ~touches
            if not (setup.bits[card] or self.allowed[card]) & told:
                verb = "points at" if card in recorded else "leaves out"
                if setup.bits[card]:
                    return f"{self._said(move)} {verb} the {setup.variant.label(setup.deck[card])}"
                return f"{self._said(move)} {verb} a card in a way that earlier clues rule out"
        if recorded or self._may_be_empty(move.clue):
            return None
        return f"{self._said(move)} touches no card"

    def _said(self, move: Move) -> str:
        name = self.setup.variant.clues[move.clue].name
        return f"says '{name}' to {self.setup.players[move.target]}, but that"

    def _may_be_empty(self, clue: int) -> bool:
        return self.setup.options.empty_clues or self.setup.variant.clues[clue].may_be_empty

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


_ENDINGS = {
    "perfect": "every firework is complete",
    "strikeout": "the last fuse has burnt",
    "lost_card": "a perfect show is no longer possible",
    "deck_out": "everyone has had their last turn",
}
