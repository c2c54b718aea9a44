import pytest
from playwright.sync_api import expect

from analyzer import api
from analyzer.pipeline.recordings import start_recording
from analyzer.pipeline.stored_game import open_game
from analyzer.replay.game import replay
from analyzer.store import edits
from analyzer.store.database import Database
from schemas import Clue, Discard, GameLog
from tests.dashboard.phone import DISCARD, PLAY, RED, SENDING, TEXTS
from tests.dashboard.recorder_fixtures import *  # noqa: F403
from tests.helpers import rows, sample, sample_id, sample_log, wait_for


def test_a_game_with_a_slip_a_double_tap_and_a_dropped_connection_is_mended_from_its_review(
    serve, db, phone_at
):
    log, command = sample_log("table"), ("serve", "--db", db, "--lan", "--host", "127.0.0.1")
    server = serve(*command)
    phone = phone_at(server.link.replace("/?", "/record?"))
    page = phone.page
    phone.begin("Alice", "Bob")
    # The green 5 goes down as a green 3, which nothing later contradicts.
    assert log.actions[18] == Discard(player="Alice", discard="G5", slot=log.actions[18].slot)
    for turn, action in enumerate(log.actions, 1):
        phone.expect_heading(f"Turn {turn}: {action.player}")
        if turn == 30:
            phone.expect_status()
            server.stop()
        if turn == 34:
            phone.expect_status("No connection. 4 entries wait here.")
            server = serve(*command, port=server.port)
            page.reload()
        slipped = action.model_copy(update={"discard": "G3"}) if turn == 19 else action
        phone.enter(slipped, times=2 if turn in (5, 6) else 1)
    phone.expect_heading("Game over: 23 points")
    phone.choose("Open the review")
    expect(page.locator("#lesson")).to_be_visible()
    expect(page.locator("#account")).not_to_contain_text("green 5")
    address = page.url

    page.get_by_role("link", name="Correct it, or name cards").tap()
    phone.open_entry(19)
    phone.press("Change")
    phone.answer(card="G5")
    phone.press("Keep the change")
    for player, cards in log.final_hands.items():
        phone.card(player, 1)
        for card in cards:
            phone.choose(card)
    phone.press("Save to the review")
    expect(page.locator("#account")).to_contain_text("Turn 19: Alice discarded the green 5")
    assert page.url == address
    ((game_id, score),) = rows("SELECT game_id, score FROM games", db)
    game = open_game(Database(db), game_id).analysis.game
    assert (score, game.game_id()) == (23, sample_id("table"))


def test_a_double_tap_counts_once_and_undo_can_be_redone(phone, stored):
    phone.enter(RED, times=2)
    phone.card("Bo", 1)
    phone.choose("Play", times=2)
    expect(phone.page.locator(".sheet")).to_contain_text("Which card did Bo play?")
    phone.choose("R1", times=3)
    phone.enter(DISCARD)
    phone.press("Undo", times=2)
    phone.expect_entries(*TEXTS[:2])
    phone.expect_status()
    phone.page.reload()
    phone.press("Redo", times=2)
    phone.expect_entries(*TEXTS)
    phone.expect_status()
    assert stored() == (RED, PLAY, DISCARD)


def test_a_slip_is_shown_with_what_it_contradicts_and_mended_with_the_later_entries_kept(
    phone, stored
):
    slip = phone.page.locator(".slip")
    phone.enter(RED.model_copy(update={"slots": (2,)}))
    phone.enter(PLAY)
    expect(slip).to_contain_text("Turn 2 does not fit.")
    expect(slip).to_contain_text("It contradicts:1 Ann clued Bo red at slot 2")
    phone.enter(DISCARD)
    phone.choose("We stopped here")
    phone.expect_status("Turn 2 does not fit.")
    expect(phone.page.get_by_role("button", name="Open the review")).to_be_disabled()
    phone.press("Turn 1: Ann's 'red' pointed at slot 1, not slot 2.")
    phone.expect_status()
    assert stored() == (RED, PLAY, DISCARD)


def test_an_entry_is_removed_and_inserted(phone, stored):
    for action in RED, PLAY, DISCARD:
        phone.enter(action)
    phone.open_entry(2)
    phone.press("Remove")
    expect(phone.page.locator(".slip")).to_contain_text("An entry may be missing before this one")
    phone.open_entry(2)
    phone.press("Insert before")
    expect(phone.page.get_by_role("button", name="Insert it")).to_be_disabled()
    phone.answer(did="Clue", to="Ann", slots=5, said=3)
    phone.press("Insert it")
    phone.expect_status()
    assert stored() == (RED, Clue(player="Bo", clue=3, to="Ann", slots=(5,)), DISCARD)


