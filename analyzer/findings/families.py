"""The families of findings, their kinds and reasons, and the pass that runs their detectors."""

from enum import Enum

from analyzer.conventions.profile import Conventions
from analyzer.findings import clues, costly_moves, discards, lost_time, misplays, signals
from analyzer.findings.clues import judge_clue
from analyzer.findings.discards import discard_kind, judge_discard
from analyzer.findings.misplays import COSTLY_PLAY, MISPLAY, judge_misplay
from analyzer.findings.model import UNJUDGED, Finding, Kind, Reason, Role, verdict
from analyzer.replay.game import Replay
from analyzer.rules.moves import ClueMove, DiscardMove
from analyzer.rules.setup import Setup

# Their order, and that of the kinds in each, is the order of the tables' columns.
FAMILIES = (discards, misplays, clues, lost_time, signals, costly_moves)

_DEFINED = [value for family in FAMILIES for value in vars(family).values()]
KINDS = {kind.name: kind for kind in _DEFINED if isinstance(kind, Kind)}
MISTAKE_KINDS = {name: kind for name, kind in KINDS.items() if kind.role is Role.MISTAKE}
REASONS = {reason.name: reason for reason in _DEFINED if isinstance(reason, Reason)}


class Unjudgeable(Enum):
    """Rules under which players know or may do less than the findings assume."""

    CHARACTERS = "detrimental characters limit what players see and do"
    HIDDEN_PLAYS = "players do not see what was played (the seat view shows more than they knew)"
    HIDDEN_CLUES = "players do not hear what a clue says"
    SWAPPED_BUTTONS = "playing an orange card discards it, and the log shows only the result"


def why_not_judged(setup: Setup) -> Unjudgeable | None:
    if setup.characters:
        return Unjudgeable.CHARACTERS
    if setup.variant.traits.hides_plays:
        return Unjudgeable.HIDDEN_PLAYS
    if setup.variant.traits.hides_clue_values:
        return Unjudgeable.HIDDEN_CLUES
    return Unjudgeable.SWAPPED_BUTTONS if setup.variant.swaps_buttons else None


def judge(game: Replay, conventions: Conventions) -> list[Finding]:
    """The findings that need no reading of the clues, no hindsight and no grades."""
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
            findings.append(verdict(turn, COSTLY_PLAY, move.card, None))
    return findings


def bare_facts(game: Replay) -> list[Finding]:
    """The cards that were lost, with no word on whose fault it was."""
    findings = []
    for turn in game.turns:
        if turn.misplayed:
            findings.append(verdict(turn, MISPLAY, turn.card, UNJUDGED))
        elif turn.max_score_fall and isinstance(turn.move, DiscardMove):
            kind = discard_kind(turn.before, turn.move.card)
            findings.append(verdict(turn, kind, turn.card, UNJUDGED))
        elif turn.max_score_fall:
            findings.append(verdict(turn, COSTLY_PLAY, turn.card, None))
    return findings
