import json
import re
import shutil
import subprocess
import sys

import pytest

from analyzer import api
from dashboard.cli import main
from tests.analyzer.pipeline.short_games import UNSAVED
from tests.helpers import ROOT, SAMPLES, export_of, invoke, sample, sample_log, story_log

DOCS = "\n".join(path.read_text() for path in (ROOT / "docs").rglob("*.md"))


@pytest.mark.slow
def test_the_review_gives_the_account_before_the_mistakes_and_names_the_better_move():
    text = " ".join(invoke("review", sample("missed-save"), "--hindsight").stdout.split())
    assert "21 of 25, amazing" in text
    assert text.index("Where the points went") < text.index("1 mistake, costliest first")
    assert re.search(r"On turn 20, Bob could have said '\w+' to Alice, [^.]* green 2", text)
    assert "green 1/5 Turn 22: Alice, unwarned, discarded the 2" in text


def test_json_has_a_line_for_each_game_and_an_error_in_a_bad_ones_place(tmp_path):
    good = export_of(sample_log("perfect"))
    bad = good | {"actions": [{"type": 1, "target": 0}]}
    path = tmp_path / "games.jsonl"
    path.write_text("\n".join(map(json.dumps, (good, bad, good))))
    result = invoke("review", path, tmp_path / "absent.json", "--json", "--no-grades")
    answers = [json.loads(line) for line in result.stdout.splitlines()]
    assert result.exit_code == 1
    assert [answer.get("score") for answer in answers] == [25, None, 25, None]
    assert (
        answers[1]["error"]
        == f"{path}, game 2: turn 1: Alice discards, but all 8 clue tokens are available"
    )
    assert "no such file" in answers[3]["error"]
    assert (
        invoke("review", path, "--house-rule", "discard-at-max-clues", "--no-grades").exit_code == 0
    )


def test_folders_standard_input_and_the_wrong_extension(tmp_path):
    assert len(
        invoke("review", ROOT / "sample_logs", "--json", "--no-grades").stdout.splitlines()
    ) == len(SAMPLES)
    shutil.copy(sample("table"), tmp_path / "game.docx")
    piped = invoke("review", "-", "--json", "--no-grades", input=sample("table").read_text())
    assert (
        piped.stdout
        == invoke("review", tmp_path / "game.docx", "--json", "--no-grades").stdout
        != ""
    )


def test_names_cannot_steer_the_terminal(db):
    log = export_of(sample_log("missed-save")) | {"players": ["\x1b[2Jx", "[bold]b\rb", "c\u202e"]}
    assert invoke("load", "-", "--db", db, "--no-grades", input=json.dumps(log)).exit_code == 0
    for result in (
        invoke("review", "-", "--no-grades", input=json.dumps(log)),
        invoke("sql", "SELECT player FROM seats", "--db", db),
    ):
        assert r"\x1b[2Jx" in result.stdout
        assert r"[bold]b\rb" in result.stdout
        assert "\u202e" not in result.stdout


def test_convert_writes_one_game_a_line_and_never_over_its_input(tmp_path):
    result = invoke("convert", sample("perfect"), sample("strikeout"), "--to", "hanab-live")
    assert [len(json.loads(line)["deck"]) for line in result.stdout.splitlines()] == [50, 50]
    assert "cannot hold the title" in result.stderr
    path = shutil.copy(sample("perfect"), tmp_path)
    assert invoke("convert", path, "--to", "link", "-o", path).exit_code == 2


def test_commands_that_only_read_make_no_database(db):
    assert "there is no database" in invoke("sql", "SELECT 1", "--db", db).stderr
    assert not db.exists()


def test_review_imports_neither_the_database_nor_the_dashboard():
    script = (
        "import sys, atexit; from dashboard.cli import main; atexit.register(lambda: "
        "print(*sys.modules)); main()"
    )
    modules = subprocess.check_output(
        [sys.executable, "-c", script, "review", "-"],
        text=True,
        input=api.convert(UNSAVED, "native").text,
    ).split()
    assert "pydantic" in modules
    assert not {"duckdb", "polars", "dash", "flask"} & set(modules)


@pytest.mark.parametrize("name", main.commands)
def test_every_command_and_flag_is_in_the_manual(name):
    flags = re.findall(r"--[a-z-]+", invoke(name, "--help").stdout)
    assert f"`{name}" in DOCS
    assert [flag for flag in flags if flag not in DOCS] == []


def test_every_public_name_and_json_field_is_in_the_manual():
    review = api.review(UNSAVED, hindsight=True).to_dict()
    names = [
        *api.__all__,
        *review,
        *review["turns"][0],
        *review["turns"][0]["grade"],
        *review["findings"][0],
        *review["hindsight"],
    ]
    assert [name for name in names if f"`{name}" not in DOCS] == []


def test_the_manuals_examples_run(tmp_path, monkeypatch):
    for kind in ("json", "hanabi"):
        (text,) = re.findall(rf"```{kind}\n(.*?)```", DOCS, re.DOTALL)
        assert invoke("review", "-", input=text).exit_code == 0
    monkeypatch.chdir(tmp_path)
    log = story_log("R2 R3 R4 G3 G4", "B5 Y2 Y3 Y4 W2", moves="c Bob 4; d B5", clue_tokens=1)
    (tmp_path / "game.json").write_text(api.convert(log, "native").text)
    (code,) = re.findall(r"```python\n(.*?)```", DOCS, re.DOTALL)
    assert "missed_save" in subprocess.check_output([sys.executable, "-c", code], text=True)
