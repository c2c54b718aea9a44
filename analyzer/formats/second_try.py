"""What to make of a game from hanab.live that does not replay as it stands."""

from itertools import combinations

from analyzer.formats.house_rules import under_house_rules
from analyzer.replay.game import Replay, replay
from analyzer.rules.outcome import Outcome
from analyzer.rules.setup import HAND_SIZES
from schemas import GameLog, LogError

_RULES_A_LINK_DROPS = (
    "deck-plays", "empty-clues", "all-or-nothing", "discard-at-max-clues", "self-clues",
)  # fmt: skip
_MOST_RULES_TRIED = 4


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
