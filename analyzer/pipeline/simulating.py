"""Many deals played by coaches, in worker processes."""

from collections import deque
from collections.abc import Generator, Iterable
from concurrent.futures import Future
from itertools import chain, islice
from typing import NamedTuple

from analyzer.coach.ranking import knows
from analyzer.conventions.profile import Conventions, Profile
from analyzer.conventions.profile_fit import read_game
from analyzer.grading.value import why_not_graded
from analyzer.pipeline.workers import workers_for
from analyzer.practice.simulation import coaches_conventions, coaches_play
from analyzer.replay.game import replay
from schemas import Coached, GameLog, HanabiError, LogError

DEALS_IN_FLIGHT = 4  # for each worker


class Deal(NamedTuple):
    where: str
    log: GameLog
    warnings: tuple[str, ...] = ()


class Orders(NamedTuple):
    """How the coaches are to play."""

    conventions: Conventions
    finish: bool = False  # from where each log stops, and not from the deal
    search: bool = False  # they take the best graded move


class Simulated(NamedTuple):
    where: str
    log: GameLog
    profile: Profile
    warnings: tuple[str, ...]


def simulate(
    deals: Iterable[Deal | LogError], orders: Orders, jobs: int
) -> Generator[Simulated | LogError]:
    """In input order, each as soon as it is ready."""
    deals = iter(deals)
    first = list(islice(deals, jobs))
    running: deque[Future[Simulated | LogError]] = deque()
    with workers_for(len(first)) as workers:
        for deal in chain(first, deals):
            running.append(workers.submit(_play, deal, orders))
            while running and (running[0].done() or len(running) > DEALS_IN_FLIGHT * jobs):
                yield running.popleft().result()
        while running:
            yield running.popleft().result()


def _play(deal: Deal | LogError, orders: Orders) -> Simulated | LogError:
    """Under `auto`, coaches take the profile that the deal's own players are read under."""
    if isinstance(deal, LogError):
        return deal
    asked, warnings = orders.conventions, list(deal.warnings)
    try:
        game = replay(deal.log)
        is_chosen = asked.profile is Profile.AUTO and game.moves
        wanted = read_game(game, asked).conventions if is_chosen else asked
        conventions = coaches_conventions(game.setup, wanted)
        profile = conventions.profile
        if orders.finish and game.last.ended:
            return Simulated(deal.where, deal.log, profile, deal.warnings)
        kept = len(game.moves) if orders.finish else 0
        played = coaches_play(game, wanted, kept, orders.search)
    except HanabiError as error:
        return LogError(str(error), where=deal.where)
    if not knows(game.setup):
        warnings.append("the coach does not know these rules, so it plays them only cautiously")
    elif asked.profile not in (Profile.AUTO, profile):
        warnings.append(f"{asked.profile} does not cover this game, so the coaches play basic")
    if orders.search and why_not_graded(game.setup, conventions):
        warnings.append("moves are not graded under these rules, so the coaches do not search")
    coached = Coached(players=played.log.players, from_turn=kept + 1)
    log = played.log.model_copy(update={"coached": coached})
    return Simulated(deal.where, log, profile, tuple(warnings))
