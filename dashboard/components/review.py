"""One game's review as components. The game page and the offline report both show this."""

from collections.abc import Callable
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cached_property

from dash import dcc, html

from analyzer.findings.account import account
from analyzer.findings.analysis import Analysis
from analyzer.findings.events import Event, events
from analyzer.findings.model import PRAISE, Finding
from analyzer.replay.scoring import clue_efficiency, rulebook_score
from analyzer.words import summary
from analyzer.words.caveats import caveats
from analyzer.words.findings import Explanation, blame, explain, explain_event
from analyzer.words.meanings import profile_line
from analyzer.words.phrases import count, listed, mover, sentence, the_card
from analyzer.words.progress import QUICK_GAME, QUICK_TAG
from dashboard.board.frames import Data
from dashboard.board.palette import KIND_STYLES
from dashboard.board.replay_data import replay_data
from dashboard.components.basics import (
    Node,
    data,
    jump,
    notice,
    panel,
    player_link,
    prose,
    quiet,
    region,
    stat,
    tag,
    term,
)
from dashboard.components.coach import CoachWork, chip, coach_panel, finding_badge, marked
from dashboard.components.fields import button
from dashboard.components.fireworks import fireworks_panel


class Part(StrEnum):
    """What is drawn again when the review changes. The board and the inputs stay as they are."""

    TITLE = "review-title"
    COPY = "review-copy"
    STATS = "review-stats"
    NOTICES = "review-notices"
    ACCOUNT = "review-account"
    COACH = "review-coach"
    CHART = "review-chart"
    FINDINGS = "review-findings"
    DETAILS = "review-details"


COACHED_PARTS = (Part.COPY, Part.ACCOUNT, Part.COACH, Part.FINDINGS)  # those that tell verdicts


def dismissal_id(turn: object, kind: object, dismiss: object) -> dict[str, object]:
    return {"turn": turn, "kind": kind, "dismiss": dismiss}


@dataclass(frozen=True)
class Subject:
    """A review, and what is known of its game besides."""

    analysis: Analysis
    notes: dict[int, str]
    warnings: tuple[str, ...]
    day: str  # in words; empty if unknown
    quick: bool = False  # it has had only the quick pass
    coach: CoachWork = field(default_factory=CoachWork)
    original: str | None = None  # in the coaches' game, the address of the one whose deal it is


