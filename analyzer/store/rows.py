"""Games to table rows. This runs in the workers, so it imports neither DuckDB nor polars."""

from analyzer.analysis import Analysis, analyse, hindsight
from analyzer.findings.model import MISPLAY, MISTAKE_KINDS
from analyzer.formats.parse import replay_raw
from analyzer.rules.moves import CLUE
from analyzer.rules.scoring import clue_efficiency, outcome, rating
from analyzer.store.jobs import NO_VALUE, Job, Rows, Settings, decode_curve, encode_curve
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
        curve = decode_curve(job.curve) if job.curve else None
        if curve is None and settings.hindsight_seconds is not None:
            curve = hindsight(game, settings.hindsight_seconds)
            if curve is not None:
                rows.curves.append((item, encode_curve(curve)))
        rows.game_ids.append(job.game_id or game.game_id())
        rows.warnings += [f"{job.raw.where}: {warning}" for warning in warnings]
        analysis = analyse(game, curve, settings.newest_chop)
        _add_game(rows, item, analysis, _add_turns(rows, analysis))
    return rows


def _add_turns(rows: Rows, analysis: Analysis) -> list[list[int]]:
    """Returns each seat's plays, discards and clues."""
    game, curve = analysis.game, analysis.curve
    setup, positions = game.setup, game.positions
    deck, bits, names, clues = setup.deck, setup.bits, setup.variant.card_names, setup.variant.clues
    made = [[0, 0, 0] for _ in setup.players]
    numbers: list[int] = []
    words, before, size = rows.turn_words, positions[0], len(deck)
    for turn, (kind, target, clue, _) in enumerate(game.moves, 1):
        after, seat = positions[turn], before.seat
        fireworks = after.fireworks
        made[seat][kind] += 1
        if kind == CLUE:
            words.append(clues[clue].name)
            critical = NO_VALUE
        else:
            words.append(names[deck[target]])
            critical = bits[target] & before.fireworks.critical != 0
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
    setup, last = game.setup, game.positions[-1]
    variant, names = setup.variant, (*setup.variant.card_names, None)  # unknown cards are -1
    team = [0] * (1 + len(MISTAKE_KINDS))
    counts, saves, failed = [team.copy() for _ in made], [0] * len(made), [0] * len(made)
    for turn, kind, player, card, reason, blamed, fault, points, cost, _ in analysis.findings:
        name = None if card is None else names[setup.deck[card]]
        seats = "".join(map(str, fault)) if fault else ""
        rows.findings.append((item, turn, kind, player, name, reason, seats, points, cost))
        failed[player] += kind == MISPLAY
        if kind == "good_save":
            saves[player] += 1
        elif fault:
            for tally in (team, *[counts[seat] for seat in fault]):
                tally[0] += 1
                tally[_KIND_COLUMN[kind]] += 1
            for seat, move_turn in {game.positions[n - 1].seat: n for n in blamed}.items():
                rows.faults.append(
                    (item, turn, kind, reason, seat, move_turn, cost, setup.players[seat])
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
        last.max_score, curve and curve.value(0), outcome(game), rating(variant, last.score),
        len(game.moves), clue_efficiency(game), bool(analysis.possible), game.log.date,
        setup.final_round, *team,
    ))  # fmt: skip
