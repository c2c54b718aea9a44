import random
import sys
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from analyzer import api
from analyzer.hindsight.bounds import Bounds
from analyzer.hindsight.curve import Budget
from analyzer.hindsight.lines import realise
from analyzer.hindsight.problem import Problem, sat_applies
from analyzer.hindsight.sat import solve_with_sat
from analyzer.hindsight.search import Search
from analyzer.hindsight.solver import hindsight, solve
from analyzer.replay.game import replay
from analyzer.review.account import account
from analyzer.rules.legality import is_legal
from analyzer.rules.moves import ClueMove, DiscardMove, PlayMove
from analyzer.rules.position import Position
from analyzer.rules.setup import HouseRules, Setup
from analyzer.rules.variant_names import find_variant
from benchmarks.generator import NAMES, game_log
from tests.analyzer.reviews import ungraded
from tests.helpers import BASIC, sample_log

RULES = [
    {},
    {"deck_plays": True},
    {"all_or_nothing": True},
    {"speedrun": True},
    {"discard_at_max_clues": True},
    {"clue_tokens": 2, "fuses": 1},
    {"all_or_nothing": True, "deck_plays": True, "clue_tokens": 2},
]


def exhaustive(position, seen):
    """Every legal action through the rules engine. It shares no code with the solver."""
    if position.ended:
        return position.score
    deck = position.deck
    hands = tuple(tuple(sorted(deck[card] for card in hand)) for hand in position.hands)
    piles = tuple(len(pile.cards) for pile in position.fireworks.piles)
    key = (
        hands,
        piles,
        position.drawn,
        position.seat,
        position.half_tokens,
        position.strikes,
        position.turns_left,
    )
    if key not in seen:
        seats, clues = range(position.setup.seats), range(len(position.setup.variant.clues))
        offers = (ClueMove(seat, clue) for seat in seats for clue in clues if position.has_token)
        # With every card in sight, one legal clue is as good as another.
        clue = next((move for move in offers if is_legal(position, move)), None)
        cards = (*position.hands[position.seat], position.drawn)
        moves = [kind(card) for kind in (PlayMove, DiscardMove) for card in cards]
        best = position.score
        for move in [*(m for m in moves if is_legal(position, m)), *([clue] if clue else [])]:
            if best < position.max_score:
                best = max(best, exhaustive(position.after_unchecked(move), seen))
        seen[key] = best
    return seen[key]


def constructed(seed, tight, variant="No Variant", **rules):
    """Tiny hands of last copies near the end. Tight ones have every token and one fuse left."""
    source, cards = random.Random(seed), find_variant(variant)
    seats, size = source.choice(
        [(3, 1), (4, 1), (5, 1), (3, 2)] if tight else [(2, 2), (2, 3), (3, 1), (3, 2), (6, 1)]
    )
    live = seats * size + source.randint(1, 4)
    routes = [list(route) for (route,) in cards.routes]
    spares = [i for i, copies in enumerate(cards.copies) for _ in range(copies - 1)]
    source.shuffle(spares)
    left = [spares.pop() for _ in range(source.randint(0, 1 if tight else 3))]
    focus = source.sample(routes, source.randint(2, 3))
    while len(left) < live:
        left.append(source.choice([r for r in focus if r] or [r for r in routes if r]).pop())
    source.shuffle(left)
    stacked = [identity for route in routes for identity in route]
    setup = Setup(cards, NAMES[:seats], HouseRules(hand_size=size, **rules))
    position = Position.deal(setup, (*stacked, *spares, *left))
    fireworks = position.fireworks
    for identities, fits in ((stacked, True), (spares, False)):
        for identity in identities:
            fireworks = fireworks.after(identity, fits)
    first, fuses, tokens = cards.deck_size - live, setup.rules.fuses, setup.rules.clue_tokens
    return position.replace(
        fireworks=fireworks,
        hands=tuple(tuple(range(first + n * size, first + (n + 1) * size)) for n in range(seats)),
        drawn=first + seats * size,
        strikes=fuses - 1 if tight else source.randrange(fuses),
        half_tokens=2 * (tokens if tight else source.choice([0, 1, 2, tokens])),
    )


def check_every_stage(position):
    """Returns whether the relaxed game is worth more than the real one here."""
    truth = exhaustive(position, {})
    curve = solve([position])
    assert (curve.lower, curve.upper) == ([truth], [truth])
    problem = Problem(position)
    state = problem.state(position)

    def line(target, strict, attempt):
        return Search(Bounds(problem, target), strict).run(state, 10**6, attempt)

    for attempt in (0, 1, 2):  # plain, with the endgame bound, and with a shuffled order
        assert realise(problem, position, line(truth, True, attempt), truth) is not None
        assert line(truth + 1, True, attempt) is None
    relaxed_gains = line(truth + 1, False, 0) is not None
    if sat_applies(problem, state) and truth > position.score:
        assert solve_with_sat(problem, position, truth, Budget(600)) is not None
    if sat_applies(problem, state) and truth < position.max_score:
        assert (
            solve_with_sat(problem, position, truth + 1, Budget(600)) is not None
        ) == relaxed_gains
    return relaxed_gains


