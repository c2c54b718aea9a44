"""Seeded games by a simple bot that peeks at its clued cards and sometimes slips, as people do."""

import json
import random

from analyzer.formats.hanab_live_writer import write_export
from analyzer.rules.knowledge import chop, could_be
from analyzer.rules.moves import CLUE, DISCARD, PLAY, Move
from analyzer.rules.position import Position
from analyzer.rules.replay import Replay, setup_of
from analyzer.rules.transcript import readable_log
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
    positions, moves = [Position.deal(setup_of(log))], []
    while not (now := positions[-1]).ended:
        move = None if source.random() < slips else _sensible_move(now)
        if move is None or now.why_illegal(move):
            if not (legal := now.legal_moves()):
                break
            clues = [move for move in legal if move.kind == CLUE]
            move = source.choice(clues if clues and now.tokens_full and slips < 1 else legal)
        moves.append(move)
        positions.append(now.after(move))
    return Replay(log, now.setup, positions, moves, ())


def game_log(
    seed: int, seats: int = 3, variant: str = "No Variant", slips: float = 0.04, **options: object
) -> GameLog:
    return readable_log(
        play_game(seed, NAMES[:seats], variant, Options.model_validate(options), slips)
    )


def _sensible_move(position: Position) -> Move | None:
    bits, fireworks, me = position.setup.bits, position.fireworks, position.seat
    hand, touched = position.hands[me], position.touched
    others = [(me + n) % position.setup.seats for n in range(1, position.setup.seats)]
    next_chop = chop(position, others[0])
    if position.has_token and next_chop is not None and bits[next_chop] & fireworks.critical:
        return _clue_about(position, others[0], next_chop)
    for card in hand:
        if touched >> card & 1 and bits[card] & fireworks.playable:
            return Move(PLAY, card)
    if position.has_token:
        wanted = fireworks.playable
        for card in (card for cards in position.hands for card in cards if touched >> card & 1):
            wanted &= ~bits[card]
        for seat in others:
            for card in position.hands[seat]:
                if bits[card] & wanted:
                    return _clue_about(position, seat, card)
    trash = [card for card, could in could_be(position, me).items() if not could & fireworks.needed]
    spare = trash[0] if trash else chop(position, me)
    return None if spare is None else Move(DISCARD, spare)


def _clue_about(position: Position, seat: int, card: int) -> Move | None:
    """Of the clues that touch the card, the one that touches the most needed cards and no trash."""
    bits, needed, clues = (
        position.setup.bits,
        position.fireworks.needed,
        position.setup.variant.clues,
    )

    def worth(index: int) -> int:
        touched = (bits[other] & clues[index].touches for other in position.hands[seat])
        return sum(1 if bit & needed else -2 for bit in touched if bit)

    touching = [index for index, clue in enumerate(clues) if clue.touches & bits[card]]
    return Move(CLUE, seat, max(touching, key=worth)) if touching else None


def club_game(seed: int) -> str:
    """One line of hanab.live JSON: two to five members of a made-up club."""
    source = random.Random(-seed)
    members = source.sample(range(1, CLUB_MEMBERS + 1), source.choice((2, 3, 3, 3, 4, 5)))
    game = play_game(seed, tuple(f"Player {member}" for member in members))
    return json.dumps(write_export(game)[0], separators=(",", ":"))
