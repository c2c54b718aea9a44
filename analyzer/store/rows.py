"""One analysed game as rows of the derived tables."""

from typing import Any

from analyzer.conventions.naming import conventions_key
from analyzer.findings.analysis import Analysis
from analyzer.findings.events import share_of_cost
from analyzer.findings.model import MISTAKE_KINDS, Finding, Kind
from analyzer.practice.puzzles import is_puzzle
from analyzer.replay.same_game import Marks, deal_id
from analyzer.replay.scoring import clue_efficiency, outcome, rating
from analyzer.replay.seats import LoggedAs, logged_as, spelling_key
from analyzer.rules.moves import ClueMove, PlayMove
from analyzer.store import tables
from analyzer.store.frames import FrameBuilder
from analyzer.store.progress import Depth

_COUNT_COLUMN = {kind: kind.value for kind in MISTAKE_KINDS}


def add_game(
    rows: FrameBuilder, game_id: str, course: int, marks: Marks, analysis: Analysis, depth: Depth
) -> None:
    rows.add(tables.GAMES, _game(game_id, analysis, depth))
    rows.extend(tables.TURNS, _turns(game_id, analysis))
    for seat in range(analysis.game.setup.seats):
        rows.add(tables.SEATS, _seat(game_id, analysis, seat))
    for finding in analysis.findings:
        rows.add(tables.FINDINGS, _finding(game_id, analysis, finding))
        for seat in finding.fault:
            rows.add(tables.FAULTS, _fault(game_id, analysis, finding, seat, depth))
    judged_by = conventions_key(analysis.asked)
    keys = {"course": course, "marks": marks}
    rows.add(tables.ANALYSES, {"game_id": game_id, "conventions": judged_by, **keys})


def _counts(mistakes: list[Finding]) -> dict[str, int]:
    counts = dict.fromkeys(tables.COUNTS, 0)
    counts["mistakes"] = len(mistakes)
    for finding in mistakes:
        counts[_COUNT_COLUMN[finding.kind]] += 1
    return counts


def _game(game_id: str, analysis: Analysis, depth: Depth) -> dict[str, Any]:
    game, curve = analysis.game, analysis.curve
    variant = game.setup.variant
    seats = [logged_as(game.log, seat) for seat in range(game.setup.seats)]
    return {
        "game_id": game_id,
        "title": game.log.title,
        "players": game.setup.players,
        "player_count": game.setup.seats,
        "variant": variant.name,
        "score": game.last.score,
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
        "depth": str(depth),
        "profile": None if analysis.reading is None else str(analysis.conventions.profile),
        "deal_id": deal_id(game),
        "coached": game.log.coached is not None,
        "open_turns": len(analysis.doubtful_turns),
        "unnamed_seats": seats.count(LoggedAs.UNNAMED),
        **_counts([finding for finding in analysis.findings if finding.fault]),
    }


def _seat(game_id: str, analysis: Analysis, seat: int) -> dict[str, Any]:
    game = analysis.game
    moves = [turn.move for turn in game.turns if turn.seat == seat]
    plays = len([move for move in moves if isinstance(move, PlayMove)])
    clues = len([move for move in moves if isinstance(move, ClueMove)])
    kinds = [finding.kind for finding in analysis.findings if finding.player == seat]
    name, role = game.setup.players[seat], logged_as(game.log, seat)
    return {
        "game_id": game_id,
        "seat": seat,
        "player": name,
        "logged_name": name,
        "logged_as": str(role),
        "own_name": name,
        "name_key": spelling_key(name) if role is LoggedAs.PERSON else None,
        "plays": plays,
        "failed_plays": kinds.count(Kind.MISPLAY),
        "clues": clues,
        "discards": len(moves) - plays - clues,
        "good_saves": kinds.count(Kind.GOOD_SAVE),
        "good_signals": kinds.count(Kind.GOOD_SIGNAL),
        "good_reads": kinds.count(Kind.GOOD_READ),
        "in_stats": role is LoggedAs.PERSON,
        **_counts([finding for finding in analysis.findings if seat in finding.fault]),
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
    }


def _finding(game_id: str, analysis: Analysis, finding: Finding) -> dict[str, Any]:
    game, card = analysis.game, finding.card
    is_named = card is not None and game.last.is_known(card)
    return {
        "game_id": game_id,
        "turn": finding.turn,
        "kind": finding.kind,
        "player": finding.player,
        "card": game.setup.variant.card_names[game.deck[card or 0]] if is_named else None,
        "reason": finding.reason,
        "fault": finding.fault,
        "points_lost": finding.points_lost,
        "cost": finding.cost,
        "dismissed": False,
    }


def _fault(
    game_id: str, analysis: Analysis, finding: Finding, seat: int, depth: Depth
) -> dict[str, Any]:
    game = analysis.game
    move_turn = max([number for number in finding.blamed_turns if game.turn(number).seat == seat])
    return {
        "game_id": game_id,
        "turn": finding.turn,
        "kind": finding.kind,
        "reason": finding.reason,
        "seat": seat,
        "move_turn": move_turn,
        "cost": finding.cost,
        "dismissed": False,
        "player": game.setup.players[seat],
        "share": float(share_of_cost(analysis, finding)),
        "puzzle": is_puzzle(analysis, move_turn) if depth is Depth.FULL else None,
        "in_stats": logged_as(game.log, seat) is LoggedAs.PERSON,
    }
