"""How far the analysis has got, and what a count that rests on the quick pass leaves out."""

from analyzer.words.phrases import count, joined

QUICK_TAG = "quick pass only"
NOT_FINAL = "Not final yet"
NOT_YET = "not analysed yet"
QUICK_GAME = (
    "This game has had only the quick pass so far. The clues' meanings, hindsight and lost time "
    "are not analysed yet, "
    "and costs and blame may still change."
)


def queue_text(games: int, quick: int, outdated: int, retrying: bool) -> str:
    """Empty once there is nothing left to do."""
    if outdated:
        return f"Applying the setting: {games - outdated:,} of {count(games, 'game')} done"
    if quick:
        return f"Analysing: {games - quick:,} of {count(games, 'game')} done"
    return "Giving unproven hindsight more time" if retrying else ""


def quick_note(quick: int, games: int, consequence: str) -> str:
    if not quick:
        return ""
    have = "has" if quick == 1 else "have"
    return joined(
        f"{quick:,} of {count(games, 'game')} {have} had only the quick pass so far.", consequence
    )


def quick_list_note(quick: int, games: int) -> str:
    return quick_note(
        quick,
        games,
        "Lost time and missed finesses are not counted there yet, and blame may change.",
    )


def quick_averages_note(quick: int, games: int) -> str:
    state = NOT_YET if quick == games else "averaged over the others"
    return quick_note(
        quick, games, f"Lost time and missed finesses are {state}, and blame may still change."
    )


def quick_puzzles_note(quick: int, games: int) -> str:
    return quick_note(quick, games, "A game's puzzles appear once it is fully analysed.")
