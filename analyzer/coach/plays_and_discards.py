"""Weighing a play or a discard, of a card that the mover cannot see."""

from typing import Final

from analyzer.coach import factors
from analyzer.coach.candidate import Purpose
from analyzer.coach.factors import NO_CARD, Weighing
from analyzer.coach.situation import Situation
from analyzer.coach.threats import weigh_threats
from analyzer.conventions.chop_moves import order_chop_move, scream
from analyzer.conventions.discards import may_be_positional, positional
from analyzer.conventions.notes import Reason
from analyzer.conventions.profile import Rule
from analyzer.conventions.scene import Scene
from analyzer.rules.moves import DiscardMove, PlayMove
from analyzer.rules.seat_view import SeatView
from analyzer.rules.sets import (
    NO_IDENTITIES,
    Identities,
    each_identity,
    is_single,
    is_within,
    only,
    total_in,
    without,
)

EVEN_ODDS: Final = 0.5


def belief(now: Situation, card: int) -> Identities:
    """The deck's last card, which some rules allow to be played, is what is left over."""
    return now.thoughts.get(card) or now.scene.view.possible(card)


def chance_to_fit(now: Situation, card: int) -> float:
    thought, unseen = belief(now, card), now.scene.view.unseen
    return total_in(unseen, thought & now.scene.playable) / max(1, total_in(unseen, thought))


def weigh_play(now: Situation, move: PlayMove) -> Weighing:
    weighing, card, scene, position = Weighing(move), move.card, now.scene, now.position
    fits, chance = belief(now, card) & scene.playable, chance_to_fit(now, card)
    played, tokens = fits if is_single(fits) and chance == 1 else NO_IDENTITIES, now.tokens
    if chance == 1:
        _weigh_due_play(weighing, now, card, fits)
        if all(position.fireworks.completes(identity) for identity in each_identity(fits)):
            weighing.add(factors.PLAY_FOR_TOKEN, float(tokens < 3) - float(position.tokens_full))
            tokens += 1
    else:
        _weigh_gamble(weighing, now, card, chance)
    if now.owed and card not in now.owed:
        weighing.add(factors.PUTS_OFF_BLIND_PLAY)
    if played and card in now.thoughts:
        weigh_threats(weighing, now, _after_play(now, move, played), tokens)
    else:
        weigh_threats(weighing, now, scene, tokens)
    if now.countdown is not None:
        weighing.add(
            factors.IN_TIME, now.countdown.after_card(card if chance == 1 else NO_CARD, True)
        )
    return weighing


def _after_play(now: Situation, move: PlayMove, played: Identities) -> Scene:
    deck = list(now.position.deck)
    deck[move.card] = each_identity(played)[0]
    after = now.position.with_deck(tuple(deck)).after_unchecked(move)
    return now.reader.after(move, SeatView(after, now.me)).scene


def _weigh_due_play(weighing: Weighing, now: Situation, card: int, fits: Identities) -> None:
    scene = now.scene
    is_sure = scene.view.knows(card, scene.playable)
    weighing.aim(Purpose.PLAY if is_sure else Purpose.PLAY_AS_ASKED, [])
    weighing.add(factors.PLAY)
    if not is_sure:
        _weigh_trust(weighing, now, card)
    weighing.add(factors.PLAY_ASKED_BLIND, float(card in now.owed))
    weighing.add(factors.PLAY_OLDEST_PROMISE, float(card in now.owed[:1]))
    weighing.add(factors.PLAY_UNNAMED, float(not is_single(fits)))
    coming = len([other for other in now.thoughts if now.outlook.is_coming(other)])
    weighing.add(factors.PLAY_WITH_MORE, float(min(2, max(0, coming - 1))))
    choices = each_identity(fits)
    for identity in choices:
        share, following = 1 / len(choices), scene.successor(only(identity))
        pile = now.position.fireworks.pile_of(identity)
        weighing.add(factors.PLAY_LOW, share * (len(pile.routes[0]) - len(pile.cards) - 1))
        if following & now.taken:
            weighing.add(factors.PLAY_INTO_GOTTEN, share)
        elif following & now.stakes.in_hands:
            weighing.add(factors.PLAY_INTO_HAND, share)
    if card in now.thoughts and order_chop_move(scene, card):
        weighing.add(factors.ORDER_CHOP_MOVE)


