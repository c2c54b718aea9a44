"""The analysis of a chunk of games. This is what runs in a worker."""

import datetime
from typing import NamedTuple

from analyzer.conventions.profile import Conventions
from analyzer.formats.parse import RawGame, replay_raw
from analyzer.grading.grades import read_grades
from analyzer.hindsight.curve import Curve
from analyzer.hindsight.problem import why_unsolvable
from analyzer.hindsight.solver import solve
from analyzer.replay.game import Replay
from analyzer.replay.same_game import Marks, marks_of
from analyzer.review.analysis import Analysis, Depth, Options, analyse
from analyzer.store import tables, versions
from analyzer.store.frames import FrameBuilder, Frames
from analyzer.store.logs import StoredCurve, StoredGrades, StoredLog
from analyzer.store.rows import add_game
from schemas import LogError

# Most curves take far less. Those that do not are put off, so that they hold up no other game.
BRIEF_SECONDS = 0.05


class Job(NamedTuple):
    raw: RawGame
    # Only a game that is stored, here or in a backup, has these.
    game_id: str | None = None
    loaded_on: datetime.date | None = None
    curve: StoredCurve | None = None
    own_conventions: Conventions | None = None
    grades: StoredGrades | None = None

    @staticmethod
    def of(stored: StoredLog) -> "Job":
        return Job(**stored._asdict())


class Effort(NamedTuple):
    """How hard to try for each curve, and whether to grade."""

    seconds: float | None  # None skips the solver
    keeps_unproven: bool = True
    rereads: bool = False  # the games may have curves, and then their clues are read too
    grades: bool = False
    play_out: int | None = None  # a turn

    def first_try(self) -> "Effort":
        if self.seconds is None or self.seconds <= BRIEF_SECONDS:
            return self
        return Effort(BRIEF_SECONDS, keeps_unproven=False)

    @property
    def chunk_size(self) -> int:
        """As many games as take about a second, or two at the worst."""
        if self.grades:
            return 1
        if self.seconds is None:
            return 40 if self.rereads else 250
        return 40 if self.seconds <= BRIEF_SECONDS else 1


NO_NEW_CURVES = Effort(None, rereads=True)
GRADING = Effort(None, grades=True)


class Reviewed(NamedTuple):
    game_id: str
    course: int
    marks: Marks
    depth: Depth  # quick or full
    is_graded: bool
    warnings: tuple[str, ...]


class Analysed(NamedTuple):
    results: list[Reviewed | LogError]  # one for each job
    frames: Frames


def analyse_jobs(jobs: list[Job], conventions: Conventions, effort: Effort) -> Analysed:
    rows = FrameBuilder((tables.CURVES, *tables.DERIVED))
    results: list[Reviewed | LogError] = []
    done: dict[str, bool] = {}  # whether each game has grades
    for job in jobs:
        try:
            game, warnings = replay_raw(job.raw)
            game_id, (curve, seconds) = job.game_id or game.game_id(), _curve(game, job, effort)
            depth = Depth.FULL if curve or why_unsolvable(game.last) else Depth.QUICK
            course, marks = game.course(), marks_of(game)
            if game_id not in done:
                asked = job.own_conventions or conventions
                analysis = _analysis(game, job, Options(asked, depth), curve, effort)
                done[game_id] = analysis.grades is not None
                add_game(rows, game_id, course, marks, analysis)
                if curve:
                    rows.add(tables.CURVES, _curve_row(game_id, curve, seconds))
            results.append(Reviewed(game_id, course, marks, depth, done[game_id], warnings))
        except LogError as error:
            results.append(error)
    return Analysed(results, rows.frames())


def _analysis(
    game: Replay, job: Job, options: Options, curve: Curve | None, effort: Effort
) -> Analysis:
    """A game stays graded for as long as its log and its conventions stay the same."""
    kept = job.grades.under(options.conventions) if job.grades else None
    if options.depth is Depth.FULL and (kept or effort.grades):
        options = options._replace(depth=Depth.GRADED)
    grades = read_grades(kept) if kept else None
    if not effort.grades:
        return analyse(game, options, curve, grades)
    try:
        analysis = analyse(game, options, curve, grades)
        turn = effort.play_out
        # The log may have been corrected since the turn was asked for.
        return analysis.with_played_out(turn) if turn and turn <= len(game.turns) else analysis
    except Exception as error:  # or one such game would keep all later ones from their grades
        cause = f"grading failed, which is a fault in hanabi-review ({error!r}); the game is kept"
        raise LogError(cause, where=job.raw.where) from error


def _curve(game: Replay, job: Job, effort: Effort) -> tuple[Curve | None, float]:
    """The best curve to be had, and the budget that it was given."""
    old, seconds = job.curve, effort.seconds
    if old and (
        old.exact or seconds is None or seconds <= old.seconds or not effort.keeps_unproven
    ):
        return Curve.from_json(old.json), old.seconds
    if seconds is None or why_unsolvable(game.last):
        return None, 0
    curve = solve(game.positions, seconds)
    return curve if curve.is_settled or effort.keeps_unproven else None, seconds


def _curve_row(game_id: str, curve: Curve, seconds: float) -> dict[str, object]:
    return {
        "game_id": game_id,
        "solver": versions.SOLVER_VERSION,
        "curve": curve.to_json(),
        "seconds": float(seconds),
        "exact": curve.is_settled,
    }
