"""The legal moves of the seat that is to move, best first."""

from typing import Final

from analyzer.coach.candidate import Candidate, Flaw
from analyzer.coach.clues import ClueWeighing
from analyzer.coach.factors import NO_CARD, Weighing
from analyzer.coach.plays_and_discards import weigh_discard, weigh_play
from analyzer.coach.shortlist import shortlist
from analyzer.coach.simple_rules import candidates, preference
from analyzer.coach.situation import Situation
from analyzer.conventions.reader import SeatReader
from analyzer.rules.legality import legal_moves
from analyzer.rules.moves import ClueMove, Move, PlayMove
from analyzer.rules.setup import Setup
from analyzer.rules.variant import Stacking

GOOD_ENOUGH: Final = -2.5  # about what an ordinary clue costs
NEARLY_EQUAL: Final = 1.5
SLIGHT_LAG: Final = 3.0  # it counts for nothing in a move that has no flaw
NOTICEABLE: Final = 0.5  # a smaller part of a move's lag is not called its flaw


def knows(setup: Setup) -> bool:
    """Each firework has one order, and every player sees and is told what the base game shows."""
    traits, rules = setup.variant.traits, setup.rules
    is_hidden = traits.hides_plays or traits.hides_clue_values or bool(setup.characters)
    is_odd = setup.variant.swaps_buttons or rules.card_cycle or rules.self_clues
    return traits.stacking is Stacking.FIXED and not is_hidden and not is_odd


def best_move(reader: SeatReader) -> Move:
    """The first of `ranked`, and several times quicker to find."""
    if not knows(reader.scene.position.setup):
        return ranked(reader)[0].move
    now = Situation(reader)
    moves = legal_moves(now.position)
    first = shortlist(now, moves)
    weighings = [_weigh(now, move) for move in first]
    if not weighings or _best(weighings).worth < GOOD_ENOUGH:
        weighings += [_weigh(now, move) for move in moves if move not in first]
    return _best(weighings).move


def ranked(reader: SeatReader) -> list[Candidate]:
    """The first and its near equals have no flaw. In a game that is unknown, simple rules rank."""
    scene = reader.scene
    if not knows(scene.position.setup):
        return sorted(candidates(scene.view, scene.conventions), key=preference)
    weighings = weigh_fully(reader)
    best = weighings[0]
    return [
        _with_purpose(each) if best.worth - each.worth < NEARLY_EQUAL else _with_flaw(each, best)
        for each in weighings
    ]


def leading_moves(reader: SeatReader, first: Move, count: int, barred: set[Move]) -> list[Weighing]:
    """That move and the next best, with the best clue besides if there is none among them."""
    now = Situation(reader)
    others = [_weigh(now, move) for move in legal_moves(now.position) if move not in barred]
    leaders = [weighing for weighing in others if weighing.move == first]
    others = [weighing for weighing in others if weighing.move != first]
    while others and len(leaders) < count:
        leaders.append(_best(others))
        others.remove(leaders[-1])
    clues = [weighing for weighing in others if isinstance(weighing.move, ClueMove)]
    if clues and not any(isinstance(leader.move, ClueMove) for leader in leaders):
        leaders.append(_best(clues))
    return leaders


def purpose_of(reader: SeatReader, move: Move) -> Candidate:
    return _with_purpose(_verified(Situation(reader), move))


def flaw_of(reader: SeatReader, move: Move, better: Move) -> Candidate:
    now = Situation(reader)
    return _with_flaw(_verified(now, move), _verified(now, better))


def is_near_equal(reader: SeatReader, move: Move, first: Move) -> bool:
    """The move lags a little behind the coach's first, and nothing can be said against it."""
    now = Situation(reader)
    weighing, best = _verified(now, move), _verified(now, first)
    is_close = best.worth - weighing.worth < SLIGHT_LAG
    return is_close and _with_flaw(weighing, best).flaw is Flaw.OUTDONE


def _with_purpose(weighing: Weighing) -> Candidate:
    return Candidate(weighing.move, weighing.purpose, None, tuple(weighing.cards))


def _with_flaw(weighing: Weighing, better: Weighing) -> Candidate:
    """What counts most against the move, and not equally against the better one."""
    flaw, about, worst = Flaw.OUTDONE, NO_CARD, NOTICEABLE
    for factor, amount, card in weighing.terms:
        shared = sum([other for same, other, of in better.terms if same is factor and of == card])
        lag = factor.weight * (shared - amount)
        if factor.flaw is not None and lag > worst:
            flaw, about, worst = factor.flaw, card, lag
    cards = () if about == NO_CARD else (about,)
    return Candidate(weighing.move, weighing.purpose, flaw, cards)


def weigh_fully(reader: SeatReader) -> list[Weighing]:
    now, best = Situation(reader), best_move(reader)
    weighings = [_verified(now, move) for move in legal_moves(now.position)]
    return sorted(weighings, key=lambda weighing: (weighing.move != best, -weighing.worth))


def _verified(now: Situation, move: Move) -> Weighing:
    weighing = _weigh(now, move)
    weighing.verify()
    return weighing


def _weigh(now: Situation, move: Move) -> Weighing:
    if isinstance(move, ClueMove):
        return ClueWeighing(now, move)
    return weigh_play(now, move) if isinstance(move, PlayMove) else weigh_discard(now, move)


def _best(weighings: list[Weighing]) -> Weighing:
    """Verifying only ever lowers a worth, so only the leader needs it."""
    while True:
        best = weighings[0]
        for weighing in weighings:
            if weighing.worth > best.worth:
                best = weighing
        if best.is_verified:
            return best
        best.verify()
