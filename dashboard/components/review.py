"""One game's review as components. The game page and the offline report both show this."""

from collections.abc import Callable
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cached_property

from dash import dcc, html

from analyzer.findings.model import Finding
from analyzer.output.terminal import chat_summary
from analyzer.replay.game import Replay
from analyzer.replay.scoring import rulebook_score
from analyzer.review import summary
from analyzer.review.analysis import Analysis
from analyzer.review.explanation import Explanation, explain
from analyzer.review.summary import caveats, profile_line
from analyzer.words.glossary import house_rules_text
from analyzer.words.phrases import count, joined, sentence, the_card
from dashboard.board.replay_data import replay_data
from dashboard.components.account import account_panel
from dashboard.components.basics import (
    Node,
    data,
    jump,
    notice,
    panel,
    prose,
    quiet,
    region,
    stat,
)
from dashboard.components.coach import CoachWork, coach_panel
from dashboard.components.curve import GameCurve, curve_key, game_curve
from dashboard.components.findings import FindingsView
from dashboard.components.fireworks import fireworks_panel
from dashboard.components.progress import NOT_YET, no_grade, waiting_game
from dashboard.components.summary import lesson_panels, sky
from dashboard.components.tags import tag_links
from dashboard.payloads import ReviewPage

_TELLS = "tells"  # the class of what may give a card away, and so is hidden in a seat's view


class Part(StrEnum):
    """What is drawn again when the review changes. The board and the inputs stay as they are."""

    TITLE = "review-title"
    COPY = "review-copy"
    STATS = "review-stats"
    NOTICES = "review-notices"
    FACTS = "review-facts"
    SKY = "review-sky"
    LESSON = "review-lesson"
    POINTS = "review-points"
    CHART = "review-chart"
    FINDINGS = "review-findings"
    STORIES = "review-stories"


@dataclass(frozen=True)
class ReviewedGame:
    """A review, and what is known of its game besides."""

    analysis: Analysis
    notes: dict[int, str]
    warnings: tuple[str, ...]
    day: str  # in words; empty if unknown
    is_waiting: bool = False  # for its grades
    coach: CoachWork = field(default_factory=CoachWork)
    original: str | None = None  # in the coaches' game, the address of the one whose deal it is
    tags: tuple[str, ...] = ()
    play_on: str | None = None  # the address for playing on, to which a turn and a seat are added


