"""A replayed game written in another format."""

import json
from collections.abc import Callable

from analyzer.formats.hanab_live_writer import write_export
from analyzer.formats.link import export_to_link
from analyzer.formats.native import write_native
from analyzer.replay.game import Replay
from analyzer.replay.transcript import readable_log, spelled_out
from schemas import HanabiError

TARGETS = ("native", "hanab-live", "link")


def convert(
    game: Replay, target: str, variant_number: Callable[[str], int], one_line: bool = False
) -> tuple[str, list[str]]:
    """The text, and a warning for each thing that the target cannot hold."""
    if target not in TARGETS:
        raise HanabiError(f'"{target}" is not a format; choose one of {", ".join(TARGETS)}')
    if target == "native":
        log = readable_log(game) if game.cycles_as_its_deck_says() else spelled_out(game)
        return write_native(log, one_line), []
    data, warnings = write_export(game)
    if target == "hanab-live":
        return json.dumps(data, ensure_ascii=False, separators=(",", ":")), warnings
    link, lost = export_to_link(data, variant_number(data["options"]["variant"]))
    return link, warnings + [f"a link cannot hold {what}" for what in lost]
