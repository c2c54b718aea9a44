"""Generated games written down as a table would, and their reviews held against the full games.

`python -m tests.claims.table_games 1000` does so for that many, and prints how much was left open.
"""

import sys
from collections import Counter
from random import Random
from typing import NamedTuple

from analyzer.coach.ranking import best_move
from analyzer.coach.team import Team
from analyzer.conventions.answers import successes
from analyzer.conventions.meaning import MeaningKind
from analyzer.conventions.profile_fit import read_game
from analyzer.findings.model import UNJUDGED
from analyzer.grading.costs import FAULTY_LOSS
from analyzer.hindsight.solver import hindsight
from analyzer.practice import what_if
from analyzer.replay.game import Replay, replay
from analyzer.replay.scoring import clue_efficiency, efficiency_bounds
from analyzer.review.account import account
from analyzer.rules.legality import legal_moves
from analyzer.rules.moves import ClueMove, from_numbers
from analyzer.rules.sets import is_within
from benchmarks.generator import play_game
from dashboard.board.frames import frame
from dashboard.board.what_if_data import explored
from tests.analyzer.reviews import ungraded
from tests.claims.review import Audit
from tests.helpers import AUTO, BASIC, H_GROUP, NAMES, only_game


class TableGame(NamedTuple):
    noted: Replay
    real: Replay  # the same log with the whole deck


def table_game(seed):
    """Of bots or of coaches, to the end or stopped, with none, some or all of the final hands."""
    source = Random(seed)
    players, variant = NAMES[: source.choice((2, 2, 3, 3, 4, 5))], "Standard"
    if source.random() < 0.15:
        variant = "Multicolor"
    game = play_game(seed, players, variant, slips=source.choice((0.03, 0.1, 0.3)))
    if source.random() < 0.35:
        game = _by_coaches_who_slip(game, source)
    if source.random() < 0.35:
        game = game.branch(source.randint(2, len(game.turns)), [])
    lines = _written_down(game, source, source.choice((0, 0, 0.15)), source.choice((0, 0, 0.6, 1)))
    noted = only_game("\n".join(lines))
    names = tuple(game.setup.variant.card_names[identity] for identity in game.deck)
    real = replay(noted.log.model_copy(update={"deck": names}))
    assert real.moves == game.moves
    return TableGame(noted, real)


def _by_coaches_who_slip(game, source):
    team, moves = Team.at_deal(game.positions[0], H_GROUP), []
    while not team.position.ended:
        slips = source.random() < 0.05
        moves.append(source.choice(legal_moves(team.position)) if slips else best_move(team.mover))
        team = team.after(moves[-1])
    return game.branch(1, moves)


def _written_down(game, source, rearranging, naming):
    """It keeps the order of each hand by itself, without the engine's slots."""
    players, variant = game.setup.players, game.setup.variant
    held = [list(reversed(hand)) for hand in game.positions[0].hands]
    lines = [f"players: {', '.join(players)}", f"variant: {variant.name}"]

    def name(card):
        return variant.card_names[game.deck[card]]

    def slots(seat, cards):
        return " ".join(str(held[seat].index(card) + 1) for card in cards)

    for turn in game.turns:
        if source.random() < rearranging:
            seat = source.randrange(len(players))
            order = source.sample(held[seat], len(held[seat]))
            lines.append(f"{players[seat]} arranges {slots(seat, order)}")
            held[seat] = order
        move, mover = turn.move, players[turn.seat]
        if isinstance(move, ClueMove):
            said, at = variant.clues[move.clue].name, slots(move.receiver, turn.after.pointed)
            lines.append(f"{mover} clues {players[move.receiver]} {said} at {at}")
        else:
            lines.append(f"{mover} {move.kind}s {slots(turn.seat, [move.card])} {name(move.card)}")
            held[turn.seat].remove(move.card)
            held[turn.seat][:0] = range(turn.before.drawn, turn.after.drawn)
    for player, cards in zip(players, held, strict=True) if naming else ():
        named = (name(card) if source.random() < naming else "?" for card in cards)
        lines.append(f"hand {player}: {' '.join(named)}")
    return lines if game.last.ended else [*lines, "stopped"]


