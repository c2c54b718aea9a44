"""What is written down at a table: the moves, then the cards that were left at the end."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import dropwhile
from typing import TypeAlias

from analyzer.replay.notation import card_named_in, variant_of
from analyzer.replay.replayer import Replayer
from analyzer.rules.setup import HAND_SIZES
from schemas import Arrange, Clue, Discard, GameLog, Play
from schemas.log import UNKNOWN_CARD


@dataclass(frozen=True)
class FinalHand:
    player: str
    cards: tuple[str, ...]  # slot 1 first


@dataclass(frozen=True)
class RestOfDeck:
    cards: tuple[str, ...]  # the last is the bottom card


Entry: TypeAlias = Play | Discard | Clue | Arrange | FinalHand | RestOfDeck


def is_from_a_table(log: GameLog) -> bool:
    """The log does not give the deal, so each card is known only from the entries about it."""
    seats = len(log.players)
    dealt = seats * (log.options.hand_size or HAND_SIZES[seats])
    return not log.characters and set(log.deck[:dealt]) <= {UNKNOWN_CARD}


def entries_of(log: GameLog) -> list[Entry]:
    """Those of a log from a table. It is followed from the deal of `without_deck(log)`."""
    entries: list[Entry] = [*log.actions]
    entries += [FinalHand(player, cards) for player, cards in log.final_hands.items()]
    if named := tuple(dropwhile(UNKNOWN_CARD.__eq__, log.deck)):
        unlisted = variant_of(log).deck_size - len(log.deck)
        entries.append(RestOfDeck(named + (UNKNOWN_CARD,) * unlisted))
    return entries


def without_deck(log: GameLog) -> GameLog:
    return log.model_copy(update={"deck": (), "variant": variant_of(log).name})


def follow_entry(replayer: Replayer, entry: Entry) -> None:
    if isinstance(entry, FinalHand):
        replayer.name_hand(entry.player, entry.cards)
    elif isinstance(entry, RestOfDeck):
        replayer.name_bottom_of_deck(entry.cards)
    else:
        replayer.follow(entry)


def cards_named(entry: Entry) -> tuple[str, ...]:
    match entry:
        case Play() | Discard():
            return (card_named_in(entry),)
        case FinalHand() | RestOfDeck():
            return entry.cards
        case Clue() | Arrange():
            return ()


def turn_of(entries: Sequence[Entry], index: int) -> int:
    """For an entry that takes no turn, the turn that follows it."""
    return 1 + sum(isinstance(entry, Play | Discard | Clue) for entry in entries[:index])


def entry_name(entries: Sequence[Entry], place: int) -> str:
    match entry := entries[place]:
        case Play() | Discard() | Clue():
            return f"turn {turn_of(entries, place)}"
        case Arrange():
            return f"{entry.player}'s new order before turn {turn_of(entries, place)}"
        case FinalHand():
            return f"{entry.player}'s final hand"
        case RestOfDeck():
            return "the rest of the deck"


def written(entry: Entry) -> str:
    """As a line of the text notation."""
    words: list[object]
    match entry:
        case Play():
            words = [entry.player, "plays", entry.slot, entry.play]
        case Discard():
            words = [entry.player, "discards", entry.slot, entry.discard]
        case Clue():
            slots = ["at", *entry.slots] if entry.slots else []
            words = [entry.player, "clues", entry.to, entry.clue, *slots]
        case Arrange():
            words = [entry.player, "arranges", *entry.arrange]
        case FinalHand():
            words = [f"hand {entry.player}:", *entry.cards]
        case RestOfDeck():
            words = ["deck:", *entry.cards]
    return " ".join(str(word) for word in words if word is not None)
