"""The moves of one turn, priced from the mover's seat.

A first look values the coach's leading moves on a few deals. The best of several noisy means is
too high, so a gap that may matter gets a harder look: on fresh deals, once teammates have answered.
"""

from collections.abc import Collection
from functools import cached_property
from statistics import fmean
from typing import Final

from analyzer.coach.ranking import best_move, is_near_equal, leading_moves
from analyzer.coach.team import Team
from analyzer.conventions.reader import SeatReader
from analyzer.grading.imagining import Imagining
from analyzer.grading.value import expected_scores
from analyzer.rules.legality import legal_moves
from analyzer.rules.moves import ClueMove, DiscardMove, Move
from analyzer.rules.position import Position

LEADERS: Final = 4  # of the coach's moves, among which the best is sought
FIRST_DEALS: Final = 4
HARDER_DEALS: Final = 12
RISK_DEALS: Final = 60  # nobody has to read these, so they are cheap
NOISE: Final = 0.15  # points. A smaller gap counts for nothing
# The value overstates a gap. These two are fitted to what better moves gained on real deals.
SHARE_THAT_COMES_TRUE: Final = 0.9
OVERSTATED: Final = 0.07
# A small loss is understated where the move itself risks a card or a fuse. These are fitted to
# play-outs of such moves: points for each point of the max score at risk, and for a sure strike.
CARD_RISK: Final = 0.4
FUSE_RISK: Final = 0.5
SMALL_LOSS: Final = 0.5
LAST_CARDS: Final = 3  # with no more than these in the deck, the value needs no such help
LIKELY: Final = 0.5  # that a clued card is a last copy, going by clues and counting alone
POINTS_FOR_WORTH: Final = 0.02  # the coach's own ranking still has a small say


class Appraisal:
    """`best` is chosen without regard to the move that was made, and never among the `barred`."""

    def __init__(self, reader: SeatReader, barred: Collection[Move] = ()) -> None:
        self._imagining: Final = Imagining(reader)
        self._chop: Final = reader.scene.chop(reader.scene.me)
        self._first_teams: Final = self._imagining.teams(FIRST_DEALS, "first", self._chop)
        self._first_looks: Final[dict[Move, float]] = {}
        # Both by the card that the deals are spread over.
        self._harder_teams: Final[dict[int | None, list[Team]]] = {}
        self._harder_looks: Final[dict[tuple[int | None, Move], float]] = {}

        coachs = best_move(reader)
        leaders = leading_moves(
            reader, coachs, LEADERS, {*barred, *_needless_losses(reader, coachs)}
        )
        first = leaders[0].move
        rival = max(leaders, key=lambda w: self._first_look(w.move) + POINTS_FOR_WORTH * w.worth)
        self.leaders: Final = [weighing.move for weighing in leaders]
        self._coachs: Final = coachs
        self.best: Final = rival.move if self._gain(rival.move, first) else first
        self._reader: Final = reader

    def plainest(self) -> Move:
        """The best move or, if it is as good, one that a person expects: above all a save."""
        reader = self._reader
        plain = [move for move in self.leaders if _saves_a_last_copy(reader, move)]
        if _throws_a_kept_card(reader, self.best):
            plain += [move for move in self.leaders if not _throws_a_kept_card(reader, move)]
        return next((move for move in plain if not self.loss(move, self.best)), self.best)

    def is_by_the_book(self, move: Move) -> bool:
        """Before any search, the coach's rules put it first or can hardly tell it from that."""
        return move == self._coachs or is_near_equal(self._reader, move, self._coachs)

    def promising(self) -> list[Move]:
        """The leaders, in the order of the first look."""
        return sorted(self.leaders, key=self._first_look, reverse=True)

    def loss(self, move: Move, best: Move) -> float:
        """The points that the move gives up beside the other."""
        if move == best:
            return 0.0
        loss = self._gain(best, move)
        if loss >= SMALL_LOSS or self._reader.scene.position.deck_size <= LAST_CARDS:
            return loss
        risk = self._risk(move) - self._risk(best)
        return loss if risk < NOISE / 2 else round(min(SMALL_LOSS, loss + risk), 2)

    @cached_property
    def _risk_deals(self) -> list[Position]:
        return self._imagining.positions(RISK_DEALS, "risk")

    def _risk(self, move: Move) -> float:
        if isinstance(move, ClueMove):
            return 0.0
        outcomes = [(deal, deal.after_unchecked(move)) for deal in self._risk_deals]
        cards = fmean(before.max_score - after.max_score for before, after in outcomes)
        fuses = fmean(after.strikes - before.strikes for before, after in outcomes)
        return CARD_RISK * cards + FUSE_RISK * fuses

    def _gain(self, better: Move, move: Move) -> float:
        """The points that one move is worth more than another, or else 0."""
        gap = self._first_look(better) - self._first_look(move)
        if gap > NOISE:
            card = self._chop if isinstance(move, ClueMove) else move.card
            gap = self._harder_look(better, card) - self._harder_look(move, card)
        return round(SHARE_THAT_COMES_TRUE * gap - OVERSTATED, 2) if gap > NOISE else 0.0

    def _first_look(self, move: Move) -> float:
        if move not in self._first_looks:
            teams = [team.after(move) for team in self._first_teams]
            self._first_looks[move] = fmean(expected_scores(teams))
        return self._first_looks[move]

    def _harder_look(self, move: Move, card: int | None) -> float:
        if card not in self._harder_teams:
            self._harder_teams[card] = self._imagining.teams(HARDER_DEALS, "harder", card)
        if (card, move) not in self._harder_looks:
            teams = [_answered(team.after(move)) for team in self._harder_teams[card]]
            self._harder_looks[card, move] = fmean(expected_scores(teams))
        return self._harder_looks[card, move]


def best_graded_move(reader: SeatReader) -> Move:
    return Appraisal(reader).best


def _needless_losses(reader: SeatReader, coachs: Move) -> list[Move]:
    """The discards that nobody is advised to make, however the value may rate them."""
    view = reader.scene.view
    can_clue = any(isinstance(move, ClueMove) for move in legal_moves(view.position))
    clued = filter(view.position.is_touched, view.hand)
    precious = view.known_critical() + [c for c in clued if view.odds(c).critical >= LIKELY]
    barred: list[Move] = [DiscardMove(card) for card in precious if can_clue]
    if trash := view.known_trash():
        risks = [DiscardMove(card) for card in view.hand if card not in trash]
        barred += [move for move in risks if move != coachs]  # the coach's may be a signal
    return barred


def _throws_a_kept_card(reader: SeatReader, move: Move) -> bool:
    scene = reader.scene
    if not isinstance(move, DiscardMove):
        return False
    return move.card != scene.chop(scene.me) and not scene.is_thought_trash(scene.me, move.card)


def _saves_a_last_copy(reader: SeatReader, move: Move) -> bool:
    if not isinstance(move, ClueMove):
        return False
    position, chop = reader.scene.position, reader.scene.chop(move.receiver)
    return position.is_critical(chop) and chop in position.after_unchecked(move).pointed


def _answered(team: Team) -> Team:
    """After a coach has moved in each of the other seats."""
    for _ in range(len(team.readers) - 1):
        if team.position.ended is None:
            team = team.after(best_move(team.mover))
    return team
