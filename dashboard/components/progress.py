"""How far the analysis has got, and which games a figure leaves out for want of grades."""

from analyzer.words.phrases import count, joined

NOT_YET = "not graded yet"
NEVER = "cannot be graded"


def no_grade(is_waiting: bool) -> str:
    """It stands where a figure would."""
    return NOT_YET if is_waiting else NEVER


def queue_text(games: int, done: int, is_setting: bool, is_quick: bool) -> str:
    work = "Applying the setting" if is_setting else "Analysing" if is_quick else "Grading"
    return f"{work}: {done:,} of {count(games, 'game')} done"


def waiting_game(is_quick: bool) -> str:
    return joined(
        f"This game is {NOT_YET}, so its costs and blame may still change.",
        "The clues' meanings, hindsight and lost time are also still to come." if is_quick else "",
    )


def _waiting(waiting: int, games: int) -> str:
    return f"{waiting:,} of {count(games, 'game')} {'is' if waiting == 1 else 'are'} {NOT_YET}."


def list_note(waiting: int, games: int) -> str:
    return f"{_waiting(waiting, games)} The mistakes found there may change." if waiting else ""


def puzzles_note(waiting: int, games: int) -> str:
    return f"{_waiting(waiting, games)} A game's puzzles appear once it is." if waiting else ""


def averages_note(games: int, graded: int, waiting: int) -> str:
    never = games - graded - waiting
    return joined(
        _waiting(waiting, games) if waiting else "",
        f"{never:,} of {count(games, 'game')} {NEVER}, for the variant or rules." if never else "",
        "Every figure but the score is from the graded games." if 0 < graded < games else "",
    )
