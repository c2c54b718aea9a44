"""Files sent to the dashboard. They get the quick pass in the background, and join the queue."""

import secrets
import threading
from collections import OrderedDict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from analyzer.pipeline.loading import Incoming, load
from analyzer.pipeline.queue import AnalysisQueue
from analyzer.pipeline.report import LoadReport, Observer
from analyzer.sources.reader import Reader
from analyzer.store.database import Database
from schemas import HanabiError

REMEMBERED_UPLOADS = 50
UPLOAD_WORKERS = 2
# Pages wait while a batch is written, so batches are small.
UPLOAD_BATCH_GAMES = 500


@dataclass
class UploadStatus(Observer):
    files: int
    files_done: int = 0
    games: int = 0  # dealt with so far
    report: LoadReport | None = None  # once it has finished
    failure: str | None = None  # why it stopped, if it could not finish

    @property
    def is_over(self) -> bool:
        return self.report is not None or self.failure is not None

    def advanced(self, games: int, chars: int) -> None:
        self.games += games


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
        reader, upload_id = Reader(tuple(house_rules), variant), secrets.token_hex(8)
        status = self._statuses[upload_id] = UploadStatus(len(files))
        if len(self._statuses) > REMEMBERED_UPLOADS:
            self._statuses.popitem(last=False)
        arguments = (reader, files, replace, tags, status)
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
        replace: bool,
        tags: Sequence[str],
        status: UploadStatus,
    ) -> None:
        def games() -> Iterator[Incoming]:
            for name, content in files:
                yield from reader.read_bytes(content, name)
                status.files_done += 1

        try:
            status.report = load(
                self._database,
                games(),
                None,
                UPLOAD_WORKERS,
                observer=status,
                replace=replace,
                batch_games=UPLOAD_BATCH_GAMES,
                tags=tags,
            )
        except HanabiError as error:
            status.failure = str(error)
        finally:
            if not status.is_over:
                status.failure = "the upload failed; the server's terminal says why"
            self._queue.wake()
