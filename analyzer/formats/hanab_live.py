"""Reads hanab.live's JSON export, in its three generations."""

from functools import lru_cache
from typing import Any

from analyzer.formats.native import Parsed, build_log
from analyzer.replay.game import Replay, replay
from analyzer.rules.position import Outcome
from analyzer.rules.setup import HAND_SIZES
from analyzer.rules.variant import Variant
from analyzer.rules.variant_names import find_variant
from schemas import Clue, Discard, Ending, GameLog, LogError, Play
from schemas.log import MAX_ACTIONS, MAX_NAME_LENGTH, UNKNOWN_CARD

# The types of action. Plain numbers, since a bulk load compares millions.
PLAY, DISCARD, COLOR_CLUE, RANK_CLUE, STOP, VOTE = range(6)
SWITCHES = {
    "allOrNothing": "all_or_nothing",
    "speedrun": "speedrun",
    "deckPlays": "deck_plays",
    "cardCycle": "card_cycle",
    "emptyClues": "empty_clues",
}
# A field of our own. It says which seats are no named person's.
OURS = "hanabiReview"
END_REASONS = {3: "timeout", 4: "stopped", 6: "idle", 10: "vote"}
_FLAGS = {*SWITCHES, "oneExtraCard", "oneLessCard", "detrimentalCharacters", "timed"}
_OPTIONS = _FLAGS | {"variant", "variantName", "startingPlayer", "timeBase", "timePerTurn"}
_HARMLESS = {"numPlayers", "tableName", "maxPlayers"}
_READ_AT_TOP = {"options", "variant", "firstPlayer", "characters"}
_CHANGE_RULES = {key.lower() for key in _OPTIONS | _READ_AT_TOP}
_FORMAT_1_TYPES = {"clue": 0, "play": 1, "discard": 2}


def read_export(data: dict[str, Any]) -> Parsed:
    players = _players(_list(data, "players"))
    options = data.get("options") or {}
    if not isinstance(options, dict):
        raise LogError('"options" should be an object')
    name = options.get("variant") or options.get("variantName") or data.get("variant")
    if not isinstance(name, str | None):
        raise LogError(f"the variant should be a name, not {name!r}")
    variant = find_variant(name or "No Variant")
    deck = _deck(_list(data, "deck"), variant)
    actions = _list(data, "actions")
    if (actions and isinstance(actions[0], dict) and "clue" in actions[0]) or "firstPlayer" in data:
        actions = [_from_format_1(action) for action in actions]
    moves, ended = _actions(actions, players, deck, variant)
    if len(moves) > MAX_ACTIONS:
        raise LogError(f"the game has {len(moves)} actions, and the limit is {MAX_ACTIONS}")
    fields = {"players": players, "variant": variant.name, "deck": deck, "ended": ended}
    fields |= _options(options, data, players) | _extras(data, players)
    # The moves are checked models already, and a bulk load would feel a second check.
    log = build_log(fields | {"actions": ()}).model_copy(update={"actions": tuple(moves)})
    return Parsed(log, _warnings(options, data, bool(name)), in_site_format=True)


def _list(data: dict[str, Any], key: str) -> list[Any]:
    value = data.get(key)
    if not isinstance(value, list):
        raise LogError(f'"{key}" should be a list' if key in data else f'"{key}" is missing')
    return value


def _players(names: list[Any]) -> list[str]:
    if len(names) not in HAND_SIZES:
        raise LogError(f"a game needs 2 to 6 players, and this one has {len(names)}")
    players: list[str] = []
    for seat, name in enumerate(names, 1):
        if not isinstance(name, str) or not 0 < len(name := name.strip()) <= MAX_NAME_LENGTH:
            raise LogError(
                f"player {seat}'s name should be 1 to {MAX_NAME_LENGTH} characters of text"
            )
        # Copies of one bot often share a name.
        players.append(f"{name[:90]} ({seat})" if name in players else name)
    return players


@lru_cache(maxsize=64)
def _faces(variant: Variant) -> dict[tuple[int, int], str]:
    faces = zip(variant.suit_of, variant.rank_of, strict=True)
    return dict(zip(faces, variant.card_names, strict=True)) | {(-1, -1): UNKNOWN_CARD}


def _deck(cards: list[Any], variant: Variant) -> list[str]:
    faces, deck = _faces(variant), []
    key = "suit" if cards and isinstance(cards[0], dict) and "suit" in cards[0] else "suitIndex"
    for card in cards:
        try:
            deck.append(faces[card.get(key, 0), card["rank"]])
        except (KeyError, TypeError, AttributeError):
            raise LogError(
                f"card {len(deck)} of the deck, {ascii(card)[:60]}, is not a card of {variant.name}"
            ) from None
    return deck


def _from_format_1(action: Any) -> Any:
    if not isinstance(action, dict):
        return action
    kind, clue = action.get("type", 0), action.get("clue")
    kind = _FORMAT_1_TYPES.get(kind, kind) if isinstance(kind, str) else kind
    if kind == 0 and isinstance(clue, dict):
        kind = COLOR_CLUE if clue.get("type") else RANK_CLUE
        return action | {"type": kind, "value": clue.get("value", 0)}
    return action | {"type": kind - 1 if kind in (1, 2) else f"{kind} (format 1)"}


@lru_cache(maxsize=8192)
def _card_action(kind: int, name: str, index: int) -> Play | Discard:
    return Discard(discard=name, index=index) if kind == DISCARD else Play(play=name, index=index)


@lru_cache(maxsize=8192)
def _clue_action(said: str | int, receiver: str) -> Clue:
    return Clue(clue=said, to=receiver)


