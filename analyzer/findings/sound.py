"""Sound moves: those a player could choose, from their own seat, without inviting blame."""

from collections.abc import Iterator
from enum import IntEnum
from typing import NamedTuple

from analyzer.findings.clue_effect import ClueEffect, could_be_as_seen_by, may_stall
from analyzer.findings.table import Table, known_cards, safe_cards
from analyzer.rules.knowledge import could_be
from analyzer.rules.moves import CLUE, PLAY, Move
from analyzer.rules.position import Position


class Purpose(IntEnum):
    """What a candidate move is for, the most preferred first."""

    SAVE = 0
    PLAY = 1
    PLAY_CLUE = 2
    DISCARD_TRASH = 3
    DISCARD_CHOP = 4
    KEEP_CLUE = 5
    INFORM = 6
    STALL = 7


class Option(NamedTuple):
    move: Move
    purpose: Purpose | None  # None if the move is no candidate
    flaw: str | None
    card: int | None = None  # the card that the purpose or the flaw is about
    polish: int = 0  # breaks ties between clues of one purpose

    @property
    def is_sound(self) -> bool:
        return self.flaw is None


def preference(option: Option) -> tuple[bool, int, int]:
    """A sort key: the best move first."""
    purpose = len(Purpose) if option.purpose is None else option.purpose
    return not option.is_sound, purpose, -option.polish


def options(table: Table, t: int) -> Iterator[Option]:
    """Every legal move in `positions[t]`, with its purpose or its flaw."""
    position = table.positions[t]
    could, stall = could_be(position, position.seat), may_stall(table, t)
    for move in position.legal_moves():
        if move.kind == CLUE:
            after = position.after(move)
            option = _clue(ClueEffect(table, position, after, move.target), move, stall)
        else:
            after = position  # its result depends on the hidden card, so it is not looked at
            option = (_play if move.kind == PLAY else _discard)(table, t, move, could)
        stranded = _stranded_card(table, position, after) if option.is_sound else None
        yield option if stranded is None else option._replace(flaw="leaves_chop", card=stranded)


def _play(table: Table, t: int, move: Move, could: dict[int, int]) -> Option:
    playable = table.positions[t].fireworks.playable
    if move.target in known_cards(could, playable):
        return Option(move, Purpose.PLAY, None)
    hopeless = move.target in known_cards(could, ~playable)
    return Option(move, None, "cannot_fit" if hopeless else "may_not_fit")


def _discard(table: Table, t: int, move: Move, could: dict[int, int]) -> Option:
    position, card = table.positions[t], move.target
    fireworks, pace = position.fireworks, position.pace
    if card in known_cards(could, fireworks.critical):
        return Option(move, None, "known_critical")
    if card in known_cards(could, ~fireworks.needed):
        purpose = Purpose.DISCARD_TRASH
    elif safe_cards(position, could):
        return Option(move, None, "safer_card")
    elif card != table.chop(position, position.seat):
        return Option(move, None, "not_chop")
    elif position.has_token and could[card] & table.just_made_critical(t):
        return Option(move, None, "double_discard")
    else:
        purpose = Purpose.DISCARD_CHOP
    hurried = pace is not None and pace <= 0 and not table.setup.options.all_or_nothing
    return Option(move, purpose, "pace_zero" if hurried else None)


def _clue(effect: ClueEffect, move: Move, may_be_idle: bool) -> Option:
    table, before, after = effect.table, effect.before, effect.after
    fireworks, bits = before.fireworks, table.setup.bits
    old, new = (could_be_as_seen_by(p, move.target, before.seat) for p in (before, after))
    if not (effect.good or may_be_idle or effect.informs(old, new)):
        return Option(move, None, "no_use")
    worthwhile = any(bits[c] & (fireworks.playable | fireworks.critical) for c in after.pointed)
    if not worthwhile and any(new[card] & fireworks.playable for card in after.pointed):
        return Option(move, None, "invites_misplay")

    sure = [
        card for card in known_cards(new, fireworks.playable) if old[card] & ~fireworks.playable
    ]
    tempting = [
        c for c in after.pointed if new[c] & fireworks.playable & ~bits[c] and c not in sure
    ]
    polish = 4 * len(sure) + len(effect.good) - 2 * len(effect.bad)
    polish -= 3 * sum(not bits[card] & fireworks.playable for card in tempting)
    chop = table.chop(before, move.target)
    if chop in effect.new and table.is_critical(before, chop):
        polish += 4 * (chop in known_cards(new, fireworks.critical))
        return Option(move, Purpose.SAVE, None, chop, polish)
    plays = sure + [card for card in effect.good if bits[card] & fireworks.playable]
    if plays:
        return Option(move, Purpose.PLAY_CLUE, None, plays[0], polish)
    if effect.good:
        critical = [card for card in effect.good if table.is_critical(before, card)]
        card = (critical or effect.good)[0]
        return Option(move, Purpose.KEEP_CLUE, None, card, polish + 2 * len(critical))
    purpose = Purpose.INFORM if effect.informs(old, new) else Purpose.STALL
    return Option(move, purpose, None, None, polish)


def _stranded_card(table: Table, before: Position, after: Position) -> int | None:
    """A critical card that the move leaves on a chop where nobody else can save it in time."""
    if not before.has_token:
        return None
    seats = table.setup.seats
    still_to_move = seats if before.turns_left is None else min(seats, before.turns_left)
    for distance in range(1, still_to_move):
        seat = (before.seat + distance) % seats
        chop, old_chop = table.chop(after, seat), table.chop(before, seat)
        saved_one = chop != old_chop and table.is_critical(before, old_chop)
        if (
            table.is_critical(before, chop)
            and not saved_one
            and (distance == 1 or not after.has_token)
            and not safe_cards(after, could_be_as_seen_by(after, seat, before.seat))
        ):
            return chop
    return None
