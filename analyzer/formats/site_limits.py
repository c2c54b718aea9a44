"""Where hanab.live's loader would refuse a game, or replay another one."""

from bisect import bisect_left

from analyzer.formats.site_variants import site_offers
from analyzer.replay.game import Replay
from analyzer.replay.scoring import outcome
from analyzer.rules.outcome import Outcome
from analyzer.rules.variant_names import find_variant

_FORBID_NO_MOVE = {"Contrarian", "Follower", "Quacker"}


def nothing_left_after(game: Replay) -> int | None:
    """The turn after which no card could score. The site ends a game there; a table need not."""
    if not game.fully_known:
        return None
    log = game.log.model_copy(update={"ended": None})

    def is_over(turn: int) -> bool:
        return outcome(Replay(log, [game.positions[turn]], [])) is not Outcome.UNFINISHED

    turn = bisect_left(range(len(game.positions)), True, key=is_over)
    return turn if turn < len(game.positions) else None


def site_warnings(game: Replay, site_name: str, site_ends_after: int | None) -> list[str]:
    warnings = []
    if not site_offers(find_variant(site_name)):
        warnings.append(
            f'hanab.live will refuse this game: it offers no variant called "{site_name}"'
        )
    if not game.moves and not game.log.ended:
        warnings.append("hanab.live will refuse this game: it has no moves")
    if site_ends_after is not None and site_ends_after < len(game.moves):
        warnings.append(
            f"hanab.live will end this game after turn {site_ends_after}, when no card can score "
            "any more, and skip the rest"
        )
    if limited := sorted(set(game.setup.characters) - _FORBID_NO_MOVE):
        warnings.append(
            f"hanab.live will stop at any move that a character ({', '.join(limited)}) forbids, "
            "and the moves were not checked for that"
        )
    return warnings
