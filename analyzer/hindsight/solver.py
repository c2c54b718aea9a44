"""Closes the gap between a proven line and a proven bound, for every position of a game."""

import math
from contextlib import suppress
from importlib.util import find_spec
from statistics import median_high

from analyzer.hindsight.bounds import Bounds
from analyzer.hindsight.curve import DEALS, Band, Budget, Curve
from analyzer.hindsight.lines import realise
from analyzer.hindsight.problem import Problem, State, Step, sat_applies, why_unsolvable
from analyzer.hindsight.search import OutOfNodesError, Search
from analyzer.replay.game import Replay
from analyzer.rules.moves import Move, PlayMove
from analyzer.rules.position import Position
from analyzer.rules.seat_view import SeatView

DEFAULT_SECONDS = 20.0
BULK_SECONDS = 5.0  # where many games, or a reader, are waiting
QUICK_ATTEMPTS = 12
GLANCE_ATTEMPTS = 4
FIRST_NODES = 100
MOST_NODES = 5000  # between two looks at the clock


class _UndecidedError(Exception):
    pass


def hindsight(positions: list[Position], seconds: float) -> Curve | None:
    """None where the solver does not model the game."""
    return None if why_unsolvable(positions[0]) else solve(positions, seconds)


def quick_fall(before: Position, after: Position) -> int | None:
    """What a move costs, if a fixed and small number of steps proves it."""
    return (
        None
        if why_unsolvable(before)
        else Solver([before, after], Budget(math.inf)).glance().fall(1)
    )


def estimate_band(game: Replay) -> Band | None:
    """None if the deck is known, or the solver does not model the game. Its steps are fixed."""
    if game.fully_known:
        return None
    unknown, source = game.unknown_cards(), game.chance()
    deals = [game.with_deck(unknown.deal(source)).positions for _ in range(DEALS)]
    if why_unsolvable(deals[0][0]):
        return None
    curves = [Solver(positions, Budget(math.inf)).glance() for positions in deals]
    lowers = list(zip(*(curve.lower for curve in curves), strict=True))
    uppers = zip(*(curve.upper for curve in curves), strict=True)
    return Band([*map(min, lowers)], [*map(median_high, lowers)], [*map(max, uppers)])


def solve(positions: list[Position], seconds: float = DEFAULT_SECONDS) -> Curve:
    """The curve of consecutive positions, within a budget of CPU time."""
    budget = Budget(seconds)
    return with_sure_plays(Solver(positions, budget).run(), positions, budget)


def with_sure_plays(curve: Curve, positions: list[Position], budget: Budget) -> Curve:
    sure_plays = dict(curve.sure_plays)
    for turn in curve.falls():
        if turn not in sure_plays:
            with suppress(_UndecidedError):
                sure_plays[turn] = _better_sure_play(positions[turn - 1], curve.lower[turn], budget)
    return curve._replace(sure_plays=sure_plays)


def _better_sure_play(position: Position, kept: int, budget: Budget) -> int | None:
    for card in SeatView(position, position.seat).known_playable():
        if Solver([position.after_unchecked(PlayMove(card))], budget).can_beat(kept):
            return card
    return None


