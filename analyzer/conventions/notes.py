"""What a seat remembers from turn to turn. All of it is immutable, so a copy costs nothing."""

from enum import StrEnum, auto
from typing import Final, NamedTuple

from analyzer.conventions.meaning import Link, LinkKind, Reading
from analyzer.rules.sets import NO_CARDS, NO_IDENTITIES, Cards, Identities, only


class Reason(StrEnum):
    GOOD_TOUCH = auto()
    FOCUS = auto()
    PROMPT = auto()
    FINESSE = auto()
    FIX = auto()
    DISCARD = auto()
    ANXIETY = auto()


class Narrowing(NamedTuple):
    """The move of that turn said that the card is one of those identities."""

    card: int
    identities: Identities
    turn: int
    reason: Reason
    unless: int | None = None  # see `Told`


class OneOf(NamedTuple):
    """The discard of that turn said that one of those cards is its twin."""

    cards: tuple[int, ...]
    twin: Identities
    turn: int


class Signal(NamedTuple):
    """A clue that asks for a card, and the hands as they stood after it."""

    turn: int
    giver: int
    receiver: int
    focus: int
    drawn: int
    touched: Cards
    is_color: bool


class Promise:
    """A signal and the readings of it that still stand.

    The reader acts on the simplest. The rest wait in case a teammate's move singles one out.
    """

    def __init__(
        self, signal: Signal, readings: tuple[Reading, ...], rivals: Identities, me: int
    ) -> None:
        self.signal: Final = signal
        self.readings: Final = readings
        self.rivals: Final = rivals
        self.simplest: Final = simplest(readings, me)
        self.links: Final = _shared_links(self.simplest)  # those that every simplest one needs
        self.is_play: Final = all(reading.is_play for reading in self.simplest)
        self.is_open: Final = any(reading.links for reading in readings)
        focus_may_be = rivals
        for reading in self.simplest:
            focus_may_be |= only(reading.identity)
        self.narrowings: Final = (
            Narrowing(signal.focus, focus_may_be, signal.turn, Reason.FOCUS),
            *_asked_for(self.links, signal.turn),
        )


class Notes(NamedTuple):
    promises: tuple[Promise, ...] = ()  # oldest first
    narrowings: tuple[Narrowing, ...] = ()  # those that no later move can withdraw
    twins: tuple[OneOf, ...] = ()
    filled_in: Cards = NO_CARDS  # those that two different clues have pointed at
    moved: Cards = NO_CARDS  # those protected by a chop move
    just_moved: Cards = NO_CARDS  # those of them whose holder has not discarded a chop since
    early_until: int = 0  # the turn on which an unknown card was first discarded
    screamed_at: int | None = None
    struck_on: int = 0  # the turn of the last misplay
    lapses: int = 0  # moves that went against the conventions

    @property
    def is_early(self) -> bool:
        return not self.early_until

    def all_narrowings(self) -> list[Narrowing]:
        return [*self.narrowings, *[n for promise in self.promises for n in promise.narrowings]]


def simplest(readings: tuple[Reading, ...], me: int) -> tuple[Reading, ...]:
    """Occam's razor: the readings that ask the fewest blind plays of a seat, then prompts."""
    if len(readings) < 2:
        return readings
    costs = [_cost(reading, me) for reading in readings]
    least = min(costs)
    return tuple([reading for n, reading in enumerate(readings) if costs[n] == least])


def blind_plays(reading: Reading, seat: int) -> int:
    return len([link for link in reading.links if link.seat == seat and link.is_blind])


def _cost(reading: Reading, me: int) -> tuple[int, int]:
    prompts = [link for link in reading.links if link.seat == me and link.kind is LinkKind.PROMPT]
    return blind_plays(reading, me), len(prompts)


def _shared_links(readings: tuple[Reading, ...]) -> list[Link]:
    links = [link for reading in readings for link in reading.links]
    if len(readings) == 1:
        return links
    cards = [link.card for link in links]
    return [link for link in links if cards.count(link.card) == len(readings)]


def _asked_for(links: list[Link], turn: int) -> list[Narrowing]:
    found: dict[int, Narrowing] = {}
    for link in links:
        if link.kind is not LinkKind.KNOWN:
            earlier = found[link.card].identities if link.card in found else NO_IDENTITIES
            reason = Reason.FINESSE if link.is_blind else Reason.PROMPT
            found[link.card] = Narrowing(link.card, link.identities | earlier, turn, reason)
    return list(found.values())
