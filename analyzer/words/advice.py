"""A move and what it is for, in sentences."""

from analyzer.coach.candidate import Candidate
from analyzer.rules.position import Position
from analyzer.words.phrases import chose, sentence
from analyzer.words.purposes import purpose_text


def with_purpose(position: Position, candidate: Candidate, past: bool = True) -> str:
    """A move and, if it is sound, what it is for: "said '5' to Bob, saving the only red 5"."""
    purpose = purpose_text(position, candidate, past) if candidate.is_sound else ""
    return ", ".join(filter(None, (chose(position, candidate.move, past), purpose)))


def suggestion(position: Position, candidate: Candidate) -> str:
    """To the mover: "Say '5' to Bob, saving the only red 5." It names none of their cards."""
    return sentence(with_purpose(position, candidate, past=False))
