"""A review as a few lines to paste into a chat."""

from analyzer.findings.account import account
from analyzer.findings.analysis import Analysis
from analyzer.findings.model import Kind
from analyzer.output.printable import printable
from analyzer.words.phrases import count, listed
from analyzer.words.summary import entry_line, score_line


def chat_summary(analysis: Analysis) -> str:
    game = analysis.game
    lines = [f"Hanabi with {listed(game.setup.players)}: {score_line(game)}."]
    for entry in sorted(account(analysis), key=lambda entry: -entry.points)[:3]:
        turn = f"turn {entry.finding.turn}: " if entry.finding else ""
        lines.append(f"-{entry.points:g} {turn}{entry_line(analysis, entry)}")
    saves = sum(finding.kind is Kind.GOOD_SAVE for finding in analysis.findings)
    if analysis.is_judged:
        tally = f"{count(len(analysis.counted()), 'mistake')}, {count(saves, 'good save')}."
        lines.append(f"At least {tally}" if game.unknown_in_hands else tally)
    return "\n".join(map(printable, lines))
