"""The Hanabi Learning Environment's cards and moves, which OpenSpiel and AH2AC2 share."""

from dataclasses import dataclass
from typing import Any

from analyzer.formats.native import build_log
from analyzer.replay.seats import NUMBERED_NAMES
from analyzer.rules.setup import HAND_SIZES
from analyzer.rules.variant_names import find_variant
from schemas import GameLog, LogError

COLOR_LETTERS = "RYGWB"
RANKS = 5


@dataclass(frozen=True)
class Parameters:
    players: int = 2
    colors: int = 5
    hand_size: int = 0
    max_information_tokens: int = 8
    max_life_tokens: int = 3
    first_seat: int = 0


class Episode:
    """Collects deals and moves in the environment's terms, where slot 0 is the oldest card."""

    def __init__(self, parameters: Parameters) -> None:
        if not 2 <= parameters.players <= 5 or not 3 <= parameters.colors <= 5:
            raise LogError("only games of 2 to 5 players with 3 to 5 colors can be reviewed")
        self.parameters = parameters
        self.hand_size = parameters.hand_size or HAND_SIZES[parameters.players]
        colors = parameters.colors
        self.variant = find_variant("Standard" if colors == 5 else f"{colors} Suits")
        # Fewer colours are hanab.live's smaller decks, where blue stands in for the missing one.
        self.letters = {5: COLOR_LETTERS, 4: "RYGB", 3: "RBG"}[colors]
        self.players = list(NUMBERED_NAMES[: parameters.players])
        self.deck: list[str] = []
        self.actions: list[dict[str, Any]] = []

    def deal(self, color: int, rank: int) -> None:
        if not 0 <= color < len(self.letters) or not 0 <= rank < RANKS:
            raise LogError(f"card {len(self.deck)} of the deck is not a card of this game")
        self.deck.append(f"{self.letters[color]}{rank + 1}")

    def use(self, verb: str, slot: int) -> None:
        # A hand is always full on its holder's turn, since the final round gives only one.
        self.actions.append({verb: "?", "slot": self.hand_size - slot})

    def clue(self, offset: int, said: str | int) -> None:
        seat = (self.parameters.first_seat + len(self.actions) + offset) % len(self.players)
        self.actions.append({"clue": said, "to": self.players[seat]})

    def move(self, number: int) -> bool:
        """Adds the move with that id. True if it used a card."""
        size, others = self.hand_size, len(self.players) - 1
        color_ids = others * len(self.letters)
        if not 0 <= number < 2 * size + color_ids + others * RANKS:
            raise LogError(f"{number} is not a move of this game", len(self.actions) + 1)
        if number < 2 * size:
            self.use("discard" if number < size else "play", number % size)
        elif number < 2 * size + color_ids:
            offset, color = divmod(number - 2 * size, len(self.letters))
            self.clue(offset + 1, self.letters[color])
        else:
            offset, rank = divmod(number - 2 * size - color_ids, RANKS)
            self.clue(offset + 1, rank + 1)
        return number < 2 * size

    def log(self, source: str, source_id: str | None = None) -> GameLog:
        parameters, first = self.parameters, self.parameters.first_seat
        usual_hand = self.hand_size == HAND_SIZES[parameters.players]
        options = {
            "starting_player": self.players[first] if first else None,
            "hand_size": None if usual_hand else self.hand_size,
            "clue_tokens": parameters.max_information_tokens,
            "fuses": parameters.max_life_tokens,
        }
        return build_log({
            "players": self.players,
            "variant": self.variant.name,
            "options": options,
            "deck": self.deck,
            "actions": self.actions,
            "source": {"name": source, "id": source_id},
        })  # fmt: skip


def from_environment(state: Any, game: Any) -> GameLog:
    """From the environment's HanabiState and HanabiGame."""
    if game.num_ranks() != RANKS:
        raise LogError(f"only games with {RANKS} ranks can be reviewed")
    history = state.move_history()
    parameters = Parameters(
        game.num_players(),
        game.num_colors(),
        game.hand_size(),
        game.max_information_tokens(),
        game.max_life_tokens(),
        next((item.player() for item in history if item.player() >= 0), 0),
    )
    episode = Episode(parameters)
    for move in (item.move().to_dict() for item in history):
        kind = move["action_type"]
        if kind == "DEAL":
            episode.deal(COLOR_LETTERS.index(move["color"]), move["rank"])
        elif kind in ("PLAY", "DISCARD"):
            episode.use(kind.lower(), move["card_index"])
        elif kind == "REVEAL_RANK":
            episode.clue(move["target_offset"], move["rank"] + 1)
        else:
            episode.clue(move["target_offset"], episode.letters[COLOR_LETTERS.index(move["color"])])
    return episode.log("Hanabi Learning Environment")
