"""The story of a firework and of its cards."""

from typing import NamedTuple, assert_never

from analyzer.findings.analysis import Analysis
from analyzer.findings.habits import THEMES, Theme
from analyzer.findings.stories import CardStory, Chance, Fate, holdup
from analyzer.replay.game import Replay
from analyzer.replay.scoring import outcome
from analyzer.rules.position import Outcome
from analyzer.rules.turn import Turn
from analyzer.rules.variant import rank_name
from analyzer.words.discards import no_chance_text
from analyzer.words.phrases import (
    clue_said,
    count,
    did,
    holder,
    listed,
    mover,
    the_card,
    told,
    used,
)


def fate_text(game: Replay, fate: Fate) -> str:
    if fate.height == game.setup.variant.height:
        return "Complete."
    parts = [
        f"{'Cut shorter' if n else 'Killed'} on turn {number}, when {told(game.turn(number))}"
        for n, number in enumerate(fate.killed)
    ]
    if fate.height < fate.ceiling:
        parts += [f"On turn {stop.turn}, {stop.text}." for stop in _held_up(game, fate)]
        parts.append(_short_of_ceiling(game, fate))
    return " ".join(parts) or "The other fireworks left it no way to finish."


class Stop(NamedTuple):
    """One thing that kept a firework from its top."""

    turn: int  # one past the last for the final position
    text: str


def stops(analysis: Analysis, fate: Fate) -> list[Stop]:
    """`fate_text` in short, with the position that shows each part."""
    game = analysis.game
    found = [Stop(number, _killing(analysis, game.turn(number), fate)) for number in fate.killed]
    end = len(game.turns) + 1
    if fate.height < fate.ceiling:
        if game.last.ended is Outcome.STRIKEOUT:
            return [*found, Stop(end - 1, "No fuse left")]
        return [*sorted(found + _held_up(game, fate)), Stop(end, _what_stopped(game))]
    if found or fate.height == game.setup.variant.height:
        return found
    return [Stop(end, "The other fireworks left it no way to finish")]


def _held_up(game: Replay, fate: Fate) -> list[Stop]:
    wait = holdup(game, fate) if game.last.deck_size == 0 else None
    if wait is None:
        return []
    turn = game.turn(wait.first)
    rank = rank_name(game.setup.variant.rank_of[game.deck[wait.card]])
    if turn.card == wait.card:
        came = f"came on turn {wait.last}" if wait.last else "never came"
        return [Stop(wait.first, f"{mover(turn)} {used(turn)} a {rank}, and the next {came}")]
    is_played = any(other.card == wait.card and other.stacked for other in game.turns)
    fate_of_card = f"waited until turn {wait.last}" if is_played else "was never played"
    owner = holder(turn.before, wait.card)
    return [Stop(wait.first, f"{owner}'s clued {rank} was playable, but {fate_of_card}")]


def left_unplayed(game: Replay, fate: Fate) -> str:
    """For a firework that ended below its ceiling: where the next card was."""
    last, variant = game.last, game.setup.variant
    held = [
        f"{name} held {the_card(last, card)}"
        for name, hand in zip(game.setup.players, last.hands, strict=True)
        for card in hand
        if last.is_known(card) and last.is_playable(card)
        if variant.suit_of[last.deck[card]] == fate.suit
    ]
    text = _short_of_ceiling(game, fate)
    return f"{text} {listed(dict.fromkeys(held))}." if held else text


def _killing(analysis: Analysis, turn: Turn, fate: Fate) -> str:
    """Beside its own firework a card needs only its rank."""
    variant, identity = turn.before.setup.variant, turn.before.deck[turn.card or 0]
    if variant.suit_of[identity] != fate.suit:
        return f"{mover(turn)} {did(turn)}"
    rank = rank_name(variant.rank_of[identity])
    earlier = [f for f in analysis.counted() if f.deciding_turn < f.turn == turn.number]
    if any(THEMES.get(finding.reason) is Theme.UNSAVED for finding in earlier):
        rank = f"unsaved {rank}"  # which was not the discarder's fault
    text = f"{mover(turn)} {used(turn)} the {rank}"
    if analysis.grades and earlier:
        cause = analysis.game.turn(earlier[0].deciding_turn)
        return f"{text}, after {mover(cause)}'s move on turn {cause.number}"
    return text


def _short_of_ceiling(game: Replay, fate: Fate) -> str:
    return f"{_what_stopped(game)} with {count(fate.ceiling - fate.height, 'card')} still to play."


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
