"""The native game log, format version 1. docs/programmers/log-format.md is its manual."""

import datetime
import unicodedata
from typing import Annotated, Any, Literal, Self

from pydantic import (
    AfterValidator,
    BaseModel,
    ConfigDict,
    Discriminator,
    Field,
    StringConstraints,
    Tag,
    model_validator,
)

FORMAT_VERSION = 1
MAX_ACTIONS = 1000
MAX_CARDS = 100
MAX_NAME_LENGTH = 100
UNKNOWN_CARD = "?"

Card = Annotated[
    str,
    Field(
        pattern=r"^([A-Za-z][1-5Ss]|\?)$",
        description='A suit letter and a rank, such as "R1". "?" is a card nobody recorded.',
    ),
]
Name = Annotated[
    str,
    StringConstraints(strip_whitespace=True, min_length=1, max_length=MAX_NAME_LENGTH),
    # One spelling for an accent, whichever system saved the file.
    AfterValidator(lambda name: unicodedata.normalize("NFC", name)),
]
Slot = Annotated[int, Field(ge=1, strict=True, description="A place in a hand; 1 is the newest.")]
DeckIndex = Annotated[
    int, Field(ge=0, lt=MAX_CARDS, strict=True, description="A place in the deck, from 0.")
]


class _Model(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)


class Play(_Model):
    """A card tried on the fireworks, whether or not it fits."""

    player: Name | None = None
    play: Card
    slot: Slot | None = None
    index: DeckIndex | None = None


class Discard(_Model):
    """A card thrown away."""

    player: Name | None = None
    discard: Card
    slot: Slot | None = None
    index: DeckIndex | None = None


class Clue(_Model):
    """A colour or a rank told to another player. `slots` are the cards it points at."""

    player: Name | None = None
    clue: Annotated[int, Field(strict=True)] | Name
    to: Name
    slots: tuple[Slot, ...] | None = None


class Arrange(_Model):
    """A hand put in a new order, given as the old slots. It takes no turn."""

    player: Name
    arrange: tuple[Slot, ...]


_TAGS: dict[object, str] = {Play: "play", Discard: "discard", Clue: "clue", Arrange: "arrange"}


def _action_tag(action: Any) -> str | None:
    if isinstance(action, dict):
        return next((tag for tag in _TAGS.values() if tag in action), None)
    return _TAGS.get(type(action))


Action = Annotated[
    Annotated[Play, Tag("play")]
    | Annotated[Discard, Tag("discard")]
    | Annotated[Clue, Tag("clue")]
    | Annotated[Arrange, Tag("arrange")],
    Discriminator(
        _action_tag,
        custom_error_type="action_kind",
        custom_error_message='an action needs one of "play", "discard", "clue" or "arrange"',
    ),
]


class Options(_Model):
    """Departures from the base rules."""

    starting_player: Name | None = None
    hand_size: Annotated[int, Field(ge=1, le=8)] | None = None
    clue_tokens: Annotated[int, Field(ge=1, le=20)] = 8
    fuses: Annotated[int, Field(ge=1, le=20)] = 3
    all_or_nothing: bool = False
    speedrun: bool = False
    deck_plays: bool = False
    card_cycle: bool = False
    empty_clues: bool = False
    self_clues: bool = False
    discard_at_max_clues: bool = False
    open_hands: bool = False


class Character(_Model):
    """One of hanab.live's detrimental characters. `value` is its colour, suit or rank."""

    name: Name
    value: int | None = None


class Ending(_Model):
    """The game was stopped before the rules ended it."""

    reason: Literal["stopped", "timeout", "idle", "vote"] = "stopped"
    player: Name | None = None


class Clock(_Model):
    """A timed game's allowance, in seconds."""

    base: Annotated[float, Field(ge=0, allow_inf_nan=False)] = 0
    per_turn: Annotated[float, Field(ge=0, allow_inf_nan=False)] = 0


class Note(_Model):
    """A comment on the game, on a turn, or on the card at a deck index."""

    text: str
    player: Name | None = None
    turn: Annotated[int, Field(ge=1)] | None = None
    index: DeckIndex | None = None


class Source(_Model):
    """Where the game came from."""

    name: str | None = None
    id: str | None = None
    seed: str | None = None


class Coached(_Model):
    """The seats that coaches took. Any moves before `from_turn` were copied from another game."""

    players: tuple[Name, ...]
    from_turn: Annotated[int, Field(ge=1)] = 1
    take_backs: Annotated[int, Field(ge=0)] = 0


class GameLog(_Model):
    """One game of Hanabi: who played, by which rules, with which cards, and every move."""

    format: Literal["hanabi-review"] = "hanabi-review"
    version: Literal[1] = 1
    title: Annotated[str, Field(max_length=200)] | None = None
    date: datetime.date | None = None
    players: Annotated[tuple[Name, ...], Field(min_length=2, max_length=6)]
    variant: Name = "Standard"
    options: Options = Field(default_factory=Options)
    characters: tuple[Character, ...] = ()
    deck: Annotated[tuple[Card, ...], Field(max_length=MAX_CARDS)] = ()
    actions: Annotated[tuple[Action, ...], Field(max_length=MAX_ACTIONS)]
    final_hands: dict[Name, tuple[Card, ...]] = Field(default_factory=dict)
    ended: Ending | None = None
    clock: Clock | None = None
    notes: tuple[Note, ...] = ()
    source: Source | None = None
    coached: Coached | None = None

    @model_validator(mode="after")
    def _seats_are_clear(self) -> Self:
        if len(set(self.players)) < len(self.players):
            raise ValueError("two players have the same name")
        if self.characters and len(self.characters) != len(self.players):
            raise ValueError("characters must name one character for each player")
        if self.coached and not set(self.coached.players) <= set(self.players):
            raise ValueError("coached names someone who is not among the players")
        return self
