"""Holds one whole review against its game. As a program, it does so for the games in files."""

import argparse
import re
import sys
from dataclasses import replace

from analyzer import api
from analyzer.coach.ranking import ranked
from analyzer.findings.costly_moves import COSTLY_MOVE, EXCUSED, MoveReason
from analyzer.findings.discards import UNLUCKY
from analyzer.findings.model import Finding
from analyzer.grading.choice import unknown_in_sight
from analyzer.hindsight.solver import hindsight
from analyzer.output.terminal import render
from analyzer.practice.puzzles import own_mistake
from analyzer.replay.game import replay
from analyzer.replay.transcript import action_of, readable_log
from analyzer.review.account import account, entry_text
from analyzer.review.explanation import events, explain, share_of_cost
from analyzer.review.lesson import remedy
from analyzer.review.moves import grade_text
from analyzer.review.stories import all_stops, card_stories, chances_heading, fates, stops
from analyzer.review.summary import ending_text
from analyzer.words.advice import flaw_text, purpose_text
from analyzer.words.phrases import joined
from schemas import Arrange
from tests.analyzer.reviews import graded, ungraded
from tests.claims import grades, reasons, signals  # noqa: F401 (they add their claims)
from tests.claims import stops as told_stops
from tests.claims.board import Board
from tests.claims.lesson import untrue_in_lesson
from tests.claims.sentences import CLAIMS
from tests.helpers import AUTO, BASIC, NAMES


