"""Asking the coach about a story, or about an end game set up by hand."""

from analyzer.coach.ranking import ranked
from analyzer.conventions.game_reading import follow_from_seat
from analyzer.conventions.reader import SeatReader
from analyzer.rules.moves import TurnOrder
from analyzer.rules.position import Position
from analyzer.rules.seat_view import SeatView
from analyzer.rules.sets import each_copy, only
from analyzer.rules.setup import HouseRules, Setup
from analyzer.rules.variant_names import find_variant
from analyzer.words.phrases import chose
from tests.helpers import H_GROUP, NAMES, story

STANDARD = find_variant("Standard")


def opinions(reader):
    """By move, as in "say '5' to Bob", best first."""
    return {chose(reader.scene.position, c.move, past=False): c for c in ranked(reader)}


def after_story(*hands, under=H_GROUP, **details):
    game = story(*hands, **details)
    return opinions(follow_from_seat(game, game.last.seat, under)[-1])


def best(weighed):
    return next(iter(weighed))


def end_game(*hands, deck, unplayed, tokens, strikes=0, under=H_GROUP):
    """Alice is to move. A card in capitals is fully clued. All but `unplayed` is stacked."""
    names = " ".join([*hands, deck]).split()
    held = [STANDARD.identity_by_name[name.upper()] for name in names]
    stacked = [i for i, name in enumerate(STANDARD.card_names) if name not in unplayed.split()]
    lost = each_copy(STANDARD.full_deck - sum(map(only, held + stacked)))
    dealt, gone = len(held) - len(deck.split()), stacked + lost
    cards = (*held[:dealt], *gone, *held[dealt:])
    start = Position.deal(Setup(STANDARD, NAMES[: len(hands)], HouseRules()), cards)
    fireworks = start.fireworks
    for n, identity in enumerate(gone):
        fireworks = fireworks.after(identity, n < len(stacked))
    clued = [card for card in range(dealt) if names[card].isupper()]
    position = start.replace(
        drawn=dealt + len(gone),
        fireworks=fireworks,
        half_tokens=2 * tokens,
        strikes=strikes,
        order=TurnOrder(0, None if deck else 1),
        touched=sum(1 << card for card in clued),
        allowed=tuple(only(i) if n in clued else STANDARD.everything for n, i in enumerate(cards)),
    )
    return opinions(SeatReader.at_deal(SeatView(position, 0), under))
