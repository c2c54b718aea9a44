"""What an entry may have been meant to say, and how much a game looks as if it holds a slip."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import combinations
from typing import NamedTuple

from analyzer.recording.entries import Entry, FinalHand, RestOfDeck
from analyzer.replay.notation import card_named_in
from analyzer.replay.replayer import Replayer
from analyzer.rules.moves import ClueMove, PlayMove
from analyzer.rules.setup import Setup
from analyzer.rules.variant import Variant
from schemas import Arrange, Clue, Discard, Play

# Oddness is in rough units of surprise: each makes a reading about a third as likely.
_ONE_DIGIT, _ONE_WORD = 0.0, 1.0
_MISPLAY, _UNCLUED_PLAY, _CLUED_DISCARD, _DISCARD_OFF_CHOP = 3.0, 1.5, 1.5, 1.0


class NearMiss(NamedTuple):
    entry: Entry
    oddness: float  # of making that slip


def near_misses(setup: Setup, entry: Entry) -> Iterator[NearMiss]:
    """The entry with one slot, rank, colour or verb changed."""
    match entry:
        case Play() | Discard():
            yield from _other_card_moves(setup, entry)
        case Clue():
            yield from _other_clues(setup, entry)
        case Arrange():
            for order in _swaps(entry.arrange):
                yield NearMiss(entry.model_copy(update={"arrange": order}), _ONE_WORD)
        case FinalHand() | RestOfDeck():
            for n, name in enumerate(entry.cards):
                for other, oddness in _other_cards(setup.variant, name):
                    cards = (*entry.cards[:n], other, *entry.cards[n + 1 :])
                    yield NearMiss(replace(entry, cards=cards), oddness)
            if isinstance(entry, FinalHand):  # read from the wrong end
                yield NearMiss(replace(entry, cards=entry.cards[::-1]), _ONE_DIGIT)


def _other_card_moves(setup: Setup, entry: Play | Discard) -> Iterator[NearMiss]:
    name, verb = card_named_in(entry), "play" if isinstance(entry, Play) else "discard"
    for slot in range(1, setup.hand_size + 1):
        if entry.slot not in (None, slot):
            yield NearMiss(entry.model_copy(update={"slot": slot}), _ONE_DIGIT)
    for other, oddness in _other_cards(setup.variant, name):
        yield NearMiss(entry.model_copy(update={verb: other}), oddness)
    place = entry.model_dump(exclude={verb})
    opposite = Discard(discard=name, **place) if verb == "play" else Play(play=name, **place)
    yield NearMiss(opposite, _ONE_WORD)


def _other_cards(variant: Variant, name: str) -> Iterator[tuple[str, float]]:
    letter, rank = name[:1].upper(), name[1:].upper()
    for other in variant.card_names:
        if (other[0] == letter) != (other[1:] == rank):
            yield other, _ONE_DIGIT if other[0] == letter else _ONE_WORD


def _other_clues(setup: Setup, entry: Clue) -> Iterator[NearMiss]:
    def changed(oddness: float, **update: object) -> NearMiss:
        return NearMiss(entry.model_copy(update=update), oddness)

    for clue in setup.variant.clues:
        said = clue.name if clue.is_color else clue.number
        if said != entry.clue and clue.is_color == isinstance(entry.clue, str):
            yield changed(_ONE_WORD if clue.is_color else _ONE_DIGIT, clue=said)
    for player in setup.players:
        if player not in (entry.to, entry.player):
            yield changed(_ONE_WORD, to=player)
    if entry.slots is None:
        return
    slots = set(entry.slots)
    # A slot that is listed twice stands for another.
    is_garbled = len(slots) < len(entry.slots)
    for slot in slots:
        yield changed(_ONE_WORD, slots=tuple(sorted(slots - {slot})))
    for other in set(range(1, setup.hand_size + 1)) - slots:
        yield changed(-_ONE_WORD if is_garbled else _ONE_WORD, slots=tuple(sorted({*slots, other})))
        for slot in slots:
            yield changed(_ONE_DIGIT, slots=tuple(sorted(slots - {slot} | {other})))


def _swaps(order: tuple[int, ...]) -> Iterator[tuple[int, ...]]:
    for a, b in combinations(order, 2):
        yield tuple({a: b, b: a}.get(slot, slot) for slot in order)


def oddness_of_play(replayer: Replayer) -> float:
    """A slip makes sensible moves look strange: a clued card thrown away, an unclued one played."""
    total = 0.0
    for before, move in zip(replayer.positions, replayer.moves, strict=False):
        if isinstance(move, ClueMove):
            continue
        is_clued = before.is_touched(move.card)
        if isinstance(move, PlayMove):
            fits = replayer.position.face(move.card) & before.fireworks.playable
            total += (0 if fits else _MISPLAY) + (0 if is_clued else _UNCLUED_PLAY)
        elif is_clued:
            total += _CLUED_DISCARD
        elif any(
            card < move.card and not before.is_touched(card) for card in before.hands[before.seat]
        ):
            total += _DISCARD_OFF_CHOP
    return total
