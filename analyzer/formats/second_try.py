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


def struck_out_before(log: GameLog, error: LogError) -> Replay | None:
    """The site holds games that go on after the last fuse. It plays them up to there."""
    if error.turn is None:
        return None
    game = replay(log.model_copy(update={"actions": log.actions[: error.turn - 1], "ended": None}))
    return game if game.last.ended is Outcome.STRIKEOUT else None


def with_missing_rules_named(log: GameLog, error: LogError) -> LogError:
    """A link holds no options, so the error says which would make its game legal."""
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
    return error
