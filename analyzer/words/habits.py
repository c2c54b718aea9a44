"""The habit behind each reason for a mistake, with a tip."""

from typing import NamedTuple, assert_never

from analyzer.conventions.profile import Profile
from analyzer.findings.model import (
    BreakReason,
    DiscardReason,
    MisplayReason,
    MoveReason,
    NoVerdict,
    Reason,
    TempoReason,
    WasteReason,
)
from analyzer.words.grades import MOVE_WORDS


class Habit(NamedTuple):
    name: str
    tip: str


def habit(reason: Reason, profile: Profile = Profile.BASIC) -> Habit:
    if reason is MisplayReason.GUESS and profile is Profile.H_GROUP:
        return Habit(
            "Playing a card that no clue had asked for",
            "Trust play clues, prompts and finesses. Any other card waits until one of them "
            "reaches it.",
        )
    match reason:
        case MoveReason():
            return Habit(MOVE_WORDS[reason].habit, MOVE_WORDS[reason].tip)
        case DiscardReason.KNEW:
            return Habit(
                "Discarding a card known to be critical",
                "Before a discard, check the discard pile: if every card this could be is a last "
                "copy, keep it.",
            )
        case DiscardReason.HAD_SAFE_MOVE:
            return Habit(
                "Discarding when a safe move was in hand",
                "Look through your clued cards first. A sure play or sure trash always beats an "
                "unknown card.",
            )
        case DiscardReason.IGNORED_CLUE:
            return Habit(
                "Discarding a clued card",
                "A teammate paid a token to point at that card. Trust them, and discard your chop"
                " instead.",
            )
        case DiscardReason.OFF_CHOP:
            return Habit(
                "Discarding a card other than the chop",
                "Always discard from the same end of your hand, so that teammates know which card"
                " to guard.",
            )
        case DiscardReason.DOUBLE_DISCARD:
            return Habit(
                "Discarding straight after a card became critical",
                "If your chop could be the twin of the card just lost, give a clue and wait a "
                "round.",
            )
        case DiscardReason.MISSED_SAVE:
            return Habit(
                "Missing a save",
                "Start each turn by looking at the next player's chop. If it is a 5 or a last "
                "copy, clue it.",
            )
        case DiscardReason.EXPOSED:
            return Habit(
                "Moving a teammate's chop onto a critical card",
                "Before you clue someone's chop, look at the card that will become their chop "
                "next.",
            )
        case DiscardReason.LAST_TOKEN:
            return Habit(
                "Spending the last token while a card needed saving",
                "Before you spend the last token, check every chop for a critical card.",
            )
        case DiscardReason.EARLIER_CHANCE:
            return Habit(
                "Putting off a save",
                "Save a critical card as soon as it reaches a chop. There may be no token later.",
            )
        case MisplayReason.MISSED_PLAY | TempoReason.MISSED_PLAY:
            return Habit(
                "Passing up a sure play",
                "Near the end every turn counts. If a card of yours is sure to fit, play it.",
            )
        case MisplayReason.COULD_NOT_FIT:
            return Habit(
                "Playing a card that could not fit",
                "Compare your clues with the fireworks before you play: does any card it could be"
                " fit?",
            )
        case MisplayReason.MISLEADING_CLUE:
            return Habit(
                "Giving a clue that invites a misplay",
                "Point at cards that are playable or critical. Your teammate will try to play "
                "any other.",
            )
        case MisplayReason.GUESS:
            return Habit(
                "Playing on a guess",
                "If you are not sure that a card fits, discard your chop or give a clue, and wait"
                " for more.",
            )
        case WasteReason.NOTHING_NEW:
            return Habit(
                "Repeating a clue",
                "Check what your teammate already knows. A token buys more when it tells them "
                "something new.",
            )
        case WasteReason.DUPLICATE:
            return Habit(
                "Cluing a card that is already clued elsewhere",
                "Look at the clued cards in every hand first. Only one copy of a card can ever be"
                " played.",
            )
        case WasteReason.ONLY_TRASH:
            return Habit(
                "Cluing trash",
                "Unclued trash is discarded in time anyway. Keep tokens for playable and critical"
                " cards.",
            )
        case WasteReason.NO_NEW_CARD:
            return Habit(
                "Cluing only cards that were already clued",
                "Come back to a clued card only when the clue lets its holder play it, or stops a"
                " misplay.",
            )
        case TempoReason.PACE_ZERO:
            return Habit(
                "Discarding when no turn was spare",
                "Near the end, count the cards still to play. At pace 0 or below, give any clue "
                "rather "
                "than discard.",
            )
        case BreakReason.MEANINGLESS_CLUE:
            return Habit(
                "Giving a clue with no valid meaning",
                "Find the clue's focus first. It must be playable, reachable by a prompt or a "
                "finesse, or a save on chop.",
            )
        case BreakReason.BAD_TOUCH:
            return Habit(
                "Touching trash or a second copy",
                "Every card that a clue touches is taken to be needed. Check the others, not "
                "only the focus.",
            )
        case BreakReason.MISREAD:
            return Habit(
                "Misreading a valid clue",
                "List all that the focus could be, and look at your teammates' newest cards. If "
                "one of them could connect, wait a round.",
            )
        case BreakReason.MISSED_FINESSE:
            return Habit(
                "Missing a finesse",
                "When a clue points at a card that is not playable and you see no card that "
                "connects, you hold it: play your newest unclued card.",
            )
        case (
            BreakReason.SEVERAL_READINGS
            | BreakReason.CASCADE
            | BreakReason.ON_PURPOSE
            | DiscardReason.UNLUCKY
            | MisplayReason.HARMLESS
            | MisplayReason.FAIR_GAMBLE
            | TempoReason.HINDSIGHT
            | NoVerdict()
        ):
            raise ValueError(f"{reason} blames nobody")
    assert_never(reason)
