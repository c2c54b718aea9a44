"""What a game loaded again says differently."""

from collections.abc import Iterable, Sequence

from analyzer.recording.corrections import Difference
from analyzer.words.phrases import listed

MOST_SHOWN = 6


def correction_text(game_id: str, differences: Sequence[Difference], replaced: bool) -> str:
    changes = [
        f"{difference.what}: {_value(difference.old)} → {_value(difference.new)}"
        for difference in differences[:MOST_SHOWN]
    ]
    if len(differences) > MOST_SHOWN:
        changes.append(f"and {len(differences) - MOST_SHOWN} more")
    if replaced:
        return f"it replaced the log of game {game_id} ({'; '.join(changes)}). Your notes are kept"
    return (
        f"this is game {game_id}, but it differs from the stored log ({'; '.join(changes)}). The "
        "stored one was kept; load this with --replace to use it instead, keeping your notes"
    )


def named_text(game_id: str, names: Iterable[str]) -> str:
    return (
        f"this is game {game_id}, which was stored without names. Seats that had none take them "
        f"from this log ({listed(names)})"
    )


def _value(value: object) -> str:
    if value is None:
        return "none"
    return f'"{value[:60]}"' if isinstance(value, str) else str(value)
