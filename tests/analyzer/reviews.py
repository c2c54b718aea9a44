"""Reviews for tests. Grading takes seconds, so most have no grades, or made-up ones."""

from analyzer.coach.candidate import Candidate, Flaw, Purpose
from analyzer.coach.team import Team
from analyzer.grading.grades import Comparison, Grade, Grades
from analyzer.practice.puzzles import Puzzle
from analyzer.review.analysis import Depth, Options, analyse
from analyzer.rules.moves import ClueMove
from analyzer.rules.position import Position
from dashboard.board.puzzle_data import posed
from tests.helpers import BASIC


def ungraded(game, conventions=BASIC, curve=None, **shown):
    return analyse(game, Options(conventions, Depth.FULL, **shown), curve)


def graded(game, conventions=BASIC, curve=None, **shown):
    return analyse(game, Options(conventions, **shown), curve)


def worse(loss, better, flaw=Flaw.OUTDONE, purpose=Purpose.NONE, card=None, is_by_the_book=False):
    """For `made_up`. The flaw and the better move's purpose are about the card."""
    cards = () if card is None else (card,)

    def grade(move, expected):
        why = Comparison(
            Candidate(move, flaw=flaw, cards=cards), Candidate(better, purpose, None, cards)
        )
        return Grade(loss, why, is_by_the_book, expected)

    return grade


def made_up(game, losses, expected=None, conventions=BASIC, curve=None, **shown):
    """`losses` are by turn, and every other move is the best. By default the score to expect is
    the max score less a point."""
    first, *later = expected or [position.max_score - 1 for position in game.positions]
    moves = tuple(
        losses[turn.number](turn.move, after)
        if turn.number in losses
        else Grade(0.0, None, False, after)
        for turn, after in zip(game.turns, later, strict=True)
    )
    return analyse(game, Options(conventions, **shown), curve, Grades(first, moves))


def clue(game, said, to=1):
    return ClueMove(to, game.setup.variant.clue_by_name[said])


def read_again(reader, position):
    """The team as it would stand, had the cards that the reader cannot see been these."""
    team = Team.at_deal(Position.deal(position.setup, position.deck), reader.scene.conventions)
    for move in reader.moves:
        team = team.after(move)
    return team


def question(analysis, turn):
    """What a page is sent of that turn as a puzzle, whether or not it is one."""
    move = analysis.game.turn(turn).move
    return posed(Puzzle(analysis.game, analysis.conventions, analysis.choice(turn), move))
