import pytest

from analyzer import api
from analyzer.formats.native import write_native
from analyzer.pipeline.recordings import (
    RecordingError,
    drop_corrections,
    finish_recording,
    open_recording,
    save_draft,
    start_recording,
    unfinished_recordings,
)
from analyzer.replay.game import replay
from analyzer.replay.recording import Draft
from analyzer.store import edits
from analyzer.store.database import Database
from analyzer.store.games import open_game
from schemas import Clue, Discard, GameLog, LogError, Play
from tests.helpers import rows, sample, sample_id

RED = Clue(player="Ann", clue="red", to="Bo", slots=(1,))
PLAY = Play(player="Bo", play="R1", slot=1)
TYPED = """title: Friday
players: Ann, Bo
first: bo
rules: discard at max clues
Bo clues Ann 1 at 1
a p 1 r1
Bo discards 5 G5
Ann discards 5 B3
"""


@pytest.fixture
def database(db):
    return Database(db)


@pytest.fixture
def started(database):
    return open_recording(
        database, start_recording(database, GameLog(players=("Ann", "Bo"), actions=()))
    )


@pytest.fixture
def typed(tmp_path):
    (path := tmp_path / "game.txt").write_text(TYPED)
    return path


@pytest.fixture
def reopened(database, typed, db):
    (game_id,) = api.load(typed, db=db, hindsight=False).game_ids
    return open_recording(database, game_id)


def save(database, recording, **fields):
    draft = Draft.of(recording.log.model_copy(update=fields))
    return save_draft(database, recording.recording_id, recording.revision, draft)


def finish(database, recording):
    return finish_recording(database, recording.recording_id, recording.revision)


def test_a_draft_or_a_finish_that_is_sent_twice_counts_once(database, started, db):
    saved = save(database, started, actions=(RED,))
    assert save(database, started, actions=(RED,)) == saved
    assert finish(database, saved) == finish(database, saved)
    assert rows("SELECT turn_count FROM games", db) == [(1,)]
    with pytest.raises(RecordingError, match="was finished"):
        save(database, saved, actions=(RED, PLAY))


def test_an_old_revision_is_refused_even_if_the_log_is_as_long_or_the_same_again(database, started):
    old = save(database, started, actions=(RED,))
    corrected = save(database, old, actions=(RED.model_copy(update={"clue": "blue"}),))
    for stale in lambda: save(database, old, actions=()), lambda: finish(database, old):
        with pytest.raises(RecordingError, match="changed on another page"):
            stale()
    save(database, corrected, actions=())
    with pytest.raises(RecordingError):  # the first request, delayed
        save(database, started, actions=(RED,))


def test_a_draft_with_a_slip_is_kept_but_cannot_be_finished(database, started, db):
    saved = save(database, started, actions=(RED, PLAY.model_copy(update={"slot": 2})))
    assert unfinished_recordings(database) == [saved]
    with pytest.raises(LogError, match="turn 2: that card cannot be the red 1"):
        finish(database, saved)
    assert rows("FROM games", db) == []


def test_a_recording_of_the_first_release_gets_its_players(database, started):
    log = GameLog(
        players=("Ann", "Bo"), actions=[a.model_dump(exclude={"player"}) for a in (RED, PLAY)]
    )
    with database.write() as con:
        con.execute("UPDATE recordings SET log = ?", [write_native(log)])
    assert open_recording(database, started.recording_id).log.actions == (RED, PLAY)


def test_a_corrected_game_keeps_its_id_and_names_and_its_notes_follow_their_moves(
    database, reopened, db
):
    game_id = reopened.recording_id
    edits.set_details(database, game_id, ["Anna", "Ann"], None)
    for turn in (1, 3, 5):
        edits.set_note(database, game_id, turn, f"was {turn}")
    edits.set_dismissed(database, game_id, 3, "critical_discard", True)
    edits.record_attempt(database, game_id, 3, True)
    reopened = open_recording(database, game_id)
    assert reopened.log.players == ("Anna", "Ann")
    missed = (
        Clue(player="Ann", clue=2, to="Anna", slots=(2,)),
        Clue(player="Anna", clue=4, to="Ann", slots=(2,)),
    )
    actions = reopened.log.actions
    saved = save(database, reopened, actions=(*actions[:2], *missed, *actions[2:]))
    assert rows("SELECT turn_count FROM games", db) == [(4,)]
    assert finish(database, saved) == finish(database, saved) == game_id
    assert rows("SELECT game_id, title, players, turn_count FROM games", db) == [
        (game_id, "Friday", ["Anna", "Ann"], 6)
    ]
    game = open_game(database, game_id)
    assert (game.notes, game.analysis.game.log.players) == (
        {1: "was 1", 5: "was 3", 7: "was 5"},
        ("Ann", "Bo"),
    )
    assert rows("SELECT turn FROM dismissals UNION ALL SELECT turn FROM practice", db) == [(5,)] * 2
    assert rows("FROM recordings", db) == []


def test_a_note_on_a_removed_turn_is_kept(database, reopened, db):
    game_id, actions = reopened.recording_id, reopened.log.actions
    for turn in (2, 4):
        edits.set_note(database, game_id, turn, f"was {turn}")
    edits.record_attempt(database, game_id, 3, True)
    finish(database, save(database, reopened, actions=(actions[0], actions[3])))
    assert open_game(database, game_id).notes == {2: "was 2\nwas 4"}
    assert rows("FROM practice", db) == []


def test_the_uncorrected_file_loaded_again_is_reported_and_changes_nothing(
    database, reopened, typed, db
):
    actions = (*reopened.log.actions[:3], Discard(player="Ann", discard="B3", slot=4))
    finish(database, save(database, reopened, actions=actions))
    report = api.load(typed, db=db, hindsight=False)
    assert (report.added, report.differing) == (0, 1)
    assert 'turn 4: "Ann discards 4 B3" → "Ann discards 5 B3"' in report.warnings[0]
    assert open_recording(database, reopened.recording_id).log.actions == actions


def test_reopening_alone_leaves_the_typed_text_as_it_is(database, reopened, db):
    undone = save(database, save(database, reopened, actions=()), actions=reopened.log.actions)
    finish(database, undone)
    assert rows("SELECT original FROM logs", db) == [(TYPED,)]


def test_an_old_page_cannot_throw_away_corrections(database, reopened):
    saved = save(database, reopened, actions=())
    with pytest.raises(RecordingError):
        drop_corrections(database, reopened.recording_id, reopened.revision)
    assert unfinished_recordings(database) == [saved]


def test_corrections_outlive_the_removal_of_their_game(database, reopened, db):
    saved = save(database, reopened, actions=reopened.log.actions[:2])
    api.remove(reopened.recording_id, db=db)
    game_id = finish(database, saved)
    assert len(replay(open_recording(database, game_id).log).moves) == 2


def test_a_game_that_came_with_its_deal_is_not_reopened(database, db):
    api.load(sample("perfect"), db=db, hindsight=False)
    with pytest.raises(RecordingError, match="recorded or typed"):
        open_recording(database, sample_id("perfect"))
