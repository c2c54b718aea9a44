"""What the board shows on one turn, worked out slowly and without the code that the review uses."""

from collections import Counter
from functools import cached_property
from itertools import combinations
from math import perm

from analyzer.conventions.game_reading import GameReading
from analyzer.rules.moves import ClueMove


class Board:
    """The position before a turn. Cards are deck indexes, and faces are labels such as "red 5"."""

    def __init__(self, game, number, newest_chop=False, moved_chop=None):
        self.game, self.number, self.newest_chop = game, number, newest_chop
        self.moved_chop = (
            moved_chop  # the reader's, where a card went from a chop that it had moved
        )
        self.turn, self.variant = game.turn(number), game.setup.variant
        self.before, self.after, self.card = self.turn.before, self.turn.after, self.turn.card
        self.seat, self.hand = self.turn.seat, self.before.hands[self.turn.seat]
        self.mover = game.setup.players[self.seat]
        self.analysis = None

    def on(self, number):
        return Board(self.game, int(number), self.newest_chop, self.moved_chop)

    def usual(self, number):
        board = Board(self.game, int(number), self.newest_chop)
        if self.analysis:
            board.set_review(self.analysis)
        return board

    def set_review(self, analysis):
        """For claims about the review's own opinions. Its game may name fewer cards."""
        self.analysis, self.curve = analysis, analysis.curve
        self.is_partly_known = self.game is not analysis.game

    @cached_property
    def reading(self):
        if self.is_partly_known and self.analysis.h_group:
            return GameReading(self.game, self.analysis.conventions)
        return self.analysis.h_group

    def face(self, card):
        return self.variant.label(self.game.deck[card])

    def seat_of(self, name):
        return self.game.setup.players.index(name)

    def in_slot(self, slot):
        return self.before.drawn if slot is None else self.held(self.mover, slot)

    def held(self, name, slot):
        return self.before.slots(self.seat_of(name))[int(slot) - 1]

    def clue_turns(self, card):
        return [t.number for t in self.game.turns[: self.number - 1] if card in t.after.pointed]

    def chop(self, seat):
        if self.moved_chop:
            return self.moved_chop(self.before, seat)
        unclued = [card for card in self.before.hands[seat] if not self.clue_turns(card)]
        return unclued[-1 if self.newest_chop else 0] if unclued else None

    def clue(self, said, to):
        return ClueMove(self.seat_of(to), self.variant.clue_by_name[said])

    def pointed_by(self, clue):
        touches = self.variant.clues[clue.clue].touches
        return [
            card for card in self.before.hands[clue.receiver] if self.before.face(card) & touches
        ]

    def held_copies(self, card):
        held = [other for hand in self.before.hands for other in hand if other != card]
        return [other for other in held if self.face(other) == self.face(card)]

    def is_last_copy(self, card):
        lost = [other for other in self.before.discards if self.face(other) == self.face(card)]
        return len(lost) + 1 == self.variant.copies[self.game.deck[card]]

    def chances(self, card):
        """The turns on which a teammate could have saved the mover's card, and did not."""
        return [b.number for b in self.in_danger(card) if b.before.has_token and not b.saves()]

    def in_danger(self, card):
        boards = (self.on(n) for n in range(1, self.number) if self.game.turn(n).seat != self.seat)
        return [b for b in boards if b.chop(self.seat) == card and b.before.is_critical(card)]

    def saves(self):
        if not isinstance(self.turn.move, ClueMove):
            return False
        chop = self.chop(self.turn.move.receiver)
        return chop in self.after.pointed and self.before.is_critical(chop)

    def odds(self, card, mask, position=None):
        """The share of its holder's possible hands in which the card is in the mask."""
        position = position or self.before
        hand = next((hand for hand in position.hands if card in hand), (*self.hand, card))
        allowed = {other: position.allowed[other] for other in hand}
        unseen = Counter(
            self.game.deck[c] for c in {*hand, *range(position.drawn, len(position.deck))}
        )
        return _hands(allowed | {card: allowed[card] & mask}, unseen) / _hands(allowed, unseen)

    @cached_property
    def sure_plays(self):
        return [card for card in self.hand if self.odds(card, self.before.fireworks.playable) == 1]

    @cached_property
    def sure_trash(self):
        return [card for card in self.hand if self.odds(card, self.before.fireworks.needed) == 0]


def _hands(allowed, unseen):
    """Hands out the copies of one identity after another, in every way."""
    ways = Counter({frozenset(allowed): 1})  # by the cards still to be given a copy
    for identity, copies in unseen.items():
        for waiting, count in list(ways.items()):
            fitting = [card for card in waiting if allowed[card] >> 2 * identity & 1]
            for size in range(1, copies + 1):
                for taken in combinations(fitting, size):
                    ways[waiting - set(taken)] += count * perm(copies, size)
    return ways[frozenset()]