@dataclass(frozen=True)
class ReviewView:
    subject: Subject
    chart: Callable[[Analysis], Node]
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

    def board_data(self) -> Data:
        subject = self.subject
        return replay_data(self.analysis, self._explained, subject.notes, self.served) | {
            "editable": self._is_editable,
            "canPlayOut": self.served and self.analysis.is_judged and not subject.quick,
            "playingOut": subject.coach.outstanding.turns,
        }

    def parts(self) -> dict[Part, Node]:
        analysis = self.analysis
        notices = [*map(sentence, self.subject.warnings), *caveats(analysis, True)]
        text = summary.chat_summary(analysis)
        if self.subject.quick:
            notices, text = [QUICK_GAME, *notices], f"{text}\n{sentence(QUICK_TAG)}"
        return {
            Part.TITLE: self._title(),
            Part.COPY: html.Button(
                "Copy summary", type="button", className="small", **data(copy=text)
            ),
            Part.STATS: self._stats(),
            Part.NOTICES: [self._whose_game(), *map(notice, notices)],
            Part.ACCOUNT: self._account(),
            Part.COACH: coach_panel(analysis, self.subject.coach, self.served),
            Part.CHART: panel("Score over the turns", self.chart(analysis)),
            Part.FINDINGS: self._findings(),
            Part.DETAILS: [fireworks_panel(analysis), self._remarks(), self._notes()],
        }

    def layout(self, *tools: Node) -> list[Node]:
        parts = self.parts()

        def part(name: Part, class_name: str = "") -> Node:
            return region(name, parts[name], class_name)

        titles = [part(Part.TITLE), html.Div([part(Part.COPY), *tools], className="tools")]
        columns = [
            region("overview", [*map(part, (Part.ACCOUNT, Part.COACH, Part.CHART))], "overview"),
            region("board", region("replay", class_name="panel"), "stage"),
            region("details", [part(Part.FINDINGS), part(Part.DETAILS)], "details"),
        ]
        return [
            html.Div([html.Div(titles), part(Part.STATS, "stats")], className="heading"),
            part(Part.NOTICES),
            html.Div(columns, className="review"),
        ]

    def _whose_game(self) -> Node:
        if self.subject.original is None:
            return None
        text = (
            "Coaches made every move here, on the players' deal, each seeing only what a player "
            "sees. This game is not in the Games list, and counts for nobody. "
        )
        back = dcc.Link("Back to the players' game", href=self.subject.original)
        return html.P([text, back if self.served else None], className="notice", role="note")

    def _title(self) -> list[Node]:
        game = self.analysis.game
        facts = [game.setup.variant.name, count(len(game.moves), "turn"), self.subject.day]
        players: list[Node] = []
        if self._is_editable:
            players = [part for name in game.setup.players for part in (player_link(name), ", ")]
            players[-1] = " · "
        elif game.log.title:
            players = [listed(game.setup.players), " · "]
        return [
            html.H1(summary.game_title(game)),
            quiet(*players, f"{' · '.join(filter(None, facts))}. {summary.ending_text(game)}"),
            quiet(profile_line(self.analysis)) if self.analysis.reading else None,
        ]

    def _stats(self) -> list[Node]:
        analysis, game = self.analysis, self.analysis.game
        variant, score = game.setup.variant, game.last.score
        stats = [stat(f"{score}/{variant.top_score}", "score")]
        if variant.traits.free_points:
            stats.append(stat(rulebook_score(variant, score), "Black Powder score"))
        if rating := summary.shown_rating(game):
            stats.append(stat(rating.capitalize(), "rating"))
        if (efficiency := clue_efficiency(game)) is not None:
            stats.append(stat(f"{efficiency:.2f}", term("clue efficiency")))
        if analysis.is_judged:
            mistakes = len(analysis.counted())
            label = "mistake" if mistakes == 1 else "mistakes"
            stats.append(stat(mistakes, f"{label} so far" if self.subject.quick else label))
        return stats

    def _account(self) -> Node:
        analysis, rows = self.analysis, []
        for entry in account(analysis):
            text, fault = (
                summary.entry_text(analysis, entry),
                summary.entry_blame(self.analysis, entry),
            )
            words: list[Node] = [text]
            verdict = None
            if entry.finding:
                words = [jump(f"Turn {entry.finding.turn}", turn=entry.finding.turn), f": {text}"]
                verdict = chip(finding_badge(analysis, entry.finding, self.subject.coach))
            rows.append(
                html.Li(
                    [
                        html.Strong(f"−{entry.points}", className="points"),
                        html.Span([*words, " ", tag(fault) if fault else None, " ", verdict]),
                    ]
                )
            )
        if not rows:
            return panel(
                "Where the points went",
                html.P("Nowhere: every point was scored. Well played!"),
                id="account",
            )
        caution = quiet(summary.HINDSIGHT_CAUTION) if analysis.curve else None
        return panel(
            "Where the points went", html.Ul(rows, className="account"), caution, id="account"
        )

    def _findings(self) -> list[Node]:
        analysis, mistakes, dismissed, blameless = self.analysis, [], [], []
        for event in events(analysis):
            if event.counted(analysis):
                mistakes.append(self._event(event))
            elif any(map(analysis.is_dismissed, event.findings)):
                dismissed.append(self._event(event))
            else:
                blameless.append(self._event(event))
        found = "None so far." if self.subject.quick else "None found. Well played!"
        counted = (
            panel("Mistakes, costliest first", *mistakes, id="mistakes")
            if mistakes
            else panel(
                "Mistakes", html.P("None that count." if dismissed else found), id="mistakes"
            )
        )
        return [
            counted if analysis.is_judged else None,
            panel("Not counted as mistakes", *blameless, id="blameless") if blameless else None,
            panel("Dismissed by the group", *dismissed, id="dismissed") if dismissed else None,
        ]

    def _event(self, event: Event) -> Node:
        if not event.is_strikeout:
            return self._finding(event.findings[0], event.cost)
        words = explain_event(self.analysis, event)
        return html.Article(
            [
                self._heading(event, words.title, event.cost),
                html.P(prose(words.verdict)),
                *(self._finding(misplay, cost=0) for misplay in event.findings),
            ],
            id="strikeout",
            className="strikeout",
        )

    def _heading(self, event: Event, title: str, cost: int) -> Node:
        style = KIND_STYLES.get(event.findings[-1].kind)
        return html.H3(
            [
                html.Span(style.sign, style={"color": style.color}) if style else None,
                jump(f"Turn {event.turn}: {title}", turn=event.turn),
                tag(blame(self.analysis, *event.findings)),
                html.Strong(f"−{cost}", className="points") if cost else None,
            ]
        )

    def _finding(self, finding: Finding, cost: int) -> Node:
        words = self._explained[finding]
        return html.Article(
            [
                self._heading(Event((finding,)), words.title, cost),
                html.P(prose(words.verdict)),
                html.P(prose(words.better), className="better") if words.better else None,
                marked(finding_badge(self.analysis, finding, self.subject.coach), words.played_out),
                quiet(words.hindsight) if words.hindsight else None,
                html.Div(self._tools(finding), className="tools"),
            ],
            className="finding",
            # By its id, the focus never passes to the finding that takes this one's place.
            id=f"finding-{finding.turn}-{finding.kind}",
            **data(turn=finding.turn),
        )

    def _tools(self, finding: Finding) -> list[Node]:
        game, tools = self.analysis.game, []
        for turn in map(game.turn, finding.blamed_turns or (finding.turn,)):
            label = f"{mover(turn)}'s view on turn {turn.number}"
            tools.append(jump(label, "button small", turn=turn.number, seat=turn.seat))
        if self._explained[finding].hindsight:
            label = "How to keep the points" if finding.cost > 1 else "How to keep the point"
            tools.append(jump(label, "button small", turn=finding.turn, line=0))
        dismissed = self.analysis.is_dismissed(finding)
        if self._is_editable and (finding.is_mistake or dismissed):
            label = "Bring back" if dismissed else "Dismiss: our convention"
            tools.append(
                button(label, dismissal_id(finding.turn, finding.kind, not dismissed), "small")
            )
        return tools

    def _remarks(self) -> Node:
        rows = [
            html.Li(
                [
                    jump(f"Turn {finding.turn}: {words.title}", turn=finding.turn),
                    html.Div(prose(words.text)),
                ]
            )
            for finding, words in self._explained.items()
            if finding.is_remark
        ]
        praised = sum(finding.kind in PRAISE for finding in self._explained)
        label = (
            f"{count(praised, 'good move')} and {count(len(rows) - praised, 'tip')}. These are "
            "not mistakes."
        )
        body = html.Details([html.Summary(label), html.Ul(rows, className="plain")])
        return panel("Remarks", body, id="remarks") if rows else None

    def _notes(self) -> Node:
        game = self.analysis.game
        rows = [
            html.Li([jump(f"Turn {turn}", turn=turn), f": {text}"])
            for turn, text in sorted(self.subject.notes.items())
        ]
        for note in game.log.notes:
            about = (
                the_card(game.last, note.index)
                if note.index is not None and note.index < len(game.deck)
                else ""
            )
            lead = " ".join(filter(None, (note.player, about and f"on {about}")))
            turn = [jump(f"Turn {note.turn}", turn=note.turn), " "] if note.turn else []
            rows.append(html.Li([*turn, f"{lead}: " if lead else None, note.text]))
        return panel("Notes", html.Ul(rows, className="plain notes"), id="notes") if rows else None
