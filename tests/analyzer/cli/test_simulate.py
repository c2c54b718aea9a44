import json
import signal

import psutil
import pytest

from analyzer.conventions.game_reading import GameReading
from analyzer.formats.native import write_native
from analyzer.grading.appraisal import Appraisal
from tests.helpers import BASIC, invoke, only_game, read_bytes, sample, sample_log, start, wait_for

SMALL = ("--variant", "3 Suits", "--players", 2)


def test_a_sources_deal_is_played_from_the_start_under_its_players_and_rules():
    result = invoke("simulate", sample("all-or-nothing"))
    (line,) = result.stdout.splitlines()
    played, source = only_game(line), only_game(sample("all-or-nothing").read_bytes())
    assert (played.deck, played.setup.players) == (source.deck, source.setup.players)
    assert played.log.options == source.log.options
    assert played.last.ended and played.log.title is None
    assert result.stderr.endswith(f"and scored {played.last.score}.\n")


def test_a_seed_gives_the_same_games_in_the_same_order_with_any_number_of_jobs():
    one, two = (invoke("simulate", *SMALL, "--games", 3, "--jobs", jobs) for jobs in (1, 2))
    assert (one.stdout, one.stderr) == (two.stdout, two.stderr)
    games = read_bytes(one.stdout)
    other = only_game(invoke("simulate", *SMALL, "--seed", 1).stdout)
    assert len({game.deck for game in [*games, other]}) == 4
    mean = sum(game.last.score for game in games) / 3
    assert f"3 games as h-group: mean score {mean:.2f}" in one.stderr


def test_auto_is_h_group_for_a_new_deal_and_the_players_own_profile_for_a_game():
    assert "as h-group" in invoke("simulate", "--players", 2).stderr
    assert (
        json.loads(invoke("review", sample("strikeout"), "--json", "--no-grades").stdout)[
            "conventions"
        ]
        == "basic"
    )
    assert "as basic" in invoke("simulate", sample("strikeout")).stderr


def test_it_says_when_h_group_does_not_cover_the_game():
    asked = ("--chop", "newest", "--conventions", "h-group")
    assert "coaches play basic" in invoke("simulate", *SMALL, *asked).stderr


@pytest.mark.parametrize("target", ["hanab-live", "link"])
def test_each_format_holds_the_same_game(target, tmp_path):
    path = tmp_path / "played.txt"
    assert invoke("simulate", "--players", 2, "--to", target, "-o", path).exit_code == 0
    native = only_game(invoke("simulate", "--players", 2).stdout)
    assert only_game(path.read_bytes()).moves == native.moves


def test_house_rules_apply_to_new_deals():
    game = only_game(invoke("simulate", *SMALL, "--house-rule", "fuses=1").stdout)
    assert game.log.options.fuses == 1


def test_a_game_that_cannot_be_played_stops_no_other(tmp_path):
    log = sample_log("perfect").model_copy(update={"actions": ()})
    cut = log.model_copy(update={"deck": log.deck[:20]})
    path = tmp_path / "deals.jsonl"
    path.write_text("\n".join([write_native(cut, True), "{}", write_native(log, True)]))
    result = invoke("simulate", path, "--jobs", 2)
    assert (result.exit_code, len(result.stdout.splitlines())) == (1, 1)
    first, second, summary = result.stderr.splitlines()
    assert "deals.jsonl" in first and "whole deck" in first
    assert second.startswith("error") and "1 game" in summary


@pytest.mark.parametrize(
    ("arguments", "status", "cause"),
    [
        (["--players", 7], 2, "--players"),
        (["--games", 0], 2, "--games"),
        (["--variant", "Rainbo"], 1, "Rainbo"),
        ([sample("perfect"), "--seed", 0], 2, "--seed is for shuffled deals"),
        (["missing.json"], 1, "missing.json"),
    ],
)
def test_a_wrong_command_says_why(arguments, status, cause):
    result = invoke("simulate", *arguments)
    assert (result.exit_code, result.stdout) == (status, "")
    assert cause in result.stderr


def test_ctrl_c_leaves_whole_lines_and_no_worker():
    process = start("simulate", *SMALL, "--games", 100_000, "--jobs", 2)
    first = process.stdout.readline()
    workers = psutil.Process(process.pid).children()
    process.send_signal(signal.SIGINT)
    rest = process.stdout.read()
    assert (process.communicate()[1], process.returncode) == ("Stopped.\n", 130)
    assert all(game.last.ended for game in read_bytes(first + rest))
    assert workers and wait_for(lambda: not any(worker.is_running() for worker in workers))


def test_finish_plays_on_from_where_the_log_stops_and_leaves_a_finished_game_alone(tmp_path):
    log, path = sample_log("missed-save"), tmp_path / "games.jsonl"
    stopped = log.model_copy(update={"actions": log.actions[:40]})
    path.write_text("".join(write_native(each, one_line=True) + "\n" for each in (stopped, log)))
    played_on, untouched = read_bytes(invoke("simulate", path, "--finish", "--jobs", 1).stdout)
    assert played_on.moves[:40] == untouched.moves[:40]
    assert played_on.last.ended and played_on.log.coached.from_turn == 41
    assert untouched.log == log
    assert invoke("simulate", "--finish").exit_code == 2


def test_searching_coaches_make_the_best_graded_move(tmp_path):
    log, path = sample_log("missed-save"), tmp_path / "game.json"
    path.write_text(write_native(log.model_copy(update={"actions": log.actions[:48]})))
    game = only_game(
        invoke("simulate", path, "--finish", "--search", "--conventions", "basic").stdout
    )
    readers = GameReading(game, BASIC).readers
    best = [Appraisal(readers[turn.seat][turn.number - 1]).best for turn in game.turns[48:]]
    assert best and game.moves[48:] == best


def test_coaches_say_when_they_cannot_search():
    arguments = "--variant", "Pink (3 Suits)", "--players", 2, "--search"
    assert "the coaches do not search" in invoke("simulate", *arguments).stderr
