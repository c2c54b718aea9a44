"""What the dashboard says of files that it is given."""

from analyzer.formats.limits import MAX_UPLOAD_BYTES, size_text
from analyzer.words.phrases import count

TOO_LARGE = (
    f"an upload may be at most {size_text(MAX_UPLOAD_BYTES)} in all; use hanabi-review load for "
    "more"
)


def upload_so_far(files_done: int, files: int, games: int, waiting: str = "") -> str:
    if waiting:
        return f"Waiting: {waiting}…"
    return f"Read {files_done:,} of {count(files, 'file')}, with {count(games, 'game')} so far…"


def upload_outcome(added: int, already_there: int, refused: int, passed_over: int = 0) -> str:
    parts = [f"Added {count(added, 'game')}"]
    if already_there:
        parts.append(f"{already_there:,} already here")
    if refused:
        parts.append(f"{refused:,} could not be read")
    if passed_over:
        parts.append(f"{count(passed_over, 'file')} passed over")
    return f"{'; '.join(parts)}."
