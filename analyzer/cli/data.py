"""The commands that work on the database: `load`, `sql`, `export` and `remove`."""

import sys
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from analyzer.cli.common import (
    DEFAULT_JOBS,
    conventions_options,
    db_option,
    grades_option,
    jobs_option,
    reading_options,
    seconds_option,
    write_data,
)
from analyzer.conventions.profile import Conventions
from analyzer.hindsight.solver import BULK_SECONDS
from analyzer.output.printable import printable
from analyzer.sources.reader import Reader
from analyzer.words.phrases import count

if TYPE_CHECKING:
    import polars as pl

    from analyzer.store.database import Database

TABLE_ROWS = 200
UNCUT_WIDTH = 10**7  # a wide row wraps in the terminal, and loses no cell


def open_database(path: Path | None, create: bool = False) -> "Database":
    """Opens it, and brings it up to date if an earlier release or setting left it behind."""
    from analyzer.cli.progress import progress_bar
    from analyzer.pipeline.databases import open_up_to_date

    with progress_bar() as observer:
        return open_up_to_date(path, create, DEFAULT_JOBS, observer)


@click.command("load")
@click.argument("sources", nargs=-1, metavar="PATH...")
@db_option
@click.option(
    "--player", multiple=True, metavar="NAME", help="Fetch this player's games from hanab.live."
)
@click.option(
    "--tag", multiple=True, metavar="TAG", help="Tag the games, even those stored already."
)
@jobs_option
@click.option("--scheduler", metavar="ADDRESS", help="Analyse on this Dask cluster.")
@click.option(
    "--no-hindsight", is_flag=True, help="Only the quick pass. `serve` does the rest later."
)
@grades_option
@click.option(
    "--replace", is_flag=True, help="A corrected log replaces the stored one. Your notes are kept."
)
@seconds_option(BULK_SECONDS)
@conventions_options
@reading_options
def load_command(
    reader: Reader,
    sources: tuple[str, ...],
    db: Path | None,
    player: tuple[str, ...],
    tag: tuple[str, ...],
    jobs: int,
    scheduler: str | None,
    no_hindsight: bool,
    grades: bool,
    replace: bool,
    conventions: Conventions | None,
    hindsight_seconds: float,
) -> None:
    """Analyse games into the database.

    PATH is whatever `review` takes, or a backup. Every game is stored first, and graded afterwards.
    Loading a game twice adds nothing, so a load that was interrupted is finished by running it
    again. It works while `serve` is running.
    Games loaded with --conventions, --level or --chop keep those; others follow the database.

    \b
    Examples:
      hanabi-review load games/ more.jsonl.gz
      hanabi-review load --player Alice
      hanabi-review load friday/ --tag "club night" --tag beginners
    """
    if not sources and not player:
        raise click.UsageError("name a file, a folder or a link, or use --player")
    from analyzer.cli.progress import expected_chars, progress_bar
    from analyzer.pipeline.databases import backups_among, files_of
    from analyzer.pipeline.loading import LoadOptions, load
    from analyzer.store.tags import read_tags

    tags = read_tags(tag)
    database = open_database(db, create=True)
    backups, logs = backups_among(sources)
    games = chain(reader.read(logs, files_of(backups)), *map(reader.read_history, player))
    seconds = None if no_hindsight else hindsight_seconds
    options = LoadOptions(seconds, grades, jobs, scheduler, replace, conventions, tags)
    with progress_bar("Loading", None if player or backups else expected_chars(logs)) as observer:
        report = load(database, games, options, observer, backups=backups)
    others = f", {count(reader.passed_over, 'file')} passed over" if reader.passed_over else ""
    click.echo(
        f"Added {count(report.added, 'game')} to {printable(str(database.path))} "
        f"({report.already_there:,} already there, {report.refused:,} refused{others})."
    )
    if report.graded:
        click.echo(f"Graded {count(report.graded, 'game')}.")
    if tags and (tagged := report.added + report.already_there):
        click.echo(f"Tagged {count(tagged, 'game')}: {printable(', '.join(tags))}.")
    if report.replaced:
        click.echo(f"Replaced the log of {count(report.replaced, 'game')}.")
    if report.differing:
        click.echo(f"Kept the stored log of {count(report.differing, 'game')}; see --replace.")
    sys.exit(bool(report.refused))


@click.command("sql")
@click.argument("query")
@db_option
@click.option(
    "--format",
    "format_",
    type=click.Choice(["table", "csv", "json"]),
    default="table",
    show_default=True,
    help="json is one object a line.",
)
def sql_command(query: str, db: Path | None, format_: str) -> None:
    """Ask the database a question of your own. Read-only.

    The main tables are games, turns, findings, seats, faults and tags; DESCRIBE shows the columns.

    \b
    Example:
      hanabi-review sql "SELECT reason, count(*) FROM faults GROUP BY 1 ORDER BY 2 DESC"
    """
    import json

    from analyzer.cli.progress import progress_bar
    from analyzer.pipeline.databases import sql
    from analyzer.store.exporting import as_csv

    with progress_bar() as observer:
        frame = sql(db, query, DEFAULT_JOBS, observer)
    if format_ == "csv":
        write_data(as_csv(frame), sys.stdout.buffer)
    elif format_ == "json":
        for row in frame.iter_rows(named=True):
            click.echo(json.dumps(row, default=str))
    else:
        _print_table(frame)


def _print_table(frame: "pl.DataFrame") -> None:
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    from analyzer.store.exporting import cell_text

    table = Table(box=None, pad_edge=False)
    for name, kind in frame.schema.items():
        side: Any = "right" if kind.is_numeric() else "left"
        table.add_column(Text(printable(name)), justify=side, no_wrap=True)
    for row in frame.head(TABLE_ROWS).iter_rows():
        table.add_row(*(Text(printable(cell_text(value))) for value in row))
    Console(width=UNCUT_WIDTH).print(table)
    if frame.height > TABLE_ROWS:
        click.echo(f"({TABLE_ROWS} of {frame.height:,} rows; --format csv prints them all)")


@click.command("export")
@click.argument("folder", type=click.Path(path_type=Path))
@db_option
@click.option(
    "--format",
    "format_",
    type=click.Choice(["logs", "backup", "parquet", "csv"]),
    default="logs",
    show_default=True,
    help="The original logs; a backup of everything, for `load`; or one file for each table.",
)
def export_command(folder: Path, db: Path | None, format_: str) -> None:
    """Write your data to a new or empty FOLDER.

    \b
    Examples:
      hanabi-review export saved --format backup
      hanabi-review export tables --format parquet
    """
    from analyzer.cli.progress import progress_bar
    from analyzer.pipeline.databases import export

    with progress_bar() as observer:
        export(db, folder, format_, DEFAULT_JOBS, observer)
    click.echo(f"Exported to {printable(str(folder))}.")
    if format_ == "logs":
        click.echo("Logs do not hold your notes, names, tags or settings; --format backup does.")


@click.command("remove")
@click.argument("game_ids", nargs=-1, required=True, metavar="GAME_ID...")
@db_option
def remove_command(game_ids: tuple[str, ...], db: Path | None) -> None:
    """Remove games, keeping a copy that `load` takes back with their notes.

    A game's id is the end of its address in the dashboard, and the game_id column in `sql`.
    """
    from analyzer.store.removal import copy_kept, remove_games

    database = open_database(db)
    copy = remove_games(database, game_ids)
    click.echo(f"Removed {count(len(set(game_ids)), 'game')}.")
    click.echo(printable(copy_kept(copy, database.path)))