def _weigh_trust(weighing: Weighing, now: Situation, card: int) -> None:
    """For a card that only the conventions say will fit."""
    scene = now.scene
    if any(n.card == card and n.reason is Reason.ANXIETY for n in scene.notes.narrowings):
        # The last player may have had no token to leave.
        could_be = scene.view.could_be[card] & scene.needed
        risk = now.stakes.of_own(could_be, without(could_be, scene.playable))
        weighing.add(factors.ANXIETY_RISK, risk)
    if not now.position.is_touched(card):
        is_stale = scene.is_called(card) and card not in now.owed
        weighing.add(factors.BLIND_WHILE_WARY, float(now.is_wary or is_stale))
    elif card in now.just_asked and not without(now.thoughts[card], _unprovable(scene)):
        return
    elif now.is_last_fuse and (now.doubts_team or card not in now.just_asked):
        weighing.add(factors.TRUSTS_ON_LAST_FUSE, 1 - scene.view.odds(card).playable)
    elif now.doubts_team:
        weighing.add(factors.TRUSTS, 1 - scene.view.odds(card).playable)


def _unprovable(scene: Scene) -> Identities:
    """No clue gives the rank of these, so waiting for proof would be waiting for ever."""
    return scene.table.brownish | scene.table.pinkish


def _weigh_gamble(weighing: Weighing, now: Situation, card: int, chance: float) -> None:
    position, scene = now.position, now.scene
    weighing.aim(Purpose.FAIR_TRY, [])
    if not scene.view.could_fit(card):
        weighing.add(factors.HOPELESS)
    if now.is_last_fuse:
        weighing.add(factors.MISS_LAST_FUSE, 1 - chance)
    elif position.turns_left is not None and chance:
        weighing.add(factors.LAST_TRY, chance)
        weighing.add(factors.LAST_TRY_NEWEST, float(card == max(now.thoughts)))
        return
    if position.deck_size <= position.setup.seats + 1 and chance:
        weighing.add(factors.LATE_TRY, 1 - chance)
    elif (position.is_touched(card) and chance >= EVEN_ODDS) or _may_be_asked(now, card):
        weighing.add(factors.CLUED_TRY, 1 - chance)
    else:
        weighing.add(factors.PLAY_UNASKED)
        weighing.add(factors.MISS, 1 - chance)
    weighing.add(
        factors.TRY_RISK,
        now.stakes.of_own(belief(now, card), without(scene.needed, scene.playable)),
    )


def _may_be_asked(now: Situation, card: int) -> bool:
    """A clue asks for the card, though not in its simplest reading."""
    readings = [reading for promise in now.scene.notes.promises for reading in promise.readings]
    return any(link.card == card for reading in readings for link in reading.links[:1])


def weigh_discard(now: Situation, move: DiscardMove) -> Weighing:
    weighing, card, scene, position = Weighing(move), move.card, now.scene, now.position
    weighing.add(factors.DISCARD)
    if scene.is_thought_trash(now.me, card):
        _weigh_trash(weighing, now, card)
    else:
        _weigh_unknown(weighing, now, card)
    _weigh_pace(weighing, now)
    if now.owed:
        weighing.add(factors.PUTS_OFF_BLIND_PLAY)
    if scene.notes.screamed_at == now.me:
        weighing.add(factors.DISCARD_WARNED)
    warning, kept = scream(scene, card), NO_CARD
    if warning is not None and warning.moved:
        kept = warning.moved[0]
        weighing.aim(Purpose.SCREAM, [kept])
        weighing.add(factors.SCREAM)
    else:
        weighing.add(factors.DISCARD_PAST_PLAY, float(bool(now.due)))
    tokens = (position.half_tokens + position.setup.variant.traits.half_tokens_earned) // 2
    weigh_threats(weighing, now, scene, tokens, kept=kept)
    if now.countdown is not None:
        asks = weighing.purpose is Purpose.ASK_FOR_SLOT
        asked = position.face(weighing.cards[0]) if asks else NO_IDENTITIES
        weighing.add(factors.IN_TIME, now.countdown.after_card(card, False, asked))
    return weighing


