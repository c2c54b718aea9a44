"""Every finding of a game that needs no hindsight, as far as the facts allow."""

from analyzer.findings.clues import judge_clue
from analyzer.findings.discards import discard_kind, judge_discard
from analyzer.findings.misplays import judge_misplay
from analyzer.findings.model import COSTLY_PLAY, MISPLAY, UNJUDGED, WASTED_CLUE, Finding
from analyzer.findings.table import Table
from analyzer.rules.moves import CLUE, DISCARD
from analyzer.rules.position import Position
from analyzer.rules.replay import Replay, play_out
from analyzer.rules.setup import Setup
from analyzer.rules.unknown import UnknownCards
from analyzer.rules.variant import UNKNOWN


def why_not_judged(setup: Setup) -> str | None:
    """Rules under which players know or may do less than the findings assume."""
    if setup.characters:
        return "characters"
    if setup.variant.traits.hides_plays:
        return "hidden_plays"
    if setup.variant.traits.hides_clue_values:
        return "hidden_clues"
    return "swapped_buttons" if setup.variant.swaps_buttons else None


def possible_tables(game: Replay, table: Table) -> list[Table]:
    """The game itself, or, if some held cards are unknown, the games that it might have been."""
    setup = game.setup
    if UNKNOWN not in setup.deck[: game.positions[-1].drawn]:
        return [table]
    # Where the log does not say what a clue pointed at, a filling may make it point at nothing.
    lenient = setup.options.model_copy(update={"empty_clues": True})
    setups = (
        Setup(setup.variant, setup.players, deck, lenient, setup.characters)
        for deck in UnknownCards(setup, game.positions, game.moves).fillings()
    )
    return [
        Table(play_out(Position.deal(filled), game.moves), game.moves, table.newest_chop)
        for filled in setups
    ]


def judge(table: Table) -> list[Finding]:
    findings: list[Finding] = []
    positions, judge_clues = table.positions, not table.setup.options.open_hands
    for t, move in enumerate(table.moves):
        kind = move[0]
        if kind == CLUE:
            if judge_clues:
                judge_clue(table, t, findings)
        elif kind == DISCARD:
            judge_discard(table, t, findings)
        else:
            old, new = positions[t].fireworks, positions[t + 1].fireworks
            if new.score == old.score:
                findings.append(judge_misplay(table, t))
            elif new.max_score < old.max_score:
                findings.append(table.finding(t, COSTLY_PLAY, move[1], None, []))
    return findings


def bare_facts(table: Table) -> list[Finding]:
    """The cards that were lost, with no word on whose fault it was."""
    findings = []
    for t, move in enumerate(table.moves):
        if move.kind == CLUE:
            continue
        if move.kind != DISCARD and not table.stacked(t):
            findings.append(table.finding(t, MISPLAY, move.target, UNJUDGED, []))
        elif table.max_score_fall(t) and move.kind == DISCARD:
            findings.append(table.finding(t, discard_kind(table, t), move.target, UNJUDGED, []))
        elif table.max_score_fall(t):
            findings.append(table.finding(t, COSTLY_PLAY, move.target, None, []))
    return findings


def judge_in_agreement(table: Table, tables: list[Table]) -> tuple[list[Finding], list[int]]:
    """The findings that hold whatever the unknown cards are, and the turns left in doubt."""
    verdicts = [{f._replace(odds=None): f for f in judge(other)} for other in tables]
    findings = [
        found if all(verdict[key] == found for verdict in verdicts) else key
        for key, found in verdicts[0].items()
        if all(key in verdict for verdict in verdicts)
    ]
    settled = {(finding.turn, finding.kind) for finding in findings}
    unsettled = [fact for fact in bare_facts(table) if (fact.turn, fact.kind) not in settled]
    doubts = {fact.turn for fact in unsettled} | {
        finding.turn
        for verdict in verdicts
        for finding in verdict
        if finding.kind == WASTED_CLUE and (finding.turn, WASTED_CLUE) not in settled
    }
    return sorted(findings + unsettled, key=lambda finding: finding.turn), sorted(doubts)
