"""How a review shows its grades, whatever their figures are."""

import json
from dataclasses import replace
from operator import itemgetter

import pytest
from plotly.io.json import to_json_plotly

from analyzer import api
from analyzer.coach.candidate import Candidate, Flaw
from analyzer.grading.choice import Choice
from analyzer.grading.grades import Comparison, Grade
from analyzer.grading.playing_out import PlayedOut
from analyzer.grading.rivals import with_rivals
from analyzer.pipeline.stored_game import open_game
from analyzer.review.moves import grade_text
from analyzer.rules.legality import legal_moves
from analyzer.rules.moves import PlayMove, from_numbers
from dashboard.board.grade_data import rivals_data
from dashboard.board.walk_data import judged_answer
from dashboard.components.curve import game_curve
from dashboard.components.curve_figure import curve_figure
from dashboard.components.review import ReviewedGame, ReviewView
from schemas import HanabiError
from tests.dashboard.drawn import Drawn, draw
from tests.helpers import sample_id, story_log

SAVE = sample_id("missed-save")


@pytest.fixture
def analysis(graded):
    return open_game(graded, SAVE).analysis


def view_of(analysis, served=True):
    return ReviewView(ReviewedGame(analysis, {}, (), ""), curve_figure, served)


def charged(analysis, costs):
    """The moves of those turns cost that much, and all others are sound."""
    moves = []
    for turn, grade in zip(analysis.game.turns, analysis.grades.moves, strict=True):
        cost = costs.get(turn.number, 0)
        other = next(move for move in legal_moves(turn.before) if move != turn.move)
        why = Comparison(Candidate(turn.move, flaw=Flaw.OUTDONE), Candidate(other))
        moves.append(grade._replace(loss=cost, cost=cost, why=why if cost else None))
    return replace(analysis, grades=analysis.grades._replace(moves=tuple(moves)))


def test_every_move_has_its_grade_and_every_player_an_accuracy(analysis, client):
    page, game = draw(client, f"/game/{SAVE}"), analysis.game
    *frames, _end = page.one("replay-data").props["data"]["frames"]
    for turn, frame in zip(game.turns, frames, strict=True):
        grade, shown = analysis.grade(turn.number), frame["grade"]
        assert (shown["text"], shown["mark"]["name"]) == (grade_text(analysis, turn), grade.mark)
        assert (frame["entry"]["mark"] == shown["mark"]) == bool(grade.cost)
        assert not any(f"On turn {turn.number}," in each["better"] for each in frame["callouts"])
    assert [each.text for each in page.all("accuracy")] == [
        f"accuracy {analysis.grades.accuracy(game, seat):.0f}" for seat in range(3)
    ]


def test_inaccuracies_are_folded_and_mistakes_are_not(analysis):
    view = view_of(charged(analysis, {1: 0.25, 2: 0.25, 3: 0.25, 4: 0.5, 20: 2}))
    page = Drawn(json.loads(to_json_plotly(view.layout())))
    *mistakes, small = page.one("mistakes").all("group")
    assert [group.props["open"] for group in (*mistakes, small)] == [True, True, False]
    assert [finding.props["data-turn"] for finding in small.all("finding")] == ["1", "2", "3"]
    rows = page.one("review-points").all("Ul")[0].children
    assert [row.children[0].text for row in rows] == ["−½", "−2", "−¾", "−¾"]
    assert len(rows[-1].one("Details").all("Li")) == 3
    marks = [view.board_data()["frames"][turn - 1]["entry"]["mark"] for turn in (1, 4, 20)]
    labels = ["?! inaccuracy −¼", "? mistake −½", "?? blunder −2"]
    assert [mark["label"] for mark in marks] == labels


def test_a_dismissed_move_is_neither_marked_nor_corrected(analysis):
    dismissed = analysis.with_dismissed(frozenset({(22, "blind_critical_discard")}))
    frame = view_of(dismissed).board_data()["frames"][19]
    assert (frame["entry"]["mark"], frame["grade"]["suggestion"]) == (None, None)
    assert frame["grade"]["mark"]["name"] == "dismissed"


