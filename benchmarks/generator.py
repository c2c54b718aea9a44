"""Seeded games by a simple bot that peeks at its clued cards and sometimes slips, as people do."""

import json
import random

from analyzer.conventions.profile import Conventions
from analyzer.formats.hanab_live_writer import write_export
from analyzer.replay.game import Replay
from analyzer.replay.notation import deal
from analyzer.replay.transcript import readable_log
from analyzer.rules.legality import is_legal, legal_moves
from analyzer.rules.moves import ClueMove, DiscardMove, Move, PlayMove
from analyzer.rules.position import Position
from analyzer.rules.seat_view import SeatView
from analyzer.rules.sets import without
from analyzer.rules.variant_names import find_variant
from schemas import GameLog, Options

NAMES = ("Alice", "Bob", "Cathy", "Donald", "Emily", "Frank")
CLUB_MEMBERS = 40


def play_game(
    seed: int,
    players: tuple[str, ...] = NAMES[:3],
    variant: str = "No Variant",
    options: Options | None = None,
    slips: float = 0.04,
) -> Replay:
    """`slips` is the chance of a random legal move on each turn. The log holds no actions."""
    source, cards = random.Random(seed), find_variant(variant)
    deck = [name for name, n in zip(cards.card_names, cards.copies, strict=True) for _ in range(n)]
    source.shuffle(deck)
    log = GameLog(
        players=players, variant=variant, options=options or Options(), deck=tuple(deck), actions=()
    )
    positions, moves = [deal(log)], []
    while not (now := positions[-1]).ended:
        move = None if source.random() < slips else _sensible_move(now)
        if move is None or not is_legal(now, move):
            if not (legal := legal_moves(now)):
                break
            clues: list[Move] = [move for move in legal if isinstance(move, ClueMove)]
            move = source.choice(clues if clues and now.tokens_full and slips < 1 else legal)
        moves.append(move)
        positions.append(now.after_unchecked(move))
    return Replay(log, positions, moves)


def game_log(
    seed: int, seats: int = 3, variant: str = "No Variant", slips: float = 0.04, **options: object
) -> GameLog:
    return readable_log(
        play_game(seed, NAMES[:seats], variant, Options.model_validate(options), slips)
    )


def _sensible_move(position: Position) -> Move | None:
    me, chop = position.seat, Conventions().chop
    others = [(me + n) % position.setup.seats for n in range(1, position.setup.seats)]
    next_chop = chop(position, others[0])
    if position.has_token and next_chop is not None and position.is_critical(next_chop):
        return _clue_about(position, others[0], next_chop)
    for card in position.hands[me]:
        if position.is_touched(card) and position.is_playable(card):
            return PlayMove(card)
    if position.has_token:
        wanted = position.fireworks.playable
        for card in (
            card for cards in position.hands for card in cards if position.is_touched(card)
        ):
            wanted = without(wanted, position.face(card))
        for seat in others:
            for card in position.hands[seat]:
                if position.face(card) & wanted:
                    return _clue_about(position, seat, card)
    trash = SeatView(position, me).known_trash()
    spare = trash[0] if trash else chop(position, me)
    return None if spare is None else DiscardMove(spare)


def _clue_about(position: Position, seat: int, card: int) -> Move | None:
    """Of the clues that touch the card, the one that touches the most needed cards and no trash."""
    needed, clues = position.fireworks.needed, position.setup.variant.clues

    def worth(index: int) -> int:
        touched = (position.face(other) & clues[index].touches for other in position.hands[seat])
        return sum(1 if face & needed else -2 for face in touched if face)

    touching = [index for index, clue in enumerate(clues) if clue.touches & position.face(card)]
    return ClueMove(seat, max(touching, key=worth)) if touching else None


def club_game(seed: int) -> str:
    """One line of hanab.live JSON: two to five members of a made-up club."""
    source = random.Random(-seed)
    members = source.sample(range(1, CLUB_MEMBERS + 1), source.choice((2, 3, 3, 3, 4, 5)))
    game = play_game(seed, tuple(f"Player {member}" for member in members))
    return json.dumps(write_export(game)[0], separators=(",", ":"))
