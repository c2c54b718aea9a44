"""The dashboard's part of the public Python API. See docs/api.md."""

from pathlib import Path

from analyzer.api import Review
from analyzer.pipeline.opening import open_up_to_date
from dashboard import server
from dashboard.report import report_html

__all__ = ["report", "serve"]


def report(review: Review) -> str:
    """The review as one HTML page that opens offline."""
    analysis = review._analysis
    return report_html(analysis, {}, (), analysis.game.log.date)


def serve(
    *,
    db: str | Path | None = None,
    port: int | None = None,
    lan: bool = False,
    browser: bool = True,
) -> None:
    """Runs the dashboard until it is interrupted."""
    server.serve(open_up_to_date(db, create=True), port=port, lan=lan, browser=browser)
