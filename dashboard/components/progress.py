"""What a page says of the games that have no grades, and of the figures that leave them out."""

from analyzer.words.phrases import count, joined

NOT_YET = "not graded yet"
NEVER = "cannot be graded"


def no_grade(is_waiting: bool) -> str:
    """It stands where a figure would."""
    return NOT_YET if is_waiting else NEVER


def waiting_game(is_quick: bool) -> str:
    return joined(
        f"This game is {NOT_YET}, so its costs and blame may still change.",
        "The clues' meanings, hindsight and lost time are also still to come." if is_quick else "",
    )


def waiting_note(waiting: int, games: int, consequence: str = "") -> str:
    if not waiting:
        return ""
    verb = "is" if waiting == 1 else "are"
    return joined(f"{waiting:,} of {count(games, 'game')} {verb} {NOT_YET}.", consequence)


def ungraded_note(games: int, graded: int, waiting: int) -> str:
    never = games - graded - waiting
    return joined(
        waiting_note(waiting, games),
        f"{never:,} of {count(games, 'game')} {NEVER}, for the variant or rules." if never else "",
    )


def averages_note(games: int, graded: int, waiting: int) -> str:
    return joined(
        ungraded_note(games, graded, waiting),
        "Every figure but the score is from the graded games." if 0 < graded < games else "",
    )
