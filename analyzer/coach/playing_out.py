"""Was it a bad move or bad luck? Coaches finish many deals after it, and after the best others.

The best of several noisy means is too high, so the rival is chosen on some deals and measured on
fresh ones. Work is counted in moves, so that every machine gives the same answer.
"""

from collections.abc import Iterator
from itertools import repeat
from random import Random
from statistics import fmean, stdev
from typing import Final

from analyzer.coach.candidate import Candidate, Flaw
from analyzer.coach.ranking import knows, ranked
from analyzer.coach.redeal import Redealer
from analyzer.coach.soundness import CLOSE
from analyzer.coach.team import Team
from analyzer.coach.verdict import Hindrance, PlayedOut, Verdict
from analyzer.conventions.reader import SeatReader
from analyzer.hindsight.solver import quick_fall
from analyzer.rules.moves import ClueMove, Move, as_numbers
from analyzer.rules.position import Position

RIVALS: Final = 4
BATCH: Final = 8  # deals between two looks at the figures
CHOOSING_DEALS: Final = 32
FEWEST_DEALS: Final = 24
MOST_DEALS: Final = 200
CHOOSING_WORK: Final = 6000  # moves, times the seats that read each
MOST_WORK: Final = 24000
CLEAR_GAIN: Final = 0.25  # points
NO_GAIN: Final = 0.1
RARELY: Final = 0.05  # a share of the deals
READING_SPEED: Final = 8  # reading a move is that many times quicker than choosing one

_UNREADABLE_CLUES: Final = (Flaw.NO_MEANING, Flaw.MISREAD, Flaw.INVITES_MISPLAY)


class _Trials:
    """Deals that fit what the mover believes, and the work spent on them."""

    def __init__(self, reader: SeatReader, readers: Iterator[SeatReader]) -> None:
        scene = reader.scene
        self._readers: Final = readers
        self._source: Final = Random(str((scene.position.deck, [*map(as_numbers, reader.moves)])))
        self._seats: Final = scene.position.setup.seats
        self.spent = 0

    def deal(self) -> Team:
        reader = next(self._readers)
        dealer = Redealer(reader.scene.view, reader.scene.thoughts(reader.scene.me))
        self.spent += self._seats * len(reader.moves) // READING_SPEED
        return Team.imagined(reader, dealer.deal(self._source))

    def score(self, team: Team, move: Move) -> int:
        moves, end = team.after(move).finish()
        self.spent += self._seats * (len(moves) + 1)
        return end.score


def play_out(reader: SeatReader, move: Move) -> PlayedOut:
    """`reader` is the mover's, just before the move."""
    return play_out_among(repeat(reader), ranked(reader), move)


def play_out_among(
    readers: Iterator[SeatReader], candidates: list[Candidate], move: Move
) -> PlayedOut:
    """For each deal, `readers` gives one that the mover may have been. `candidates` are ranked."""
    reader = next(readers)
    turn = len(reader.moves) + 1
    if not knows(reader.scene.position.setup):
        return PlayedOut(turn, None, hindrance=Hindrance.UNKNOWN_RULES)
    made = next(candidate for candidate in candidates if candidate.move == move)
    if _is_unreadable(made):
        return PlayedOut(turn, None, hindrance=Hindrance.UNREADABLE)
    rivals = _rivals([candidate for candidate in candidates if candidate.move != move])
    if not rivals:
        return PlayedOut(turn, None, hindrance=Hindrance.FORCED)
    trials = _Trials(reader, readers)
    better = _strongest(trials, rivals)
    is_coachs = candidates[0].worth - made.worth < CLOSE
    gains: list[float] = []
    costly = 0
    while len(gains) < FEWEST_DEALS or not _is_settled(gains, trials, is_coachs):
        for _ in range(BATCH):
            team = trials.deal()
            gains.append(trials.score(team, better) - trials.score(team, move))
            costly += _costs_points(team.position, move)
    gain, error = fmean(gains), _error(gains)
    verdict = _verdict(gain, error, is_coachs)
    if verdict is Verdict.AVOIDABLE and made.is_sound and costly < RARELY * len(gains):
        verdict = Verdict.CLOSE  # the move gives nothing away, so the coaches after it may have
    return PlayedOut(turn, verdict, better, gain, error, len(gains), costly)


def _is_unreadable(candidate: Candidate) -> bool:
    if isinstance(candidate.move, ClueMove):
        return candidate.flaw in _UNREADABLE_CLUES
    return candidate.flaw is Flaw.FALSE_SIGNAL


def _rivals(others: list[Candidate]) -> list[Move]:
    """The best of each kind of move that is worth a look, then the best of the rest."""
    hopeful = [other for other in others if other.flaw in (None, Flaw.OUTDONE, Flaw.WASTES_TIME)]
    firsts = {other.move.kind: other.move for other in reversed(hopeful)}
    moves = [other.move for other in hopeful or others[:1]]
    return sorted(moves, key=lambda move: move not in firsts.values())[:RIVALS]


def _strongest(trials: _Trials, rivals: list[Move]) -> Move:
    """A rival drops out once it is clearly behind. Of equals, the coach's first choice stays."""
    scores: dict[Move, list[int]] = {rival: [] for rival in rivals}
    leader = rivals[0]
    while len(scores) > 1 and len(scores[leader]) < CHOOSING_DEALS and trials.spent < CHOOSING_WORK:
        for _ in range(BATCH):
            team = trials.deal()
            for rival, own in scores.items():
                own.append(trials.score(team, rival))
        leader = max(scores, key=lambda rival: sum(scores[rival]))
        scores = {r: own for r, own in scores.items() if not _is_behind(own, scores[leader])}
    return leader


def _is_behind(scores: list[int], leaders: list[int]) -> bool:
    lags = [float(lead - own) for own, lead in zip(scores, leaders, strict=True)]
    return fmean(lags) > 1.5 * _error(lags)


def _error(gains: list[float]) -> float:
    return float(stdev(gains) / len(gains) ** 0.5)


def _is_settled(gains: list[float], trials: _Trials, is_coachs: bool) -> bool:
    if len(gains) >= MOST_DEALS or trials.spent >= MOST_WORK:
        return True
    gain, error = fmean(gains), _error(gains)
    is_plain_gain = gain - 2 * error >= CLEAR_GAIN and gain >= 4 * error
    is_no_gain = gain < NO_GAIN and gain + (error if is_coachs else 2 * error) < CLEAR_GAIN
    return is_plain_gain or is_no_gain


def _verdict(gain: float, error: float, is_coachs: bool) -> Verdict:
    """A move that the coach would make itself stands, unless the deals show a better one."""
    if gain >= max(CLEAR_GAIN, 2 * error):
        return Verdict.AVOIDABLE
    if is_coachs and gain < CLEAR_GAIN:
        return Verdict.LUCK
    return Verdict.LUCK if gain < NO_GAIN and gain + error < CLEAR_GAIN else Verdict.CLOSE


def _costs_points(before: Position, move: Move) -> bool:
    after = before.after_unchecked(move)
    fall = quick_fall(before, after)
    return after.max_score < before.max_score if fall is None else fall > 0
