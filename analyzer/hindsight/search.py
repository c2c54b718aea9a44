"""Depth-first search for a line that reaches one target score."""

import random

from analyzer.hindsight.bounds import Bounds, last_round
from analyzer.hindsight.problem import (
    CLUE_COST,
    NO_FINAL_ROUND,
    TRASH,
    Problem,
    State,
    Step,
    Use,
    each_card,
)

Hands = tuple[int, ...]
Choice = tuple[int, Use, int]  # a Step, as a plain tuple for speed


class OutOfNodesError(Exception):
    """The search was cut short; the failures that it stored still hold."""


class Search:
    """Relaxed, a discard at full tokens is free. Strict, it is a misplay and costs a strike.

    Relaxing only adds moves, so its failures are real. It also makes more tokens never worse,
    which lets one stored failure stand for every lower token count.
    """

    def __init__(self, bounds: Bounds, strict: bool) -> None:
        self.problem: Problem = bounds.problem
        self.bounds = bounds
        self.target = bounds.target
        self.strict = strict
        self.failed: dict[tuple[object, ...], int] = {}
        self.nodes_left = 0
        self.use_endgame = False
        self.noise: random.Random | None = None

    def run(self, state: State, nodes: int, attempt: int) -> list[Step] | None:
        """Later attempts shuffle the order of moves and use the dearer bound."""
        self.nodes_left = nodes
        self.use_endgame = attempt > 0 and self.problem.final_round != NO_FINAL_ROUND
        self.noise = random.Random(attempt) if attempt > 1 else None
        if state.drawn == self.problem.size:
            line = self._after_last_draw(state)
        else:
            line = self._draws(
                state.drawn, state.seat, state.tokens, state.strikes, state.played, state.hands
            )
        return None if line is None else line[::-1]

    def _is_new(self, key: tuple[object, ...], tokens: int) -> bool:
        if self.failed.get(key, -1) >= tokens:
            return False
        self.nodes_left -= 1
        if self.nodes_left < 0:
            raise OutOfNodesError
        return True

    def _draws(
        self, drawn: int, seat: int, tokens: int, strikes: int, played: int, hands: Hands
    ) -> list[Step] | None:
        """The line, last step first, from a position with cards left to draw."""
        problem = self.problem
        missing = self.target - played.bit_count()
        if missing <= 0:
            return []
        slack = problem.size - drawn + problem.final_round - missing
        pool = played
        for hand in hands:
            pool |= hand
        if slack < 0 or not self.bounds.pooled(pool, drawn):
            return None
        useful = problem.stackable(pool | problem.future[drawn]) & ~played
        hands = tuple([hand & useful for hand in hands])
        key = (drawn, seat, played, hands, *((tokens, strikes) if self.strict else ()))
        if not self._is_new(key, tokens):
            return None
        if not self.use_endgame or self.bounds.endgame(drawn, played, hands):
            for step in self._steps(drawn, seat, tokens, played, hands, slack):
                line = self._follow(step, drawn, seat, tokens, strikes, played, hands)
                if line is not None:
                    line.append(Step(*step))
                    return line
        self.failed[key] = tokens
        return None

    def _follow(
        self,
        step: Choice,
        drawn: int,
        seat: int,
        tokens: int,
        strikes: int,
        played: int,
        hands: Hands,
    ) -> list[Step] | None:
        """Takes the step, draws the next card, and searches on from there."""
        problem, (passes, use, card) = self.problem, step
        mover, tokens = (seat + passes) % problem.seats, tokens - CLUE_COST * passes
        if use is Use.DISCARD:
            strikes += self._is_misplay(tokens)
            tokens += problem.earned
        elif card:
            played |= card
            tokens += problem.earned if card & problem.refunds else 0
        elif self.strict:  # the deck's last card, played though it does not fit
            strikes += 1
        if strikes >= problem.fuses:
            return None
        if use is not Use.PLAY_FROM_DECK:
            hand = hands[mover] & ~card | problem.deck[drawn]
            hands = (*hands[:mover], hand, *hands[mover + 1 :])
        seat, tokens = (mover + 1) % problem.seats, min(tokens, problem.max_tokens)
        if drawn + 1 < problem.size:
            return self._draws(drawn + 1, seat, tokens, strikes, played, hands)
        sizes = (problem.hand_size,) * problem.seats
        return self._after_last_draw(
            State(drawn + 1, seat, tokens, strikes, played, hands, sizes, problem.final_round)
        )

    def _is_misplay(self, tokens: int) -> bool:
        return self.strict and tokens == self.problem.max_tokens and not self.problem.free_discards

    def _steps(
        self, drawn: int, seat: int, tokens: int, played: int, hands: Hands, slack: int
    ) -> list[Choice]:
        """Plays, then discards of trash, then of useful cards; the nearest player first."""
        problem = self.problem
        playable, most = played + problem.bases, tokens // CLUE_COST
        if not self.strict:
            most = min(most, problem.seats - 1)  # a full circle only burns tokens
        plays: list[Choice] = []
        trash: list[Choice] = []
        dear: list[Choice] = []
        for passes in range(most + 1):
            mover = (seat + passes) % problem.seats
            hand = hands[mover]
            if hand & playable:
                plays += [(passes, Use.PLAY, card) for card in each_card(hand & playable)]
            if problem.deck_plays and drawn + 1 == problem.size:
                fits = problem.deck[drawn] & playable
                (plays if fits else dear).append((passes, Use.PLAY_FROM_DECK, fits))
            if not slack:
                continue
            if hand.bit_count() < problem.hand_size:
                trash.append((passes, Use.DISCARD, TRASH))
            else:
                spare = self._spare(hands, mover, drawn)
                trash += [(passes, Use.DISCARD, card) for card in each_card(spare)[::-1]]
                if not problem.must_be_perfect:
                    dear += [(passes, Use.DISCARD, card) for card in each_card(hand & ~spare)]
        if len(trash) > 1:
            # Trash before second copies, and a discard that would be a misplay last.
            trash.sort(key=_last_if_full if tokens == problem.max_tokens else _is_second_copy)
        steps = plays + trash
        if self.noise and len(steps) > 1 and self.noise.random() < 0.3:
            steps.insert(0, steps.pop(self.noise.randrange(len(steps))))
        return steps + dear

    def _spare(self, hands: Hands, seat: int, drawn: int) -> int:
        """The seat's cards that have another copy in the deck or in another hand."""
        elsewhere = self.problem.future[drawn]
        for other, hand in enumerate(hands):
            if other != seat:
                elsewhere |= hand
        return hands[seat] & elsewhere

    def _after_last_draw(self, state: State) -> list[Step] | None:
        if self.problem.must_be_perfect:
            return self._turn_by_turn(state)
        order = (state.hands[state.seat :] + state.hands[: state.seat])[: state.turns_left]
        cards = last_round(self.problem, list(order), state.played, self.target)
        if cards is None:
            return None
        return [Step(0, Use.PLAY, card) if card else Step(0, Use.PASS) for card in reversed(cards)]

    def _turn_by_turn(self, state: State) -> list[Step] | None:
        """The empty deck when a lost card ends the game: passing is no longer free."""
        problem = self.problem
        drawn, seat, tokens, strikes, played, hands, sizes, turns_left = state
        if played.bit_count() >= self.target:
            return []
        if self.target - played.bit_count() > turns_left or strikes >= problem.fuses:
            return None
        hands = tuple([hand & ~played for hand in hands])
        key = (seat, played, hands, sizes, turns_left, *((tokens, strikes) if self.strict else ()))
        if not self._is_new(key, tokens):
            return None
        hand, shorter = hands[seat], (*sizes[:seat], sizes[seat] - 1, *sizes[seat + 1 :])
        turns = turns_left - (turns_left != NO_FINAL_ROUND)
        base = state._replace(seat=(seat + 1) % problem.seats, hands=hands, turns_left=turns)
        earned = min(tokens + problem.earned, problem.max_tokens)
        choices = []
        for card in each_card(hand & played + problem.bases):
            left = earned if card & problem.refunds else tokens
            after = base._replace(played=played | card, tokens=left, sizes=shorter)
            choices.append((Step(0, Use.PLAY, card), after))
        has_trash = hand.bit_count() < sizes[seat]
        for card in [TRASH] if has_trash else each_card(self._spare(hands, seat, drawn)):
            rest = (*hands[:seat], hand & ~card, *hands[seat + 1 :])
            burnt = strikes + self._is_misplay(tokens)
            after = base._replace(hands=rest, tokens=earned, strikes=burnt, sizes=shorter)
            choices.append((Step(0, Use.DISCARD, card), after))
        cards_to_clue = sum(sizes) - (0 if problem.self_clues else sizes[seat])
        if tokens >= CLUE_COST and (cards_to_clue or problem.empty_clues):
            clue = (Step(0, Use.PASS), base._replace(tokens=tokens - CLUE_COST))
            choices.insert(0 if tokens == problem.max_tokens else len(choices), clue)
        for step, after in choices:
            line = self._turn_by_turn(after)
            if line is not None:
                line.append(step)
                return line
        self.failed[key] = tokens
        return None


def _is_second_copy(step: Choice) -> bool:
    _, _, card = step
    return card != TRASH


def _last_if_full(step: Choice) -> tuple[bool, bool]:
    passes, _, card = step
    return passes == 0, card != TRASH
