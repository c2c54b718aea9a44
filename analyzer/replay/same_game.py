"""Telling when two logs are of one game, or of one deal.

Two logs of one game share a course (`Replay.course`), and their marks agree: the house rules, and
then who sat in each seat. A mark that a log's format cannot hold agrees with any.
"""

import hashlib
from collections.abc import Sequence

from analyzer.replay.game import Replay
from analyzer.replay.seats import COACH_PREFIX, LINK_SOURCE, is_made_up, spelling_key

Marks = tuple[str, ...]
UNSAID = ""


def marks_of(game: Replay) -> Marks:
    log = game.log
    seats = (UNSAID if is_made_up(log, n) else seat_mark(p) for n, p in enumerate(log.players))
    return (rules_mark(game), *seats)


def rules_mark(game: Replay) -> str:
    rules, source = game.house_rules(), game.log.source
    if rules:
        return ", ".join(name if value is True else f"{name}={value}" for name, value in rules)
    return UNSAID if source and source.name == LINK_SOURCE else "none"


def seat_mark(name: str) -> str:
    """A coach's name gains a prefix in formats that cannot mark its seat."""
    return spelling_key(name.removeprefix(COACH_PREFIX))


class KnownGames:
    """Games by course and marks."""

    def __init__(self) -> None:
        self._by_course: dict[int, dict[Marks, str]] = {}
        self._vague: dict[int, list[Marks]] = {}  # those with a mark unsaid

    def recognise(self, game_id: str, course: int, marks: Marks) -> str:
        """The id of the known game that this one is, or its own, under which it is then known."""
        known = self._by_course.setdefault(course, {})
        if marks in known:
            return known[marks]
        candidates = known if UNSAID in marks else self._vague.get(course, ())
        twin = next((other for other in candidates if _agree(marks, other)), None)
        if twin is not None:
            # What either says now holds, so a nameless log is never taken for two teams' games.
            game_id = known.pop(twin)
            marks = tuple(ours or theirs for ours, theirs in zip(marks, twin, strict=True))
            if UNSAID in twin:
                self._vague[course].remove(twin)
        self.add(game_id, course, marks)
        return game_id

    def add(self, game_id: str, course: int, marks: Marks) -> None:
        known = self._by_course.setdefault(course, {})
        if marks not in known:
            known[marks] = game_id
            if UNSAID in marks:
                self._vague.setdefault(course, []).append(marks)


def _agree(ours: Sequence[str], theirs: Sequence[str]) -> bool:
    return all(a == b or UNSAID in (a, b) for a, b in zip(ours, theirs, strict=True))


def deal_id(game: Replay) -> str | None:
    """A hash of the variant, the size of the table and of a hand, and the deck's order.

    None unless every card is known. Addresses depend on it: never alter it.
    """
    if not game.fully_known:
        return None
    setup, variant = game.setup, game.setup.variant
    rules = variant.site_name or variant.name, variant.traits.free_points
    header = ascii((*rules, setup.seats, setup.hand_size)).encode()
    return hashlib.blake2b(header + bytes(game.deck), digest_size=8).hexdigest()
