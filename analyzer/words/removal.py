"""What the command and the dashboard say of the copy that a removal keeps."""

from pathlib import Path


def copy_kept(copy: Path, database: Path) -> str:
    return f'A copy was kept. To undo this, run: hanabi-review load "{copy}" --db "{database}"'
