"""What a game teaches: its costliest habit, and its key moments."""

from collections.abc import Iterable
from typing import NamedTuple, assert_never

from analyzer.findings.clues import GOOD_SAVE
from analyzer.findings.costly_moves import EXPOSED_CHOP, PASSED_SAVE, MoveReason
from analyzer.findings.discards import CLUED_DISCARD, threw_clued_cards
from analyzer.findings.lost_time import TEMPO_LOSS
from analyzer.findings.model import Case, Finding, Habit, Kind, Pattern, Reason, Theme
from analyzer.findings.signals import GOOD_READ, GOOD_SIGNAL
from analyzer.replay.game import Replay
from analyzer.replay.seats import is_coach, is_copied
from analyzer.review.account import Cause, account
from analyzer.review.analysis import Analysis
from analyzer.review.explanation import share_of_cost, strikeout, whose_fault
from analyzer.review.moves import could_have
from analyzer.rules.position import Outcome
from analyzer.words.advice import backfire
from analyzer.words.phrases import (
    count,
    in_quarters,
    joined,
    on_turns,
    quarters,
    sentence,
    the_lost_card,
)

MOST_MOMENTS = 3


class Lesson(NamedTuple):
    text: str
    tip: str = ""


def lesson(analysis: Analysis) -> Lesson:
    mistakes = costliest_habit(analysis, teachable(analysis))
    if not mistakes:
        return Lesson(_without_a_costly_mistake(analysis))
    what, tip = _what(analysis, mistakes), habit_behind(analysis, mistakes[0]).tip
    points = _cost(analysis, mistakes)
    if not points:
        return Lesson(f"{_without_a_costly_mistake(analysis)} Along the way, {what}.", tip)
    if set(mistakes) & set(strikeout(analysis)):
        score = count(analysis.game.last.score, "point")
        return Lesson(sentence(f"{what}, and the game ended in a strikeout at {score}"), tip)
    cost = count(round(points), "point")
    if analysis.grades:
        cost = f"an estimated {in_quarters(points)}"
    return Lesson(sentence(f"{what}, which cost {cost}"), tip)


class Remedy(NamedTuple):
    turn: int
    text: str


def remedy(analysis: Analysis) -> Remedy | None:
    """What was better than the costliest move. A move that was dismissed needs none."""
    if analysis.grades is None:
        return None
    blamed = sorted({turn for finding in analysis.counted() for turn in finding.blamed_turns})
    graded = [(analysis.game.turn(number), analysis.grades.of(number)) for number in blamed]
    for turn, grade in sorted(graded, key=lambda pair: (-pair[1].cost, -pair[1].loss)):
        if grade.cost and grade.why:
            better = grade.why.better
            return Remedy(
                turn.number, joined(could_have(turn, better), backfire(turn, better.move))
            )
    return None


def teachable(analysis: Analysis) -> list[Finding]:
    """A wasted clue that was as good as any other move shows no habit to change."""
    return [f for f in analysis.counted() if not all(map(analysis.is_sound, f.blamed_turns))]


def costliest_habit(analysis: Analysis, mistakes: Iterable[Finding]) -> list[Finding]:
    """Its mistakes, costliest first. Of habits that cost the same, the commonest is chosen."""
    habits: dict[Theme | Reason | None, list[Finding]] = {}
    for mistake in _by_cost(analysis, mistakes):
        habits.setdefault(_theme(analysis, mistake) or mistake.reason, []).append(mistake)
    return max(habits.values(), key=lambda found: (_cost(analysis, found), len(found)), default=[])


def habit_behind(analysis: Analysis, mistake: Finding) -> Habit:
    assert mistake.reason is not None
    return mistake.reason.habit_under(analysis.conventions.has_signals)


def _theme(analysis: Analysis, mistake: Finding) -> Theme | None:
    """Clued cards that their holders threw away are counted together, whatever each knew."""
    is_own = mistake.kind is CLUED_DISCARD and mistake.deciding_turn == mistake.turn
    # With open hands, a card of that kind need not have been clued.
    is_clued = analysis.game.turn(mistake.turn).before.is_touched(mistake.card or 0)
    return threw_clued_cards if is_own and is_clued else mistake.theme


def _cost(analysis: Analysis, findings: list[Finding]) -> float:
    return sum(share_of_cost(analysis, finding) for finding in findings)


def _by_cost(analysis: Analysis, findings: Iterable[Finding]) -> list[Finding]:
    def weight(finding: Finding) -> tuple[float, float, bool, int]:
        share = share_of_cost(analysis, finding)
        return share, finding.cost, finding.is_mistake, finding.points_lost

    return sorted(findings, key=weight, reverse=True)  # equals keep their order


