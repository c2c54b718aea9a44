"""What is said of an evening, on its page and in a chat. It names people only to praise them."""

from collections.abc import Callable
from typing import Any, NamedTuple

from analyzer.store.evenings import Evening
from analyzer.words.phrases import count, joined, listed
from dashboard.components.game_list import group_name
from dashboard.components.player_record import GOOD_DEEDS, how_often, long_day, points_text
from dashboard.components.progress import ungraded_note

PEOPLE_SHOWN = 12
SCORES_LISTED = 8
MOSTLY_HELD = 0.5  # of what the habit cost a game last time
Person = dict[str, Any]  # a row of `Evening.people`


def title(evening: Evening) -> str:
    return long_day(evening.day) if evening.is_dated else f"Added on {long_day(evening.day)}"


def scores(evening: Evening) -> str:
    scored = evening.games["score"]
    games = f"{group_name(evening.names)} played {count(scored.len(), 'game')}"
    if scored.len() <= SCORES_LISTED:
        return f"{games}, scoring {listed(scored)}."
    mean = int(scored.sum()) / scored.len()
    return f"{games}, averaging {mean:.1f} points, with a best of {max(scored)}."


def left_out(evening: Evening) -> str:
    return ungraded_note(evening.games.height, evening.graded, int(evening.games["waiting"].sum()))


def lesson(evening: Evening) -> str:
    graded, habit = evening.games.filter("graded"), evening.habit
    lost = int((graded["top_score"] - graded["score"]).sum())
    if graded.is_empty():
        return "There is no lesson until a game is graded."
    among = " in the graded games" if graded.height < evening.games.height else ""
    if habit is None:
        return f"No mistake cost a point{among}."
    return (
        f"The costliest habit was {habit.name}: about {points_text(evening.cost(habit))} of the "
        f"{lost:,} lost{among}."
    )


class Followed(NamedTuple):
    """How an earlier evening's rule fared."""

    rule: str
    verdict: str
    figures: str
    has_held: bool = False


def followed(earlier: Evening, evening: Evening) -> Followed | None:
    """None if the earlier one set no rule."""
    habit = earlier.habit
    if habit is None:
        return None
    if not evening.graded:
        return Followed(habit.rule, "Whether it held shows once a game is graded.", "")
    then, now = (each.cost(habit) / each.graded for each in (earlier, evening))
    name = habit.name.capitalize()
    if not now:
        figures = f"{name} cost nothing, after about {_amount(then)} a game last time."
        return Followed(habit.rule, "The rule held.", figures, True)
    figures = f"{name} cost about {_amount(now)} a game, against {_amount(then)} last time."
    if now <= MOSTLY_HELD * then:
        return Followed(habit.rule, "The rule mostly held.", figures, True)
    return Followed(habit.rule, "The rule did not hold yet.", figures)


def _amount(points: float) -> str:
    return count(round(points, 1 if points >= 1 else 2), "point")


class _Praise(NamedTuple):
    earned: Callable[[Person], int]
    words: Callable[[int], str]


def _deed(column: str) -> _Praise:
    return _Praise(lambda person: person[column], lambda n: f"{GOOD_DEEDS[column]}, {how_often(n)}")


_PRAISES = (
    *map(_deed, GOOD_DEEDS),
    _Praise(
        lambda person: 0 if person["failed_plays"] or person["plays"] < 2 else person["plays"],
        lambda n: f"Played {n:,} cards, and every one fitted",
    ),
    _Praise(
        lambda person: (
            0
            if person["wasted_clue"] or person["ungraded"] or person["clues"] < 2
            else person["clues"]
        ),
        lambda n: f"Gave {n:,} clues, and wasted none",
    ),
    _Praise(
        lambda person: person["plays"] - person["failed_plays"],
        lambda n: f"Added {count(n, 'card')} to the fireworks",
    ),
)


def good_things(evening: Evening) -> dict[str, str]:
    """By name. Each kind of praise goes to whoever earned it most, so that few hear the same."""
    waiting, said = evening.people.head(PEOPLE_SHOWN).to_dicts(), {}
    for praise in _PRAISES * len(waiting):
        best = max(waiting, key=praise.earned, default=None)
        if best and (earned := praise.earned(best)) > 0:
            said[best["player"]] = f"{praise.words(earned)}."
            waiting.remove(best)
    said |= {person["player"]: _took_part(person["clues"]) for person in waiting}
    return {name: said[name] for name in evening.names if name in said}


def _took_part(clues: int) -> str:
    return f"Gave the team {count(clues, 'clue')}." if clues else "Had little chance to shine."


def for_a_chat(evening: Evening, last_rule: Followed | None) -> str:
    habit = evening.habit
    blocks = [
        [f"🎆 Hanabi, {title(evening)}"],
        [f"To try next time: {habit.rule}" if habit else "", lesson(evening)],
        [f"Last time's rule: {last_rule.rule}", joined(last_rule.verdict, last_rule.figures)]
        if last_rule
        else [],
        [scores(evening), *(f"✓ {name}: {text}" for name, text in good_things(evening).items())],
    ]
    return "\n\n".join("\n".join(filter(None, block)) for block in blocks if block)
