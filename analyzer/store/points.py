"""Where many games' points went. A game's parts add up to its top score."""

import polars as pl

from analyzer.findings.families import MISTAKE_KINDS
from analyzer.rules.position import Outcome
from analyzer.store.database import Connection, query
from analyzer.store.queries import Filter
from analyzer.store.tables import COSTS

MOST_RUNS = 60
_UNCHARGED = f"(top_score - score - dismissed_cost - {' - '.join(COSTS)})"
_STOPPED = f"outcome IN ('{Outcome.ABANDONED}', '{Outcome.UNFINISHED}') AND score < max_score"
_OUT_OF_REACH = f"least({_UNCHARGED}, coalesce(top_score - best_score, 0))"
# As in a game's own account, except that a bad deal counts as luck.
PARTS = {
    "score": "score",
    **{column: column for column in (*COSTS, "dismissed_cost")},
    "luck": f"if({_STOPPED}, {_OUT_OF_REACH}, {_UNCHARGED})",
    "unplayed": f"if({_STOPPED}, {_UNCHARGED} - {_OUT_OF_REACH}, 0)",
}


def run_length(games: int) -> int:
    return max(1, -(-games // MOST_RUNS))


def runs_of_games(con: Connection, chosen: Filter, games: int) -> pl.DataFrame:
    """Totals for each game, or each run of games if there are many, oldest first.

    A game without grades has only its score, and the rest of its points are `ungraded`.
    """
    source, values = chosen.games()
    length = run_length(games)
    figures = {name: f"if(graded, {part}, 0)" for name, part in PARTS.items()}
    figures |= {kind: f"if(graded, {kind}, 0)" for kind in MISTAKE_KINDS}
    figures |= {"score": "score", "ungraded": "if(graded, 0, top_score - score)"}
    sums = ", ".join(f"sum({figure})::DOUBLE AS {name}" for name, figure in figures.items())
    names = ", first(game_id) AS game_id, first(title) AS title, first(players) AS players"
    return query(
        con,
        f"""WITH chosen AS NOT MATERIALIZED (FROM {source}), runs AS (
            SELECT number, (row_number() OVER (ORDER BY played_on, number) - 1) // {length} AS run
            FROM chosen
        )
        SELECT count(*) AS games, count(*) FILTER (graded) AS graded, bool_or(dated) AS dated,
            min(played_on) AS played_on, max(played_on) AS last_day,
            sum(top_score)::DOUBLE AS top_score, {sums} {names if length == 1 else ""}
        FROM chosen JOIN runs USING (number) GROUP BY run ORDER BY run""",
        values,
    )
