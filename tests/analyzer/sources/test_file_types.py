"""Files that are no games, shortcuts, and the folders that hold them."""

import gzip
import json
import plistlib
from random import Random

import puremagic
import pytest

from analyzer import api
from analyzer.formats.parse import Format, RawGame, replay_raw
from analyzer.pipeline.loading import QUICKLY, load
from analyzer.pipeline.queue import AnalysisQueue
from analyzer.pipeline.uploads import Uploads, upload_outcome
from analyzer.sources.reader import Reader
from analyzer.store.database import Database
from tests.helpers import (
    export_of,
    invoke,
    only_game,
    read_bytes,
    sample,
    sample_id,
    sample_log,
    wait_for,
    zipped,
)

NOTES = sample("table").read_text()
EXPORT = export_of(sample_log("missed-save"))
LINE, GAME_ID = json.dumps(EXPORT), sample_id("missed-save")
LINK = api.convert(sample_log("missed-save"), "link").text


def noise(seed=0):
    """With lines that begin as JSON, a heading and an address do."""
    return Random(seed).randbytes(9000) + b"\n{\ntitle=x\nhttp://ns.example/xap/1.0/\n{\n"


PHOTO = b"\xff\xd8\xff\xe0\0\x10JFIF\0" + noise()
PAGE = f"<!DOCTYPE html>\n<style>\nbody\n{{ margin:0 }}\n</style>\n<pre>\n{NOTES}</pre>"
RICH_TEXT = "{\\rtf1\\ansi\n{\\colortbl;}\n" + NOTES.replace("\n", "\\\n") + "}"
WORD = zipped(**{"[Content-Types]_xml": "<Types/>", "word/document_xml": NOTES})
OTHER_KINDS = {
    "photo.jpg": (PHOTO, "a picture (J"),
    "photo.txt": (PHOTO, "a picture (J"),
    "photo.gz": (gzip.compress(PHOTO), "a picture (J"),
    "shot.png": (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + noise(), "a picture (PNG)"),
    "phone.heic": (b"\0\0\0\x18ftypheic\0\0\0\0" + noise(), "a picture (HEI"),
    "clip.mp4": (b"\0\0\0\x20ftypisom\0\0\2\0" + noise(), "a video (MP4)"),
    "scan.pdf": (b"%PDF-1.7\n" + b"1 0 obj\n" * 50 + noise(), "a PDF document; if"),
    "page.html": (PAGE.encode(), "a web page (HTML); if"),
    "wide.html": (PAGE.encode("utf-16"), "a web page (HTML); if"),
    "saved.html": (b"\n<!-- saved -->\n<HTML>\n{\n{\n", "a web page (HTML); if"),
    "notes.rtf": (RICH_TEXT.encode(), "a rich text document (RTF); if"),
    "rich.txt": (RICH_TEXT.encode(), "a rich text document (RTF); if"),
    "notes.docx": (WORD, "a Word document; if"),
    "notes.doc": (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1\0\n" + NOTES.encode(), "a Word document; if"),
    "notes.odt": (zipped(mimetype="application/x", content_xml=NOTES), "an OpenDocument text; if"),
    "games.7z": (b"7z\xbc\xaf'\x1c\0\4" + noise(), "a 7-Zip archive; unpack it"),
    "noise.bin": (noise(), "a binary file"),
    "games.duckdb": (b"\1" * 8 + b"DUCK" + noise(), "a database; a backup is restored with"),
}


@pytest.mark.parametrize("name", OTHER_KINDS)
def test_a_file_of_another_kind_gets_one_error_that_names_it(name):
    content, kind = OTHER_KINDS[name]
    (error,) = Reader().read_bytes(content, name)
    assert str(error).startswith(f"{name}: this is not a game log but {kind}")
    assert ("as plain text" in str(error)) == kind.endswith("; if")


def test_no_photo_is_taken_for_games():
    for seed in range(40):
        (error,) = read_bytes(PHOTO[:11] + noise(seed))
        assert "a picture" in str(error)


@pytest.mark.parametrize(
    "text",
    [
        "body\n{ margin: 0 }\np\n{ color: red }",
        "Recipes\nhttps://example.com/a\nhttps://example.com/b\nEnjoy",
        '{"level": "info"}\n' * 2000,
    ],
    ids=range(3),
)
def test_other_text_gets_one_error(text):
    (error,) = read_bytes(text)
    assert str(error).startswith("input: this is not a game log")


def test_letters_that_are_some_signature_never_hide_a_game():
    signatures = {
        (m.offset, m.byte_match.decode())
        for m in puremagic.magic_header_array
        if m.byte_match.isalnum() and m.offset < 600
    }
    assert {(0, "BM"), (0, "BZh"), (257, "ustar")} <= signatures
    for offset, letters in signatures:
        *_, raw = Reader().read_bytes(f"{' ' * offset}{letters} night\n{LINE}".encode(), "chat")
        assert raw.text == LINE


@pytest.mark.parametrize(
    "text",
    [
        "title: ".ljust(256) + "mustard\nplayers: Al, Bo\nAl plays 1 R1",
        "#define our rules\nplayers: Al, Bo\nAl plays 1 R1",
        "title: Ring\x07\nplayers: Al, Bo\nAl plays 1 R1",
    ],
    ids=range(3),
)
def test_typed_notes_may_hold_any_letters(text):
    assert only_game(text).log.players == ("Al", "Bo")


def test_a_chat_or_a_damaged_start_is_no_other_kind():
    assert only_game(f"<bodyguard> {LINK}").game_id() == GAME_ID
    assert read_bytes(f"oops\0\1\2\n{LINE}")[-1].game_id() == GAME_ID
    assert only_game(zipped(game_json=LINE)).game_id() == GAME_ID
    assert next(Reader().read_bytes(zipped(game_json=LINE), "games.docx")).text == LINE


SHORTCUTS = {
    "game.url": f"[InternetShortcut]\r\nURL={LINK}\r\nIconFile=https://hanab.live/a.ico\r\n".encode(),
    "edge.url": f"[{{000214A0}}]\nProp3=19,11\n[InternetShortcut]\nIDList=\nURL={LINK}".encode(),
    "game.desktop": f"[Desktop Entry]\nType=Link\nURL={LINK}\n".encode(),
    "game.webloc": plistlib.dumps({"URL": LINK}),
    "binary.webloc": plistlib.dumps({"URL": LINK}, fmt=plistlib.FMT_BINARY),
}


@pytest.mark.parametrize("name", SHORTCUTS)
def test_a_shortcut_gives_its_game(name):
    assert only_game(SHORTCUTS[name]).game_id() == GAME_ID


@pytest.mark.parametrize(
    "content",
    [b"[InternetShortcut]\nURL=https://example.com/\nHotKey=0", SHORTCUTS["binary.webloc"][:40]],
)
def test_any_other_shortcut_gets_one_error(content):
    (error,) = read_bytes(content)
    assert str(error).startswith("input: this is ")


CLUB = {
    "a.json": sample("perfect").read_bytes(),
    "b.url": SHORTCUTS["game.url"],
    "more.zip": zipped(notes_txt=NOTES, photo_jpg=PHOTO),
    "news.url": b"[InternetShortcut]\nURL=https://example.com/",
    "notes.rtf": RICH_TEXT.encode(),
    "old/IMG": PHOTO,
    "photo.jpg": PHOTO,
    ".DS_Store": b"\0\0\0\1",
}
NAMED = "passed over 4 files that are not game logs (news.url, notes.rtf, IMG, photo.jpg)"


@pytest.fixture
def club(tmp_path):
    (tmp_path / "club" / "old").mkdir(parents=True)
    for name, content in CLUB.items():
        (tmp_path / "club" / name).write_bytes(content)
    return tmp_path / "club"


def test_the_commands_say_how_many_files_were_passed_over(club, db):
    loaded = invoke("load", club, "--db", db, "--no-hindsight")
    assert "Added 3 games" in loaded.stdout
    assert "(0 already there, 0 refused, 5 files passed over)" in loaded.stdout
    for result in (loaded, invoke("review", club, "--json", "--no-grades")):
        assert result.exit_code == 0
        assert f"warning: {club}: {NAMED}" in result.stderr
        assert "more.zip: passed over 1 file that is not a game log (photo.jpg)" in result.stderr


def test_the_api_says_it_too(club, db):
    with pytest.warns(UserWarning, match="passed over") as warnings:
        assert len(list(api.read(club))) == 3
    report = api.load(club, db=db, hindsight=False)
    assert (report.added, report.refused, report.passed_over) == (3, 0, 5)
    assert report.warnings == [str(warning.message) for warning in warnings]
    assert report.warnings[-1] == f"{club}: {NAMED}"


def test_an_upload_says_it_too(db):
    database = Database(db)
    uploads = Uploads(database, AnalysisQueue(database))
    files = [("picked.jpg", PHOTO), *((f"/club/{name}", data) for name, data in CLUB.items())]
    status = uploads.status(uploads.start(files))
    wait_for(lambda: status.is_over)
    report = status.report
    outcome = upload_outcome(report.added, report.already_there, report.refused, report.passed_over)
    assert outcome == "Added 3 games; 1 could not be read; 5 files passed over."
    assert str(report.errors[0]).startswith("picked.jpg: this is not a game log but a picture")
    assert report.warnings[-1] == f"club: {NAMED}"
    assert status.files_done == status.files


def test_a_file_that_is_named_as_a_log_is_never_passed_over(club, db):
    (club / "notes.rtf").rename(club / "notes.txt")
    report = api.load(club, db=db, hindsight=False)
    assert (report.refused, report.passed_over) == (1, 4)
    assert "notes.txt: this is not a game log but a rich text" in str(report.errors[0])


def test_a_backup_among_games_is_not_called_passed_over(db, tmp_path):
    api.load(sample("perfect"), db=db, hindsight=False)
    api.export(tmp_path / "saved", format="backup", db=db)
    (tmp_path / "saved" / "more.json").write_text(LINE)
    report = api.load(tmp_path / "saved", db=tmp_path / "new.duckdb", hindsight=False)
    assert (report.added, report.passed_over) == (2, 0)


def nested(levels, opens="[", closes="]"):
    return f'{LINE[:-1]}, "extra": {opens * (levels - 1)}1{closes * (levels - 1)}}}'


@pytest.mark.parametrize("brackets", [("[", "]"), ('{"a":', "}"), ('["]", "[",', "]")])
@pytest.mark.parametrize("indent", [None, 1])
def test_json_may_nest_twenty_levels_in_any_layout(brackets, indent):
    deepest, deeper = (
        json.dumps(json.loads(nested(n, *brackets)), indent=indent) for n in (20, 21)
    )
    first, error, last = read_bytes(f"{deepest}\n{deeper}\n{LINE}")
    assert first.game_id() == last.game_id() == GAME_ID
    assert "nested more than 20 levels" in str(error)


def test_brackets_in_a_name_are_no_nesting():
    names = ("[" * 30, 'B"[', "C")
    assert only_game(json.dumps(EXPORT | {"players": names})).log.players == names


def test_a_deeper_log_that_is_stored_already_still_opens_and_exports(db, tmp_path):
    stored = RawGame("old", Format.JSON, nested(25))
    assert replay_raw(stored)[0].game_id() == GAME_ID
    load(Database(db), [stored], QUICKLY)
    api.export(tmp_path / "logs", db=db)
    assert api.load(tmp_path / "logs", db=db, hindsight=False).game_ids == [GAME_ID]
