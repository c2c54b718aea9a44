"""For each player of a game, one thing that went well and one to work on."""

from typing import NamedTuple

from analyzer.findings.analysis import Analysis
from analyzer.findings.lesson import PlayersPart
from analyzer.findings.model import Finding, Kind
from analyzer.rules.moves import ClueMove, PlayMove
from analyzer.words.habits import Habit, habit
from analyzer.words.lesson import saved_card, several, times
from analyzer.words.phrases import count

_TIPS = {
    Kind.IGNORED_PLAY: Habit(
        "Discarding with a sure play in hand",
        "Look through your clued cards before you discard. A card that is sure to fit comes first.",
    ),
    Kind.DISCARDED_CLUED: Habit(
        "Discarding a clued card that was needed",
        "A teammate paid a token to point at it. Discard your chop instead.",
    ),
    Kind.RISKY_DISCARD: Habit(
        "Discarding blind with a safe move in hand",
        "A sure play or sure trash is safer than an unknown card.",
    ),
    Kind.BAD_TOUCH: Habit(
        "Cluing a useless card along with a good one",
        "Teammates keep every clued card. Where you can, pick the clue that leaves trash out.",
    ),
}


class Feedback(NamedTuple):
    text: str
    turn: int | None = None  # an example
    tip: str = ""


def went_well(analysis: Analysis, part: PlayersPart) -> Feedback:
    if part.praised:
        return Feedback(_praise(analysis, part.praised), part.praised[0].turn)
    game = analysis.game
    own = [turn for turn in game.turns if turn.seat == part.seat]
    tried = [turn for turn in own if isinstance(turn.move, PlayMove)]
    fitted = sum(turn.stacked for turn in tried)
    stacked = {turn.card for turn in game.turns if turn.stacked}
    clues = [t for t in own if isinstance(t.move, ClueMove) and stacked & set(t.after.pointed)]
    if fitted and fitted == len(tried):
        return Feedback(f"Played {several(fitted, 'card')} with no misplay")
    if clues and len(clues) >= fitted:
        return Feedback(f"Gave {several(len(clues), 'clue')} on cards that went on to score")
    if fitted:
        return Feedback(f"Added {several(fitted, 'card')} to the fireworks")
    if own and not any(turn.max_score_fall for turn in own):
        return Feedback("Threw away no critical card")
    return Feedback(f"Too little to tell from {count(len(own), 'turn')}")


def _praise(analysis: Analysis, praised: list[Finding]) -> str:
    first, number = praised[0], len(praised)
    turn = analysis.game.turn(first.turn)
    if first.kind is Kind.GOOD_SAVE:
        if number == 1:
            return f"Saved {saved_card(turn, first)}"
        return f"Made {several(number, 'good save')}"
    if first.kind is Kind.GOOD_READ:
        return f"Read and answered {several(number, 'signal')}"
    reading = analysis.reading
    intents = (reading and reading.intent(analysis.game.turn(f.turn)) for f in praised)
    kinds = {str(intent.kind) for intent in intents if intent}
    return f"Gave {several(number, kinds.pop() if len(kinds) == 1 else 'signal')} that worked"


def to_work_on(analysis: Analysis, part: PlayersPart) -> Feedback:
    if pattern := part.pattern:
        same = [finding for finding in pattern.findings if finding.reason is pattern.reason]
        own = [n for n in same[0].blamed_turns if analysis.game.turn(n).seat == part.seat]
        return _repeated(habit(pattern.reason, analysis.conventions.profile), len(same), own[-1])
    if part.tips:
        return _repeated(_TIPS[part.tips[0].kind], len(part.tips), part.tips[0].turn)
    return Feedback(
        "Nothing found to improve" if analysis.is_judged else "These rules are not judged"
    )


def _repeated(found: Habit, number: int, turn: int) -> Feedback:
    return Feedback(
        found.name if number == 1 else f"{found.name}, {times(number)}", turn, found.tip
    )
