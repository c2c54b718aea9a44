"""What a game teaches: its costliest habit, its key moments, and each player's part."""

from typing import NamedTuple

from analyzer.findings.analysis import Analysis
from analyzer.findings.events import share_of_cost
from analyzer.findings.habits import Pattern, by_cost, worst_pattern
from analyzer.findings.model import Finding, Kind
from analyzer.replay.seats import is_coach, is_copied

MOST_MOMENTS = 3
_RAREST_PRAISE_FIRST = (Kind.GOOD_SIGNAL, Kind.GOOD_READ, Kind.GOOD_SAVE)
# The remarks that are about the mover's own choice, the most telling first.
_TIPS = (Kind.IGNORED_PLAY, Kind.DISCARDED_CLUED, Kind.RISKY_DISCARD, Kind.BAD_TOUCH)


class PlayersPart(NamedTuple):
    seat: int
    praised: list[Finding]  # of one kind
    pattern: Pattern | None
    tips: list[Finding]  # of one kind


def teachable(analysis: Analysis) -> list[Finding]:
    """A wasted clue that was as good as any other move shows no habit to change."""
    return [f for f in analysis.counted() if not all(map(analysis.is_sound, f.blamed_turns))]


def main_pattern(analysis: Analysis) -> Pattern | None:
    return worst_pattern(analysis, teachable(analysis))


def key_moments(analysis: Analysis) -> list[Finding]:
    """In the order of their deciding turns, which all differ.

    The main habit has one. The rest go to what cost most, and any left over to fine moves.
    """
    pattern = main_pattern(analysis)
    standing = (f for f in analysis.findings if not analysis.is_dismissed(f))
    costly = [f for f in by_cost(analysis, standing) if share_of_cost(analysis, f)]
    praised = _own_first(analysis, fine_moves(analysis))
    signals, reads, saves = (_of_kind(praised, kind) for kind in _RAREST_PRAISE_FIRST)
    fine = [*signals[:1], *saves[:1], *reads[-1:]]  # the first read would retell the first signal
    chosen: dict[int, Finding] = {}
    for finding in (
        *(pattern.findings[:1] if pattern else ()),
        *_own_first(analysis, costly + fine),
    ):
        if len(chosen) < MOST_MOMENTS:
            chosen.setdefault(finding.deciding_turn, finding)
    return [chosen[turn] for turn in sorted(chosen)]


def _own_first(analysis: Analysis, findings: list[Finding]) -> list[Finding]:
    """Whoever played with coaches learns most from the moves that they made themselves."""
    log = analysis.game.log

    def is_anothers(finding: Finding) -> bool:
        turn = analysis.game.turn(finding.deciding_turn)
        return is_copied(log, turn.number) or is_coach(log, turn.seat)

    return sorted(findings, key=is_anothers)


def fine_moves(analysis: Analysis) -> list[Finding]:
    """The praise that no loss or mistake on the same turn takes back."""
    faulty = {
        turn
        for finding in analysis.findings
        if not finding.is_remark
        for turn in (finding.turn, *finding.blamed_turns)
    }
    return [
        finding
        for finding in analysis.findings
        if finding.kind in _RAREST_PRAISE_FIRST and finding.turn not in faulty
    ]


def players_parts(analysis: Analysis) -> list[PlayersPart]:
    return [_part(analysis, seat) for seat in range(analysis.game.setup.seats)]


def _part(analysis: Analysis, seat: int) -> PlayersPart:
    praised = [finding for finding in fine_moves(analysis) if finding.player == seat]
    own = [f for f in analysis.findings if f.player == seat and f.kind in _TIPS]
    tips = [finding for finding in own if not analysis.is_sound(finding.turn)]
    return PlayersPart(
        seat,
        next(filter(None, (_of_kind(praised, kind) for kind in _RAREST_PRAISE_FIRST)), []),
        worst_pattern(analysis, (f for f in teachable(analysis) if seat in f.fault)),
        max((_of_kind(tips, kind) for kind in _TIPS), key=len),
    )


def _of_kind(findings: list[Finding], kind: Kind) -> list[Finding]:
    return [finding for finding in findings if finding.kind is kind]
