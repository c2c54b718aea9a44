"""The story of a firework and of its cards."""

from typing import assert_never

from analyzer.findings.stories import CardStory, Chance, Fate
from analyzer.replay.game import Replay
from analyzer.replay.scoring import outcome
from analyzer.rules.outcome import Outcome
from analyzer.words.discards import no_chance_text
from analyzer.words.phrases import clue_said, count, mover, the_card, told, used


def fate_text(game: Replay, fate: Fate) -> str:
    if fate.height == game.setup.variant.height:
        return "Complete."
    parts = [
        f"{'Cut shorter' if n else 'Killed'} on turn {number}, when {told(game.turn(number))}"
        for n, number in enumerate(fate.killed)
    ]
    if fate.height < fate.ceiling:
        unplayed = count(fate.ceiling - fate.height, "card")
        parts.append(f"{_what_stopped(game)} with {unplayed} still to play.")
    return " ".join(parts) or "The other fireworks left it no way to finish."


def _what_stopped(game: Replay) -> str:
    match ending := outcome(game):
        case Outcome.DECK_OUT | Outcome.NOTHING_LEFT:
            return "Time ran out"
        case Outcome.STRIKEOUT:
            return f"The last fuse ended the game on turn {len(game.turns)}"
        case Outcome.PERFECT | Outcome.LOST_CARD | Outcome.ABANDONED | Outcome.UNFINISHED:
            return "The game stopped"
    assert_never(ending)


def card_events(game: Replay, story: CardStory) -> list[tuple[int | None, str]]:
    """A card's life, as turns and what happened on them."""
    if story.holder is None:
        return [(None, "never drawn")]
    name, left = game.setup.players[story.holder], story.left
    came = f"drawn by {name} on turn {story.drawn}" if story.drawn else f"dealt to {name}"
    return [
        (story.drawn, came),
        *((number, f"clued on turn {number}") for number in story.clued),
        (left.number, f"{used(left)} on turn {left.number}") if left else (None, "still in hand"),
    ]


def chances_heading(game: Replay, story: CardStory) -> str:
    """What stands above the story's chances, or in their place. It may be empty."""
    if story.chances:
        return (
            f"Chances to save {the_card(game.last, story.card)}, while it was critical and on chop:"
        )
    return no_chance_text(story.why_no_chance) if story.why_no_chance else ""


def chance_text(chance: Chance) -> str:
    return f"{mover(chance.turn)} could have said {clue_said(chance.turn.before, chance.clue)}"
