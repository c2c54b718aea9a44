"""What has been entered is on the server or shown as waiting, whatever phones and tabs do."""

import pytest
from playwright.sync_api import expect

from analyzer import api
from analyzer.pipeline.recordings import delete_recording, open_recording, start_recording
from analyzer.store.database import Database
from schemas import Clue, GameLog
from tests.dashboard.phone import DISCARD, PLAY, RED, SENDING
from tests.dashboard.recorder_fixtures import *  # noqa: F403
from tests.helpers import sample

pytestmark = pytest.mark.slow

TWO = Clue(player="Bo", clue=2, to="Ann", slots=(2,))
FOUR = Clue(player="Ann", clue=4, to="Bo", slots=(3,))
OTHER_DISCARD = DISCARD.model_copy(update={"discard": "B4"})


def change_the_third_card(phone, card):
    phone.open_entry(3)
    phone.press("Change")
    phone.answer(card=card)
    phone.press("Keep the change")


def test_two_phones_on_the_lan_keep_both_the_moves_of_one_and_the_correction_of_the_other(
    serve, db, phone_at
):
    log = GameLog(players=("Ann", "Bo"), actions=(RED, PLAY, DISCARD))
    recording = start_recording(Database(db), log)
    server = serve("serve", "--db", db, "--lan", "--host", "127.0.0.1")
    one, other = (phone_at(server.link.replace("/?", "/record?")) for _ in range(2))
    for phone in one, other:
        phone.page.get_by_role("link", name="Continue: Ann and Bo").tap()
        phone.expect_status()
    one.page.context.set_offline(True)
    moves = (TWO, FOUR, TWO)
    for move in moves:
        one.enter(move)
    one.expect_status("3 entries wait here.")
    one.page.get_by_role("link", name="Games").tap()
    change_the_third_card(other, "B4")
    other.expect_status()
    one.page.context.set_offline(False)
    one.page.goto(f"{server.url}/record")
    expect(one.page.locator("#unfinished")).to_contain_text("(6 turns)")
    other.expect_heading("Turn 7: Ann")
    assert open_recording(Database(db), recording).log.actions == (RED, PLAY, OTHER_DISCARD, *moves)


def test_a_change_made_offline_stays_a_change_of_its_own_turn(phone, phone_at, stored):
    for move in RED, PLAY, DISCARD:
        phone.enter(move)
    phone.expect_status()
    phone.page.context.set_offline(True)
    change_the_third_card(phone, "B4")
    other = phone_at(phone.page.url)
    other.enter(TWO)
    other.expect_status()
    phone.page.context.set_offline(False)
    phone.expect_status()
    assert stored() == (RED, PLAY, OTHER_DISCARD, TWO)

    phone.page.context.set_offline(True)
    change_the_third_card(phone, "Y4")
    expect(other.page.locator(".entries")).to_contain_text("B4")
    change_the_third_card(other, "W4")
    other.expect_status()
    phone.page.context.set_offline(False)
    phone.expect_status("1 entry not entered.")
    phone.page.reload()
    phone.expect_refused("Turn 3 changed to: Ann discarded Y4 from slot 5")
    phone.press("Enter it anyway")
    phone.expect_status()
    assert stored() == (RED, PLAY, DISCARD.model_copy(update={"discard": "Y4"}), TWO)


def test_a_browser_whose_storage_is_full_says_so_and_still_sends(phone, stored):
    phone.expect_heading("Turn 1: Ann")
    phone.page.evaluate("() => { Storage.prototype.setItem = () => { throw new Error('full'); }; }")
    phone.page.context.set_offline(True)
    phone.enter(RED)
    phone.expect_status("Keep this page open.")
    phone.page.context.set_offline(False)
    phone.expect_status()
    assert stored() == (RED,)


def test_other_pages_count_what_waits_and_show_it_even_once_the_recording_is_deleted(
    phone, services, recording, still_site
):
    page = phone.page
    phone.enter(RED)
    phone.expect_status()
    page.route(f"{SENDING}/save", lambda route: route.abort())
    phone.enter(PLAY)
    phone.enter(DISCARD)
    page.goto(f"{still_site}/record")
    notice = page.locator(".waiting-entries")
    expect(notice).to_contain_text("2 entries of a recording (Ann, Bo) are only in this browser")
    expect(page.locator("#unfinished")).to_contain_text("1 turn, and 2 more entries in this")
    delete_recording(services.database, recording)
    page.unroute_all()
    notice.get_by_text("The server did not take 2 entries").tap()
    expect(notice.locator("li")).to_contain_text(["Turn 2: Bo played R1", "Turn 3: Ann discarded"])
    page.once("dialog", lambda dialog: dialog.accept())
    notice.get_by_role("button", name="Leave out").tap()
    expect(notice).to_be_empty()


def test_a_review_says_that_corrections_wait_in_the_browser_and_then_on_the_server(
    still_site, phone_at, db
):
    (game_id,) = api.load(sample("table"), db=db, hindsight=False).game_ids
    phone = phone_at(f"{still_site}/record/{game_id}")
    page = phone.page
    page.route(f"{SENDING}/save", lambda route: route.abort())
    phone.open_entry(62)
    phone.press("Remove")
    page.goto(f"{still_site}/game/{game_id}")
    expect(page.locator(".waiting-entries")).to_contain_text("1 entry of a recording")
    expect(page.locator("#unsaved")).to_be_empty()
    page.unroute_all()
    expect(page.locator("#unsaved")).to_contain_text("corrections that are not saved")
    page.reload()
    page.get_by_role("link", name="Continue correcting").tap()
    phone.expect_status("The review changes once you save.")
