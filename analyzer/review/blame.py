"""Findings say what happened. Here the grades say whose fault it was, and what it cost."""

from collections import Counter
from typing import NamedTuple

from analyzer.coach.candidate import Flaw, Purpose
from analyzer.findings.clues import WASTED_CLUE
from analyzer.findings.costly_moves import (
    CONFUSING_FLAWS,
    COSTLY_MOVE,
    EXCUSED,
    MISREAD_FLAWS,
    why_worse,
)
from analyzer.findings.discards import KNEW
from analyzer.findings.lost_time import MISSED_LATE_PLAY, TEMPO_LOSS
from analyzer.findings.misplays import COSTLY_PLAY, COULD_NOT_FIT, FAIR_GAMBLE, GUESS, MISSED_PLAY
from analyzer.findings.model import UNJUDGED, Finding
from analyzer.findings.signals import MISSED_FINESSE
from analyzer.grading.costs import ROUNDS_TO_SHOW, Suspect, charged
from analyzer.grading.grades import Comparison, Grade, Grades
from analyzer.hindsight.curve import Curve
from analyzer.replay.game import Replay
from analyzer.rules.moves import ClueMove, PlayMove
from analyzer.rules.position import Outcome
from analyzer.rules.turn import Turn

_PLAIN_TO_SEE = (KNEW, COULD_NOT_FIT)
_INVITES_A_MISPLAY = (*CONFUSING_FLAWS, Flaw.LEAVES_MISPLAY)


class Loss(NamedTuple):
    """A finding of the rules, and the moves behind it whose grades have something against them."""

    finding: Finding
    causes: list[int]  # turns
    is_as_ruled: bool  # the rules blame those moves too, so their reason stands


def with_costs(
    grades: Grades, findings: list[Finding], game: Replay, curve: Curve | None
) -> Grades:
    """It is quick, so it is done again whenever the curve or a loss has been refined."""
    harm: dict[int, float] = {}
    fuses: Counter[int] = Counter()
    for finding, causes, _ in _losses(findings, grades, game, curve):
        harm |= {turn: harm.get(turn, 0) for turn in causes}
        for last in causes[-1:]:
            lost = game.turn(finding.turn)
            fuses[last] += lost.misplayed and game.last.ended is Outcome.STRIKEOUT
            ends = lost.after.ended is Outcome.STRIKEOUT  # the rest of that is shared
            harm[last] += min(finding.cost, grades.of(last).loss) if ends else finding.cost
    wasted = {finding.turn for finding in findings if finding.kind is WASTED_CLUE}
    suspects = []
    for turn, grade in zip(game.turns, grades.moves, strict=True):
        did_harm = turn.number in harm or turn.misplayed
        is_excused = not (did_harm or turn.number in wasted) and _was_understood(game, turn, grade)
        if _is_suspect(grade) and not is_excused:
            gone = harm.get(turn.number, 0)
            suspects.append(
                Suspect(turn.number - 1, grade.loss, did_harm, gone, fuses[turn.number])
            )
    in_reach = curve.upper[0] if curve else game.setup.variant.top_score
    return grades.with_costs(charged(suspects, grades.expected, game.setup.seats, in_reach))


def _is_suspect(grade: Grade) -> bool:
    return not (grade.is_sound or grade.is_by_the_book)


def _was_understood(game: Replay, clue: Turn, grade: Grade) -> bool:
    """Coaches would have misread the clue, but it did some work and the team came to no harm."""
    if not (grade.why and isinstance(clue.move, ClueMove) and grade.why.made.flaw in MISREAD_FLAWS):
        return False
    soon = game.turns[clue.number : clue.number + ROUNDS_TO_SHOW * game.setup.seats]
    if any(turn.misplayed or turn.max_score_fall for turn in soon):
        return False
    before, pointed = clue.before, clue.after.pointed
    plays = [turn for turn in soon if turn.stacked]
    is_answered = any(t.card in pointed or not t.before.is_touched(t.card or 0) for t in plays)
    return is_answered or any(before.is_critical(c) and not before.is_touched(c) for c in pointed)


def _losses(
    findings: list[Finding], grades: Grades, game: Replay, curve: Curve | None
) -> list[Loss]:
    losses = []
    for finding in findings:
        if finding.is_remark or finding.kind is WASTED_CLUE:
            continue
        blamed = [turn for turn in finding.blamed_turns if _is_suspect(grades.of(turn))]
        if finding.reason in (MISSED_LATE_PLAY, MISSED_PLAY) and curve:
            # That reason names a better move, and there must be only one.
            sure_play = PlayMove(curve.sure_play(finding.turn) or 0)
            blamed = [turn for turn in blamed if grades.of(turn).better == sure_play]
        losses.append(Loss(finding, blamed or _other_cause(finding, grades, game), bool(blamed)))
    return losses


