"""One analysed game as rows of the derived tables."""

from typing import Any

import polars as pl

from analyzer.conventions.profile import Profile
from analyzer.conventions.profile_names import conventions_key
from analyzer.findings.causes import cause_of
from analyzer.findings.clues import GOOD_SAVE
from analyzer.findings.misplays import MISPLAY
from analyzer.findings.model import Finding
from analyzer.findings.signals import GOOD_READ, GOOD_SIGNAL
from analyzer.grading.grades import Grade, grades_json
from analyzer.replay.same_game import Marks, deal_id
from analyzer.replay.scoring import clue_efficiency, outcome, rating
from analyzer.replay.seats import LoggedAs, logged_as, spelling_key
from analyzer.review.analysis import Analysis, Depth
from analyzer.review.explanation import share_of_cost
from analyzer.rules.moves import ClueMove, Move, PlayMove
from analyzer.rules.turn import Turn
from analyzer.store import tables
from analyzer.store.frames import FrameBuilder


def add_game(
    rows: FrameBuilder, game_id: str, course: int, marks: Marks, analysis: Analysis
) -> None:
    is_graded = analysis.options.depth is Depth.GRADED
    roles = [logged_as(analysis.game.log, seat) for seat in range(analysis.game.setup.seats)]
    all_shares = _shares(analysis)
    seats = [
        _seat(game_id, analysis, seat, role) | _costs(analysis, all_shares, seat)
        for seat, role in enumerate(roles)
    ]
    rows.add(tables.GAMES, _game(game_id, analysis, roles) | _of_team(analysis, seats))
    rows.extend(tables.TURNS, _turns(game_id, analysis))
    for seat_row in seats:
        rows.add(tables.SEATS, seat_row)
    for finding, shares in zip(analysis.findings, all_shares, strict=True):
        rows.add(tables.FINDINGS, _finding(game_id, analysis, finding))
        for seat, share in shares.items():
            rows.add(tables.FAULTS, _fault(game_id, analysis, finding, seat, share))
    rows.add(
        tables.ANALYSES,
        {
            "game_id": game_id,
            "conventions": conventions_key(analysis.options.conventions),
            "course": course,
            "marks": marks,
            "grades": grades_json(analysis.grades) if is_graded else None,
        },
    )


def moves_frame(analysis: Analysis) -> pl.DataFrame:
    """The game's rows of the `turns` table."""
    schema = {name: kind.polars for name, kind in tables.TURNS.columns.items()}
    return pl.DataFrame(_turns(analysis.game.game_id(), analysis), schema)


def _counts(mistakes: list[Finding]) -> dict[str, int]:
    counts = dict.fromkeys(tables.COUNTS, 0)
    counts["mistakes"] = len(mistakes)
    for finding in mistakes:
        counts[finding.kind.name] += 1
    return counts


def _game(game_id: str, analysis: Analysis, roles: list[LoggedAs]) -> dict[str, Any]:
    game, curve, conventions = analysis.game, analysis.curve, analysis.conventions
    variant = game.setup.variant
    return {
        "game_id": game_id,
        "title": game.log.title,
        "players": game.setup.players,
        "player_count": game.setup.seats,
        "variant": variant.name,
        "score": game.last.score,
        "fireworks": [len(pile.cards) for pile in game.last.fireworks.piles],
        "top_score": variant.top_score,
        "max_score": game.last.max_score,
        "best_score": None if curve is None else curve.value(0),
        "outcome": str(outcome(game)),
        "rating": rating(variant, game.last.score),
        "turn_count": len(game.turns),
        "clue_efficiency": clue_efficiency(game),
        "judged": analysis.is_judged,
        "played_on": game.log.date,
        "dated": game.log.date is not None,
        "depth": str(Depth.QUICK if analysis.reading is None else Depth.FULL),
        "graded": analysis.grades is not None,
        "profile": None if analysis.reading is None else str(conventions.profile),
        "level": conventions.level if conventions.profile is Profile.H_GROUP else None,
        "deal_id": deal_id(game),
        "coached": game.log.coached is not None,
        "open_turns": len(analysis.doubtful_turns),
        "unnamed_seats": roles.count(LoggedAs.UNNAMED),
        **_counts([finding for finding in analysis.findings if finding.fault]),
    }


