"""Coaches at work on the games that are opened, in a worker process that gives way to pages."""

import logging
import threading
from concurrent.futures import CancelledError
from dataclasses import dataclass, field
from typing import NamedTuple

from analyzer.conventions.profile_fit import read_game
from analyzer.formats.parse import replay_raw
from analyzer.grading.grades import grades_json
from analyzer.grading.value import why_not_graded
from analyzer.hindsight.solver import BULK_SECONDS
from analyzer.pipeline.jobs import GRADING
from analyzer.pipeline.reanalysis import reanalyse
from analyzer.pipeline.stored_game import ReviewInputs, StoredGame, moves_json, open_game
from analyzer.pipeline.workers import ProcessPool
from analyzer.practice.simulation import coaches_play
from analyzer.review.analysis import Depth, Options, analyse
from analyzer.store import coaches_games
from analyzer.store.coaches_games import CoachesGame
from analyzer.store.database import Database
from analyzer.store.errors import NoSuchGameError
from schemas import HanabiError

_log = logging.getLogger(__name__)


class PendingWork(NamedTuple):
    """What is still to come for one game."""

    turns: tuple[int, ...] = ()  # those that were asked for, in the order of playing out
    coaches_game: bool = False
    has_failed: bool = False  # nothing more comes, until a move is asked for

    @property
    def is_awaited(self) -> bool:
        return bool(self.turns or self.coaches_game)


@dataclass
class _Interest:
    asked_turns: list[int] = field(default_factory=list)  # the latest first
    has_failed: bool = False


class Coaching:
    """It does one thing at a time. Games are named as `open_game` takes them."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._interests: dict[str, _Interest] = {}
        self._waiting: list[str] = []  # the one looked at last comes last, and is served first
        self._changed, self._stopped = threading.Condition(), False
        self._worker = ProcessPool(1, in_background=True)
        self._thread = threading.Thread(target=self._work, daemon=True)

    def start(self) -> None:
        self._thread.start()

    def stop(self) -> None:
        with self._changed:
            self._stopped = True
            self._changed.notify()
        self._worker.close()
        self._thread.join()

    def look_at(self, stored: StoredGame) -> PendingWork:
        """Puts the game before all others, if it needs anything."""
        outstanding = self._outstanding(stored)
        if outstanding.is_awaited:
            with self._changed:
                self._waiting = [name for name in self._waiting if name != stored.name]
                self._waiting.append(stored.name)
                self._changed.notify()
        return outstanding

    def ask(self, stored: StoredGame, turn: int) -> None:
        """Has that move played out next."""
        if not 1 <= turn <= len(stored.analysis.game.turns):
            raise HanabiError(f"this game has no move on turn {turn}")
        if stored.by_coaches or not stored.analysis.grades:
            raise HanabiError("only the moves of your own graded games can be played out")
        interest = self._interest(stored.name)
        interest.asked_turns, interest.has_failed = [turn, *interest.asked_turns], False
        self.look_at(stored)

    def _interest(self, name: str) -> _Interest:
        return self._interests.setdefault(name, _Interest())

    def _outstanding(self, stored: StoredGame) -> PendingWork:
        analysis, interest = stored.analysis, self._interest(stored.name)
        if stored.depth is not Depth.GRADED:  # its own grades come first
            return PendingWork()
        if interest.has_failed:
            return PendingWork(has_failed=True)
        grades = analysis.grades.moves if analysis.grades else ()
        unplayed = {turn for turn, grade in enumerate(grades, 1) if not grade.played_out}
        turns = [turn for turn in dict.fromkeys(interest.asked_turns) if turn in unplayed]
        return PendingWork(tuple(turns), coaches_game=stored.coaches is None)

    def _work(self) -> None:
        while True:
            with self._changed:
                self._changed.wait_for(lambda: self._waiting or self._stopped)
                if self._stopped:
                    return
                name = self._waiting.pop()
            try:
                self._do_one_thing(name)
            except CancelledError:
                return
            except Exception as error:
                self._interest(name).has_failed = True
                is_foreseen = isinstance(error, HanabiError)
                _log.warning("The coaches stopped on %s: %s", name, error, exc_info=not is_foreseen)

    def _do_one_thing(self, name: str) -> None:
        try:
            stored = open_game(self._database, name)
        except NoSuchGameError:  # it has been removed
            return
        outstanding = self.look_at(stored)
        if outstanding.turns:
            effort = GRADING._replace(play_out=outstanding.turns[0])
            for batch in reanalyse(self._database, [stored.game_id], effort, self._worker):
                for _, error in batch.refused:
                    raise error
        elif outstanding.coaches_game:
            game = self._worker.submit(_play_the_deal, stored.inputs).result()
            coaches_games.keep_coaches_game(
                self._database, stored.game_id, stored.inputs.raw, stored.inputs.asked, game
            )


def _play_the_deal(inputs: ReviewInputs) -> CoachesGame:
    game, _ = replay_raw(inputs.raw)
    conventions = read_game(game, inputs.asked).conventions
    if why_not_graded(game.setup, conventions):
        return CoachesGame(refusal="coaches do not play these rules well enough to compare")
    try:
        game = coaches_play(game, conventions)
    except HanabiError as error:
        return CoachesGame(refusal=str(error))
    analysis = analyse(game, Options(conventions, hindsight_seconds=BULK_SECONDS))
    curve = analysis.curve.to_json() if analysis.curve else None
    return CoachesGame(moves_json(game), curve, grades_json(analysis.grades))
