"""What came of each prompt, finesse and bluff, as its giver saw it."""

from collections.abc import Iterator
from typing import NamedTuple

from analyzer.conventions.agreed_reading import in_all
from analyzer.conventions.game_reading import GameReading
from analyzer.conventions.meaning import Link, MeaningKind
from analyzer.rules.moves import PlayMove
from analyzer.rules.turn import Turn


class AnsweredClue(NamedTuple):
    """Every card that the clue asked for was played, with no further clue to a blind one."""

    kind: MeaningKind
    turn: int
    giver: int
    responders: tuple[int, ...]
    answers: tuple[int, ...]  # the turns of those plays


class MissedFinesse(NamedTuple):
    """A blind play was asked for, and its holder let the moment go by."""

    clue: Turn
    link: Link
    turn: Turn


def successes(reading: GameReading) -> list[AnsweredClue]:
    return in_all([_successes(possible) for possible in reading.possible()])


def _successes(reading: GameReading) -> list[AnsweredClue]:
    found = []
    for clue in reading.game.turns:
        intent, links = reading.intent(clue), asked_for(reading, clue)
        plays = [turn for link in links if (turn := _answer(reading, clue, link))]
        if intent and links and len(plays) == len(links):
            responders = tuple(dict.fromkeys(turn.seat for turn in plays))
            answers = tuple(turn.number for turn in plays)
            found.append(AnsweredClue(intent.kind, clue.number, clue.seat, responders, answers))
    return found


def misses(reading: GameReading) -> Iterator[MissedFinesse]:
    """Only a clue's first blind play counts: after it, the team often moves on by other means."""
    for clue in reading.game.turns:
        blind = [link for link in asked_for(reading, clue) if link.is_blind]
        if blind and (turn := _passed_on(reading, clue, blind[0])):
            yield MissedFinesse(clue, blind[0], turn)


def asked_for(reading: GameReading, clue: Turn) -> list[Link]:
    """The cards that the giver meant to prompt or to have played blind."""
    intent = reading.intent(clue)
    return intent.readings[0].asked if intent and intent.readings else []


def _last_turn_awaited(reading: GameReading, clue: Turn, link: Link) -> Turn | None:
    """The move after which the giver no longer waits for the link."""
    readers = reading.readers[clue.seat]
    for turn in reading.game.turns[clue.number :]:
        promises = readers[turn.number].scene.notes.promises
        awaited = [
            other.card for p in promises if p.signal.turn == clue.number for other in p.links
        ]
        if link.card not in awaited:
            return turn
    return None


def _answer(reading: GameReading, clue: Turn, link: Link) -> Turn | None:
    turn = _last_turn_awaited(reading, clue, link)
    if turn is None or turn.card != link.card or not turn.stacked:
        return None
    return None if link.is_blind and turn.before.is_touched(link.card) else turn


def _passed_on(reading: GameReading, clue: Turn, link: Link) -> Turn | None:
    turn = _last_turn_awaited(reading, clue, link)
    if turn is None or turn.seat != link.seat or not turn.before.is_playable(link.card):
        return None
    if isinstance(turn.move, PlayMove) and (turn.move.card == link.card or turn.misplayed):
        return None
    # A card that is still played blind, only later, was understood.
    leaves = next((t for t in reading.game.turns[turn.number :] if t.card == link.card), None)
    is_late = leaves is not None and leaves.stacked and not leaves.before.is_touched(link.card)
    return None if is_late or turn.before.is_touched(link.card) else turn
