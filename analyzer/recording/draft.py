"""A game being recorded or corrected. It may hold a slip, and keeps every entry even so.

Entries and players have ids, which stay the same when they are changed or others come between.
"""

from collections.abc import Sequence
from contextlib import suppress
from itertools import dropwhile
from typing import Annotated, Any, NamedTuple, TypeAlias

from pydantic import BaseModel, ConfigDict, Discriminator, Field, Tag

from analyzer.recording.entries import Entry, FinalHand, RestOfDeck, follow_entry, without_deck
from analyzer.recording.slips import Slip, find_slip
from analyzer.replay.game import Replay
from analyzer.replay.notation import deal, seat_of, variant_of
from analyzer.replay.replayer import Replayer
from analyzer.replay.transcript import renamed
from analyzer.rules.position import Position
from schemas import Clue, Discard, Ending, GameLog, LogError, Options, Play
from schemas.log import MAX_CARDS, UNKNOWN_CARD, Action, Card, Name

Cards = Annotated[tuple[Card, ...], Field(max_length=MAX_CARDS)]


class Player(BaseModel):
    id: Name  # what entries call them; at first their name
    name: Name


class NamedHand(BaseModel):
    """A hand as it was held at this point of the game. Later moves take its cards elsewhere."""

    model_config = ConfigDict(frozen=True)

    player: Name
    hand: Cards  # slot 1 first


def _tag(says: Any) -> str:
    is_hand = "hand" in says if isinstance(says, dict) else isinstance(says, NamedHand)
    return "named" if is_hand else "action"


EntryContent: TypeAlias = Annotated[
    Annotated[Action, Tag("action")] | Annotated[NamedHand, Tag("named")], Discriminator(_tag)
]


class DraftEntry(BaseModel):
    """An entry with its id."""

    id: str
    says: EntryContent


class GameDetails(BaseModel):
    """What a draft has besides its entries. The starting player is given by id."""

    players: Annotated[tuple[Player, ...], Field(min_length=2, max_length=6)] = ()
    variant: Name = "Standard"
    options: Options = Field(default_factory=Options)
    deck: Cards = ()  # as far as it is named; the last is the bottom card
    ended: Ending | None = None


class Draft(GameDetails):
    entries: tuple[DraftEntry, ...]

    @staticmethod
    def of(log: GameLog, revision: str) -> "Draft":
        """From a spelled-out log. The same revision always gives the same ids."""
        moves = [
            DraftEntry(id=f"{revision} {n}", says=action) for n, action in enumerate(log.actions)
        ]
        hands = [
            DraftEntry(id=f"{revision} hand {player}", says=NamedHand(player=player, hand=cards))
            for player, cards in log.final_hands.items()
        ]
        return Draft(
            players=tuple(Player(id=name, name=name) for name in log.players),
            variant=log.variant,
            options=log.options,
            deck=tuple(dropwhile(UNKNOWN_CARD.__eq__, log.deck)),
            ended=log.ended,
            entries=(*moves, *hands),
        )

    @property
    def names(self) -> dict[str, str]:
        return {player.id: player.name for player in self.players}

    @property
    def turns(self) -> list[DraftEntry]:
        return [line for line in self.entries if isinstance(line.says, Play | Discard | Clue)]

    def written_into(self, log: GameLog) -> GameLog:
        """The log keeps what the recorder does not change, such as its title and date."""
        log = self._moves_in(log)
        deck = (UNKNOWN_CARD,) * (variant_of(log).deck_size - len(self.deck)) + self.deck
        hands = _final_hands(deal(log), self.as_entries())
        return log.model_copy(update={"deck": deck if self.deck else (), "final_hands": hands})

    def as_entries(self) -> list[Entry]:
        """In the same order, with the players' names, and then the rest of the deck."""
        names = self.names
        entries: list[Entry] = [
            FinalHand(names[says.player], says.hand)
            if isinstance(says, NamedHand)
            else renamed(says, names)
            for says in (line.says for line in self.entries)
        ]
        return [*entries, RestOfDeck(self.deck)] if self.deck else entries

    def with_entry(self, place: int, entry: Entry) -> "Draft":
        """With that in the place of one of `as_entries`, which is of its kind."""
        if isinstance(entry, RestOfDeck):
            return self.model_copy(update={"deck": entry.cards})
        ids, entries = {name: id_ for id_, name in self.names.items()}, list(self.entries)
        says = (
            NamedHand(player=ids[entry.player], hand=entry.cards)
            if isinstance(entry, FinalHand)
            else renamed(entry, ids)
        )
        entries[place] = DraftEntry(id=entries[place].id, says=says)
        return self.model_copy(update={"entries": tuple(entries)})

    def _moves_in(self, log: GameLog) -> GameLog:
        starter = self.names.get(self.options.starting_player or "")
        entries = self.as_entries()
        change = {
            "players": tuple(self.names.values()),
            "variant": self.variant,
            "options": self.options.model_copy(update={"starting_player": starter}),
            "actions": tuple(e for e in entries if not isinstance(e, FinalHand | RestOfDeck)),
            "final_hands": {e.player: e.cards for e in entries if isinstance(e, FinalHand)},
            "deck": self.deck,
            "ended": self.ended,
        }
        return without_deck(log.model_copy(update=change))


