"""No output replaces an input or a database, and a failed write leaves the old file."""

import os
import shutil
import stat
from pathlib import Path

import pytest

from analyzer.output.files import output_file
from schemas import HanabiError
from tests.helpers import invoke, sample, start

needs_devices = pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs /dev/full")


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "games" / "old").mkdir(parents=True)
    shutil.copy(sample("perfect"), tmp_path / "games" / "a.json")
    shutil.copy(sample("strikeout"), tmp_path / "games" / "old" / "b.json")
    return tmp_path / "games"


def convert(source, output):
    return invoke("convert", source, "--to", "native", "--output", output)


def finish(*arguments, **streams):
    process = start(*arguments, **streams)
    output, errors = process.communicate()
    return process.returncode, output, errors


@pytest.mark.parametrize("whole_folder", [False, True])
@pytest.mark.parametrize("name", ["itself", "roundabout", "hard link", "symbolic link"])
def test_an_input_is_refused_under_any_name(folder, whole_folder, name):
    log, output = folder / "old" / "b.json", folder.parent / "other"
    if name == "hard link":
        output.hardlink_to(log)
    elif name == "symbolic link":
        output.symlink_to(log)
    else:
        output = log if name == "itself" else folder / "old" / ".." / "old" / "b.json"
    result = convert(folder if whole_folder else log, output)
    assert (result.exit_code, "is also an input" in result.stderr) == (2, True)
    assert log.read_bytes() == sample("strikeout").read_bytes()


def test_a_new_file_in_an_input_folder_is_not_read_and_then_counts_as_an_input(folder):
    output = folder / "zzz.jsonl"
    assert convert(folder, output).exit_code == 0
    assert convert(folder, output).exit_code == 2
    assert len(output.read_text().splitlines()) == 2
    for _ in range(2):
        assert convert(folder, folder / "not-read.out").exit_code == 0


def test_redirected_streams_count_too(folder):
    log = folder / "a.json"
    with log.open() as reading, log.open("a") as appending:
        assert finish("convert", "-", "--to", "link", "-o", log, stdin=reading)[0] == 2
        assert finish("convert", folder, "--to", "link", stdout=appending)[0] == 2
    assert log.read_bytes() == sample("perfect").read_bytes()


@pytest.mark.parametrize("suffix", ["", ".wal", ".lock"])
def test_a_database_is_refused_whatever_it_is_called(samples, db, suffix):
    copy = Path(shutil.copy(db, db.with_name("notes.txt")))
    result = convert(sample("perfect"), f"{copy}{suffix}")
    assert (result.exit_code, "part of a database" in result.stderr) == (2, True)
    assert copy.read_bytes() == db.read_bytes()


def test_a_failed_or_empty_write_leaves_the_old_file_and_no_draft(tmp_path):
    old = tmp_path / "old.json"
    old.write_text("old")
    with pytest.raises(HanabiError, match=r"cannot write .*old\.json: no space"):  # noqa: SIM117
        with output_file(old, []) as file:
            file.write(b"half")
            raise OSError(28, "No space left on device")
    assert convert(tmp_path / "absent.json", old).exit_code == 1
    assert [path.read_text() for path in tmp_path.iterdir()] == ["old"]


@pytest.mark.skipif(os.name != "posix", reason="needs file modes")
def test_a_replaced_file_keeps_its_mode_and_the_links_to_it(tmp_path):
    real, link = tmp_path / "real.json", tmp_path / "link.json"
    real.touch(mode=0o600)
    link.symlink_to(real)
    assert convert(sample("perfect"), link).exit_code == 0
    assert real.read_text().startswith("{")
    assert (link.is_symlink(), stat.S_IMODE(real.stat().st_mode)) == (True, 0o600)


@needs_devices
def test_a_device_is_written_in_place():
    status, output, _ = finish("convert", sample("perfect"), "--to", "link", "-o", "/dev/stdout")
    assert (status, output.startswith("https://hanab.live/replay-json/")) == (0, True)
    assert convert(sample("perfect"), os.devnull).exit_code == 0
    assert Path(os.devnull).is_char_device()


@needs_devices
@pytest.mark.parametrize(
    "arguments",
    [
        ["review", "--no-grades"],
        ["review", "--help"],
        ["convert", "--to", "native"],
        ["convert", "--to", "native", "-o", "/dev/full"],
    ],
)
def test_a_full_disk_is_one_sentence(arguments):
    with Path("/dev/full").open("w") as full:
        status, _, errors = finish(*arguments, sample("perfect"), stdout=full)
    assert status == 1
    assert errors.startswith("error: ")
    assert errors.endswith(": no space left on device\n")
    assert errors.count("\n") == 1
