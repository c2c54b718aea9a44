"""The example games, for the demo and for a collection that is still empty."""

from collections.abc import Sequence
from functools import cache

import sample_logs
from analyzer.formats.parse import replay_each
from analyzer.pipeline.loading import QUICKLY, LoadOptions, load
from analyzer.sources.reader import Reader
from analyzer.store.database import Connection, Database, column_of
from schemas import LogError

TAG = "example"


def load_examples(database: Database, options: LoadOptions) -> Sequence[LogError]:
    report = load(database, Reader().read(reversed(sample_logs.in_showing_order())), options)
    for tag, files in sample_logs.files_by_tag().items():
        load(database, Reader().read(files), QUICKLY._replace(tags=[tag]))
    return report.errors


def borrowed_examples(con: Connection) -> list[str]:
    """The ids of those that have the tag. A user's own game is never one, whatever its tags."""
    tagged = column_of(con, "SELECT game_id FROM tags WHERE tag = ?", [TAG])
    return [game_id for game_id in tagged if game_id in _example_ids()]


@cache
def _example_ids() -> set[str]:
    read = replay_each(Reader().read(sample_logs.files()))
    return {found.game.game_id() for found in read if not isinstance(found, LogError)}
