"""Many deals played by coaches, in worker processes."""

from collections import deque
from collections.abc import Generator, Iterable
from concurrent.futures import Future
from itertools import chain, islice
from typing import NamedTuple

from analyzer.coach.ranking import knows
from analyzer.conventions.fit import read_game
from analyzer.conventions.profile import Conventions, Profile
from analyzer.pipeline.workers import workers_for
from analyzer.practice.simulation import coaches_conventions, coaches_play
from analyzer.replay.game import replay
from schemas import Coached, GameLog, HanabiError, LogError

DEALS_IN_FLIGHT = 4  # for each worker


class Deal(NamedTuple):
    where: str
    log: GameLog
    warnings: tuple[str, ...] = ()


class Simulated(NamedTuple):
    where: str
    log: GameLog
    profile: Profile
    warnings: tuple[str, ...]


def simulate(
    deals: Iterable[Deal | LogError], asked: Conventions, jobs: int
) -> Generator[Simulated | LogError]:
    """In input order, each as soon as it is ready."""
    deals = iter(deals)
    first = list(islice(deals, jobs))
    running: deque[Future[Simulated | LogError]] = deque()
    with workers_for(len(first)) as workers:
        for deal in chain(first, deals):
            running.append(workers.submit(_play, deal, asked))
            while running and (running[0].done() or len(running) > DEALS_IN_FLIGHT * jobs):
                yield running.popleft().result()
        while running:
            yield running.popleft().result()


def _play(deal: Deal | LogError, asked: Conventions) -> Simulated | LogError:
    """Under `auto`, coaches take the profile that the deal's own players are read under."""
    if isinstance(deal, LogError):
        return deal
    try:
        game = replay(deal.log)
        is_chosen = asked.profile is Profile.AUTO and game.moves
        wanted = read_game(game, asked).conventions if is_chosen else asked
        played = coaches_play(game, wanted)
    except HanabiError as error:
        return LogError(str(error), where=deal.where)
    profile, warnings = coaches_conventions(game.setup, wanted).profile, list(deal.warnings)
    if not knows(game.setup):
        warnings.append("the coach does not know these rules, so it plays them only cautiously")
    elif asked.profile is Profile.H_GROUP and profile is not Profile.H_GROUP:
        warnings.append("h-group does not cover this game, so the coaches play basic")
    log = played.log.model_copy(update={"coached": Coached(players=played.log.players)})
    return Simulated(deal.where, log, profile, tuple(warnings))