def test_a_house_rule_is_offered_and_then_shown_in_the_recorder_and_the_review(phone, db):
    rule = "discarding is allowed with all tokens available"
    phone.enter(DISCARD)
    phone.press(f"At our table, {rule}.")
    expect(phone.page.locator(".rules")).to_have_text(f"Variant: Standard. House rules: {rule}.")
    phone.choose("We stopped here")
    phone.choose("Open the review")
    expect(phone.page.locator("#review-facts")).to_contain_text(f"House rules: {rule}.")
    assert rows("SELECT turn_count, outcome FROM games", db) == [(1, "abandoned")]


def test_slots_follow_a_rearranged_hand_and_undo_takes_back_one_named_card(phone, db):
    phone.enter(RED)
    phone.tap(phone.page.get_by_role("button", name="rearrange: Bo"))
    for slot in (2, 3, 4, 5, 1):
        phone.card("Bo", slot)
    phone.enter(PLAY.model_copy(update={"slot": 5}))
    phone.choose("We stopped here")
    phone.card("Ann", 1)
    for card in "B1", "B2", "B3":
        phone.choose(card)
    phone.press("Undo")
    phone.choose("Name the rest of the deck")
    phone.choose("Y5")
    phone.choose("Done")
    phone.choose("Open the review")
    expect(phone.page.get_by_text("8 cards in the players' hands")).to_be_visible()
    (log,) = (
        GameLog.model_validate_json(text) for (text,) in rows("SELECT original FROM logs", db)
    )
    assert (replay(log).last.score, log.deck.index("Y5")) == (1, 11)
    assert log.final_hands == {"Ann": ("B1", "B2", "?", "?", "?")}


def test_an_old_page_can_neither_undo_nor_finish_and_keeps_what_it_could_not_enter(
    phone, phone_at, stored, db
):
    def fall_behind(*actions):
        phone.expect_status()
        for action in actions:
            other.enter(action)
        other.expect_status()

    phone.page.route(f"{SENDING}/look", lambda route: route.fulfill(json={}))
    refusal = phone.page.locator(".refusal")
    phone.enter(RED)
    phone.expect_status()
    other = phone_at(phone.page.url)
    fall_behind(PLAY)
    phone.press("Undo")
    phone.expect_refused("Turn 1 removed: Ann clued Bo red")
    phone.expect_entries(*TEXTS[:2])
    expect(phone.page.get_by_role("button", name="Undo")).to_be_disabled()
    phone.press("Leave out")

    phone.choose("We stopped here")
    other.choose("Play on")  # it follows by itself
    other.expect_status()
    phone.choose("Open the review")
    phone.expect_heading("Turn 3: Ann")
    expect(refusal).to_contain_text("changed on another page")
    assert rows("FROM games", db) == []
    phone.press("OK")

    fall_behind(DISCARD)
    phone.enter(Clue(player="Ann", clue=2, to="Bo", slots=(2,)))
    phone.expect_refused("Turn 3: Ann clued Bo 2 at slot 2")
    assert stored() == (RED, PLAY, DISCARD)
    phone.press("Enter after the last entry")
    phone.expect_status("Turn 4 does not fit.")


def test_moves_made_out_of_touch_are_not_lost_to_another_phone(phone, phone_at, stored):
    phone.enter(RED)
    phone.expect_status()
    phone.page.context.set_offline(True)
    other = phone_at(phone.page.url)
    other.enter(PLAY)
    other.expect_status()
    phone.press("Undo")
    for action in RED.model_copy(update={"slots": (1, 2)}), PLAY, DISCARD:
        phone.enter(action)
    phone.page.context.set_offline(False)
    phone.expect_refused(
        "Turn 1 removed: Ann clued Bo red at slot 1",
        "Turn 1: Ann clued Bo red at slots 1, 2",
        "Turn 2: Bo played R1 from slot 1",
        "Turn 3: Ann discarded G3 from slot 5",
    )
    assert stored() == (RED, PLAY)
    for waiting in 3, 2, 1:
        phone.tap(phone.page.get_by_role("button", name="Leave out").first)
        phone.expect_status(f"{waiting} entr")
    phone.press("Enter after the last entry")
    phone.expect_status()
    assert stored() == (RED, PLAY, DISCARD)


def adding(*entries):
    return {"edits": [{"entry": str(n), "now": says} for n, says in enumerate(entries)]}


