"""Findings say what happened. Here the grades say whose fault it was, and what it cost."""

from analyzer.coach.candidate import Candidate, Flaw, Purpose
from analyzer.conventions.game_reading import GameReading
from analyzer.findings.model import (
    LOST_CARDS,
    PRAISE,
    DiscardReason,
    Finding,
    Kind,
    MisplayReason,
    MoveReason,
    NoVerdict,
    TempoReason,
)
from analyzer.grading.choice import Choice
from analyzer.grading.grades import Grades
from analyzer.hindsight.curve import Curve
from analyzer.rules.moves import ClueMove, DiscardMove, PlayMove
from analyzer.rules.turn import Turn

_PLAIN_TO_SEE = (DiscardReason.KNEW, MisplayReason.COULD_NOT_FIT)
_RISKS_A_CARD = (Flaw.KNOWN_CRITICAL, Flaw.PROTECTED, Flaw.NOT_CHOP, Flaw.DOUBLE_DISCARD)
_CONFUSES = (Flaw.MISREAD, Flaw.NO_MEANING, Flaw.BAD_TOUCH, Flaw.INVITES_MISPLAY)
_LEAVES_IN_DANGER = {
    Flaw.LEAVES_CHOP: MoveReason.PASSED_SAVE,
    Flaw.LEAVES_MISPLAY: MoveReason.PASSED_FIX,
}
_PASSED_UP = {
    Purpose.SAVE: MoveReason.PASSED_SAVE,
    Purpose.KEEP_CLUE: MoveReason.PASSED_SAVE,
    Purpose.CHOP_MOVE: MoveReason.PASSED_SAVE,
    Purpose.SCREAM: MoveReason.PASSED_SAVE,
    Purpose.FIX: MoveReason.PASSED_FIX,
    Purpose.PLAY_CLUE: MoveReason.PASSED_PLAY_CLUE,
    Purpose.SEVERAL_PLAYS: MoveReason.PASSED_PLAY_CLUE,
}


def as_graded(
    findings: list[Finding], grades: Grades, reading: GameReading, curve: Curve | None
) -> list[Finding]:
    """Each faulted move is told, and its cost is counted once."""
    ledger = _Ledger(grades, reading, curve)
    losses = [f for f in findings if f.kind in (*LOST_CARDS, Kind.MISSED_FINESSE)]
    # A move that the rules suspect is told first, since its story is the fuller one.
    suspected = [ledger.as_suspected(loss) for loss in losses]
    told = []
    for by_the_rules, loss in zip(losses, suspected, strict=True):
        if loss.fault:
            told.append(loss)
        elif loss.kind in LOST_CARDS:
            cause = ledger.cause_of(loss)
            told.append(ledger.explained(loss, cause) if cause else ledger.excused(by_the_rules))
    told += [ledger.charged(f, [f.turn]) for f in findings if f.kind is Kind.WASTED_CLUE]
    for lost_time in (finding for finding in findings if finding.kind is Kind.TEMPO_LOSS):
        if lost_time.turn in ledger.untold:
            loss = ledger.as_suspected(lost_time)
            told.append(loss if loss.fault else ledger.explained(loss, loss.turn))
        elif lost_time.turn not in ledger.costs:
            told.append(ledger.excused(lost_time))
    for turn in map(reading.game.turn, list(ledger.untold)):
        costly = Finding(turn.number, Kind.COSTLY_MOVE, turn.seat, turn.card)
        told.append(ledger.explained(costly, turn.number))
    remarks = [finding for finding in findings if finding.is_remark]
    told += [f for f in remarks if not (f.kind in PRAISE and f.turn in ledger.costs)]
    return sorted(told, key=lambda finding: finding.turn)