@lru_cache(maxsize=64)
def _color_words(variant: Variant) -> tuple[str, ...]:
    return tuple(color.lower() for color in variant.clue_colors)


def _actions(
    actions: list[Any], players: list[str], deck: list[str], variant: Variant
) -> tuple[list[Play | Discard | Clue], Ending | None]:
    moves: list[Play | Discard | Clue] = []
    cards, seats, colors = len(deck), len(players), _color_words(variant)
    for turn, action in enumerate(actions, 1):
        if type(action) is not dict:
            raise LogError("an action should be an object with a type and a target", turn)
        kind, target = action.get("type", 0), action.get("target", 0)
        value = action.get("value") or 0
        if not (type(kind) is type(target) is type(value) is int):
            kind, target, value = (_whole(number, turn) for number in (kind, target, value))
        if PLAY <= kind <= DISCARD:
            if not 0 <= target < cards:
                raise LogError(f"there is no card {target}: the deck lists {cards} cards", turn)
            moves.append(_card_action(kind, deck[target], target))
        elif COLOR_CLUE <= kind <= RANK_CLUE:
            if not 0 <= target < seats:
                raise LogError(f"a clue goes to seat {target}, where nobody sits", turn)
            if kind == COLOR_CLUE and not 0 <= value < len(colors):
                raise LogError(f"{variant.name} has no clue colour number {value}", turn)
            said = colors[value] if kind == COLOR_CLUE else value
            moves.append(_clue_action(said, players[target]))
        elif kind not in (STOP, VOTE):
            raise LogError(f"{kind} is not an action type; they run from 0 to 5", turn)
        elif turn < len(actions):
            raise LogError("the game is stopped here, but more actions follow", turn)
        else:
            reason = "vote" if kind == VOTE else END_REASONS.get(value, "stopped")
            player = players[target] if 0 <= target < seats else None
            return moves, Ending.model_validate({"reason": reason, "player": player})
    return moves, None


def _whole(number: Any, turn: int | None = None) -> int:
    """Spreadsheets and some languages write 3 as 3.0."""
    if type(number) is int or (type(number) is float and number.is_integer()):
        return int(number)
    raise LogError(f"{ascii(number)[:40]} stands where a whole number should", turn)


def _options(options: dict[str, Any], data: dict[str, Any], players: list[str]) -> dict[str, Any]:
    on = {key for key in _FLAGS & options.keys() if options[key]}
    for key in on:
        if options[key] != 1:
            raise LogError(f'the option "{key}" should be true or false, not {options[key]!r}')
    rules: dict[str, Any] = {SWITCHES[key]: True for key in on & SWITCHES.keys()}
    if extra := ("oneExtraCard" in on) - ("oneLessCard" in on):
        rules["hand_size"] = HAND_SIZES[len(players)] + extra
    if first := _whole(options.get("startingPlayer") or data.get("firstPlayer") or 0):
        if not 0 <= first < len(players):
            raise LogError(f"the starting player is seat {first}, where nobody sits")
        rules["starting_player"] = players[first]
    fields: dict[str, Any] = {"options": rules}
    if "timed" in on:
        base, per_turn = options.get("timeBase") or 0, options.get("timePerTurn") or 0
        fields["clock"] = {"base": base, "per_turn": per_turn}
    if "detrimentalCharacters" in on:
        fields["characters"] = [_character(entry) for entry in _list(data, "characters")]
    return fields


def _character(entry: Any) -> Any:
    if not isinstance(entry, dict):
        return entry
    value = entry.get("metadata", -1)
    return {"name": entry.get("name"), "value": None if value == -1 else value}


def _extras(data: dict[str, Any], players: list[str]) -> dict[str, Any]:
    fields: dict[str, Any] = {}
    if ours := data.get(OURS):
        if not isinstance(ours, dict):
            raise LogError(f'"{OURS}" should be an object')
        fields |= {key: ours[key] for key in ("source", "coached") if key in ours}
    if data.get("id") or data.get("seed"):
        known = {key: str(data[key]) for key in ("id", "seed") if data.get(key)}
        fields["source"] = {"name": "hanab.live", **known}
    if isinstance(data.get("notes"), list):
        fields["notes"] = [
            {"text": text, "player": player, "index": index}
            for player, texts in zip(players, data["notes"], strict=False)
            if isinstance(texts, list)
            for index, text in enumerate(texts)
            if text
        ]
    return fields


def _warnings(options: dict[str, Any], data: dict[str, Any], named: bool) -> tuple[str, ...]:
    known = _OPTIONS | _HARMLESS | ({"variantID"} if named else set())
    unknown = [f'the option "{key}" is unknown' for key in options if key not in known]
    misplaced = [
        f'"{key}" is misspelt or in the wrong place'
        for key in data
        if key not in _READ_AT_TOP and key.lower() in _CHANGE_RULES
    ]
    ignored = "and was ignored; if it changes the rules, this review may be wrong"
    return tuple(f"{problem} {ignored}" for problem in unknown + misplaced)


def ended_before(log: GameLog, error: LogError) -> Replay | None:
    """The site holds games that go on after their end. It plays them up to there."""
    if error.turn is None:
        return None
    game = replay(log.model_copy(update={"actions": log.actions[: error.turn - 1], "ended": None}))
    return game if game.last.ended else None


def left_out_warning(game: Replay) -> str:
    end = "the last fuse burnt" if game.last.ended is Outcome.STRIKEOUT else "the game ended"
    return (
        f"{end} on turn {len(game.moves)}, so the moves after it were left out; if the game "
        "really went on, check its variant and house rules"
    )
