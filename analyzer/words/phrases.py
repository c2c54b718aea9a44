"""Small pieces of sentences."""

from collections.abc import Iterable

from analyzer.rules.moves import ClueMove, Move, PlayMove
from analyzer.rules.position import Position
from analyzer.rules.turn import Turn

_NUMBERS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")


def sentence(message: object) -> str:
    """An error's message, or any other clause, standing by itself."""
    text = str(message)
    return f"{text[:1].upper()}{text[1:]}."


def joined(*sentences: str) -> str:
    return " ".join(filter(None, sentences))


def count(number: float, noun: str) -> str:
    return f"{number:,}".removesuffix(".0") + f" {noun}" + ("" if number == 1 else "s")


def quarters(points: float) -> str:
    """A cost: "¾", "2½", "4". Decimals would claim hundredths."""
    whole, rest = divmod(round(4 * points), 4)
    return f"{whole or ''}{'¼½¾'[rest - 1]}" if rest else str(whole)


def in_quarters(points: float) -> str:
    return f"{quarters(points)} {'point' if 0 < points <= 1 else 'points'}"


def in_tenths(loss: float) -> float:
    """Halves go up, so the least loss that is a fault never reads like a sound one."""
    return max(1, int(10 * loss + 0.5)) / 10 if loss else 0.0


def several(number: int, noun: str) -> str:
    """Small numbers are spelled: "a clue", "three clues", "12 clues"."""
    if number == 1:
        return f"a {noun}"
    return f"{_NUMBERS[number - 1] if number <= len(_NUMBERS) else number} {noun}s"


def times(number: int) -> str:
    return "twice" if number == 2 else several(number, "time")


def listed(items: Iterable[object]) -> str:
    *first, last = map(str, items)
    return f"{', '.join(first)} and {last}" if first else last


def on_turns(turns: list[int]) -> str:
    return f"turn{'s' if len(turns) > 1 else ''} {listed(turns)}"


def percent(chance: float) -> str:
    """Never rounds a doubt up to certainty, or a chance down to none."""
    rounded = round(100 * chance)
    return f"{min(99, max(1, rounded)) if 0 < chance < 1 else rounded}%"


def ordinal(number: int) -> str:
    words = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth")
    return words[number - 1]


def spelled(number: int) -> str:
    words = ("two", "three", "four", "five", "six")
    return words[number - 2] if 2 <= number < len(words) + 2 else str(number)


def slot(position: Position, card: int) -> str:
    """One of the mover's cards, from their own seat."""
    number = position.slot_of(position.seat, card)
    return f"the card in slot {number}" if number else "the last card of the deck"


def a_chance(chance: float) -> str:
    number = percent(chance)
    article = "an" if number.startswith("8") or number in ("11%", "18%") else "a"
    return f"{article} {number} chance"


def mover(turn: Turn) -> str:
    return turn.before.setup.players[turn.seat]


def receiver(turn: Turn) -> str:
    move = turn.move
    return turn.before.setup.players[move.receiver] if isinstance(move, ClueMove) else ""


def holder(position: Position, card: int) -> str:
    hands = zip(position.setup.players, position.hands, strict=True)
    return next(name for name, hand in hands if card in hand)


def the_card(position: Position, card: int) -> str:
    label = position.setup.variant.label(position.deck[card])
    return f"the {label}" if position.is_known(card) else f"an {label}"


def the_last_copy(position: Position, card: int) -> str:
    if not position.is_known(card):
        return the_card(position, card)
    variant, identity = position.setup.variant, position.deck[card]
    return f"the {'only' if variant.copies[identity] == 1 else 'last'} {variant.label(identity)}"


def the_lost_card(turn: Turn) -> str:
    """The one that left the hand."""
    assert turn.card is not None
    return (the_last_copy if turn.max_score_fall else the_card)(turn.before, turn.card)


def clue_said(position: Position, move: ClueMove) -> str:
    setup = position.setup
    return f"'{setup.variant.clues[move.clue].name}' to {setup.players[move.receiver]}"


def did(turn: Turn) -> str:
    """With every card in sight: "played the red 1"."""
    before, move = turn.before, turn.move
    if isinstance(move, ClueMove):
        return f"said {clue_said(before, move)}"
    from_deck = isinstance(move, PlayMove) and move.card == before.drawn
    return f"{used(turn)} {the_card(before, move.card)}{' from the deck' if from_deck else ''}"


def used(turn: Turn) -> str:
    return "played" if turn.stacked else "misplayed" if turn.misplayed else "discarded"


def chose(position: Position, move: Move, past: bool = True) -> str:
    """From the mover's seat, where a card is only a slot: "played the card in slot 2"."""
    if isinstance(move, ClueMove):
        return f"{'said' if past else 'say'} {clue_said(position, move)}"
    return f"{move.kind}{'ed' if past else ''} {slot(position, move.card)}"


def told(turn: Turn) -> str:
    return f"{mover(turn)} {did(turn)}."


def signal(turn: Turn) -> str:
    """The move as the subject of a sentence: "Alice's '3' to Bob"."""
    if isinstance(turn.move, ClueMove):
        return f"{mover(turn)}'s {clue_said(turn.before, turn.move)}"
    verb = "misplay" if turn.misplayed else turn.move.kind
    return f"{mover(turn)}'s {verb} of {the_card(turn.before, turn.move.card)}"


def supposing(cards: int) -> str:
    return f"This what-if guesses at {count(cards, 'card')} that nobody recorded."
