"""The command group. The dashboard adds its own commands to it."""

import io
import sys
from typing import Any

import click

from analyzer.cli.common import complain
from analyzer.cli.convert import convert_command
from analyzer.cli.data import export_command, load_command, remove_command, sql_command
from analyzer.cli.review import review_command
from analyzer.output.printable import printable
from schemas import HanabiError

INTERRUPTED = 130


class _Group(click.Group):
    def invoke(self, ctx: click.Context) -> Any:
        if isinstance(sys.stdout, io.TextIOWrapper):
            sys.stdout.reconfigure(errors="backslashreplace")  # names in any script, on any console
        try:
            return super().invoke(ctx)
        except HanabiError as error:
            first, *more = str(error).split("\n")
            complain(first)
            for line in more:
                click.echo(printable(line), err=True)
            sys.exit(1)
        except KeyboardInterrupt:
            click.echo("Stopped.", err=True)
            sys.exit(INTERRUPTED)


@click.group(
    cls=_Group,
    commands=[
        review_command,
        convert_command,
        load_command,
        sql_command,
        export_command,
        remove_command,
    ],
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
)
@click.version_option(package_name="hanabi-review")
def cli() -> None:
    """Game review for Hanabi: where the points went, whose move it was, and what was better.

    New here? Run `hanabi-review demo`.
    """
