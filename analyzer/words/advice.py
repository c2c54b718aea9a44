"""The coach's advice, in sentences."""

from analyzer.coach.candidate import Candidate
from analyzer.findings.advice import Advice
from analyzer.findings.adviser import unknown_in_sight
from analyzer.findings.analysis import Analysis
from analyzer.rules.position import Position
from analyzer.rules.turn import Turn
from analyzer.words.flaws import backfire, flaw_text
from analyzer.words.grades import better_text
from analyzer.words.phrases import chose, joined, mover, sentence
from analyzer.words.purposes import purpose_text


def with_purpose(position: Position, candidate: Candidate, past: bool = True) -> str:
    """A move and, if it is sound, what it is for: "said '5' to Bob, saving the only red 5"."""
    move = chose(position, candidate.move, past)
    return f"{move}, {purpose_text(position, candidate, past)}" if candidate.is_sound else move


def suggestion(position: Position, candidate: Candidate) -> str:
    """To the mover: "Say '5' to Bob, saving the only red 5." It names none of their cards."""
    return sentence(with_purpose(position, candidate, past=False))


def comment(analysis: Analysis, turn: Turn) -> str:
    """What the coach makes of a move, and what it would do."""
    opinion, position = analysis.adviser.opinion(turn.number), turn.before
    made = opinion.of(turn.move)
    if made is None:
        return ""
    best = made if analysis.adviser.agrees(turn.number) else opinion.candidates[0]
    coach, sound = "The coach", "That is sound."
    if unknown_in_sight(position):
        coach, sound = "Guessing at the unrecorded cards, the coach", "That is probably sound."
    if best == made and made.is_sound:
        return f"{coach} agrees: {with_purpose(position, made, past=False)}."
    verdict = sound if made.is_sound else flaw_text(position, made)
    if not best.is_sound:
        return verdict
    choice = f"{coach} would {with_purpose(position, best, past=False)}."
    return joined(verdict, choice, backfire(turn, best.move))


def better_move(analysis: Analysis, advice: Advice) -> str:
    turn, better = analysis.game.turn(advice.turn), advice.better
    position, name = turn.before, mover(turn)
    if analysis.grades:
        return better_text(analysis, analysis.grades, turn)
    if better is not None:
        move, purpose = chose(position, better.move), purpose_text(position, better, past=True)
        return joined(
            f"{name} could have {move} on turn {turn.number}, {purpose}.",
            backfire(turn, better.move),
        )
    if analysis.is_avoidable(turn.number):
        return ""  # playing out has found one
    if advice.coach_agrees:
        return f"From {name}'s seat the coach would have made the same move on turn {turn.number}."
    if unknown_in_sight(position):
        return f"The recorded cards show no better move for {name} on turn {turn.number}."
    return f"No other move was clearly sound for {name} on turn {turn.number}."
