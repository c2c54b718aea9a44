"""A game counts once, and only for people who really played it."""

import json

import pytest

from analyzer import api
from analyzer.formats.hanab_live import OURS
from analyzer.pipeline.databases import open_up_to_date
from analyzer.pipeline.stored_game import open_game
from analyzer.rules.variant_names import BOXED, find_variant
from analyzer.store import edits, queries
from analyzer.store.database import Database, StoreError, set_meta
from analyzer.store.queries import Filter
from analyzer.store.tags import set_tags
from benchmarks.generator import game_log
from schemas import Coached, Ending, GameLog, LogError, Source
from tests.analyzer.formats.examples import EXAMPLES
from tests.helpers import contents, export_of, only_game, rows, sample_log

TEAM = ("Mia", "Noah", "Olga")
SAVE, WASTE = sample_log("missed-save"), sample_log("wasted-clues")


def named(log, *names, **fields):
    game = only_game(json.dumps(export_of(log) | {"players": names}))
    return game.log.model_copy(update=fields)


def link(log):
    return api.convert(log, "link").text


def empty(*names, variant="Standard"):
    return GameLog(players=names, variant=variant, actions=())


@pytest.fixture
def load(db, tmp_path):
    """Logs, or texts, in one quick load."""

    def loaded(*games, db=db, **options):
        sources = list(games)
        for n, game in enumerate(games):
            if isinstance(game, str):
                sources[n] = tmp_path / f"{n}.txt"
                sources[n].write_text(game, "utf-8")
        report = api.load(*sources, db=db, hindsight=False, **options)
        assert not report.errors
        return report

    return loaded


def counted(db):
    """Each player's games. Their faults count exactly where their seats do."""
    unlike = "(faults.player, faults.in_stats) <> (seats.player, seats.in_stats)"
    assert not rows(f"SELECT 1 FROM faults JOIN seats USING (game_id, seat) WHERE {unlike}", db)
    return dict(rows("SELECT player, count(*) FROM seats WHERE in_stats GROUP BY 1", db))


def listed_games(db, **filters):
    with Database(db).read() as con:
        return queries.count_games(con, Filter(**filters)).games


def rebuilt(db):
    with Database(db).write() as con:
        set_meta(con, "analysis", 3)
    return open_up_to_date(db)


def test_made_up_names_count_for_nobody_but_a_real_alice_does(load, db):
    load(link(SAVE), link(WASTE), sample_log("perfect"))
    assert counted(db) == {"Alice": 1, "Bob": 1, "Cathy": 1}
    edits.merge_player(Database(db), "Alice", "Ali")
    assert rows("SELECT players[1], unnamed_seats FROM games ORDER BY number", db) == [
        ("Alice", 3),
        ("Alice", 3),
        ("Ali", 0),
    ]


@pytest.mark.parametrize("target", [None, "native", "hanab-live", "link"])
def test_no_format_without_names_counts_even_once_converted(load, db, target):
    games = [only_game(text) for text in EXAMPLES.values()]
    sources = {game.log.source.name: game.log for game in games if game.log.source}
    assert sources.keys() >= {"hanab.live link", "OpenSpiel", "pyhanabi"}
    numbered = ("Player 1", "Player 2", "Player 3")
    logs = [
        *(sources[name] for name in ("hanab.live link", "OpenSpiel")),
        named(game_log(1, seats=2), "bot", "You", source=sources["pyhanabi"].source),
        named(SAVE, *numbered, source=Source(name="AH2AC2")),
        named(WASTE, *numbered, source=Source(name="Hanabi Learning Environment")),
    ]
    load(*(api.convert(log, target).text if target else log for log in logs))
    assert sources["pyhanabi"].players[1] == "You"
    assert set(counted(db)) == (set() if target == "link" else {"bot"})


def test_a_seat_counts_once_it_is_named_even_with_a_made_up_name(load, db):
    (game_id,) = load(link(SAVE)).game_ids
    database, before = Database(db), contents(db)
    edits.set_details(database, game_id, ["Bob", "", "Cathy"], None)
    assert counted(db) == {"Bob": 1, "Cathy": 1}
    stored = open_game(rebuilt(db), game_id)
    assert stored.analysis.game.setup.players == ("Bob", "Bob (unnamed)", "Cathy")
    assert stored.unnamed == {1}
    edits.set_details(database, game_id, ["", "", ""], None)
    assert contents(db) == before