def test_opening_a_page_prices_no_move(graded, client, monkeypatch):
    monkeypatch.delattr(Choice, "loss")
    moments = draw(client, f"/game/{SAVE}").one("replay-data").props["data"]["walk"]["moments"]
    assert moments and all(moment["choices"] for moment in moments)


@pytest.mark.slow
def test_a_report_judges_each_answer_as_the_server_would(analysis):
    for moment in view_of(analysis, served=False).board_data()["walk"]["moments"]:
        for choice in moment["choices"]:
            move = from_numbers(*choice["move"])
            assert choice["verdict"] == judged_answer(analysis, moment["turn"], move)


def test_the_answer_from_the_game_and_the_better_one_are_judged_by_the_grade(analysis):
    assert not judged_answer(analysis, 20, analysis.game.turn(20).move)["sound"]
    assert judged_answer(analysis, 20, analysis.grade(20).better)["sound"]


@pytest.mark.parametrize("turn", [0, 1, 57])
def test_an_answer_that_fits_no_turn_is_refused(analysis, turn):
    with pytest.raises(HanabiError, match=f"on turn {turn}"):
        judged_answer(analysis, turn, PlayMove(40))


def test_a_game_that_cannot_be_graded_says_why_and_judges_no_answer(services, client, db):
    log = story_log("R1 R2 R3 R4 G1", "B5 Y2 Y3 Y4 W2", moves="c Bob 4; d B5", card_cycle=True)
    (game_id,) = api.load(log, db=db).game_ids
    page = draw(client, f"/game/{game_id}")
    data = page.one("replay-data").props["data"]
    assert "The moves are not graded, because" in page.text
    assert "not graded yet" not in page.text
    assert not (data["canPlayOut"] or page.all("accuracy"))
    assert [moment["choices"] for moment in data["walk"]["moments"]] == [[]]
    with pytest.raises(HanabiError, match="no grades"):
        judged_answer(open_game(services.database, game_id).analysis, 1, PlayMove(0))
    assert draw(client, "/").one("taught").text == "Cannot be graded"


def test_a_turns_rivals_agree_with_its_grade_and_with_the_walk_through(analysis):
    for turn in (1, 20, 22, 56):
        moves, grade = rivals_data(analysis, turn)["moves"], analysis.grade(turn)
        losses, (made,) = [each["loss"] for each in moves], filter(itemgetter("isMade"), moves)
        assert len({each["move"] for each in moves}) == 4
        assert losses == sorted(losses) and losses[0] == 0
        assert made["loss"] == pytest.approx(grade.loss, abs=0.1)
        assert from_numbers(*moves[0]["move"]) == (grade.better or analysis.game.turn(turn).move)
        for each in moves:
            verdict = judged_answer(analysis, turn, from_numbers(*each["move"]))
            assert verdict["sound"] == (each["loss"] < 0.25)
            assert verdict["sound"] or f"estimated {each['loss']:g} point" in verdict["text"]
    with pytest.raises(HanabiError, match="on turn 57"):
        rivals_data(analysis, 57)


def test_rivals_follow_a_play_out_that_faults_the_best_move(analysis):
    choice = analysis.choice(1)
    best, second, third, *_ = choice.promising()
    why = Comparison(Candidate(best, flaw=Flaw.OUTDONE), Candidate(second))
    grade = Grade(1.0, why, False, 20, PlayedOut(second, 1.0, 0.1, 48))
    losses = dict(with_rivals(best, grade, choice))
    assert (losses[second], losses[best]) == (0, 1)
    assert losses[third] == pytest.approx(1 + choice.loss(third))


def test_the_chart_is_of_the_expected_score_with_each_faulted_move_on_it(analysis):
    analysis = charged(analysis, {1: 0.25, 4: 0.5, 20: 2})
    curve = game_curve(analysis)
    assert (curve.scores, curve.hindsight) == (analysis.grades.expected, analysis.curve.lower)
    labels = {turn: dot.label for turn, dot in curve.dots.items()}
    assert labels == {1: "inaccuracy", 4: "mistake", 20: "blunder", 22: "card lost"}
    assert curve.bottom < min(curve.scores)
    ungraded = game_curve(replace(analysis, grades=None))
    assert (ungraded.name, ungraded.scores[21:23]) == ("max score", [25, 21])
