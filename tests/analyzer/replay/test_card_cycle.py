"""A clue that gives no slots touches no unknown card, so a hand cycles by what was known then."""

from random import Random

import pytest

from analyzer.formats.convert import convert
from analyzer.replay.game import replay
from analyzer.replay.transcript import spelled_out
from schemas import GameLog, LogError

CLUES = [{"to": "B", "clue": 1}, {"to": "A", "clue": 2}, {"to": "B", "clue": 1}]


def cycling(actions):
    options = {"card_cycle": True}
    return replay(GameLog(players=["A", "B"], options=options, actions=actions))


def converted(game):
    return GameLog.model_validate_json(convert(game, "native", int)[0])


def slots(game):
    return [
        turn.before.slot_of(turn.seat, turn.move.card)
        for turn in game.turns
        if hasattr(turn.move, "card")
    ]


def test_a_play_stays_in_its_slot_and_the_game_keeps_its_id():
    game = cycling([*CLUES, {"play": "R1", "slot": 1}])
    assert slots(game) == [1]
    assert converted(game).actions[-1].slot == 1
    assert game.game_id() == "5327b16ddd19ad9e"


@pytest.mark.parametrize("seed", range(10))
def test_every_form_of_a_longer_log_keeps_its_slots(seed):
    source, actions = Random(seed), list(CLUES)
    while len(actions) < 14:
        clue = {"to": "BA"[len(actions) % 2], "clue": source.randint(1, 4)}
        card = source.choice("RYGBW") + source.choice("1234")
        action = source.choice([clue, {"discard": card, "slot": source.randint(1, 5)}])
        try:
            game = cycling([*actions, action])
        except LogError:
            continue
        actions.append(action)
    rewritten = [replay(spelled_out(game)), replay(converted(game))]
    assert {other.game_id() for other in rewritten} == {game.game_id()}
    filled = game.with_deck(game.unknown_cards().deal(source))
    for other in (game, *rewritten, game.with_names(("C", "D")), filled):
        assert slots(other) == [action["slot"] for action in actions if "slot" in action]
