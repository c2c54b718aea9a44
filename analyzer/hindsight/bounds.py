"""Easier games that are never worth less than the real one: if they fail, so does it."""

from typing import Final

from analyzer.hindsight.problem import NO_FINAL_ROUND, Problem, each_card

ENDGAME_DRAWS: Final = 4
# With hands this often full of blocked cards the bound costs more than it saves.
POOLED_TABLE_LIMIT: Final = 200_000


class Bounds:
    """Both bounds for one target score, with what they have worked out so far."""

    def __init__(self, problem: Problem, target: int) -> None:
        self.problem = problem
        self.target = target
        self._pooled: dict[int, bool] = {}
        self._endgame: dict[tuple[int, int, tuple[int, ...]], bool] = {}

    def pooled(self, pool: int, drawn: int) -> bool:
        """All hands merged, clues free, and cards stacked as soon as they fit.

        `pool` is the cards played or held.
        """
        key = pool << 7 | drawn
        known = self._pooled.get(key)
        if known is None:
            known = self._pooled[key] = self._pool_suffices(pool, drawn)
        return known

    def _pool_suffices(self, pool: int, drawn: int) -> bool:
        problem, target = self.problem, self.target
        stacked = problem.stackable(pool)
        score, left = stacked.bit_count(), problem.size - drawn
        if score >= target:
            return True
        reach = problem.stackable(pool | problem.future[drawn])
        if reach.bit_count() < target:
            return False
        if left == 1:
            # Whoever draws the last card moves last, so it adds one point at most.
            timed = problem.final_round != NO_FINAL_ROUND and not problem.deck_plays
            return not timed or score + 1 >= target
        if score + left - 1 + problem.final_round < target:
            return False
        pool &= reach
        blocked, card = pool & ~stacked, problem.deck[drawn]
        if blocked.bit_count() < problem.seats * problem.hand_size:
            return self.pooled(pool | card, drawn + 1)
        if len(self._pooled) > POOLED_TABLE_LIMIT:
            return True
        spare = blocked & problem.future[drawn]
        drops = each_card(spare)[::-1]
        if not problem.must_be_perfect:
            drops += each_card(blocked & ~spare)
        return any(self.pooled(pool & ~drop | card, drawn + 1) for drop in drops)

    def endgame(self, drawn: int, played: int, hands: tuple[int, ...]) -> bool:
        """The last draws with real seats, free clues and hands of any size.

        All that can be stacked before them is, and everyone holds what was drawn on the way.
        """
        problem = self.problem
        start = problem.size - ENDGAME_DRAWS
        if drawn < start:
            shared = 0
            for card in problem.deck[drawn:start]:
                shared |= card
            hands = tuple([hand | shared for hand in hands])
            for hand in hands:
                played |= hand
            drawn, played = start, problem.stackable(played)
        return self._play_out(drawn, played, tuple([hand & ~played for hand in hands]))

    def _play_out(self, drawn: int, played: int, hands: tuple[int, ...]) -> bool:
        key = (drawn, played, hands)
        known = self._endgame.get(key)
        if known is None:
            known = self._endgame[key] = self._endgame_suffices(drawn, played, hands)
        return known

    def _endgame_suffices(self, drawn: int, played: int, hands: tuple[int, ...]) -> bool:
        problem = self.problem
        left, missing = problem.size - drawn, self.target - played.bit_count()
        if missing <= 0:
            return True
        pool = played
        for hand in hands:
            pool |= hand
        if missing > left + problem.seats or not self.pooled(pool, drawn):
            return False
        playable, new = played + problem.bases, problem.deck[drawn]
        blind = new if left == 1 and problem.deck_plays else 0
        for seat, hand in enumerate(hands):
            # With no limit on hands or tokens, a play is never worse than a discard.
            for card in each_card((hand | blind) & playable) or [0]:
                now = played | card
                after = [other & ~now for other in hands]
                after[seat] |= new & ~now
                if left == 1:
                    order = after[seat + 1 :] + after[: seat + 1]
                    if last_round(problem, order, now, self.target) is not None:
                        return True
                elif self._play_out(drawn + 1, now, tuple(after)):
                    return True
        return False


def last_round(problem: Problem, hands: list[int], played: int, target: int) -> list[int] | None:
    """A card (or 0, to pass) for each hand in turn that reaches the target. Passing is free."""
    missing = target - played.bit_count()
    if missing <= 0:
        return []
    if missing > len(hands):
        return None
    for card in each_card(hands[0] & played + problem.bases) or [0]:
        rest = last_round(problem, hands[1:], played | card, target)
        if rest is not None:
            return [card, *rest]
    return None
