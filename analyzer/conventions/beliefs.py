"""What a player should believe about each of their own cards, and why."""

from typing import NamedTuple

from analyzer.conventions.notes import Narrowing
from analyzer.conventions.scene import Scene
from analyzer.rules.sets import Identities, is_within


class Belief(NamedTuple):
    card: int
    possible: Identities  # what clues and counting prove
    inferred: Identities  # the part of it that the conventions leave
    is_due: bool
    is_gotten: bool
    is_moved: bool
    why: tuple[Narrowing, ...]  # those that still hold, earliest first


def beliefs(scene: Scene) -> list[Belief]:
    """Oldest card first."""
    notes, me = scene.notes, scene.me
    narrowings = [*notes.narrowings, *[n for promise in notes.promises for n in promise.narrowings]]
    narrowings.sort(key=lambda narrowing: narrowing.turn)
    return [
        Belief(
            card=card,
            possible=scene.view.could_be[card],
            inferred=inferred,
            is_due=scene.is_due(me, card),
            is_gotten=scene.is_gotten(card),
            is_moved=scene.is_moved(card),
            why=tuple(
                [n for n in narrowings if n.card == card and is_within(inferred, n.identities)]
            ),
        )
        for card, inferred in scene.thoughts(me).items()
    ]
