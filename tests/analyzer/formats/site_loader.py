"""A stand-in for hanab.live's loader of pasted JSON: what it refuses, and how it deals and plays.

The engine makes the moves, but under the site's options alone and with the site's own endings.
"""

import random

from analyzer.rules import referee
from analyzer.rules.moves import ClueMove, DiscardMove, PlayMove
from analyzer.rules.position import Position
from analyzer.rules.setup import CHARACTERS, HAND_SIZES, HouseRules, Setup
from analyzer.rules.variant_names import find_variant
from schemas import IllegalMoveError

# A few of its variants, each spelled as the site does.
VARIANTS = (
    "No Variant", "6 Suits", "3 Suits", "Black (6 Suits)", "Rainbow (6 Suits)",
    "Dark Rainbow (6 Suits)", "White Reversed (6 Suits)", "Rainbow & White (6 Suits)",
    "Black & Dark Pink (6 Suits)", "White Reversed & Rainbow (4 Suits)", "Orange (4 Suits)",
    "Up or Down & Prism (5 Suits)", "Sudoku (4 Suits)", "Clue Starved (5 Suits)",
    "Alternating Clues & Null (4 Suits)", "Synesthesia & Brown (5 Suits)", "Duck (5 Suits)",
    "Odds and Evens (5 Suits)", "Deceptive-Ones & Omni (5 Suits)", "Totally Blind (3 Suits)",
    "Dual-Color (6 Suits)", "Ambiguous & Pink (3 Suits)", "Special Mix (5 Suits)",
)  # fmt: skip
SWITCHES = {
    "speedrun": "speedrun",
    "cardCycle": "card_cycle",
    "deckPlays": "deck_plays",
    "emptyClues": "empty_clues",
    "allOrNothing": "all_or_nothing",
}


class RefusedError(Exception):
    pass


def need(condition, what):
    if not condition:
        raise RefusedError(what)


def load(data, own_deals=None):
    """The positions that the site would show. `own_deals` are the decks of its seeds."""
    options, seats = data.get("options", {}), len(data["players"])
    name = options.get("variant", "No Variant")
    need(name in VARIANTS, "variant")
    variant = find_variant(name)
    check_fields(data, options, variant)
    faces = list(zip(variant.suit_of, variant.rank_of, strict=True))
    cards = data["deck"]
    if seed := data.get("seed"):
        cards = (own_deals or {}).get(seed) or random.Random(seed).sample(cards, len(cards))
    deck = tuple(faces.index((card["suitIndex"], card["rank"])) for card in cards)
    extra = options.get("oneExtraCard", 0) - options.get("oneLessCard", 0)
    switches = {rule: options.get(key, False) for key, rule in SWITCHES.items()}
    rules = HouseRules(hand_size=HAND_SIZES[seats] + extra, **switches)
    characters = tuple(character["name"] for character in data.get("characters", []))
    need(set(characters) <= CHARACTERS, "characters")
    setup = Setup(
        variant, tuple(data["players"]), rules, options.get("startingPlayer", 0), characters
    )
    positions = [Position.deal(setup, deck)]
    for action in data["actions"]:
        need(not is_over(positions[-1]), "an action after the end")
        if action["type"] < 4:
            try:
                positions.append(referee.after(positions[-1], move_of(action, variant)))
            except IllegalMoveError as error:
                raise RefusedError(error.cause) from None
    return positions


def check_fields(data, options, variant):
    seats = range(len(data["players"]))
    need(type(data.get("id", 0)) is int and data.get("id", 0) < 2**63, "id")
    need(data["actions"], "no actions")
    for action in data["actions"]:
        kind, target, value = action["type"], action["target"], action["value"]
        need(
            target
            in {0: range(variant.deck_size), 1: range(variant.deck_size), 5: [-1]}.get(kind, seats),
            "target",
        )
        need(
            value in {0: [0], 1: [0], 2: range(6), 3: range(1, 6), 4: [3, 4, 6], 5: [10]}[kind],
            "value",
        )
    need(len(data["deck"]) == variant.deck_size, "deck size")
    need(all(card["suitIndex"] >= 0 and card["rank"] >= 1 for card in data["deck"]), "card")
    if notes := data.get("notes"):
        need(len(notes) == len(seats), "notes")
        need(max(map(len, notes)) <= variant.deck_size + len(variant.suits), "notes")
    if "detrimentalCharacters" in options:
        need(len(data["characters"]) == len(seats), "characters")
    if "timed" in options:
        need(all(type(options.get(key)) is int for key in ("timeBase", "timePerTurn")), "clock")


def move_of(action, variant):
    if action["type"] < 2:
        return (DiscardMove if action["type"] else PlayMove)(action["target"])
    said = [(clue.is_color, clue.number) for clue in variant.clues]
    return ClueMove(action["target"], said.index((action["type"] == 2, action["value"])))


def is_over(position):
    if position.ended or position.score == position.max_score:
        return True
    seats, step = position.setup.seats, position.order.direction
    turns = seats if position.turns_left is None else position.turns_left
    held = [
        card for n in range(turns) for card in position.hands[(position.seat + n * step) % seats]
    ]
    return not any(map(position.is_playable, [*held, *range(position.drawn, len(position.deck))]))
