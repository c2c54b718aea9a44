"""Coaches at work on the games that are opened, in a worker process that gives way to pages."""

import logging
import threading
from concurrent.futures import CancelledError
from dataclasses import dataclass, field
from typing import NamedTuple

from analyzer.coach.ranking import knows
from analyzer.findings.played_out import costly_turns, play_out
from analyzer.hindsight.solver import BULK_SECONDS, hindsight
from analyzer.pipeline.workers import ProcessPool
from analyzer.practice.puzzles import is_puzzle
from analyzer.practice.simulation import coaches_play
from analyzer.store import coached
from analyzer.store.basis import Basis, moves_json
from analyzer.store.coached import CoachesGame, PlayOutRow
from analyzer.store.database import Database
from analyzer.store.errors import NoSuchGameError
from analyzer.store.games import StoredGame, open_game
from analyzer.store.progress import Depth
from schemas import HanabiError

_log = logging.getLogger(__name__)


class Outstanding(NamedTuple):
    """What is still to come for one game."""

    turns: tuple[int, ...] = ()  # in the order in which they will be played out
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

    def look_at(self, stored: StoredGame) -> Outstanding:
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
        interest = self._interest(stored.name)
        interest.asked_turns, interest.has_failed = [turn, *interest.asked_turns], False
        self.look_at(stored)

    def _interest(self, name: str) -> _Interest:
        return self._interests.setdefault(name, _Interest())

    def _outstanding(self, stored: StoredGame) -> Outstanding:
        analysis, interest = stored.analysis, self._interest(stored.name)
        if stored.depth is Depth.QUICK:  # its lost points and its conventions are not known yet
            return Outstanding()
        if interest.has_failed:
            return Outstanding(has_failed=True)
        turns = dict.fromkeys([*interest.asked_turns, *costly_turns(analysis)])
        last = len(analysis.game.turns)  # a corrected log may have lost a turn that was asked for
        return Outstanding(
            tuple(turn for turn in turns if turn <= last and turn not in analysis.played_out),
            coaches_game=stored.coaches is None,
        )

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
        outstanding, basis = self.look_at(stored), stored.basis
        is_asked_for = set(outstanding.turns) & set(self._interest(name).asked_turns)
        if outstanding.coaches_game and not is_asked_for:
            game = self._worker.submit(_play_the_deal, basis).result()
            coached.keep_coaches_game(self._database, stored.game_id, basis, game)
        elif outstanding.turns:
            row = self._worker.submit(_play_out, basis, outstanding.turns[0]).result()
            coached.keep_play_out(self._database, stored.game_id, basis, row)


def _play_the_deal(basis: Basis) -> CoachesGame:
    analysis = basis.analysis()
    if not knows(analysis.game.setup):
        return CoachesGame(refusal="coaches do not play these rules well enough to compare")
    try:
        game = coaches_play(analysis.game, analysis.conventions)
    except HanabiError as error:
        return CoachesGame(refusal=str(error))
    curve = hindsight(game.positions, BULK_SECONDS)
    return CoachesGame(moves_json(game), curve.to_json() if curve else None)


def _play_out(basis: Basis, turn: int) -> PlayOutRow:
    analysis = basis.analysis()
    result = play_out(analysis, turn)
    analysis = analysis.with_played_out([result])
    puzzle = analysis.is_avoidable(turn) and is_puzzle(analysis, turn)
    return PlayOutRow(turn, analysis.game.turn(turn).seat, coached.result_json(result), puzzle)
