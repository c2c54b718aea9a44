"""What a player should have believed about a card."""

from typing import assert_never

from analyzer.conventions.notes import Reason
from analyzer.conventions.scene import Belief
from analyzer.rules.sets import Identities, each_identity
from analyzer.rules.variant import Variant

MOST_NAMED = 4
MOST_IN_A_LABEL = 2


def taken_for(variant: Variant, identities: Identities) -> str:
    """For example "the red 2 or green 2"."""
    labels = [variant.label(identity) for identity in each_identity(identities)]
    if not 0 < len(labels) <= MOST_NAMED:
        return f"any of {len(labels)} cards"
    *first, last = labels
    return f"the {', '.join(first)} or {last}" if first else f"the {last}"


def belief_text(variant: Variant, belief: Belief) -> str:
    """For example "the red 2, to play now (finessed on turn 4)"."""
    text = taken_for(variant, belief.inferred)
    if belief.is_due:
        text += ", to play now"
    elif belief.is_moved and not belief.is_gotten:
        text += ", chop moved"
    if belief.why:
        last = belief.why[-1]
        text += f" ({_reason(last.reason)} on turn {last.turn})"
    return text


def belief_label(variant: Variant, belief: Belief) -> str:
    """Short enough to stand under a card: "play R2"."""
    faces = each_identity(belief.inferred)
    names = [variant.card_names[face] for face in faces] if len(faces) <= MOST_IN_A_LABEL else []
    if belief.is_due:
        return " ".join(["play", *names])
    if belief.is_moved and not belief.is_gotten:
        return "moved"
    return " ".join(names) or f"1 of {len(faces)}"


def _reason(reason: Reason) -> str:
    match reason:
        case Reason.GOOD_TOUCH:
            return "clued"
        case Reason.FOCUS:
            return "the focus"
        case Reason.PROMPT:
            return "prompted"
        case Reason.FINESSE:
            return "finessed"
        case Reason.FIX:
            return "fixed"
        case Reason.DISCARD:
            return "shown by the discard"
    assert_never(reason)
