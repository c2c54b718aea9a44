from collections import Counter
from random import Random

import pytest

from analyzer import api
from analyzer.coach.candidate import Candidate, Flaw
from analyzer.findings.model import UNJUDGED
from analyzer.output.as_data import review_data
from analyzer.practice import what_if
from analyzer.practice.puzzles import own_mistake
from analyzer.replay.game import replay
from analyzer.replay.scoring import clue_efficiency
from analyzer.review.summary import efficiency_text
from analyzer.rules.moves import ClueMove, DiscardMove, PlayMove
from analyzer.rules.sets import each_identity, present
from analyzer.rules.variant import UNKNOWN
from analyzer.words.advice import flaw_text
from benchmarks.generator import game_log
from dashboard.board.what_if_data import explored, hinted
from tests.analyzer.reviews import made_up, question, ungraded, worse
from tests.helpers import BASIC, H_GROUP, as_recorded, only_game, story_log

SURE_PLAY_PASSED_UP = "players: Alice, Bob\nAlice clues Bob 1 at 1\nBob discards 5 B5"


@pytest.mark.parametrize(
    ("seed", "seats", "slips", "with_slots"),
    [
        *((seed, 2 + seed % 3, 0.12, False) for seed in range(0, 24, 4)),
        # Each of these has a verdict that turns on several unknown cards at once.
        (176, 3, 0.3, True),
        (197, 3, 0.3, True),
        (829, 3, 0.1, True),
        (2592, 2, 0.03, True),
    ],
)
@pytest.mark.slow
def test_whatever_is_said_of_a_partly_known_game_is_true_of_the_real_one(
    seed, seats, slips, with_slots
):
    log = game_log(seed, seats, slips=slips)
    real, partial = (ungraded(replay(each), BASIC) for each in (log, as_recorded(log, with_slots)))
    assert all(
        seen in (UNKNOWN, card)
        for seen, card in zip(partial.game.deck, real.game.deck, strict=True)
    )
    truths = set(real.findings)
    for finding in partial.findings:
        if finding.reason is UNJUDGED:
            assert finding.turn in partial.doubtful_turns
            assert not finding.fault
        else:
            assert finding in truths
    told = {finding.turn for finding in partial.counted()} | set(partial.doubtful_turns)
    assert {finding.turn for finding in real.counted()} <= told


def test_the_review_says_what_it_could_not_judge_and_names_no_guessed_card():
    # Alice is not at fault if Cathy's red card, which nobody named, needed the save.
    game = only_game("players: Alice, Bob, Cathy\nAlice clues Cathy red at 5\nBob discards 5 B5")
    review = api.review(game.log, hindsight=True, grades=False).to_dict()
    assert [(f["card"], f["reason"], f["points_lost"]) for f in review["findings"]] == [
        ("B5", "unjudged", 1)
    ]
    assert "The verdict on turn 2 depends on those cards" in review["warnings"][0]
    estimate = review["hindsight"].pop("estimate")
    assert (estimate["deals"], estimate["high"]) == (40, [25, 25, 24])
    assert review["hindsight"] == {"best": None, "exact": False, "unsupported": "unknown_cards"}


@pytest.mark.parametrize("loss", [0.1, 1])
def test_it_says_that_no_verdict_is_given_only_where_the_grades_give_none(loss):
    game = only_game("players: Alice, Bob, Cathy\nAlice clues Cathy red at 5\nBob discards 5 B5")
    review = review_data(made_up(game, {2: worse(loss, DiscardMove(9))}), ())
    assert ("so none is given" in review["warnings"][0]) == (loss < 1)
    assert review["findings"][0]["fault"] == ([] if loss < 1 else [1])


def test_a_card_that_can_be_only_one_thing_is_a_fact():
    game = only_game("players: Alice, Bob\nA c B 5 1\nB c A 1 1\nA c B red 1")
    assert game.setup.variant.card_names[game.deck[9]] == "R5"
    assert game.deck.count(UNKNOWN) == 49


def test_a_play_that_unrecorded_cards_ruled_out_is_not_called_a_guess():
    moves = "c Bob 1; p R1 1; c Bob 2; d Y3 5"
    log = story_log("R2 R2 G3 G4 B4", "Y3 Y4 W4 Y2 R1", moves=moves, draws="B3")
    game = replay(as_recorded(log, with_slots=True))
    said = flaw_text(game.turn(4).before, Candidate(PlayMove(8), flaw=Flaw.CANNOT_FIT))
    assert said == "The recorded cards do not show that this card fits."


def test_clue_efficiency_is_a_range_until_the_clued_cards_are_named():
    notes = "players: Alice, Bob\nA c B 1 at 1 2\nB c A 5 at 1 2\n"
    unnamed, named = only_game(notes), only_game(notes + "hand Bob: R1 G1 ? ? ?")
    assert (clue_efficiency(unnamed), efficiency_text(unnamed)) == (None, "1.50 to 2.00")
    assert (clue_efficiency(named), efficiency_text(named)) == (2, "2.00")