class Audit:
    """`truth` is the game with every card known, if the reviewed log does not name them all."""

    def __init__(self, analysis, truth=None, weighed_turns=()):
        self.analysis, self.truth = analysis, truth or analysis.game
        self.untrue = []
        for finding in analysis.findings:
            self._finding(finding)
        for fate in fates(analysis.game):
            self._firework(fate)
            self._stops(fate)
        for number in weighed_turns:
            self._weigh(number)
        for turn in analysis.game.turns if analysis.grades else ():
            self._grade(turn)
        self._ending()
        self._remedy()
        self._account()
        self._counts()
        for turn, text in untrue_in_lesson(analysis, self.truth):
            self._expect(False, turn, text)

    def _expect(self, holds, turn, what):
        if not holds:
            self.untrue.append(f"{self.analysis.game.game_id()} turn {turn}: {what}")

    def _usual(self, turn):
        board = Board(self.truth, turn, self.analysis.conventions.chop_end == "newest")
        board.set_review(self.analysis)
        return board

    def _board(self, turn):
        board = self._usual(turn)
        reviewed, chop_behind = self.analysis.game.positions, self.analysis.chop_behind(turn)

        def chop(position, seat):
            moves = next(n for n, other in enumerate(self.truth.positions) if other is position)
            return chop_behind(reviewed[moves], seat)

        if chop(board.before, board.seat) != board.chop(board.seat):
            board.moved_chop = chop
        return board

    def _sentences(self, text, finding):
        board = self._board(finding.turn) if finding.points_lost else self._usual(finding.turn)
        board.finding = finding
        if finding.card is not None:
            unplaced = r"an unrecorded card(?! (?:in \w+'s|(?:blind )?from) slot)"
            text = re.sub(unplaced, f"the {board.face(finding.card)}", text)
        board.text, board.offset = text, 0
        for sentence in filter(None, re.split(r"\.(?: (?!Use that first)|$)", text)):
            board.offset = text.index(sentence, board.offset)
            matches = [
                (match, check)
                for pattern, check in CLAIMS
                if (match := pattern.fullmatch(sentence))
            ]
            holds = any(check(board, *match.groups()) for match, check in matches)
            self._expect(holds, finding.turn, sentence + ("" if matches else " (unchecked)"))

    def _finding(self, finding):
        analysis, words = self.analysis, explain(self.analysis, finding)
        # An excused finding still tells what the rules suspected.
        same = (f for f in analysis.by_the_rules if (f.turn, f.kind) == finding[:2])
        told = next(same) if finding.reason is EXCUSED else finding
        self._sentences(joined(words.text, words.hindsight), told)
        is_at_odds = "promises nothing" in words.text and "made it look like" in words.text
        self._expect(not is_at_odds, finding.turn, "a stall is blamed for what it asked")
        seats = {self.truth.turn(turn).seat for turn in finding.blamed_turns}
        self._expect(
            seats == set(finding.fault), finding.turn, "fault is not with the moves blamed"
        )
        for turn in map(self.truth.turn, finding.blamed_turns):
            has_answer = bool(analysis.grades) and analysis.grade(turn.number).loss >= 0.25
            self._expect(analysis.is_puzzle(turn.number) == has_answer, turn.number, "puzzle")
            if has_answer and finding in analysis.counted()[:2]:
                self._advice(turn, analysis.grade(turn.number).better)
        if isinstance(finding.reason, MoveReason):
            fits = grades.fits_reason(self._usual(finding.deciding_turn), finding.reason.name)
            self._expect(fits, finding.deciding_turn, finding.reason.name)

    def _grade(self, turn):
        about = Finding(turn.number, COSTLY_MOVE, turn.seat, blamed_turns=(turn.number,))
        self._sentences(grade_text(self.analysis, turn), about)
        told = any(turn.number in finding.blamed_turns for finding in self.analysis.findings)
        self._expect(told or not self.analysis.grade(turn.number).cost, turn.number, "untold")

    def _weigh(self, number):
        """Holds the reason for, or against, every legal move of a turn."""
        board, position = self._usual(number), self.analysis.game.turn(number).before
        if unknown_in_sight(position) or not self.analysis.fillings:
            return  # no reason is given
        for candidate in ranked(self.analysis.choice(number).readers[0]):
            text = flaw_text(position, candidate).removesuffix(".")
            text = text or purpose_text(position, candidate, past=False)
            holds = reasons.is_true(board, candidate.move, text)
            self._expect(holds, number, f"{candidate.move}: {text}")

    def _advice(self, turn, move):
        log = readable_log(self.truth)
        turns = [n for n, action in enumerate(log.actions) if not isinstance(action, Arrange)]
        actions = (*log.actions[: turns[turn.number - 1]], action_of(turn.before, move))
        followed = replay(
            log.model_copy(update={"actions": actions, "ended": None, "final_hands": {}})
        )
        self._expect(followed.moves[-1] == move != turn.move, turn.number, "advice is no new move")
        solved = own_mistake(self.analysis, turn.number).answer(move).is_right
        self._expect(solved, turn.number, "the advice does not solve the puzzle")

    def _firework(self, fate):
        for story in card_stories(self.analysis, fate.suit):
            if not story.left or story.left.number not in fate.killed:
                self._expect(not story.chances, None, "chances for a card that killed nothing")
                continue
            board, listed = self._board(story.left.number), [c.turn.number for c in story.chances]
            finding = next(
                f for f in self.analysis.findings if f.turn == board.number and f.points_lost
            )
            truth = [] if board.clue_turns(story.card) else board.chances(story.card)
            is_told = self.analysis.is_judged and not self.truth.setup.rules.open_hands
            if is_told and self.truth is self.analysis.game:
                self._expect(listed == truth, board.number, f"chances {listed}, not {truth}")
                self._expect(chances_heading(self.truth, story), board.number, "no word on chances")
            self._expect(set(listed) <= set(truth), board.number, "a chance that was none")
            self._expect(
                not listed or finding.reason is not UNLUCKY, board.number, "luck, with chances"
            )
            if not listed:
                self._sentences(chances_heading(self.truth, story), finding)
            for chance in story.chances:
                saves = story.card in board.on(chance.turn.number).pointed_by(chance.clue)
                self._expect(
                    saves and chance.clue != chance.turn.move, chance.turn.number, "no save"
                )

    def _stops(self, fate):
        found, last = stops(self.analysis, fate), len(self.truth.turns)
        is_finished = fate.height == self.truth.setup.variant.height
        self._expect(bool(found) != is_finished, None, "the sky")
        for turn, text in found if last else ():
            holds = told_stops.is_true(self._usual(min(turn, last)), fate, text)
            self._expect(holds, turn, text)

    def _ending(self):
        game, last = self.analysis.game, len(self.truth.turns)
        if (shared := all_stops(self.analysis).shared) and last:
            holds = told_stops.is_true_of_several(self._usual(last), fates(game), shared.text)
            self._expect(holds, last, shared.text)
        text, end = ending_text(game), self.truth.last
        if "deck ran out" in text:
            self._expect(end.deck_size == 0, last, text)
        if "nothing more could be played" in text:
            self._expect(end.score == end.max_score or end.deck_size, last, text)

    def _remedy(self):
        analysis, better = self.analysis, remedy(self.analysis)
        costs = [grade.cost for grade in analysis.grades.moves] if analysis.grades else []
        self._expect(bool(better) == any(costs), None, "a costly move, and nothing better")
        if better:
            self._expect(costs[better.turn - 1] == max(costs), better.turn, "not the costliest")
            seat = self.truth.turn(better.turn).seat
            self._sentences(better.text, Finding(better.turn, COSTLY_MOVE, seat))

    def _account(self):
        analysis, game = self.analysis, self.analysis.game
        entries, top = account(analysis), game.setup.variant.top_score
        self._expect(sum(e.points for e in entries) == top - game.last.score, None, "the account")
        self._expect(all(entry.points > 0 for entry in entries), None, "a negative entry")
        for entry in entries:
            text = entry_text(analysis, entry)
            if best := re.search(r"no more than (\d+) could be scored", text):
                self._expect(int(best[1]) == analysis.curve.upper[0], None, text)
            if entry.finding is None or re.search("strikeout|only fuse", text):
                continue
            made, _, outcome = text.partition(", and ")
            if outcome == "time ran short":
                self._expect(analysis.curve.fall(entry.finding.turn), entry.finding.turn, text)
            elif outcome:
                made += f". {outcome.capitalize()}"
            self._sentences(made, entry.finding)
        if analysis.grades:
            charged = sum(entry.points for entry in entries if entry.finding)
            self._expect(charged == sum(g.cost for g in analysis.grades.moves), None, "the costs")

    def _counts(self):
        analysis, mistakes = self.analysis, len(self.analysis.counted())
        told = sum(len(event.counted(analysis)) for event in events(analysis))
        self._expect(told == mistakes, None, "the events do not hold every mistake once")
        shares = sum(share_of_cost(analysis, finding) for finding in analysis.findings)
        self._expect(round(shares, 6) == sum(f.cost for f in analysis.findings), None, "shares")
        shown = replace(analysis, options=analysis.options._replace(hindsight=bool(analysis.curve)))
        if analysis.is_judged:
            said = re.search(r"(\d+|No) mistakes?\b", render(shown, 100))[1]
            self._expect(int(said.replace("No", "0")) == mistakes, None, "the count of mistakes")


def main(paths, grade_one_in):
    games = with_grades = untrue = 0
    for log in api.read(*paths):
        game = replay(log).with_names(NAMES[: len(log.players)])
        curve = hindsight(game.positions, 2)
        analyses = [ungraded(game, AUTO, curve)]
        if analyses[0].h_group:
            analyses.append(ungraded(game, BASIC, curve))
        turns = range(1 + games % 4, len(game.positions), 4)
        lines = [line for each in analyses for line in Audit(each, weighed_turns=turns).untrue]
        if games % grade_one_in == 0:
            lines += Audit(graded(game, AUTO, curve)).untrue
            with_grades += 1
        games, untrue = games + 1, untrue + len(lines)
        for line in lines:
            print(line)
    print(f"claims: {untrue} untrue in {games} games, {with_grades} of them with grades too")
    return int(untrue > 0 or not games)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("paths", nargs="+", metavar="FILE")
    parser.add_argument("--grade-one-in", type=int, default=1, help="grading is the slow part")
    sys.exit(main(**vars(parser.parse_args())))