@pytest.mark.parametrize("names", [TEAM, SAVE.players])
def test_a_stored_link_is_recognised_and_gets_its_names(load, db, names):
    (game_id,) = load(link(SAVE)).game_ids
    edits.set_note(Database(db), game_id, 3, "kept")
    report = load(named(SAVE, *names, title="Club night"))
    assert (report.added, report.already_there, report.differing) == (0, 1, 0)
    assert "stored without names" in report.warnings[0]
    assert rows("SELECT game_id, title FROM games", db) == [(game_id, "Club night")]
    assert counted(db) == dict.fromkeys(names, 1)
    assert open_game(Database(db), game_id).notes == {3: "kept"}
    again = load(link(SAVE), replace=True)
    assert (again.added, again.replaced, again.warnings) == (0, 0, [])


def test_a_link_is_one_teams_game_in_any_order_and_whatever_options_it_lost(load, tmp_path):
    options = SAVE.options.model_copy(update={"deck_plays": True})
    ours, theirs = named(SAVE, *TEAM, options=options), named(SAVE, "Xi", "Yan", "Zed")
    for n, order in enumerate([(link(SAVE), ours, theirs), (ours, link(SAVE), theirs)]):
        db = tmp_path / f"{n}.duckdb"
        assert load(*order, db=db).added == 2
        assert counted(db) == dict.fromkeys((*TEAM, "Xi", "Yan", "Zed"), 1)


def test_the_names_are_taken_and_kept_where_the_logs_disagree_on_something_else(load, db):
    begun = SAVE.model_copy(update={"actions": SAVE.actions[:20]})
    load(link(begun))
    stopped = named(begun, *TEAM, ended=Ending())
    report = load(stopped)
    assert report.differing == 1 and "player 1" not in report.warnings[-1]
    assert counted(db) == dict.fromkeys(TEAM, 1)
    other = db.with_name("other.duckdb")
    load(stopped, db=other)
    assert load(link(begun), db=other, replace=True).replaced == 1
    assert counted(other) == dict.fromkeys(TEAM, 1)


@pytest.mark.parametrize("target", ["hanab-live", "link"])
def test_converted_coaches_stay_coaches_and_the_original_is_the_same_game(load, db, target):
    original = SAVE.model_copy(update={"coached": Coached(players=SAVE.players)})
    converted = api.convert(original, target)
    assert any("which seats coaches took" in warning for warning in converted.warnings)
    load(converted.text)
    assert counted(db) == {}
    assert load(original, replace=True).replaced == 1
    assert rows("SELECT players, coached FROM games", db) == [(list(SAVE.players), True)]
    assert load(converted.text, replace=True).replaced == 0


def test_an_export_names_its_coaches_plainly_and_keeps_its_person(load, db):
    log = named(SAVE, "Al", "Coach Al", "Coach Ada", coached=Coached(players=("Al", "Coach Ada")))
    assert export_of(log)["players"] == ["Coach 1 Al", "Coach Al", "Coach Ada"]
    load(json.dumps(export_of(log)))
    assert counted(db) == {"Coach Al": 1}
    with pytest.raises(LogError, match="should be an object"):
        only_game(json.dumps(export_of(log) | {OURS: 1}))


def test_coached_is_a_difference_like_any_other(load, db):
    load(SAVE)
    coached = SAVE.model_copy(update={"coached": Coached(players=("Bob", "Cathy"))})
    assert 'coached: none → "seats 2, 3"' in load(coached).warnings[0]
    assert load(coached, replace=True).replaced == 1
    assert counted(db) == {"Alice": 1}


@pytest.mark.parametrize(
    "first, second", [("Mia", "mia"), ("Zoë", "ZOE\u0308"), ("Groß", "GROSS"), ("Mia", "Ｍｉａ")]
)
def test_two_spellings_are_one_game_and_one_person(load, db, first, second):
    load(named(SAVE, first, "Noah", "Olga"))
    report = load(named(SAVE, second, "Noah", "Olga"), named(WASTE, second, "noah", "Olga"))
    assert (report.added, report.already_there, report.differing) == (1, 1, 0)
    assert counted(db) == {first: 2, "Noah": 2, "Olga": 2}
    before = contents(db)
    rebuilt(db)
    assert contents(db) == before


def test_merges_and_renames_find_a_person_in_any_spelling(load, db):
    *_, last = load(empty("Tom", "A"), empty("Tommy", "B"), empty("T", "C")).game_ids
    database = Database(db)
    edits.merge_player(database, "Tommy", "tom")
    edits.set_details(database, last, ["TOM", "C"], None)
    load(empty("TOMMY", "D"))
    assert counted(db)["Tom"] == 4
    with pytest.raises(StoreError, match="same game"):
        edits.merge_player(database, "a", "tom")
    with pytest.raises(StoreError, match="same name"):
        edits.set_details(database, last, ["Tom", "tom"], None)


