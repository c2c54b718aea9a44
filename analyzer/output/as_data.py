"""A review as the JSON object that `review --json` prints. Its fields are public."""

from typing import Any

from analyzer.conventions.game_reading import GameReading
from analyzer.conventions.meaning import Meaning
from analyzer.conventions.profile import Profile
from analyzer.conventions.profile_fit import fit
from analyzer.conventions.scene import Belief
from analyzer.findings.model import Finding
from analyzer.grading.choice import coachs_moves
from analyzer.grading.grades import Grade
from analyzer.hindsight.curve import DEALS
from analyzer.hindsight.problem import why_unsolvable
from analyzer.replay.notation import card_name
from analyzer.replay.same_game import deal_id
from analyzer.replay.scoring import clue_efficiency, outcome, rating, rulebook_score
from analyzer.replay.transcript import action_of
from analyzer.review.account import account, entry_text
from analyzer.review.analysis import Analysis, Depth
from analyzer.review.explanation import explain
from analyzer.review.moves import grade_text
from analyzer.review.stories import fate_text, fates
from analyzer.review.summary import caveats, ungraded_text
from analyzer.rules.moves import ClueMove, Move
from analyzer.rules.position import Position
from analyzer.rules.sets import each_identity
from analyzer.rules.turn import Turn
from analyzer.rules.variant import Variant
from analyzer.words.advice import suggestion
from analyzer.words.meanings import meaning_text
from analyzer.words.phrases import joined

NO_REAL_LOSS = 0.1  # points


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
    return _with_reading(data, analysis.reading, options.beliefs) if analysis.reading else data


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
    data = {"grade": _grade(analysis, turn)} if options.depth is Depth.GRADED else {}
    return data | ({"coach": _coach(analysis, turn)} if options.coach else {})


def _action(position: Position, move: Move) -> dict[str, Any]:
    return action_of(position, move).model_dump(exclude_none=True)


def _finding(analysis: Analysis, finding: Finding) -> dict[str, Any]:
    game, explanation, card = analysis.game, explain(analysis, finding), finding.card
    options = analysis.options
    data: dict[str, Any] = {
        "turn": finding.turn,
        "kind": finding.kind.name,
        "player": finding.player,
        "card": None if card is None else card_name(game.setup.variant, game.deck[card]),
        "card_index": card,
        "points_lost": finding.points_lost,
        "cost": finding.cost,
        "reason": finding.reason and finding.reason.name,
        "fault": list(finding.fault),
        "better": [
            {
                "turn": turn,
                "action": _action(game.turn(turn).before, grade.better),
                "move": _move(game.setup.variant, grade.better),
            }
            for turn in finding.blamed_turns
            if (grade := analysis.grade(turn)) and grade.better
        ],
        "text": joined(explanation.text, explanation.hindsight if options.hindsight else ""),
    }
    if options.play_out and (finding.cost or finding.points_lost):
        data["played_out"] = _played_out_finding(analysis, finding)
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


def _with_reading(review: dict[str, Any], reading: GameReading, beliefs: bool) -> dict[str, Any]:
    """The JSON review, with what the reader adds to it. These fields are public."""
    conventions, variant, turns = reading.conventions, reading.game.setup.variant, []
    for turn, data in zip(reading.game.turns, review["turns"], strict=True):
        intent = reading.intent(turn)
        added: dict[str, Any] = {"meaning": intent and _meaning(turn, intent)}
        if beliefs:
            added["beliefs"] = [_belief(variant, b) for b in reading.beliefs(turn, turn.seat)]
        turns.append(data | added)
    level = {"level": conventions.level} if conventions.profile is Profile.H_GROUP else {}
    switches = dict.fromkeys(conventions.added, True) | dict.fromkeys(conventions.dropped, False)
    fits = {round(fit(possible), 3) for possible in reading.possible()}
    return review | {
        "conventions": conventions.profile.value,
        **level,
        "switches": {rule.value: switches[rule] for rule in sorted(switches)},
        "fit": fits.pop() if len(fits) == 1 else None,
        "turns": turns,
    }


def _meaning(turn: Turn, meaning: Meaning) -> dict[str, Any]:
    return {
        "kind": meaning.kind.value,
        "focus": meaning.focus,
        "text": meaning_text(turn, meaning),
        "links": [
            {"kind": link.kind.value, "player": link.seat, "index": link.card}
            for reading in meaning.readings[:1]
            for link in reading.links
        ],
        "moved": list(meaning.moved),
    }


def _belief(variant: Variant, belief: Belief) -> dict[str, Any]:
    return {
        "index": belief.card,
        "could_be": [variant.card_names[identity] for identity in each_identity(belief.inferred)],
        "play": belief.is_due,
        "possible": [variant.card_names[identity] for identity in each_identity(belief.possible)],
        "gotten": belief.is_gotten,
        "moved": belief.is_moved,
        "why": [{"turn": n.turn, "reason": n.reason.value} for n in belief.why],
    }


def _coach(analysis: Analysis, turn: Turn) -> dict[str, Any] | None:
    if not analysis.fillings:
        return None
    choice, variant = analysis.choice(turn.number), analysis.game.setup.variant
    if analysis.grades:
        best, sound = choice.purpose(choice.best), choice.sound()
    else:
        near_equals = coachs_moves(choice)
        best, sound = near_equals[0], [candidate.move for candidate in near_equals]
    return {
        "best": _move(variant, best.move),
        "sound": [_move(variant, move) for move in sound],
        "text": suggestion(turn.before, best),
    }


def _grade(analysis: Analysis, turn: Turn) -> dict[str, Any] | None:
    grade = analysis.grade(turn.number)
    if grade is None:
        return None
    return {
        "loss": grade.loss,
        "better": grade.better and _move(analysis.game.setup.variant, grade.better),
        "cost": grade.cost,
        "expected": grade.expected,
        "mark": grade.mark.value,
        "text": grade_text(analysis, turn),
    }


def _move(variant: Variant, move: Move) -> dict[str, Any]:
    if not isinstance(move, ClueMove):
        return {"action": move.kind.value, "index": move.card}
    clue = variant.clues[move.clue]
    said = clue.name if clue.is_color else clue.number
    return {"action": move.kind.value, "to": move.receiver, "clue": said}


def _played_out_finding(analysis: Analysis, finding: Finding) -> dict[str, Any]:
    """About the finding's own move, with that of a teammate who is blamed under `blamed`."""
    data = _played_out(analysis, finding.turn)
    if finding.deciding_turn != finding.turn:
        data["blamed"] = _played_out(analysis, finding.deciding_turn)
    return data


def _played_out(analysis: Analysis, turn: int) -> dict[str, Any]:
    grade = analysis.grade(turn)
    result = grade.played_out if grade else None
    text = grade_text(analysis, analysis.game.turn(turn))
    if grade is None or result is None or result.rival is None:
        return dict.fromkeys(("verdict", "better", "gain", "error")) | {
            "turn": turn,
            "deals": 0,
            "costly_deals": 0,
            "hindrance": "unknown_rules" if analysis.ungraded else "forced",
            "text": ungraded_text(analysis.ungraded) if analysis.ungraded else text,
        }
    return {
        "turn": turn,
        "verdict": _verdict(grade),
        "better": _move(analysis.game.setup.variant, result.rival),
        "gain": result.gain,
        "error": result.error,
        "deals": result.deals,
        "costly_deals": result.costly_deals,
        "hindrance": None,
        "text": text,
    }


def _verdict(grade: Grade) -> str:
    if not grade.is_sound:
        return "avoidable"
    return "luck" if grade.loss < NO_REAL_LOSS else "close"