class _Ledger:
    """The costs of the faulted moves by turn, and those that no finding has taken yet."""

    def __init__(self, grades: Grades, reading: GameReading, curve: Curve | None) -> None:
        self._grades, self._reading, self._game, self._curve = grades, reading, reading.game, curve
        self.costs = {n: grade.cost for n, grade in enumerate(grades.moves, 1) if grade.cost}
        self.untold = dict(self.costs)

    def charged(self, finding: Finding, turns: list[int]) -> Finding:
        seats = tuple(sorted({self._game.turn(number).seat for number in turns}))
        cost = sum(self.untold.pop(number, 0) for number in turns)
        return finding._replace(blamed_turns=tuple(turns), fault=seats, cost=cost)

    def as_suspected(self, finding: Finding) -> Finding:
        """With those of the moves that the rules blame which the grades fault too."""
        turns = [number for number in finding.blamed_turns if number in self.costs]
        if finding.reason in (TempoReason.MISSED_PLAY, MisplayReason.MISSED_PLAY):
            # That reason names a better move, and there must be only one.
            sure = self._curve.sure_play(finding.turn) if self._curve else None
            turns = [n for n in turns if self._grades.of(n).better == PlayMove(sure or 0)]
        return self.charged(finding, turns)

    def explained(self, finding: Finding, turn: int) -> Finding:
        reason = why_worse(*self._beside_better(self._game.turn(turn)))
        return self.charged(finding._replace(reason=reason), [turn])

    def excused(self, finding: Finding) -> Finding:
        reason = NoVerdict.EXCUSED if finding.fault else finding.reason
        if finding.reason is MisplayReason.GUESS and self._grades.of(finding.turn).is_sound:
            reason = MisplayReason.FAIR_GAMBLE
        return self.charged(finding._replace(reason=reason), [])

    def cause_of(self, loss: Finding) -> int | None:
        """The move itself if it is faulted, or else the last one that left this card in danger."""
        if loss.turn in self.costs:
            return loss.turn
        for earlier in reversed(self._game.since_previous_turn(self._game.turn(loss.turn))):
            if earlier.number in self.costs:
                made, _ = self._beside_better(earlier)
                if made.flaw in (*_LEAVES_IN_DANGER, *_CONFUSES) and made.card == loss.card:
                    return earlier.number
        return None

    def _beside_better(self, turn: Turn) -> tuple[Candidate, Candidate]:
        choice, better = Choice(self._reading, turn.number), self._grades.of(turn.number).better
        assert better is not None
        return choice.flaw(turn.move, better), choice.purpose(better)


def why_worse(made: Candidate, better: Candidate) -> MoveReason:
    move = made.move
    if isinstance(move, PlayMove) and made.purpose is Purpose.FAIR_TRY:
        return MoveReason.UNSURE_PLAY
    if isinstance(move, ClueMove) and made.flaw in _CONFUSES:
        return MoveReason.CONFUSING_CLUE
    if isinstance(move, DiscardMove) and made.flaw in _RISKS_A_CARD:
        return MoveReason.WRONG_DISCARD
    if made.flaw in _LEAVES_IN_DANGER:
        return _LEAVES_IN_DANGER[made.flaw]
    if isinstance(better.move, PlayMove):
        return MoveReason.PASSED_PLAY
    if better.purpose in _PASSED_UP:
        return _PASSED_UP[better.purpose]
    if isinstance(move, DiscardMove):
        clue_was_better = isinstance(better.move, ClueMove)
        return MoveReason.UNTIMELY_DISCARD if clue_was_better else MoveReason.WRONG_DISCARD
    return MoveReason.WEAK_CLUE if isinstance(move, ClueMove) else MoveReason.UNTIMELY_PLAY


def without_conventions(findings: list[Finding]) -> list[Finding]:
    """For a game that cannot be graded: its losses, and only the blame that is beyond doubt."""
    return [
        finding
        if finding.reason in _PLAIN_TO_SEE or finding.reason is None
        else finding._replace(reason=NoVerdict.UNJUDGED, blamed_turns=(), fault=())
        for finding in findings
        if finding.kind in (*LOST_CARDS, Kind.COSTLY_PLAY, Kind.TEMPO_LOSS)
    ]
