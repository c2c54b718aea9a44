"""What the band suggests. Each sentence says that it is an estimate, or what the deals gave."""

from analyzer.findings.account import Cause, Entry
from analyzer.hindsight.curve import DEALS, Band
from analyzer.replay.game import Replay
from analyzer.words.phrases import did, mover


def span(band: Band, n: int, between: str = " to ") -> str:
    return between.join(map(str, dict.fromkeys((band.low[n], band.high[n]))))


def estimate_text(game: Replay, band: Band, entry: Entry) -> str:
    if entry.turn:
        turn = game.turn(entry.turn)
        return (
            f"Estimate: time may have run short on turn {turn.number}, "
            f"when {mover(turn)} {did(turn)}"
        )
    if entry.cause is Cause.DEAL:
        return f"Estimate: the deal. In {DEALS} possible decks, {span(band, 0)} could be scored"
    return (
        "Estimate: still in reach when the game stopped. "
        f"In {DEALS} possible decks the best final score is {span(band, -1)}"
    )


def band_caveat(game: Replay, band: Band) -> str:
    text = (
        f"Hindsight is an estimate here, from {DEALS} ways of dealing the cards that nobody "
        "recorded. The real deck may differ from all of them, so the estimate blames nobody."
    )
    if game.last.ended is not None and game.turns[-1].misplayed:
        text += f" In those deals, {span(band, -2)} could still be scored before the last misplay."
    return text
