"""A review as the JSON object that `review --json` prints. Its fields are public."""

from typing import Any

from analyzer.findings.account import account
from analyzer.findings.analysis import Analysis
from analyzer.findings.model import Finding
from analyzer.findings.options import Depth
from analyzer.findings.stories import fates
from analyzer.hindsight.curve import DEALS
from analyzer.hindsight.problem import why_unsolvable
from analyzer.output.beliefs import with_reading
from analyzer.output.coaching import coach_data, grade_data, move_data, played_out_data
from analyzer.replay.notation import card_name
from analyzer.replay.same_game import deal_id
from analyzer.replay.scoring import clue_efficiency, outcome, rating, rulebook_score
from analyzer.replay.transcript import action_of
from analyzer.rules.moves import ClueMove, Move
from analyzer.rules.position import Position
from analyzer.rules.turn import Turn
from analyzer.words.caveats import caveats
from analyzer.words.findings import explain
from analyzer.words.phrases import joined
from analyzer.words.stories import fate_text
from analyzer.words.summary import entry_text


def review_data(analysis: Analysis, warnings: tuple[str, ...]) -> dict[str, Any]:
    game, options = analysis.game, analysis.options
    variant, score = game.setup.variant, game.last.score
    data: dict[str, Any] = {
        "id": game.game_id(),
        "deal_id": deal_id(game),
        "variant": variant.site_name or variant.name,
        "players": list(game.setup.players),
        "score": score,
        "top_score": variant.top_score,
        "rulebook_score": rulebook_score(variant, score),
        "outcome": outcome(game).value,
        "rating": rating(variant, score),
        "clue_efficiency": clue_efficiency(game),
        "turns": [_turn(turn) | _opinions(analysis, turn) for turn in game.turns],
        "findings": [_finding(analysis, finding) for finding in analysis.findings],
        "fireworks": [
            {
                "suit": variant.suits[fate.suit].label,
                "height": fate.height,
                "killed_on": fate.killed,
                "text": fate_text(game, fate),
            }
            for fate in fates(game)
        ],
        "account": [
            {
                "cause": entry.cause.value,
                "points": entry.points,
                "turn": entry.finding.turn if entry.finding else entry.turn,
                "text": entry_text(analysis, entry),
            }
            for entry in account(analysis)
        ],
        "warnings": [*warnings, *caveats(analysis)],
    }
    if options.depth is Depth.GRADED:
        grades, seats = analysis.grades, range(game.setup.seats)
        data["accuracy"] = [grades.accuracy(game, seat) for seat in seats] if grades else None
    if options.hindsight:
        data["hindsight"] = _hindsight(analysis)
    return with_reading(data, analysis.reading, options.beliefs) if analysis.reading else data


def _turn(turn: Turn) -> dict[str, Any]:
    move, after, variant = turn.move, turn.after, turn.after.setup.variant
    clue = move if isinstance(move, ClueMove) else None
    return {
        "player": turn.seat,
        "action": move.kind.value,
        "card": None if turn.card is None else card_name(variant, after.deck[turn.card]),
        "clue": clue and variant.clues[clue.clue].name,
        "to": clue and clue.receiver,
        "score": after.score,
        "clue_tokens": after.clue_tokens,
        "strikes": after.strikes,
        "deck_size": after.deck_size,
        "max_score": after.max_score,
        "pace": after.pace,
        "touched": sorted(after.pointed) if clue else None,
        "critical": None if clue else turn.before.is_critical(turn.card),
    }


def _opinions(analysis: Analysis, turn: Turn) -> dict[str, Any]:
    options = analysis.options
    data = {"grade": grade_data(analysis, turn)} if options.depth is Depth.GRADED else {}
    return data | ({"coach": coach_data(analysis, turn)} if options.coach else {})


def _action(position: Position, move: Move) -> dict[str, Any]:
    return action_of(position, move).model_dump(exclude_none=True)


def _finding(analysis: Analysis, finding: Finding) -> dict[str, Any]:
    game, explanation, card = analysis.game, explain(analysis, finding), finding.card
    options = analysis.options
    data: dict[str, Any] = {
        "turn": finding.turn,
        "kind": finding.kind.value,
        "player": finding.player,
        "card": None if card is None else card_name(game.setup.variant, game.deck[card]),
        "card_index": card,
        "points_lost": finding.points_lost,
        "cost": finding.cost,
        "reason": finding.reason and finding.reason.value,
        "fault": list(finding.fault),
        "better": [
            {
                "turn": turn,
                "action": _action(game.turn(turn).before, grade.better),
                "move": move_data(game.setup.variant, grade.better),
            }
            for turn in finding.blamed_turns
            if (grade := analysis.grade(turn)) and grade.better
        ],
        "text": joined(explanation.text, explanation.hindsight if options.hindsight else ""),
    }
    if options.play_out and (finding.cost or finding.points_lost):
        data["played_out"] = played_out_data(analysis, finding)
    return data


def _hindsight(analysis: Analysis) -> dict[str, Any]:
    curve = analysis.curve
    if curve is None:
        obstacle = why_unsolvable(analysis.game.last)
        data = {"best": None, "exact": False, "unsupported": obstacle and obstacle.value}
        band = analysis.band
        return data | ({"estimate": {"deals": DEALS, **band._asdict()}} if band else {})
    return {
        "best": [curve.value(n) for n in range(len(curve.lower))],
        "exact": curve.exact,
        "lower": curve.lower,
        "upper": curve.upper,
        "lines": [
            {"turn": turn, "actions": [_action(t.before, t.move) for t in proof.turns[turn - 1 :]]}
            for turn in curve.falls()
            if (proof := analysis.proof(turn))
        ],
    }
