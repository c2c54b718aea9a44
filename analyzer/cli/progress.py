"""The progress bar of a load or a rebuild."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from rich.console import Console
from rich.progress import BarColumn, Progress, TextColumn, TimeElapsedColumn
from rich.text import Text

from analyzer.output.printable import printable
from analyzer.pipeline.report import Observer
from analyzer.sources.streams import PACKED_SUFFIXES, logs_in
from schemas import LogError


def expected_chars(sources: Iterable[str]) -> int | None:
    """None when the input's size says little about how much text it holds."""
    files: list[Path] = []
    try:
        for path in map(Path, sources):
            files += logs_in(path) if path.is_dir() else [path]
        if any(file.suffix in (*PACKED_SUFFIXES, ".safetensors") for file in files):
            return None
        return sum(file.stat().st_size for file in files) or None
    except OSError:
        return None


class _Bar(Observer):
    """It fills by characters read, or by games once a stage says how many it has."""

    def __init__(self, progress: Progress, label: str, chars: int | None) -> None:
        self.progress, self.games, self.counts_games = progress, 0, False
        self.task = progress.add_task(label, total=chars, games=0, visible=bool(label))

    def began(self, stage: str, games: int) -> None:
        self.games, self.counts_games = 0, True
        self.progress.reset(self.task, description=stage, total=games, visible=True, games=0)

    def advanced(self, games: int, chars: int) -> None:
        self.games += games
        self.progress.update(
            self.task, advance=games if self.counts_games else chars, games=self.games
        )

    def refused(self, error: LogError) -> None:
        self._say("error: ", "bold red", str(error))

    def warned(self, warning: str) -> None:
        self._say("warning: ", "bold yellow", warning)

    def _say(self, label: str, style: str, message: str) -> None:
        self.progress.console.print(
            Text.assemble((label, style), printable(message)), soft_wrap=True
        )


@contextmanager
def progress_bar(label: str = "", chars: int | None = None) -> Iterator[Observer]:
    """With no label, nothing shows until a stage begins."""
    console = Console(stderr=True)
    games = TextColumn("{task.fields[games]:,} games")
    columns = (TextColumn("{task.description}"), BarColumn(), games, TimeElapsedColumn())
    with Progress(
        *columns, console=console, transient=True, disable=not console.is_terminal
    ) as progress:
        yield _Bar(progress, label, chars)
