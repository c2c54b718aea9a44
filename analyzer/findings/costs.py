"""What each finding cost, the points lost to time, and the account of every missing point."""

from typing import NamedTuple

from analyzer.findings.model import COSTLY_PLAY, LOST_CARDS, MISPLAY, TEMPO_LOSS, Finding
from analyzer.findings.table import Table, known_cards
from analyzer.hindsight.curve import Curve
from analyzer.rules.knowledge import could_be
from analyzer.rules.moves import CLUE, DISCARD


class Entry(NamedTuple):
    """A line of the account. `cause` is "deal", "move", "left", "time" or "unexplained"."""

    cause: str
    points: int
    finding: Finding | None = None


def with_costs(table: Table, findings: list[Finding], curve: Curve | None) -> list[Finding]:
    last = table.positions[-1]
    if curve is None and last.ended not in ("strikeout", "lost_card"):
        return findings
    costed, lost_turns = [], set()
    for finding in findings:
        if finding.kind in LOST_CARDS:
            lost_turns.add(finding.turn)
            finding = finding._replace(cost=_cost(table, finding, curve))
        costed.append(finding)
    if curve is not None:
        falls = [turn for turn in curve.falls() if turn not in lost_turns]
        costed += [_tempo_loss(table, turn - 1, curve.fall(turn) or 0) for turn in falls]
    return sorted(costed, key=lambda finding: finding.turn)


def _cost(table: Table, finding: Finding, curve: Curve | None) -> int:
    fall = curve.fall(finding.turn) if curve else None
    if fall is not None:
        return fall
    before, after = table.positions[finding.turn - 1 : finding.turn + 1]
    if (after.ended == "strikeout" and finding.kind == MISPLAY) or after.ended == "lost_card":
        return before.max_score - after.score
    return finding.points_lost


def _tempo_loss(table: Table, t: int, fall: int) -> Finding:
    before, move = table.positions[t], table.moves[t]
    careless = (
        move.kind == DISCARD
        and before.pace == 0
        and not table.setup.options.all_or_nothing
        and (
            before.has_token
            or known_cards(could_be(before, before.seat), before.fireworks.playable)
        )
    )
    card = None if move.kind == CLUE else move.target
    reason, blamed = ("pace_zero", [t]) if careless else ("hindsight", [])
    return table.finding(t, TEMPO_LOSS, card, reason, blamed)._replace(points_lost=fall, cost=fall)


def account(table: Table, findings: list[Finding], curve: Curve | None) -> list[Entry]:
    """Entries that add up to the top score minus the cards stacked."""
    last, top = table.positions[-1], table.setup.variant.top_score
    costly = [f for f in findings if f.cost and f.kind in (*LOST_CARDS, TEMPO_LOSS, COSTLY_PLAY)]
    if curve is None:
        entries = [Entry("move", finding.cost, finding) for finding in costly]
        rest = "time" if last.ended == "deck_out" else "unexplained" if last.ended else "left"
    else:
        entries = [Entry("deal", top - curve.upper[0])]
        entries += [Entry("move", f.cost, f) for f in costly if curve.fall(f.turn) is not None]
        entries.append(Entry("left", curve.lower[-1] - last.score))
        rest = "unexplained"
    entries.append(Entry(rest, top - last.score - sum(entry.points for entry in entries)))
    return [entry for entry in entries if entry.points]
