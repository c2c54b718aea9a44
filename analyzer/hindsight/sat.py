"""The relaxed game as a SAT formula, for positions that the search cannot settle."""

from concurrent.futures import ThreadPoolExecutor
from itertools import combinations, count

from pysat.card import CardEnc
from pysat.solvers import Cadical195

from analyzer.hindsight.curve import Budget
from analyzer.hindsight.problem import CLUE_COST, TRASH, Problem, Step, Use, each_card
from analyzer.rules.position import Position

CONFLICTS_BETWEEN_CLOCK_CHECKS = 2000
TRUE = 1


class OutOfTimeError(Exception):
    """The formula was not decided in time."""


def solve_with_sat(
    problem: Problem, position: Position, target: int, budget: Budget
) -> list[Step] | None:
    # On the main thread the solver would take over Ctrl-C and turn it into an error of its own.
    with Cadical195() as solver, ThreadPoolExecutor(1) as aside:
        formula = _Formula(solver, problem, position, target)
        while not budget.is_spent():
            solver.conf_budget(CONFLICTS_BETWEEN_CLOCK_CHECKS)
            satisfiable = aside.submit(budget.charge, solver.solve_limited).result()
            if satisfiable is False:
                return None
            if satisfiable and (steps := formula.read({n for n in solver.get_model() if n > 0})):
                return steps
    raise OutOfTimeError


class _Formula:
    """One step for each draw and each turn of the last round. A step plays a card or does not.

    Hand sizes rarely bind, so their limit is added only where a solution breaks it.
    """

    def __init__(self, solver: Cadical195, problem: Problem, position: Position, target: int):
        self.solver, self.problem, self.position = solver, problem, position
        self.state = state = problem.state(position)
        self.draws = problem.size - state.drawn
        self.steps = range(self.draws + problem.seats)
        self._numbers = count(TRUE + 1)
        self.add(TRUE)
        seats = range(problem.seats)

        self.actor = [[self.new() for _ in seats] for _ in range(self.draws)]
        for row in self.actor:
            self.add(*row)
            self.at_most(row, 1)
        for _ in seats:
            self.actor.append([self.actor[-1][seat - 1] for seat in seats])

        self.owner = {
            card: [TRUE if seat == holder else -TRUE for seat in seats]
            for holder, hand in enumerate(position.hands)
            for card in hand
        } | {state.drawn + step: self.actor[step] for step in range(self.draws)}
        pool = state.played
        for card in self.owner:
            pool |= problem.deck[card]
        self.useful = problem.stackable(pool) & ~state.played
        self.play = {
            (card, step): self.new()
            for card in self.owner
            if problem.deck[card] & self.useful
            for step in self.steps[max(0, card - state.drawn + 1) :]
        }
        self._stack_in_order(target - state.played.bit_count())
        self._count_tokens()

    def new(self) -> int:
        return next(self._numbers)

    def add(self, *literals: int) -> None:
        self.solver.add_clause(literals)

    def at_most(self, literals: list[int], bound: int) -> None:
        if bound < 0:
            self.add(-TRUE)
        elif bound == 1 and len(literals) < 8:
            for first, second in combinations(literals, 2):
                self.add(-first, -second)
        elif bound < len(literals):
            top = self.new()
            encoding = CardEnc.atmost(literals, bound=bound, top_id=top)
            self.solver.append_formula(encoding.clauses)
            self._numbers = count(max(top, encoding.nv) + 1)

    def _plays(self, step: int, cards: int) -> list[int]:
        deck = self.problem.deck
        return [
            self.play[c, step] for c in self.owner if deck[c] & cards and (c, step) in self.play
        ]

    def _stack_in_order(self, missing: int) -> None:
        stacked = dict.fromkeys(each_card(self.useful), -TRUE)
        idle = []
        for step in self.steps:
            before, stacked = stacked, {face: self.new() for face in stacked}
            for face, now in stacked.items():
                plays = self._plays(step, face)
                self.add(-before[face], now)
                self.add(-now, before[face], *plays)
                self.add(-now, before.get(face >> 1, TRUE))
                for play in plays:
                    self.add(-play, now)
                    self.add(-play, -before[face])
            plays = self._plays(step, self.useful)
            self.at_most(plays, 1)
            idle.append(self.new())
            self.add(idle[-1], *plays)
        for (card, step), play in self.play.items():
            for acts, owns in zip(self.actor[step], self.owner[card], strict=True):
                self.add(-play, -acts, owns)
                self.add(-play, acts, -owns)
        self.at_most([-now for now in stacked.values()], len(stacked) - missing)
        self.at_most(idle, len(idle) - missing)  # implied, but it spares a pigeonhole proof

    def _count_tokens(self) -> None:
        problem, seats = self.problem, self.problem.seats
        levels = range(problem.max_tokens + 1)
        at_least = [TRUE if level <= self.state.tokens else -TRUE for level in levels]
        previous = [TRUE if (s + 1) % seats == self.state.seat else -TRUE for s in range(seats)]
        for step in range(self.draws):
            earns = self.new()
            for play in self._plays(step, self.useful & ~problem.refunds):
                self.add(-earns, -play)
            old, at_least = at_least, [TRUE, *(self.new() for _ in levels[1:])]
            old += [-TRUE] * CLUE_COST * seats
            for passes in range(seats):
                chosen, cost = self.new(), CLUE_COST * passes
                for seat in range(seats):
                    self.add(
                        -previous[seat], -self.actor[step][(seat + 1 + passes) % seats], chosen
                    )
                self.add(-chosen, old[cost])
                for level in levels[1:]:
                    self.add(-chosen, -at_least[level], earns, old[level + cost])
                    self.add(-chosen, -at_least[level], old[max(0, level + cost - problem.earned)])
            previous = self.actor[step]

    def read(self, true: set[int]) -> list[Step] | None:
        """The solution's steps, or None after ruling out the overfull hand that it relies on."""
        problem, seat = self.problem, self.state.seat
        played_at = {step: card for (card, step), play in self.play.items() if play in true}
        hands, steps = [list(hand) for hand in self.position.hands], []
        for step in self.steps:
            mover = next(s for s, acts in enumerate(self.actor[step]) if acts in true)
            passes, seat = (mover - seat) % problem.seats, mover + 1
            card = played_at.get(step)
            if card is not None:
                steps.append(Step(passes, Use.PLAY, problem.deck[card]))
            elif step >= self.draws:
                steps.append(Step(0, Use.PASS))
                continue
            else:
                unused = [card for card in hands[mover] if card not in played_at.values()]
                if not unused:
                    self._limit_hand(step, mover)
                    return None
                card = min(unused, key=lambda c: problem.deck[c] & self.useful != TRASH)
                steps.append(Step(passes, Use.DISCARD, problem.deck[card]))
            hands[mover].remove(card)
            hands[mover].append(self.state.drawn + step)
        return steps

    def _limit_hand(self, step: int, seat: int) -> None:
        """To use a card on this step, the seat must hold one that it does not play later."""
        kept: dict[int, int] = {}
        for (card, later), play in self.play.items():
            if later > step and card < self.state.drawn + step:
                if card not in kept:
                    kept[card] = self.new()
                self.add(-play, -self.owner[card][seat], kept[card])
        self.at_most([*kept.values(), self.actor[step][seat]], self.problem.hand_size)
