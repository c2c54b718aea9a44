"""The id that games share when they were played with the same cards."""

import hashlib

from analyzer.replay.game import Replay


def deal_id(game: Replay) -> str | None:
    """A hash of the variant, the size of the table and of a hand, and the deck's order.

    None unless every card is known. Addresses depend on it: never alter it.
    """
    if not game.fully_known:
        return None
    setup, variant = game.setup, game.setup.variant
    rules = variant.site_name or variant.name, variant.traits.free_points
    header = ascii((*rules, setup.seats, setup.hand_size)).encode()
    return hashlib.blake2b(header + bytes(game.deck), digest_size=8).hexdigest()
