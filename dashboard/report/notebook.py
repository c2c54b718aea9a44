"""A review as a notebook shows it: the offline report, in a frame that keeps the two apart."""

from html import escape

from analyzer.review.analysis import Analysis
from dashboard.report.page import log_report

# Without this, "#turn=3" would be taken as a place in the notebook's own page.
_BASE = '<base href="about:srcdoc">'
_SANDBOX = "allow-scripts allow-popups allow-popups-to-escape-sandbox"
_STYLE = "width: 100%; height: 800px; border: 1px solid #8884; border-radius: 8px"


def framed_report(analysis: Analysis) -> str:
    """`Review` finds this through an entry point, since the analyzer imports no page."""
    page = log_report(analysis).replace("<head>", f"<head>{_BASE}", 1)
    return (
        f'<iframe title="Hanabi review" sandbox="{_SANDBOX}" style="{_STYLE}" '
        f'srcdoc="{escape(page)}"></iframe>'
    )
