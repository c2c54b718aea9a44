import pytest

from analyzer import api
from analyzer.pipeline.stored_game import open_game
from analyzer.store import edits, queries
from analyzer.store.database import Database, StoreError
from analyzer.store.queries import Filter
from analyzer.store.tags import read_tags, set_tags
from tests.helpers import NEWEST_CHOP, invoke, rows, sample, sample_id, sample_log

SAVE, PERFECT = sample_id("missed-save"), sample_id("perfect")


def tags(db, game_id=SAVE):
    return open_game(Database(db), game_id).tags


@pytest.mark.parametrize(
    "typed",
    [
        "club night, Zoë",
        ["club night", "Zoë"],
        " club\u00a0 night ,,Zoe\u0308,\r\n",
        "\ufeffclub night\u200b，Zoë",
        "club night\nZoë",
    ],
)
def test_tags_are_read_as_people_type_them(typed):
    assert read_tags(typed) == ["club night", "Zoë"]


@pytest.mark.parametrize(
    ("tag", "cause"), [("x" * 41, "over 40"), ("a\x1b", "cannot be shown"), ("\udce9", "shown")]
)
def test_a_bad_tag_is_refused_before_anything_is_stored(db, tag, cause):
    result = invoke("load", sample("perfect"), "--db", db, "--tag", tag)
    assert (result.exit_code, cause in result.stderr, db.exists()) == (1, True, False)


def test_a_load_tags_new_games_and_stored_ones_however_it_knows_them(db):
    result = invoke(
        "load", sample("missed-save"), "--db", db, "--tag", "Friday", "--tag", "a", "--no-grades"
    )
    assert "Tagged 1 game: Friday, a." in result.stdout
    api.load(
        sample("missed-save"), sample("perfect"), db=db, tags=["friday", "same text"], grades=False
    )
    api.load(sample_log("missed-save"), db=db, tags="other text", grades=False)
    assert tags(db) == ["a", "Friday", "other text", "same text"]
    assert tags(db, PERFECT) == ["Friday", "same text"]
    assert rows("SELECT count(*) FROM tags", db) == [(6,)]


def test_tags_outlive_a_correction_and_a_new_setting_and_go_with_their_game(db, tmp_path):
    api.load(sample("missed-save"), db=db, tags="ours", grades=False)
    corrected = sample_log("missed-save").model_copy(update={"title": "Another title"})
    assert api.load(corrected, db=db, replace=True, grades=False).replaced == 1
    edits.set_conventions(Database(db), NEWEST_CHOP)
    api.export(tmp_path / "saved", format="backup", db=db)
    assert tags(db) == ["ours"]

    set_tags(Database(db), SAVE, ["new"])
    assert tags(db) == ["new"]
    api.load(tmp_path / "saved", db=db, grades=False)
    assert tags(db) == ["new", "ours"]
    api.remove(SAVE, db=db)
    assert rows("FROM tags", db) == []
    with pytest.raises(StoreError, match="no game"):
        set_tags(Database(db), SAVE, ["late"])


def test_tags_are_compared_among_the_games_that_pass_the_filters(graded, db):
    set_tags(graded, SAVE, ["a", "b"])  # 21 points
    set_tags(graded, sample_id("wasted"), ["b"])  # 25 points
    save, wasted, strikeout = (n for (n,) in rows("SELECT mistakes FROM games ORDER BY number", db))
    ((alices,),) = rows(f"SELECT mistakes FROM seats WHERE game_id = '{SAVE}' AND seat = 0", db)

    def compared(**chosen):
        with graded.read() as con:
            totals = queries.tag_totals(con, Filter(**chosen))
        return totals.select("tag", "games", "score", "perfect", "mistakes").rows()

    assert compared() == [
        ("b", 2, 23, 1, (save + wasted) / 2),
        ("a", 1, 21, 0, save),
        (None, 1, 17, 0, strikeout),
    ]
    assert compared(min_score=22) == [("b", 1, 25, 1, wasted)]
    assert compared(player="Alice", tag="a") == [("a", 1, 21, 0, alices), ("b", 1, 21, 0, alices)]
    assert alices < save
