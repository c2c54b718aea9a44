"""When a clue that does nothing is a fair way to pass the turn."""

from analyzer.conventions.profile import Conventions
from analyzer.rules.seat_view import SeatView
from analyzer.rules.sets import is_single, is_within, present


def may_stall(view: SeatView, conventions: Conventions) -> bool:
    position = view.position
    chop, pace = conventions.chop(position, view.seat), position.pace
    if position.tokens_full or chop is None or position.deck_size <= 1:
        return True
    if pace is not None and pace < position.setup.seats:
        return True
    return view.could(chop, position.newly_critical) or _all_needed_cards_are_held(view)


def _all_needed_cards_are_held(view: SeatView) -> bool:
    held = present(view.position.in_hands())
    for could_be in view.could_be.values():
        if is_single(could_be):
            held |= could_be
    return is_within(view.position.fireworks.needed, held)
