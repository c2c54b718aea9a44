"""The score that coaches can expect if they take over from a position."""

from collections.abc import Sequence

from analyzer.coach.team import Team
from analyzer.grading.inputs import position_inputs, table_inputs

DIGITS = 4  # beyond these, machines may differ


def expected_scores(teams: Sequence[Team]) -> list[float]:
    """The teams are all of one table."""
    from analyzer.grading.network import shortfalls  # numpy would slow the start of every command

    scores = [float(team.position.score) for team in teams]
    playing = [n for n, team in enumerate(teams) if team.position.ended is None]
    if playing:
        table = table_inputs(teams[0].position.setup, teams[0].mover.scene.conventions)
        rows = [table + position_inputs(teams[n]) for n in playing]
        for n, points in zip(playing, shortfalls(rows), strict=True):
            scores[n] = max(scores[n], round(teams[n].position.max_score - points, DIGITS))
    return scores
