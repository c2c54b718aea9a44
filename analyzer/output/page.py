"""Lines for a terminal, wrapped and safe to print."""

import textwrap

import click

from analyzer.output.printable import printable


class Page:
    def __init__(self, width: int) -> None:
        self.width = width
        self.lines: list[str] = []

    def add(
        self,
        text: str,
        indent: int = 2,
        lead: str = "",
        color: str | None = None,
        bold: bool = False,
    ) -> None:
        first, rest = " " * indent + printable(lead), " " * (indent + len(lead))
        for line in textwrap.wrap(
            printable(text), self.width, initial_indent=first, subsequent_indent=rest
        ):
            self.lines.append(
                click.style(line, fg=color, bold=bold or None) if color or bold else line
            )

    def heading(self, text: str) -> None:
        self.lines.append("")
        self.add(text, 0, color="cyan", bold=True)
