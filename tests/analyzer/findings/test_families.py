"""What every family of findings has to provide."""

import pytest

from analyzer.findings.costly_moves import MoveReason
from analyzer.findings.families import FAMILIES, KINDS, MISTAKE_KINDS, REASONS
from analyzer.findings.model import Kind, Reason, Role

DEFINED = [value for family in FAMILIES for value in vars(family).values()]
BLAMELESS = {
    "unjudged", "excused", "unlucky", "harmless", "fair_gamble", "hindsight", "several_readings",
    "cascade", "on_purpose",
}  # fmt: skip


def test_the_public_columns_keep_their_order():
    public = [
        "blind_critical_discard", "clued_critical_discard", "misplay", "wasted_clue", "tempo_loss",
        "missed_finesse", "costly_move",
    ]  # fmt: skip
    assert [name for name in MISTAKE_KINDS if name in public] == public


def test_a_stored_name_means_one_kind_or_one_habit():
    assert all(KINDS[kind.name] is kind for kind in DEFINED if isinstance(kind, Kind))
    assert all(REASONS[r.name].tip == r.tip for r in DEFINED if isinstance(r, Reason))


@pytest.mark.parametrize("name", REASONS)
def test_every_reason_that_blames_has_a_tip_and_words_for_the_lesson(name):
    reason = REASONS[name]
    if name in BLAMELESS:
        assert not reason.habit
    else:
        assert reason.habit and reason.tip and (reason.theme or isinstance(reason, MoveReason))


def test_all_praise_can_be_summed_up():
    assert all(kind.went_well for kind in KINDS.values() if kind.role is Role.PRAISE)