@dataclass(frozen=True)
class ReviewView:
    subject: ReviewedGame
    chart: Callable[[GameCurve], Node]
    served: bool  # False in a report, where nothing can be changed and there is no other page

    @property
    def analysis(self) -> Analysis:
        return self.subject.analysis

    @cached_property
    def _explained(self) -> dict[Finding, Explanation]:
        return {finding: explain(self.analysis, finding) for finding in self.analysis.findings}

    @property
    def _is_editable(self) -> bool:
        return self.served and self.subject.original is None

    def board_data(self) -> ReviewPage:
        subject = self.subject
        return {
            **replay_data(self.analysis, self._explained, subject.notes, self.served),
            "editable": self._is_editable,
            "canPlayOut": self._is_editable and self.analysis.grades is not None,
            "playOn": subject.play_on if self.served else None,
            "playingOut": subject.coach.outstanding.turns,
        }

    def parts(self) -> dict[Part, Node]:
        analysis, subject = self.analysis, self.subject
        notices = [*map(sentence, subject.warnings), *caveats(analysis)]
        text = chat_summary(analysis)
        if subject.is_waiting:
            notices.insert(0, waiting_game(is_quick=analysis.reading is None))
            text += f"\n{sentence(NOT_YET)}"
        findings = FindingsView(analysis, self._explained, subject.is_waiting, self._is_editable)
        curve = game_curve(analysis)
        return {
            Part.TITLE: html.H1(summary.game_title(analysis.game)),
            Part.STATS: self._stats(),
            Part.SKY: sky(analysis),
            Part.LESSON: lesson_panels(analysis, subject.is_waiting, self._is_editable),
            Part.NOTICES: [self._whose_game(), *map(_caveat, notices)],
            Part.FACTS: self._facts(),
            Part.COPY: html.Button(
                "Copy summary", type="button", className="small", **data(copy=text)
            ),
            Part.CHART: [curve_key(curve), self.chart(curve)],
            Part.FINDINGS: [*findings.panels(), self._notes()],
            Part.POINTS: [
                account_panel(analysis),
                coach_panel(analysis, subject.coach, self.served),
            ],
            Part.STORIES: fireworks_panel(analysis),
        }

    def layout(self, *tools: Node, same_deal: Node = None) -> list[Node]:
        """The empty regions are the scripts' to fill."""
        parts = self.parts()

        def part(name: Part, class_name: str = "") -> Node:
            return region(name, parts[name], class_name)

        first_screen = [
            part(Part.TITLE),
            part(Part.FACTS),
            part(Part.STATS, "stats"),
            part(Part.SKY, _TELLS),
            part(Part.LESSON, _TELLS),
            region("cover"),
        ]
        side = [
            region("tabs"),
            part(Part.CHART, f"panel {_TELLS}"),
            region("moves", class_name="panel"),
            region("pane-turn", class_name="pane"),
            region("pane-findings", part(Part.FINDINGS), "pane"),
            region("pane-points", [part(Part.POINTS), same_deal], "pane"),
            region("pane-fireworks", part(Part.STORIES), "pane"),
        ]
        return [
            region("first-screen", first_screen),
            part(Part.NOTICES, _TELLS),
            html.Div([part(Part.COPY), *tools], className=f"tools {_TELLS}"),
            region("workspace", [region("replay", class_name="panel"), region("side", side)]),
        ]

    def _whose_game(self) -> Node:
        if self.subject.original is None:
            return None
        text = (
            "Coaches made every move here, on the players' deal, each seeing only what a player "
            "sees. This game is not in the Games list, and counts for nobody. "
        )
        back = dcc.Link("Back to the players' game", href=self.subject.original)
        return notice(text, back if self.served else None)

    def _facts(self) -> Node:
        analysis, game = self.analysis, self.analysis.game
        facts = [game.setup.variant.name, count(len(game.moves), "turn"), self.subject.day]
        text = joined(
            sentence(" · ".join(filter(None, facts))),
            summary.ending_text(game),
            house_rules_text(game.setup),
        )
        efficiency = summary.efficiency_text(game)
        more = joined(
            profile_line(analysis) if analysis.reading else "",
            f"The clue efficiency was {efficiency}." if efficiency else "",
        )
        folded = html.Details([html.Summary("More"), quiet(*prose(more))], className=_TELLS)
        tags = tag_links(self.subject.tags if self.served else ())
        return [quiet(text, " ", *tags), folded if more else None]

    def _stats(self) -> list[Node]:
        analysis, game = self.analysis, self.analysis.game
        variant, score = game.setup.variant, game.last.score
        stats = [stat(f"{score}/{variant.top_score}", "score")]
        if variant.traits.free_points:
            stats.append(stat(rulebook_score(variant, score), "Black Powder score"))
        if rating := summary.shown_rating(game):
            stats.append(stat(rating.capitalize(), "rating", "rating"))
        if self.subject.is_waiting or analysis.ungraded:
            stats.append(stat("–", no_grade(self.subject.is_waiting)))
        elif analysis.is_judged:
            mistakes = len(analysis.counted())
            label = "mistake" if mistakes == 1 else "mistakes"
            if analysis.doubtful_turns:
                label += " at least"
            stats.append(stat(mistakes, label))
        return stats

    def _notes(self) -> Node:
        game = self.analysis.game
        rows = [
            html.Li([_turn_link(game, turn), f": {text}"])
            for turn, text in sorted(self.subject.notes.items())
        ]
        for note in game.log.notes:
            about = (
                the_card(game.last, note.index)
                if note.index is not None and note.index < len(game.deck)
                else ""
            )
            lead = " ".join(filter(None, (note.player, about and f"on {about}")))
            turn = [_turn_link(game, note.turn), " "] if note.turn else []
            rows.append(html.Li([*turn, f"{lead}: " if lead else None, note.text]))
        return panel("Notes", html.Ul(rows, className="plain notes"), id="notes") if rows else None


def _caveat(text: str) -> Node:
    return html.P(prose(text), className="notice", role="note")


def _turn_link(game: Replay, turn: int) -> Node:
    return jump(f"Turn {turn}" if turn <= len(game.turns) else "The end", turn=turn)
