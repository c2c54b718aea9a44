"""What teams of coaches score, and the CPU time of their moves."""

import statistics
import time

from analyzer.coach.ranking import best_move
from analyzer.coach.simple_rules import candidates, preference
from analyzer.coach.team import Team
from analyzer.conventions.profile import Conventions, Profile
from analyzer.practice.simulation import coaches_play, shuffled_deal
from analyzer.replay.game import Replay
from analyzer.rules.position import Outcome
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
    heading("Beside partners who follow only the simple rules", "Players", "No coach", "One coach")
    for seats in (2, 3):
        deals = shuffled_deals(seats, count // 3 + 1)
        means = (statistics.mean(_mixed_score(d, coaches) for d in deals) for coaches in (0, 1))
        row(seats, *(f"{mean:.1f}" for mean in means))


def shuffled_deals(seats: int, count: int, variant: str = "Standard") -> list[Replay]:
    return [shuffled_deal(NAMES[:seats], variant, 0, number) for number in range(count)]


def _mixed_score(deal: Replay, coaches: int) -> int:
    team = Team.at_deal(deal.last, Conventions())
    while team.position.ended is None:
        if team.position.seat < coaches:
            team = team.after(best_move(team.mover))
        else:
            weighed = candidates(team.mover.scene.view, Conventions())
            team = team.after(min(weighed, key=preference).move)
    return team.position.score


def _measure(profile: Profile, seats: int, count: int) -> None:
    deals = shuffled_deals(seats, count)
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
