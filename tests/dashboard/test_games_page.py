import datetime
import gzip
import json
import threading

import pytest
from playwright.sync_api import expect

from analyzer import api
from analyzer.pipeline import uploads
from analyzer.store.queries import PAGE_SIZE
from benchmarks.generator import game_log
from tests.analyzer.formats.examples import EXAMPLES
from tests.dashboard.browsing import narrow, open_paste_box
from tests.helpers import SAMPLES, export_of, sample, sample_id, sample_log


def names(page):
    return page.locator(".games .game-name")


def test_an_empty_database_says_how_to_begin_and_takes_drops_files_and_pastes(serve, db, visit):
    site = serve("serve", "--db", db).url
    page = visit(site)
    expect(page.locator(".drop")).to_be_visible()
    script = (
        "text => { const t = new DataTransfer(); t.items.add(new File([text], "
        "'a.json')); return t }"
    )
    page.dispatch_event(
        ".drop",
        "drop",
        {"dataTransfer": page.evaluate_handle(script, sample("missed-save").read_text())},
    )
    expect(page.locator("h1")).to_have_text("Example: a missed save")

    page.get_by_role("link", name="Games", exact=True).click()
    files = {
        "b.gz": gzip.compress(sample("table").read_text().encode("utf-16")),
        "c.bin": EXAMPLES["ah2ac2"],
        "d.txt": b"players: A, B\nd 1 r1",
    }
    page.set_input_files(
        "input[type=file]",
        [{"name": name, "mimeType": "text/plain", "buffer": data} for name, data in files.items()],
    )
    expect(names(page)).to_have_count(3)
    expect(page.locator(".result")).to_contain_text("Added 2 games; 1 could not be read")
    expect(page.locator(".result")).to_contain_text("d.txt, line 2: turn 1: A discards, but all 8")

    open_paste_box(page)
    page.get_by_label("A log or a link").fill("players: A, B\nd 1 r1")
    page.get_by_label("House rules").fill("discard-at-max-clues")
    page.get_by_role("button", name="Add the game").click()
    expect(page.locator("h1")).to_have_text("A and B")


def test_sixty_files_and_a_folder_go_in_at_once_and_no_message_is_lost(
    still_site, visit, tmp_path, monkeypatch
):
    may_store, load = threading.Event(), uploads.load
    monkeypatch.setattr(uploads, "load", lambda *a, **k: may_store.wait(60) and load(*a, **k))
    folder = tmp_path / "club" / "friday"
    folder.mkdir(parents=True)
    for seed in range(60):
        (folder / f"{seed}.json").write_text(api.convert(game_log(seed), "native").text)
    (folder / "photo.jpg").write_bytes(b"\xff\xd8")
    (folder / "doubt.json").write_text(json.dumps(export_of(game_log(60)) | {"options": {"x": 1}}))
    for number in range(25):
        (folder / f"typo-{number}.txt").write_text("players: A, B\nd 1 r1")
    page = visit(still_site)
    expect(page.locator(".drop")).to_be_visible()
    browser = page.context.new_cdp_session(page)
    dragged = {"items": [], "files": [str(folder.parent)], "dragOperationsMask": 1}
    for step in ("dragEnter", "dragOver", "dragOver", "drop"):  # far from the drop zone
        browser.send("Input.dispatchDragEvent", {"type": step, "x": 9, "y": 700, "data": dragged})
    result = page.locator(".result")
    expect(result).to_contain_text("of 86 files")
    may_store.set()
    expect(result).to_contain_text("Added 61 games; 25 could not be read; 1 file passed over")
    expect(result).to_contain_text("15 more errors")
    messages = result.locator("li").all_text_contents()
    assert [message.startswith("Warning") for message in messages] == [False] * 25 + [True] * 2
    expect(page.get_by_role("heading", name="61 games")).to_be_visible()
    narrow(page, "Player", game_log(0).players[0])
    expect(page.get_by_text("alone. The points are the whole team's")).to_be_visible()


