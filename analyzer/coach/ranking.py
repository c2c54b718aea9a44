"""The legal moves of the seat that is to move, best first."""

from typing import Final

from analyzer.coach.candidate import Candidate
from analyzer.coach.cards import weigh_discard, weigh_play
from analyzer.coach.clues import ClueWeighing
from analyzer.coach.shortlist import shortlist
from analyzer.coach.simple_rules import candidates, preference
from analyzer.coach.situation import Situation
from analyzer.coach.soundness import chief_flaw, judged
from analyzer.coach.weighing import NO_CARD, Weighing
from analyzer.conventions.reader import SeatReader
from analyzer.rules.legality import legal_moves
from analyzer.rules.moves import ClueMove, Move, PlayMove
from analyzer.rules.setup import Setup
from analyzer.rules.variant import Stacking

GOOD_ENOUGH: Final = -2.5  # about what an ordinary clue costs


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
    """Where the coach does not know the game the simple rules answer, and none may be sound."""
    scene = reader.scene
    if not knows(scene.position.setup):
        return sorted(candidates(scene.view, scene.conventions), key=preference)
    weighings = weigh_fully(reader)
    return [judged(weighing, weighings[0], scene.conventions.profile) for weighing in weighings]


def leading_moves(reader: SeatReader, count: int) -> list[Weighing]:
    """The coach's move, then the next best. It is quicker than weighing every move fully."""
    now, best = Situation(reader), best_move(reader)
    leaders = [_weigh(now, best)]
    others = [_weigh(now, move) for move in legal_moves(now.position) if move != best]
    while others and len(leaders) < count:
        leaders.append(_best(others))
        others.remove(leaders[-1])
    return leaders


def compared(reader: SeatReader, move: Move, better: Move) -> tuple[Candidate, Candidate]:
    """What counts most against a move beside a better one, and what the better one is for."""
    now = Situation(reader)
    worse, rival = _weigh(now, move), _weigh(now, better)
    worse.verify()
    rival.verify()
    flaw, card = chief_flaw(worse, rival)
    return (
        Candidate(move, worse.purpose, flaw, () if card == NO_CARD else (card,)),
        Candidate(better, rival.purpose, None, tuple(rival.cards)),
    )


def weigh_fully(reader: SeatReader) -> list[Weighing]:
    now, best = Situation(reader), best_move(reader)
    weighings = [_weigh(now, move) for move in legal_moves(now.position)]
    for weighing in weighings:
        weighing.verify()
    return sorted(weighings, key=lambda weighing: (weighing.move != best, -weighing.worth))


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