@pytest.fixture(scope="module")
def passed_up():
    return made_up(only_game(SURE_PLAY_PASSED_UP), {2: worse(1, PlayMove(9))})


def test_a_sure_play_is_advised_though_nobody_named_its_card(passed_up):
    (mistake,) = review_data(passed_up, ())["findings"]
    action, move = {"player": "Bob", "play": "?", "slot": 1}, {"action": "play", "index": 9}
    assert mistake["better"] == [{"turn": 2, "action": action, "move": move}]
    assert "On turn 2, Bob could have played the card in slot 1" in mistake["text"]


def test_that_play_is_the_hint_and_solves_the_puzzle(passed_up):
    analysis = passed_up
    assert hinted(analysis, 2, [])["hints"][0]["move"] == (0, 9, 0)
    assert (0, 9, 0) in [choice["move"] for choice in question(analysis, 2)["choices"]]
    assert own_mistake(analysis, 2).answer(PlayMove(9)).is_right


def test_odds_that_unnamed_cards_would_change_are_left_out():
    hand = question(ungraded(only_game(SURE_PLAY_PASSED_UP), BASIC), 2)["frame"]["hands"][1]
    assert [card["odds"] for card in hand[:2]] == [["100%", "0%", "0%"], ["0%", "?", "0%"]]


def test_a_what_if_guesses_at_the_cards_that_it_needs_and_keeps_to_its_guesses():
    analysis = ungraded(only_game(SURE_PLAY_PASSED_UP), BASIC)
    five = ClueMove(0, analysis.game.setup.variant.clue_by_name["5"])
    assert sum(choice["kind"] == "clue" for choice in explored(analysis, 2, [])["choices"]) == 10
    clued = explored(analysis, 2, [five])
    assert clued["story"] == [
        "Bob said '5' to Alice. This what-if guesses at 5 cards that nobody recorded."
    ]
    alices, bobs = clued["frame"]["hands"]
    assert [card["supposed"] for card in alices + bobs] == [True] * 5 + [False] * 5
    assert any(card.get("touched") for card in alices)
    first = what_if.explore(analysis.game, 2, [five])
    later = what_if.explore(analysis.game, 2, [five, DiscardMove(0), PlayMove(9)])
    assert (later.deck[:5], later.last.score) == (first.deck[:5], 1)


def test_a_clue_has_a_meaning_where_every_filling_gives_it_the_same():
    log = only_game(SURE_PLAY_PASSED_UP.replace("Bob discards 5 B5", "Bob c Alice red at 2")).log
    first, second = (turn["meaning"] for turn in api.review(log, grades=False).to_dict()["turns"])
    assert first["text"].endswith("is a play clue on an unrecorded card in Bob's slot 1.")
    assert second["kind"] == "unrecorded"


@pytest.mark.parametrize(("alices", "is_narrowed"), [("", False), ("R3 Y3 G3 B3 W3", True)])
def test_a_belief_is_narrowed_only_if_every_card_in_sight_is_named(alices, is_narrowed):
    named = f"\nhand Alice: {alices}" if alices else ""
    game = only_game(f"players: Alice, Bob\nAlice clues Bob red at 1{named}\nhand Bob: R1 ? ? ? ?")
    beliefs = ungraded(game, H_GROUP).reading.beliefs_after(1, 1)
    (red,) = (belief for belief in beliefs if belief.card == 9)
    assert (red.inferred != red.possible, bool(red.why)) == (is_narrowed, is_narrowed)


@pytest.mark.parametrize("seed", range(6))
def test_each_unknown_card_is_tried_as_everything_and_as_the_only_copy_held(seed):
    log = as_recorded(game_log(seed, 2), with_slots=True)
    game = replay(log.model_copy(update={"actions": log.actions[:20]}))
    held = [card for hand in game.last.hands for card in hand if not game.last.is_known(card)]
    tried = {
        (card, filling.deck[card])
        for filling in game.fillings()
        for card in held
        if [filling.deck[other] for other in held].count(filling.deck[card]) == 1
    }
    spare = present(game.setup.variant.unaccounted(game.deck))
    assert (
        tried
        == {(c, i) for c in held for i in each_identity(game.last.allowed[c] & spare)}
        != set()
    )


def test_deals_fit_the_clues_and_favour_no_card():
    game = only_game("players: Alice, Bob\nAlice clues Bob red at 1")
    unknown, source, names = game.unknown_cards(), Random(0), game.setup.variant.card_names
    decks = [[names[identity] for identity in unknown.deal(source)] for _ in range(500)]
    assert not any(name.startswith("R") for deck in decks for name in deck[5:9])
    shares = {name: n / len(decks) for name, n in Counter(deck[9] for deck in decks).items()}
    assert shares == pytest.approx(
        {"R1": 0.3, "R2": 0.2, "R3": 0.2, "R4": 0.2, "R5": 0.1}, abs=0.05
    )