def _seat(game_id: str, analysis: Analysis, seat: int, role: LoggedAs) -> dict[str, Any]:
    game = analysis.game
    moves = [turn.move for turn in game.turns if turn.seat == seat]
    plays = len([move for move in moves if isinstance(move, PlayMove)])
    clues = len([move for move in moves if isinstance(move, ClueMove)])
    kinds = [finding.kind for finding in analysis.findings if finding.player == seat]
    grades = analysis.grades
    name = game.setup.players[seat]
    return {
        "game_id": game_id,
        "seat": seat,
        "player": name,
        "logged_name": name,
        "logged_as": str(role),
        "own_name": name,
        "name_key": spelling_key(name) if role is LoggedAs.PERSON else None,
        "plays": plays,
        "failed_plays": kinds.count(MISPLAY),
        "clues": clues,
        "discards": len(moves) - plays - clues,
        "good_saves": kinds.count(GOOD_SAVE),
        "good_signals": kinds.count(GOOD_SIGNAL),
        "good_reads": kinds.count(GOOD_READ),
        "in_stats": role is LoggedAs.PERSON,
        "accuracy": None if grades is None else grades.accuracy(game, seat),
        "points_charged": None if grades is None else _charged(grades.of_seat(game, seat)),
        **_counts([finding for finding in analysis.findings if seat in finding.fault]),
    }


def _costs(analysis: Analysis, all_shares: list[dict[int, float]], seat: int) -> dict[str, Any]:
    if analysis.grades is None:
        return dict.fromkeys(tables.COSTS)
    costs = dict.fromkeys(tables.COSTS, 0.0)
    for finding, shares in zip(analysis.findings, all_shares, strict=True):
        reason = None if finding.reason is None else finding.reason.name
        costs[cause_of(reason).column] += shares.get(seat, 0.0)
    return costs


def _of_team(analysis: Analysis, seats: list[dict[str, Any]]) -> dict[str, Any]:
    if analysis.grades is None:
        return dict.fromkeys(("accuracy", "dismissed_cost", *tables.COSTS))
    rated = [seat["accuracy"] for seat in seats if seat["accuracy"] is not None]
    return {
        "accuracy": sum(rated) / len(rated) if rated else None,
        "dismissed_cost": 0.0,
        **{column: sum([seat[column] for seat in seats]) for column in tables.COSTS},
    }


def _turns(game_id: str, analysis: Analysis) -> dict[str, list[Any]]:
    game, curve, turns = analysis.game, analysis.curve, analysis.game.turns
    variant, afterwards = game.setup.variant, game.positions[1:]
    cards = [turn.card for turn in turns]
    clues = [move if isinstance(move, ClueMove) else None for move in game.moves]
    return {
        "game_id": [game_id] * len(turns),
        "turn": [turn.number for turn in turns],
        "seat": [turn.seat for turn in turns],
        "action": [move.kind for move in game.moves],
        "card": [None if card is None else variant.card_names[game.deck[card]] for card in cards],
        "clue": [None if clue is None else variant.clues[clue.clue].name for clue in clues],
        "receiver": [None if clue is None else clue.receiver for clue in clues],
        "score": [after.score for after in afterwards],
        "clue_tokens": [after.half_tokens / 2 for after in afterwards],
        "strikes": [after.strikes for after in afterwards],
        "deck_size": [after.deck_size for after in afterwards],
        "max_score": [after.max_score for after in afterwards],
        "pace": [after.pace for after in afterwards],
        "critical": [None if t.card is None else t.before.is_critical(t.card) for t in turns],
        "best": [None if curve is None else curve.value(turn.number) for turn in turns],
        "slot": [_slot(turn, turn.move) for turn in turns],
        "meaning": _meanings(analysis),
        **_grades(analysis),
    }


