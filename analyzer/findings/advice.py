"""The better move for a finding, chosen from what the player could see."""

from typing import NamedTuple

from analyzer.findings.model import Finding
from analyzer.findings.sound import Option, Purpose, options, preference
from analyzer.findings.table import Table
from analyzer.rules.moves import Move


class Advice(NamedTuple):
    turn: int
    option: Option | None  # None where there was no sound move
    flawed_save: Option | None = None  # then, a save that would have left another card in danger


def weigh_moves(table: Table, possible: list[Table], turn: int) -> dict[Move, Option]:
    """Every legal move of a turn. With unknown cards, each is taken at its worst."""
    t = turn - 1
    verdicts = [{option.move: option for option in options(other, t)} for other in possible]
    return {
        move: max((verdict[move] for verdict in verdicts), key=preference)
        for move in table.positions[t].legal_moves()
        if all(move in verdict for verdict in verdicts)
    }


def _alternatives(table: Table, possible: list[Table], turn: int) -> list[Option]:
    made = table.moves[turn - 1][:3]
    weighed = weigh_moves(table, possible, turn).values()
    return sorted((option for option in weighed if option.move[:3] != made), key=preference)


def sound_alternatives(table: Table, possible: list[Table], turn: int) -> list[Option]:
    """The sound moves other than the one made, best first."""
    return [option for option in _alternatives(table, possible, turn) if option.is_sound]


def advise(table: Table, possible: list[Table], finding: Finding) -> list[Advice]:
    """One piece of advice for each move at fault."""
    return [_advice(table, possible, turn) for turn in finding.blamed_turns]


def _advice(table: Table, possible: list[Table], turn: int) -> Advice:
    others = _alternatives(table, possible, turn)
    if others and others[0].is_sound:
        return Advice(turn, others[0])
    return Advice(turn, None, next((o for o in others if o.purpose is Purpose.SAVE), None))
