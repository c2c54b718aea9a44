"""hanab.live's `replay-json` links, which hold a whole game in the address."""

import re
import string
from itertools import combinations
from typing import Any
from urllib.parse import unquote

from analyzer.formats.hanab_live import DISCARD, OURS
from analyzer.formats.house_rules import under_house_rules
from analyzer.replay.game import replay
from analyzer.replay.seats import LINK_NAMES, LINK_SOURCE
from analyzer.rules.setup import HAND_SIZES
from schemas import GameLog, LogError

SYMBOLS = string.ascii_lowercase + string.digits + string.ascii_uppercase
COMMON_VARIANTS = {
    0: "No Variant",
    1: "6 Suits",
    2: "Black (6 Suits)",
    3: "Rainbow (6 Suits)",
    11: "Dark Rainbow (6 Suits)",
    13: "White (6 Suits)",
    15: "4 Suits",
    16: "Rainbow (5 Suits)",
    18: "3 Suits",
    21: "Black (5 Suits)",
    22: "White (5 Suits)",
    23: "Dark Rainbow (5 Suits)",
    24: "Up or Down (5 Suits)",
    52: "Clue Starved (5 Suits)",
    176: "Omni (6 Suits)",
    177: "Omni (5 Suits)",
    181: "Null (5 Suits)",
}
LINK_MARK = "replay-json/"
_PACKED = re.compile(rf"{LINK_MARK}(?P<packed>[^#?/\s>\"')]*)")
_PARTS = re.compile(
    r"(?P<seats>[2-6])(?P<low_rank>\d)(?P<high_rank>\d)(?P<cards>[^\W_]+),"
    r"(?P<low_type>\d)(?P<high_type>\d)(?P<moves>(?:[^\W_]{2})*),(?P<variant>\d{1,6})",
    re.ASCII,
)
_RULES_A_LINK_DROPS = (
    "deck-plays", "empty-clues", "all-or-nothing", "discard-at-max-clues", "self-clues",
)  # fmt: skip
_MOST_RULES_TRIED = 4


def _parts(link: str) -> re.Match[str]:
    found = _PACKED.search(unquote(link))
    parts = _PARTS.fullmatch(found["packed"].replace("-", "")) if found else None
    if (
        not parts
        or parts["high_rank"] < parts["low_rank"]
        or parts["high_type"] < parts["low_type"]
    ):
        raise LogError("the link is damaged or cut short; copy the whole address again")
    return parts


def variant_number(link: str) -> int:
    return int(_parts(link)["variant"])


def link_to_export(link: str, variant: str) -> dict[str, Any]:
    seats, low_rank, high_rank, cards, low_type, high_type, moves, _ = _parts(link).groups()
    ranks, types = int(high_rank) - int(low_rank) + 1, int(high_type) - int(low_type) + 1
    faces = [divmod(SYMBOLS.index(symbol), ranks) for symbol in cards]
    actions = []
    for code, target in zip(moves[::2], moves[1::2], strict=True):
        value, kind = divmod(SYMBOLS.index(code), types)
        kind, value = kind + int(low_type), max(value - 1, 0)
        actions.append({"type": kind, "target": SYMBOLS.index(target), "value": value})
    return {
        "players": list(LINK_NAMES[: int(seats)]),
        "deck": [{"suitIndex": suit, "rank": rank + 1} for suit, rank in faces],
        "actions": actions,
        "options": {"variant": variant},
        OURS: {"source": {"name": LINK_SOURCE}},
    }


def export_to_link(data: dict[str, Any], number: int) -> tuple[str, list[str]]:
    """The link for an export whose variant has that number, and what was left out of it."""
    if any(card["rank"] < 0 for card in data["deck"]):
        raise LogError("a link needs the whole deck, and some cards were not recorded")
    actions = [a for a in data["actions"] if a["target"] >= 0]  # a vote has no seat
    options = [key for key in data["options"] if key != "variant"]
    losses = {
        "the players' names": tuple(data["players"]) != LINK_NAMES[: len(data["players"])],
        "which seats coaches took": "coached" in data.get(OURS, {}),
        f"the options ({', '.join(options)}), so it may replay differently or not at all": options,
        "notes": "notes" in data,
        "the game's id and seed": "id" in data or "seed" in data,
        "how the game was stopped": len(actions) < len(data["actions"]),
    }
    ranks = max(card["rank"] for card in data["deck"])
    cards = "".join(SYMBOLS[c["suitIndex"] * ranks + c["rank"] - 1] for c in data["deck"])
    kinds = [action["type"] for action in actions] or [0]
    low, types = min(kinds), max(kinds) - min(kinds) + 1
    moves = "".join(
        SYMBOLS[(a["value"] + 1 if a["type"] > DISCARD else 0) * types + a["type"] - low]
        + SYMBOLS[a["target"]]
        for a in actions
    )
    packed = f"{len(data['players'])}1{ranks}{cards},{low}{max(kinds)}{moves},{number}"
    wrapped = "-".join(packed[n : n + 20] for n in range(0, len(packed), 20))
    left_out = [what for what, lost in losses.items() if lost]
    return f"https://hanab.live/{LINK_MARK}{wrapped}", left_out


def with_missing_rules_named(log: GameLog, error: LogError) -> LogError | None:
    """A link holds no options, so the error says which would make its game legal, if any."""
    usual = HAND_SIZES[len(log.players)]
    candidates = (f"hand-size={usual - 1}", f"hand-size={usual + 1}", *_RULES_A_LINK_DROPS)
    for count in range(1, _MOST_RULES_TRIED + 1):
        for rules in combinations(candidates, count):
            try:
                replay(under_house_rules(log, rules))
            except LogError:
                continue
            named = "the house rule" if count == 1 else "the house rules"
            advice = f"this game replays with {named} {' and '.join(rules)} (--house-rule)"
            return type(error)(f"{error.cause}. A link holds no options, and {advice}", error.turn)
    return None
