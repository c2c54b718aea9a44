"""What a review in the terminal begins with: the fireworks, the lesson, and each player's part."""

import click

from analyzer.output.printable import Page
from analyzer.review.analysis import Analysis
from analyzer.review.feedback import Feedback, to_work_on, went_well
from analyzer.review.lesson import key_moments, lesson, moment_text, remedy
from analyzer.review.stories import Fate, all_stops, fates, stop_text
from analyzer.review.summary import accuracy_text
from analyzer.rules.variant import Variant

# By a firework's height, its three rows.
_BURSTS = (
    ("", "", "."),
    ("", "*", "|"),
    (". .", "*", "' | '"),
    (r"\ /", "-*-", "/ \\"),
    (r"\ | /", "- * -", "/ | \\"),
    (r". \ | / .", "--- * ---", r"' / | \ '"),
)
_COLUMN = 11
_COLORS = {
    **{name: name for name in ("red", "yellow", "green")},
    "blue": "bright_blue",
    "purple": "magenta",
    "teal": "cyan",
}


def add_first_screen(page: Page, analysis: Analysis) -> None:
    _fireworks(page, analysis)
    taught = lesson(analysis)
    page.heading("The lesson")
    page.add(taught.text, bold=True)
    page.add(taught.tip)
    for finding in key_moments(analysis):
        page.add(moment_text(analysis, finding), lead=f"Turn {finding.deciding_turn:<4}")
    if better := remedy(analysis):
        page.add(better.text, lead=f"{'Better':<9}", color="green")
    page.heading("Went well (+), and to work on (>)")
    players = analysis.game.setup.players
    width = min(max(map(len, players)), page.width // 4)
    for seat, name in enumerate(players):
        page.add(_line(went_well(analysis, seat)), lead=f"{name:<{width}}  + ")
        page.add(_line(to_work_on(analysis, seat)), lead=f"{'':<{width}}  > ")
    if analysis.grades:
        page.add(accuracy_text(analysis, analysis.grades))


def _line(feedback: Feedback) -> str:
    return f"{feedback.text} (turn {feedback.turn})" if feedback.turn else feedback.text


def _fireworks(page: Page, analysis: Analysis) -> None:
    game = analysis.game
    variant, ended = game.setup.variant, fates(game)
    page.lines.append("")
    if _COLUMN * len(ended) <= page.width:
        page.lines += map("".join, zip(*(_drawn(variant, fate) for fate in ended), strict=True))
    width = max(len(suit.label) for suit in variant.suits)
    by_suit, shared = all_stops(analysis)
    for fate, own in zip(ended, by_suit, strict=True):
        lead = f"{variant.suits[fate.suit].label:<{width}} {fate.height}/{variant.height}  "
        page.add(" ".join(f"{stop_text(game, stop)}." for stop in own), lead=lead)
    if shared:
        page.add(f"{stop_text(game, shared)}.")


def _drawn(variant: Variant, fate: Fate) -> list[str]:
    burst = _BURSTS[-1 if fate.height == variant.height else fate.height]
    color = _COLORS.get(variant.suits[fate.suit].label)
    rows = (*burst, f"{variant.letters[fate.suit]} {fate.height}/{variant.height}")
    return [click.style(row.center(_COLUMN), fg=color) for row in rows]
