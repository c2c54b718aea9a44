"""The coach's opinion of a game's turns. Each is weighed when first asked about, and only once."""

from typing import Final, NamedTuple

from analyzer.coach.candidate import Candidate, Flaw, Purpose
from analyzer.coach.ranking import knows, ranked
from analyzer.conventions.game_reading import GameReading, follow_from_seat
from analyzer.conventions.profile import Conventions
from analyzer.conventions.reader import SeatReader
from analyzer.replay.game import Replay
from analyzer.rules.legality import legal_moves
from analyzer.rules.moves import Move
from analyzer.rules.position import Position
from analyzer.rules.turn import Turn


class Opinion(NamedTuple):
    candidates: list[Candidate]  # every legal move, best first
    choices: frozenset[Move]  # the best and its equals; none where only the simple rules answer

    @property
    def sound(self) -> list[Candidate]:
        return [candidate for candidate in self.candidates if candidate.is_sound]

    def of(self, move: Move) -> Candidate | None:
        return next((candidate for candidate in self.candidates if candidate.move == move), None)


class Adviser:
    """`fillings` are the games that this one might have been. Without any it has no opinions."""

    def __init__(
        self,
        game: Replay,
        fillings: list[Replay],
        conventions: Conventions,
        reading: GameReading | None,
    ) -> None:
        self._game: Final = game
        self._fillings: Final = fillings
        self._conventions: Final = conventions
        self._opinions: Final[dict[int, Opinion]] = {}
        # By filling and seat. None stands for the game as it was logged.
        self._readers: Final[dict[tuple[int | None, int], list[SeatReader]]] = {
            (None, seat): readers for seat, readers in enumerate(reading.readers if reading else [])
        }

    def opinion(self, number: int) -> Opinion:
        """From the mover's seat, just before the move."""
        if number not in self._opinions:
            self._opinions[number] = self._weigh(self._game.turn(number))
        return self._opinions[number]

    def agrees(self, number: int) -> bool:
        """The coach would have made the move that was made."""
        return self._game.turn(number).move in self.opinion(number).choices

    def _weigh(self, turn: Turn) -> Opinion:
        if not self._fillings:
            return Opinion([], frozenset())
        legal = set(legal_moves(turn.before))
        rankings = [
            [candidate for candidate in ranked(reader) if candidate.move in legal]
            for reader in self._possible_readers(turn)
        ]
        choices = legal.intersection(*map(_firsts, rankings)) if knows(self._game.setup) else ()
        return Opinion(_in_agreement(turn.before, rankings), frozenset(choices))

    def _possible_readers(self, turn: Turn) -> list[SeatReader]:
        """One for each view that the mover may have had."""
        if not unknown_in_sight(turn.before):
            return [self._reader(None, turn)]
        views = {game.turn(turn.number).view(): n for n, game in enumerate(self._fillings)}
        return [self._reader(filling, turn) for filling in views.values()]

    def _reader(self, filling: int | None, turn: Turn) -> SeatReader:
        key = filling, turn.seat
        if key not in self._readers:
            game = self._game if filling is None else self._fillings[filling]
            self._readers[key] = follow_from_seat(game, turn.seat, self._conventions)
        return self._readers[key][turn.number - 1]


def unknown_in_sight(position: Position) -> set[int]:
    """The cards that the mover can see, and that the log does not name."""
    others = (hand for seat, hand in enumerate(position.hands) if seat != position.seat)
    return {card for hand in others for card in hand if not position.is_known(card)}


def _firsts(ranking: list[Candidate]) -> set[Move]:
    return {c.move for c in ranking if c.is_sound and c.worth >= ranking[0].worth}


def _in_agreement(position: Position, rankings: list[list[Candidate]]) -> list[Candidate]:
    """Each move is ranked by its worst place, and keeps only what every ranking says of it."""
    places: dict[Move, list[int]] = {}
    weighed: dict[Move, list[Candidate]] = {}
    for ranking in rankings:
        for place, candidate in enumerate(ranking):
            places.setdefault(candidate.move, []).append(place)
            weighed.setdefault(candidate.move, []).append(candidate)
    unnamed = unknown_in_sight(position)
    agreed = [_common(same, unnamed) for same in weighed.values() if len(same) == len(rankings)]
    return sorted(agreed, key=lambda c: (not c.is_sound, max(places[c.move])))


def _common(same_move: list[Candidate], unnamed: set[int]) -> Candidate:
    first = same_move[0]
    is_agreed = len({(c.purpose, c.flaw, c.cards) for c in same_move}) == 1
    if is_agreed and unnamed.isdisjoint(first.cards):
        return first
    is_sound = all(candidate.is_sound for candidate in same_move)
    return Candidate(first.move, Purpose.NONE, None if is_sound else Flaw.OUTDONE)
