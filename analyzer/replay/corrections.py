"""How two logs of one game differ."""

from typing import NamedTuple

from analyzer.replay.entries import written
from analyzer.replay.game import Replay
from analyzer.replay.transcript import action_of
from analyzer.rules.variant import UNKNOWN


class Difference(NamedTuple):
    what: str
    old: object  # None where that log does not say
    new: object
    is_omission: bool = False  # the new log only says less


def differences(old: Replay, new: Replay) -> list[Difference]:
    """Empty if the new log only leaves things out, as one in a poorer format does."""
    label = new.setup.variant.label
    old_notes, new_notes = ({note.text for note in game.log.notes} for game in (old, new))
    found = [
        Difference("title", old.log.title, new.log.title, new.log.title is None),
        Difference("date", old.log.date, new.log.date, new.log.date is None),
        Difference("turns", len(old.moves), len(new.moves)),
        *_first_changed_turn(old, new),
        Difference("ending", _ending(old), _ending(new)),
        Difference("cards named", _named(old), _named(new), _named(new) < _named(old)),
        *(Difference("a note", None, text) for text in sorted(new_notes - old_notes)),
        *(Difference("a note", text, None, True) for text in sorted(old_notes - new_notes)),
        *(
            Difference(f"card {card} of the deck", label(old.deck[card]), label(new.deck[card]))
            for card in _changed_cards(old, new)
        ),
    ]
    found = [difference for difference in found if difference.old != difference.new]
    return [] if all(difference.is_omission for difference in found) else found


def _first_changed_turn(old: Replay, new: Replay) -> list[Difference]:
    """Moves differ only where the stored game has been corrected since that log was written."""
    for before, after in zip(old.turns, new.turns, strict=False):
        if before.move != after.move:
            was, now = (written(action_of(turn.before, turn.move)) for turn in (before, after))
            return [Difference(f"turn {before.number}", was, now)]
    return []


def _ending(game: Replay) -> str:
    return "not given up" if game.log.ended is None else f"given up ({game.log.ended.reason})"


def _named(game: Replay) -> int:
    return len(game.deck) - game.deck.count(UNKNOWN)


def _changed_cards(old: Replay, new: Replay) -> list[int]:
    return [
        card
        for card, identities in enumerate(zip(old.deck, new.deck, strict=True))
        if UNKNOWN not in identities and len(set(identities)) > 1
    ]
