"""How a game ended and how well it went."""

from analyzer.replay.game import Replay
from analyzer.rules.masks import copies_in, identities, is_within, present
from analyzer.rules.moves import ClueMove
from analyzer.rules.outcome import Outcome
from analyzer.rules.position import Position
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
    return any((position.bit(card) or position.allowed[card] & spare) & playable for card in cards)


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
    gotten = 0
    for hand in last.hands:
        for card in hand:
            if last.is_touched(card):
                gotten |= last.bit(card) & last.fireworks.needed
    known = last.score + gotten.bit_count()
    fewest, most = _gotten_unnamed(game, last.fireworks.needed & ~gotten)
    return min(known + fewest, last.max_score) / spent, min(known + most, last.max_score) / spent


def _gotten_unnamed(game: Replay, wanted: int) -> tuple[int, int]:
    """Bounds on how many of the wanted identities are among the unnamed, touched cards."""
    if not game.unknown_in_hands:
        return 0, 0
    last, spare = game.last, game.setup.variant.unaccounted(game.deck)
    perhaps_touched: set[int] = set()
    for turn in game.turns:
        if isinstance(turn.move, ClueMove) and turn.move.recorded is None:
            perhaps_touched.update(turn.before.hands[turn.move.receiver])
    sure: list[int] = []
    possible = possible_mask = 0
    for card in [card for hand in last.hands for card in hand if not last.is_known(card)]:
        mask = last.allowed[card] & present(spare)
        if last.is_touched(card) and is_within(mask, wanted):
            sure.append(mask)
        if (last.is_touched(card) or card in perhaps_touched) and mask & wanted:
            possible, possible_mask = possible + 1, possible_mask | mask & wanted
    return _fewest_identities(sure, spare), min(possible, possible_mask.bit_count())


def _fewest_identities(masks: list[int], spare: int) -> int:
    """Cards that fit the masks are at least that many different ones."""
    if not masks:
        return 0
    shared = masks[0]
    for _ in masks:  # until it takes in every mask that overlaps it
        for mask in masks:
            shared |= mask if mask & shared else 0
    apart = [mask for mask in masks if not mask & shared]
    copies = sorted([copies_in(spare, i) for i in identities(shared)], reverse=True)
    fewest = next(n for n in range(len(copies) + 1) if sum(copies[:n]) >= len(masks) - len(apart))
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