def _other_cause(finding: Finding, grades: Grades, game: Replay) -> list[int]:
    """The move itself if it is suspect, or else the last suspect one that endangered the card."""
    if finding.kind is MISSED_FINESSE:
        return []
    if _is_suspect(grades.of(finding.turn)):
        return [finding.turn]
    lost = game.turn(finding.turn)
    for earlier in reversed(game.turns_before(lost) if finding.kind.loses_card else []):
        grade = grades.of(earlier.number)
        if grade.why and _is_suspect(grade) and _endangered(earlier, grade.why, lost):
            return [earlier.number]
    return []


def _endangered(turn: Turn, why: Comparison, lost: Turn) -> bool:
    made, better = why
    if lost.misplayed:
        if made.flaw is Flaw.FALSE_SIGNAL:
            return lost.number - turn.number < turn.before.setup.seats
        is_pointed_at = made.flaw in CONFUSING_FLAWS and lost.card in turn.after.pointed
        return is_pointed_at or (made.flaw in _INVITES_A_MISPLAY and made.card == lost.card)
    if lost.card is None or lost.before.is_touched(lost.card):
        return False
    if made.flaw is Flaw.LEAVES_CHOP:
        return made.card == lost.card
    return not turn.stacked and better.purpose is Purpose.SAVE and better.card == lost.card


def as_graded(
    findings: list[Finding], grades: Grades, game: Replay, curve: Curve | None
) -> list[Finding]:
    """Each faulted move is told, and its cost is counted once."""
    ledger, losses, told = _Ledger(grades, game), _losses(findings, grades, game, curve), []
    wasted = [finding for finding in findings if finding.kind is WASTED_CLUE]
    # A move's cost goes with the worst that it did.
    for loss in sorted(losses, key=lambda loss: -loss.finding.cost):
        if loss.finding.kind.loses_card:
            told.append(ledger.blamed(loss) or ledger.excused(loss.finding))
    told += [ledger.charged(finding, [finding.turn]) for finding in wasted]
    for loss in losses:
        if loss.finding.kind.loses_card:
            continue
        if not ledger.untold.isdisjoint(loss.causes):
            told += filter(None, [ledger.blamed(loss)])
        elif loss.finding.kind is TEMPO_LOSS and not grades.of(loss.finding.turn).cost:
            told.append(ledger.excused(loss.finding))
    for turn in map(game.turn, sorted(ledger.untold)):
        costly = Finding(turn.number, COSTLY_MOVE, turn.seat, turn.card)
        told.append(ledger.explained(costly, turn.number))
    remarks = [finding for finding in findings if finding.is_remark]
    told += [f for f in remarks if not (f.is_praise and grades.of(f.turn).cost)]
    return sorted(told, key=lambda finding: finding.turn)


class _Ledger:
    """It hands each faulted move's cost to the first finding that blames the move."""

    def __init__(self, grades: Grades, game: Replay) -> None:
        self._grades, self._game = grades, game
        self.untold = {turn for turn, grade in enumerate(grades.moves, 1) if grade.cost}

    def charged(self, finding: Finding, turns: list[int]) -> Finding:
        seats = tuple(sorted({self._game.turn(turn).seat for turn in turns}))
        cost = sum(self._grades.of(turn).cost for turn in self.untold.intersection(turns))
        self.untold -= set(turns)
        return finding._replace(blamed_turns=tuple(turns), fault=seats, cost=cost)

    def blamed(self, loss: Loss) -> Finding | None:
        """None if no move behind it is faulted."""
        turns = [turn for turn in loss.causes if self._grades.of(turn).cost]
        if not turns:
            return None
        if loss.is_as_ruled:
            return self.charged(loss.finding, turns)
        return self.explained(loss.finding, turns[-1])

    def explained(self, finding: Finding, turn: int) -> Finding:
        why = self._grades.of(turn).why
        assert why is not None
        return self.charged(finding._replace(reason=why_worse(self._game.turn(turn), why)), [turn])

    def excused(self, finding: Finding) -> Finding:
        reason = EXCUSED if finding.fault else finding.reason
        if finding.reason is GUESS and self._grades.of(finding.turn).is_sound:
            reason = FAIR_GAMBLE
        return self.charged(finding._replace(reason=reason), [])


def without_conventions(findings: list[Finding]) -> list[Finding]:
    """For a game that cannot be graded: its losses, and only the blame that is beyond doubt."""
    return [
        finding
        if finding.reason in _PLAIN_TO_SEE or finding.reason is None
        else finding._replace(reason=UNJUDGED, blamed_turns=(), fault=())
        for finding in findings
        if finding.kind.loses_card or finding.kind in (COSTLY_PLAY, TEMPO_LOSS)
    ]
