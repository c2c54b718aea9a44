"""A position as the numbers that the value reads.

They take in every hand and every seat's beliefs, but not the order of the deck, and they mean the
same with any number of suits. Any change here needs new weights, from `python -m training`.
"""

from typing import Final

from analyzer.coach.team import Team
from analyzer.conventions.noting import is_unreliable
from analyzer.conventions.profile import ChopEnd, Conventions, Rule
from analyzer.conventions.scene import Scene
from analyzer.grading.prospects import Prospects
from analyzer.rules.sets import (
    NO_CARDS,
    copies_in,
    each_identity,
    has_card,
    is_single,
    is_within,
    only,
    only_lowest,
    present,
    size_of,
    with_cards,
    without,
)
from analyzer.rules.setup import Setup
from analyzer.rules.suits import Touch

SEATS_APART: Final = 3  # the next seats to move are described one by one, and the rest together
# One for each stretch of levels, and for each preset, that coaches play much alike.
TELLING_RULES: Final = (
    Rule.LOOSE_FOCUS, Rule.NEWEST_FOCUS, Rule.SPECIAL_SUITS, Rule.FINESSE, Rule.REVERSE_FINESSE,
    Rule.FIX, Rule.TRASH_CHOP_MOVE, Rule.SCREAM, Rule.STALL, Rule.BLUFF,
)  # fmt: skip


def table_inputs(setup: Setup, conventions: Conventions) -> list[float]:
    """Those that stay the same all game."""
    rules, suits = setup.rules, setup.variant.suits
    agreed = conventions.rules_for(setup.seats)
    counts = [
        *[int(setup.seats == seats) for seats in range(2, 7)],
        setup.hand_size,
        len(suits),
        len(setup.variant.clue_colors),
        sum([suit.single for suit in suits]),
        sum([suit.descending for suit in suits]),
        *[sum([suit.by_color is touch for suit in suits]) for touch in (Touch.ALL, Touch.NONE)],
        *[sum([suit.by_rank is touch for suit in suits]) for touch in (Touch.ALL, Touch.NONE)],
        sum([suit.by_color is Touch.PRISM for suit in suits]),
        rules.clue_tokens,
        int(rules.all_or_nothing),
        int(setup.must_be_perfect),
        int(rules.open_hands),
        int(setup.may_discard_when_full),
        int(conventions.chop_end is ChopEnd.NEWEST),
        *[int(rule in agreed) for rule in TELLING_RULES],
    ]
    return [float(count) for count in counts]


def position_inputs(team: Team) -> list[float]:
    ahead = Prospects(team)
    inputs = _clock(ahead) + _needed_cards(ahead) + _special_cards(ahead)
    inputs += _understanding(ahead, len(team.mover.moves))
    hands = [_next_move(ahead, scene) + _hand(ahead, scene) for scene in ahead.scenes]
    size = len(hands[0])
    for seat in range(SEATS_APART):
        inputs += hands[seat] if seat < len(hands) else [0.0] * size
    rest = [0.0] * size
    for hand in hands[SEATS_APART:]:
        for n in range(size):
            rest[n] += hand[n]
    return inputs + rest


def _steps(value: int, limits: tuple[int, ...]) -> list[float]:
    """A number, and for each limit whether it is at most that."""
    return [float(value)] + [1.0 if value <= limit else 0.0 for limit in limits]


