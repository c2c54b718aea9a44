"""The moves worth weighing first. The others are weighed only if none of these will do."""

from analyzer.coach.situation import Situation
from analyzer.conventions.profile import Rule
from analyzer.rules.moves import ClueMove, Move, PlayMove
from analyzer.rules.sets import NO_IDENTITIES, Identities, cards_in, each_identity, only


def shortlist(now: Situation, moves: list[Move]) -> list[Move]:
    if now.countdown is not None:
        return moves
    within_reach = _within_reach(now)
    return [move for move in moves if _is_promising(now, move, within_reach)]


def _within_reach(now: Situation) -> Identities:
    """What is playable, or would be after cards in sight."""
    reach = NO_IDENTITIES
    for identity in each_identity(now.outlook.playable):
        step = only(identity)
        while step:
            reach |= step
            step = now.scene.successor(step) if step & now.stakes.in_hands else NO_IDENTITIES
    return reach


def _is_promising(now: Situation, move: Move, within_reach: Identities) -> bool:
    scene, position = now.scene, now.position
    if isinstance(move, PlayMove):
        return move.card in now.due
    if not isinstance(move, ClueMove):
        return move.card == scene.chop(now.me) or scene.is_thought_trash(now.me, move.card)
    touches = position.setup.variant.clues[move.clue].touches
    hand, chop = position.hands[move.receiver], scene.chop(move.receiver)
    if cards_in(hand, now.outlook.misplays) or _holds_awkward_play(now, move.receiver):
        return True
    pointed = [card for card in hand if position.face(card) & touches]
    new = [card for card in pointed if not scene.is_gotten(card)]
    wanted = now.wanted
    if not new:
        idle = [card for card in pointed if not now.outlook.is_coming(card)]
        return any(position.face(card) & within_reach for card in idle)
    if chop is not None and chop in new:
        return bool(position.face(chop) & wanted)
    if (
        chop is not None
        and position.face(chop) & wanted
        and not position.face(new[0]) & scene.needed
    ):
        return True  # a trash chop move
    if not position.face(new[-1]) & wanted and len(new) == 1:
        return False
    is_five = position.setup.variant.clues[move.clue].name == "5"
    return is_five or _may_bluff(now) or any(position.face(card) & within_reach for card in pointed)


def _holds_awkward_play(now: Situation, receiver: int) -> bool:
    """A brown or null card that plays may be asked for by a clue that does not point at it."""
    scene, hands = now.scene, now.position.hands
    if not scene.table.brownish:
        return False
    brown = now.position.faces(hands[receiver]) & scene.table.brownish
    null = now.position.faces(hands[scene.next_seat(now.me)]) & scene.table.null
    return bool((brown | null) & scene.playable)


def _may_bluff(now: Situation) -> bool:
    blind = now.scene.blind_cards(now.scene.next_seat(now.me))
    return Rule.BLUFF in now.scene.rules and bool(blind) and now.position.is_playable(blind[0])
