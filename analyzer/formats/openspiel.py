"""OpenSpiel's serialised games, and its bare lists of action ids."""

import re
from dataclasses import replace
from typing import Any, NamedTuple

from analyzer.formats.learning_environment import RANKS, Episode, Parameters
from analyzer.formats.native import Parsed
from analyzer.replay.game import replay
from schemas import GameLog, LogError
from schemas.log import MAX_ACTIONS, MAX_CARDS

_NUMBERS = ("players", "colors", "hand_size", "max_information_tokens", "max_life_tokens")
_HARMLESS = ("seed", "observation_type")


class _Header(NamedTuple):
    parameters: Parameters
    random_start: bool
    warnings: tuple[str, ...]


def read_openspiel(text: str, first_line: int) -> Parsed:
    text = re.sub(r"(?m)^[ \t]*(#|```).*$", "", text)
    header, _, state = text.rpartition("[State]")
    words = re.split(r"[\s,\[\]]+", state.strip(" \t\n,[]"))
    bad = next((word for word in words if word and not re.fullmatch(r"[0-9]{1,3}", word)), None)
    if bad is not None:
        line = first_line + text.count("\n", 0, text.index(bad, len(text) - len(state)))
        raise LogError(
            f"{bad[:20]!r} stands where an OpenSpiel action id should", where=f"line {line}"
        )
    if len(words) > MAX_ACTIONS + MAX_CARDS:  # deals are in the list too
        raise LogError(f"the game has {len(words)} actions, and the limit is {MAX_ACTIONS}")
    history = [int(word) for word in words if word]
    if not header:
        candidates = [Parameters(players) for players in range(2, 6)]
        fix = "put the lines [Game], hanabi(players=N) and [State] before the numbers"
        return Parsed(_only_legal(history, candidates, f"number of players; {fix}"))
    parameters, random_start, warnings = _header(header)
    if not random_start:
        return Parsed(from_history(history, parameters), warnings)
    seats = range(min(parameters.players, 6))
    candidates = [replace(parameters, first_seat=seat) for seat in seats]
    return Parsed(_only_legal(history, candidates, "first player, who was not saved"), warnings)


def from_state(state: Any) -> GameLog:
    """A live state knows who moved first, which its saved form may not."""
    parameters = _header(str(state.get_game())).parameters
    first = next((step.player for step in state.full_history() if step.player >= 0), 0)
    return from_history(state.history(), replace(parameters, first_seat=first))


def _header(header: str) -> _Header:
    line = re.search(r"\bhanabi(?:\(([^()]*)\))?", header)
    if line is None:
        raise LogError("this OpenSpiel game is not Hanabi")
    pairs = (pair.partition("=") for pair in (line[1] or "").split(",") if pair.strip())
    given = {name.strip(): value.strip() for name, _, value in pairs}
    if given.pop("ranks", str(RANKS)) != str(RANKS):
        raise LogError(f"only games with {RANKS} ranks can be reviewed")
    random_start = given.pop("random_start_player", "").lower() == "true"
    numbers = {name: given.pop(name) for name in _NUMBERS if name in given}
    for name, value in numbers.items():
        if not re.fullmatch(r"[0-9]{1,3}", value):
            raise LogError(f"the parameter {name} should be a small number, not {value[:20]!r}")
    warnings = tuple(
        f'the parameter "{name}" is unknown and was ignored; if it changes the rules, '
        "this review may be wrong"
        for name in given
        if name not in _HARMLESS
    )
    parameters = Parameters(**{name: int(n) for name, n in numbers.items()})
    return _Header(parameters, random_start, warnings)


def from_history(history: list[int], parameters: Parameters) -> GameLog:
    """Deals and moves share one list, and only their place in it tells them apart."""
    episode = Episode(parameters)
    deals_due = parameters.players * episode.hand_size
    for number in history:
        if deals_due:
            episode.deal(*divmod(number, RANKS))
            deals_due -= 1
        elif episode.move(number) and len(episode.deck) < episode.variant.deck_size:
            deals_due = 1
    return episode.log("OpenSpiel")


def _only_legal(history: list[int], candidates: list[Parameters], unknown: str) -> GameLog:
    legal = []
    for parameters in candidates:
        try:
            legal.append(replay(from_history(history, parameters)).log)
        except LogError:
            continue
    if len(legal) != 1:
        count = "more than one" if legal else "no"
        raise LogError(f"these OpenSpiel moves are legal for {count} choice of the {unknown}")
    return legal[0]
