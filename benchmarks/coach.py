"""What teams of coaches score, and the CPU time of their moves."""

import statistics
import time

from analyzer.conventions.profile import Conventions, Profile
from analyzer.practice.simulation import coaches_play, shuffled_deal
from analyzer.rules.outcome import Outcome
from benchmarks import peer
from benchmarks.generator import NAMES
from benchmarks.measure import heading, row


def report(count: int) -> None:
    heading(
        f"Coaches in every seat, {count} deals (targets: 3 ms a move, 2 s a game)",
        *("Profile", "Players", "Mean score", "Perfect", "Strikeouts"),
        *("A move", "A game", "Against the peer's replay of it"),
    )
    for profile in (Profile.H_GROUP, Profile.BASIC):
        for seats in range(2, 6):
            _measure(profile, seats, count)


def _measure(profile: Profile, seats: int, count: int) -> None:
    deals = [shuffled_deal(NAMES[:seats], "Standard", 0, number) for number in range(count)]
    start = time.thread_time()
    games = [coaches_play(deal, Conventions(profile=profile)) for deal in deals]
    seconds = (time.thread_time() - start) / count
    scores, endings = [game.last.score for game in games], [game.last.ended for game in games]
    row(
        profile,
        seats,
        f"{statistics.mean(scores):.2f} ± {statistics.stdev(scores) / count**0.5:.2f}",
        f"{endings.count(Outcome.PERFECT) / count:.0%}",
        f"{endings.count(Outcome.STRIKEOUT) / count:.1%}",
        f"{1000 * seconds / statistics.mean(len(game.moves) for game in games):.1f} ms",
        f"{1000 * seconds:.0f} ms",
        f"{seconds * peer.games_per_second(games):.0f}",
    )
