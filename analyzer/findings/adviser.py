"""The coach's opinion of a game's turns. Each is weighed when first asked about, and only once."""

from collections import Counter
from statistics import fmean
from typing import Final, NamedTuple

from analyzer.coach.candidate import Candidate, Flaw, Purpose
from analyzer.coach.ranking import compared, knows, ranked
from analyzer.conventions.game_reading import GameReading, follow_from_seat
from analyzer.conventions.profile import Conventions
from analyzer.conventions.reader import SeatReader
from analyzer.grading.costs import FAULTY_LOSS
from analyzer.grading.game import GameGrades
from analyzer.replay.game import Replay
from analyzer.rules.legality import legal_moves
from analyzer.rules.moves import DiscardMove, Move, PlayMove, as_numbers
from analyzer.rules.position import Position
from analyzer.rules.seat_view import SeatView

MOSTLY: Final = 2 / 3  # of the views that the mover may have had

# The board bears these out, whatever else a move does, once the cards that they name are known.
_PLAIN_PURPOSES: Final = (
    Purpose.SAVE,
    Purpose.PLAY_CLUE,
    Purpose.SEVERAL_PLAYS,
    Purpose.KEEP_CLUE,
    Purpose.DISCARD_CHOP,
    Purpose.STALL,
)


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
        # By filling and seat.
        self._readers: Final = {
            (filling, seat): readers
            for filling, possible in enumerate(reading.possible() if reading else [])
            for seat, readers in enumerate(possible.readers)
        }

    def opinion(self, number: int) -> Opinion:
        """From the mover's seat, just before that turn. It may be the turn after the last."""
        if number not in self._opinions:
            self._opinions[number] = self._weigh(number - 1)
        return self._opinions[number]

    def agrees(self, number: int) -> bool:
        """The coach would have made the move that was made."""
        return self._game.turn(number).move in self.opinion(number).choices

    def approves(self, number: int) -> bool:
        """The move that was made is sound."""
        made = self.opinion(number).of(self._game.turn(number).move)
        return made is not None and made.is_sound

    def _weigh(self, moves: int) -> Opinion:
        if not self._fillings:
            return Opinion([], frozenset())
        position = self._game.positions[moves]
        legal = set(legal_moves(position))
        if moves < len(self._game.moves):
            legal.add(self._game.moves[moves])  # a clue may have pointed at unnamed cards alone
        rankings = [ranked(reader) for reader in self._possible_readers(moves, position.seat)]
        choices = legal.intersection(*map(_firsts, rankings)) if knows(position.setup) else ()
        rankings = [[c for c in ranking if c.move in legal] for ranking in rankings]
        if len(rankings) == 1 and not unknown_in_sight(position):
            return Opinion(rankings[0], frozenset(choices))
        return Opinion(_merged(position, rankings), frozenset(choices))

    def _possible_readers(self, moves: int, seat: int) -> list[SeatReader]:
        """One for each view that the mover may have had."""
        fillings = [0]
        if len(self._fillings) > 1:
            views = [SeatView(game.positions[moves], seat) for game in self._fillings]
            fillings = list({view: filling for filling, view in enumerate(views)}.values())
        return [self._reader(filling, seat)[moves] for filling in fillings]

    def _reader(self, filling: int, seat: int) -> list[SeatReader]:
        if (filling, seat) not in self._readers:
            game = self._fillings[filling]
            self._readers[filling, seat] = follow_from_seat(game, seat, self._conventions)
        return self._readers[filling, seat]


