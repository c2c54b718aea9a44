"""Known cards, prompts and finesses: finding the cards that lead up to a focus."""

from typing import Final

from analyzer.conventions.meaning import Link, LinkKind
from analyzer.conventions.notes import Signal
from analyzer.conventions.profile import Rule
from analyzer.conventions.scene import Scene
from analyzer.rules.sets import NO_CARDS, has_card, is_within, only, with_card, without

# A clue that would need more is far likelier to mean something else.
MOST_OWN_BLIND_PLAYS: Final = 2


class LinkSearch:
    """One search for one focus. Neither the giver nor the `closed` seats are asked."""

    def __init__(self, scene: Scene, signal: Signal, closed: frozenset[int]) -> None:
        self.scene: Final = scene
        self.signal: Final = signal
        self.closed: Final = closed
        self.links: Final[list[Link]] = []
        self._used = with_card(NO_CARDS, signal.focus)
        self._playable = scene.playable  # once the links so far are played

    def connect(self, missing: tuple[int, ...]) -> tuple[Link, ...] | None:
        for identity in missing:
            found = self._known(identity) or self._seen(identity) or self._own(identity)
            if not found:
                return None
            for link in found:
                self.links.append(link)
                self._used = with_card(self._used, link.card)
                self._playable = self.scene.playable_after(self._playable, link.identities)
        own = [link for link in self.links if link.seat == self.scene.me and link.is_blind]
        return tuple(self.links) if len(own) <= MOST_OWN_BLIND_PLAYS else None

    def _free(self, seat: int) -> list[int]:
        """The seat's cards that it held at the signal and that are not yet links, newest first."""
        hand, drawn = self.scene.position.hands[seat], self.signal.drawn
        return [card for card in hand[::-1] if card < drawn and not has_card(self._used, card)]

    def _known(self, identity: int) -> list[Link]:
        scene, wanted = self.scene, only(identity)
        deck = scene.position.deck
        for seat, hand in enumerate(scene.position.hands):
            for card in hand:
                if deck[card] == identity and card != self.signal.focus:
                    thought = scene.thoughts(seat)[card]
                    # A giver counts only on what they know themselves to hold.
                    is_counted = seat != self.signal.giver or thought == wanted
                    if (scene.is_called(card) and is_counted) or is_within(thought, self._playable):
                        return [Link(LinkKind.KNOWN, seat, card, wanted)]
        for card, thought in scene.thoughts(scene.me).items():
            if thought == wanted and card != self.signal.focus:
                return [Link(LinkKind.KNOWN, scene.me, card, wanted)]
        return []

    def _seen(self, identity: int) -> list[Link]:
        scene = self.scene
        seats = [
            seat
            for seat in scene.seats_after(self.signal.giver)
            if seat != scene.me and seat not in self.closed
        ]
        for kind in (LinkKind.PROMPT, LinkKind.FINESSE):
            for seat in seats:
                found = self._in_sight(seat, identity)
                if found and found[-1].kind is kind:
                    return found
        return []

    def _in_sight(self, seat: int, identity: int) -> list[Link]:
        """The plays by which a seat that looked for the identity would come to it, if it would."""
        position, playable = self.scene.position, self._playable
        if identity not in [position.deck[card] for card in position.hands[seat]]:
            return []
        found: list[Link] = []
        for link in self._places(seat, identity):
            if position.deck[link.card] == identity:
                return [*found, link]
            if Rule.LAYERS not in self.scene.rules or not position.face(link.card) & playable:
                break
            found.append(Link(link.kind, seat, link.card, position.face(link.card), is_layer=True))
            playable = self.scene.playable_after(playable, found[-1].identities)
        return []

    def _own(self, identity: int) -> list[Link]:
        scene, me = self.scene, self.scene.me
        if me == self.signal.giver:
            return []
        for card in self._free(me):
            thought = scene.thoughts(me)[card]
            is_coming = scene.is_called(card) or is_within(thought, self._playable)
            if thought & only(identity) and is_coming:
                return [Link(LinkKind.KNOWN, me, card, only(identity))]
        return [] if me in self.closed else self._places(me, identity)[:1]

    def _places(self, seat: int, identity: int) -> list[Link]:
        """Where a seat looks for the identity, in order: its clued cards, then blind."""
        scene, touched = self.scene, self.signal.touched
        if Rule.PROMPT not in scene.rules:
            return []
        thoughts, wanted = scene.thoughts(seat), only(identity)
        cards = [card for card in self._free(seat) if thoughts[card] & wanted]
        clued = [c for c in cards if has_card(touched, c) and self._may_prompt(c, identity)]
        if len(clued) > 1:
            clued.sort(key=lambda card: not has_card(scene.notes.filled_in, card))
        places = [Link(LinkKind.PROMPT, seat, card, wanted) for card in clued]
        if self._may_finesse(seat):
            blind = [card for card in cards if not scene.is_gotten(card)]
            places += [Link(LinkKind.FINESSE, seat, card, wanted) for card in blind]
        return places

    def _may_prompt(self, card: int, identity: int) -> bool:
        """A pink card is not looked for under another number, unless that is known to be false."""
        scene = self.scene
        if not only(identity) & scene.table.pinkish:
            return True
        variant = scene.position.setup.variant
        plain = without(scene.position.allowed[card], scene.table.pinkish)
        return not plain & scene.needed or bool(plain & variant.of_rank[variant.rank_of[identity]])

    def _may_finesse(self, seat: int) -> bool:
        signal, rules = self.signal, self.scene.rules
        if seat == signal.receiver:
            return Rule.SELF_FINESSE in rules
        if Rule.REVERSE_FINESSE in rules:
            return True
        order = self.scene.seats_after(signal.giver)
        return Rule.FINESSE in rules and order.index(seat) < order.index(signal.receiver)
