"""Writes hanab.live's JSON export, and says what it cannot hold."""

import re
from typing import Any

from analyzer.formats.hanab_live import (
    COLOR_CLUE,
    DISCARD,
    END_REASONS,
    OURS,
    PLAY,
    RANK_CLUE,
    STOP,
    SWITCHES,
    VOTE,
)
from analyzer.formats.hanab_live_limits import nothing_left_after, site_warnings
from analyzer.replay.game import Replay, clue_records
from analyzer.replay.notation import seat_of
from analyzer.replay.seats import COACH_PREFIX, is_coach, is_made_up
from analyzer.rules.moves import ClueMove, Move, PlayMove
from analyzer.rules.setup import HAND_SIZES
from analyzer.rules.variant import UNKNOWN, Variant
from analyzer.rules.variant_names import find_variant
from schemas import Arrange, Clock, Ending, GameLog, LogError, Note, Options, Source
from schemas.log import MAX_NAME_LENGTH

_HOUSE_RULES = {
    "discard_at_max_clues": "discarding with all tokens available",
    "self_clues": "clues to oneself",
    "open_hands": "open hands",
    "clue_tokens": "another number of clue tokens",
    "fuses": "another number of fuses",
}
_END_CODES = {reason: code for code, reason in END_REASONS.items()}


def write_export(game: Replay) -> tuple[dict[str, Any], list[str]]:
    """The data, and the warnings."""
    log, variant = game.log, game.setup.variant
    if variant.site_name is None:
        raise LogError(f"hanab.live has no variant like {variant.name}")
    data: dict[str, Any] = {
        "players": _players(log),
        "deck": [
            {"suitIndex": -1, "rank": -1}
            if identity == UNKNOWN
            else {"suitIndex": variant.suit_of[identity], "rank": variant.rank_of[identity]}
            for identity in game.deck
        ],
        "actions": [_action(move, variant) for move in game.moves],
        "options": _options(game),
    }
    if log.characters:
        data["characters"] = [
            {"name": name, "metadata": -1 if character.value is None else character.value}
            for name, character in zip(game.setup.characters, log.characters, strict=True)
        ]
    if notes := _notes(game):
        data["notes"] = notes
    data |= _id_and_seed(log)
    if ours := _ours(log, data["players"]):
        data[OURS] = ours
    lost, site_ends_after = _left_out(game, data), nothing_left_after(game)
    if log.ended and site_ends_after is not None:
        lost.append("a stop that comes when the game is over by its rules")
    elif log.ended:
        data["actions"].append(_ending(game, log.ended))
        if log.ended.reason == "vote" and log.ended.player:
            lost.append("who called the vote")
        elif log.ended.reason != "vote" and not log.ended.player:
            lost.append("a game that nobody stopped, so it names the player whose turn it was")
    warnings = [f"hanab.live's format cannot hold {what}" for what in lost]
    return data, warnings + site_warnings(game, variant.site_name, site_ends_after)


def _players(log: GameLog) -> list[str]:
    """The site cannot mark a coach's seat, so its name does."""
    names = list(log.players)
    for seat, name in enumerate(log.players):
        if is_coach(log, seat) and not name.startswith(COACH_PREFIX):
            choices = (name, *(f"{number} {name}" for number in range(1, len(names) + 1)))
            marked = ((COACH_PREFIX + choice)[:MAX_NAME_LENGTH].strip() for choice in choices)
            names[seat] = next(choice for choice in marked if choice not in names)
    return names


def _ours(log: GameLog, names: list[str]) -> dict[str, Any]:
    """So that no coach, and no made-up name, comes back as a person."""
    ours: dict[str, Any] = {}
    if log.coached:
        coaches = [name for seat, name in enumerate(names) if is_coach(log, seat)]
        ours["coached"] = {"players": coaches, "from_turn": log.coached.from_turn}
        if log.coached.take_backs:
            ours["coached"]["take_backs"] = log.coached.take_backs
    if log.source and any(is_made_up(log, seat) for seat in range(len(names))):
        ours["source"] = log.source.model_dump(exclude_none=True)
    return ours


def _id_and_seed(log: GameLog) -> dict[str, Any]:
    """Given a seed, the site ignores the deck. So only the seed of one of its own games is kept."""
    source = log.source or Source()
    if source.name != "hanab.live" or not re.fullmatch(r"[0-9]{1,18}", source.id or ""):
        return {}
    own_seed = re.fullmatch(rf"(?:legacy-\d+-)?p{len(log.players)}v\d+s.+", source.seed or "")
    return {"id": int(source.id or 0)} | ({"seed": source.seed} if own_seed else {})


def _ending(game: Replay, ended: Ending) -> dict[str, int]:
    """The site's loader wants a seat for every stop but a vote, and no seat for a vote."""
    if ended.reason == "vote":
        return {"type": VOTE, "target": -1, "value": _END_CODES[ended.reason]}
    seat = seat_of(game.log.players, ended.player) if ended.player else game.last.seat
    return {"type": STOP, "target": seat, "value": _END_CODES[ended.reason]}


def _action(move: Move, variant: Variant) -> dict[str, int]:
    if not isinstance(move, ClueMove):
        kind = PLAY if isinstance(move, PlayMove) else DISCARD
        return {"type": kind, "target": move.card, "value": 0}
    clue = variant.clues[move.clue]
    kind = COLOR_CLUE if clue.is_color else RANK_CLUE
    return {"type": kind, "target": move.receiver, "value": clue.number}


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
    options = {key: value for key, value in options.items() if value}
    if log.clock:  # the site needs both times, even where one is 0
        base, per_turn = round(log.clock.base), round(log.clock.per_turn)
        options |= {"timed": True, "timeBase": base, "timePerTurn": per_turn}
    return options


def _is_on_a_card(game: Replay, note: Note) -> bool:
    places = len(game.deck) + len(game.setup.variant.suits)  # each firework's base takes a note too
    return note.player in game.log.players and note.index is not None and note.index < places


def _notes(game: Replay) -> list[list[str]]:
    notes: list[list[str]] = [[] for _ in game.log.players]
    for note in game.log.notes:
        if note.player and note.index is not None and _is_on_a_card(game, note):
            texts = notes[game.log.players.index(note.player)]
            texts += [""] * (note.index + 1 - len(texts))
            texts[note.index] = " | ".join(filter(None, (texts[note.index], note.text)))
    return notes if any(notes) else []


def _left_out(game: Replay, data: dict[str, Any]) -> list[str]:
    log, variant, plain = game.log, game.setup.variant, Options()
    site = find_variant(variant.site_name or variant.name)
    source, clock = log.source or Source(), log.clock or Clock()
    from_site = source.name == "hanab.live"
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
        "the source": log.source and not from_site and "source" not in data.get(OURS, {}),
        "which seats coaches took, so only their names will say it there": log.coached,
        "an id that is not a number": from_site and source.id and "id" not in data,
        "a seed that may not be the site's own: it would deal from that, and ignore the deck": (
            from_site and source.seed and "seed" not in data
        ),
        "parts of a second on the clock": clock.base % 1 or clock.per_turn % 1,
        "notes that are not one player's note on a card": any(
            note.turn or not _is_on_a_card(game, note) for note in log.notes
        ),
    } | {
        f"the house rule of {words}": getattr(log.options, field) != getattr(plain, field)
        for field, words in _HOUSE_RULES.items()
    }
    return [what for what, lost in losses.items() if lost]
