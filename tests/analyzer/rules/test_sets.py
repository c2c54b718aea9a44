import ast
import re
from pathlib import Path

from mypy import api

from analyzer.compiled import ROOT
from analyzer.rules import sets

GIVEN = """\
from analyzer.rules.sets import *
cards, red_one, tally = with_card(NO_CARDS, 3), only(0), tally_of([0, 0])
"""
ALLOWED = [
    "has_card(cards | cards & cards, 3)",
    "is_single(without(red_one | only(1), present(tally)))",
    "total_in(tally - red_one, red_one)",
]
REFUSED = [
    "cards & red_one",
    "red_one | cards",
    "cards ^ red_one",
    "cards == red_one",
    "without(cards, red_one)",
    "is_within(red_one, cards)",
    "has_card(red_one, 3)",
    "each_identity(cards)",
    "each_identity(tally)",
    "tally & red_one",
    "tally + cards",
    "red_one + red_one",
    "red_one & 1",
    "cards >> 3",
]


def test_mypy_refuses_to_mix_cards_identities_tallies_and_numbers(tmp_path, monkeypatch):
    monkeypatch.chdir(ROOT)
    lines = (GIVEN + "\n".join(ALLOWED + REFUSED)).splitlines()
    report, _, _ = api.run(
        ["--config-file=", "--strict", f"--cache-dir={tmp_path}", "-c", "\n".join(lines)]
    )
    refused = {lines[int(n) - 1] for n in re.findall(r"<string>:(\d+): error", report)}
    assert refused == set(REFUSED)


def declared(path: Path):
    """The public names, each function with its signature."""
    found = {}
    for node in ast.parse(path.read_text()).body:
        if isinstance(node, ast.FunctionDef):
            found[node.name] = ast.unparse(node.args), ast.unparse(node.returns)
        elif isinstance(node, ast.ClassDef | ast.AnnAssign):
            found[node.name if isinstance(node, ast.ClassDef) else node.target.id] = None
    return {name: signature for name, signature in found.items() if not name.startswith("_")}


def test_the_stub_declares_what_the_module_defines():
    rules = ROOT / "analyzer" / "rules"
    assert declared(rules / "sets.pyi") == declared(rules / "sets.py")


def test_cards_keep_the_order_of_the_hand():
    cards = sets.with_cards(sets.NO_CARDS, (0, 7, 71))
    assert sets.cards_in((71, 3, 0), cards) == [71, 0]
    assert sets.first_outside((7, 5, 3), cards) == 5
    assert sets.first_outside((7, 0), cards) is None


def test_a_tally_counts_three_copies_without_touching_the_next_identity():
    tally = sets.tally_of([4, 4, 4, 5, 35])
    assert sets.each_identity(sets.present(tally)) == [4, 5, 35]
    assert sets.total_in(tally, sets.identity_set([3, 4, 35])) == 4
    assert sets.each_copy(sets.part_of(tally, sets.only(4)) - sets.only(4)) == [4, 4]