@pytest.mark.slow
def test_positions_with_every_token_and_one_fuse():
    assert not any(check_every_stage(constructed(seed, tight=True)) for seed in range(60))


@pytest.mark.parametrize("seed", [155, 236, 721, 827, 1130, 1212, 1501, 2030, 2586, 2712, 3663])
def test_the_rare_ones_where_a_free_discard_would_gain_a_point(seed):
    assert check_every_stage(constructed(seed, tight=True))


@pytest.mark.parametrize("rules", RULES, ids=str)
@pytest.mark.slow
def test_small_positions_under_each_option(rules):
    variants = (
        "No Variant",
        "Clue Starved (4 Suits)",
        "Black Powder",
        "Throw It in a Hole (4 Suits)",
    )
    positions = [
        constructed(seed, seed % 3 == 0, variants[seed % 4], **rules) for seed in range(48)
    ]
    for position in positions:
        check_every_stage(position)
    assert len({solve([position]).lower[0] - position.score for position in positions}) > 3


@pytest.mark.parametrize("seed", range(20))
def test_the_last_turns_of_whole_games(seed):
    variant = ("Standard", "Short Multicolor")[seed % 2]
    game = replay(game_log(seed, 2 + seed % 3, variant, slips=0.1, fuses=9, hand_size=3))
    late = [position for position in game.positions if position.deck_size <= 1]
    assert solve(late).lower == [exhaustive(position, {}) for position in late]


@pytest.mark.parametrize("seed", range(42))
def test_every_missing_point_is_accounted_for_once_and_every_fall_has_its_line(seed):
    variant = ("Standard", "Multicolor", "Short Sixth Suit")[seed % 3]
    log = game_log(seed, 2 + seed % 5, variant, slips=0.08, **RULES[seed % 7])
    game = replay(log.model_copy(update={"actions": log.actions[: 200 if seed % 4 else 30]}))
    curve = hindsight(game.positions, 0.5)
    analysis = ungraded(game, BASIC, curve)
    entries = account(analysis)
    turns = [entry.finding.turn for entry in entries if entry.finding]
    assert turns == curve.falls()
    assert all(entry.points > 0 for entry in entries)
    assert curve.lower == sorted(curve.lower, reverse=True)
    if curve.exact:
        explained = sum(entry.points for entry in entries if entry.cause != "unexplained")
        assert explained == game.setup.variant.top_score - game.last.score
    for turn in turns:
        assert analysis.proof(turn).last.score == curve.lower[turn - 1]


def test_with_no_time_the_bounds_are_shown_and_nothing_is_passed_off_as_exact():
    log = sample_log("out-of-time")
    truth = api.review(log, hindsight=True, grades=False).to_dict()["hindsight"]["best"]
    review = api.review(log, hindsight=True, hindsight_seconds=0, grades=False).to_dict()
    answer = review["hindsight"]
    assert not answer["exact"]
    assert answer["best"][0] is None
    assert all(
        low <= best <= high
        for low, best, high in zip(answer["lower"], truth, answer["upper"], strict=True)
    )
    assert [(entry["cause"], entry["points"]) for entry in review["account"]] == [
        ("unexplained", 1)
    ]
    assert "unproven" in review["warnings"][0]


def test_a_discard_at_pace_zero_is_the_players_fault():
    found = api.review(sample_log("out-of-time"), hindsight=True, grades=False).to_dict()[
        "findings"
    ]
    (loss,) = (finding for finding in found if finding["kind"] == "tempo_loss")
    assert (loss["turn"], loss["reason"], loss["cost"], loss["fault"]) == (48, "pace_zero", 1, [3])


@pytest.mark.parametrize(
    "variant", ["Up or Down (5 Suits)", "Sudoku (5 Suits)", "Orange (5 Suits)"]
)
def test_rules_that_the_solver_does_not_model_get_no_curve(variant):
    review = api.review(game_log(1, variant=variant), hindsight=True, grades=False).to_dict()
    assert review["hindsight"]["best"] is None
    assert "no hindsight curve" in review["warnings"][-1]


def test_work_on_other_threads_does_not_spend_a_curves_budget():
    def burn():
        while time.thread_time() < 0.1:
            pass

    budget = Budget(0.05)
    with ThreadPoolExecutor(1) as other:
        other.submit(burn).result()
    assert not budget.is_spent()
    with ThreadPoolExecutor(1) as helper:
        helper.submit(budget.charge, burn).result()
    assert budget.is_spent()


def test_without_a_sat_solver_the_search_goes_on_alone(monkeypatch):
    positions = replay(sample_log("out-of-time")).positions
    expected = solve(positions)
    monkeypatch.setattr("analyzer.hindsight.solver.QUICK_ATTEMPTS", 0)
    monkeypatch.setitem(sys.modules, "pysat", None)
    monkeypatch.setitem(sys.modules, "analyzer.hindsight.sat", None)
    curve = solve(positions)
    assert (curve.lower, curve.upper) == (expected.lower, expected.upper)
