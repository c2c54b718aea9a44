from itertools import count

import pytest

from analyzer import api
from analyzer.pipeline.recordings import (
    RecordingError,
    drop_corrections,
    finish_recording,
    open_recording,
    save_changes,
    start_recording,
    unfinished_recordings,
)
from analyzer.pipeline.stored_game import open_game
from analyzer.recording.changes import Change, Edit
from analyzer.recording.draft import GameDetails, NamedHand, Player, replay_draft
from analyzer.replay.game import replay
from analyzer.store import edits
from analyzer.store.database import Database
from dashboard.board.recorder_data import recorder_data
from schemas import Clue, Discard, GameLog, LogError, Options, Play
from tests.helpers import rows, sample, sample_id, sample_log, solve

RED = Clue(player="Ann", clue="red", to="Bo", slots=(1,))
PLAY = Play(player="Bo", play="R1", slot=1)
DISCARD = Discard(player="Bo", discard="G3", slot=5)
IDS = map(str, count())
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


def splice(recording, start, end, *added):
    """The change that puts these entries in the place of those from `start` to `end`."""
    lines = recording.draft.entries
    ids = [None, *(line.id for line in lines), None]
    after, before = ids[start], ids[end + 1]
    edits = [
        Edit(entry=ids[n + 1], was=lines[n].says, after=after, before=ids[n + 2])
        for n in range(start, end)
    ]
    for says in added:
        edits.append(Edit(entry=next(IDS), now=says, after=after, before=before))
        after = edits[-1].entry
    return Change(id=next(IDS), edits=edits)


def append(recording, *added):
    return splice(recording, len(recording.draft.entries), len(recording.draft.entries), *added)


def alter(recording, place, **fields):
    line = recording.draft.entries[place]
    edit = Edit(entry=line.id, was=line.says, now=line.says.model_copy(update=fields))
    return Change(id=next(IDS), edits=[edit])


def set_up(recording, **fields):
    was = {name: getattr(recording.draft, name) for name in fields}
    return Change(id=next(IDS), was=GameDetails(**was), now=GameDetails(**fields))


def seated(*names, **renamed):
    return tuple(Player(id=name, name=renamed.get(name, name)) for name in names)


def save(database, recording, *changes):
    saved = save_changes(database, recording.recording_id, changes)
    assert saved.refusals == {}
    return saved.recording


def refusal(database, recording, change):
    before = open_recording(database, recording.recording_id)
    saved = save_changes(database, recording.recording_id, [change])
    assert saved.recording == before
    return str(saved.refusals[change.id])


def finish(database, recording):
    return finish_recording(database, recording.recording_id, recording.revision)


def test_a_change_or_a_finish_that_is_sent_twice_counts_once(database, started, db):
    first = append(started, RED, PLAY)
    saved = save(database, started, first)
    saved = save(database, saved, splice(saved, 0, 2))
    assert save(database, started, first) == saved  # the first request, delayed
    saved = save(database, saved, last := append(saved, RED))
    assert finish(database, saved) == finish(database, saved)
    assert rows("SELECT turn_count FROM games", db) == [(1,)]
    save(database, saved, last)
    assert "was finished" in refusal(database, saved, append(saved, PLAY))


def test_changes_from_an_old_page_are_merged_where_nothing_that_they_saw_has_changed(
    database, started
):
    old = save(database, started, append(started, RED, PLAY))
    third = DISCARD.model_copy(update={"player": "Ann"})
    save(database, old, append(old, third))
    saved = save(database, old, alter(old, 1, play="R2"), set_up(old, variant="Sixth Suit"))
    assert saved.log.actions == (RED, PLAY.model_copy(update={"play": "R2"}), third)
    assert "entered a move at that point" in refusal(database, old, append(old, DISCARD))
    assert "changed on another page" in refusal(database, old, alter(old, 1, play="R3"))
    assert "changed on another page" in refusal(database, old, splice(old, 1, 2))
    assert "changed on another page" in refusal(database, old, set_up(old, variant="Multicolor"))
    with pytest.raises(RecordingError, match="changed on another page"):
        finish(database, old)
    save(database, saved, splice(saved, 0, 1))
    assert "was removed" in refusal(database, old, alter(old, 0, clue="blue"))


