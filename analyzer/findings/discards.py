"""Discards: whose fault a lost critical card was, and the remarks on the others."""

from analyzer.findings.model import BLIND_DISCARD, CLUED_DISCARD, Finding
from analyzer.findings.table import Table, known_cards, safe_cards
from analyzer.rules.knowledge import could_be, odds
from analyzer.rules.moves import CLUE


def discard_kind(table: Table, t: int) -> str:
    seen = table.positions[t].touched >> table.moves[t].target & 1
    return CLUED_DISCARD if seen or table.setup.options.open_hands else BLIND_DISCARD


def judge_discard(table: Table, t: int, findings: list[Finding]) -> None:
    before, card = table.positions[t], table.moves[t][1]
    seat, fireworks, bit = before.seat, before.fireworks, table.setup.bits[card]
    could = could_be(before, seat)
    if bit & fireworks.critical:
        reason, blamed = _own_fault(table, t, could), [t]
        if reason is None:
            reason, blamed = _team_fault(table, t)
        chance = odds(before, seat, card).critical
        findings.append(table.finding(t, discard_kind(table, t), card, reason, blamed, chance))
        return
    playable = known_cards(could, fireworks.playable)
    if before.touched >> card & 1:
        if bit & fireworks.needed and table.chop(before, seat) is not None:
            findings.append(Finding(t + 1, "discarded_clued", seat, card))
    elif could[card] & fireworks.critical and (playable or known_cards(could, ~fireworks.needed)):
        chance = odds(before, seat, card).critical
        findings.append(Finding(t + 1, "risky_discard", seat, card, odds=chance))
    if playable:
        findings.append(Finding(t + 1, "ignored_play", seat, playable[0]))


def _own_fault(table: Table, t: int, could: dict[int, int]) -> str | None:
    before, card = table.positions[t], table.moves[t].target
    fireworks, chop = before.fireworks, table.chop(before, before.seat)
    known_critical = known_cards(could, fireworks.critical)
    cornered = (
        not before.has_token
        and len(known_critical) == len(could)
        and not known_cards(could, fireworks.playable)
    )
    if card in known_critical and not cornered:
        return "knew"
    if safe_cards(before, could):
        return "had_safe_move"
    if before.touched >> card & 1:
        if chop is not None or before.has_token:
            return "ignored_clue"
    elif not table.is_critical(before, chop):
        return "off_chop"
    if t and before.has_token and table.moves[t - 1].kind != CLUE and not table.stacked(t - 1):
        deck = table.setup.deck
        if deck[table.moves[t - 1].target] == deck[card]:
            return "double_discard"
    return None


def card_to_save(table: Table, t: int) -> int:
    """When the chop was critical too, throwing another card did not cause the loss."""
    before = table.positions[t]
    chop = table.chop(before, before.seat)
    return table.moves[t].target if chop is None else chop


def _team_fault(table: Table, t: int) -> tuple[str, list[int]]:
    positions, card = table.positions, card_to_save(table, t)
    seat = positions[t].seat

    def in_danger(s: int) -> bool:
        return table.chop(positions[s], seat) == card and table.is_critical(positions[s], card)

    recent = table.since_previous_turn(t)[::-1]
    for s in recent:
        if positions[s].has_token and in_danger(s):
            return "missed_save", [s]
    for s in recent:
        old, new = table.chop(positions[s], seat), table.chop(positions[s + 1], seat)
        if old != card and new == card and not table.is_critical(positions[s], old):
            return "exposed", [s]
    for s in range(t - 1, max(t - 2 * table.setup.seats, 0) - 1, -1):
        if positions[s].has_token:
            if positions[s].seat != seat and in_danger(s):
                return "last_token", [s]
            break
    return "unlucky", []
