"""A game's tags, and the table that compares games by them."""

from collections.abc import Callable, Iterable
from typing import Any

import polars as pl
from dash import dcc, html

from analyzer.store.queries import COMPARED_TAGS
from dashboard.components.addresses import address
from dashboard.components.basics import Node, panel, quiet, table
from dashboard.components.player_record import accuracy_heading, games_cell, mean_accuracy_cell

TAGS_HINT = "such as club night, beginners"


def tag_links(tags: Iterable[str]) -> list[Node]:
    """Each leads to the games that have it."""
    return [_chip(tag, address("/", tag=tag)) for tag in tags]


def _chip(tag: str, href: str) -> Node:
    return dcc.Link(tag, href=href, className="game-tag")


def by_tag(totals: pl.DataFrame, narrowed_to: Callable[[str], str]) -> Node:
    """Nothing, if none of the games has a tag. `narrowed_to` gives a tag's address."""
    tags = totals["tag"].count()
    if not tags:
        return None
    headings = ["Tag", "Games", "Average score", accuracy_heading(), "Perfect games"]
    rows = [_row(row, narrowed_to) for row in totals.iter_rows(named=True)]
    cut = quiet(f"These are the {tags} commonest tags.") if tags == COMPARED_TAGS else None
    return panel("By tag", table(headings, rows), cut, id="by-tag")


def _row(row: dict[str, Any], narrowed_to: Callable[[str], str]) -> list[Node]:
    tag = row["tag"]
    return [
        _chip(tag, narrowed_to(tag)) if tag else html.Span("no tag", className="quiet"),
        games_cell(row),
        [f"{row['score']:.1f}", html.Span(f"/{row['top_score']:.3g}", className="quiet")],
        mean_accuracy_cell(row),
        f"{row['perfect']:,}",
    ]
