"""Writes hanab.live's JSON export, and says what it cannot hold."""

from typing import Any

from analyzer.formats.hanab_live import END_REASONS, SWITCHES
from analyzer.replay.game import Replay, clue_records
from analyzer.replay.notation import seat_of
from analyzer.rules.moves import ClueMove, PlayMove
from analyzer.rules.setup import HAND_SIZES
from analyzer.rules.variant import UNKNOWN
from analyzer.rules.variant_names import find_variant
from schemas import Arrange, LogError, Options

_HOUSE_RULES = {
    "discard_at_max_clues": "discarding with all tokens available",
    "self_clues": "clues to oneself",
    "open_hands": "open hands",
    "clue_tokens": "another number of clue tokens",
    "fuses": "another number of fuses",
}


def write_export(game: Replay) -> tuple[dict[str, Any], list[str]]:
    """The export, and the things that were left out of it."""
    log, variant = game.log, game.setup.variant
    if variant.site_name is None:
        raise LogError(f"hanab.live has no variant like {variant.name}")
    data: dict[str, Any] = {
        "players": list(log.players),
        "deck": [
            {"suitIndex": -1, "rank": -1}
            if identity == UNKNOWN
            else {"suitIndex": variant.suit_of[identity], "rank": variant.rank_of[identity]}
            for identity in game.deck
        ],
        "actions": _actions(game),
        "options": _options(game),
    }
    if log.characters:
        data["characters"] = [
            {"name": c.name, "metadata": -1 if c.value is None else c.value} for c in log.characters
        ]
    if notes := _notes(game):
        data["notes"] = notes
    if log.source and log.source.name == "hanab.live":
        if log.source.id:
            data["id"] = int(log.source.id) if log.source.id.isdecimal() else log.source.id
        if log.source.seed:
            data["seed"] = log.source.seed
    return data, _left_out(game)


def _actions(game: Replay) -> list[dict[str, int]]:
    actions = []
    for move in game.moves:
        if isinstance(move, ClueMove):
            clue = game.setup.variant.clues[move.clue]
            kind, target, value = (2 if clue.is_color else 3), move.receiver, clue.number
        else:
            kind, target, value = (0 if isinstance(move, PlayMove) else 1), move.card, 0
        actions.append({"type": kind, "target": target, "value": value})
    if ended := game.log.ended:
        code = next(code for code, reason in END_REASONS.items() if reason == ended.reason)
        seat = seat_of(game.log.players, ended.player) if ended.player else -1
        actions.append({"type": 5 if ended.reason == "vote" else 4, "target": seat, "value": code})
    return actions


def _options(game: Replay) -> dict[str, Any]:
    log, setup = game.log, game.setup
    extra_cards = setup.hand_size - HAND_SIZES[setup.seats]
    if abs(extra_cards) > 1:
        raise LogError(
            f"hanab.live cannot deal hands of {setup.hand_size} to {setup.seats} players"
        )
    options = {
        "variant": setup.variant.site_name,
        "startingPlayer": setup.first_seat,
        "oneExtraCard": extra_cards == 1,
        "oneLessCard": extra_cards == -1,
        "detrimentalCharacters": bool(log.characters),
        **{key: getattr(log.options, field) for key, field in SWITCHES.items()},
    }
    if log.clock:
        seconds = [n if n % 1 else int(n) for n in (log.clock.base, log.clock.per_turn)]
        options |= {"timed": True, "timeBase": seconds[0], "timePerTurn": seconds[1]}
    return {key: value for key, value in options.items() if value}


def _notes(game: Replay) -> list[list[str]]:
    notes: list[list[str]] = [[] for _ in game.log.players]
    for note in game.log.notes:
        if note.player in game.log.players and note.index is not None:
            texts = notes[game.log.players.index(note.player)]
            texts += [""] * (note.index + 1 - len(texts))
            texts[note.index] = " | ".join(filter(None, (texts[note.index], note.text)))
    return notes if any(notes) else []


def _left_out(game: Replay) -> list[str]:
    log, variant, plain = game.log, game.setup.variant, Options()
    site = find_variant(variant.site_name or variant.name)
    renamed = [
        f"{ours.label} becomes {theirs.label}"
        for ours, theirs in zip(variant.suits, site.suits, strict=True)
        if ours.label != theirs.label
    ]
    losses = {
        f"the colour names ({', '.join(renamed)})": renamed,
        "Black Powder's scoring": variant.traits.free_points,
        "cards that nobody recorded (written as -1, which the site refuses)": (
            not game.fully_known
        ),
        "which unrecorded cards each clue pointed at": clue_records(game.moves),
        "rearranged hands": any(isinstance(action, Arrange) for action in log.actions),
        "the title": log.title,
        "the date": log.date,
        "the source": log.source and log.source.name != "hanab.live",
        "notes that are not one player's note on a card": any(
            note.turn or note.index is None or note.player not in log.players for note in log.notes
        ),
    } | {
        f"the house rule of {words}": getattr(log.options, field) != getattr(plain, field)
        for field, words in _HOUSE_RULES.items()
    }
    return [what for what, lost in losses.items() if lost]