def test_two_phones_name_a_hand_each_at_once(database, started):
    hands = {"Ann": ("G1", "?", "?", "?", "?"), "Bo": ("?", "B2", "?", "?", "?")}
    changes = [append(started, NamedHand(player=p, hand=cards)) for p, cards in hands.items()]
    assert save(database, started, *changes).log.final_hands == hands


def test_a_name_follows_its_card_through_later_moves_but_not_through_earlier_corrections(
    database, started
):
    named = NamedHand(player="Bo", hand=("R2", "?", "?", "?", "G3"))
    saved = save(database, started, append(started, RED, named, DISCARD))
    game_id = finish(database, saved)
    reopened = open_recording(database, game_id)
    assert reopened.log.final_hands == {"Bo": ("?", "R2", "?", "?", "?")}
    corrected = save(database, reopened, alter(reopened, 0, slots=(2,)), alter(reopened, 1, slot=1))
    assert corrected.log.final_hands == reopened.log.final_hands


def test_a_named_card_that_is_then_discarded_as_another_is_a_slip(database, started):
    named = NamedHand(player="Bo", hand=("?", "?", "?", "?", "B3"))
    saved = save(database, started, append(started, RED, named, DISCARD))
    with pytest.raises(LogError, match="turn 2: that card is the blue 3, not the green 3"):
        finish(database, saved)


def test_entries_outlast_a_variant_that_lacks_their_cards_and_follow_a_renamed_player(
    database, started
):
    sixth = Play(player="Ann", play="M1", slot=1)
    saved = save(database, started, set_up(started, variant="Sixth Suit"), append(started, sixth))
    saved = save(database, saved, set_up(saved, variant="Standard"))
    assert 'no card "M1"' in recorder_data(saved)["slip"]["cause"]
    assert "not among" in refusal(database, saved, set_up(saved, players=seated("Bo", "Cy")))
    setup = {"variant": "Multicolor", "players": seated("Ann", "Cy", "Bo", Ann="Anna")}
    saved = save(database, saved, set_up(saved, **setup))
    assert replay_draft(saved.draft, saved.log).slip is None
    assert saved.log.actions == (sixth.model_copy(update={"player": "Anna"}),)


def test_a_stored_games_setup_is_corrected_and_a_rename_goes_with_its_player(
    database, reopened, db
):
    game_id = reopened.recording_id
    edits.set_details(database, game_id, ["Anna", "Bo"], None)
    edits.set_note(database, game_id, 2, "kept")
    reopened = open_recording(database, game_id)
    options = Options(starting_player="Bo", fuses=1, clue_tokens=5, discard_at_max_clues=True)
    setup = {"players": seated("Bo", "Anna", Bo="Bob"), "variant": "Sixth Suit", "options": options}
    finish(database, save(database, reopened, set_up(reopened, **setup)))
    assert rows("SELECT game_id, players, variant, turn_count FROM games", db) == [
        (game_id, ["Bob", "Anna"], "Sixth Suit", 4)
    ]
    game = open_game(database, game_id)
    log = game.analysis.game.log
    assert (game.notes, log.players, log.options.fuses) == ({2: "kept"}, ("Bob", "Ann"), 1)


def test_a_draft_with_a_slip_is_kept_but_cannot_be_finished(database, started, db):
    saved = save(database, started, append(started, RED, PLAY.model_copy(update={"slot": 2})))
    assert unfinished_recordings(database) == [saved]
    with pytest.raises(LogError, match="turn 2: that card cannot be the red 1"):
        finish(database, saved)
    assert rows("FROM games", db) == []


def test_a_corrected_game_keeps_its_id_and_names_and_its_notes_follow_their_moves(
    database, reopened, db
):
    game_id = reopened.recording_id
    edits.set_details(database, game_id, ["Anna", "Ann"], None)
    for turn in (1, 3, 5):
        edits.set_note(database, game_id, turn, f"was {turn}")
    edits.set_dismissed(database, game_id, 3, "critical_discard", True)
    solve(database, game_id, 3)
    reopened = open_recording(database, game_id)
    assert reopened.log.players == ("Anna", "Ann")
    missed = (
        Clue(player="Ann", clue=2, to="Anna", slots=(2,)),
        Clue(player="Anna", clue=4, to="Ann", slots=(2,)),
    )
    saved = save(database, reopened, splice(reopened, 2, 2, *missed))
    assert open_game(database, game_id).is_being_corrected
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
    assert not open_game(database, game_id).is_being_corrected


