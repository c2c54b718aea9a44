"""Where hanab.live would refuse a game or its variant, or replay another game."""

from bisect import bisect_left

from analyzer.replay.game import Replay
from analyzer.replay.scoring import outcome
from analyzer.rules.position import Outcome
from analyzer.rules.suits import SPECIAL_SUITS, Suit, Touch
from analyzer.rules.variant import Variant
from analyzer.rules.variant_names import find_variant

_FORBID_NO_MOVE = {"Contrarian", "Follower", "Quacker"}
_ORDER = tuple(SPECIAL_SUITS)  # a name lists its special suits in this order
_STAND_ALONE = (
    "Reversed", "Cow & Pig", "Duck", "Color Blind", "Number Blind", "Totally Blind", "Color Mute",
    "Number Mute",
)  # fmt: skip
# Hard rules need a larger deck, and a still larger one with a suit of single cards.
_FEWEST_SUITS = {
    "Up or Down": 5, "Critical Fours": 5, "Scarce Ones": 5, "Clue Starved": 5,
    "Throw It in a Hole": 4,
}  # fmt: skip
_NEED_TWO_COLORS = {"Rainbow", "Prism", "Dark Prism"}


def nothing_left_after(game: Replay) -> int | None:
    """The turn after which no card could score. The site ends a game there; a table need not."""
    if not game.fully_known:
        return None
    log = game.log.model_copy(update={"ended": None})

    def is_over(turn: int) -> bool:
        return outcome(Replay(log, [game.positions[turn]], [])) is not Outcome.UNFINISHED

    turn = bisect_left(range(len(game.positions)), True, key=is_over)
    return turn if turn < len(game.positions) else None


def site_warnings(game: Replay, site_name: str, site_ends_after: int | None) -> list[str]:
    warnings = []
    if not site_offers(find_variant(site_name)):
        warnings.append(
            f'hanab.live will refuse this game: it offers no variant called "{site_name}"'
        )
    if not game.moves and not game.log.ended:
        warnings.append("hanab.live will refuse this game: it has no moves")
    if site_ends_after is not None and site_ends_after < len(game.moves):
        warnings.append(
            f"hanab.live will end this game after turn {site_ends_after}, when no card can score "
            "any more, and skip the rest"
        )
    if limited := sorted(set(game.setup.characters) - _FORBID_NO_MOVE):
        warnings.append(
            f"hanab.live will stop at any move that a character ({', '.join(limited)}) forbids, "
            "and the moves were not checked for that"
        )
    return warnings


def site_offers(variant: Variant) -> bool:
    body, _, _ = variant.name.rpartition(" (")
    if not body or body.endswith(" Mix"):
        return True
    specials = [suit for suit in variant.suits if _forward_name(suit) in SPECIAL_SUITS]
    family = body.removesuffix(" & ".join(suit.name for suit in specials)).removesuffix(" & ")
    if len(variant.suits) < _fewest_suits(family, sum(suit.single for suit in specials)):
        return False
    if len(variant.clue_colors) == 1 and _NEED_TWO_COLORS & {suit.name for suit in specials}:
        return False
    match specials:
        case [first, second]:
            return _is_offered_pair(first, second)
        case [suit] if family:
            return _family_takes(family, suit)
        case [suit]:
            return not suit.descending or suit.by_rank is Touch.OWN
        case _:
            return True


def _forward_name(suit: Suit) -> str:
    return suit.name.removesuffix(" Reversed")


def _fewest_suits(family: str, single_suits: int) -> int:
    if not single_suits:
        return _FEWEST_SUITS.get(family, 3)
    return 6 if single_suits == 2 or family in _FEWEST_SUITS else 5


def _is_offered_pair(first: Suit, second: Suit) -> bool:
    if first.descending or second.descending:
        return (first.name, second.name) == ("White Reversed", "Rainbow")
    if first.name == "Black":
        return not second.swaps_buttons
    # A suit and its own dark form answer the same clues.
    answers = {(suit.by_color, suit.by_rank, suit.swaps_buttons) for suit in (first, second)}
    return len(answers) == 2 and _ORDER.index(first.name) < _ORDER.index(second.name)


def _family_takes(family: str, suit: Suit) -> bool:
    if suit.descending or family in _STAND_ALONE:
        return False
    if family == "Synesthesia":  # no rank clues: suits that would differ only by them are left out
        like_another = suit.by_rank is Touch.ALL or (
            suit.by_rank is Touch.NONE and suit.by_color is Touch.ALL
        )
        return not like_another and suit.by_color is not Touch.PRISM
    return not (family == "Clue Starved" and suit.single)