def test_a_user_chooses_the_spelling(load, db):
    _, second = load(empty("mia", "A"), empty("Mia", "B")).game_ids
    database = Database(db)
    edits.merge_player(database, "mia", "MIA")
    assert counted(db)["MIA"] == 2
    edits.set_details(database, second, ["Mia", "B"], None)
    assert counted(db)["Mia"] == 2
    edits.unmerge_player(database, "MIA")
    assert counted(db)["mia"] == 2


def test_two_spellings_at_one_table_are_two_people_there(load, db):
    (game_id,) = load(empty("Tom", "tom")).game_ids
    edits.set_details(Database(db), game_id, ["Tom", "tom"], None)
    assert counted(db) == {"Tom": 1, "tom": 1}


def test_a_backup_brings_no_second_game_person_or_tag(load, db, tmp_path):
    other = tmp_path / "other.duckdb"
    theirs = load(named(SAVE, "mia", "Noah", "Olga"), WASTE, db=other, tags=["Club"]).game_ids
    edits.set_note(Database(other), theirs[0], 3, "theirs")
    edits.merge_player(Database(other), "Alice", "MIA")
    (ours,) = load(named(SAVE, *TEAM), tags=["club"]).game_ids
    load(other)
    assert rows("SELECT DISTINCT tag FROM tags", db) == [("club",)]
    assert counted(db) == {"Mia": 2, "Noah": 1, "Olga": 1, "Bob": 1, "Cathy": 1}
    assert listed_games(db) == listed_games(db, tag="club") == 2
    repeat = open_game(Database(db), theirs[0])
    assert (repeat.repeat_of, repeat.notes) == (ours, {3: "theirs"})


def test_a_game_under_two_names_of_one_person_counts_once_while_they_are_merged(load, db):
    load(named(SAVE, *TEAM), named(SAVE, "Mai", "Noah", "Olga"))
    edits.merge_player(Database(db), "Mai", "Mia")
    assert counted(db) == dict.fromkeys(TEAM, 1)
    edits.unmerge_player(Database(db), "Mai")
    assert counted(db) == {"Mia": 1, "Mai": 1, "Noah": 2, "Olga": 2}


def test_what_an_older_release_stored_twice_counts_once_and_loses_nothing(load, db, tmp_path):
    other = tmp_path / "other.duckdb"
    (as_link,), (with_names,) = (
        load(link(SAVE)).game_ids,
        load(named(SAVE, *TEAM), db=other).game_ids,
    )
    load(other, empty("Tom", "A"), empty("Tommy", "B"))
    set_tags(Database(db), as_link, ["club", "league"])
    edits.set_note(Database(db), as_link, 3, "kept")
    edits.set_details(Database(db), as_link, ["Mia", "", ""], None)
    with Database(db).write() as con:
        con.execute("INSERT INTO tags VALUES (?, 'Club')", [with_names])
        con.execute("INSERT INTO merges VALUES ('Tommy', 'tom'), ('TOM', 'tommy')")
    database = rebuilt(db)
    assert counted(db) == dict.fromkeys((*TEAM, "A", "B"), 1) | {"Tom": 2}
    assert rows("SELECT DISTINCT tag FROM tags ORDER BY 1", db) == [("club",), ("league",)]
    assert listed_games(db, tag="club") == listed_games(db, tag="league", player="Mia") == 1
    assert open_game(database, as_link).notes == {3: "kept"}
    assert open_game(database, with_names).repeats == [as_link]
    api.remove(with_names, db=db)
    assert counted(db)["Mia"] == 1 and listed_games(db) == 3


def test_twin_names_are_one_variant(load, db):
    twins = {name: site for name, (_, _, site) in BOXED.items() if site}
    names = [*twins, *twins.values()]
    load(*(empty(f"P{n}", "Bob", variant=name) for n, name in enumerate(names)))
    for boxed, site in twins.items():
        same_scoring = find_variant(boxed).traits == find_variant(site).traits
        assert same_scoring == (boxed != "Black Powder")
        for asked in (boxed, site, site.lower()):
            assert listed_games(db, variant=asked, player="Bob") == 1 + same_scoring
    with Database(db).read() as con:
        offered = queries.variants(con)
    assert len(offered) == 7 and offered["Standard"] == "Standard / No Variant"


def test_two_teams_that_make_the_same_moves_have_played_two_games(load, db):
    assert load(named(game_log(1), *TEAM), game_log(1)).added == 2
    assert listed_games(db) == 2
