"""A game's lesson and its key moments, in a sentence each."""

from typing import NamedTuple, assert_never

from analyzer.findings.account import Cause, account
from analyzer.findings.analysis import Analysis
from analyzer.findings.events import strikeout
from analyzer.findings.habits import THEMES, Pattern, Theme
from analyzer.findings.lesson import main_pattern
from analyzer.findings.model import LOST_CARDS, DiscardReason, Finding, Kind, MoveReason
from analyzer.findings.understanding import break_behind
from analyzer.replay.game import Replay
from analyzer.rules.position import Outcome
from analyzer.rules.turn import Turn
from analyzer.words.findings import whose_fault
from analyzer.words.grades import MOVE_WORDS
from analyzer.words.habits import habit
from analyzer.words.meanings import signal
from analyzer.words.phrases import (
    count,
    did,
    joined,
    mover,
    on_turns,
    sentence,
    the_card,
    the_last_copy,
)

_NUMBERS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")


class Lesson(NamedTuple):
    text: str
    tip: str = ""


def lesson(analysis: Analysis) -> Lesson:
    pattern = main_pattern(analysis)
    if pattern is None:
        return Lesson(_without_a_costly_mistake(analysis))
    what, tip = _what(analysis, pattern), habit(pattern.reason, analysis.conventions.profile).tip
    if not pattern.cost:
        return Lesson(f"{_without_a_costly_mistake(analysis)} Along the way, {what}.", tip)
    if set(pattern.findings) & set(strikeout(analysis)):
        score = count(analysis.game.last.score, "point")
        return Lesson(sentence(f"{what}, and the game ended in a strikeout at {score}"), tip)
    cost = count(round(pattern.cost), "point")
    if analysis.grades:
        cost = f"an estimated {count(pattern.cost, 'point')}"
    return Lesson(sentence(f"{what}, which cost {cost}"), tip)


def several(number: int, noun: str) -> str:
    """Small numbers are spelled: "a clue", "three clues", "12 clues"."""
    if number == 1:
        return f"a {noun}"
    return f"{_NUMBERS[number - 1] if number <= len(_NUMBERS) else number} {noun}s"


def times(number: int) -> str:
    return "twice" if number == 2 else several(number, "time")


def _what(analysis: Analysis, pattern: Pattern) -> str:
    found, number = pattern.findings, len(pattern.findings)
    was, it, its = ("was", "it", "its twin") if number == 1 else ("were", "they", "their twins")
    if reason := _of_graded_moves(pattern):
        words, moves = MOVE_WORDS[reason], {n for f in found for n in f.blamed_turns}
        was = "was" if len(moves) == 1 else "were"
        return f"{several(len(moves), words.noun)} {was} {words.happened}"
    match pattern.theme:
        case Theme.UNSAVED:
            return f"{_cards(analysis, found)} went unsaved"
        case Theme.OFF_CHOP:
            return f"{_cards(analysis, found)} {was} discarded though {it} {was} not the chop"
        case Theme.IGNORED_CLUE:
            return f"{_cards(analysis, found)} {was} discarded after being clued"
        case Theme.KNEW:
            return f"{_cards(analysis, found)} {was} discarded though sure to be critical"
        case Theme.HAD_SAFE_MOVE:
            return f"{_cards(analysis, found)} {was} discarded with a safe move in hand"
        case Theme.DOUBLE_DISCARD:
            return f"{_cards(analysis, found)} {was} discarded straight after {its}"
        case Theme.UNSURE_PLAY:
            return f"{_cards(analysis, found)} {was} played without knowing that {it} would fit"
        case Theme.MISLEADING_CLUE:
            return f"{_slips(found)} came from a misleading clue"
        case Theme.MISREAD:
            return f"{_slips(found)} came from misreading a clue"
        case Theme.MISSED_FINESSE:
            breaks = filter(None, (break_behind(analysis.breaks, finding) for finding in found))
            return f"{several(len({each.origin for each in breaks}), 'finesse')} went unanswered"
        case Theme.WASTED_CLUE:
            return f"{several(number, 'clue')} {was} wasted"
        case Theme.MISSED_PLAY:
            return joined("a sure play was passed up", times(number) if number > 1 else "")
        case Theme.LATE_DISCARD:
            return f"{several(number, 'discard')} came when there was no turn to spare"
        case Theme.RISKY_DISCARD | Theme.MISSED_FIX | Theme.MISSED_PLAY_CLUE | Theme.EARLY_PLAY:
            raise ValueError(f"only a grade finds {pattern.theme}")
    assert_never(pattern.theme)


