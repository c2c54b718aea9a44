"""Tiny games written as stories, and ways to run the product."""

import datetime
import io
import json
import subprocess
import sys
import time
import zipfile
from pathlib import Path

from click.testing import CliRunner

from analyzer import api
from analyzer.conventions.profile import ChopEnd, Conventions, Profile
from analyzer.formats.parse import replay_each
from analyzer.replay.game import replay
from analyzer.review.analysis import Depth, Options, analyse
from analyzer.rules.variant_names import find_variant
from analyzer.sources.reader import Reader
from analyzer.store import homework
from analyzer.store.database import query
from analyzer.store.file import DatabaseFile
from analyzer.store.homework import Attempt
from dashboard.cli import main
from schemas import Clue, GameLog, LogError

ROOT = Path(__file__).parent.parent
SAMPLES = sorted((ROOT / "sample_logs").glob("[0-9]*"))
COMMAND = str(Path(sys.executable).with_name("hanabi-review"))
BASIC, NEWEST_CHOP = Conventions(), Conventions(ChopEnd.NEWEST)
AUTO, H_GROUP = Conventions(profile=Profile.AUTO), Conventions(profile=Profile.H_GROUP)
NAMES = ("Alice", "Bob", "Cathy", "Donald", "Emily", "Frank")


def sample(word):
    return next(path for path in SAMPLES if word in path.name)


# The first has a blunder that loses a teammate's card, the second wasted clues, and the third an
# inaccuracy.
GRADED_SAMPLES = [sample(word) for word in ("missed-save", "wasted-clues", "strikeout")]


def sample_log(word):
    return next(api.read(sample(word)))


def sample_id(word):
    return replay(sample_log(word)).game_id()


def story_log(*hands, moves="", draws="", variant="Standard", **options):
    """Hands are oldest card first. Moves are "p R1", "d R1" or "c Bob red", split by semicolons."""
    cards = find_variant(variant)
    deck = " ".join([*hands, draws]).split()
    rest = [name for name, n in zip(cards.card_names, cards.copies, strict=True) for _ in range(n)]
    for card in deck:
        rest.remove(card)
    actions = []
    for verb, what, *more in (move.split() for move in moves.split(";") if move.strip()):
        if verb == "c":
            actions.append({"to": what, "clue": int(more[0]) if more[0].isdigit() else more[0]})
        else:
            slot = {"slot": int(more[0])} if more else {}
            actions.append({"play" if verb == "p" else "discard": what, **slot})
    players = NAMES[: len(hands)]
    return GameLog(
        players=players, variant=variant, options=options, deck=deck + rest, actions=actions
    )


def story(*hands, **details):
    return replay(story_log(*hands, **details))


def findings(*hands, conventions=BASIC, **details):
    return analyse(story(*hands, **details), Options(conventions, Depth.FULL)).findings


def as_recorded(log, with_slots):
    """The log as a table would keep it: no deck, so only the cards that left a hand are named."""
    game, actions = replay(log), []
    for action, move, after in zip(log.actions, game.moves, game.positions[1:], strict=True):
        if isinstance(action, Clue) and with_slots:
            slots = tuple(after.slot_of(move.receiver, card) for card in after.pointed)
            action = action.model_copy(update={"slots": slots})
        actions.append(action)
    return log.model_copy(update={"deck": (), "actions": tuple(actions)})


def read_bytes(data, **reading):
    """Each game's replay, or its error."""
    data = data.encode() if isinstance(data, str) else data
    found = replay_each(Reader(**reading).read_bytes(data, "input"))
    return [item if isinstance(item, LogError) else item.game for item in found]


def only_game(data, **reading):
    (game,) = read_bytes(data, **reading)
    if isinstance(game, LogError):
        raise game
    return game


def zipped(**files):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, content in files.items():
            archive.writestr(zipfile.ZipInfo(name.replace("_", ".")), content, zipfile.ZIP_DEFLATED)
    return buffer.getvalue()


def export_of(log):
    return json.loads(api.convert(log, "hanab-live").text)


def invoke(*arguments, input=None):
    return CliRunner().invoke(main, list(map(str, arguments)), input=input, catch_exceptions=False)


def start(*arguments, **options):
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    return subprocess.Popen([COMMAND, *map(str, arguments)], **pipes | options)


def rows(sql, db):
    """As they stand: unlike `api.sql`, it brings nothing up to date."""
    with DatabaseFile(db).read() as con:
        return query(con, sql).rows()


def wait_for(condition):
    for _ in range(6000):
        if result := condition():
            return result
        time.sleep(0.02)
    raise AssertionError("it never happened")


def contents(db):
    """Every derived row, in a fixed order."""
    tables = ("games", "seats", "turns", "findings", "faults")
    return {table: rows(f"FROM {table} ORDER BY ALL", db) for table in tables}


def solve(database, game_id, turn):
    homework.record_own(database, game_id, turn, Attempt(True, False, datetime.datetime.now()))
