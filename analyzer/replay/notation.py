"""From the words of a log (cards, clue values, variant) to the engine's numbers."""

from functools import lru_cache

from analyzer.rules.position import Position
from analyzer.rules.setup import HouseRules, Setup, checked_deck
from analyzer.rules.variant import UNKNOWN, Variant
from analyzer.rules.variant_names import boxed_twin, find_variant
from schemas import Clue, Discard, GameLog, LogError, Options, Play
from schemas.log import UNKNOWN_CARD


def variant_of(log: GameLog) -> Variant:
    """A log may give hanab.live's name for a variant and still use the box's colours."""
    variant = find_variant(log.variant)
    if len(log.deck) == variant.deck_size and variant.identity_by_name.keys() >= set(log.deck):
        return variant
    twin = boxed_twin(variant)
    if twin is None:
        return variant
    cards = [*log.deck, *(card for hand in log.final_hands.values() for card in hand)]
    cards += [card_named_in(a) for a in log.actions if isinstance(a, Play | Discard)]
    colors = {str(action.clue).lower() for action in log.actions if isinstance(action, Clue)}
    only_boxed_letters = set(twin.letters) - set(variant.letters)
    only_boxed_colors = twin.clue_by_name.keys() - variant.clue_by_name.keys()
    boxed = only_boxed_letters & {card[0].upper() for card in cards} or only_boxed_colors & colors
    return twin if boxed else variant


def seat_of(players: tuple[str, ...], name: str) -> int:
    if name in players:
        return players.index(name)
    seats = [n for n, player in enumerate(players) if player.casefold() == name.casefold()]
    if len(seats) != 1:
        raise LogError(f'nobody is called "{name}"; the players are {", ".join(players)}')
    return seats[0]


def deal(log: GameLog) -> Position:
    """The position before the first move."""
    variant, first = variant_of(log), log.options.starting_player
    known = variant.identity_by_name
    deck = tuple([known[name] if name in known else parse_card(variant, name) for name in log.deck])
    first_seat = seat_of(log.players, first) if first else 0
    characters = tuple([character.name.title() for character in log.characters])
    setup = Setup(variant, log.players, _house_rules(log.options), first_seat, characters)
    return Position.deal(setup, checked_deck(variant, deck))


@lru_cache(maxsize=64)
def _house_rules(options: Options) -> HouseRules:
    return HouseRules(**options.model_dump(exclude={"starting_player"}))


def card_named_in(action: Play | Discard) -> str:
    return action.play if isinstance(action, Play) else action.discard


def parse_card(variant: Variant, name: str) -> int:
    identity = variant.identity_by_name.get(name.upper())
    if identity is not None:
        return identity
    if name == UNKNOWN_CARD:
        return UNKNOWN
    suits = ", ".join(
        f"{c} ({s.label})" for c, s in zip(variant.letters, variant.suits, strict=True)
    )
    raise LogError(f'there is no card "{name}" in {variant.name}; its suits are {suits}')


def card_name(variant: Variant, identity: int) -> str:
    return UNKNOWN_CARD if identity == UNKNOWN else variant.card_names[identity]


@lru_cache(maxsize=1024)
def parse_clue(variant: Variant, said: str | int) -> int:
    """The index in `variant.clues` of a rank, a colour, or a colour's letter."""
    word = str(said).strip().lower().replace("colour", "color")
    if word in variant.clue_by_name:
        return variant.clue_by_name[word]
    by_letter = [
        suit.colors[0].lower()
        for suit, letter in zip(variant.suits, variant.letters, strict=True)
        if letter.lower() == word and suit.colors and suit.colors[0].lower() in suit.label
    ]
    names = by_letter or [name for name in variant.clue_by_name if word and name.startswith(word)]
    if len(names) == 1 and names[0] in variant.clue_by_name:
        return variant.clue_by_name[names[0]]
    choices = ", ".join(variant.clue_by_name)
    raise LogError(f"'{said}' is not a clue in {variant.name}; the clues are {choices}")
