"""The games that a mover may be in: their own hand and the deck dealt again, and read by all."""

from random import Random
from typing import Final

from analyzer.coach.redeal import Redealer
from analyzer.coach.stakes import Stakes
from analyzer.coach.team import Team
from analyzer.conventions.reader import SeatReader
from analyzer.conventions.scene import Scene
from analyzer.rules.moves import Move, as_numbers
from analyzer.rules.position import Position
from analyzer.rules.seat_view import SeatView
from analyzer.rules.sets import Identities, without

DRAWS_FOR_A_DEAL: Final = 5


class Imagining:
    """It is given the mover's reader alone, and seeded from that, so it cannot peek."""

    def __init__(self, reader: SeatReader) -> None:
        scene = reader.scene
        self._reader: Final = reader
        self._seed: Final = str((scene.position.deck, [as_numbers(m) for m in reader.moves]))
        self._stakes: Final = Stakes(scene)
        history = _history(reader, Redealer(scene.view).deal(Random(0)))
        self._dealer: Final = Redealer(scene.view, _beliefs(scene, history))
        # Until the oldest card of the hand was drawn, every deal is read alike.
        oldest = min(scene.view.hand, default=scene.position.drawn)
        shared = len([position for position in history[1:] if position.drawn <= oldest])
        self._shared_moves: Final = shared
        self._shared: Final = self._read(history[0], [], reader.moves[:shared])

    def positions(self, count: int, purpose: str) -> list[Position]:
        source = Random(self._seed + purpose)
        return [self._dealer.deal(source) for _ in range(count)]

    def teams(self, count: int, purpose: str, card: int | None) -> list[Team]:
        """Each `purpose` has deals of its own.

        What the `card` is decides much, so the deals are spread evenly over what it may be.
        """
        source = Random(self._seed + purpose)
        if card is None:
            return [self._team(self._dealer.deal(source)) for _ in range(count)]
        draws = [self._dealer.deal(source) for _ in range(count * DRAWS_FOR_A_DEAL)]
        draws.sort(key=lambda position: self._worth(position, card))
        first = source.randrange(DRAWS_FOR_A_DEAL)
        return [self._team(position) for position in draws[first::DRAWS_FOR_A_DEAL]]

    def _worth(self, position: Position, card: int) -> tuple[bool, float]:
        return position.is_playable(card), self._stakes.of_own(
            position.face(card), position.fireworks.needed
        )

    def _team(self, dealt: Position) -> Team:
        position, mates = self._shared
        if not self._shared_moves:
            position, mates = Position.deal(dealt.setup, dealt.deck), []
        later = self._reader.moves[self._shared_moves :]
        position, mates = self._read(position.with_deck(dealt.deck), mates, later)
        mates.insert(self._reader.scene.me, self._reader)
        return Team(position, mates)

    def _read(
        self, position: Position, mates: list[SeatReader], moves: tuple[Move, ...]
    ) -> tuple[Position, list[SeatReader]]:
        """The teammates' readers after those moves. Without any, they start from the deal."""
        scene = self._reader.scene
        mates = mates.copy() or [
            SeatReader.at_deal(SeatView(position, seat), scene.conventions)
            for seat in range(position.setup.seats)
            if seat != scene.me
        ]
        for move in moves:
            position = position.after_unchecked(move)
            mates = [mate.after(move, SeatView(position, mate.scene.me)) for mate in mates]
        return position, mates


def _history(reader: SeatReader, dealt: Position) -> list[Position]:
    """The positions from the deal until now, with those cards."""
    positions = [Position.deal(dealt.setup, dealt.deck)]
    for move in reader.moves:
        positions.append(positions[-1].after_unchecked(move))
    return positions


def _beliefs(scene: Scene, history: list[Position]) -> dict[int, Identities]:
    """By card. A player may trust that a teammate who had to save their chop would have."""
    beliefs, chop = dict(scene.thoughts(scene.me)), scene.chop(scene.me)
    if scene.has_safe_move(scene.me):  # nobody expected the chop to go
        return beliefs
    kept_unclued = without(scene.protected, scene.position.touched)
    for then in history[::-1]:
        on_chop = scene.conventions.first_to_go(then.hands[scene.me], then.touched | kept_unclued)
        if chop is not None and on_chop == chop and then.seat != scene.me and then.has_token:
            beliefs[chop] = without(beliefs[chop], then.fireworks.critical)
            break
    return beliefs
