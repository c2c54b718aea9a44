"""How two logs of one game differ."""

from collections.abc import Container, Sequence
from itertools import zip_longest
from typing import NamedTuple

from analyzer.recording.entries import written
from analyzer.replay.game import Replay
from analyzer.replay.same_game import UNSAID, rules_mark
from analyzer.replay.seats import COACH_PREFIX, LoggedAs, is_made_up, logged_as, spelling_key
from analyzer.replay.transcript import action_of
from analyzer.rules.variant import UNKNOWN

_CARDS = "cards named"


class Difference(NamedTuple):
    what: str
    old: object  # None where that log does not say
    new: object
    is_omission: bool = False  # the new log only says less


def differences(old: Replay, new: Replay, but_for: Container[int] = ()) -> list[Difference]:
    """Empty if the new log only leaves things out, as one in a poorer format does.

    The names in the seats `but_for` are not compared.
    """
    label = new.setup.variant.label
    old_notes, new_notes = ({note.text for note in game.log.notes} for game in (old, new))
    old_rules, new_rules = (rules_mark(game) for game in (old, new))
    found = [
        *_changed_players(old, new, but_for),
        Difference("coached", _coached(old), _coached(new), new.log.coached is None),
        Difference("house rules", old_rules or None, new_rules or None, new_rules == UNSAID),
        Difference("title", old.log.title, new.log.title, new.log.title is None),
        Difference("date", old.log.date, new.log.date, new.log.date is None),
        Difference("turns", len(old.moves), len(new.moves)),
        *_first_changed_turn(old, new),
        Difference("ending", _ending(old), _ending(new)),
        Difference(_CARDS, _named(old), _named(new), _named(new) < _named(old)),
        *(Difference("a note", None, text) for text in sorted(new_notes - old_notes)),
        *(Difference("a note", text, None, True) for text in sorted(old_notes - new_notes)),
        *(
            Difference(f"card {card} of the deck", label(old.deck[card]), label(new.deck[card]))
            for card in _changed_cards(old, new)
        ),
    ]
    found = [difference for difference in found if difference.old != difference.new]
    return [] if all(difference.is_omission for difference in found) else found


def names_only_in(game: Replay, other: Replay) -> dict[int, str]:
    """By seat, the people that this log names where the other has a made-up name."""
    return {
        seat: name
        for seat, name in enumerate(game.log.players[: other.setup.seats])
        if logged_as(game.log, seat) is LoggedAs.PERSON and is_made_up(other.log, seat)
    }


def only_fills_in(found: Sequence[Difference]) -> bool:
    """The new log names seats that had no name, and says all that the old one did."""
    return any(difference.what.startswith("player") for difference in found) and all(
        difference.old is None or (difference.what == _CARDS and not difference.is_omission)
        for difference in found
    )


def _changed_players(old: Replay, new: Replay, but_for: Container[int]) -> list[Difference]:
    found = []
    for seat, (was, now) in enumerate(zip_longest(_names(old), _names(new))):
        if spelling_key(was or "") != spelling_key(now or "") and seat not in but_for:
            says_less = now is None or now == f"{COACH_PREFIX}{was}"
            found.append(Difference(f"player {seat + 1}", was, now, says_less))
    return found


def _names(game: Replay) -> list[str | None]:
    log = game.log
    return [None if is_made_up(log, seat) else name for seat, name in enumerate(log.players)]


def _coached(game: Replay) -> str | None:
    """By seat, since a coach's name may differ between formats."""
    coached, players = game.log.coached, game.log.players
    if coached is None:
        return None
    seats = ", ".join(str(n) for n, name in enumerate(players, 1) if name in coached.players)
    since = f" from turn {coached.from_turn}" if coached.from_turn > 1 else ""
    return f"seats {seats}{since}{' with take-backs' if coached.take_backs else ''}"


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
