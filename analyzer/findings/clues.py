"""Clues: the wasted ones, and the remarks on the others."""

from analyzer.findings.clue_effect import ClueEffect, may_stall
from analyzer.findings.model import WASTED_CLUE, Finding
from analyzer.findings.table import Table, safe_cards
from analyzer.rules.knowledge import could_be
from analyzer.rules.moves import DISCARD, PLAY


def judge_clue(table: Table, t: int, findings: list[Finding]) -> None:
    before, receiver = table.positions[t], table.moves[t][1]
    effect = ClueEffect(table, before, table.positions[t + 1], receiver)
    if effect.good or _has_other_use(effect, t):
        if effect.bad:
            findings.append(Finding(t + 1, "bad_touch", before.seat, effect.bad[0]))
    elif not may_stall(table, t):
        card = effect.bad[0] if effect.bad else None
        findings.append(table.finding(t, WASTED_CLUE, card, _why_wasted(effect), [t]))
    critical, bits = before.fireworks.critical, table.setup.bits
    for card in effect.good:
        if bits[card] & critical and card == table.chop(before, receiver):
            findings.append(Finding(t + 1, "good_save", before.seat, card))


def _has_other_use(effect: ClueEffect, t: int) -> bool:
    if _sets_off_a_play(effect, t):
        return True
    old = could_be(effect.before, effect.receiver)
    return _is_acted_on(effect, t, old) or effect.informs(
        old, could_be(effect.after, effect.receiver)
    )


def _is_acted_on(effect: ClueEffect, t: int, could: dict[int, int]) -> bool:
    """Tempo or fix: the receiver soon does the right thing with a card they were unsure of."""
    table, receiver = effect.table, effect.receiver
    sure = safe_cards(effect.before, could) + (effect.new if effect.only_trash() else [])
    unsure = [card for card in effect.after.pointed if card not in sure]
    first = table.next_turn(t, receiver)
    narrowed = bool(effect.narrowed())
    for s in (first, table.next_turn(first, receiver)) if narrowed else (first,):
        if s < len(table.moves) and table.moves[s].target in unsure:
            kind = table.moves[s].kind
            if kind == PLAY and table.stacked(s):
                return True
            if kind == DISCARD and s == first and narrowed and not table.max_score_fall(s):
                return True
    return False


def _sets_off_a_play(effect: ClueEffect, t: int) -> bool:
    """Signal or prompt: a blind card, or a third player's unsure one, is played this round."""
    table, before = effect.table, effect.before
    for s in range(t + 1, table.next_turn(t, before.seat)):
        if table.stacked(s):
            card, player = table.moves[s].target, table.positions[s].seat
            if not table.positions[s].touched >> card & 1:
                return True
            if (
                player != effect.receiver
                and before.touched >> card & 1
                and could_be(before, player)[card] & ~before.fireworks.playable
            ):
                return True
    return False


def _why_wasted(effect: ClueEffect) -> str:
    if not effect.narrowed():
        return "nothing_new"
    if not effect.new:
        return "no_new_card"
    return "only_trash" if effect.only_trash() else "duplicate"
