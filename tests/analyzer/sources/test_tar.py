"""Tar files, which are read under the same limits as zips."""

import gzip
import io
import tarfile

import pytest

from analyzer.formats import limits
from analyzer.sources.reader import Reader
from schemas import LogError
from tests.helpers import invoke, read_bytes, sample, sample_id, zipped

WORDS = ("perfect", "missed-save", "strikeout", "table")
GAMES = {f"games/{sample(word).name}": sample(word).read_bytes() for word in WORDS}
IDS = [sample_id(word) for word in WORDS]
GAME = sample("perfect").read_bytes()


def tarred(files, compression="", format_=tarfile.PAX_FORMAT, **fields):
    buffer = io.BytesIO()
    with tarfile.open(fileobj=buffer, mode=f"w:{compression}", format=format_) as archive:
        for name, content in files.items():
            info = tarfile.TarInfo(name)
            for field, value in (fields | {"size": len(content)}).items():
                setattr(info, field, value)
            archive.addfile(info, io.BytesIO(content))
    return buffer.getvalue()


def outcomes(data):
    return [
        found.cause if isinstance(found, LogError) else found.game_id()
        for found in read_bytes(data)
    ]


@pytest.mark.parametrize("compression", ["", "gz", "bz2", "xz"])
@pytest.mark.parametrize("format_", [tarfile.PAX_FORMAT, tarfile.GNU_FORMAT])
def test_a_tar_of_four_games_gives_four_games(compression, format_):
    files = {"games/._hidden.json": b"\0", **GAMES, f"{'long/' * 40}photo.jpg": b"\xff" * 99_000}
    assert outcomes(tarred(files, compression, format_)) == IDS


def test_a_tar_may_be_piped_or_lie_in_a_folder(tmp_path):
    (tmp_path / "games.tgz").write_bytes(packed := tarred(GAMES, "gz"))
    assert invoke("convert", "-", "--to", "native", input=packed).stdout.count("\n") == 4
    first, *_ = Reader().read([tmp_path])
    assert first.where == f"{tmp_path / 'games.tgz'}/{next(iter(GAMES))}, game 1"


@pytest.mark.parametrize(
    "name", ["a", "BZh.json", "hanab.live/1.json", "{x}.json", "Zo\udceb.json"]
)
def test_the_first_name_in_a_tar_does_not_change_its_kind(name):
    (raw,) = Reader().read_bytes(tarred({name: GAME}), "games.tar")
    assert raw.text == GAME.decode().strip()
    assert raw.where.isprintable()


def test_a_compressed_tar_is_one_level_as_a_zip_is():
    assert outcomes(tarred({"a.gz": gzip.compress(GAME)}, "gz")) == IDS[:1]
    assert outcomes(zipped(a_tgz=tarred(GAMES, "gz"))) == IDS
    three_deep = tarred({"a.tgz": tarred({"b.tgz": tarred(GAMES, "gz")}, "gz")}, "gz")
    assert outcomes(three_deep) == ["archives are nested more than 2 deep"]


@pytest.mark.parametrize("name", ["blank.txt", "photo.jpg"])
def test_a_tar_may_not_unpack_without_end(monkeypatch, name):
    monkeypatch.setattr(limits, "MIN_UNPACKED_BYTES", limits.MB)
    blank = (b" " * 999 + b"\n") * 2000
    game, error = outcomes(tarred({"a.json": GAME, name: blank, "b.json": GAME}, "gz"))
    assert game == IDS[0]
    assert "unpacks to more than 1 MB" in error


def test_a_tar_may_not_hold_files_without_end(monkeypatch):
    monkeypatch.setattr(limits, "MAX_ARCHIVE_FILES", 3)
    assert outcomes(tarred(GAMES)) == [*IDS[:3], "the archive holds more than 3 files"]


def test_a_huge_header_is_not_held_in_memory():
    (error,) = outcomes(tarred(GAMES, "gz", pax_headers={"comment": "x" * limits.MB}))
    assert "header is too large" in error


@pytest.mark.parametrize("kind", [tarfile.SYMTYPE, tarfile.LNKTYPE, tarfile.FIFOTYPE])
def test_a_link_in_a_tar_is_never_followed(kind):
    (error,) = outcomes(tarred({"a.json": b""}, type=kind, linkname=str(sample("perfect"))))
    assert "only plain files are read" in error


def test_damage_never_loses_games_in_silence():
    whole = tarred(GAMES)
    second = whole.index(list(GAMES)[1].encode())
    broken = [whole[:second], whole[: second + 100], whole[: second + 900]]
    for data in [
        *broken,
        whole[:second] + b"oops" + whole[second + 4 :],
        tarred({"a": GAME}) + whole,
    ]:
        for packed in (data, gzip.compress(data)):
            first, *_, last = outcomes(packed)
            assert first == IDS[0]
            assert "the archive is damaged" in last
    assert "the archive is damaged" in outcomes(tarred(GAMES, "gz")[:-4])[-1]
