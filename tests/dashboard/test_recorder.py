from playwright.sync_api import expect

from analyzer.pipeline.recordings import start_recording
from analyzer.store.database import Database
from schemas import Clue, GameLog
from tests.helpers import rows, sample_id, sample_log, wait_for


def begin(page, *names):
    for seat, name in enumerate(names, 1):
        page.get_by_label(f"Player {seat}").fill(name)
    page.get_by_role("button", name="Start recording").tap()
    expect(page.locator("h1")).to_have_text(f"Turn 1: {names[0]}")


def tap_card(page, player, slot):
    page.locator(f"button[aria-label^='{player}, slot {slot}:']").tap()


def tap(page, label):
    page.locator(".sheet").get_by_text(label, exact=True).tap()


def enter(page, player, action):
    if isinstance(action, Clue):
        for slot in action.slots:
            tap_card(page, action.to, slot)
        tap(page, str(action.clue))
    else:
        verb = type(action).__name__
        tap_card(page, player, action.slot)
        tap(page, verb)
        tap(page, getattr(action, verb.lower()))


def test_a_whole_game_on_a_phone_through_a_reload_and_a_restart(serve, db, visit):
    log, server = sample_log("table"), serve("serve", "--db", db, "--lan", "--host", "127.0.0.1")
    page = visit(server.link.replace("/?", "/record?"), phone=True)
    begin(page, "Alice", "Bob")
    for turn, action in enumerate(log.actions, 1):
        expect(page.locator("h1")).to_have_text(f"Turn {turn}: {action.player}")
        if turn == 10:
            page.reload()
        if turn == 30:
            server.stop()
            server = serve("serve", "--db", db, "--lan", "--host", "127.0.0.1")
            page.goto(server.link.replace("/?", "/record?"))
            page.get_by_text("Continue: Alice and Bob").tap()
        enter(page, action.player, action)
    expect(page.locator("h1")).to_have_text("The game is over: 23 points")
    for player, cards in log.final_hands.items():
        for slot, card in enumerate(cards, 1):
            tap_card(page, player, slot)
            tap(page, card)
            expect(page.get_by_text("Open the review")).to_be_visible()
    tap(page, "Open the review")
    expect(page.locator("#account")).to_contain_text("Turn 19: Alice discarded the green 5")
    assert page.url.endswith(f"/game/{sample_id('table')}")


def test_refusals_undo_rearranging_and_stopping_early(serve, db, visit):
    page = visit(f"{serve('serve', '--db', db).url}/record", phone=True)
    begin(page, "Alice", "Bob")
    tap_card(page, "Alice", 1)
    tap(page, "Discard")
    tap(page, "R1")
    expect(page.get_by_role("alert")).to_contain_text("all 8 clue tokens are available")
    tap_card(page, "Bob", 1)
    tap(page, "blue")
    page.get_by_role("button", name="Undo").tap()
    expect(page.locator(".latest")).to_contain_text("Nothing recorded yet.")
    tap_card(page, "Bob", 1)
    tap(page, "red")
    expect(page.locator("h1")).to_have_text("Turn 2: Bob")
    page.get_by_role("button", name="rearrange: Bob").tap()
    for slot in (2, 3, 4, 5, 1):
        tap_card(page, "Bob", slot)
    expect(page.locator(".latest")).to_have_text("Bob rearranged their hand.")
    tap_card(page, "Bob", 5)
    tap(page, "Play")
    tap(page, "G1")
    expect(page.get_by_role("alert")).to_contain_text("the 'red' clue of turn 1 pointed at it")
    tap(page, "R1")
    expect(page.locator("h1")).to_have_text("Turn 3: Alice")
    tap(page, "We stopped here")
    tap(page, "Open the review")
    expect(page.locator(".notice").first).to_contain_text("went unrecorded")
    assert rows("SELECT score, outcome FROM games", db) == [(1, "abandoned")]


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


def test_no_tap_is_lost_while_the_server_is_slow_or_away(serve, db, browser):
    page = browser.new_page(has_touch=True)
    page.goto(f"{serve('serve', '--db', db).url}/record")
    begin(page, "Alice", "Bob")
    held = []
    page.route("**/_dash-update-component*", lambda route: held.append(route))

    def held_request():
        return wait_for(lambda: page.wait_for_timeout(10) or (held and held.pop()))

    tap_card(page, "Bob", 1)
    tap(page, "red")
    expect(page.locator(".sheet")).to_have_text("Saving…")
    tap_card(page, "Bob", 2)
    held_request().continue_()
    tap(page, "Play")
    tap(page, "G1")
    held_request().abort()
    expect(page.get_by_role("alert")).to_contain_text("cannot be reached")
    page.unroute_all()
    tap(page, "G1")
    expect(page.locator(".latest")).to_have_text("Bob played the green 1.")
    page.close()


def test_a_tap_sent_twice_is_entered_once(serve, db):
    recording = start_recording(Database(db), GameLog(players=("A", "B"), actions=()))
    server = serve("serve", "--db", db)
    action = {"play": "R1", "slot": 1}
    entry = {"recording": recording, "revision": "0", "kind": "act", "action": action}
    first, second = (server.ask("tap", entry)["answer"] for _ in range(2))
    assert (first["frame"]["turn"], second["frame"]["turn"]) == (2, 2)
    assert "moved on" in second["refused"]
