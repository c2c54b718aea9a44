"""Plays that failed, and whose fault they were."""

from analyzer.findings.model import MISPLAY, Finding
from analyzer.findings.table import Table
from analyzer.rules.knowledge import odds


def judge_misplay(table: Table, t: int) -> Finding:
    before, card = table.positions[t], table.moves[t].target
    chance = odds(before, before.seat, card).playable
    reason, blamed = _blame(table, t, chance)
    return table.finding(t, MISPLAY, card, reason, blamed, chance)


def _blame(table: Table, t: int, chance: float) -> tuple[str, list[int]]:
    before, card = table.positions[t], table.moves[t].target
    if (
        before.deck_size <= table.setup.seats + 1
        and not table.is_critical(before, card)
        and table.positions[t + 1].ended != "strikeout"
    ):
        return "harmless", []
    if not chance:
        return "could_not_fit", [t]
    misleading = [s for s in table.since_previous_turn(t) if _misleads(table, s, card)]
    return ("misleading_clue" if misleading else "guess"), [*misleading, t]


def _misleads(table: Table, s: int, card: int) -> bool:
    after = table.positions[s + 1]
    worth_a_clue = after.fireworks.playable | after.fireworks.critical
    bits = table.setup.bits
    return card in after.pointed and not any(bits[c] & worth_a_clue for c in after.pointed)
