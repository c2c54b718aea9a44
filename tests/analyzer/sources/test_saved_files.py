"""Files as people save them give the same games as the clean file, or a clear message."""

import gzip
import json
import re

import pytest

from analyzer.formats import limits
from analyzer.replay.game import replay
from schemas import LogError
from tests.helpers import export_of, invoke, only_game, read_bytes, sample, sample_log, zipped

LOG = sample_log("missed-save").model_copy(update={"title": None})
GAME_ID = replay(LOG).game_id()
EXPORT = export_of(LOG)
LINE, PRETTY = json.dumps(EXPORT), json.dumps(EXPORT, indent=2)


SAVINGS = {
    "byte order mark": lambda text: text.encode("utf-8-sig"),
    "UTF-16": lambda text: text.encode("utf-16"),
    "UTF-16 without a mark": lambda text: text.encode("utf-16-be"),
    "CRLF": lambda text: text.replace("\n", "\r\n"),
    "blank lines": lambda text: "\n\n" + text.replace("\n", "\n\n"),
    "a comment first": lambda text: "// Friday {night}\n# it's \"ours\n" + text,
    "a chat's code fence": lambda text: f"```text\n{text}\n```",
    "backticks on the game's own lines": lambda text: f"```{text.strip()}```",
    "a block comment first": lambda text: "/* Friday\n" + "{ players: }\n" * 30 + "*/\n" + text,
    "UTF-32": lambda text: text.encode("utf-32"),
    "old Mac line endings": lambda text: text.replace("\n", "\r"),
    "a word processor's quotes": lambda text: re.sub(r'"(.*?)"', r"“\1”", text),
    "a web page's spaces": lambda text: text.replace("  ", "\xa0\xa0"),
    "gzip": lambda text: gzip.compress(text.encode()),
    "zip": lambda text: zipped(game_json=text, photo_png="x"),
    "gzip in zip": lambda text: zipped(game_gz=gzip.compress(text.encode("utf-16"))),
}


@pytest.mark.parametrize("saving", SAVINGS)
@pytest.mark.parametrize(
    "text",
    [LINE, PRETTY, sample("missed-save").read_text(), sample("table").read_text()],
    ids=["line", "pretty", "native", "text"],
)
def test_every_way_of_saving_every_text_format(saving, text):
    assert only_game(SAVINGS[saving](text)).game_id() == only_game(text).game_id()


@pytest.mark.parametrize(
    "text",
    [
        PRETTY.replace('"deck": [', '"deck": [ // the cards }\n /* all\n ] of them */'),
        PRETTY.replace("\n  ]", ",\n  ]").replace("\n}", ",\n}"),
        PRETTY.replace('"deck": [', '"deck": [ # the "cards ]'),
        PRETTY.replace('"deck": [', '"players": ["Alice", "Bob", "Cathy"], "deck": ['),
        f"```json {LINE}```",
        f"`{LINE}`",
        PRETTY.replace("No Variant", "no  VARIANT"),
        PRETTY.replace('"value": 0', '"value": 0.0'),
        json.dumps(EXPORT | {"rated": True}),
        PRETTY.replace('"Bob"', '" Bob "'),
        sample("missed-save").read_text().replace('"slot": 2', '"slot": 2.0'),
        sample("missed-save").read_text().replace('"red"', '"RED"').replace('"R1"', '"r1"'),
        sample("missed-save").read_text().replace("Standard", "No Variant"),
    ],
    ids=range(13),
)
def test_forgiven_json(text):
    assert only_game(text).game_id() == GAME_ID


@pytest.mark.parametrize(
    "text",
    [f"[{LINE},{LINE}]", f"[\n{LINE},\n{PRETTY},\n]", f"{PRETTY}\n{LINE}", f"{LINE}{LINE}"],
    ids=range(4),
)
def test_several_games_in_one_file(text):
    assert [game.game_id() for game in read_bytes(text)] == [GAME_ID] * 2


@pytest.mark.parametrize(
    "bad", [LINE[:900].encode(), b"oops", b"{}", LINE.replace("Bob", "Zoë").encode("cp1252")]
)
@pytest.mark.parametrize("place", [0, 1])
def test_one_bad_line_never_stops_the_others(bad, place):
    lines = [LINE.encode()] * 2
    lines.insert(place, bad)
    found = read_bytes(b"\n".join(lines))
    assert [isinstance(item, LogError) for item in found] == [n == place for n in range(3)]
    assert str(found[place]).startswith(f"input, game {place + 1}: ")


def test_an_accent_is_one_name_however_it_was_saved():
    assert only_game("players: Zoe\u0308, Bob\nZo\u00eb plays 1 R1").log.players[0] == "Zo\u00eb"


def test_names_in_any_script_and_names_like_syntax():
    names = ["花火", 'a "//" } #,]', "مريم"]
    assert only_game(
        json.dumps(EXPORT | {"players": names}, ensure_ascii=False, indent=1)
    ).log.players == tuple(names)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"", "no game in it"),
        (b"[]", "no game in it"),
        (b"\x89PNG\r\n", "not a game log"),
        (PRETTY[:-200], "stops before the game's closing bracket"),
        (PRETTY.replace('"deck":', '"deck"'), "(line 7, column 10"),
        (LINE[:-1] + ', "players": ["A", "B"]}', '"players" is given twice'),
        (LINE.replace("Bob", "Zoë").encode("cp1252"), "save the file with the UTF-8 encoding"),
        (gzip.compress(PRETTY.encode())[:200], "archive is damaged"),
        (zipped(photo_png="x"), "holds no game logs"),
        ('{"a":' + "[" * 100_000, "nested more than 20"),
        (json.dumps(EXPORT | {"notes": [["x" * limits.MB]]}), "larger than 1 MB"),
        (json.dumps(EXPORT | {"actions": EXPORT["actions"] * 50}), "the limit is 1000"),
        (gzip.compress(gzip.compress(gzip.compress(b"{}"))), "nested more than 2 deep"),
    ],
    ids=range(13),
)
def test_what_cannot_be_read_says_why(content, message):
    assert message in str(read_bytes(content)[-1])


def test_an_archive_may_not_unpack_without_end(monkeypatch):
    monkeypatch.setattr(limits, "MIN_UNPACKED_BYTES", limits.MB)
    *games, error = read_bytes(gzip.compress((LINE + "\n").encode() * 400))
    assert len(games) < 400
    assert "unpacks to more than 1 MB" in str(error)


@pytest.mark.parametrize(
    "change", [{"options": {"wildFives": True}}, {"allOrNothing": True}, {"Options": {}}]
)
def test_an_unknown_or_misplaced_option_is_never_ignored_in_silence(change):
    result = invoke("review", "-", "--json", "--no-grades", input=json.dumps(EXPORT | change))
    assert "this review may be wrong" in result.stderr
    assert "was ignored" in json.loads(result.stdout)["warnings"][0]
