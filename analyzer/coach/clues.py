"""Weighing a clue: what it gets played, keeps, mends and spoils."""

from typing import Final

from analyzer.coach import factors
from analyzer.coach.clue_purpose import ClueResult, purpose_of
from analyzer.coach.factors import Factor, Weighing
from analyzer.coach.misreading import Misreading, misreading
from analyzer.coach.situation import Situation
from analyzer.coach.threats import weigh_threats
from analyzer.conventions.meaning import MeaningKind
from analyzer.conventions.promises import URGENT
from analyzer.conventions.scene import Scene
from analyzer.rules.moves import ClueMove
from analyzer.rules.seat_view import SeatView
from analyzer.rules.sets import (
    Identities,
    cards_in,
    has_card,
    is_single,
    is_within,
    size_of,
    total_in,
    without,
)


class ClueWeighing(Weighing):
    def __init__(self, now: Situation, move: ClueMove) -> None:
        super().__init__(move)
        reader = now.reader.after(move, SeatView(now.position.after_unchecked(move), now.me))
        assert reader.meaning is not None
        self._now: Final = now
        self._clue: Final = move
        self._result: Final = ClueResult(move.receiver, reader.meaning, reader.scene)
        self._weigh_token()
        self._weigh_meaning()
        for seat in now.scene.seats_after(now.me):
            self._weigh_hand(seat)
        self._weigh_misplays()
        result = self._result
        is_mending = without(now.outlook.misplays, result.outlook.misplays)
        if not (result.plays or result.kept or result.meaning.moved or is_mending):
            self.add(factors.STALLS)
        if now.is_wary:
            had = _proven_plays(now.scene, move.receiver)
            self.add(factors.PROVES_PLAY, float(_proven_plays(result.scene, move.receiver) - had))
        weigh_threats(self, now, result.scene, now.tokens - 1)
        if now.countdown is not None:
            self.add(factors.IN_TIME, now.countdown.after_clue(result.scene, result.outlook.coming))

    def verify(self) -> None:
        super().verify()
        found, card = misreading(self._now, self._clue, self._result.meaning, self._result.outlook)
        self.add(factors.MISREAD, float(found is Misreading.GRAVE), card)
        self.add(factors.MISREAD_TO_MISPLAY, float(found is Misreading.MISPLAY), card)
        self.add(factors.UNCLEAR, float(found is Misreading.SLIGHT))
        self.purpose, self.cards = purpose_of(self._now, self._result)

    def _weigh_token(self) -> None:
        tokens = self._now.tokens
        self.add(factors.CLUE)
        self.add(factors.LAST_TOKEN, float(tokens == 1))
        self.add(factors.SECOND_LAST_TOKEN, float(tokens == 2))
        self.add(factors.SPARE_TOKENS, float(max(0, tokens - 4)))

    def _weigh_meaning(self) -> None:
        now, meaning = self._now, self._result.meaning
        asks = bool(meaning.readings and meaning.readings[0].asked)
        self.add(factors.NO_MEANING, float(meaning.kind is MeaningKind.UNEXPLAINED))
        self.add(factors.BLUFFS, float(meaning.kind is MeaningKind.BLUFF))
        self.add(factors.ASKS_WHILE_WARY, float(asks and now.is_wary))
        if now.awaits_blind_play:
            self.add(factors.CROSSES_BLIND_PLAY if asks else factors.CLUES_OVER_BLIND_PLAY)
        if now.owed:
            is_urgent = meaning.kind in URGENT
            self.add(factors.PUTS_OFF_FOR_URGENT if is_urgent else factors.PUTS_OFF_BLIND_PLAY)
        self._weigh_chop()
        if now.due and meaning.kind not in (MeaningKind.FINESSE, MeaningKind.BLUFF):
            others = now.scene.seats_after(now.me)
            between = others[: others.index(self._clue.receiver)]
            self.add(factors.CAN_BE_LEFT, float(any(not now.scene.due(seat) for seat in between)))

    def _weigh_chop(self) -> None:
        now, after, receiver = self._now, self._result.scene, self._clue.receiver
        for card in self._result.meaning.moved:
            is_wanted = now.position.face(card) & now.wanted
            self.add(factors.MOVES_CHOP if is_wanted else factors.MOVES_TRASH, 1.0, card)
        if after.is_locked(receiver) and not now.scene.is_locked(receiver):
            self.add(factors.LOCKS)
        elif after.chop(receiver) is None and now.scene.chop(receiver) is not None:
            self.add(factors.FILLS_HAND)

    def _weigh_hand(self, seat: int) -> None:
        before, after = self._now.scene, self._result.scene
        for card, thought in after.thoughts(seat).items():
            self._weigh_card(card, thought)
            if has_card(after.gotten, card) and not self._result.outlook.is_coming(card):
                self._weigh_news(card, before.thoughts(seat)[card], thought)
        if after.due(seat) and not before.due(seat):
            is_next = seat == before.next_seat(before.me)
            self.add(factors.WAKES_NEXT if is_next else factors.WAKES_OTHER)

    def _weigh_card(self, card: int, thought: Identities) -> None:
        now, result = self._now, self._result
        was_gotten = has_card(now.scene.gotten, card)
        is_new = has_card(result.scene.gotten, card) and not was_gotten
        if is_new and self._is_spare(card):
            if thought & now.scene.needed:
                self.add(_bad_touch(now, card), 1.0, card)
        elif result.outlook.is_coming(card):
            if not now.outlook.is_coming(card):
                self._weigh_play(card, was_gotten)
        elif now.outlook.is_coming(card):
            self.add(factors.GETS_PLAY, -1.0, card)
        elif is_new:
            self._weigh_kept(card)

    def _is_spare(self, card: int) -> bool:
        """It is trash, or a copy of a card that is gotten already or by this clue."""
        now = self._now
        gotten = now.taken | now.stakes.held
        for other in self._result.plays + self._result.kept:
            gotten |= now.position.face(other)
        return not now.position.face(card) & without(now.scene.needed, gotten)

    def _weigh_news(self, card: int, old: Identities, new: Identities) -> None:
        """How the clue changes what the holder takes a needed card for."""
        now = self._now
        truth = now.position.face(card) & now.scene.needed
        if truth & old and not truth & new:
            self.add(factors.MISLEADS, 1.0, card)
        elif truth and is_single(new):
            self.add(factors.NAMES, float(new != old), card)
        elif truth and now.scene.is_gotten(card):
            self.add(factors.NARROWS, 1 - size_of(new) / size_of(old), card)

    def _weigh_play(self, card: int, was_gotten: bool) -> None:
        now = self._now
        truth = now.position.face(card)
        self._result.plays.append(card)
        self.add(factors.STARTS_PLAY if was_gotten else factors.GETS_PLAY, 1.0, card)
        self.add(factors.ASKS_BLIND, float(not self._result.scene.position.is_touched(card)), card)
        wanted = now.scene.successor(truth) & self._result.outlook.playable
        self.add(factors.LEADS_ON, float(bool(wanted & now.stakes.in_hands)), card)
        if not was_gotten:
            self._weigh_duplicate(card)

    def _weigh_kept(self, card: int) -> None:
        now = self._now
        self._result.kept.append(card)
        self.add(factors.KEEPS, 1.0, card)
        self.add(factors.KEEPS_CRITICAL, float(now.position.is_critical(card)), card)
        self._weigh_duplicate(card)

    def _weigh_duplicate(self, card: int) -> None:
        now = self._now
        truth, unseen = now.position.face(card), now.scene.view.unseen
        for own, thought in now.thoughts.items():
            if thought & truth and now.scene.is_gotten(own):
                chance = total_in(unseen, truth) / max(1, total_in(unseen, thought))
                self.add(factors.MAY_DUPLICATE, chance, card)

    def _weigh_misplays(self) -> None:
        now = self._now
        before, after = now.outlook, self._result.outlook
        self.add(factors.INVITES_MISPLAY, float(size_of(without(after.misplays, before.misplays))))
        self.add(factors.MENDS, float(size_of(without(before.misplays, after.misplays))))
        hand = now.scene.view.hand
        mine = len(cards_in(hand, after.coming)) - len(cards_in(hand, before.coming))
        self.add(factors.STARTS_PLAY, float(mine))


def _bad_touch(now: Situation, card: int) -> Factor:
    if now.position.face(card) & (now.scene.table.pinkish | now.scene.table.brownish):
        return factors.TOUCHES_AWKWARD
    return factors.TOUCHES_TWIN if now.position.is_needed(card) else factors.TOUCHES_TRASH


def _proven_plays(scene: Scene, seat: int) -> int:
    return len([p for p in scene.possible(seat).values() if is_within(p, scene.playable)])