def _weigh_trash(weighing: Weighing, now: Situation, card: int) -> None:
    scene = now.scene
    weighing.aim(Purpose.DISCARD_TRASH, [])
    weighing.add(factors.DISCARD_TRASH)
    weighing.add(factors.DISCARD_GOTTEN_TRASH, float(scene.is_gotten(card)))
    weighing.add(factors.DISCARD_RISK, now.stakes.of_own(scene.view.possible(card), scene.needed))
    may_signal = may_be_positional(scene) and bool(now.still_to_move)
    if may_signal and not now.position.is_touched(card) and card != scene.chop(now.me):
        signal = positional(scene, card, scene)
        if signal is None or signal.focus is None or not _is_only_reading(now, signal.focus):
            weighing.add(factors.FALSE_SIGNAL)
        else:
            weighing.aim(Purpose.ASK_FOR_SLOT, [signal.focus])
            weighing.add(factors.ASKS_FOR_SLOT)


def _is_only_reading(now: Situation, asked: int) -> bool:
    """A teammate who moves after the card's holder would take their own slot to be meant."""
    last = now.scene.seats_after(now.me)[-1]
    is_wanted = now.position.is_playable(asked) and not now.position.face(asked) & now.taken
    return is_wanted and asked in now.position.hands[last]


def _weigh_unknown(weighing: Weighing, now: Situation, card: int) -> None:
    scene, position, thought = now.scene, now.position, belief(now, card)
    is_critical = scene.view.knows(card, position.fireworks.critical)
    if is_critical:
        weighing.add(factors.DISCARD_CRITICAL, now.stakes.of_own(thought, scene.needed))
    if card == scene.chop(now.me):
        replaceable = without(scene.needed, position.fireworks.critical)
        weighing.aim(Purpose.DISCARD_CHOP, [])
        weighing.add(factors.DISCARD_EARLY, float(scene.notes.is_early))
        weighing.add(factors.DISCARD_RISK, now.stakes.of_own(thought, replaceable))
        if scene.has_safe_move(now.me):  # so nobody had to save it
            risk = now.stakes.of_own(thought, position.fireworks.critical)
            weighing.add(factors.DISCARD_UNSAVED, risk)
        weighing.add(factors.DISCARD_TWIN, now.stakes.of_own(thought, position.newly_critical))
    else:
        weighing.aim(Purpose.LEAST_RISK, [])
        is_kept = card == scene.conventions.chop(position, now.me) or position.is_touched(card)
        weighing.add(factors.DISCARD_KEPT if is_kept else factors.DISCARD_OFF_CHOP)
        weighing.add(
            factors.DISCARD_UNGUARDED,
            0.0 if is_critical else now.stakes.of_own(thought, scene.needed),
        )
        is_telling = is_single(thought) or card in now.due
        if is_telling and scene.is_gotten(card) and Rule.SARCASTIC_DISCARD in scene.rules:
            has_twin = is_within(thought, position.fireworks.critical | now.taken)
            weighing.add(factors.FALSE_SIGNAL, float(not has_twin))
    if any(scene.is_thought_trash(now.me, other) for other in now.thoughts):
        weighing.add(factors.DISCARD_PAST_TRASH)


def _weigh_pace(weighing: Weighing, now: Situation) -> None:
    position, pace = now.position, now.position.pace
    if pace is None or position.setup.rules.all_or_nothing or now.countdown is not None:
        return
    reachable = without(now.scene.playable, now.scene.table.null)
    if not now.due and not reachable & now.stakes.in_hands:
        return  # nothing can be played until somebody draws
    seats = position.setup.seats
    weighing.add(factors.DISCARD_NO_PACE, float(pace <= 0))
    shortage = min(1.0, max(0, seats + 1 - pace) / seats)
    weighing.add(factors.DISCARD_LOW_PACE, shortage)
    if shortage and any(now.scene.due(seat) for seat in now.still_to_move):
        weighing.add(factors.DISCARD_PAST_BUSY, shortage)
    if is_within(now.scene.needed, now.stakes.in_hands):
        weighing.add(factors.DISCARD_ALL_DRAWN)
