"""A seat's notes, brought up to date with a move and what it meant."""

from typing import Final

from analyzer.conventions.meaning import Meaning, MeaningKind
from analyzer.conventions.notes import Narrowing, Notes, OneOf, Promise, Reason
from analyzer.conventions.profile import Rule
from analyzer.conventions.promises import PromiseCheck
from analyzer.conventions.scene import Scene
from analyzer.rules.moves import ClueMove, DiscardMove, Move, PlayMove
from analyzer.rules.position import Position
from analyzer.rules.seat_view import SeatView
from analyzer.rules.sets import NO_CARDS, Cards, with_card, with_cards, without

LAPSES_FOR_A_STRIKE: Final = 2
FEWEST_LAPSES: Final = 3
TURNS_FOR_A_LAPSE: Final = 7  # strong teams go about twice as long between two


def notes_after(
    turn: int,
    before: Scene,
    move: Move,
    meaning: Meaning | None,
    view: SeatView,
    made: tuple[Promise, ...],
) -> Notes:
    """`made` is the promise of the move itself, if it made one."""
    old, after = before.notes, view.position
    narrowings = _narrowings(turn, before, move, meaning, after)
    twins = old.twins
    if meaning is not None and meaning.among and not isinstance(move, ClueMove):
        twins = (*twins, OneOf(meaning.among, after.face(move.card), turn))
    if twins:
        twins, named = _narrowed_down(twins, move, after)
        narrowings += named
    moved, just_moved = _moved(before, move, meaning, after)
    is_scream = meaning is not None and meaning.kind is MeaningKind.SCREAM
    return Notes(
        promises=PromiseCheck(turn, before, move, meaning, view, narrowings).promises() + made,
        narrowings=narrowings,
        twins=twins,
        filled_in=_filled_in(before, after),
        moved=moved,
        just_moved=just_moved,
        early_until=old.early_until or (turn if _ends_early_game(before, move) else 0),
        screamed_at=after.seat if is_scream else None,
        struck_on=turn if after.strikes > before.position.strikes else old.struck_on,
        lapses=old.lapses + _lapses_in(before, move, meaning, after),
    )


def _narrowings(
    turn: int, before: Scene, move: Move, meaning: Meaning | None, after: Position
) -> tuple[Narrowing, ...]:
    gone = None if isinstance(move, ClueMove) else move.card
    kept = [n for n in before.notes.narrowings if n.card != gone and n.reason is not Reason.ANXIETY]
    if isinstance(move, PlayMove):
        kept = [narrowing for narrowing in kept if narrowing.unless != gone]
    for card in after.pointed:
        if not before.position.is_touched(card):
            kept.append(Narrowing(card, before.needed, turn, Reason.GOOD_TOUCH))
    if meaning is not None:
        for told in meaning.told:
            if gone is not None:
                reason = Reason.DISCARD
            elif meaning.kind is MeaningKind.FIX or not told.identities & before.needed:
                reason = Reason.FIX
            else:
                reason = Reason.FOCUS
            kept.append(Narrowing(told.card, told.identities, turn, reason, told.unless))
    return tuple(kept)


def _narrowed_down(
    twins: tuple[OneOf, ...], move: Move, after: Position
) -> tuple[tuple[OneOf, ...], tuple[Narrowing, ...]]:
    """Those that are still open, and the cards that have been singled out."""
    gone = None if isinstance(move, ClueMove) else move.card
    still_open, named = [], []
    for one in twins:
        if not one.twin & after.fireworks.needed:
            continue
        cards = tuple([c for c in one.cards if c != gone and after.allowed[c] & one.twin])
        if len(cards) == 1:
            named.append(Narrowing(cards[0], one.twin, one.turn, Reason.DISCARD))
        elif cards:
            still_open.append(OneOf(cards, one.twin, one.turn))
    return tuple(still_open), tuple(named)


def _filled_in(before: Scene, after: Position) -> Cards:
    position, cards = before.position, before.notes.filled_in
    for card in after.pointed:
        if position.is_touched(card) and position.allowed[card] != after.allowed[card]:
            cards = with_card(cards, card)
    return cards


def _moved(
    before: Scene, move: Move, meaning: Meaning | None, after: Position
) -> tuple[Cards, Cards]:
    """A chop move that makes its holder throw a last copy was never meant, and is undone."""
    moved, just_moved, seat = before.notes.moved, before.notes.just_moved, before.position.seat
    if just_moved and isinstance(move, DiscardMove) and move.card == before.chop(seat):
        tried = just_moved & with_cards(NO_CARDS, before.position.hands[seat])
        just_moved = without(just_moved, tried)
        if after.max_score < before.position.max_score:
            moved = without(moved, tried)
    if meaning is None or not meaning.moved:
        return moved, just_moved
    if meaning.kind is MeaningKind.SCREAM and Rule.BRIEF_SCREAM in before.rules:
        return moved, just_moved
    return with_cards(moved, meaning.moved), with_cards(just_moved, meaning.moved)


def _ends_early_game(before: Scene, move: Move) -> bool:
    return (
        isinstance(move, DiscardMove)
        and not before.is_gotten(move.card)
        and not before.is_thought_trash(before.position.seat, move.card)
    )


def _lapses_in(before: Scene, move: Move, meaning: Meaning | None, after: Position) -> int:
    """How strong a sign the move is that the table does not play by these conventions."""
    mover = before.position.seat
    if isinstance(move, PlayMove):
        return LAPSES_FOR_A_STRIKE if after.strikes > before.position.strikes else 0
    if mover == before.me:
        return 0
    if isinstance(move, ClueMove):
        return int(meaning is None or meaning.kind is MeaningKind.UNEXPLAINED)
    if meaning is not None or before.is_endgame:
        return 0
    is_spare = move.card == before.chop(mover) or before.is_thought_trash(mover, move.card)
    return int(not is_spare or bool(before.due(mover)))


def is_unreliable(lapses: int, turns: int) -> bool:
    return lapses >= FEWEST_LAPSES and lapses * TURNS_FOR_A_LAPSE >= turns
