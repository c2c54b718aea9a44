"""The band, as a field of the JSON review. It is public."""

from typing import Any

from analyzer.hindsight.band import DEALS, Band


def band_data(band: Band | None) -> dict[str, Any]:
    return {"estimate": {"deals": DEALS, **band._asdict()}} if band else {}
