"""Turns and moves, as the board sends them."""

from typing import Annotated, Literal

from pydantic import Field

from schemas.log import MAX_ACTIONS

Small = Annotated[int, Field(ge=0, le=MAX_ACTIONS + 1)]
MoveNumbers = tuple[Literal[0, 1, 2], Small, Small]
