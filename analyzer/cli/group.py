"""How every command ends when it fails or is interrupted: with a sentence, not a traceback."""

import io
import os
import sys
from contextlib import suppress
from typing import Any

import click

from analyzer.cli.common import complain
from analyzer.output.files import cause_of
from analyzer.output.printable import printable
from schemas import HanabiError

INTERRUPTED = 130


class CommandGroup(click.Group):
    def main(self, *args: Any, **options: Any) -> Any:
        """What the system refuses, such as more output onto a full disk, is one sentence too."""
        try:
            return super().main(*args, **options)
        except OSError as error:
            with suppress(OSError):
                complain(f"{error.filename or 'cannot finish'}: {cause_of(error)}")
            _drop_unwritable_output()
            sys.exit(1)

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
        finally:
            sys.stdout.flush()  # while a failure can still be reported


def _drop_unwritable_output() -> None:
    """Python would try it again on the way out, and print that failure raw."""
    try:
        sys.stdout.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
