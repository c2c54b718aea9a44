"""A review as the JSON object that `review --json` prints. Its fields are public."""

from typing import Any

from analyzer.analysis import Analysis
from analyzer.findings.model import Finding
from analyzer.findings.stories import fates
from analyzer.hindsight.problem import why_unsolvable
from analyzer.rules.moves import CLUE, MOVE_NAMES, Move
from analyzer.rules.notation import card_name
from analyzer.rules.position import Position
from analyzer.rules.replay import Replay
from analyzer.rules.scoring import clue_efficiency, outcome, rating, rulebook_score
from analyzer.rules.transcript import action_of
from analyzer.words.findings import explain
from analyzer.words.summary import account_of, caveats, entry_text, fate_text


def review_data(analysis: Analysis, warnings: tuple[str, ...], hindsight: bool) -> dict[str, Any]:
    game = analysis.game
    variant, score = game.setup.variant, game.positions[-1].score
    data = {
        "id": game.game_id(),
        "variant": variant.site_name or variant.name,
        "players": list(game.setup.players),
        "score": score,
        "top_score": variant.top_score,
        "rulebook_score": rulebook_score(variant, score),
        "outcome": outcome(game),
        "rating": rating(variant, score),
        "clue_efficiency": clue_efficiency(game),
        "turns": [_turn(game, t) for t in range(len(game.moves))],
        "findings": [_finding(analysis, finding) for finding in analysis.findings],
        "fireworks": [
            {
                "suit": variant.suits[fate.suit].label,
                "height": fate.height,
                "killed_on": fate.killed,
                "text": fate_text(analysis, fate),
            }
            for fate in fates(analysis.table)
        ],
        "account": [
            {
                "cause": entry.cause,
                "points": entry.points,
                "turn": entry.finding and entry.finding.turn,
                "text": entry_text(analysis, entry),
            }
            for entry in account_of(analysis)
        ],
        "warnings": [*warnings, *caveats(analysis, hindsight)],
    }
    if hindsight:
        data["hindsight"] = _hindsight(analysis)
    return data


def _turn(game: Replay, t: int) -> dict[str, Any]:
    move, before, after, setup = game.moves[t], game.positions[t], game.positions[t + 1], game.setup
    is_clue = move.kind == CLUE
    return {
        "player": before.seat,
        "action": MOVE_NAMES[move.kind],
        "card": None if is_clue else card_name(setup.variant, setup.deck[move.target]),
        "clue": setup.variant.clues[move.clue].name if is_clue else None,
        "to": move.target if is_clue else None,
        "score": after.score,
        "clue_tokens": after.clue_tokens,
        "strikes": after.strikes,
        "deck_size": after.deck_size,
        "max_score": after.max_score,
        "pace": after.pace,
        "touched": sorted(after.pointed) if is_clue else None,
        "critical": None if is_clue else bool(setup.bits[move.target] & before.fireworks.critical),
    }


def _action(position: Position, move: Move) -> dict[str, Any]:
    return action_of(position, move).model_dump(exclude_none=True)


def _finding(analysis: Analysis, finding: Finding) -> dict[str, Any]:
    setup, explanation, card = analysis.game.setup, explain(analysis, finding), finding.card
    return {
        "turn": finding.turn,
        "kind": finding.kind,
        "player": finding.player,
        "card": None if card is None else card_name(setup.variant, setup.deck[card]),
        "card_index": card,
        "points_lost": finding.points_lost,
        "cost": finding.cost,
        "reason": finding.reason,
        "fault": list(finding.fault),
        "better": [
            {"turn": turn, "action": _action(analysis.game.positions[turn - 1], option.move)}
            for turn, option, _ in explanation.advice
            if option
        ],
        "text": explanation.text,
    }


def _hindsight(analysis: Analysis) -> dict[str, Any]:
    curve = analysis.curve
    if curve is None:
        return {"best": None, "exact": False, "unsupported": why_unsolvable(analysis.game.setup)}
    return {
        "best": [curve.value(n) for n in range(len(curve.lower))],
        "exact": curve.exact,
        "lower": curve.lower,
        "upper": curve.upper,
        "lines": [
            {"turn": turn, "actions": list(map(_action, positions, curve.lines[turn - 1]))}
            for turn in curve.falls()
            if (positions := analysis.proof(turn))
        ],
    }
