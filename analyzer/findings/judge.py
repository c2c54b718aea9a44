"""Every finding of a game that needs no hindsight, as far as the facts allow."""

from enum import Enum, auto

from analyzer.conventions.profile import Conventions
from analyzer.findings.clues import judge_clue
from analyzer.findings.discards import discard_kind, judge_discard
from analyzer.findings.misplays import judge_misplay
from analyzer.findings.model import Finding, Kind, NoVerdict, verdict
from analyzer.replay.game import Replay
from analyzer.rules.moves import ClueMove, DiscardMove
from analyzer.rules.setup import Setup


class Unjudgeable(Enum):
    """Rules under which players know or may do less than the findings assume."""

    CHARACTERS = auto()
    HIDDEN_PLAYS = auto()
    HIDDEN_CLUES = auto()
    SWAPPED_BUTTONS = auto()


def why_not_judged(setup: Setup) -> Unjudgeable | None:
    if setup.characters:
        return Unjudgeable.CHARACTERS
    if setup.variant.traits.hides_plays:
        return Unjudgeable.HIDDEN_PLAYS
    if setup.variant.traits.hides_clue_values:
        return Unjudgeable.HIDDEN_CLUES
    return Unjudgeable.SWAPPED_BUTTONS if setup.variant.swaps_buttons else None


def judge(game: Replay, conventions: Conventions) -> list[Finding]:
    findings: list[Finding] = []
    for turn in game.turns:
        move = turn.move
        if isinstance(move, ClueMove):
            if not game.setup.rules.open_hands:
                findings += judge_clue(game, turn, move.receiver, conventions)
        elif isinstance(move, DiscardMove):
            findings += judge_discard(game, turn, move.card, conventions)
        elif not turn.stacked:
            findings.append(judge_misplay(game, turn, move.card))
        elif turn.max_score_fall:
            findings.append(verdict(turn, Kind.COSTLY_PLAY, move.card, None))
    return findings


def bare_facts(game: Replay) -> list[Finding]:
    """The cards that were lost, with no word on whose fault it was."""
    findings = []
    for turn in game.turns:
        if turn.misplayed:
            findings.append(verdict(turn, Kind.MISPLAY, turn.card, NoVerdict.UNJUDGED))
        elif turn.max_score_fall and isinstance(turn.move, DiscardMove):
            kind = discard_kind(turn.before, turn.move.card)
            findings.append(verdict(turn, kind, turn.card, NoVerdict.UNJUDGED))
        elif turn.max_score_fall:
            findings.append(verdict(turn, Kind.COSTLY_PLAY, turn.card, None))
    return findings
