"""What teammates will do before the mover's next turn, where that loses a card."""

from analyzer.coach import factors
from analyzer.coach.situation import Situation
from analyzer.coach.weighing import NO_CARD, Weighing
from analyzer.conventions.scene import Scene


def weigh_threats(
    weighing: Weighing,
    now: Situation,
    scene: Scene,
    tokens: int,
    played: int = 0,
    kept: int = NO_CARD,
) -> None:
    """The move leaves that scene and tokens. It may also stack `played`, or protect `kept`."""
    position, taken = scene.position, scene.taken(now.me)
    playable = scene.playable & ~played | scene.successor(played) if played else scene.playable
    helpers = 0  # teammates who move earlier, with a token to spend
    for seat in now.still_to_move:
        due, trash = _safe_moves(scene, seat, playable, played)
        chop = scene.chop(seat)
        wrong = [card for card in due if not position.bit(card) & playable]
        can_be_helped, is_helped = helpers > 0 and tokens > 0, False
        if wrong:
            harm = 1.0 + position.strikes + now.stakes.of_card(wrong[0], taken)
            factor = factors.MISPLAY_NEEDS_HELP if can_be_helped else factors.MISPLAY_COMES
            weighing.add(factor, harm if not can_be_helped else 1.0, wrong[0])
            is_helped = can_be_helped
        if chop is None:
            weighing.add(factors.STRANDS_LOCKED, float(not due and not trash and not tokens))
        elif chop != kept:
            cost = now.stakes.of_card(chop, taken | played)
            can_wait = bool(due) or trash or 2 * tokens >= position.setup.max_half_tokens
            if position.is_critical(chop):
                if can_wait:
                    weighing.add(factors.LAST_COPY_WAITS, 1.0, chop)
                elif can_be_helped:
                    weighing.add(factors.LAST_COPY_NEEDS_HELP, 1.0, chop)
                    is_helped = True
                else:
                    weighing.add(factors.LAST_COPY_GOES, (1.0 + cost) / 2, chop)
            elif can_wait:
                weighing.add(factors.CARD_WAITS, cost, chop)
            else:
                weighing.add(
                    factors.CARD_NEEDS_HELP if can_be_helped else factors.CARD_GOES, cost, chop
                )
        if is_helped:
            helpers, tokens = helpers - 1, tokens - 1
        if tokens:
            helpers += 1
        elif not due:
            tokens = 1


def _safe_moves(scene: Scene, seat: int, playable: int, played: int) -> tuple[list[int], bool]:
    """The cards that the seat will take for playable, and whether it knows of trash."""
    due, has_trash = [], False
    for card, thought in scene.thoughts(seat).items():
        left = thought & ~played if scene.is_gotten(card) else thought
        if left and not left & ~playable:
            due.append(card)
        elif not left & scene.needed:
            has_trash = True
    return due, has_trash
