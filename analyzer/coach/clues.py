"""Weighing a clue: what it gets played, keeps, mends and spoils."""

from typing import Final

from analyzer.coach import factors
from analyzer.coach.candidate import Purpose
from analyzer.coach.misreading import Misreading, misreading
from analyzer.coach.outlook import Outlook
from analyzer.coach.situation import Situation
from analyzer.coach.threats import weigh_threats
from analyzer.coach.weighing import NO_CARD, Weighing
from analyzer.conventions.following import URGENT
from analyzer.conventions.meaning import MeaningKind
from analyzer.conventions.scene import Scene
from analyzer.rules.masks import is_single, total_in
from analyzer.rules.moves import ClueMove
from analyzer.rules.seat_view import SeatView

TIME_GAINED: Final = 0.1  # points


class ClueWeighing(Weighing):
    def __init__(self, now: Situation, move: ClueMove) -> None:
        super().__init__(move)
        reader = now.reader.after(move, SeatView(now.position.after_unchecked(move), now.me))
        assert reader.meaning is not None
        self._now: Final = now
        self._clue: Final = move
        self.scene: Final = reader.scene
        self.meaning: Final = reader.meaning
        self.outlook: Final = Outlook(reader.scene)
        self._plays: Final[list[int]] = []
        self._kept: Final[list[int]] = []
        self._weigh_token()
        self._weigh_meaning()
        for seat in self.scene.seats_after(now.me):
            self._weigh_hand(seat)
        self._weigh_misfires()
        is_mending = now.outlook.misfires & ~self.outlook.misfires
        if not (self._plays or self._kept or self.meaning.moved or is_mending):
            self.add(factors.STALLS)
        if now.is_wary:
            proven = _proven_plays(self.scene, move.receiver) - _proven_plays(
                now.scene, move.receiver
            )
            self.add(factors.PROVES_PLAY, float(proven))
        weigh_threats(self, now, self.scene, now.tokens - 1)
        if now.countdown is not None:
            self.add(factors.IN_TIME, now.countdown.after_clue(self.scene, self.outlook.coming))

    def verify(self) -> None:
        super().verify()
        found = misreading(self._now, self._clue, self.meaning, self.outlook)
        self.add(factors.MISREAD, float(found is Misreading.GRAVE))
        self.add(factors.UNCLEAR, float(found is Misreading.SLIGHT))
        self._find_purpose()

    def _weigh_token(self) -> None:
        tokens = self._now.tokens
        self.add(factors.CLUE)
        self.add(factors.LAST_TOKEN, float(tokens == 1))
        self.add(factors.SECOND_LAST_TOKEN, float(tokens == 2))
        self.add(factors.SPARE_TOKENS, float(max(0, tokens - 4)))

    def _weigh_meaning(self) -> None:
        now, kind, receiver = self._now, self.meaning.kind, self._clue.receiver
        if kind is MeaningKind.UNEXPLAINED:
            self.add(factors.NO_MEANING)
        elif kind is MeaningKind.BLUFF:
            self.add(factors.BLUFFS)
        asked = self.meaning.readings[0].asked if self.meaning.readings else []
        if asked:
            self.add(factors.ASKS_WHILE_WARY, float(now.is_wary))
        if now.awaits_blind_play:
            self.add(factors.CROSSES_BLIND_PLAY if asked else factors.CLUES_OVER_BLIND_PLAY)
        if now.owed:
            self.add(factors.PUTS_OFF_FOR_URGENT if kind in URGENT else factors.PUTS_OFF_BLIND_PLAY)
        for card in self.meaning.moved:
            is_wanted = now.position.bit(card) & now.scene.needed & ~now.taken
            self.add(factors.MOVES_CHOP if is_wanted else factors.MOVES_TRASH, 1.0, card)
        if self.scene.is_locked(receiver) and not now.scene.is_locked(receiver):
            self.add(factors.LOCKS)
        elif self.scene.chop(receiver) is None and now.scene.chop(receiver) is not None:
            self.add(factors.FILLS_HAND)
        if now.due and now.tokens:
            between = now.scene.seats_after(now.me)
            between = between[: between.index(receiver)]
            if kind is not MeaningKind.FINESSE and kind is not MeaningKind.BLUFF:
                self.add(factors.CAN_BE_LEFT, float(any(not now.scene.due(s) for s in between)))

    def _weigh_hand(self, seat: int) -> None:
        now, after = self._now, self.scene
        before, position = now.scene, now.position
        old, seen = before.thoughts(seat), now.taken | now.stakes.held
        for card, thought in after.thoughts(seat).items():
            truth, was_gotten = position.bit(card), before.is_gotten(card)
            is_new = after.is_gotten(card) and not was_gotten
            if is_new:
                for other in self._plays + self._kept:
                    seen |= position.bit(other)
            if is_new and not truth & before.needed & ~seen:
                if thought & before.needed:
                    is_twin = truth & before.needed
                    self.add(factors.TOUCHES_TWIN if is_twin else factors.TOUCHES_TRASH, 1.0, card)
            elif self.outlook.is_coming(card):
                if not now.outlook.is_coming(card):
                    self._weigh_play(card, was_gotten)
            elif now.outlook.is_coming(card):
                self.add(factors.GETS_PLAY, -1.0, card)
            elif is_new:
                self._weigh_kept(card)
            if after.is_gotten(card) and truth & before.needed and not self.outlook.is_coming(card):
                if not thought & truth and old[card] & truth:
                    self.add(factors.MISLEADS, 1.0, card)
                elif is_single(thought):
                    self.add(factors.NAMES, float(thought != old[card]), card)
                elif was_gotten:
                    self.add(factors.NARROWS, 1 - thought.bit_count() / old[card].bit_count(), card)
        if after.due(seat) and not before.due(seat):
            is_next = seat == before.next_seat(now.me)
            self.add(factors.WAKES_NEXT if is_next else factors.WAKES_OTHER)

    def _weigh_play(self, card: int, was_gotten: bool) -> None:
        now = self._now
        truth = now.position.bit(card)
        self._plays.append(card)
        self.add(factors.STARTS_PLAY if was_gotten else factors.GETS_PLAY, 1.0, card)
        self.add(factors.ASKS_BLIND, float(not self.scene.position.is_touched(card)), card)
        wanted = now.scene.successor(truth) & self.outlook.playable
        self.add(factors.LEADS_ON, float(wanted & now.stakes.in_hands != 0), card)
        if not was_gotten:
            self._weigh_duplicate(card)

    def _weigh_kept(self, card: int) -> None:
        now = self._now
        self._kept.append(card)
        self.add(factors.KEEPS, 1.0, card)
        self.add(factors.KEEPS_CRITICAL, float(now.position.is_critical(card)), card)
        self._weigh_duplicate(card)

    def _weigh_duplicate(self, card: int) -> None:
        now = self._now
        truth, unseen = now.position.bit(card), now.scene.view.unseen
        for own, thought in now.thoughts.items():
            if thought & truth and now.scene.is_gotten(own):
                chance = total_in(unseen, truth) / max(1, total_in(unseen, thought))
                self.add(factors.MAY_DUPLICATE, chance, card)

    def _weigh_misfires(self) -> None:
        now = self._now
        old, new = now.outlook.misfires, self.outlook.misfires
        self.add(factors.INVITES_MISPLAY, float((new & ~old).bit_count()))
        self.add(factors.MENDS, float((old & ~new).bit_count()))
        mine = 0
        for card in now.thoughts:
            mine += self.outlook.is_coming(card) - now.outlook.is_coming(card)
        self.add(factors.STARTS_PLAY, float(mine))

    def _buys_time(self) -> bool:
        """Drawing a card, by a play or a discard, would leave time for fewer."""
        now = self._now
        if now.countdown is None or not now.position.deck_size:
            return False
        drawing = [now.countdown.after_card(card, True) for card in now.due]
        drawing.append(now.countdown.after_card(NO_CARD, False))
        return (
            now.countdown.after_clue(self.scene, self.outlook.coming) > max(drawing) + TIME_GAINED
        )

    def _find_purpose(self) -> None:
        now, receiver = self._now, self._clue.receiver
        position, chop = now.position, now.scene.chop(receiver)
        mended = now.outlook.misfires & ~self.outlook.misfires
        fixed = [card for card in position.hands[receiver] if mended >> card & 1]
        if fixed:
            self.aim(Purpose.FIX, fixed[:1])
        elif not any(map(position.is_playable, self._plays)) and self._buys_time():
            self.aim(Purpose.BUY_TIME, _most_pressed(now))
        elif 1 < len(self._plays) <= position.deck_size:
            self.aim(Purpose.SEVERAL_PLAYS, sorted(self._plays, key=position.deck.__getitem__))
        elif self._plays:
            self.aim(Purpose.PLAY_CLUE, sorted(self._plays, key=position.deck.__getitem__)[:1])
        elif chop is not None and chop in self._kept:
            self.aim(Purpose.SAVE, [chop])
        elif self.meaning.moved:
            self.aim(Purpose.CHOP_MOVE, list(self.meaning.moved))
        elif self._kept:
            self.aim(Purpose.KEEP_CLUE, self._kept[:1])
        else:
            narrows = self.scene.position.allowed != position.allowed
            is_stall = self.meaning.kind is MeaningKind.STALL or not narrows
            self.aim(Purpose.STALL if is_stall else Purpose.INFORM, [])


def _proven_plays(scene: Scene, seat: int) -> int:
    return len([mask for mask in scene.possible(seat).values() if not mask & ~scene.playable])


def _most_pressed(now: Situation) -> list[int]:
    """The cards of a teammate who holds the only copies in sight of two or more."""
    position = now.position
    most: list[int] = []
    held = [position.deck[card] for hand in position.hands for card in hand]
    for seat in now.still_to_move:
        hand = [card for card in position.hands[seat] if position.is_needed(card)]
        cards = [card for card in hand if held.count(position.deck[card]) == 1]
        if len(cards) > max(1, len(most)):
            most = cards
    return most
