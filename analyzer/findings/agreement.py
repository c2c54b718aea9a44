"""The findings of a game with unknown cards: those on which all its fillings agree."""

from analyzer.conventions.agreed_reading import in_all
from analyzer.conventions.answers import successes
from analyzer.conventions.breaks import Break
from analyzer.conventions.game_reading import GameReading
from analyzer.findings.chances import is_chop_in_doubt
from analyzer.findings.discards import DEPEND_ON_CHOP
from analyzer.findings.families import bare_facts
from analyzer.findings.model import Finding
from analyzer.findings.signals import (
    GOOD_READ,
    GOOD_SIGNAL,
    ON_PURPOSE,
    BreakReason,
    break_behind,
    first_break,
)
from analyzer.replay.game import Replay


def in_agreement(
    game: Replay, verdicts: list[list[Finding]], h_group: GameReading | None, breaks: list[Break]
) -> tuple[list[Finding], list[int]]:
    """From each filling's findings: those that hold in all, and the turns left in doubt."""
    agreed = in_all(verdicts)
    if h_group:
        agreed = [finding for finding in agreed if _has_same_grounds(finding, h_group, breaks)]
    settled = {(finding.turn, finding.kind) for finding in agreed}
    unsettled = [fact for fact in bare_facts(game) if (fact.turn, fact.kind) not in settled]
    doubts = {
        finding.turn
        for findings in verdicts
        for finding in findings
        if not finding.is_remark and (finding.turn, finding.kind) not in settled
    }
    return sorted(agreed + unsettled, key=lambda finding: finding.turn), sorted(doubts)


def _has_same_grounds(finding: Finding, reading: GameReading, breaks: list[Break]) -> bool:
    """Fillings can reach one verdict by different readings, and then no story is true of all."""
    number, reason = finding.turn, finding.reason
    if finding.kind is GOOD_SIGNAL:
        return any(success.turn == number for success in successes(reading))
    if finding.kind is GOOD_READ:
        return any(number in success.answers for success in successes(reading))
    if isinstance(reason, BreakReason) and reason is not ON_PURPOSE:
        found = break_behind(breaks, finding)
        return found is not None and first_break(breaks, found).follows is None
    if reason in DEPEND_ON_CHOP:
        return not is_chop_in_doubt(reading, reading.game.turn(number))
    return True
