"""Finds the slip in a game from a table. It is often made long before an entry is refused."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from analyzer.recording.entries import Entry, cards_named, follow_entry
from analyzer.recording.near_misses import near_misses, oddness_of_play
from analyzer.replay.replayer import Replayer
from analyzer.replay.unknown import UnknownCards
from analyzer.rules.position import Outcome, Position
from schemas import Clue, Discard, LogError, Play

MOST_MENDS = 3
# A game of ordinary length needs a fraction of these. A very long one is searched from its end.
MOST_STEPS = 150_000
# A mend that leaves a later error must at least carry the game this many entries further.
TELLING_ENTRIES = 6


class Mend(NamedTuple):
    place: int
    entry: Entry


class Slip(NamedTuple):
    """Entries go by their place in the list, from 0."""

    entries: Sequence[Entry]
    refused: int  # the first entry that cannot be true
    error: LogError
    before: Replayer  # the game up to that entry
    contradicted: list[int]  # the earlier entries that it cannot be true with
    mends: list[Mend]  # the likeliest first; any one of them is enough
    still_refused: int | None  # the entry at which the game fails after such a mend
    house_rule: str | None  # the option under which the refused entry is legal


def find_slip(start: Position, entries: Sequence[Entry]) -> Slip | None:
    """None if every entry fits."""
    if _fits(Replayer(start), entries):
        return None
    states = [Replayer(start)]
    refused, error = _first_error(states, entries)
    mends, reach = _mends(states, entries, refused)
    return Slip(
        entries=entries,
        refused=refused,
        error=error,
        before=states[refused],
        contradicted=_contradicted(states[refused], entries[: refused + 1]),
        mends=mends,
        still_refused=reach if mends and reach < len(entries) else None,
        house_rule=_forgiving_rule(start, entries[: refused + 1]),
    )


def _follow(replayer: Replayer, entries: Sequence[Entry]) -> int:
    """How many of the entries the engine accepts. It does not count the unnamed cards."""
    for n, entry in enumerate(entries):
        try:
            follow_entry(replayer, entry)
        except LogError:
            return n
    return len(entries)


def _shortage(replayer: Replayer) -> LogError | None:
    try:
        UnknownCards(replayer.position.deck, replayer.positions, replayer.moves)
    except LogError as error:
        return error
    return None


def _fits(replayer: Replayer, entries: Sequence[Entry]) -> bool:
    return _follow(replayer, entries) == len(entries) and not _shortage(replayer)


def _first_error(states: list[Replayer], entries: Sequence[Entry]) -> tuple[int, LogError]:
    """Of entries that do not fit. It adds to `states` the game after each that was followed."""
    refusals = []
    for entry in entries:
        replayer = states[-1].copy()
        try:
            follow_entry(replayer, entry)
        except LogError as error:
            refusals.append(error)
            break
        states.append(replayer)
    # Once cards are short they stay so.
    enough = bisect_left(states, True, key=lambda state: _shortage(state) is not None)
    if enough < len(states) and (shortage := _shortage(states[enough])):
        return enough - 1, shortage
    return len(states) - 1, refusals[0]


class _Trial(NamedTuple):
    reach: int  # how many entries then fit
    oddness: float
    mend: Mend


def _mends(
    states: list[Replayer], entries: Sequence[Entry], refused: int
) -> tuple[list[Mend], int]:
    """The likeliest of the single changes that carry the game furthest, and how far that is."""
    trials = sorted(_trials(states, entries, refused), key=lambda t: (-t.reach, t.oddness))
    furthest = [trial.mend for trial in trials if trial.reach == trials[0].reach]
    # Each suspect entry is offered once before any is offered twice.
    offered: Counter[int] = Counter()
    rounds = []
    for mend in furthest:
        rounds.append(offered[mend.place])
        offered[mend.place] += 1
    chosen = sorted(sorted(range(len(furthest)), key=rounds.__getitem__)[:MOST_MENDS])
    return [furthest[n] for n in chosen], trials[0].reach if trials else refused


def _trials(states: list[Replayer], entries: Sequence[Entry], refused: int) -> Iterator[_Trial]:
    steps, needed = 0, min(len(entries), refused + TELLING_ENTRIES)
    for place in range(refused, -1, -1):
        for entry, oddness in near_misses(states[0].setup, entries[place]):
            if steps > MOST_STEPS:
                return
            replayer = states[place].copy()
            followed = _follow(replayer, [entry, *entries[place + 1 :]])
            steps += followed + 1
            if place + followed >= needed and not _shortage(replayer):
                needed = place + followed
                yield _Trial(needed, oddness + oddness_of_play(replayer), Mend(place, entry))


def _contradicted(before: Replayer, entries: Sequence[Entry]) -> list[int]:
    """The last of the entries is the refused one."""
    if before.position.ended is Outcome.STRIKEOUT and isinstance(
        entries[-1], Play | Discard | Clue
    ):
        return misplays(before.positions[0], entries[:-1])
    return _same_cards(before, entries) or _clues_against(before.positions[0], entries)


def misplays(start: Position, entries: Sequence[Entry]) -> list[int]:
    """Of entries that fit, those that burnt a fuse."""
    replayer, found = Replayer(start), []
    for place, entry in enumerate(entries):
        strikes = replayer.position.strikes
        follow_entry(replayer, entry)
        if replayer.position.strikes > strikes:
            found.append(place)
    return found


def _same_cards(before: Replayer, entries: Sequence[Entry]) -> list[int]:
    """Where one card is named more often than the deck holds it, the other entries that name it."""
    variant = before.setup.variant
    named = [[name.upper() for name in cards_named(entry)] for entry in entries]
    times = Counter(name for names in named for name in names)
    copies = dict(zip(variant.card_names, variant.copies, strict=True))
    surplus = {name for name in named[-1] if name in copies and times[name] > copies[name]}
    return [place for place, names in enumerate(named[:-1]) if surplus.intersection(names)]


def _clues_against(start: Position, entries: Sequence[Entry]) -> list[int]:
    """Clues that are enough to rule out the last entry, with none to spare."""
    vague = {
        place: entry.model_copy(update={"slots": None})
        for place, entry in enumerate(entries[:-1])
        if isinstance(entry, Clue)
    }
    needed: list[int] = []
    rest = list(vague)

    def ruled_out_by_first(count: int) -> bool:
        kept = {*needed, *rest[:count]}
        tried = [entry if n in kept else vague.get(n, entry) for n, entry in enumerate(entries)]
        return not _fits(Replayer(start), tried)

    # The shortest run of the rest that rules it out ends in a clue that is needed.
    while count := bisect_left(range(len(rest)), True, key=ruled_out_by_first):
        needed, rest = [rest[count - 1], *needed], rest[: count - 1]
    return needed


def _forgiving_rule(start: Position, entries: Sequence[Entry]) -> str | None:
    forgiving = {
        "discard_at_max_clues": replace(start.setup.rules, discard_at_max_clues=True),
        "empty_clues": replace(start.setup.rules, empty_clues=True),
    }
    for name, rules in forgiving.items():
        if _fits(Replayer(Position.deal(start.setup.with_rules(rules), start.deck)), entries):
            return name
    return None
