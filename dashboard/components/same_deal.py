"""How other teams did with a stored game's cards."""

from dataclasses import replace

from dash import dcc, html

from analyzer.pipeline.stored_game import StoredGame
from analyzer.replay.same_game import deal_id
from analyzer.rules.setup import Setup
from analyzer.store.database import Database
from analyzer.store.queries import OtherTeam, other_teams
from analyzer.words.glossary import house_rules_text
from analyzer.words.phrases import listed
from dashboard.components.addresses import address, game_address
from dashboard.components.basics import Node, panel, quiet, table
from dashboard.components.player_record import accuracy_cell, accuracy_heading

TEAMS_SHOWN = 5


def same_deal(database: Database, stored: StoredGame) -> Node:
    """Nothing, if no other stored game has this deal."""
    game = stored.analysis.game
    others = stored.games_on_deal - (0 if stored.by_coaches else 1)
    if others < 1 or (deal := deal_id(game)) is None:
        return None  # without opening the database again, which a page would feel
    with database.read() as con:
        teams = other_teams(con, deal, stored.name, TEAMS_SHOWN)
    if not teams:
        return None
    on_deal = stored.games_on_deal
    return panel(
        "Other teams on this deal",
        table(["Team", "Score", accuracy_heading()], [_row(team, game.setup) for team in teams]),
        quiet(dcc.Link(f"All {on_deal:,} games on this deal", href=address("/", deal=deal)))
        if on_deal > 1
        else None,
        id="same-deal",
    )


def _row(team: OtherTeam, ours: Setup) -> list[Node]:
    game = team.game
    link = dcc.Link(listed(game.setup.players), href=game_address(team.game_id))
    unlike = _unlike(team, ours)
    return [
        [link, html.Div(" ".join(unlike), className="quiet") if unlike else None],
        html.Strong(f"{game.last.score}/{game.setup.variant.top_score}"),
        accuracy_cell(team.accuracy, team.is_graded, team.is_waiting),
    ]


def _unlike(team: OtherTeam, ours: Setup) -> list[str]:
    """Whatever makes their score a poor measure of ours."""
    theirs, coached, said = team.game.setup, team.game.log.coached, []
    if coached:
        since = f" from turn {coached.from_turn} of another game" if coached.from_turn > 1 else ""
        said.append(f"With coaches{since}{', taking moves back' if coached.take_backs else ''}.")
    # The hands are of one size, whether or not a log spells it out.
    if replace(theirs.rules, hand_size=None) != replace(ours.rules, hand_size=None):
        said.append(f"Their rules differ. {house_rules_text(theirs) or 'They had no house rules.'}")
    if theirs.first_seat != ours.first_seat:
        said.append("Another seat moved first.")
    if theirs.characters != ours.characters:
        said.append("The detrimental characters differ.")
    if team.game.last.ended is None:
        said.append("Not played to the end.")
    return said
