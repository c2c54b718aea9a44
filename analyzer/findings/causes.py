"""The few causes under which many games' lost points are added up, in a newcomer's words."""

from typing import NamedTuple


class Cause(NamedTuple):
    column: str  # of `games` and `seats`
    name: str
    meaning: str
    rule: str  # to try next time
    reasons: tuple[str, ...]


MISSED_CHANCES = Cause(
    "missed_chances_cost",
    "missed chances",
    "Another move would have done more, such as playing a card or getting one played.",
    "Before you discard, look for a card that you can play, or a clue that gets one played.",
    (),  # every reason that no other cause has
)
CAUSES = (
    Cause(
        "risky_plays_cost",
        "risky plays",
        "Somebody played a card without good reason to think that it would fit.",
        "Play a card only when the clues say that it fits. If in doubt, give a clue or discard.",
        ("could_not_fit", "guess", "unsure_play", "misread"),
    ),
    Cause(
        "misleading_clues_cost",
        "misleading clues",
        "A clue made a teammate think that a card was playable or needed when it was not.",
        "Before you give a clue, ask yourself what your teammate will do with each card that it "
        "points at.",
        ("misleading_clue", "meaningless_clue", "bad_touch", "confusing_clue"),
    ),
    Cause(
        "risky_discards_cost",
        "risky discards",
        "Somebody discarded a card that might be needed, when a safer move was there.",
        "Keep the cards that clues have pointed at. Discard one that you know is useless, or else "
        "always from the same end of your hand.",
        ("knew", "had_safe_move", "ignored_clue", "off_chop", "double_discard", "wrong_discard"),
    ),
    Cause(
        "missed_saves_cost",
        "missed saves",
        "A teammate was about to lose a card that the team needed, and got no clue in time.",
        "Start each turn by looking at the next player's hand. If they are about to lose a 5 or "
        "a last copy, give a clue about it.",
        (
            "missed_save",
            "exposed",
            "last_token",
            "earlier_chance",
            "passed_save",
            "exposed_chop",
            "passed_fix",
        ),
    ),
    Cause(
        "weak_clues_cost",
        "weak clues",
        "A clue token was spent on a clue that did little or nothing for the team.",
        "Give a clue only if it gets a card played, or keeps a needed card from being discarded.",
        ("nothing_new", "duplicate", "only_trash", "no_new_card", "weak_clue"),
    ),
    MISSED_CHANCES,
)
_BY_REASON = {reason: cause for cause in CAUSES for reason in cause.reasons}


def cause_of(reason: str | None) -> Cause:
    return _BY_REASON.get(reason or "", MISSED_CHANCES)
