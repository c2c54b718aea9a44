"""What one clue does on the spot, and when a clue that does nothing is excused."""

from analyzer.findings.table import Table, known_cards
from analyzer.rules.knowledge import could_be, unseen
from analyzer.rules.position import Position
from analyzer.rules.variant import present


class ClueEffect:
    __slots__ = ("after", "bad", "before", "good", "new", "receiver", "table")

    def __init__(self, table: Table, before: Position, after: Position, receiver: int) -> None:
        self.table = table
        self.before = before
        self.after = after
        self.receiver = receiver
        self.new: list[int] = []
        self.good: list[int] = []  # newly touched, needed, and no touched copy is in sight
        self.bad: list[int] = []  # newly touched trash or duplicates
        bits, touched, wanted = table.setup.bits, before.touched, before.fireworks.needed
        if after.touched == touched:
            return
        for seat, hand in enumerate(before.hands):
            if seat != before.seat:
                for card in hand:
                    if touched >> card & 1:
                        wanted &= ~bits[card]
        for card in after.pointed:
            if not touched >> card & 1:
                self.new.append(card)
                (self.good if bits[card] & wanted else self.bad).append(card)

    def narrowed(self) -> list[int]:
        old, new = self.before.allowed, self.after.allowed
        return [card for card in self.before.hands[self.receiver] if old[card] != new[card]]

    def only_trash(self) -> bool:
        needed, bits = self.before.fireworks.needed, self.table.setup.bits
        return bool(self.new) and not any(bits[card] & needed for card in self.new)

    def informs(self, old: dict[int, int], new: dict[int, int]) -> bool:
        """Reveal, stop or twins, given what the receiver's cards could be before and after."""
        fireworks, touched = self.before.fireworks, self.before.touched
        playable, bits = fireworks.playable, self.table.setup.bits

        def learned(mask: int) -> list[int]:
            return [card for card in known_cards(new, mask) if old[card] & ~mask]

        if learned(playable) or learned(fireworks.critical):
            return True
        trash = learned(~fireworks.needed)
        if any(touched >> card & 1 for card in trash):
            return True
        if trash and not known_cards(old, ~fireworks.needed):
            chop = self.table.chop(self.before, self.receiver)
            if chop is None or bits[chop] & fireworks.needed:
                return True
        if any(touched >> c & 1 and old[c] & playable and not new[c] & playable for c in old):
            return True
        again = [bits[c] for c in self.narrowed() if c in self.after.pointed and touched >> c & 1]
        return len(set(again)) < len(again)


def could_be_as_seen_by(position: Position, seat: int, observer: int) -> dict[int, int]:
    """What the observer can tell that the seat knows: the observer's own cards rule nothing out."""
    tally = unseen(position, seat)
    if observer != seat:
        tally += sum(position.setup.bits[card] for card in position.hands[observer])
    return {card: position.allowed[card] & present(tally) for card in position.hands[seat]}


def may_stall(table: Table, t: int) -> bool:
    position = table.positions[t]
    giver, pace = position.seat, position.pace
    chop = table.chop(position, giver)
    if position.tokens_full or chop is None or position.deck_size <= 1:
        return True
    if pace is not None and pace < table.setup.seats:
        return True
    could = could_be(position, giver)
    if could[chop] & table.just_made_critical(t):
        return True
    accounted = 0
    for seat, hand in enumerate(position.hands):
        for card in hand:
            if seat != giver or could[card].bit_count() == 1:
                accounted |= table.setup.bits[card]
    return not position.fireworks.needed & ~accounted
