"""Files sent to the dashboard. They get the quick pass in the background, and join the queue."""

import secrets
import threading
from collections import OrderedDict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import PurePosixPath

from analyzer.formats.limits import MAX_UPLOAD_BYTES, size_text
from analyzer.pipeline.loading import QUICKLY, Incoming, LoadOptions, load
from analyzer.pipeline.queue import AnalysisQueue
from analyzer.pipeline.report import LoadReport, Observer
from analyzer.sources.reader import Reader
from analyzer.sources.site import Site
from analyzer.sources.streams import may_be_a_log
from analyzer.store.database import Database
from analyzer.words.phrases import count
from schemas import HanabiError

REMEMBERED_UPLOADS = 50
# Pages wait while a batch is written, so batches are small.
_OPTIONS = QUICKLY._replace(jobs=2, batch_games=500)


def is_passed_over(name: str) -> bool:
    """By its name alone. A file that was picked by itself is always tried."""
    return bool(_folder_of(name)) and not may_be_a_log(PurePosixPath(name))


def _folder_of(name: str) -> str:
    return PurePosixPath(name.lstrip("/")).parts[0] if "/" in name.strip("/") else ""


@dataclass
class UploadStatus(Observer):
    files: int
    files_done: int = 0
    games: int = 0  # dealt with so far
    waiting: str = ""  # why nothing happens, while the site asks for a pause
    passed_over: list[str] = field(default_factory=list)  # the reader's warnings
    report: LoadReport | None = None  # once it has finished
    failure: str | None = None  # why it stopped, if it could not finish

    @property
    def is_over(self) -> bool:
        return self.report is not None or self.failure is not None

    def advanced(self, games: int, chars: int) -> None:
        self.games += games

    def wait(self, reason: str) -> None:
        self.waiting = reason


class Uploads:
    def __init__(self, database: Database, queue: AnalysisQueue) -> None:
        self._database, self._queue = database, queue
        self._statuses: OrderedDict[str, UploadStatus] = OrderedDict()

    def start(
        self,
        files: Sequence[tuple[str, bytes]],
        house_rules: Sequence[str] = (),
        variant: str | None = None,
        replace: bool = False,
        tags: Sequence[str] = (),
    ) -> str:
        """Takes names and contents, and returns an id at once. A mistyped rule raises LogError."""
        status = UploadStatus(sum(not is_passed_over(name) for name, _ in files))
        site, upload_id = Site(warn=status.wait), secrets.token_hex(8)
        reader = Reader(tuple(house_rules), variant, site, status.passed_over.append)
        self._statuses[upload_id] = status
        if len(self._statuses) > REMEMBERED_UPLOADS:
            self._statuses.popitem(last=False)
        options = _OPTIONS._replace(replace=replace, tags=tags)
        arguments = (reader, files, options, status)
        threading.Thread(target=self._load, args=arguments, daemon=True).start()
        return upload_id

    def status(self, upload_id: str) -> UploadStatus:
        """An upload from before a restart has failed, as far as its page can know."""
        lost = "the server was restarted during the upload; add the files again"
        return self._statuses.get(upload_id) or UploadStatus(0, failure=lost)

    def _load(
        self,
        reader: Reader,
        files: Sequence[tuple[str, bytes]],
        options: LoadOptions,
        status: UploadStatus,
    ) -> None:
        def counted(group: Iterable[tuple[str, bytes]]) -> Iterator[tuple[str, bytes]]:
            for name, content in group:
                yield name, content
                status.files_done += not is_passed_over(name)

        def found() -> Iterator[Incoming]:
            folders: dict[str, list[tuple[str, bytes]]] = {}
            for file in files:
                folders.setdefault(_folder_of(file[0]), []).append(file)
            for name, content in counted(folders.pop("", [])):
                yield from reader.read_bytes(content, name)
            for folder, held in folders.items():
                yield from reader.read_folder_of_bytes(counted(held), folder)

        def games() -> Iterator[Incoming]:
            for game in found():
                status.waiting = ""
                yield game

        try:
            report = load(self._database, games(), options, status)
            report.note_passed_over(reader.passed_over, status.passed_over)
            status.report = report
        except HanabiError as error:
            status.failure = str(error)
        finally:
            if not status.is_over:
                status.failure = "the upload failed; the server's terminal says why"
            self._queue.wake()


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