@pytest.mark.parametrize(
    ("change", "refusal"),
    [
        (adding({"player": "Ann", "play": "Q1", "slot": 1}), 'There is no card "Q1"'),
        (adding({"player": "Ann", "play": "R1", "slot": 0}), "greater than or equal to 1"),
        (adding({"player": "Cy", "play": "R1", "slot": 1}), "not among the players"),
        (adding(*[{"player": "Ann", "hand": ["?"] * 5}] * 1001), "at most 1000 entries"),
        ({"now": {"deck": ["R1"] + ["?"] * 49}}, "Only the cards left in the deck"),
        ({"now": {"ended": "yes"}}, "ended"),
        ({"now": {"variant": "Tartan"}}, "Tartan"),
        ({"now": {"options": {"fuses": 0}}}, "fuses"),
    ],
)
def test_a_change_that_no_tap_could_make_is_refused_and_holds_up_no_other(
    client, recording, stored, change, refusal
):
    changes = [{"id": "bad"} | change, {"id": "good"} | adding(RED.model_dump())]
    answer = client.post(f"/_api/recording/{recording}/save", json={"changes": changes}).json
    assert refusal in answer["refusals"].pop("bad")
    assert (answer["refusals"], stored()) == ({}, (RED,))


def test_a_page_of_the_last_release_is_told_to_reload_and_so_keeps_its_draft(client, recording):
    answer = client.post(f"/_api/recording/{recording}/save", json={"revision": "", "draft": {}})
    assert (answer.status_code, "reload" in answer.text) == (503, True)


def test_corrections_to_a_typed_game_can_be_thrown_away(services, still_site, phone_at, db):
    (game_id,) = api.load(sample("table"), db=db, hindsight=False).game_ids
    edits.set_details(services.database, game_id, ["Alicia", "Bob"], None)
    phone = phone_at(f"{still_site}/game/{game_id}")
    phone.page.get_by_role("link", name="Correct this game").tap()
    phone.open_entry(1)
    expect(phone.page.locator(".entries li").last).to_contain_text("Alicia clued Bob white")
    phone.press("Remove")
    phone.expect_status("Turn 1 does not fit.")
    phone.page.once("dialog", lambda dialog: dialog.accept())
    phone.press("Throw away")
    expect(phone.page.locator("#lesson")).to_be_visible()
    assert rows("SELECT turn_count, (SELECT count(*) FROM recordings) FROM games", db) == [(62, 0)]


def test_the_screen_is_kept_awake_only_while_the_recorder_is_open(phone):
    phone.page.add_init_script(
        """window.held = 0;
        navigator.wakeLock.request = async () => (held++, {release: () => held--});"""
    )
    phone.page.reload()
    phone.expect_heading("Turn 1: Ann")
    assert phone.page.evaluate("held") == 1
    phone.page.get_by_role("link", name="Settings").tap()
    wait_for(lambda: phone.page.evaluate("held") == 0)


def test_a_recording_is_deleted_only_after_a_yes(services, still_site, db, visit):
    for players in ("A", "B"), ("C", "D"):
        start_recording(services.database, GameLog(players=players, actions=()))
    page = visit(f"{still_site}/record")
    with page.expect_event("dialog") as asked:
        page.once("dialog", lambda dialog: dialog.dismiss())
        page.locator("li", has_text="A and B").get_by_role("button", name="Delete").click()
    assert asked.value.message == "Delete this recording for good?"
    page.once("dialog", lambda dialog: dialog.accept())
    page.locator("li", has_text="C and D").get_by_role("button", name="Delete").click()
    expect(page.locator("#unfinished a")).to_have_text(["Continue: A and B"])
    assert rows("SELECT count(*) FROM recordings", db) == [(1,)]


def test_pasted_text_is_shown_at_the_refused_line_and_mended_with_one_tap(still_site, visit, db):
    lines = sample("table").read_text().splitlines()
    typo = lines.index("Bob clues Alice 3 at 4 5")
    lines[typo] = "Bob clues Alice 3 at 3 5"
    page = visit(still_site, phone=True)
    page.get_by_text("Paste a log or a link").tap()
    page.get_by_label("A log or a link").fill("\n".join(lines))
    page.get_by_role("button", name="Add the game").tap()
    refused = page.locator(".numbers .refused")
    expect(refused).to_be_in_viewport()
    expect(page.locator("#upload-result li")).to_contain_text(f"line {refused.inner_text()}: turn")
    assert str(typo + 1) in page.locator(".numbers .suspect").all_inner_texts()
    page.get_by_text(f'Change line {typo + 1} to "Bob clues Alice 3 at 4 5"').tap()
    expect(page.locator("#lesson")).to_be_visible()
    assert page.url.endswith(sample_id("table"))
