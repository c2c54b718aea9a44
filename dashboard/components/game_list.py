"""Games as rows under their dates, each with its fireworks and its lesson in a few words."""

import datetime
from typing import Any

from dash import dcc, html

from analyzer.findings.causes import CAUSES
from analyzer.replay.scoring import is_rated
from analyzer.rules.position import Outcome
from analyzer.rules.variant_names import twin_names
from analyzer.store.tables import COSTS
from analyzer.words.phrases import count, listed
from dashboard.board.palette import KIND_STYLES
from dashboard.components.addresses import evening_address, game_address
from dashboard.components.basics import Node, prose, with_tip
from dashboard.components.player_record import PARTLY_JUDGED, day_text, long_day, points_text
from dashboard.components.progress import no_grade
from dashboard.components.small_fireworks import sparks
from dashboard.components.tags import tag_links

Game = dict[str, Any]  # a row of `games`, with `waiting`
_NAMES_SHOWN = 4
_ENDINGS = {
    Outcome.STRIKEOUT: "the last fuse burnt",
    Outcome.LOST_CARD: "lost",
    Outcome.ABANDONED: "stopped",
    Outcome.UNFINISHED: "unfinished",
}


def game_name(game: Game) -> str:
    return str(game["title"] or listed(game["players"]))


def group_name(names: list[str]) -> str:
    if len(names) > _NAMES_SHOWN + 1:
        return f"{', '.join(names[:_NAMES_SHOWN])} and {len(names) - _NAMES_SHOWN:,} others"
    return listed(names)


def short_lesson(game: Game) -> str:
    lost = game["top_score"] - game["score"]
    if not lost:
        return "A perfect show"
    if not game["graded"]:
        return no_grade(game["waiting"]).capitalize()
    cause = max(CAUSES, key=lambda cause: game[cause.column])
    cost, uncharged = game[cause.column], lost - sum(game[c] for c in (*COSTS, "dismissed_cost"))
    if is_rated(game["outcome"]) and uncharged > cost:
        return f"Luck took {points_text(uncharged)}"
    return f"{cause.name.capitalize()} cost {points_text(cost)}" if cost else "No costly mistake"


def with_causes(text: str) -> list[Node]:
    """The text, in which a cause explains itself, or else the game's terms do."""
    for cause in CAUSES:
        if (start := text.lower().find(cause.name)) >= 0:
            end = start + len(cause.name)
            return [text[:start], with_tip(text[start:end], cause.meaning), text[end:]]
    return prose(text)


def mistakes_text(game: Game) -> str:
    if not game["graded"]:
        return no_grade(game["waiting"]).capitalize()
    kinds = [f"{style.label} ×{game[kind]}" for kind, style in KIND_STYLES.items() if game[kind]]
    return ", ".join(kinds) or "No mistakes"


def day_heading(day: datetime.date, is_dated: bool, groups: list[list[str]]) -> Node:
    evenings = [
        dcc.Link(
            f"The evening of {group_name(names)} ›" if len(groups) > 1 else "See the evening ›",
            href=evening_address(day, names[0]),
        )
        for names in groups
    ]
    title = long_day(day) if is_dated else f"Added on {long_day(day)}"
    return html.Li([html.H3(title), html.Div(evenings)], className="day")


def game_row(game: Game, tags: list[str], of_mistakes: bool, sorted_by: str) -> Node:
    """It gives the accuracy only in a list by accuracy, and the date in any but one by date."""
    unnamed = game["unnamed_seats"]
    made_up = "made-up names" if unnamed == game["player_count"] else count(unnamed, "made-up name")
    is_by_accuracy = sorted_by == "accuracy" and game["accuracy"] is not None
    facts = [
        listed(game["players"]) if game["title"] else None,
        day_text(game["played_on"], game["dated"]) if sorted_by != "date" else None,
        f"accuracy {game['accuracy']:.0f}" if is_by_accuracy else None,
        None if "Standard" in twin_names(game["variant"]) else game["variant"],
        _ENDINGS.get(game["outcome"]),
        "with coaches" if game["coached"] else None,
        made_up if unnamed else None,
        PARTLY_JUDGED if game["graded"] and game["open_turns"] else None,
    ]
    about = [html.Span(said)] if (said := " · ".join(filter(None, facts))) else []
    name = dcc.Link(game_name(game), href=game_address(game["game_id"]), className="game-name")
    return html.Li(
        [
            sparks(game["variant"], game["fireworks"]),
            score_of(game),
            html.Div([name, *about, *tag_links(tags)], className="about-game"),
            html.Div((mistakes_text if of_mistakes else short_lesson)(game), className="taught"),
        ],
        className="game",
    )


def score_of(game: Game) -> Node:
    return html.Div([html.Strong(game["score"]), f"/{game['top_score']}"], className="scored")
