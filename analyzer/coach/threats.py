"""What teammates will do before the mover's next turn, where that loses a card."""

from typing import Final

from analyzer.coach import factors
from analyzer.coach.situation import Situation
from analyzer.coach.weighing import NO_CARD, Weighing
from analyzer.conventions.scene import Scene

LAST_FUSE: Final = 6.0  # points, for a misplay that ends the game


def weigh_threats(
    weighing: Weighing, now: Situation, scene: Scene, tokens: int, kept: int = NO_CARD
) -> None:
    """The move leaves that scene and those tokens. It may also protect the card `kept`."""
    position, taken = scene.position, scene.taken(now.me)
    helpers = 0  # teammates who move earlier, with a token to spend
    for seat in now.still_to_move:
        due, is_busy = scene.due(seat), scene.has_safe_move(seat)
        chop = scene.chop(seat)
        wrong = [card for card in due if not position.is_playable(card)]
        can_be_helped, is_helped = helpers > 0 and tokens > 0, False
        if wrong:
            harm = (LAST_FUSE if now.is_last_fuse else 1.0 + position.strikes) + now.stakes.of_card(
                wrong[0], taken
            )
            factor = factors.MISPLAY_NEEDS_HELP if can_be_helped else factors.MISPLAY_COMES
            weighing.add(factor, harm if not can_be_helped else 1.0, wrong[0])
            is_helped = can_be_helped
        if chop is None:
            weighing.add(factors.STRANDS_LOCKED, float(not is_busy and not tokens))
        elif chop != kept and position.bit(chop) & scene.needed and position.deck_size:
            cost = now.stakes.of_card(chop, taken)
            can_wait = (
                is_busy and not now.doubts_team
            ) or 2 * tokens >= position.setup.max_half_tokens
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
