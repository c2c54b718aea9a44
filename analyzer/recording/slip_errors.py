"""The error for a log from a table that contradicts itself. It points back to the slip."""

from collections.abc import Callable, Sequence

from analyzer.recording.entries import (
    FinalHand,
    RestOfDeck,
    entries_of,
    entry_name,
    turn_of,
    without_deck,
    written,
)
from analyzer.recording.slips import Slip, find_slip
from analyzer.replay.notation import deal
from schemas import GameLog, LogError


def slip_on_a_line(slip: Slip, line_numbers: Sequence[int]) -> LogError:
    """For the text notation, where each entry has a line."""
    error, is_move = slip.error, not isinstance(slip.entries[slip.refused], FinalHand | RestOfDeck)
    return type(error)(
        _pointing_back(slip, lambda place: f"line {line_numbers[place]}"),
        turn_of(slip.entries, slip.refused) if is_move else None,
        f"line {line_numbers[slip.refused]}",
        tuple((line_numbers[mend.place], written(mend.entry)) for mend in slip.mends),
    )


def with_slip_named(log: GameLog, error: LogError) -> LogError:
    """For a native log, whose entries go by turn. `error` is what its replay raised."""
    deal(log)  # a bad setup or deck is no slip
    entries = entries_of(log)
    slip = find_slip(deal(without_deck(log)), entries)
    if slip is None or not error.cause.endswith(slip.error.cause):
        return error
    cause = error.cause.removesuffix(slip.error.cause)
    return type(error)(cause + _pointing_back(slip, lambda n: entry_name(entries, n)), error.turn)


def _pointing_back(slip: Slip, name: Callable[[int], str]) -> str:
    parts = [slip.error.cause]
    if slip.contradicted:
        *others, last = map(name, slip.contradicted)
        parts.append(f"This contradicts {', '.join(others)}{' and ' if others else ''}{last}")
    if slip.mends:
        changes = ", or ".join(f'{name(m.place)} were "{written(m.entry)}"' for m in slip.mends)
        further = slip.still_refused
        fit = "Everything" if further is None else f"Everything before {name(further)}"
        parts.append(f"{fit} would fit if {changes}")
    if slip.house_rule:
        parts.append(
            f"If your table allows it, use the house rule {slip.house_rule.replace('_', '-')}"
        )
    return ". ".join(parts)
