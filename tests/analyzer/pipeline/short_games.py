"""Games of a few moves, which are graded in a moment."""

from analyzer.replay.game import replay
from tests.helpers import rows, sample_log, story_log


def opening(word, moves, **changes):
    log = sample_log(word)
    return log.model_copy(update={"actions": log.actions[:moves], **changes})


STRUCK_OUT = story_log("R2 R3 R4 G2 G3", "B2 Y2 Y3 Y4 W2", moves="p R2; p B2; p R3")
MISLED = story_log(
    "R1 R2 R3 R4 G1",
    "G2 G3 G4 W3 W4",
    "B5 Y2 Y3 Y4 W2",
    moves="c Cathy yellow; c Cathy yellow; p Y3",
)
UNSAVED = story_log("R1 R2 R3 R4 G1", "B5 Y2 Y3 Y4 W2", moves="c Bob 4; d B5")
SHORT = (STRUCK_OUT, MISLED, UNSAVED)
AT_A_TABLE = opening("table", 4, final_hands={})
UNKNOWN_RULES = story_log("R2 R3 R4 G2 G3", "B2 Y2 Y3 Y4 B3", moves="p R2", card_cycle=True)


def id_of(log):
    return replay(log).game_id()


def graded_ids(db):
    return [game_id for (game_id,) in rows("SELECT game_id FROM games WHERE graded", db)]
