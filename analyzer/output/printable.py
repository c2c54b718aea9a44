"""Text from a log, made safe for a terminal and wrapped to its width."""

import re
import textwrap

import click

# Control characters could move the cursor or recolour the terminal; the others reorder text.
_UNPRINTABLE = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


def printable(text: str) -> str:
    return _UNPRINTABLE.sub(lambda match: ascii(match[0])[1:-1], text)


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
