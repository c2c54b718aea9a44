"""One game's review as components. The game page and the offline report both show this."""

import datetime
from dataclasses import dataclass

from dash import html

from analyzer.findings.account import account
from analyzer.findings.analysis import Analysis
from analyzer.findings.model import Finding, Kind
from analyzer.replay.scoring import clue_efficiency, rating, rulebook_score
from analyzer.words import summary
from analyzer.words.caveats import caveats
from analyzer.words.findings import Explanation, explain, whose_fault
from analyzer.words.phrases import count, listed, sentence, the_card
from dashboard.firework_view import fireworks_panel
from dashboard.palette import KIND_STYLES
from dashboard.replay_data import replay_data
from dashboard.ui import Node, action, data, jump, notice, panel, prose, quiet, stat, term, widget


@dataclass
class ReviewView:
    analysis: Analysis
    notes: dict[int, str]
    warnings: tuple[str, ...]
    played_on: datetime.date | None
    game_id: str | None = None  # None in a report, where nothing can be changed

    def layout(self, chart: Node, *tools: Node) -> list[Node]:
        analysis = self.analysis
        explained = {finding: explain(analysis, finding) for finding in analysis.findings}
        overview = [self._account(), panel("Score over the turns", chart)]
        details = [
            *self._findings(explained),
            fireworks_panel(analysis),
            self._remarks(explained),
            self._notes(),
        ]
        board = widget(
            "replay", replay_data(analysis, explained, self.notes, self.game_id), "panel"
        )
        notices = [sentence(warning) for warning in self.warnings] + caveats(analysis, True)
        return [
            self._header(tools),
            *map(notice, notices),
            html.Div(
                [
                    html.Div(overview, className="overview"),
                    html.Div(board, className="stage", id="board"),
                    html.Div(details, className="details"),
                ],
                className="review",
            ),
        ]

    def _header(self, tools: tuple[Node, ...]) -> Node:
        analysis, game = self.analysis, self.analysis.game
        variant, score = game.setup.variant, game.last.score
        facts = [listed(game.setup.players)] if game.log.title else []
        facts += [
            variant.name,
            count(len(game.moves), "turn"),
            *([str(self.played_on)] if self.played_on else []),
        ]
        stats = [
            stat(f"{score}/{variant.top_score}", "score"),
            stat(rating(variant, score).capitalize(), "rating"),
        ]
        if variant.traits.free_points:
            stats.insert(1, stat(rulebook_score(variant, score), "Black Powder score"))
        if (efficiency := clue_efficiency(game)) is not None:
            stats.append(stat(f"{efficiency:.2f}", term("clue efficiency")))
        if analysis.is_judged:
            mistakes = len(analysis.counted())
            stats.append(stat(mistakes, "mistake" if mistakes == 1 else "mistakes"))
        copy = html.Button(
            "Copy summary",
            type="button",
            className="small",
            **data(copy=summary.chat_summary(analysis)),
        )
        titles = [
            html.H1(summary.game_title(game)),
            quiet(f"{' · '.join(facts)}. {summary.ending_text(game)}"),
            html.Div([copy, *tools], className="tools"),
        ]
        return html.Div([html.Div(titles), html.Div(stats, className="stats")], className="heading")

    def _account(self) -> Node:
        analysis, rows = self.analysis, []
        for entry in account(analysis):
            text, blame = summary.entry_text(analysis, entry), summary.entry_blame(analysis, entry)
            words: list[Node] = [text]
            if entry.finding:
                words = [jump(f"Turn {entry.finding.turn}", turn=entry.finding.turn), f": {text}"]
            tag = html.Span(blame, className="tag") if blame else None
            rows.append(
                html.Li(
                    [
                        html.Strong(f"−{entry.points}", className="points"),
                        html.Span([*words, " ", tag]),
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

    def _findings(self, explained: dict[Finding, Explanation]) -> list[Node]:
        analysis = self.analysis
        dismissed = [f for f in analysis.findings if analysis.is_dismissed(f)]
        blameless = [
            f for f in analysis.findings if not (f.is_mistake or f.is_remark or f in dismissed)
        ]
        mistakes = [self._finding(f, explained[f]) for f in analysis.counted()]
        sections = []
        if analysis.is_judged:
            none = html.P("None that count." if dismissed else "None found. Well played!")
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
                sections.append(
                    panel(title, *[self._finding(f, explained[f]) for f in findings], id=name)
                )
        return sections

    def _finding(self, finding: Finding, words: Explanation) -> Node:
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
                    f"How to keep the point{'s' * (finding.cost > 1)}",
                    "button small",
                    turn=turn,
                    line=0,
                )
            )
        if self.game_id and (finding.is_mistake or analysis.is_dismissed(finding)):
            back = analysis.is_dismissed(finding)
            label = "Bring back" if back else "Dismiss: our convention"
            links.append(
                action(
                    label,
                    "dismiss",
                    game=self.game_id,
                    turn=turn,
                    kind=finding.kind,
                    dismissed=not back,
                )
            )
        return html.Article(
            [
                html.H3(
                    [
                        sign,
                        jump(f"Turn {turn}: {words.title}", turn=turn),
                        html.Span(blame, className="tag"),
                        cost,
                    ]
                ),
                html.P(prose(words.verdict)),
                html.P(prose(words.better), className="better") if words.better else None,
                quiet(words.hindsight) if words.hindsight else None,
                html.Div(links, className="tools"),
            ],
            className="finding",
            **data(turn=turn),
        )

    def _remarks(self, explained: dict[Finding, Explanation]) -> Node:
        rows = [
            html.Li(
                [
                    jump(f"Turn {finding.turn}: {words.title}", turn=finding.turn),
                    html.Div(prose(words.text)),
                ]
            )
            for finding, words in explained.items()
            if finding.is_remark
        ]
        saves = sum(finding.kind is Kind.GOOD_SAVE for finding in explained)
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
            for turn, text in sorted(self.notes.items())
        ]
        for note in game.log.notes:
            about = (
                the_card(game.last, note.index)
                if note.index is not None and note.index < len(game.deck)
                else ""
            )
            lead = " ".join(filter(None, (note.player, about and f"on {about}")))
            turn = [jump(f"Turn {note.turn}", turn=note.turn), " "] if note.turn else []
            rows.append(html.Li([*turn, f"{lead}: " * bool(lead), note.text]))
        return panel("Notes", html.Ul(rows, className="plain notes"), id="notes") if rows else None
