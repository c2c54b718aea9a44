"""What the recorder says of a slip, and the changes that it offers."""

from analyzer.recording.entries import Entry, FinalHand, RestOfDeck
from analyzer.recording.slips import Slip
from analyzer.replay.notation import card_named_in
from analyzer.rules.variant import Variant
from analyzer.words.phrases import listed
from schemas import Arrange, Clue, Discard, Play


def mend_text(variant: Variant, old: Entry, new: Entry) -> str:
    """What happened, if the new entry is the true one."""
    match old, new:
        case Play() | Discard(), Play() | Discard():
            return _card_mend(variant, old, new)
        case Clue(), Clue():
            return _clue_mend(old, new)
        case Arrange(), Arrange():
            return f"the order was {_numbers(new.arrange)}, not {_numbers(old.arrange)}"
        case FinalHand() | RestOfDeck(), FinalHand() | RestOfDeck():
            changed = [(a, b) for a, b in zip(old.cards, new.cards, strict=True) if a != b]
            if len(changed) > 1:
                return "it was named from the wrong end"
            ((was, now),) = changed
            place = next(n for n, card in enumerate(new.cards) if card != old.cards[n]) + 1
            where = f"slot {place}" if isinstance(new, FinalHand) else "it"
            return f"{where} holds {_the(variant, now)}, not {_the(variant, was)}"
        case _:
            raise ValueError("a mend keeps the kind of its entry")


def turn_order_hint(slip: Slip) -> str:
    entry, position = slip.entries[slip.refused], slip.before.position
    mover = position.setup.players[position.seat]
    if isinstance(entry, Play | Discard | Clue) and entry.player != mover and not position.ended:
        return "An entry may be missing before this one, or there may be one too many."
    return ""


def _card_mend(variant: Variant, old: Play | Discard, new: Play | Discard) -> str:
    was, now = (_the(variant, card_named_in(entry)) for entry in (old, new))
    did = f"{new.player} {'played' if isinstance(new, Play) else 'discarded'} {now}"
    if type(old) is not type(new):
        return f"{did}, and did not {'play' if isinstance(old, Play) else 'discard'} it"
    return f"{did}, not {was}" if was != now else f"{did} from slot {new.slot}, not slot {old.slot}"


def _clue_mend(old: Clue, new: Clue) -> str:
    if old.clue != new.clue:
        return f"{new.player} said '{new.clue}', not '{old.clue}'"
    clue = f"{new.player}'s '{new.clue}'"
    if old.to != new.to:
        return f"{clue} was to {new.to}, not {old.to}"
    return f"{clue} pointed at {_slots(new.slots)}, not {_slots(old.slots)}"


def _the(variant: Variant, name: str) -> str:
    """An entry keeps its card even after a change to a variant that has no such card."""
    identity = variant.identity_by_name.get(name.upper())
    return name if identity is None else f"the {variant.label(identity)}"


def _numbers(slots: tuple[int, ...]) -> str:
    return " ".join(map(str, slots))


def _slots(slots: tuple[int, ...] | None) -> str:
    return f"slot{'s' if len(slots) > 1 else ''} {listed(slots)}" if slots else "no card"
