"""The progress bar of a load or a rebuild."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from rich.console import Console
from rich.progress import BarColumn, Progress, TextColumn, TimeElapsedColumn
from rich.text import Text

from analyzer.output.printable import printable
from analyzer.pipeline.report import Observer
from schemas import LogError


def expected_chars(sources: Iterable[str]) -> int | None:
    """None when the input's size says little about how much text it holds."""
    files: list[Path] = []
    try:
        for path in map(Path, sources):
            files += (
                [file for file in path.rglob("*") if file.is_file()] if path.is_dir() else [path]
            )
        if any(file.suffix in (".gz", ".zip", ".safetensors") for file in files):
            return None
        return sum(file.stat().st_size for file in files) or None
    except OSError:
        return None


class _Bar(Observer):
    def __init__(self, progress: Progress, label: str, total: int | None) -> None:
        self.progress, self.games = progress, 0
        self.task = progress.add_task(label, total=total, games=0)

    def advanced(self, games: int, chars: int) -> None:
        self.games += games
        self.progress.update(self.task, advance=chars, games=self.games)

    def refused(self, error: LogError) -> None:
        self._say("error: ", "bold red", str(error))

    def warned(self, warning: str) -> None:
        self._say("warning: ", "bold yellow", warning)

    def _say(self, label: str, style: str, message: str) -> None:
        self.progress.console.print(
            Text.assemble((label, style), printable(message)), soft_wrap=True
        )


@contextmanager
def progress_bar(label: str, total: int | None = None) -> Iterator[Observer]:
    console = Console(stderr=True)
    games = TextColumn("{task.fields[games]:,} games")
    columns = (TextColumn("{task.description}"), BarColumn(), games, TimeElapsedColumn())
    with Progress(
        *columns, console=console, transient=True, disable=not console.is_terminal
    ) as progress:
        yield _Bar(progress, label, total)
