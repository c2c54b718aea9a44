"""Holds one whole review against its game. As a program, it does so for the games in files."""

import re
import sys

from analyzer.findings.advice import advise
from analyzer.output.extras import Extras

from analyzer import api
from analyzer.findings.account import account
from analyzer.findings.analysis import analyse, analyse_graded
from analyzer.findings.events import events, share_of_cost
from analyzer.findings.model import Finding, Kind
from analyzer.findings.stories import card_stories, fates
from analyzer.hindsight.solver import hindsight
from analyzer.output.chat import chat_summary
from analyzer.output.terminal import render
from analyzer.practice.puzzles import attempt, is_puzzle
from analyzer.replay.game import replay
from analyzer.replay.transcript import action_of, readable_log
from analyzer.words.findings import explain
from analyzer.words.flaws import flaw_text
from analyzer.words.grades import grade_text
from analyzer.words.purposes import purpose_text
from analyzer.words.stories import chances_heading
from analyzer.words.summary import entry_text
from schemas import Arrange
from tests.claims import estimates, grades, reasons, signals  # noqa: F401 (they add their claims)
from tests.claims.board import Board
from tests.claims.lesson import untrue_in_lesson
from tests.claims.sentences import CLAIMS
from tests.helpers import AUTO, BASIC, NAMES

GRADE_ONE_IN = 30  # games, since grading takes longer than all the rest


class Audit:
    """`truth` is the game with every card known, if the reviewed log does not name them all."""

    def __init__(self, analysis, truth=None, weighed_turns=()):
        self.analysis, self.truth = analysis, truth or analysis.game
        self.untrue = []
        for finding in analysis.findings:
            self._finding(finding)
        for fate in fates(analysis.game):
            self._firework(fate)
        for number in weighed_turns:
            self._weigh(number)
        for turn in analysis.game.turns if analysis.grades else ():
            self._grade(turn)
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
        board.finding, board.text = finding, text
        board.advice = advise(self.analysis, finding)
        if finding.card is not None:
            unplaced = r"an unrecorded card(?! (?:in \w+'s|(?:blind )?from) slot)"
            text = re.sub(unplaced, f"the {board.face(finding.card)}", text)
        for sentence in filter(None, re.split(r"\.(?: (?!Use that first)|$)", text)):
            matches = [
                (match, check)
                for pattern, check in CLAIMS
                if (match := pattern.fullmatch(sentence))
            ]
            holds = any(check(board, *match.groups()) for match, check in matches)
            self._expect(holds, finding.turn, sentence + ("" if matches else " (unchecked)"))

    def _finding(self, finding):
        analysis, words = self.analysis, explain(self.analysis, finding)
        self._sentences(words.text, finding)
        is_at_odds = "promises nothing" in words.text and "made it look like" in words.text
        self._expect(not is_at_odds, finding.turn, "a stall is blamed for what it asked")
        seats = {self.truth.turn(turn).seat for turn in finding.blamed_turns}
        self._expect(
            seats == set(finding.fault), finding.turn, "fault is not with the moves blamed"
        )
        for advice in words.advice:
            turn = self.truth.turn(advice.turn)
            has_answer = bool(advice.better) or analysis.is_avoidable(turn.number)
            self._expect(is_puzzle(analysis, turn.number) == has_answer, turn.number, "puzzle")
            if advice.better:
                self._advice(turn, advice.better.move)

    def _grade(self, turn):
        text = grade_text(self.analysis, self.analysis.grades, turn)
        about = Finding(turn.number, Kind.COSTLY_MOVE, turn.seat, blamed_turns=(turn.number,))
        self._sentences(text, about)
        told = any(turn.number in finding.blamed_turns for finding in self.analysis.findings)
        self._expect(told or not self.analysis.grades.of(turn.number).cost, turn.number, "untold")

    def _weigh(self, number):
        """Holds the reason for, or against, every legal move of a turn."""
        board, position = self._usual(number), self.analysis.game.turn(number).before
        for candidate in self.analysis.adviser.opinion(number).candidates:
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
        solved = attempt(self.analysis, turn.number, move).solved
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
            if self.truth is self.analysis.game and not self.truth.setup.rules.open_hands:
                self._expect(listed == truth, board.number, f"chances {listed}, not {truth}")
                self._expect(chances_heading(self.truth, story), board.number, "no word on chances")
            self._expect(set(listed) <= set(truth), board.number, "a chance that was none")
            self._expect(
                not listed or finding.reason != "unlucky", board.number, "luck, with chances"
            )
            if not listed:
                self._sentences(chances_heading(self.truth, story), finding)
            for chance in story.chances:
                saves = story.card in board.on(chance.turn.number).pointed_by(chance.clue)
                self._expect(
                    saves and chance.clue != chance.turn.move, chance.turn.number, "no save"
                )

    def _counts(self):
        analysis, game = self.analysis, self.analysis.game
        entries, mistakes = account(analysis), len(analysis.counted())
        missing = game.setup.variant.top_score - game.last.score
        self._expect(sum(entry.points for entry in entries) == missing, None, "the account")
        self._expect(all(entry.points > 0 for entry in entries), None, "a negative entry")
        for entry in entries:
            if "next copy" in (text := entry_text(analysis, entry)):
                self._sentences("Its" + text.partition(", and its")[2], entry.finding)
        told = sum(len(event.counted(analysis)) for event in events(analysis))
        self._expect(told == mistakes, None, "the events do not hold every mistake once")
        shares = sum(share_of_cost(analysis, finding) for finding in analysis.findings)
        self._expect(round(shares, 6) == sum(f.cost for f in analysis.findings), None, "shares")
        for text in (render(analysis, Extras(hindsight=True), 100), chat_summary(analysis)):
            said = re.search(r"(\d+|No) mistakes?\b", text)[1] if analysis.is_judged else "No"
            self._expect(int(said.replace("No", "0")) == mistakes, None, "the count of mistakes")


def main(paths):
    games = untrue = 0
    for log in api.read(*paths):
        game = replay(log).with_names(NAMES[: len(log.players)])
        curve = hindsight(game.positions, 2)
        analyses = [analyse(game, AUTO, curve)]
        if analyses[0].h_group:
            analyses.append(analyse(game, BASIC, curve))
        turns = range(1 + games % 4, len(game.positions), 4)
        lines = [line for each in analyses for line in Audit(each, weighed_turns=turns).untrue]
        if games % GRADE_ONE_IN == 0:
            lines += Audit(analyse_graded(game, AUTO), weighed_turns=turns[::4]).untrue
        games, untrue = games + 1, untrue + len(lines)
        for line in lines:
            print(line)
    print(f"claims: {untrue} untrue in {games} games")
    return int(untrue > 0 or not games)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
