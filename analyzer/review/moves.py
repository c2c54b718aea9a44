"""Any one move in words: its grade, what hindsight would have done, and its gist."""

from typing import assert_never

from analyzer.coach.candidate import Candidate
from analyzer.conventions.meaning import Meaning, MeaningKind
from analyzer.findings.costly_moves import against
from analyzer.grading.grades import Grade, Mark
from analyzer.replay.game import Replay
from analyzer.review.analysis import Analysis
from analyzer.rules.moves import ClueMove, DiscardMove, PlayMove
from analyzer.rules.position import Position
from analyzer.rules.sets import Identities
from analyzer.rules.turn import Turn
from analyzer.words.advice import backfire, with_purpose
from analyzer.words.phrases import chose, count, did, in_tenths, joined, listed, mover

NOTHING_BETTER = "No move was found that is clearly better."
_UNRECORDED = "depends on unrecorded cards"


def grade_text(analysis: Analysis, turn: Turn) -> str:
    """Empty without grades."""
    grade = analysis.grade(turn.number)
    if grade is None:
        return ""
    if grade.better is None:
        return joined(NOTHING_BETTER, _played_out(grade))
    if grade.mark is Mark.SOUND:
        other = f"{mover(turn)} could have {chose(turn.before, grade.better)} instead."
        return joined("That was sound.", other, _played_out(grade))
    return joined(
        against(turn, grade),
        better_text(analysis, turn),
        "" if grade.cost else "None of this game's lost points are charged to it.",
    )


def better_text(analysis: Analysis, turn: Turn) -> str:
    """Only a grade knows of a better move, so without grades this is empty."""
    grade = analysis.grade(turn.number)
    if grade is None or grade.why is None:
        return grade_text(analysis, turn)
    worth = count(in_tenths(grade.loss), "point")
    return joined(
        could_have(turn, grade.why.better),
        f"From that seat it is worth an estimated {worth} more.",
        _played_out(grade),
        backfire(turn, grade.why.better.move),
    )


def could_have(turn: Turn, better: Candidate) -> str:
    return f"On turn {turn.number}, {mover(turn)} could have {with_purpose(turn.before, better)}."


def _played_out(grade: Grade) -> str:
    deals = grade.played_out.deals if grade.played_out else 0
    return f"That estimate is from {deals} deals that coaches played out." if deals else ""


def hindsights_move(analysis: Analysis, number: int) -> str:
    curve = analysis.curve
    if not (curve and curve.fall(number) and (proof := analysis.proof(number))):
        return ""
    made, better = analysis.game.turn(number), proof.turn(number)
    both_discard = isinstance(made.move, DiscardMove) and isinstance(better.move, DiscardMove)
    would_have = "would instead have" if both_discard else "would have"
    move = "passed the turn with a clue" if isinstance(better.move, ClueMove) else did(better)
    return joined(
        f"With every card in sight, {mover(made)} {would_have} {move}, keeping "
        f"{curve.lower[number - 1]} in reach.",
        _note(proof, better),
    )


def line_notes(proof: Replay, first_turn: int) -> dict[int, str]:
    """By turn, for the moves of the line that misplay a card or throw away a needed one."""
    notes = {turn.number: _note(proof, turn) for turn in proof.turns[first_turn - 1 :]}
    return {number: note for number, note in notes.items() if note}


def _note(proof: Replay, turn: Turn) -> str:
    card, before = turn.card, turn.before
    if card is None or turn.stacked:
        return ""
    why_misplay = why_needed = ""
    if turn.misplayed and card == before.drawn:
        why_misplay = "That misplay is on purpose: it ends the deck and keeps every hand whole."
    elif turn.misplayed:
        why_misplay = (
            "That misplay is on purpose: with every token available, no discard is allowed."
        )
    if before.is_needed(card):
        identity = proof.deck[card]
        if identity in proof.last.fireworks.pile_of(identity).cards:
            why_needed = "The card is needed, but this line plays another copy."
        else:
            why_needed = "The card is needed, but this line reaches its score without it."
    return joined(why_misplay, why_needed)


def gist(analysis: Analysis, turn: Turn) -> str:
    intent = analysis.reading and analysis.reading.intent(turn)
    if intent and intent.focus is not None and intent.kind is not MeaningKind.UNRECORDED:
        return _of_signal(turn.before, intent, intent.focus)
    move = turn.move
    if intent and intent.kind is MeaningKind.UNRECORDED and isinstance(move, ClueMove):
        return _UNRECORDED
    if isinstance(move, ClueMove):
        return f"points at {count(len(turn.after.pointed), 'card')}"
    if analysis.game.setup.rules.open_hands:
        return "in plain sight"
    of_card = _of_play if isinstance(move, PlayMove) else _of_discard
    return of_card(analysis, turn, move.card)


def _of_play(analysis: Analysis, turn: Turn, card: int) -> str:
    is_clued = turn.before.is_touched(card)
    if _knew(analysis, turn, card, turn.before.fireworks.playable):
        return "sure to fit"
    belief = analysis.reading.belief(turn, card) if analysis.reading else None
    is_blamed = any(turn.number in finding.blamed_turns for finding in analysis.findings)
    if belief and belief.is_due and not is_blamed:
        return "read as ready to play" if is_clued else "blind, read as asked for"
    return "a clued card" if is_clued else "blind"


def _of_discard(analysis: Analysis, turn: Turn, card: int) -> str:
    before = turn.before
    if _knew(analysis, turn, card, before.fireworks.trash):
        return "sure to be trash"
    if before.is_touched(card):
        return "a clued card"
    if card == analysis.conventions.chop(before, turn.seat):
        return "the chop"
    if analysis.h_group and card == analysis.h_group.chop_after(turn.number - 1, turn.seat):
        return "the new chop"
    return (
        "an unclued card" if analysis.h_group and analysis.game.unknown_in_hands else "not the chop"
    )


def _knew(analysis: Analysis, turn: Turn, card: int, identities: Identities) -> bool:
    return analysis.is_judged and all(
        v.knows(card, identities) for v in analysis.views(turn.number)
    )


def _of_signal(position: Position, meaning: Meaning, focus: int) -> str:
    def name(card: int) -> str:
        return position.setup.variant.label(position.deck[card])

    match meaning.kind:
        case MeaningKind.PLAY:
            return f"play clue: {name(focus)}"
        case MeaningKind.SAVE:
            return f"save: {name(focus)}"
        case MeaningKind.PROMPT | MeaningKind.FINESSE | MeaningKind.BLUFF:
            asked = listed(name(link.card) for link in meaning.readings[0].asked)
            return f"{meaning.kind}: asks for {asked}"
        case MeaningKind.FIX:
            return f"fix: {name(focus)}"
        case MeaningKind.CHOP_MOVE:
            return f"chop move: keep {listed(map(name, meaning.moved))}"
        case MeaningKind.SCREAM:
            return f"scream: keep {listed(map(name, meaning.moved))}"
        case MeaningKind.GENERATION_DISCARD:
            return f"earns a token for {name(focus)}"
        case MeaningKind.STALL:
            return "stall"
        case MeaningKind.UNEXPLAINED:
            return "fits no convention"
        case MeaningKind.UNRECORDED:
            return _UNRECORDED
        case MeaningKind.SARCASTIC_DISCARD:
            return "sarcastic discard"
        case MeaningKind.GENTLEMANS_DISCARD:
            return "gentleman's discard"
        case MeaningKind.BATON_DISCARD:
            return "baton discard"
        case MeaningKind.POSITIONAL_DISCARD:
            return f"positional: asks for {name(focus)}"
    assert_never(meaning.kind)
