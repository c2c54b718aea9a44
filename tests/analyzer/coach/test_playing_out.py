from functools import cache
from random import Random

from analyzer.coach.playing_out import play_out
from analyzer.coach.verdict import Hindrance, Verdict
from analyzer.words.played_out import played_out_text

from analyzer.coach.redeal import Redealer
from analyzer.coach.team import Team
from analyzer.conventions.game_reading import follow_from_seat
from analyzer.findings import played_out
from analyzer.findings.analysis import analyse
from analyzer.practice.simulation import coaches_play, shuffled_deal
from analyzer.rules.moves import DiscardMove
from tests.helpers import BASIC, NAMES, only_game, story


@cache
def last_sure_play():
    """A late turn of a coaches' game, and its mover's reader."""
    game = coaches_play(shuffled_deal(NAMES[:2], "Standard", 0, 0), BASIC)
    turn = next(
        turn
        for turn in game.turns[::-1]
        if turn.card in turn.view().known_playable()
        and turn.before.is_critical(turn.card)
        and not turn.before.tokens_full
    )
    return turn, follow_from_seat(game, turn.seat, BASIC)[turn.number - 1]


def test_throwing_away_a_sure_point_is_avoidable_and_playing_it_is_not():
    turn, reader = last_sure_play()
    thrown = play_out(reader, DiscardMove(turn.card))
    assert (thrown.verdict, thrown.costly_deals) == (Verdict.AVOIDABLE, thrown.deals)
    assert thrown.gain >= 0.9
    played = play_out(reader, turn.move)
    assert (played.turn, played.verdict) == (turn.number, Verdict.LUCK)
    assert played.gain <= 0


def test_a_verdict_rests_on_nothing_that_the_mover_cannot_see():
    turn, reader = last_sure_play()
    other = Team.imagined(reader, Redealer(turn.view()).deal(Random(1))).mover
    assert play_out(other, turn.move) == play_out(reader, turn.move)


def test_cards_are_dealt_as_the_mover_believes_where_any_deal_allows():
    game = story("R4 Y4 G4 B4 W4", "Y3 G3 B3 W3 R1", moves="c Bob red")
    scene = follow_from_seat(game, 1, BASIC)[-1].scene
    names, source = game.setup.variant.card_names, Random(0)

    def faces(beliefs, card):
        dealer = Redealer(scene.view, beliefs)
        return {names[dealer.deal(source).deck[card]] for _ in range(60)}

    assert faces(scene.thoughts(1), 9) == {"R1"}
    five = game.setup.variant.face_of[game.setup.variant.identity_by_name["W5"]]
    assert faces({5: five, 6: five}, 5) == {"W5"}
    assert "W5" not in faces({5: five, 6: five}, 6)


def test_some_moves_get_no_verdict():
    hands, moves = ("R4 Y4 G4 B4 W4", "Y3 G3 R1 W3 R3"), "c Bob red"

    def hindrance(game):
        result = played_out.play_out(analyse(game, BASIC), 1)
        assert result.verdict is None
        return result.hindrance

    assert hindrance(story(*hands, moves=moves)) is Hindrance.UNREADABLE
    assert hindrance(story(*hands, moves=moves, card_cycle=True)) is Hindrance.UNKNOWN_RULES


def test_unnamed_cards_in_sight_are_dealt_anew_and_the_verdict_says_so():
    game = only_game("players: Alice, Bob\nrules: fuses=1\nA c B 5 at 1\nB p 1 R5")
    analysis = analyse(game, BASIC)
    result = played_out.play_out(analysis, 2)
    assert result.verdict is Verdict.AVOIDABLE
    assert result.gain > 5
    analysis = analysis.with_played_out([result])
    said = played_out_text(analysis, result)
    assert said.endswith("Each deal also guesses at the 5 unrecorded cards that Bob could see.")
