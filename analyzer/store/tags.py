"""The tags that users give their games, to filter and compare by."""

import re
import unicodedata
from collections.abc import Iterable, Sequence

from analyzer.replay.seats import spelling_key
from analyzer.store.database import Connection, Database, column_of, register_ids
from analyzer.store.errors import NoSuchGameError, StoreError

MAX_TAG_LENGTH = 40
_BETWEEN_TAGS = re.compile("[,，\\n]")
_UNSEEN = re.compile("[\\u200b\\ufeff]")  # these come along with copied text
_NOT_TEXT = {"Cc", "Cs"}  # Unicode's control characters, and bytes that could not be decoded


def read_tags(typed: str | Iterable[str]) -> list[str]:
    """As people type them: commas part them, and spare spaces mean nothing."""
    text = unicodedata.normalize("NFC", typed if isinstance(typed, str) else ",".join(typed))
    parts = _BETWEEN_TAGS.split(_UNSEEN.sub("", text))
    tags = [" ".join(part.split()) for part in parts if part.strip()]
    for tag in tags:
        if len(tag) > MAX_TAG_LENGTH:
            raise StoreError(
                f"the tag {tag[:MAX_TAG_LENGTH] + '…'!r} has over {MAX_TAG_LENGTH} characters; "
                "put commas between tags"
            )
        if any(unicodedata.category(character) in _NOT_TEXT for character in tag):
            raise StoreError(f"the tag {tag!r} has a character that cannot be shown")
    return tags


def add_tags(con: Connection, game_ids: Sequence[str], tags: Sequence[str]) -> None:
    """A tag that differs from one in use only in its capitals or Unicode form is that tag."""
    if not tags:
        return
    spellings = {spelling_key(tag): tag for tag in reversed([*_in_use(con), *tags])}
    register_ids(con, "asked", game_ids)
    con.execute(
        """INSERT INTO tags SELECT game_id, tag
        FROM asked SEMI JOIN logs USING (game_id), unnest(?) AS given(tag) EXCEPT FROM tags""",
        [[spellings[spelling_key(tag)] for tag in tags]],
    )


def _in_use(con: Connection) -> list[str]:
    """The earliest first."""
    return column_of(con, "SELECT tag FROM tags GROUP BY 1 ORDER BY min(rowid)")


def unify_tags(con: Connection) -> None:
    """Where a backup has brought a second spelling of a tag, the first takes over its games."""
    spellings: dict[str, str] = {}
    for tag in _in_use(con):
        first = spellings.setdefault(spelling_key(tag), tag)
        if first != tag:
            con.execute(
                "INSERT INTO tags SELECT game_id, ? FROM tags WHERE tag = ? EXCEPT FROM tags",
                [first, tag],
            )
            con.execute("DELETE FROM tags WHERE tag = ?", [tag])


def tag_called(con: Connection, typed: str) -> str:
    """As it is spelled here."""
    return next((tag for tag in _in_use(con) if spelling_key(tag) == spelling_key(typed)), typed)


def set_tags(database: Database, game_id: str, tags: Sequence[str]) -> None:
    with database.write() as con:
        if not con.execute("FROM games WHERE game_id = ?", [game_id]).fetchall():
            raise NoSuchGameError(game_id)
        con.execute("DELETE FROM tags WHERE game_id = ?", [game_id])
        add_tags(con, [game_id], tags)


def tags_by_game(con: Connection, game_ids: Sequence[str]) -> dict[str, list[str]]:
    """Each game's in alphabetical order."""
    tagged = con.execute(
        "SELECT game_id, list(tag ORDER BY lower(tag)) FROM tags WHERE game_id IN ? GROUP BY 1",
        [list(game_ids)],
    ).fetchall()
    return {game_id: [] for game_id in game_ids} | dict(tagged)
