"""What the commands share: options, and the way they report a problem."""

import os
from collections.abc import Callable
from functools import partial, wraps
from pathlib import Path
from typing import IO, Any

import click

from analyzer.conventions.profile import TOP_LEVEL, ChopEnd, Profile
from analyzer.conventions.profile_names import conventions_if_named
from analyzer.formats.house_rules import CHOICES
from analyzer.output.printable import printable
from analyzer.sources.reader import Reader
from analyzer.sources.site import Site

Command = Callable[..., Any]

DEFAULT_JOBS = min(os.cpu_count() or 1, 8)


def complain(message: object, label: str = "error") -> None:
    color = "red" if label == "error" else "yellow"
    click.echo(click.style(f"{label}: ", fg=color, bold=True) + printable(str(message)), err=True)


def write_data(text: str, file: IO[bytes]) -> None:
    """Exact for a file or a pipe; on a terminal, control characters are spelled out."""
    file.write(("\n".join(map(printable, text.split("\n"))) if file.isatty() else text).encode())


output_option = click.option(
    "--output",
    "-o",
    type=click.Path(dir_okay=False, readable=False, path_type=Path),
    help="Write here, not to the screen.",
)

db_option = click.option(
    "--db",
    type=click.Path(dir_okay=False, path_type=Path),
    help="The database file.  [default: $HANABI_REVIEW_DB, or games.duckdb in your data folder]",
)

grades_option = click.option(
    "--grades/--no-grades",
    default=True,
    help="Grade every move in points, which takes a second or two a game.  [default: on]",
)

jobs_option = click.option(
    "--jobs",
    type=click.IntRange(1, 61),
    default=DEFAULT_JOBS,
    metavar="N",
    help="Processes to work with.  [default: one a core, up to 8]",
)


def conventions_options(command: Command) -> Command:
    """Passes the command `conventions`, which is None if none of these options is given."""

    @click.option(
        "--conventions",
        "profile",
        type=click.Choice([profile.value for profile in Profile]),
        help="How the group reads its clues.  [default: auto, which chooses for each game]",
    )
    @click.option(
        "--level",
        type=click.IntRange(1, TOP_LEVEL),
        metavar="N",
        help=f"The highest h-group level that the group plays.  [default: {TOP_LEVEL}]",
    )
    @click.option(
        "--chop",
        type=click.Choice([end.value for end in ChopEnd]),
        help="Which unclued card the group discards. newest implies basic.  [default: oldest]",
    )
    @click.option(
        "--with",
        "added",
        multiple=True,
        metavar="SWITCH",
        help="A convention that the group plays besides, such as bluff.",
    )
    @click.option(
        "--without",
        "dropped",
        multiple=True,
        metavar="SWITCH",
        help="A convention that the group does not play.",
    )
    @wraps(command)
    def with_conventions(**options: Any) -> Any:
        named = [options.pop(name) for name in ("chop", "profile", "level", "added", "dropped")]
        return command(conventions=conventions_if_named(*named), **options)

    return with_conventions


def seconds_option(default: float) -> Callable[[Command], Command]:
    return click.option(
        "--hindsight-seconds",
        type=click.FloatRange(min=0),
        default=default,
        show_default=True,
        metavar="N",
        help="CPU time for each game's curve. What is not proven by then is marked unproven.",
    )


def reading_options(command: Command) -> Command:
    """Adds the options that say how logs are read, and passes the command a `reader`."""

    @click.option(
        "--house-rule", multiple=True, metavar="RULE", help=f"Repeatable. One of: {CHOICES}."
    )
    @click.option(
        "--variant",
        metavar="NAME",
        help="The variant of links whose number is not a common one, or of shuffled deals.",
    )
    @wraps(command)
    def with_reader(house_rule: tuple[str, ...], variant: str | None, **options: Any) -> Any:
        warn = partial(complain, label="warning")
        return command(reader=Reader(house_rule, variant, Site(warn=warn), warn), **options)

    return with_reader
