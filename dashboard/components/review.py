"""One game's review as components. The game page and the offline report both show this."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property

from dash import html

from analyzer.findings.account import account
from analyzer.findings.analysis import Analysis
from analyzer.findings.model import Finding, Kind
from analyzer.replay.scoring import clue_efficiency, rating, rulebook_score
from analyzer.words import summary
from analyzer.words.caveats import caveats
from analyzer.words.findings import Explanation, explain, whose_fault
from analyzer.words.phrases import count, listed, sentence, the_card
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
from dashboard.components.fields import button
from dashboard.components.fireworks import fireworks_panel


class Part(StrEnum):
    """What is drawn again when the review changes. The board and the inputs stay as they are."""

    TITLE = "review-title"
    COPY = "review-copy"
    STATS = "review-stats"
    NOTICES = "review-notices"
    OVERVIEW = "review-overview"
    DETAILS = "review-details"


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

    def board_data(self) -> Data:
        return replay_data(self.analysis, self._explained, self.subject.notes, self.served)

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
            Part.NOTICES: [notice(text) for text in notices],
            Part.OVERVIEW: [self._account(), panel("Score over the turns", self.chart(analysis))],
            Part.DETAILS: [
                *self._findings(),
                fireworks_panel(analysis),
                self._remarks(),
                self._notes(),
            ],
        }

    def layout(self, *tools: Node) -> list[Node]:
        parts = self.parts()

        def part(name: Part, class_name: str = "") -> Node:
            return region(name, parts[name], class_name)

        titles = [part(Part.TITLE), html.Div([part(Part.COPY), *tools], className="tools")]
        columns = [
            part(Part.OVERVIEW, "overview"),
            region("board", region("replay", class_name="panel"), "stage"),
            part(Part.DETAILS, "details"),
        ]
        return [
            html.Div([html.Div(titles), part(Part.STATS, "stats")], className="heading"),
            part(Part.NOTICES),
            html.Div(columns, className="review"),
        ]

    def _title(self) -> list[Node]:
        game = self.analysis.game
        facts = [game.setup.variant.name, count(len(game.moves), "turn"), self.subject.day]
        players: list[Node] = []
        if self.served:
            players = [part for name in game.setup.players for part in (player_link(name), ", ")]
            players[-1] = " · "
        elif game.log.title:
            players = [listed(game.setup.players), " · "]
        return [
            html.H1(summary.game_title(game)),
            quiet(*players, f"{' · '.join(filter(None, facts))}. {summary.ending_text(game)}"),
        ]

    def _stats(self) -> list[Node]:
        analysis, game = self.analysis, self.analysis.game
        variant, score = game.setup.variant, game.last.score
        stats = [stat(f"{score}/{variant.top_score}", "score")]
        if variant.traits.free_points:
            stats.append(stat(rulebook_score(variant, score), "Black Powder score"))
        stats.append(stat(rating(variant, score).capitalize(), "rating"))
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
            text, blame = summary.entry_text(analysis, entry), summary.entry_blame(analysis, entry)
            words: list[Node] = [text]
            if entry.finding:
                words = [jump(f"Turn {entry.finding.turn}", turn=entry.finding.turn), f": {text}"]
            rows.append(
                html.Li(
                    [
                        html.Strong(f"−{entry.points}", className="points"),
                        html.Span([*words, " ", tag(blame) if blame else None]),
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
        analysis = self.analysis
        dismissed = [f for f in analysis.findings if analysis.is_dismissed(f)]
        blameless = [
            f for f in analysis.findings if not (f.is_mistake or f.is_remark or f in dismissed)
        ]
        mistakes = [self._finding(f) for f in analysis.counted()]
        sections = []
        if analysis.is_judged:
            found = "None so far." if self.subject.quick else "None found. Well played!"
            none = html.P("None that count." if dismissed else found)
            sections.append(
                panel(
                    "Mistakes, costliest first" if mistakes else "Mistakes",
                    *mistakes or [none],
                    id="mistakes",
                )
            )
        for name, title, findings in (
            ("blameless", "Not counted as mistakes", sorted(blameless, key=lambda f: -f.cost)),
            ("dismissed", "Dismissed by the group", dismissed),
        ):
            if findings:
                sections.append(panel(title, *[self._finding(f) for f in findings], id=name))
        return sections

    def _finding(self, finding: Finding) -> Node:
        words = self._explained[finding]
        analysis, style, turn = self.analysis, KIND_STYLES.get(finding.kind), finding.turn
        sign = (
            html.Span(style.sign, style={"color": style.color}, className="sign") if style else None
        )
        blame = ("fault: " if finding.fault else "") + whose_fault(analysis, finding)
        cost = html.Strong(f"−{finding.cost}", className="points") if finding.cost else None
        links = []
        for at in finding.blamed_turns or (turn,):
            seat = analysis.game.positions[at - 1].seat
            links.append(
                jump(
                    f"{analysis.game.setup.players[seat]}'s view on turn {at}",
                    "button small",
                    turn=at,
                    seat=seat,
                )
            )
        if words.hindsight:
            links.append(
                jump(
                    "How to keep the points" if finding.cost > 1 else "How to keep the point",
                    "button small",
                    turn=turn,
                    line=0,
                )
            )
        dismissed = analysis.is_dismissed(finding)
        if self.served and (finding.is_mistake or dismissed):
            label = "Bring back" if dismissed else "Dismiss: our convention"
            links.append(button(label, dismissal_id(turn, finding.kind, not dismissed), "small"))
        return html.Article(
            [
                html.H3(
                    [
                        sign,
                        jump(f"Turn {turn}: {words.title}", turn=turn),
                        tag(blame),
                        cost,
                    ]
                ),
                html.P(prose(words.verdict)),
                html.P(prose(words.better), className="better") if words.better else None,
                quiet(words.hindsight) if words.hindsight else None,
                html.Div(links, className="tools"),
            ],
            className="finding",
            # By its id, the focus never passes to the finding that takes this one's place.
            id=f"finding-{turn}-{finding.kind}",
            **data(turn=turn),
        )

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
        saves = sum(finding.kind is Kind.GOOD_SAVE for finding in self._explained)
        label = (
            f"{count(saves, 'good save')} and {count(len(rows) - saves, 'tip')}. These are "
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
