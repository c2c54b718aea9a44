"""The game page's what-if. The board comes at once, and hindsight's figure when it is found."""

from typing import Annotated

from pydantic import Field

from analyzer.pipeline.stored_game import open_game
from analyzer.rules.moves import Move, from_numbers
from dashboard.board.replay_data import bounds_text
from dashboard.board.what_if_data import explored, hinted
from dashboard.pages.scripts import AtTurn, MoveNumbers, Question
from dashboard.pages.visit import Visit, database, services
from dashboard.payloads import BestInReach, Hints, WhatIf
from schemas.log import MAX_ACTIONS


class Branch(AtTurn):
    moves: Annotated[list[MoveNumbers], Field(max_length=MAX_ACTIONS)]

    def tried(self) -> list[Move]:
        return [from_numbers(*numbers) for numbers in self.moves]


def _board(visit: Visit, branch: Branch) -> WhatIf:
    return explored(open_game(database(), visit.subject).analysis, branch.turn, branch.tried())


def _hint(visit: Visit, branch: Branch) -> Hints:
    return hinted(open_game(database(), visit.subject).analysis, branch.turn, branch.tried())


def _best(visit: Visit, branch: Branch) -> BestInReach:
    bounds = services().queue.best_in_reach(visit.subject, branch.turn, branch.tried())
    return {"best": bounds_text(*bounds) if bounds else None}


QUESTIONS = (
    Question("what-if", Branch, _board),
    Question("best-in-reach", Branch, _best),
    Question("hint", Branch, _hint),
)
