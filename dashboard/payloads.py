"""What the server sends to the scripts. declarations.py passes these types on to tsc.

A face is a suit and a rank as one number, a card is a place in the deck, and a clue is a place in
`Table.clues`.
"""

from collections.abc import Mapping, Sequence
from typing import Annotated, Any, NotRequired, Required, TypedDict

from analyzer.recording.draft import Draft

# The board


class Paint(TypedDict):
    background: str
    color: str


class Suit(TypedDict):
    name: str
    letter: str
    paint: Paint
    buildsUp: bool


class TableClue(TypedDict):
    name: str
    short: str
    paint: Paint | None  # None for a rank


class Table(TypedDict):
    """What stays the same through a game. It says nothing of the deck."""

    players: Sequence[str]
    suits: list[Suit]
    ranks: list[str]
    clues: list[TableClue]
    height: int
    tokens: int
    fuses: int
    openHands: bool
    terms: Mapping[str, str]


class NamedIn(TypedDict):
    """The recording's entry that named a card, and the slot that the card had then."""

    entry: str
    slot: int


class Card(TypedDict, total=False):
    """A card in a hand. What is false, empty or not to be seen is left out."""

    id: Required[int]
    face: int
    touched: bool
    chop: bool
    playable: bool
    critical: bool
    trash: bool
    yes: list[int]  # the clues that pointed at it
    no: list[int]  # those that passed it over
    could: str  # for each face, a digit: how many copies its holder cannot rule out
    odds: list[str]  # that it is playable, critical and trash
    # In the recorder
    named: NamedIn | None
    fits: Sequence[int]


class Frame(TypedDict):
    """One position."""

    turn: int
    seat: int | None  # None once the game has ended
    score: int
    max: int
    tokens: int
    strikes: int
    deck: int
    pace: int | None
    turnsLeft: int | None
    piles: list[Sequence[int]]
    ceilings: Sequence[int]
    playable: Sequence[int]
    discards: list[int]
    hands: list[list[Card]]


# The recorder

DumpedDraft = Annotated[dict[str, Any], Draft]


class Mend(TypedDict):
    text: str
    draft: DumpedDraft


class SlipReport(TypedDict):
    """Entries go by their place in the list."""

    refused: int
    heading: str
    cause: str
    contradicted: list[int]
    offer: str
    mends: list[Mend]
    allowance: Mend | None  # a house rule that makes the entry legal


class RecorderState(TypedDict):
    recording: str
    revision: str
    draft: DumpedDraft
    isReopened: bool
    isUnsaved: bool
    finishedAs: str | None
    table: Table
    cards: int
    rules: str
    emptyClues: bool
    followed: int  # how many entries fit, from the first on
    frame: Frame
    misplays: list[int]
    unseen: Sequence[int]
    slip: SlipReport | None


class SetupChoices(TypedDict):
    handSizes: Mapping[int, int]
    variants: Mapping[str, str]
    switches: Mapping[str, str]


class RecorderPage(TypedDict):
    state: RecorderState
    choices: SetupChoices


class RecorderReply(TypedDict, total=False):
    state: RecorderState
    refusals: dict[str, str]  # by change
    refusal: str
    leaveFor: str


# Any page


class Message(TypedDict):
    text: str
    failed: NotRequired[bool]
    stays: NotRequired[bool]


class PastedError(TypedDict):
    message: str
    rewrites: Sequence[tuple[int, str]]


class Asked(TypedDict):
    ticket: int
    question: object


class Answered(TypedDict):
    name: str
    ticket: int
    answer: NotRequired[object]
    refusal: NotRequired[str]