class GradedAdviser(Adviser):
    """The grades decide which moves are sound, and the coach only gives the reasons."""

    def __init__(self, fillings: list[Replay], reading: GameReading, grades: GameGrades) -> None:
        super().__init__(reading.game, fillings, reading.conventions, reading)
        self._grades: Final = grades

    def agrees(self, number: int) -> bool:
        return self._grades.of(number).better is None

    def approves(self, number: int) -> bool:
        return self._grades.of(number).loss < FAULTY_LOSS

    def beside_best(self, number: int) -> tuple[Candidate, Candidate]:
        """The move that was made, and its better one."""
        better = self._grades.of(number).better
        assert better is not None
        return self._compared(number - 1, self._game.turn(number).move, better)

    def _weigh(self, moves: int) -> Opinion:
        choice, candidates = self._grades.choice(moves), []
        for move in choice.open:
            loss = choice.loss(move)
            if loss < FAULTY_LOSS:
                _, candidate = self._compared(moves, choice.best, move)
            else:
                candidate, _ = self._compared(moves, move, choice.best)
            candidates.append(candidate._replace(worth=-loss))
        candidates.sort(key=lambda c: (c.move != choice.best, -c.worth, as_numbers(c.move)))
        return Opinion(candidates, frozenset([choice.best]))

    def _compared(self, moves: int, worse: Move, better: Move) -> tuple[Candidate, Candidate]:
        """No reason is sure where the mover saw cards that the log does not name."""
        position = self._game.positions[moves]
        if unknown_in_sight(position):
            return Candidate(worse, flaw=Flaw.OUTDONE), Candidate(better)
        return compared(self._reader(0, position.seat)[moves], worse, better)


def unknown_in_sight(position: Position) -> set[int]:
    """The cards that the mover can see, and that the log does not name."""
    others = (hand for seat, hand in enumerate(position.hands) if seat != position.seat)
    return {card for hand in others for card in hand if not position.is_known(card)}


def _firsts(ranking: list[Candidate]) -> set[Move]:
    return {c.move for c in ranking if c.is_sound and c.worth >= ranking[0].worth}


def _merged(position: Position, rankings: list[list[Candidate]]) -> list[Candidate]:
    """The moves in the order of their mean worth, the sound ones first."""
    places: Counter[Move] = Counter()
    weighed: dict[Move, list[Candidate]] = {}
    for ranking in rankings:
        for place, candidate in enumerate(ranking):
            places[candidate.move] += place
            weighed.setdefault(candidate.move, []).append(candidate)
    view = SeatView(position, position.seat)
    merged = [_as_one(view, same) for same in weighed.values()]
    return sorted(merged, key=lambda c: (not c.is_sound, -c.worth, places[c.move]))


def _as_one(view: SeatView, same: list[Candidate]) -> Candidate:
    """A move is sound if it mostly is. A reason is kept only if no view belies it."""
    move, worth = same[0].move, fmean(candidate.worth for candidate in same)
    sound = [candidate._replace(worth=worth) for candidate in same if candidate.is_sound]
    unnamed = unknown_in_sight(view.position)
    if len(sound) < MOSTLY * len(same):
        flaws = Counter((c.flaw, c.cards) for c in same if not c.is_sound)
        (flaw, cards), times = flaws.most_common(1)[0]
        is_plain = flaw is Flaw.SAFER_CARD and bool(view.known_playable())
        if (is_plain or times == len(same)) and unnamed.isdisjoint(cards):
            return Candidate(move, Purpose.NONE, flaw, cards, worth)
        return Candidate(move, Purpose.NONE, Flaw.OUTDONE, worth=worth)
    for usual, times in Counter(sound).most_common():
        if _holds(view, usual, is_agreed=times == len(same)) and unnamed.isdisjoint(usual.cards):
            return usual
    return Candidate(move, worth=worth)


def _holds(view: SeatView, candidate: Candidate, is_agreed: bool) -> bool:
    move, purpose = candidate.move, candidate.purpose
    if is_agreed or purpose in _PLAIN_PURPOSES:
        return True
    if purpose is Purpose.PLAY:
        return isinstance(move, PlayMove) and move.card in view.known_playable()
    if purpose is Purpose.DISCARD_TRASH:
        return isinstance(move, DiscardMove) and move.card in view.known_trash()
    return False
