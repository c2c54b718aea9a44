"""Games to table rows. This runs in the workers, so it imports neither DuckDB nor polars."""

from analyzer.conventions.profile import ChopEnd, Conventions
from analyzer.findings.analysis import Analysis, analyse
from analyzer.findings.model import MISTAKE_KINDS, Kind
from analyzer.formats.parse import replay_raw
from analyzer.hindsight.curve import Curve
from analyzer.hindsight.solver import hindsight
from analyzer.replay.scoring import clue_efficiency, outcome, rating
from analyzer.rules.moves import as_numbers
from analyzer.store.jobs import NO_VALUE, Job, Rows, Settings
from schemas import LogError

_KIND_COLUMN = {kind: column for column, kind in enumerate(MISTAKE_KINDS, 1)}


def analyse_jobs(jobs: list[Job], settings: Settings) -> Rows:
    rows = Rows()
    for item, job in enumerate(jobs):
        try:
            game, warnings = replay_raw(job.raw)
        except LogError as error:
            rows.game_ids.append(None)
            rows.errors.append(error)
            continue
        curve = Curve.from_json(job.curve) if job.curve else None
        if curve is None and settings.hindsight_seconds is not None:
            curve = hindsight(game.positions, settings.hindsight_seconds)
            if curve is not None:
                rows.curves.append((item, curve.to_json()))
        rows.game_ids.append(job.game_id or game.game_id())
        rows.warnings += [f"{job.raw.where}: {warning}" for warning in warnings]
        analysis = analyse(
            game, Conventions(ChopEnd.NEWEST if settings.newest_chop else ChopEnd.OLDEST), curve
        )
        _add_game(rows, item, analysis, _add_turns(rows, analysis))
    return rows


def _add_turns(rows: Rows, analysis: Analysis) -> list[list[int]]:
    """Returns each seat's plays, discards and clues."""
    game, curve = analysis.game, analysis.curve
    setup, positions = game.setup, game.positions
    deck, names, clues = game.deck, setup.variant.card_names, setup.variant.clues
    made = [[0, 0, 0] for _ in setup.players]
    numbers: list[int] = []
    words, before, size = rows.turn_words, positions[0], len(deck)
    for turn, (kind, target, clue) in enumerate(map(as_numbers, game.moves), 1):
        after, seat = positions[turn], before.seat
        fireworks = after.fireworks
        made[seat][kind] += 1
        if kind == 2:
            words.append(clues[clue].name)
            critical = NO_VALUE
        else:
            words.append(names[deck[target]])
            critical = before.is_critical(target)
        best = None if curve is None else curve.value(turn)
        numbers += (
            seat, kind, target, fireworks.score, after.half_tokens, after.strikes,
            size - after.drawn, fireworks.max_score, critical, NO_VALUE if best is None else best,
        )  # fmt: skip
        before = after
    rows.turn_numbers += bytes(numbers)
    return made


def _add_game(rows: Rows, item: int, analysis: Analysis, made: list[list[int]]) -> None:
    game, curve = analysis.game, analysis.curve
    setup, last = game.setup, game.last
    variant, names = setup.variant, (*setup.variant.card_names, None)  # unknown cards are -1
    team = [0] * (1 + len(MISTAKE_KINDS))
    counts, saves, failed = [team.copy() for _ in made], [0] * len(made), [0] * len(made)
    for turn, kind, player, card, reason, blamed, fault, points, cost in analysis.findings:
        name = None if card is None else names[game.deck[card]]
        seats = "".join(map(str, fault)) if fault else ""
        rows.findings.append(
            (item, turn, kind.value, player, name, reason and reason.value, seats, points, cost)
        )
        failed[player] += kind is Kind.MISPLAY
        if kind == "good_save":
            saves[player] += 1
        elif fault:
            for tally in (team, *[counts[seat] for seat in fault]):
                tally[0] += 1
                tally[_KIND_COLUMN[kind]] += 1
            for seat, move_turn in {game.positions[n - 1].seat: n for n in blamed}.items():
                rows.faults.append(
                    (
                        item,
                        turn,
                        kind.value,
                        reason and reason.value,
                        seat,
                        move_turn,
                        cost,
                        setup.players[seat],
                    )
                )
    for seat, (plays, discards, clues) in enumerate(made):
        rows.seats.append(
            (
                item,
                seat,
                setup.players[seat],
                plays,
                clues,
                discards,
                saves[seat],
                failed[seat],
                *counts[seat],
            )
        )
    rows.games.append((
        item, game.log.title, variant.name, setup.seats, last.score, variant.top_score,
        last.max_score, curve and curve.value(0), outcome(game).value, rating(variant, last.score),
        len(game.moves), clue_efficiency(game), analysis.is_judged, game.log.date,
        setup.final_round, *team,
    ))  # fmt: skip