def test_a_corrected_log_can_replace_the_stored_one(samples, still_site, visit):
    corrected = sample_log("perfect").model_copy(update={"title": "Our best night"})
    page = visit(still_site)
    open_paste_box(page)
    page.get_by_label("A log or a link").fill(api.convert(corrected, "native").text)
    page.get_by_role("button", name="Add the game").click()
    expect(page.locator(".result")).to_contain_text("differs from the stored log")
    page.get_by_role("button", name="Replace the stored logs").click()
    expect(page.locator("h1")).to_have_text("Our best night")


def test_filtering_sorting_paging_and_going_back(samples, still_site, db, visit):
    page = visit(still_site)
    expect(names(page)).to_have_count(len(SAMPLES))
    narrow(page, "Variant", "Multicolor")
    expect(names(page)).to_have_text(["Example: multicolor answers every colour"])
    page.go_back()
    expect(names(page)).to_have_count(len(SAMPLES))
    expect(page.locator(".filters .dash-dropdown-value")).to_have_text(["Any"] * 6)
    offered = ["Player", "Variant", "Table size", "Score from", "Score up to", "Mistake"]
    expect(page.locator(".filters label")).to_have_text(offered)  # one date, and no tag
    narrow(page, "Mistake", "Wasted clue")
    expect(names(page)).to_have_text(["Example: wasted clues"])
    page.goto(f"{still_site}/?player=Donald&max=24&seats=4")
    expect(names(page)).to_have_text(["Example: running out of time"])

    api.load((game_log(seed, slips=0) for seed in range(100, 120)), db=db, hindsight=False)
    page.goto(still_site)
    page.get_by_role("link", name="Score", exact=True).click()
    expect(names(page).first).to_have_text("Example: multicolor answers every colour")
    page.get_by_role("link", name="Next").click()
    expect(names(page)).to_have_count(len(SAMPLES) + 20 - PAGE_SIZE)
    expect(names(page).last).to_have_text("Example: a strikeout")


def test_a_bar_opens_its_game(samples, still_site, visit):
    page = visit(f"{still_site}/?kind=wasted_clue")
    page.locator(".barlayer .trace").first.locator("path").first.click(force=True)
    expect(page.locator("h1")).to_have_text("Example: wasted clues")


def test_what_is_sent_is_compressed_and_plotly_comes_only_with_a_chart(site, visit):
    def fetched():
        return page.evaluate("performance.getEntriesByType('resource').map(e => e.toJSON())")

    page = visit(f"{site}/record")
    for name, heading in ("Settings", "Settings"), ("Practice", "The course"):
        page.get_by_role("link", name=name).click()
        expect(page.get_by_role("heading", name=heading)).to_be_visible()
    assert not any("plotly" in entry["name"] for entry in fetched())
    page.get_by_role("link", name="Games", exact=True).click()
    expect(page.locator(".xtick").first).to_be_visible()
    assert any("plotly" in entry["name"] for entry in fetched())
    large = [entry for entry in fetched() if entry["decodedBodySize"] > 5000]
    assert [e["name"] for e in large if e["encodedBodySize"] > e["decodedBodySize"] / 2] == []


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_every_page_fits_a_phone(graded, still_site, db, visit, scheme):
    api.load(sample("multicolor"), db=db, grades=False)
    page = visit(still_site, phone=True, color_scheme=scheme)
    game = f"/game/{sample_id('multicolor')}#turn=30&seat=1"
    for address in (
        "/",
        game,
        "/players",
        "/player?name=Bob",
        f"/evening?date={datetime.date.today()}&player=Bob",
        "/compare?a=Alice&b=Bob",
        "/phone",
        "/practice",
        "/practice?player=Bob",
        "/homework?player=Bob&habit=missed_save",
        "/lesson/finesses",
        "/card",
        "/record",
        "/settings",
        "/game/none",
        "/nowhere",
    ):
        page.goto(still_site + address)
        expect(page.locator("h1")).to_be_visible()
        if scheme == "dark":  # and a font far wider than any system's own
            page.add_style_tag(
                content="* { font-family: monospace !important; letter-spacing: 1px }"
            )
        expect(
            page.locator(".figure .xtick").first
            if page.locator(".figure").count()
            else page.locator("main")
        ).to_be_attached()
        assert page.evaluate("document.documentElement.scrollWidth <= innerWidth"), address
    red = int(page.evaluate("getComputedStyle(document.body).backgroundColor")[4:].split(",")[0])
    assert (red < 128) == (scheme == "dark")