class Solver:
    def __init__(self, positions: list[Position], budget: Budget) -> None:
        self.budget = budget
        self.positions = positions
        self.problem = Problem(positions[0])
        self.lower = [positions[-1].score] * len(positions)
        self.upper = [p.score if p.ended else p.max_score for p in positions]
        self.lines: dict[int, list[Move]] = {}
        self._searches: dict[tuple[int, bool], Search] = {}

    def can_beat(self, score: int) -> bool:
        """Whether the one position is worth more. It asks for one more point, and no further."""
        if self.lower[0] > score or self.upper[0] <= score:
            return self.lower[0] > score
        self.lower[0], self.upper[0] = score, score + 1
        if not self.run().exact:
            raise _UndecidedError
        return self.lower[0] > score

    def glance(self) -> Curve:
        for n in reversed(range(len(self.lower))):
            if self.lower[n] < self.upper[n]:
                self._settle(n, GLANCE_ATTEMPTS)
        return Curve(self.lower, self.upper, self.lines, {})

    def run(self) -> Curve:
        lower, upper = self.lower, self.upper
        # Backwards, since a position is worth at least the next one and failures carry over.
        stuck_at = None
        for n in reversed(range(len(lower))):
            if lower[n] < upper[n]:
                attempts = 2 if stuck_at == lower[n] else QUICK_ATTEMPTS
                if not self._settle(n, attempts):
                    stuck_at = lower[n]
        given_up: set[int] = set()
        while not self.budget.is_spent():
            gaps = [n for n in range(len(lower)) if lower[n] < upper[n] and n not in given_up]
            if not gaps:
                break
            # One answer settles every position on one side of it, so bisect the last stretch.
            stretch = [n for n in gaps if lower[n] == lower[gaps[-1]]]
            n = stretch[len(stretch) // 2]
            try:
                self._record(n, lower[n] + 1, self._decide_slowly(n, lower[n] + 1))
            except _UndecidedError:
                given_up.add(n)
        return Curve(lower, upper, self.lines, {})

    def _settle(self, n: int, attempts: int) -> bool:
        """Ask for one more point; if it is there, try the targets from the top."""
        lower, upper = self.lower, self.upper
        state, target = self.problem.state(self.positions[n]), lower[n] + 1
        pool = state.played
        for hand in state.hands:
            pool |= hand
        ceiling = state.played.bit_count() + self.problem.size - state.drawn + state.turns_left
        while upper[n] > lower[n] and (
            upper[n] > ceiling or not self._search(upper[n], False).bounds.pooled(pool, state.drawn)
        ):
            self._record(n, upper[n], None)
        undecided = upper[n] + 1
        while lower[n] < target < min(undecided, upper[n] + 1):
            try:
                self._record(n, target, self._decide(n, state, target, range(attempts)))
            except _UndecidedError:
                undecided = target
            target = min(undecided - 1, upper[n])
        return lower[n] == upper[n]

    def _record(self, n: int, target: int, line: list[Move] | None) -> None:
        if line is None:
            for later in range(n, len(self.upper)):
                if self.upper[later] < target:
                    break
                self.upper[later] = target - 1
        else:
            self.lines[n] = line
            self.lower[: n + 1] = [max(value, target) for value in self.lower[: n + 1]]

    def _search(self, target: int, strict: bool) -> Search:
        if (target, strict) not in self._searches:
            bounds = self._search(target, False).bounds if strict else Bounds(self.problem, target)
            self._searches[target, strict] = Search(bounds, strict)
        return self._searches[target, strict]

    def _decide(self, n: int, state: State, target: int, attempts: range) -> list[Move] | None:
        """A real line that reaches the target, or None if there is proven to be none."""
        strict = False
        for attempt in attempts:
            if self.budget.is_spent():
                break
            nodes = min(FIRST_NODES + FIRST_NODES * attempt // 2, MOST_NODES)
            try:
                steps = self._search(target, strict).run(state, nodes, attempt)
            except OutOfNodesError:
                continue
            if steps is None:
                return None
            if (line := self._realise(n, steps, target)) is not None:
                return line
            strict = True
        raise _UndecidedError

    def _decide_slowly(self, n: int, target: int) -> list[Move] | None:
        position = self.positions[n]
        state = self.problem.state(position)
        if find_spec("pysat") and sat_applies(self.problem, state):  # not on Windows on Arm
            from analyzer.hindsight.sat import OutOfTimeError, solve_with_sat

            try:
                steps = solve_with_sat(self.problem, position, target, self.budget)
            except OutOfTimeError:
                raise _UndecidedError from None
            if steps is None:
                return None
            if (line := self._realise(n, steps, target)) is not None:
                return line
        return self._decide(n, state, target, range(QUICK_ATTEMPTS, 2000))

    def _realise(self, n: int, steps: list[Step], target: int) -> list[Move] | None:
        return realise(self.problem, self.positions[n], steps, target)
