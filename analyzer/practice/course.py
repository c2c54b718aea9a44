"""The course: each lesson's one idea, and the habits that it teaches against."""

from typing import NamedTuple

from analyzer.conventions.profile import Conventions, Profile
from schemas import HanabiError

_H_GROUP = Conventions(profile=Profile.H_GROUP, level=1)


class CourseLesson(NamedTuple):
    name: str  # in addresses
    title: str
    idea: tuple[str, ...]  # paragraphs
    rule: str  # the idea in one sentence
    reasons: tuple[str, ...] = ()  # of the findings that call for it
    seats: int = 2
    conventions: Conventions = Conventions()

    @property
    def is_extra(self) -> bool:
        """It teaches an agreement that a table can do without."""
        return self.conventions.has_signals


PLAY_CLUE = CourseLesson(
    "play-clue",
    "A play clue",
    (
        "Most clues mean “play this”. When a teammate holds the next card for a firework, give "
        "a clue that points at it. Choose the clue with care: if it also points at a card that "
        "does not fit, they may play the wrong one.",
        "It works both ways. When you get such a clue, trust it and play the card.",
    ),
    "Clue a card that fits now, and play a card that was clued for you.",
    (
        "passed_play_clue", "untimely_discard", "misleading_clue", "confusing_clue",
        "passed_play", "missed_play",
    ),
)  # fmt: skip
DISCARD = CourseLesson(
    "discard",
    "Which card to discard",
    (
        "A discard wins back a clue token. First throw any card that you know is useless. "
        "Otherwise throw your chop, which is your oldest card without a clue, furthest to the "
        "right.",
        "Your teammates watch that card, and would have warned you if it mattered. A card with "
        "a clue on it is one that they want you to keep.",
    ),
    "Discard a useless card first, and then your oldest card without a clue.",
    ("knew", "had_safe_move", "ignored_clue", "off_chop", "double_discard", "wrong_discard"),
)
SAVE = CourseLesson(
    "save",
    "Saving a last copy",
    (
        "Each colour has only one 5, and two each of 2, 3 and 4. Once the last copy of a needed "
        "card is gone, its firework can never be finished.",
        "So look at your teammate's chop before you move. If it is a last copy, give a clue "
        "about it. On the chop, a clue can mean “keep this”. Your own play can wait. It "
        "can also wait for a clue that stops a teammate's wrong play.",
    ),
    "Before anything else, save a last copy that is about to be discarded.",
    (
        "missed_save", "exposed", "last_token", "earlier_chance", "passed_save", "exposed_chop",
        "passed_fix", "untimely_play",
    ),
)  # fmt: skip
NO_GUESSING = CourseLesson(
    "no-guessing",
    "Not guessing",
    (
        "A card that does not fit is lost and burns a fuse, and the third one ends the game.",
        "A clue on a card does not always mean that it fits, since it may have been a save. Play "
        "a card when a clue has asked for it, or when everything that it could be fits. If in "
        "doubt, give a clue or discard.",
    ),
    "Play a card only when you have a reason to think that it fits.",
    ("could_not_fit", "guess", "unsure_play", "misread"),
)
GOOD_CLUES = CourseLesson(
    "good-clues",
    "Clues worth their token",
    (
        "Every clue costs a token, and winning one back usually costs a card. So a clue should "
        "get a card played or saved, and the best ones get two.",
        "Avoid pointing at a useless card, since its holder will keep it or try to play it. When "
        "no clue does real work, discard and leave the token to your teammate.",
    ),
    "Spend a token only to get a card played or saved, and point at no useless card.",
    (
        "nothing_new", "duplicate", "only_trash", "no_new_card", "bad_touch", "weak_clue",
        "meaningless_clue",
    ),
)  # fmt: skip
END_GAME = CourseLesson(
    "end-game",
    "The end game",
    (
        "Once the last card is drawn, everyone gets just one more turn. A player who still holds "
        "two cards to play will not have time for both.",
        "A discard draws a card, and a clue does not. So when the deck is nearly gone and your "
        "teammates have cards left to play, give a clue, even one that says little.",
    ),
    "When the deck is nearly gone, give a clue in place of a discard, to buy time.",
    ("pace_zero",),
    seats=3,
)
PROMPTS = CourseLesson(
    "prompts",
    "Prompts",
    (
        "Suppose that a card gets a play clue although it does not fit yet. Then the missing "
        "card must be on its way. If you hold a clued card that could be the missing one, play it. "
        "If you hold several, play the newest.",
        "That is a prompt, and it gets two cards played for one token. Use it only in a group "
        "that has agreed on it.",
    ),
    "A play clue on a card that does not fit yet asks for the clued card that comes before it.",
    seats=3,
    conventions=_H_GROUP,
)
FINESSES = CourseLesson(
    "finesses",
    "Finesses",
    (
        "Again a card gets a play clue although it does not fit yet, but no clued card can be "
        "the missing one. If you cannot see the missing card anywhere, you hold it. Play your "
        "newest card without a clue, at once.",
        "That is a finesse. If you wait, your teammate will play the clued card too soon.",
    ),
    "If no clued card can fill the gap, the next player plays their newest unclued card.",
    ("missed_finesse",),
    seats=3,
    conventions=_H_GROUP,
)
COURSE = (PLAY_CLUE, DISCARD, SAVE, NO_GUESSING, GOOD_CLUES, END_GAME, PROMPTS, FINESSES)
_BY_REASON = {reason: lesson for lesson in COURSE for reason in lesson.reasons}


def lesson_named(name: str) -> CourseLesson:
    for lesson in COURSE:
        if lesson.name == name:
            return lesson
    raise HanabiError(f"the course has no lesson called “{name}”")


def lesson_against(reason: str) -> CourseLesson | None:
    """None for a reason that blames nobody."""
    return _BY_REASON.get(reason)


def lesson_after(lesson: CourseLesson) -> CourseLesson | None:
    return next(iter(COURSE[COURSE.index(lesson) + 1 :]), None)