class Comparison:
    """`untrue` lists what the table's review states and the full game belies."""

    def __init__(self, seed):
        self.seed, self.untrue, self.tally, self.source = seed, [], Counter(), Random(seed)
        noted, real = table_game(seed)
        asked = self.source.choice((AUTO, AUTO, BASIC, H_GROUP))
        self.noted = ungraded(noted, asked, hindsight=True)
        self.real = ungraded(real, self.noted.conventions)
        if asked is AUTO:
            chosen = read_game(real, AUTO).conventions
            self._count("games read by the full game's profile", chosen == self.noted.conventions)
        self.turns = self.source.sample(noted.turns, min(2, len(noted.turns)))
        audit = Audit(self.noted, real, [turn.number for turn in self.turns])
        self.untrue += [f"seed {seed}, {line}" for line in audit.untrue]
        self._findings()
        self._reading()
        self._figures()
        self._band()
        for turn in self.turns[:1]:
            self._advice(turn.number)
        for turn in self.turns:
            self._board(turn.number - 1)
            self._what_if(turn.number)

    def _expect(self, holds, turn, what):
        if not holds:
            self.untrue.append(f"seed {self.seed}, turn {turn}: {what}")

    def _count(self, what, is_so):
        if self.noted.game.unknown_in_hands or "band" in what:
            self.tally[what, bool(is_so)] += 1

    def _findings(self):
        noted, real = self.noted, self.real
        for found in noted.findings:
            is_open = found.reason is UNJUDGED and found.turn in noted.doubtful_turns
            holds = not found.fault if is_open else found in real.findings
            self._expect(holds, found.turn, found)
        for found in real.counted():
            is_told = found in noted.findings
            self._expect(is_told or found.turn in noted.doubtful_turns, found.turn, "passed over")
            self._count("real mistakes that are told", is_told)

    def _reading(self):
        noted, real = self.noted.reading, self.real.reading
        self._expect(set(self.noted.breaks) <= set(self.real.breaks), None, "a break")
        self._expect(set(successes(noted)) <= set(successes(real)), None, "a success")
        for turn in noted.game.turns:
            said, meant = noted.intent(turn), real.intent(real.game.turn(turn.number))
            is_open = said is not None and said.kind is MeaningKind.UNRECORDED
            self._expect(is_open or _told(said) == _told(meant), turn.number, f"meaning {said}")
            if isinstance(turn.move, ClueMove):
                self._count("clues that get a meaning", not is_open)
            seat, moves = turn.seat, turn.number - 1
            chop = noted.chop_after(moves, seat)
            self._expect(chop in (None, real.chop_after(moves, seat)), turn.number, "the chop")
            for ours, true in zip(noted.beliefs(turn, seat), real.beliefs(turn, seat), strict=True):
                self._expect(_allows(ours, true), turn.number, f"belief about card {ours.card}")

    def _figures(self):
        noted, real = self.noted.game, self.real.game
        if bounds := efficiency_bounds(noted):
            self._expect(bounds[0] <= clue_efficiency(real) <= bounds[1], None, "efficiency")
        self._expect(clue_efficiency(noted) in (None, clue_efficiency(real)), None, "efficiency")

    def _band(self):
        band, game = self.noted.band, self.noted.game
        self._expect((band is None) == game.fully_known, None, "no band")
        if band is None:
            return
        for position, *bounds in zip(game.positions, *band, strict=True):
            ladder = [game.last.score, *bounds, position.max_score]
            self._expect(ladder == sorted(ladder), None, "the band")
        for entry in account(self.noted):
            self._expect(not (entry.is_estimate and entry.finding), None, "an estimate blames")
        curve = hindsight(self.real.game.positions, 0.2)
        if curve.exact:
            pairs = zip(band.low, curve.lower, band.high, strict=True)
            self._count("bands that hold the whole curve", all(a <= b <= c for a, b, c in pairs))
            self._count("bands whose middle is the curve", band.middle == curve.lower)

    def _advice(self, number):
        ours, true = self.noted.choice(number), self.real.choice(number)
        self._expect(ours.open <= true.open, number, "a move that was not open")
        self._count("advice that is sound in the full game", true.loss(ours.best) < FAULTY_LOSS)

    def _board(self, moves):
        ours, true = (frame(each.game, moves, BASIC) for each in (self.noted, self.real))
        self._expect(ours | {"hands": None} == true | {"hands": None}, moves + 1, "the meters")
        for hands in zip(ours["hands"], true["hands"], strict=True):
            for shown, card in zip(*hands, strict=True):
                odds = zip(shown.pop("odds"), card["odds"], strict=True)
                copies = zip(shown.pop("could"), card["could"], strict=True)
                self._expect(all(a in ("?", b) for a, b in odds), moves + 1, "odds")
                self._expect(all(a >= b for a, b in copies), moves + 1, "what a card could be")
                self._expect(shown.items() <= card.items(), moves + 1, "a card's marks")

    def _what_if(self, number):
        offered = [from_numbers(*c["move"]) for c in explored(self.noted, number, [])["choices"]]
        legal = legal_moves(self.real.game.turn(number).before)
        self._expect(set(legal) <= set(offered), number, "a move that what-if does not offer")
        move = self.source.choice(legal)
        story = explored(self.noted, number, [move])["story"]
        if "guesses at" not in story[-1]:
            self._expect(story == explored(self.real, number, [move])["story"], number, story)
        branch = what_if.explore(self.noted.game, number, [])
        hinted = {hint.move for hint in what_if.hints(branch, self.noted.conventions)}
        self._expect(hinted <= set(legal), number, "a hint that cannot be followed")


def _told(meaning):
    if meaning is None:
        return None
    links = [(link.kind, link.card) for first in meaning.readings[:1] for link in first.links]
    return meaning.kind, meaning.focus, meaning.moved, links


def _allows(ours, true):
    marks = all(
        getattr(true, mark) for mark in ("is_due", "is_gotten", "is_moved") if getattr(ours, mark)
    )
    sources = {(n.turn, n.reason) for n in ours.why} <= {(n.turn, n.reason) for n in true.why}
    masks = is_within(true.possible, ours.possible) and is_within(true.inferred, ours.inferred)
    return marks and sources and masks


def main(games, first=0):
    tally = Counter()
    for seed in range(first, first + games):
        comparison = Comparison(seed)
        tally += comparison.tally + Counter(
            {("games with nothing untrue", not comparison.untrue): 1}
        )
        for line in comparison.untrue:
            print(line, flush=True)
    for what in sorted({what for what, _ in tally}):
        print(f"{what}: {tally[what, True]} of {tally[what, True] + tally[what, False]}")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
