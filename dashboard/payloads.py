"""What the server sends to the scripts. .ci/lint-js passes these types on to tsc.

A face is a suit and a rank as one number, a card is a place in the deck, and a clue is a place in
`Table.clues`.
"""

from collections.abc import Mapping, Sequence
from typing import Annotated, Any, Literal, NotRequired, TypedDict

from analyzer.conventions.meaning import LinkKind
from analyzer.practice.first_game import Topic
from analyzer.recording.draft import Draft
from analyzer.review.callouts import Tone
from analyzer.rules.moves import MoveKind

MoveNumbers = tuple[int, int, int]  # see `as_numbers`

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


class CardBelief(TypedDict):
    """What its holder should take a card for, by the conventions."""

    faces: Sequence[int]
    label: str
    text: str
    turn: NotRequired[int | None]  # of the move that last told them


class NamedIn(TypedDict):
    """The recording's entry that named a card, and the slot that the card had then."""

    entry: str
    slot: int


class Card(TypedDict, total=False):
    """A card in a hand. What is false, empty or not to be seen is left out."""

    id: int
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
    belief: CardBelief
    newChop: bool
    supposed: bool  # in a what-if, its face is a guess
    # In a game with coaches
    note: str
    knownSuit: int
    knownRank: int
    # In the recorder
    named: NamedIn | None
    fits: Sequence[int]


class OfferedMove(TypedDict):
    move: MoveNumbers
    kind: MoveKind
    receiver: int | None
    label: str
    cards: Sequence[int]  # that a player would click to make it
    verdict: NotRequired["AnswerVerdict"]  # in a report's walk-through


class Hint(TypedDict):
    move: MoveNumbers
    text: str


class Frame(TypedDict):
    """One position."""

    turn: int
    seat: int | None  # None once the game has ended
    score: int
    max: int
    tokens: float
    strikes: int
    deck: int
    pace: int | None
    turnsLeft: int | None
    piles: list[Sequence[int]]
    ceilings: Sequence[int]
    playable: Sequence[int]
    discards: list[int]
    hands: list[list[Card]]
    # In a review. All but the first two are of the move that was made here.
    best: NotRequired[str | None]  # the score that hindsight can still reach
    callouts: NotRequired[list["Comment"]]
    move: NotRequired["MadeMove"]
    meaning: NotRequired["MoveMeaning"]
    entry: NotRequired["ListedMove"]
    grade: NotRequired["MoveGrade"]
    hindsight: NotRequired[str]


# The review


class Comment(TypedDict):
    title: str
    text: str
    tone: Tone
    better: str


class MadeMove(TypedDict):
    text: str
    fromSeat: str  # without naming the mover's own card
    cards: Sequence[int]


class AskedCard(TypedDict):
    card: int
    kind: LinkKind


class MoveMeaning(TypedDict):
    text: str
    safeFor: int | None  # a seat whose cards it does not give away
    focus: int | None
    links: list[AskedCard]


class MarkChip(TypedDict):
    name: str
    label: str


class ListedMove(TypedDict, total=False):
    """A clue has `clue` and `to`, and any other move has `verb` and `face`."""

    clue: int
    to: int
    verb: str
    face: int | None
    gist: str
    mark: MarkChip | None


class Suggestion(TypedDict):
    cards: Sequence[int]
    label: str


class RivalMove(TypedDict):
    move: MoveNumbers
    label: str
    loss: float  # in tenths of a point
    isMade: bool


class Rivals(TypedDict):
    """A turn's move and the best few others, best first."""

    moves: list[RivalMove]


class MoveGrade(TypedDict):
    mark: MarkChip
    text: str
    rivals: NotRequired[Rivals]  # in a report. A page asks for them
    suggestion: Suggestion | None
    playedOut: bool


class AnswerVerdict(TypedDict):
    sound: bool
    text: str


class KeyMoment(TypedDict):
    turn: int
    title: str
    tone: Tone
    card: int | None
    recent: list[str]
    choices: list[OfferedMove]
    happened: str
    why: str
    better: str


class WalkLesson(TypedDict):
    text: str
    tip: str


class Walk(TypedDict):
    moments: list[KeyMoment]
    lesson: WalkLesson


class SteppedGame(TypedDict):
    served: bool
    table: Table
    frames: list[Frame]
    lines: dict[int, list[Frame]]  # hindsight's, by the turn at which each starts
    walk: Walk
    notes: dict[int, str]
    ending: str


class ReviewPage(SteppedGame):
    editable: bool
    canPlayOut: bool
    playOn: str | None
    playingOut: Sequence[int]


class SavedNote(TypedDict):
    text: str


class WhatIf(TypedDict):
    frame: Frame
    choices: list[OfferedMove]
    solvable: bool
    story: list[str]


class BestInReach(TypedDict):
    best: str | None


class Hints(TypedDict):
    hints: list[Hint]


# A game with coaches


class LoggedMove(TypedDict):
    turn: int
    seat: int
    kind: MoveKind | Literal["misplay"]
    text: str
    pointed: Sequence[int]
    clue: int | None
    face: int | None


class Rule(TypedDict):
    topic: Topic
    title: str
    text: str


class FinalScore(TypedDict):
    score: str
    text: str


class PlayState(TypedDict):
    table: Table
    seat: int
    teaching: bool
    about: str
    frame: Frame
    takeBacks: int
    canTakeBack: bool
    canGrade: bool
    choices: list[OfferedMove]
    log: list[LoggedMove]
    explanation: str
    rule: Rule | None
    ending: FinalScore | None
    review: NotRequired[str | None]  # its address, once the game is stored
    course: NotRequired[str | None]  # its address, in a first game


class PlayReply(TypedDict, total=False):
    state: PlayState
    wasBehind: bool
    hint: Hint
    doubt: Hint
    grade: AnswerVerdict


# Lessons and homework


class Solution(TypedDict):
    frame: Frame  # with every card
    moves: list[Hint]
    story: str


class Posed(TypedDict):
    table: Table
    frame: Frame
    choices: list[OfferedMove]
    recent: list[LoggedMove]
    about: str
    solution: NotRequired[Solution]  # in a file


class PuzzleVerdict(TypedDict):
    verdict: AnswerVerdict
    solution: Solution
    review: str | None  # the address of the player's own game
    comesBack: str


class Example(TypedDict):
    idea: Sequence[str]
    puzzle: Posed
    right: Hint
    tempting: str


class Onward(TypedDict):
    label: str
    address: str


class PuzzleSet(TypedDict):
    title: str
    rule: str
    lesson: str | None  # its name, if the set is a lesson of the course
    example: Example | None
    keys: list[str]
    puzzles: list[Posed]  # a page gets the first, and asks for each of the others
    onward: list[Onward]
    download: str | None  # None in the file itself


class ListedLesson(TypedDict):
    name: str
    title: str
    rule: str
    isExtra: bool
    address: str


class Course(TypedDict):
    lessons: list[ListedLesson]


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
