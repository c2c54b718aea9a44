"""Other moves from a position of a game, and what they would have been worth."""

from analyzer.coach.candidate import Candidate
from analyzer.conventions.agreed_reading import AgreedReading
from analyzer.conventions.game_reading import GameReading
from analyzer.conventions.profile import Conventions
from analyzer.findings.families import why_not_judged
from analyzer.grading.choice import Choice, coachs_moves
from analyzer.grading.value import why_not_graded
from analyzer.hindsight.solver import hindsight
from analyzer.replay.game import Replay
from analyzer.rules.legality import is_legal
from analyzer.rules.moves import ClueMove, Move
from analyzer.rules.position import Position
from analyzer.rules.sets import Identities, present
from schemas import HanabiError, IllegalMoveError

SOLVER_SECONDS = 2.0
MOST_DEALS = 1000  # in search of a hand that a clue points at


def explore(game: Replay, turn: int, moves: list[Move]) -> Replay:
    """An unknown card that a move turns over or gives a clue about is dealt at random."""
    if not 1 <= turn <= len(game.positions):
        raise HanabiError(f"this game has no turn {turn}")
    for made, move in enumerate([] if game.fully_known else moves):
        game = _supposing(game, game.branch(turn, moves[:made]).last, move)
    return game.branch(turn, moves)


def _supposing(game: Replay, position: Position, move: Move) -> Replay:
    """The game, with a name for each card that the move needs."""
    if not is_legal(position, move):
        return game
    needed = position.hands[move.receiver] if isinstance(move, ClueMove) else (move.card,)
    if all(map(position.is_known, needed)):
        return game
    unknown, source = game.unknown_cards(), game.chance()
    for _ in range(MOST_DEALS):
        dealt = unknown.deal(source)
        deck = tuple(dealt[card] if card in needed else was for card, was in enumerate(game.deck))
        if is_legal(position.with_deck(deck), move):
            return game.with_deck(deck)
    raise IllegalMoveError("that clue points at no card, however the unrecorded cards are dealt")


def supposed_cards(game: Replay, branch: Replay) -> list[int]:
    return [card for card, identity in enumerate(branch.deck) if identity != game.deck[card]]


def unknown_faces(game: Replay, branch: Replay) -> dict[int, Identities]:
    """What each unknown card in the branch's hands can be, going by the whole log."""
    last, spare = branch.last, present(game.setup.variant.unaccounted(branch.deck))
    held = (card for hand in last.hands for card in hand if not last.is_known(card))
    return {card: game.last.allowed[card] & spare for card in held}


def hints(branch: Replay, conventions: Conventions) -> list[Candidate]:
    """The best moves at the branch's end, best first. `conventions` are not `auto`."""
    if branch.last.ended or why_not_judged(branch.setup):
        return []
    reading = GameReading(branch, conventions)
    if branch.unknown_in_hands:
        reading = AgreedReading(branch, conventions, branch.fillings())
    choice = Choice(reading, len(branch.positions))
    if why_not_graded(branch.setup, conventions):
        return coachs_moves(choice)
    moves = dict.fromkeys([choice.advice(), *choice.suggestions()])
    return [choice.purpose(move) for move in moves]


def best_in_reach(branch: Replay, seconds: float = SOLVER_SECONDS) -> tuple[int, int] | None:
    """The bounds on hindsight's score from the branch's end, which are equal once proven."""
    curve = hindsight([branch.last], seconds)
    return None if curve is None else (curve.lower[0], curve.upper[0])
