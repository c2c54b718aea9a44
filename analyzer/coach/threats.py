"""What teammates will do before the mover's next turn, where that loses a card."""

from typing import Final

from analyzer.coach import factors
from analyzer.coach.factors import NO_CARD, Weighing
from analyzer.coach.situation import Situation
from analyzer.conventions.scene import Scene

LAST_FUSE: Final = 6.0  # points, for a misplay that ends the game


def weigh_threats(
    weighing: Weighing, now: Situation, scene: Scene, tokens: int, kept: int = NO_CARD
) -> None:
    """The move leaves that scene and those tokens. It may also protect the card `kept`."""
    helpers = 0  # teammates who move earlier, with a token to spend
    for seat in now.still_to_move:
        can_be_helped = helpers > 0 and tokens > 0
        would_misplay = _weigh_misplay(weighing, now, scene, seat, can_be_helped)
        would_lose = scene.chop(seat) != kept and _weigh_chop(
            weighing, now, scene, seat, tokens, can_be_helped
        )
        if can_be_helped and (would_misplay or would_lose):
            helpers, tokens = helpers - 1, tokens - 1
        if tokens:
            helpers += 1
        elif not scene.due(seat):
            tokens = 1  # from this seat's discard


def _weigh_misplay(
    weighing: Weighing, now: Situation, scene: Scene, seat: int, can_be_helped: bool
) -> bool:
    """Whether the seat takes some card for playable that is not."""
    wrong = [card for card in scene.due(seat) if not scene.position.is_playable(card)]
    if wrong and can_be_helped:
        weighing.add(factors.MISPLAY_NEEDS_HELP, 1.0, wrong[0])
    elif wrong:
        strike = LAST_FUSE if now.is_last_fuse else 1.0 + scene.position.strikes
        lost = now.stakes.of_card(wrong[0], scene.taken(now.me))
        weighing.add(factors.MISPLAY_COMES, strike + lost, wrong[0])
    return bool(wrong)


def _weigh_chop(
    weighing: Weighing, now: Situation, scene: Scene, seat: int, tokens: int, can_be_helped: bool
) -> bool:
    """Whether the seat is about to discard a last copy."""
    position, chop, is_busy = scene.position, scene.chop(seat), scene.has_safe_move(seat)
    if chop is None:
        weighing.add(factors.STRANDS_LOCKED, float(not is_busy and not tokens))
    if chop is None or not position.is_needed(chop) or not position.deck_size:
        return False
    cost, is_last_copy = now.stakes.of_card(chop, scene.taken(now.me)), position.is_critical(chop)
    cannot_discard = 2 * tokens >= position.setup.max_half_tokens
    can_wait = cannot_discard or (is_busy and not now.doubts_team)
    if not is_last_copy:
        pressing = factors.CARD_NEEDS_HELP if can_be_helped else factors.CARD_GOES
        weighing.add(factors.CARD_WAITS if can_wait else pressing, cost, chop)
    elif can_wait:
        weighing.add(factors.LAST_COPY_WAITS, 1.0, chop)
    elif can_be_helped:
        weighing.add(factors.LAST_COPY_NEEDS_HELP, 1.0, chop)
    else:
        weighing.add(factors.LAST_COPY_GOES, (1.0 + cost) / 2, chop)
    return is_last_copy and not can_wait
