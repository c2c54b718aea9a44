"""Findings say what happened. Here the grades say whose fault it was, and what it cost."""

from analyzer.coach.candidate import Candidate, Flaw, Purpose
from analyzer.findings.adviser import GradedAdviser
from analyzer.findings.model import (
    LOST_CARDS,
    PRAISE,
    DiscardReason,
    Finding,
    Kind,
    MisplayReason,
    MoveReason,
    NoVerdict,
)
from analyzer.grading.game import GameGrades
from analyzer.replay.game import Replay
from analyzer.rules.moves import ClueMove, DiscardMove, PlayMove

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
    game: Replay, findings: list[Finding], grades: GameGrades, adviser: GradedAdviser
) -> list[Finding]:
    """Each faulted move is told, and its cost is counted once."""
    ledger = _Ledger(game, grades, adviser)
    losses = [f for f in findings if not f.is_remark and f.kind is not Kind.WASTED_CLUE]
    # A move that the rules suspect is told first, since its story is the fuller one.
    suspected = [
        ledger.charged(f, [n for n in f.blamed_turns if n in ledger.costs]) for f in losses
    ]
    told = []
    for by_the_rules, loss in zip(losses, suspected, strict=True):
        if loss.fault:
            told.append(loss)
        elif loss.kind in LOST_CARDS and (cause := ledger.cause_of(loss)):
            told.append(ledger.explained(loss, cause))
        elif loss.kind in LOST_CARDS:
            told.append(loss._replace(reason=NoVerdict.EXCUSED) if by_the_rules.fault else loss)
    told += [ledger.charged(f, [f.turn]) for f in findings if f.kind is Kind.WASTED_CLUE]
    for turn in map(game.turn, list(ledger.untold)):
        costly = Finding(turn.number, Kind.COSTLY_MOVE, turn.seat, turn.card)
        told.append(ledger.explained(costly, turn.number))
    remarks = [finding for finding in findings if finding.is_remark]
    told += [f for f in remarks if not (f.kind in PRAISE and f.turn in ledger.costs)]
    return sorted(told, key=lambda finding: finding.turn)


class _Ledger:
    """The costs of the faulted moves by turn, and those that no finding has taken yet."""

    def __init__(self, game: Replay, grades: GameGrades, adviser: GradedAdviser) -> None:
        self._game, self._adviser = game, adviser
        self.costs = {t.number: cost for t in game.turns if (cost := grades.of(t.number).cost)}
        self.untold = dict(self.costs)

    def charged(self, finding: Finding, turns: list[int]) -> Finding:
        seats = tuple(sorted({self._game.turn(number).seat for number in turns}))
        cost = sum(self.untold.pop(number, 0) for number in turns)
        return finding._replace(blamed_turns=tuple(turns), fault=seats, cost=cost)

    def explained(self, finding: Finding, turn: int) -> Finding:
        reason = why_worse(*self._adviser.beside_best(turn))
        return self.charged(finding._replace(reason=reason), [turn])

    def cause_of(self, loss: Finding) -> int | None:
        """The move itself if it is faulted, or else the last one that left this card in danger."""
        if loss.turn in self.costs:
            return loss.turn
        for earlier in reversed(self._game.since_previous_turn(self._game.turn(loss.turn))):
            if earlier.number in self.costs:
                made, _ = self._adviser.beside_best(earlier.number)
                if made.flaw in _LEAVES_IN_DANGER and made.card == loss.card:
                    return earlier.number
        return None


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
