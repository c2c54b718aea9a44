"""What a reader asked to have in a review, beyond what every review holds."""

from typing import NamedTuple


class Extras(NamedTuple):
    hindsight: bool = False
    remarks: bool = False
    beliefs: bool = False
    coach: bool = False
    grades: bool = False