def test_a_note_follows_an_entry_that_is_changed_and_has_three_inserted_before_it(
    database, reopened
):
    game_id = reopened.recording_id
    edits.set_note(database, game_id, 4, "the last move")
    missed = (
        Clue(player="Ann", clue=2, to="Bo", slots=(2,)),
        Clue(player="Bo", clue=4, to="Ann", slots=(2,)),
        Clue(player="Ann", clue=2, to="Bo", slots=(2,)),
    )
    changes = alter(reopened, 3, player="Bo"), splice(reopened, 3, 3, *missed)
    finish(database, save(database, reopened, *changes))
    assert open_game(database, game_id).notes == {7: "the last move"}


def test_notes_follow_corrections_that_were_begun_before_entries_had_identities(database, reopened):
    game_id = reopened.recording_id
    edits.set_note(database, game_id, 3, "was 3")
    save(database, reopened, splice(reopened, 0, 2))
    with database.write() as con:
        con.execute("UPDATE recordings SET identities = NULL")
    finish(database, open_recording(database, game_id))
    assert open_game(database, game_id).notes == {1: "was 3"}


def test_a_note_on_a_removed_turn_is_kept(database, reopened, db):
    game_id = reopened.recording_id
    for turn in (2, 4):
        edits.set_note(database, game_id, turn, f"was {turn}")
    solve(database, game_id, 3)
    finish(database, save(database, reopened, splice(reopened, 1, 3)))
    assert open_game(database, game_id).notes == {2: "was 2\nwas 4"}
    assert rows("FROM practice", db) == []


def test_the_uncorrected_file_loaded_again_is_reported_and_changes_nothing(
    database, reopened, typed, db
):
    actions = (*reopened.log.actions[:3], Discard(player="Ann", discard="B3", slot=4))
    finish(database, save(database, reopened, alter(reopened, 3, slot=4)))
    report = api.load(typed, db=db, hindsight=False)
    assert (report.added, report.differing) == (0, 1)
    assert 'turn 4: "Ann discards 4 B3" → "Ann discards 5 B3"' in report.warnings[0]
    assert open_recording(database, reopened.recording_id).log.actions == actions


def test_reopening_alone_leaves_the_typed_text_as_it_is(database, reopened, db):
    changed = save(database, reopened, alter(reopened, 3, slot=4))
    undone = save(database, changed, alter(changed, 3, slot=5))
    finish(database, undone)
    assert rows("SELECT original FROM logs", db) == [(TYPED,)]


def test_an_old_page_cannot_throw_away_corrections(database, reopened):
    saved = save(database, reopened, splice(reopened, 0, 4))
    with pytest.raises(RecordingError):
        drop_corrections(database, reopened.recording_id, reopened.revision)
    assert unfinished_recordings(database) == [saved]


def test_corrections_outlive_the_removal_of_their_game(database, reopened, db):
    saved = save(database, reopened, splice(reopened, 2, 4))
    api.remove(reopened.recording_id, db=db)
    game_id = finish(database, saved)
    assert len(replay(open_recording(database, game_id).log).moves) == 2


def test_what_a_second_recording_of_a_stored_game_adds_waits_as_its_corrections(database):
    whole = sample_log("table")
    unnamed = whole.model_copy(update={"final_hands": {}})
    first, second, third = (
        open_recording(database, start_recording(database, log)) for log in (unnamed, whole, whole)
    )
    game_id = finish(database, first)
    assert finish(database, second) == game_id
    with pytest.raises(RecordingError, match="has corrections"):
        finish(database, third)
    assert third in unfinished_recordings(database)
    finish(database, open_recording(database, game_id))
    assert open_game(database, game_id).analysis.game.log.final_hands == whole.final_hands


def test_a_game_that_came_with_its_deal_is_not_reopened(database, db):
    api.load(sample("perfect"), db=db, hindsight=False)
    with pytest.raises(RecordingError, match="recorded or typed"):
        open_recording(database, sample_id("perfect"))
