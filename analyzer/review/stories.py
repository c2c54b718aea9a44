"""The story of each firework: its cards, the moves that killed it, the chances to save it."""

from typing import NamedTuple, assert_never

from analyzer.coach.ranking import ranked
from analyzer.findings.chances import NoChance
from analyzer.findings.discards import went_unsaved
from analyzer.replay.game import Replay
from analyzer.replay.scoring import outcome
from analyzer.review.analysis import Analysis
from analyzer.rules.legality import legal_moves
from analyzer.rules.moves import ClueMove
from analyzer.rules.position import Outcome, Position
from analyzer.rules.turn import Turn
from analyzer.rules.variant import UNKNOWN, rank_name
from analyzer.words.advice import points_at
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

LONG_WAIT_ROUNDS = 4


class Fate(NamedTuple):
    suit: int
    height: int
    ceiling: int
    killed: list[int]  # the turns that lowered its ceiling


def fates(game: Replay) -> list[Fate]:
    falls = [
        (turn.number, turn.before.fireworks.ceilings(), turn.after.fireworks.ceilings())
        for turn in game.turns
        if turn.max_score_fall
    ]
    last = game.last.fireworks
    return [
        Fate(suit, len(pile.cards), ceiling, [n for n, old, new in falls if new[suit] < old[suit]])
        for suit, (pile, ceiling) in enumerate(zip(last.piles, last.ceilings(), strict=True))
    ]


class Holdup(NamedTuple):
    """The longest wait of a firework for its next card."""

    card: int  # the copy that sat clued in a hand, or else the one that was thrown away
    first: int  # the turn from which it sat there playable, or on which it was thrown away
    last: int | None  # the last turn that it sat there, or the one on which a twin was drawn


def holdup(game: Replay, fate: Fate) -> Holdup | None:
    """None unless a player's card or move explains a wait of several rounds."""
    variant, found = game.setup.variant, []
    for card, identity in enumerate(game.deck):
        if identity == UNKNOWN or variant.suit_of[identity] != fate.suit:
            continue
        wanted = [turn for turn in game.turns if turn.before.is_playable(card)]
        held = [t.number for t in wanted if _is_held(t.before, card) and t.before.is_touched(card)]
        if held:
            found.append((len(held), Holdup(card, held[0], held[-1])))
        lost = next((t for t in game.turns if t.card == card and not t.stacked), None)
        if lost and not lost.max_score_fall and game.fully_known:
            twins = [other for other, same in enumerate(game.deck) if same == identity]
            lacking = [
                t for t in wanted if t.number > lost.number and not _is_held(t.before, *twins)
            ]
            if lacking and _is_last_lost(game, lost, twins, lacking[-1]):
                came = lacking[-1].number if _is_held(lacking[-1].after, *twins) else None
                found.append((len(lacking), Holdup(card, lost.number, came)))
    turns, longest = max(found, key=lambda wait: wait[0], default=(0, None))
    return longest if turns >= LONG_WAIT_ROUNDS * game.setup.seats else None


def _is_held(position: Position, *cards: int) -> bool:
    return any(card in hand for hand in position.hands for card in cards)


def _is_last_lost(game: Replay, lost: Turn, twins: list[int], until: Turn) -> bool:
    return not any(turn.card in twins for turn in game.turns[lost.number : until.number])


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
            return [*found, Stop(end - 1, "The last fuse burnt")]
        return [*sorted(found + _held_up(game, fate)), Stop(end, _what_stopped(game))]
    if found or fate.height == game.setup.variant.height:
        return found
    return [Stop(end, "The other fireworks left it no way to finish")]


class AllStops(NamedTuple):
    by_suit: list[list[Stop]]
    shared: Stop | None  # the game's end, if that stopped several fireworks


def all_stops(analysis: Analysis) -> AllStops:
    """Each firework's `stops`, with the one that several have in common told only once."""
    ended, suits = fates(analysis.game), analysis.game.setup.variant.suits
    by_suit = [stops(analysis, fate) for fate in ended]
    cut_short = [fate.suit for fate in ended if fate.height < fate.ceiling]
    if len(cut_short) < 2:
        return AllStops(by_suit, None)
    for suit in cut_short:
        end = by_suit[suit].pop()
    names = f"{listed(suits[suit].label for suit in cut_short)} were"
    which = "any firework was" if len(cut_short) == len(suits) else names
    return AllStops(by_suit, Stop(end.turn, f"{end.text} before {which} finished"))


def stop_text(game: Replay, stop: Stop) -> str:
    return f"Turn {stop.turn}: {stop.text}" if stop.turn <= len(game.turns) else stop.text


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
    is_blameless = any(finding.theme is went_unsaved for finding in earlier)
    text = f"{mover(turn)}{', unwarned,' if is_blameless else ''} {used(turn)} the {rank}"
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


# The story of each card.


class Chance(NamedTuple):
    turn: Turn
    clue: ClueMove  # the best of those that would have saved the card


class CardStory(NamedTuple):
    card: int
    holder: int | None  # None if it was never drawn
    drawn: int | None  # the turn; 0 for the deal
    clued: list[int]
    left: Turn | None  # when it was played or discarded
    # Only a card whose loss killed its firework has one of these.
    chances: list[Chance]
    why_no_chance: NoChance | None = None

    @property
    def was_loss(self) -> bool:
        """It was thrown away while still needed."""
        left = self.left
        return left is not None and not left.stacked and left.before.is_needed(self.card)


def card_stories(analysis: Analysis, suit: int) -> list[CardStory]:
    """Every recorded copy in the suit, in the order that its firework builds."""
    deck, variant = analysis.game.deck, analysis.game.setup.variant
    cards = [n for n, i in enumerate(deck) if i != UNKNOWN and variant.suit_of[i] == suit]
    cards.sort(key=deck.__getitem__, reverse=variant.suits[suit].descending)
    return [_card_story(analysis, card) for card in cards]


def _card_story(analysis: Analysis, card: int) -> CardStory:
    game = analysis.game
    drawn = next((n for n, position in enumerate(game.positions) if card < position.drawn), None)
    if drawn is None:
        return CardStory(card, None, None, [], None, [])
    holder = game.turn(drawn).seat if drawn else card // game.setup.hand_size
    clued = [turn.number for turn in game.turns if card in turn.after.pointed]
    left = next((turn for turn in game.turns if turn.card == card), None)
    if left is None or left.stacked or not left.max_score_fall:
        return CardStory(card, holder, drawn, clued, left, [])
    missed, why_none = analysis.chances(left.number, card)
    chances = [Chance(game.turn(n), _best_save(analysis, n, card)) for n in missed]
    return CardStory(card, holder, drawn, clued, left, chances, why_none)


def _best_save(analysis: Analysis, turn: int, card: int) -> ClueMove:
    """The turn's better move if that saves the card, or else the coach's choice of a save."""
    before, grade = analysis.game.turn(turn).before, analysis.grade(turn)
    moves = [grade.better] if grade and grade.better else []
    if analysis.reading:
        moves += [candidate.move for candidate in ranked(analysis.choice(turn).readers[0])]
    moves += legal_moves(before)
    return next(m for m in moves if isinstance(m, ClueMove) and points_at(before, m, card))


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
    return story.why_no_chance.text if story.why_no_chance else ""


def chance_text(chance: Chance) -> str:
    return f"{mover(chance.turn)} could have said {clue_said(chance.turn.before, chance.clue)}"
