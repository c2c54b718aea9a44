"""A seat's view with its notes laid over it: what is gotten, and what each holder thinks."""

from typing import Final, NamedTuple

from analyzer.conventions.clue_table import ClueTable
from analyzer.conventions.notes import Narrowing, Notes, Reason
from analyzer.conventions.profile import Rule
from analyzer.rules.seat_view import SeatView
from analyzer.rules.sets import (
    NO_CARDS,
    NO_IDENTITIES,
    Identities,
    Tally,
    cards_in,
    each_identity,
    has_card,
    is_single,
    is_within,
    only,
    present,
    total_in,
    with_card,
    without,
)


class Scene:
    def __init__(self, view: SeatView, notes: Notes, table: ClueTable) -> None:
        position = view.position
        self.view: Final = view
        self.notes: Final = notes
        self.table: Final = table
        self.conventions: Final = table.conventions
        self.rules: Final = table.rules
        self.position: Final = position
        self.me: Final = view.seat
        self.playable: Final = position.fireworks.playable
        self.needed: Final = position.fireworks.needed
        self.said: Final[dict[int, Identities]] = {}  # by card, what signals have left it
        self.gotten = position.touched  # the cards that are clued, or promised blind
        self.called = NO_CARDS  # those to be played when their turn comes
        self._condemned = NO_CARDS  # those that a fix said are trash
        self._thoughts: dict[int, dict[int, Identities]] = {}
        for narrowing in notes.narrowings:
            if narrowing.reason is not Reason.GOOD_TOUCH:
                self._hear(narrowing.card, narrowing.identities)
            if narrowing.reason is Reason.FIX:
                self._condemned = with_card(self._condemned, narrowing.card)
        for promise in notes.promises:
            for narrowing in promise.narrowings:
                self._hear(narrowing.card, narrowing.identities)
                if narrowing.reason is not Reason.FOCUS or promise.is_play:
                    self.called = with_card(self.called, narrowing.card)
        self.protected: Final = self.gotten | notes.moved

    def _hear(self, card: int, news: Identities) -> None:
        """What contradicts the clues is ignored, and what contradicts older signals prevails."""
        news &= self.position.allowed[card]
        if news:
            agreed = self.said.get(card, news) & news
            self.said[card] = agreed or news
            self.gotten = with_card(self.gotten, card)

    def is_gotten(self, card: int) -> bool:
        return has_card(self.gotten, card)

    def is_called(self, card: int) -> bool:
        return has_card(self.called, card)

    def is_moved(self, card: int) -> bool:
        return has_card(self.notes.moved, card)

    def chop(self, seat: int) -> int | None:
        return self.conventions.first_to_go(self.position.hands[seat], self.protected)

    def unprotected(self, seat: int) -> list[int]:
        """The seat's cards that are neither gotten nor moved, oldest first."""
        return [card for card in self.position.hands[seat] if not has_card(self.protected, card)]

    def gotten_cards(self, seat: int) -> list[int]:
        """Oldest first."""
        return cards_in(self.position.hands[seat], self.gotten)

    def blind_cards(self, seat: int) -> list[int]:
        """The seat's cards that are not gotten. The first is in finesse position."""
        return [card for card in self.position.hands[seat][::-1] if not has_card(self.gotten, card)]

    def next_seat(self, seat: int) -> int:
        return (seat + 1) % self.position.setup.seats

    def seats_after(self, seat: int) -> list[int]:
        """The other seats, in the order in which they move."""
        seats = self.position.setup.seats
        return [(seat + n) % seats for n in range(1, seats)]

    @property
    def is_endgame(self) -> bool:
        """Pace is short or, in a game going too well for that, the deck is."""
        pace = self.position.pace
        seats = self.position.setup.seats
        return pace is None or pace < seats or self.position.deck_size <= 2 * seats

    def missing_below(self, identity: int) -> tuple[int, ...]:
        """The identities that must be stacked before a needed one, lowest first."""
        pile = self.position.fireworks.pile_of(identity)
        routes = [route for route in pile.routes if identity in route]
        return min([route[len(pile.cards) : route.index(identity)] for route in routes], key=len)

    def successor(self, face: Identities) -> Identities:
        """The identity that follows this one, if any does."""
        identity = each_identity(face)[0]
        route = self.position.fireworks.pile_of(identity).routes[0]
        return only(route[route.index(identity) + 1]) if identity in route[:-1] else NO_IDENTITIES

    def playable_after(self, playable: Identities, played: Identities) -> Identities:
        return without(playable, played) | self.successor(played)

    def taken(self, seat: int) -> Identities:
        """The gotten cards that the reader sees outside that seat's hand."""
        position, taken = self.position, NO_IDENTITIES
        for other, hand in enumerate(position.hands):
            if other != seat and other != self.me:
                for card in cards_in(hand, self.gotten):
                    taken |= position.face(card)
        return taken

    def wanted(self, seat: int) -> Identities:
        """What is needed, and not gotten in another hand."""
        return without(self.needed, self.taken(seat))

    def placed(self, seat: int) -> Identities:
        """What is gotten in another hand, or named in this one."""
        placed = self.taken(seat)
        for named in self.named(seat).values():
            placed |= named
        return placed

    def possible(self, seat: int) -> dict[int, Identities]:
        """By card, what its holder can prove from the clues and the cards that both of us see."""
        if seat == self.me:
            return self.view.could_be
        position, hidden = self.position, present(self.unseen_by(seat))
        return {card: position.allowed[card] & hidden for card in position.hands[seat]}

    def unseen_by(self, seat: int) -> Tally:
        """The copies that are not in sight of both that seat and the reader."""
        unseen = self.view.unseen
        if seat != self.me:
            for card in self.position.hands[seat]:
                unseen += self.position.face(card)
        return unseen

    def thoughts(self, seat: int) -> dict[int, Identities]:
        """By card, oldest first, what its holder should take it for."""
        found = self._thoughts.get(seat)
        if found is None:
            found = self._thoughts[seat] = self._think(seat)
        return found

    def _think(self, seat: int) -> dict[int, Identities]:
        possible, wanted = self.possible(seat), self.wanted(seat)
        thoughts, kept = dict(possible), self.gotten_cards(seat)
        for card in kept:
            could_be = possible[card]
            said = (could_be & self.said.get(card, could_be)) or could_be
            thoughts[card] = (said & wanted) or self._without_good_touch(card, said, could_be)
            if self.table.false_ones & could_be and card not in self.said:
                thoughts[card] = self._without_signal(card, thoughts[card], could_be)
        if len(kept) > 1:
            self._tell_apart(kept, thoughts, possible)
        return thoughts

    def _without_signal(self, card: int, thought: Identities, could_be: Identities) -> Identities:
        """For a card that a clue may have pointed at only because of its special suit."""
        table, allowed = self.table, self.position.allowed[card]
        if Rule.SPECIAL_SUITS not in self.rules:
            return thought
        # One that was only ever called a 1 is taken to start a firework, while it can.
        is_one = is_within(allowed, table.plain_ones | table.false_ones)
        if is_one and without(allowed, table.pinkish) and thought & table.plain_ones & self.needed:
            return thought & table.plain_ones
        # Every clue points at omni trash, so good touch is not enough to play on.
        if is_within(thought, self.playable):
            return thought | without(could_be & table.omni, self.needed)
        return thought

    def _without_good_touch(self, card: int, said: Identities, could_be: Identities) -> Identities:
        """All that the card was said to be is played, or gotten in another hand."""
        if self.is_called(card) and said & self.needed:
            return said & self.needed
        return said if has_card(self._condemned, card) else could_be

    def _tell_apart(
        self, kept: list[int], thoughts: dict[int, Identities], possible: dict[int, Identities]
    ) -> None:
        """Gotten cards are distinct: what one of them is, the others are not."""
        # Of two that claim one identity, the proven card has it, then one that a signal named.
        waiting = sorted(kept, key=lambda c: (not is_single(possible[c]), c not in self.said, -c))
        while named := [card for card in waiting if is_single(thoughts[card])]:
            card = named[0]
            waiting.remove(card)
            claimed = thoughts[card] & self.needed
            for other in waiting:
                if unclaimed := without(thoughts[other], claimed):
                    thoughts[other] = unclaimed
                elif trash := without(possible[other], self.needed):
                    thoughts[other] = trash

    def is_due(self, seat: int, card: int) -> bool:
        """Its holder should believe that it plays now."""
        thought = self.thoughts(seat).get(card, NO_IDENTITIES)  # it may be the deck's last card
        return is_within(thought, self.playable) and bool(thought)

    def due(self, seat: int) -> list[int]:
        due = []
        for card, thought in self.thoughts(seat).items():
            if is_within(thought, self.playable) and thought:
                due.append(card)
        return due

    def named(self, seat: int) -> dict[int, Identities]:
        """The seat's gotten cards that it takes for one identity each, and what for."""
        thoughts = self.thoughts(seat)
        return {c: thoughts[c] for c in self.gotten_cards(seat) if is_single(thoughts[c])}

    def is_thought_trash(self, seat: int, card: int) -> bool:
        useful = self.thoughts(seat).get(card, NO_IDENTITIES) & self.needed
        if not useful:
            return True
        if not self.is_gotten(card) or self.is_called(card) or self.is_due(seat, card):
            return False
        return is_within(useful, self.taken(seat))

    def has_safe_move(self, seat: int) -> bool:
        hand = self.position.hands[seat]
        return bool(self.due(seat)) or any(self.is_thought_trash(seat, card) for card in hand)

    def is_worth_saving(self, card: int | None) -> bool:
        """A card in sight that the team must not let go: a last copy, or a lone play or 2."""
        if card is None:
            return False
        position = self.position
        face = position.face(card) & self.needed & (self.playable | self.table.twos)
        return position.is_critical(card) or total_in(position.in_hands(), face) == 1

    def is_seen_trash(self, card: int) -> bool:
        """Nobody means to protect such a card."""
        return self.position.is_known(card) and not self.position.is_needed(card)

    def is_locked(self, seat: int) -> bool:
        return self.chop(seat) is None and not self.has_safe_move(seat)


class Belief(NamedTuple):
    """What a player should believe about one of their own cards, and why."""

    card: int
    possible: Identities  # what clues and counting prove
    inferred: Identities  # the part of it that the conventions leave
    is_due: bool
    is_gotten: bool
    is_moved: bool
    why: tuple[Narrowing, ...]  # those that still hold, earliest first


def beliefs(scene: Scene) -> list[Belief]:
    """Oldest card first."""
    narrowings, me = scene.notes.all_narrowings(), scene.me
    narrowings.sort(key=lambda narrowing: narrowing.turn)
    return [
        Belief(
            card=card,
            possible=scene.view.could_be[card],
            inferred=inferred,
            is_due=scene.is_due(me, card),
            is_gotten=scene.is_gotten(card),
            is_moved=scene.is_moved(card),
            why=tuple(
                [n for n in narrowings if n.card == card and is_within(inferred, n.identities)]
            ),
        )
        for card, inferred in scene.thoughts(me).items()
    ]