def _slot(turn: Turn, move: Move | None) -> int | None:
    if move is None or isinstance(move, ClueMove):
        return None
    return turn.before.slot_of(turn.seat, move.card)


def _meanings(analysis: Analysis) -> list[Any]:
    reading, turns = analysis.reading, analysis.game.turns
    if reading is None:
        return [None] * len(turns)
    return [None if intent is None else intent.kind for intent in map(reading.intent, turns)]


def _grades(analysis: Analysis) -> dict[str, list[Any]]:
    turns, names = analysis.game.turns, analysis.game.setup.variant.clues
    grades = () if analysis.grades is None else analysis.grades.moves
    better = [grade.better for grade in grades]
    clues = [move if isinstance(move, ClueMove) else None for move in better]
    columns: dict[str, list[Any]] = {
        "expected": [grade.expected for grade in grades],
        "loss": [grade.loss for grade in grades],
        "cost": [grade.cost for grade in grades],
        "mark": [grade.mark for grade in grades],
        "better_action": [None if move is None else move.kind for move in better],
        "better_slot": [_slot(turns[n], move) for n, move in enumerate(better)],
        "better_clue": [None if clue is None else names[clue.clue].name for clue in clues],
        "better_receiver": [None if clue is None else clue.receiver for clue in clues],
    }
    return columns if grades else {name: [None] * len(turns) for name in columns}


def _charged(grades: list[Grade]) -> float:
    return float(sum([grade.cost for grade in grades]))


def _finding(game_id: str, analysis: Analysis, finding: Finding) -> dict[str, Any]:
    game, card = analysis.game, finding.card
    is_named = card is not None and game.last.is_known(card)
    return {
        "game_id": game_id,
        "turn": finding.turn,
        "kind": finding.kind.name,
        "player": finding.player,
        "card": game.setup.variant.card_names[game.deck[card or 0]] if is_named else None,
        "reason": None if finding.reason is None else finding.reason.name,
        "fault": finding.fault,
        "points_lost": finding.points_lost,
        "cost": float(finding.cost),
        "dismissed": False,
    }


def _shares(analysis: Analysis) -> list[dict[int, float]]:
    """Of each finding's cost, by seat at fault. With grades, a seat pays for its own moves."""
    findings, grades = analysis.findings, analysis.grades
    if grades is None:
        return [{seat: float(share_of_cost(analysis, f)) for seat in f.fault} for f in findings]
    shares = [dict.fromkeys(finding.fault, 0.0) for finding in findings]
    unpaid = {number: grade.cost for number, grade in enumerate(grades.moves, 1)}
    # Two findings may blame one move, whose cost is in only one. The other then has less than its
    # moves cost, and so comes later.
    lacking = [sum([unpaid[number] for number in f.blamed_turns]) - f.cost for f in findings]
    for n in sorted(range(len(findings)), key=lambda n: lacking[n]):
        for number in findings[n].blamed_turns if findings[n].cost else ():
            shares[n][analysis.game.turn(number).seat] += unpaid.pop(number, 0.0)
    return shares


def _fault(
    game_id: str, analysis: Analysis, finding: Finding, seat: int, share: float
) -> dict[str, Any]:
    game = analysis.game
    move_turn = max([number for number in finding.blamed_turns if game.turn(number).seat == seat])
    is_graded = analysis.options.depth is Depth.GRADED
    return {
        "game_id": game_id,
        "turn": finding.turn,
        "kind": finding.kind.name,
        "reason": None if finding.reason is None else finding.reason.name,
        "seat": seat,
        "move_turn": move_turn,
        "cost": float(finding.cost),
        "dismissed": False,
        "player": game.setup.players[seat],
        "share": share,
        "puzzle": analysis.is_puzzle(move_turn) if is_graded else None,
        "in_stats": logged_as(game.log, seat) is LoggedAs.PERSON,
    }
