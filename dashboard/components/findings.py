"""A game's findings, grouped by kind. Each is one line, which unfolds to its explanation."""

from dataclasses import dataclass

from dash import html

from analyzer.findings.costly_moves import COSTLY_MOVE
from analyzer.findings.model import Finding
from analyzer.grading.grades import LEAST_COST, Mark
from analyzer.review.analysis import Analysis
from analyzer.review.explanation import Event, Explanation, blame, by_kind, events, explain_event
from analyzer.words.phrases import count, did, mover, quarters
from dashboard.board.palette import KIND_STYLES
from dashboard.components.basics import Node, data, jump, panel, prose, quiet, tag
from dashboard.components.fields import button

_LONG_RUN = 3  # so many of a kind start folded, unless one cost as much as a mistake


def dismissal_id(turn: object, kind: object, dismiss: object) -> dict[str, object]:
    return {"turn": turn, "kind": kind, "dismiss": dismiss}


def is_inaccuracy(finding: Finding) -> bool:
    """It cost little, and only its grade has anything against it."""
    return finding.kind is COSTLY_MOVE and finding.cost < LEAST_COST[Mark.MISTAKE]


@dataclass(frozen=True)
class FindingsView:
    analysis: Analysis
    explained: dict[Finding, Explanation]
    is_waiting: bool  # for its grades
    is_editable: bool

    def panels(self) -> list[Node]:
        analysis, mistakes, dismissed, blameless = self.analysis, [], [], []
        for event in events(analysis):
            if event.counted(analysis):
                mistakes.append(event)
            elif any(map(analysis.is_dismissed, event.findings)):
                dismissed.append(event)
            else:
                blameless.append(event)
        counted = self._panel("Mistakes, costliest first", "mistakes", mistakes)
        if not mistakes and analysis.is_judged:
            found = "None so far." if self.is_waiting else "None found. Well played!"
            counted = panel(
                "Mistakes", html.P("None that count." if dismissed else found), id="mistakes"
            )
        return [
            counted,
            self._panel("Not counted as mistakes", "blameless", blameless),
            self._panel("Dismissed by the group", "dismissed", dismissed),
            self._remarks(),
        ]

    def _panel(self, title: str, name: str, found: list[Event]) -> Node:
        small = [event for event in found if is_inaccuracy(event.findings[0])]
        large = by_kind([event for event in found if event not in small])
        groups = (self._group(name, group) for group in (*large, small) if group)
        return panel(title, *groups, id=name) if found else None

    def _remarks(self) -> Node:
        remarks = [finding for finding in self.explained if finding.is_remark]
        remarks.sort(key=lambda finding: not finding.is_praise)
        praised = sum(finding.is_praise for finding in remarks)
        label = quiet(
            f"{count(praised, 'good move')} and {count(len(remarks) - praised, 'tip')}. These are "
            "not mistakes."
        )
        groups = (self._group("remarks", g) for g in by_kind([Event((f,)) for f in remarks]))
        return panel("Remarks", label, *groups, id="remarks") if remarks else None

    def _group(self, section: str, group: list[Event]) -> Node:
        first, cost = group[0], sum(event.cost for event in group)
        words, kind = explain_event(self.analysis, first), first.findings[-1].kind.name
        style, is_small = KIND_STYLES.get(kind), is_inaccuracy(first.findings[0])
        heading = [
            html.Span(style.sign, style={"color": style.color}) if style else None,
            html.H3("Inaccuracy" if is_small else words.title),
            html.Span(f"× {len(group)}", className="quiet") if len(group) > 1 else None,
            _points(cost),
        ]
        if first.is_strikeout:
            name = "strikeout"
            body = [quiet(*prose(words.verdict)), *(self._finding(f, 0) for f in first.findings)]
        else:
            name = f"{section}-{Mark.INACCURACY if is_small else kind}"
            body = [self._finding(event.findings[0], event.cost) for event in group]
        is_short = len(group) < _LONG_RUN and not (is_small or first.findings[0].is_remark)
        is_open = is_short or first.cost >= LEAST_COST[Mark.MISTAKE]
        return html.Details(
            [html.Summary(heading), *body], id=name, className="group", open=is_open
        )

    def _finding(self, finding: Finding, cost: float) -> Node:
        words, turn = self.explained[finding], self.analysis.game.turn(finding.turn)
        line = [
            html.B(f"Turn {finding.turn}"),
            f": {mover(turn)} {did(turn)} ",
            None if finding.is_remark else tag(blame(self.analysis, finding)),
        ]
        return html.Details(
            [
                html.Summary([html.Span(line), _points(cost)]),
                html.P(prose(words.verdict)),
                html.P(prose(words.better), className="better") if words.better else None,
                _hindsight(finding, words.hindsight) if words.hindsight else None,
                html.Div(self._tools(finding), className="tools"),
            ],
            className="finding",
            # By its id, the focus never passes to the finding that takes this one's place.
            id=f"finding-{finding.turn}-{finding.kind.name}",
            **data(turn=finding.turn),
        )

    def _tools(self, finding: Finding) -> list[Node]:
        game, tools = self.analysis.game, []
        for turn in map(game.turn, finding.blamed_turns or (finding.turn,)):
            label = f"{mover(turn)}'s view on turn {turn.number}"
            tools.append(jump(label, "button small", turn=turn.number, seat=turn.seat))
        dismissed = self.analysis.is_dismissed(finding)
        if self.is_editable and (finding.is_mistake or dismissed):
            label = "Bring back" if dismissed else "Dismiss: our convention"
            tools.append(
                button(label, dismissal_id(finding.turn, finding.kind.name, not dismissed), "small")
            )
        return tools


def _hindsight(finding: Finding, text: str) -> Node:
    line = jump("Step through hindsight's line", "button small", turn=finding.turn, line=0)
    return html.Details([html.Summary("In hindsight"), quiet(text), line], className="hindsight")


def _points(cost: float) -> Node:
    return html.Strong(f"−{quarters(cost)}", className="points") if cost else None