def _clock(ahead: Prospects) -> list[float]:
    """Turns, tokens and fuses, against the cards still to be played."""
    position = ahead.position
    setup, deck, tokens = position.setup, position.deck_size, position.half_tokens // 2
    to_play = position.max_score - position.score
    turns = setup.seats if position.turns_left is None else position.turns_left
    pace = deck + turns - to_play
    to_clue = size_of(without(position.fireworks.needed, present(ahead.kept)))
    open_suits = len([pile for pile in position.fireworks.piles if pile.needed])
    tokens_to_come = tokens + max(0, pace - setup.seats // 2) + max(0, open_suits - 1)
    rounds = ahead.plays_by_round
    return [
        *_steps(deck, (0, 1, 2, 3, 5, 8)),
        *_steps(pace, (-1, 0, 1, 2, 3, 5)),
        *_steps(tokens, (0, 1, 2, 4)),
        *_steps(setup.rules.fuses - position.strikes, (1, 2)),
        float(position.tokens_full),
        float(turns),
        float(to_play),
        float(to_clue),
        float(open_suits),
        float(max(0, -pace)),
        float(max(0, to_clue - tokens_to_come)),
        to_clue / (tokens_to_come + 1.0),
        float(size_of(ahead.coming)),
        float(rounds[0] if rounds else 0),
        float(len(rounds)),
        *_open_round(ahead, turns),
    ]


def _open_round(ahead: Prospects, turns: int) -> list[float]:
    """What the next round could stack with open hands, and what would be left after it."""
    position, stacked = ahead.position, 0
    playable = position.fireworks.playable
    for scene in ahead.scenes[:turns]:
        if fitting := position.faces(scene.view.hand) & playable:
            playable = scene.playable_after(playable, only_lowest(fitting))
            stacked += 1
    left = position.max_score - position.score - stacked
    return [float(stacked), float(max(0, left - position.deck_size))]


def _needed_cards(ahead: Prospects) -> list[float]:
    """Where the needed cards are, by the points that go with each."""
    fireworks = ahead.position.fireworks
    last_undrawn, undrawn, loose = [0.0] * 5, [0.0] * 5, [0.0] * 5
    lateness = worst = blocked = 0.0
    for identity in each_identity(fireworks.needed):
        stake = ahead.stake(identity)
        if not copies_in(ahead.held, identity):
            copies = copies_in(fireworks.unspent, identity)
            (last_undrawn if copies == 1 else undrawn)[stake - 1] += 1.0
            points = ahead.lateness(identity, copies)
            lateness, worst = lateness + points, max(worst, points)
            if only(identity) & ahead.playable:
                blocked += _held_in_suit(ahead, identity)
        elif not copies_in(ahead.kept, identity):
            loose[stake - 1] += 1.0
    longest = max([pile.ceiling - len(pile.cards) for pile in fireworks.piles])
    return [*last_undrawn, *undrawn, *loose, lateness, worst, blocked, float(longest)]


def _special_cards(ahead: Prospects) -> list[float]:
    """For each kind of suit that is awkward to clue: its cards to play, and those held and kept."""
    table, needed = ahead.scenes[0].table, ahead.position.fireworks.needed
    inputs = []
    for suit in (table.pinkish, without(table.brownish, table.null), table.null):
        left = without(needed & suit, ahead.stacked)
        for part in (left, left & present(ahead.held), left & present(ahead.kept)):
            inputs.append(float(size_of(part)))
    return inputs


def _held_in_suit(ahead: Prospects, identity: int) -> float:
    needed = ahead.position.fireworks.pile_of(identity).needed
    return float(size_of(needed & present(ahead.held)))


def _understanding(ahead: Prospects, turns: int) -> list[float]:
    """How far the seats trust one another, and agree on what has been asked for."""
    mover = ahead.scenes[0]
    gotten = called = moved = in_hands = NO_CARDS
    doubters = lapses = open_promises = 0
    for scene in ahead.scenes:
        gotten |= scene.gotten ^ mover.gotten
        called |= scene.called ^ mover.called
        moved |= scene.notes.moved ^ mover.notes.moved
        doubters += is_unreliable(scene.notes.lapses, turns)
        lapses += scene.notes.lapses
        open_promises += len([promise for promise in scene.notes.promises if promise.is_open])
        in_hands = with_cards(in_hands, scene.view.hand)
    seats = float(len(ahead.scenes))
    return [
        float(size_of(gotten & in_hands)),
        float(size_of(called & in_hands)),
        float(size_of(moved & in_hands)),
        doubters / seats,
        min(6.0, lapses / seats),
        open_promises / seats,
        float(mover.notes.is_early),
        float(mover.notes.screamed_at is not None),
        float(bool(ahead.position.newly_critical)),
    ]


def _next_move(ahead: Prospects, scene: Scene) -> list[float]:
    """What the seat will play or discard unless it gives a clue, and what that would lose."""
    position, me = ahead.position, scene.me
    due = scene.due(me)
    wrong = [card for card in due if not position.is_playable(card)]
    spare = [card for card in scene.view.hand if scene.is_thought_trash(me, card)]
    line = scene.unprotected(me)
    if scene.conventions.chop_end is ChopEnd.NEWEST:
        line.reverse()
    is_busy = bool(due or spare)
    chop = _worth(ahead, line[:1])
    return [
        float(len(due) > len(wrong)),
        float(len(wrong)),
        _loss(ahead, wrong),
        float(bool(spare)),
        _loss(ahead, spare),
        float(not line and not is_busy),
        float(len(line)),
        *chop,
        0.0 if is_busy else chop[0] + chop[1],
        *_worth(ahead, line[1:2])[:2],
        float(sum([ahead.sure_loss(card) for card in line[2:]])),
    ]


def _loss(ahead: Prospects, cards: list[int]) -> float:
    return sum([ahead.sure_loss(card) + ahead.likely_loss(card) for card in cards], 0.0)


def _worth(ahead: Prospects, cards: list[int]) -> list[float]:
    """Of the one card in the list, if there is one."""
    if not cards:
        return [0.0] * 4
    card, position = cards[0], ahead.position
    is_wanted = position.is_needed(card) and not position.face(card) & present(ahead.kept)
    return [
        float(ahead.sure_loss(card)),
        ahead.likely_loss(card),
        float(is_wanted),
        float(is_wanted and bool(position.face(card) & ahead.playable)),
    ]


def _hand(ahead: Prospects, scene: Scene) -> list[float]:
    """The seat's cards, counted by what they are and what it takes them for."""
    position = ahead.position
    needed = position.faces(scene.view.hand) & scene.needed
    to_clue = without(ahead.playable, present(ahead.kept))
    to_stack = without(scene.needed, ahead.stacked)
    coming = misplays = unclued_plays = stuck = waiting = named = 0
    clogging = mistaken = blind = last_copies = 0
    doubt = 0.0
    for card, thought in scene.thoughts(scene.me).items():
        truth = position.face(card)
        last_copies += position.is_critical(card)
        blind += scene.is_called(card) and not position.is_touched(card)
        mistaken += not thought & truth
        if has_card(ahead.coming, card):
            coming += 1
        elif has_card(ahead.misplays, card):
            misplays += 1
        elif not has_card(scene.protected, card):
            unclued_plays += bool(truth & to_clue)
        elif not truth & to_stack or _is_kept_twice(ahead, card):
            clogging += not scene.is_thought_trash(scene.me, card)
        else:
            stuck += bool(truth & ahead.playable)
            waiting += 1
            named += is_single(thought)
            doubt += 1.0 - 1.0 / max(1, size_of(thought))
    counts = [
        size_of(needed), size_of(needed & scene.playable), last_copies, coming, misplays,
        unclued_plays, stuck, waiting, named, clogging, mistaken, blind,
    ]  # fmt: skip
    return [float(count) for count in counts] + [doubt, float(_has_clean_play_clue(ahead, scene))]


def _is_kept_twice(ahead: Prospects, card: int) -> bool:
    return copies_in(ahead.kept, ahead.position.deck[card]) > 1


def _has_clean_play_clue(ahead: Prospects, scene: Scene) -> bool:
    """Some clue has a playable card for its focus, and points at nothing useless."""
    position = ahead.position
    fresh = [card for card in scene.view.hand if not position.is_touched(card)]
    wanted = without(scene.needed, present(ahead.kept))
    in_hand = position.faces(tuple(fresh))
    if not in_hand & wanted & ahead.playable:
        return False
    for clue in position.setup.variant.clues:
        pointed = [card for card in fresh if position.face(card) & clue.touches]
        if pointed and is_within(in_hand & clue.touches, wanted):
            focus = pointed[0] if pointed[0] == scene.chop(scene.me) else pointed[-1]
            if position.face(focus) & ahead.playable:
                return True
    return False