def _what(analysis: Analysis, mistakes: list[Finding]) -> str:
    """If the grades gave a reason for any of the moves, that describes them all."""
    pattern, theme = Pattern(analysis, mistakes), _theme(analysis, mistakes[0])
    reasons = [mistake.reason for mistake in mistakes]
    if EXPOSED_CHOP in reasons and len(set(reasons)) > 1:
        return PASSED_SAVE.sum_up(pattern)
    graded = [reason for reason in reasons if isinstance(reason, MoveReason)]
    if graded and theme is not threw_clued_cards:
        return graded[0].sum_up(pattern)
    assert theme is not None
    return theme(pattern)


def _without_a_costly_mistake(analysis: Analysis) -> str:
    game, entries = analysis.game, account(analysis)
    if not entries:
        return "A perfect show."
    missing, largest = sum(e.points for e in entries), max(entries, key=lambda e: e.points)
    if largest.is_estimate:
        return _short(game, missing)
    share = in_quarters(largest.points)
    if largest.points < missing:
        share = f"{quarters(largest.points)} of the {missing:g} missing points"
    match largest.cause:
        case Cause.DEAL:
            return f"The deal itself put {share} out of reach."
        case Cause.LUCK:
            return _luck(analysis, share)
        case Cause.TIME:
            return f"Time ran out with {share} still to play."
        case Cause.LEFT:
            return f"The game stopped with {share} unplayed."
        case Cause.MOVE if game.last.ended is Outcome.STRIKEOUT:
            return f"The game ended in a strikeout at {count(game.last.score, 'point')}."
        case Cause.MOVE:
            return _blameless_moves(analysis)
        case Cause.UNEXPLAINED:
            return _short(game, missing)

    assert_never(largest.cause)


def _luck(analysis: Analysis, share: str) -> str:
    """A last copy that was thrown away is told, even if no move is faulted for it."""
    lost = [f for f in analysis.findings if f.kind.loses_card and f.points_lost and not f.fault]
    if not lost:
        return f"By estimate, luck took {share}."
    turn = analysis.game.turn(max(lost, key=lambda finding: finding.points_lost).turn)
    return sentence(
        f"{the_lost_card(turn)} was lost on turn {turn.number}, but by estimate no move behind "
        "that was a clear mistake"
    )


def _short(game: Replay, missing: float) -> str:
    end = "The show fell" if game.last.ended else "The game stopped"
    return f"{end} {count(missing, 'point')} short."


def _blameless_moves(analysis: Analysis) -> str:
    costly = [finding for finding in analysis.findings if finding.cost]
    points = in_quarters(sum(finding.cost for finding in costly))
    turns = on_turns([finding.turn for finding in costly])
    to_time = " to time" if all(finding.kind is TEMPO_LOSS for finding in costly) else ""
    return f"Nobody is blamed for the {points} lost{to_time} on {turns}."


def key_moments(analysis: Analysis) -> list[Finding]:
    """In the order of their deciding turns, which all differ.

    The main habit has one. The rest go to what cost most, and any left over to fine moves.
    """
    main = costliest_habit(analysis, teachable(analysis))[:1]
    standing = (f for f in analysis.findings if not analysis.is_dismissed(f))
    costly = [f for f in _by_cost(analysis, standing) if share_of_cost(analysis, f)]
    praised = _own_first(analysis, fine_moves(analysis))
    signals, saves, reads = (of_kind(praised, kind) for kind in (GOOD_SIGNAL, GOOD_SAVE, GOOD_READ))
    fine = [*signals[:1], *saves[:1], *reads[-1:]]  # the first read would retell the first signal
    chosen: dict[int, Finding] = {}
    for finding in main + _own_first(analysis, costly + fine):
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
        finding for finding in analysis.findings if finding.is_praise and finding.turn not in faulty
    ]


def of_kind(findings: list[Finding], kind: Kind) -> list[Finding]:
    return [finding for finding in findings if finding.kind is kind]


def moment_text(analysis: Analysis, finding: Finding) -> str:
    """The deciding move of a key moment, and what came of it."""
    of_reason = finding.reason.moment if finding.reason and finding.is_mistake else None
    text = (of_reason or finding.kind.moment)(Case(analysis, finding))
    is_blameless = not (finding.is_mistake or finding.is_remark)
    return f"{text} ({whose_fault(analysis, finding)})" if is_blameless else text