def _of_graded_moves(pattern: Pattern) -> MoveReason | None:
    """The grades' reason that describes every move of the habit, if they gave one."""
    reasons = {finding.reason for finding in pattern.findings}
    if MoveReason.EXPOSED_CHOP in reasons and len(reasons) > 1:
        return MoveReason.PASSED_SAVE
    graded = (f.reason for f in pattern.findings if isinstance(f.reason, MoveReason))
    return None if pattern.theme is Theme.IGNORED_CLUE else next(graded, None)


def _cards(analysis: Analysis, found: list[Finding]) -> str:
    game = analysis.game
    if len(found) == 1:
        return _card(game.turn(found[0].turn))
    if not all(finding.points_lost for finding in found):
        return several(len(found), "card")
    ranks = {game.setup.variant.rank_of[game.deck[finding.card or 0]] for finding in found}
    return several(len(found), "5" if ranks == {5} else "critical card")


def _card(turn: Turn) -> str:
    """The one that left the hand."""
    assert turn.card is not None
    return (the_last_copy if turn.max_score_fall else the_card)(turn.before, turn.card)


def saved_card(turn: Turn, save: Finding) -> str:
    card = save.card or 0
    return the_last_copy(turn.before, card) if turn.before.is_known(card) else "a critical card"


def _slips(found: list[Finding]) -> str:
    are_misplays = all(finding.kind is Kind.MISPLAY for finding in found)
    return several(len(found), "misplay" if are_misplays else "slip")


def _without_a_costly_mistake(analysis: Analysis) -> str:
    game, entries = analysis.game, account(analysis)
    if not entries:
        return "A perfect show."
    missing, largest = sum(e.points for e in entries), max(entries, key=lambda e: e.points)
    if largest.is_estimate:
        return _short(game, missing)
    share = count(largest.points, "point")
    if largest.points < missing:
        share = f"{largest.points:g} of the {missing:g} missing points"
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
    lost = [f for f in analysis.findings if f.kind in LOST_CARDS and f.points_lost and not f.fault]
    if not lost:
        return f"By estimate, luck took {share}."
    turn = analysis.game.turn(max(lost, key=lambda finding: finding.points_lost).turn)
    return sentence(
        f"{_card(turn)} was lost on turn {turn.number}, but by estimate no move behind that was "
        "a clear mistake"
    )


def _short(game: Replay, missing: float) -> str:
    end = "The show fell" if game.last.ended else "The game stopped"
    return f"{end} {count(missing, 'point')} short."


def _blameless_moves(analysis: Analysis) -> str:
    costly = [finding for finding in analysis.findings if finding.cost]
    points = count(sum(finding.cost for finding in costly), "point")
    turns = on_turns([finding.turn for finding in costly])
    to_time = " to time" if all(finding.kind is Kind.TEMPO_LOSS for finding in costly) else ""
    return f"Nobody is blamed for the {points} lost{to_time} on {turns}."


def moment_text(analysis: Analysis, finding: Finding) -> str:
    """The deciding move of a key moment, and what came of it."""
    text = _moment(analysis, finding)
    is_blameless = not (finding.is_mistake or finding.is_remark)
    return f"{text} ({whose_fault(analysis, finding)})" if is_blameless else text


def _moment(analysis: Analysis, finding: Finding) -> str:
    game = analysis.game
    turn, lost = game.turn(finding.deciding_turn), game.turn(finding.turn)
    name, theme = mover(turn), THEMES.get(finding.reason) if finding.is_mistake else None
    if finding.kind is Kind.GOOD_SAVE:
        return f"{name} saved {saved_card(turn, finding)}"
    if finding.kind is Kind.GOOD_SIGNAL:
        intent = analysis.reading.intent(turn) if analysis.reading else None
        assert intent is not None
        return f"{name} gave a {intent.kind} that worked"
    if finding.kind is Kind.GOOD_READ:
        return f"{name} read a teammate's signal, and {did(turn)}"
    if isinstance(finding.reason, MoveReason):
        return f"{name} {did(turn)}, {MOVE_WORDS[finding.reason].habit.lower()}"
    if finding.kind is Kind.WASTED_CLUE:
        return f"{signal(turn)} was wasted"
    if finding.kind is Kind.TEMPO_LOSS:
        return f"{name} {did(turn)}, and time ran short"
    if finding.reason is DiscardReason.EXPOSED:
        return f"{signal(turn)} put {_card(lost)} on chop"
    if theme is Theme.UNSAVED:
        return f"{name} left {_card(lost)} unsaved"
    if theme is Theme.MISSED_FINESSE or finding.kind is Kind.MISSED_FINESSE:
        return f"{name} missed a finesse"
    if finding.kind not in LOST_CARDS:
        return f"{name} {did(turn)}"
    if turn.number == lost.number:
        return f"{name} {'misplayed' if lost.misplayed else 'discarded'} {_card(lost)}"
    harm = "a misplay" if lost.misplayed else "the loss"
    return f"{signal(turn)} led to {harm} of {_card(lost)}"
