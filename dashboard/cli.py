"""The console script. `main` lists every command; those that need the dashboard are here too."""

import sys
from pathlib import Path

import click

from analyzer.cli.common import (
    Command,
    complain,
    conventions_options,
    db_option,
    grades_option,
    reading_options,
    seconds_option,
)
from analyzer.cli.convert import convert_command
from analyzer.cli.data import (
    export_command,
    load_command,
    open_database,
    remove_command,
    sql_command,
)
from analyzer.cli.group import CommandGroup
from analyzer.cli.review import review_command
from analyzer.cli.simulate import simulate_command
from analyzer.conventions.profile import Conventions
from analyzer.formats.parse import replay_each
from analyzer.hindsight.solver import DEFAULT_SECONDS
from analyzer.output.files import output_file
from analyzer.output.printable import printable
from analyzer.review.analysis import Options, analyse
from analyzer.sources.reader import Reader
from schemas import HanabiError, LogError


def _server_options(command: Command) -> Command:
    port = click.option(
        "--port", type=click.IntRange(0, 65535), metavar="N", help="[default: 8050, or a free one]"
    )
    return port(click.option("--no-browser", is_flag=True, help="Do not open a browser.")(command))


@click.command("demo")
@click.option(
    "--db",
    type=click.Path(dir_okay=False, path_type=Path),
    help="[default: demo.duckdb in your data folder, apart from your own games]",
)
@_server_options
def demo_command(db: Path | None, port: int | None, no_browser: bool) -> None:
    """Load the sample games and open the dashboard."""
    from analyzer.pipeline.loading import LoadOptions
    from analyzer.store.database import default_path
    from dashboard.examples import load_examples
    from dashboard.server.serving import serve

    database = open_database(db or default_path().with_name("demo.duckdb"), create=True)
    for error in load_examples(database, LoadOptions(grades=False)):  # the server grades them
        complain(error)
    serve(database, port=port, browser=not no_browser, demo=db is None)


@click.command("serve")
@db_option
@_server_options
@click.option(
    "--lan", is_flag=True, help="Let phones on your network in, with a secret link and its QR code."
)
@click.option(
    "--host",
    metavar="ADDRESS",
    help=(
        "The address to listen on. Any but loopback needs the secret.  [default: 127.0.0.1; "
        "with --lan, all]"
    ),
)
@click.option("--revoke", is_flag=True, help="Shut out every phone that has scanned the QR code.")
def serve_command(
    db: Path | None, port: int | None, no_browser: bool, lan: bool, host: str | None, revoke: bool
) -> None:
    """Open the dashboard on your games.

    \b
    Examples:
      hanabi-review serve
      hanabi-review serve --lan     # to record a game at the table from a phone
    """
    from dashboard.server.serving import serve

    serve(open_database(db, create=True), host, port, lan, not no_browser, revoke=revoke)


@click.command("report")
@click.argument("source", metavar="FILE")
@click.option(
    "--output",
    "-o",
    type=click.Path(path_type=Path),
    help="The file to write, or a folder for one file a game.  [default: the current folder]",
)
@grades_option
@seconds_option(DEFAULT_SECONDS)
@conventions_options
@reading_options
def report_command(
    reader: Reader,
    source: str,
    output: Path | None,
    grades: bool,
    hindsight_seconds: float,
    conventions: Conventions | None,
) -> None:
    """Write a game's review as one HTML file that opens offline.

    \b
    Example:
      hanabi-review report game.json -o friday.html
    """
    from dashboard.report.page import file_name, log_report

    options = Options.from_flags(conventions, hindsight_seconds, grades=grades, hindsight=True)
    failed = written = False
    target = output or Path()
    for found in replay_each(reader.read([source])):
        if isinstance(found, LogError):
            complain(found)
            failed = True
            continue
        if written and not target.is_dir():
            raise HanabiError(
                f"{source} holds more games, and only the first was written; give --output a folder"
            )
        for warning in found.warnings:
            complain(f"{found.where}: {warning}", "warning")
        analysis = analyse(found.game, options)
        path = target / file_name(found.game.game_id()) if target.is_dir() else target
        with output_file(path, [source]) as file:
            file.write(log_report(analysis, found.warnings).encode())
        click.echo(f"Wrote {printable(str(path))}", err=str(path) == "-")
        written = True
    sys.exit(failed)


@click.group(
    cls=CommandGroup,
    commands=[
        demo_command,
        serve_command,
        review_command,
        report_command,
        convert_command,
        simulate_command,
        load_command,
        sql_command,
        export_command,
        remove_command,
    ],
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
)
@click.version_option(package_name="hanabi-review")
def main() -> None:
    """Game review for Hanabi: where the points went, whose move it was, and what was better.

    New here? Run `hanabi-review demo`.
    """