class CardNaming(NamedTuple):
    """Where a held card got its name."""

    name: str
    place: int  # of the entry
    slot: int  # that the card was in then


class ReplayedDraft(NamedTuple):
    game: Replay  # as far as its entries fit
    slip: Slip | None
    namings: dict[int, CardNaming]  # by card


def replay_draft(draft: Draft, log: GameLog) -> ReplayedDraft:
    """The log is the one that the draft has been written into."""
    start, entries = deal(without_deck(log)), draft.as_entries()
    slip, replayer = find_slip(start, entries), Replayer(start)
    namings = _follow(replayer, entries[: slip.refused if slip else None])
    positions = [*replayer.positions[:-1], replayer.position]
    return ReplayedDraft(Replay(log, positions, replayer.moves), slip, namings)


def _follow(replayer: Replayer, entries: list[Entry]) -> dict[int, CardNaming]:
    namings = {}
    for place, entry in enumerate(entries):
        follow_entry(replayer, entry)
        if isinstance(entry, FinalHand):
            cards = replayer.position.slots(seat_of(replayer.setup.players, entry.player))
            for slot, (card, name) in enumerate(zip(cards, entry.cards, strict=True), 1):
                if name != UNKNOWN_CARD:
                    namings[card] = CardNaming(name, place, slot)
    return namings


def _final_hands(start: Position, entries: list[Entry]) -> dict[str, tuple[str, ...]]:
    """The named cards in the slots where they end. Past a slip nobody can say which those are."""
    replayer, hands = Replayer(start), {}
    with suppress(LogError):
        namings = _follow(replayer, entries)
        for seat, player in enumerate(start.setup.players):
            cards = replayer.position.slots(seat)
            if namings.keys() & cards:
                hands[player] = tuple(
                    namings[card].name if card in namings else UNKNOWN_CARD for card in cards
                )
    return hands


class TurnsMoved(NamedTuple):
    """Where the turns of a game are after a correction. The end counts as one more turn."""

    to: dict[int, int]  # a turn that was removed leads to the one that took its place
    removed: set[int]


def turns_moved(before: Sequence[str], after: Sequence[str]) -> TurnsMoved:
    """From the ids of the turns' entries."""
    numbers = {entry: turn for turn, entry in enumerate(after, 1)}
    moved, last_kept = TurnsMoved({len(before) + 1: len(after) + 1}, set()), 0
    for turn, entry in enumerate(before, 1):
        if entry in numbers:
            moved.to[turn] = last_kept = numbers[entry]
        else:
            moved.to[turn] = last_kept + 1
            moved.removed.add(turn)
    return moved
