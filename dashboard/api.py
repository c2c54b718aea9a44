"""The dashboard's part of the public Python API. See docs/programmers/api.md."""

from pathlib import Path

from analyzer.api import Review
from analyzer.pipeline.databases import open_up_to_date
from dashboard.report.page import log_report
from dashboard.server import serving

__all__ = ["report", "serve"]


def report(review: Review) -> str:
    """The review as one HTML page that opens offline."""
    return log_report(review._analysis)


def serve(
    *,
    db: str | Path | None = None,
    port: int | None = None,
    lan: bool = False,
    browser: bool = True,
) -> None:
    """Runs the dashboard until it is interrupted."""
    serving.serve(open_up_to_date(db, create=True), port=port, lan=lan, browser=browser)
