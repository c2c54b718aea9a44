"""How a game ended and how well it went."""

from analyzer.replay.game import Replay
from analyzer.rules.masks import present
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
    """Cards stacked or touched and still needed, per clue spent. None before any is spent."""
    last, traits = game.last, game.setup.variant.traits
    held = [card for hand in last.hands for card in hand if last.is_touched(card)]
    gotten = last.score + len({last.deck[card] for card in held if last.is_needed(card)})
    clues, forgone = 0, last.strikes
    for turn in game.turns:
        move, before = turn.move, turn.before
        if isinstance(move, ClueMove):
            clues += 1
        elif before.tokens_full and turn.stacked and traits.finishing_earns:
            forgone += before.fireworks.completes(game.deck[move.card])
    spent = clues + forgone * traits.half_tokens_earned / 2
    return min(gotten, last.max_score) / spent if spent else None
