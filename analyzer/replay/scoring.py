"""How a game ended and how well it went."""

from analyzer.replay.game import Replay
from analyzer.rules.moves import ClueMove
from analyzer.rules.position import Outcome, Position
from analyzer.rules.sets import (
    NO_IDENTITIES,
    Identities,
    Tally,
    copies_in,
    each_identity,
    is_within,
    present,
    size_of,
    without,
)
from analyzer.rules.variant import Variant

RATING_BANDS = ((5, "horrible"), (10, "mediocre"), (15, "honorable"), (20, "excellent"))


def outcome(game: Replay) -> Outcome:
    if game.last.ended is not None:
        return game.last.ended
    if game.log.ended:
        return Outcome.ABANDONED
    return Outcome.UNFINISHED if _can_still_score(game.last) else Outcome.NOTHING_LEFT


def _can_still_score(position: Position) -> bool:
    setup = position.setup
    turns = setup.seats if position.turns_left is None else position.turns_left
    seats = {(position.seat + n * position.order.direction) % setup.seats for n in range(turns)}
    cards = [card for seat in seats for card in position.hands[seat]]
    cards += range(position.drawn, len(position.deck))
    spare, playable = present(setup.variant.unaccounted(position.deck)), position.fireworks.playable
    return any((position.face(card) or position.allowed[card] & spare) & playable for card in cards)


def is_rated(ending: str) -> bool:
    """A rating is of a game that was played to its end."""
    return Outcome(ending) not in (Outcome.ABANDONED, Outcome.UNFINISHED)


def rulebook_score(variant: Variant, score: int) -> int:
    """Black Powder's cards earn nothing and each missing one costs a point."""
    return score - variant.traits.free_points


def rating(variant: Variant, score: int) -> str:
    """The rulebook's bands, with other top scores scaled to 25."""
    points, top = rulebook_score(variant, score), rulebook_score(variant, variant.top_score)
    if points == top:
        return "legendary"
    return next((name for most, name in RATING_BANDS if points * 25 <= most * top), "amazing")


def clue_efficiency(game: Replay) -> float | None:
    """None before any clue is spent, and where it rests on cards that nobody recorded."""
    bounds = efficiency_bounds(game)
    return bounds[0] if bounds is not None and bounds[0] == bounds[1] else None


def efficiency_bounds(game: Replay) -> tuple[float, float] | None:
    """Cards stacked or touched and still needed, per clue spent: at least, and at most."""
    spent, last = _clues_spent(game), game.last
    if not spent:
        return None
    gotten = NO_IDENTITIES
    for hand in last.hands:
        for card in hand:
            if last.is_touched(card):
                gotten |= last.face(card) & last.fireworks.needed
    known = last.score + size_of(gotten)
    fewest, most = _gotten_unnamed(game, without(last.fireworks.needed, gotten))
    return min(known + fewest, last.max_score) / spent, min(known + most, last.max_score) / spent


def _gotten_unnamed(game: Replay, wanted: Identities) -> tuple[int, int]:
    """Bounds on how many of the wanted identities are among the unnamed, touched cards."""
    if not game.unknown_in_hands:
        return 0, 0
    last, spare = game.last, game.setup.variant.unaccounted(game.deck)
    perhaps_touched: set[int] = set()
    for turn in game.turns:
        if isinstance(turn.move, ClueMove) and turn.move.recorded is None:
            perhaps_touched.update(turn.before.hands[turn.move.receiver])
    sure: list[Identities] = []
    possible, reachable = 0, NO_IDENTITIES
    for card in [card for hand in last.hands for card in hand if not last.is_known(card)]:
        could_be = last.allowed[card] & present(spare)
        if last.is_touched(card) and is_within(could_be, wanted):
            sure.append(could_be)
        if (last.is_touched(card) or card in perhaps_touched) and could_be & wanted:
            possible, reachable = possible + 1, reachable | (could_be & wanted)
    return _fewest_identities(sure, spare), min(possible, size_of(reachable))


def _fewest_identities(cards: list[Identities], spare: Tally) -> int:
    """Cards that could each be these are at least that many different ones."""
    if not cards:
        return 0
    shared = cards[0]
    for _ in cards:  # until it takes in every set that overlaps it
        for could_be in cards:
            shared |= could_be if could_be & shared else NO_IDENTITIES
    apart = [could_be for could_be in cards if not could_be & shared]
    copies = sorted([copies_in(spare, i) for i in each_identity(shared)], reverse=True)
    fewest = next(n for n in range(len(copies) + 1) if sum(copies[:n]) >= len(cards) - len(apart))
    return fewest + _fewest_identities(apart, spare)


def _clues_spent(game: Replay) -> float:
    last, traits = game.last, game.setup.variant.traits
    clues, forgone = 0, last.strikes
    for turn in game.turns:
        move, before = turn.move, turn.before
        if isinstance(move, ClueMove):
            clues += 1
        elif before.tokens_full and turn.stacked and traits.finishing_earns:
            forgone += before.fireworks.completes(game.deck[move.card])
    return clues + forgone * traits.half_tokens_earned / 2
