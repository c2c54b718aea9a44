"""How a game ended and how well it went."""

from analyzer.rules.moves import CLUE, PLAY
from analyzer.rules.position import Position
from analyzer.rules.replay import Replay
from analyzer.rules.variant import Variant, present

RATING_BANDS = ((5, "horrible"), (10, "mediocre"), (15, "honorable"), (20, "excellent"))


def outcome(game: Replay) -> str:
    last = game.positions[-1]
    if last.ended:
        return last.ended
    if game.log.ended:
        return "abandoned"
    return "unfinished" if _can_still_score(last) else "nothing_left"


def _can_still_score(position: Position) -> bool:
    setup = position.setup
    turns = setup.seats if position.turns_left is None else position.turns_left
    seats = {(position.seat + n * position.direction) % setup.seats for n in range(turns)}
    cards = [card for seat in seats for card in position.hands[seat]]
    cards += range(position.drawn, len(setup.deck))
    spare, playable = present(setup.hidden[-1]), position.fireworks.playable
    return any((setup.bits[card] or position.allowed[card] & spare) & playable for card in cards)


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
    last, variant = game.positions[-1], game.setup.variant
    fireworks, bits = last.fireworks, game.setup.bits
    held = {bits[card] for hand in last.hands for card in hand if last.touched >> card & 1}
    gotten = fireworks.score + sum(1 for bit in held if bit & fireworks.needed)
    clues, forgone, full = 0, last.strikes, game.setup.max_half_tokens
    for move, before, after in zip(game.moves, game.positions, game.positions[1:], strict=False):
        if move[0] == CLUE:
            clues += 1
        elif before.half_tokens == full and move[0] == PLAY and after.score > before.score:
            pile = after.fireworks.piles[variant.suit_of[game.setup.deck[move.target]]]
            forgone += len(pile.cards) == variant.height and variant.traits.finishing_earns
    spent = clues + forgone * variant.traits.half_tokens_earned / 2
    return min(gotten, fireworks.max_score) / spent if spent else None
