import json
import re

from playwright.sync_api import expect

from analyzer import api
from tests.coaching import let_coaches_play
from tests.dashboard.browsing import open_tab, unfold_finding
from tests.helpers import contents, invoke, rows, sample, sample_id, sample_log


def caption(page):
    return page.locator(".caption")


def test_from_the_list_to_the_position_where_a_firework_died(graded, still_site, visit):
    page = visit(still_site)
    page.get_by_role("link", name="Example: a missed save").click()
    expect(page.locator("#account")).to_contain_text(
        "Turn 22: Alice discarded the green 2 fault: Bob"
    )
    page.get_by_role("button", name="green firework").click()
    story = page.locator("#firework-2")
    expect(story).to_contain_text("Killed on turn 22")
    expect(story.locator(".lost-copy", has_text="discarded on turn 22")).to_be_visible()
    expect(story.locator(".chances")).to_contain_text("Turn 20: Bob could have said")
    story.get_by_text("where it died").click()
    expect(caption(page)).to_have_text("Turn 22 of 56: Alice discarded the green 2.")
    expect(page.locator(".card.lit")).to_have_accessible_name(
        re.compile("green 2, .*critical, on chop")
    )
    page.keyboard.press("ArrowRight")
    expect(page.locator(".pile .dead")).to_have_count(1)


def test_stepping_waits_for_no_server_and_every_turn_and_seat_has_an_address(
    graded, missed_save, visit
):
    let_coaches_play(graded, sample_id("missed-save"))  # so the page has no news to ask for
    page = visit(missed_save)
    expect(page.locator(".curve .xtick").first).to_be_visible()
    requests = []
    page.on("request", lambda request: requests.append(request.post_data or request.url))
    for _ in range(20):
        page.keyboard.press("ArrowRight")
    page.get_by_role("button", name="Next turn").click()
    page.get_by_role("button", name="Alice", exact=True).press("Enter")
    expect(caption(page)).to_contain_text("Turn 22 of 56: Alice discarded the card in slot")
    assert page.url.endswith("#turn=22&seat=0")
    own = page.locator(".hand.own")
    expect(own.locator(".face")).to_have_text(["?"] * 5)
    expect(own.locator(".odds").first).to_have_text(re.compile(r"\d+% fits\d+% critical\d+% trash"))
    expect(own.locator(".ruled-out").last).to_contain_text("not ")
    page.go_back()
    expect(page.locator(".hand.own")).to_have_count(0)
    page.go_back()
    expect(caption(page)).to_contain_text("Turn 21 of")
    page.keyboard.press("End")
    expect(caption(page)).to_contain_text("The end")
    page.keyboard.press("Home")
    page.evaluate(
        "for (let n = 0; n < 30; n++) "
        "document.body.dispatchEvent(new KeyboardEvent('keydown', {key: 'ArrowRight', bubbles: "
        "true}))"
    )
    expect(caption(page)).to_contain_text("Turn 31 of")
    assert all("rivals-asked" in request for request in requests)
    expect(visit(f"{missed_save}#turn=22&seat=0").locator(".hand.own .could")).to_have_count(5)


def test_a_mistake_and_its_mark_on_the_curve_show_the_position_and_terms_explain_themselves(
    missed_save, visit
):
    page = visit(missed_save)
    blunder = page.locator(".curve .textpoint", has_text="??")
    blunder.hover(force=True)
    expect(page.locator(".hovertext")).to_contain_text(re.compile("Turn 20: Bob.*blunder.*about"))
    blunder.click(force=True)
    expect(caption(page)).to_contain_text("Turn 20 of")
    unfold_finding(page, 22).get_by_text("Bob's view on turn 20").click()
    page.get_by_role("button", name="Show the comment").click()
    expect(page.locator(".comment")).to_contain_text("This led to the loss on turn 22")
    page.get_by_role("button", name="All hands", exact=True).click()
    open_tab(page, "Points")
    page.locator("#account").get_by_text("Turn 22").click()
    expect(caption(page)).to_contain_text("Turn 22 of")
    expect(page.locator(".meter.pace")).to_be_hidden()
    page.get_by_label("Show pace").check()
    page.locator(".meter .term", has_text="pace").focus()
    expect(page.get_by_role("tooltip")).to_contain_text("How many more discards")


def test_hindsights_advice_is_behind_a_click_and_its_line_can_be_stepped_through(
    samples, still_site, visit
):
    page = visit(f"{still_site}/game/{sample_id('out-of-time')}")
    expect(page.locator("#account")).to_contain_text("Turn 48")
    finding = unfold_finding(page, 48)
    expect(finding.get_by_text("With every card in sight")).to_be_hidden()
    finding.get_by_text("In hindsight", exact=True).click()
    expect(finding.get_by_text("With every card in sight")).to_be_visible()
    open_tab(page, "This turn")
    comment = page.locator(".comment")
    expect(comment.get_by_text("With every card in sight")).to_be_hidden()
    comment.get_by_text("In hindsight", exact=True).click()
    expect(comment.get_by_text("With every card in sight")).to_be_visible()
    comment.get_by_text("Step through hindsight's line").click()
    expect(page.get_by_text("not what happened")).to_be_visible()
    page.keyboard.press("End")
    expect(caption(page)).to_have_text("That reaches 25.")
    page.keyboard.press("Escape")
    expect(caption(page)).to_contain_text("Turn 48 of")
    page.goto(f"{page.url}&seat=0&line=0")
    expect(page.locator(".hand.own .face")).to_have_text(["?"] * 4)
    expect(page.get_by_text("not what happened")).to_have_count(0)


def test_what_if(missed_save, db, visit):
    before = contents(db)
    page = visit(f"{missed_save}#turn=22")
    page.get_by_role("button", name="What if").click()
    expect(page.locator(".picker")).to_be_visible()
    page.get_by_role("button", name=re.compile("Alice, slot .*on chop")).click()
    page.get_by_role("button", name="Discard the card").click()
    expect(caption(page)).to_contain_text("Max score 25 → 21. Hindsight 25 → 21.")
    page.get_by_role("button", name="Undo").click()
    expect(page.locator(".meter.max b")).to_have_text("25")
    page.get_by_role("button", name="Bob, slot 1").click()
    expect(page.locator(".picker")).to_contain_text("No clue token is left")
    page.get_by_role("button", name="Back to the game").click()
    expect(caption(page)).to_contain_text("Turn 22 of")
    page.keyboard.press("ArrowLeft")
    page.keyboard.press("ArrowLeft")
    expect(caption(page)).to_contain_text("Turn 20 of")
    page.get_by_role("button", name="What if").press("Enter")
    expect(page.locator(".picker")).to_be_visible()
    page.get_by_role("button", name=re.compile(r"Alice, slot .*on chop")).press("Enter")
    page.keyboard.press("Enter")
    expect(caption(page)).to_contain_text("Bob said 'green' to Alice. Max score stays 25")
    assert contents(db) == before


def test_notes_dismissals_and_the_chop_setting(missed_save, still_site, visit):
    page = visit(f"{missed_save}#turn=20")
    page.get_by_text("Add a note to this turn").click()
    page.get_by_label("Note").fill("<b>Look at the chop</b>")
    page.get_by_label("Note").press("ArrowLeft")
    page.get_by_role("button", name="Save note").click()
    expect(page.locator("#notes li")).to_have_text("Turn 20: <b>Look at the chop</b>")
    unfold_finding(page, 22).get_by_role("button", name="Dismiss").click()
    expect(page.locator("#dismissed .finding")).to_have_count(1)
    expect(page.locator(".move").nth(19).locator(".mark")).to_have_count(0)
    page.go_back()
    page.reload()
    expect(page.locator(".comment .note")).to_contain_text("Look at the chop")
    expect(page.locator(".move[aria-current]")).to_contain_text("✎")
    open_tab(page, "Findings")
    page.locator("#dismissed .finding > summary").click()
    page.get_by_role("button", name="Bring back").click()
    expect(page.locator("#mistakes [data-turn='22'] .tag")).to_have_text("fault: Bob")

    page.goto(f"{still_site}/settings")
    page.get_by_text("their newest unclued card").click()
    page.get_by_role("button", name="Save").click()
    expect(page.locator(".toast")).to_contain_text("Saved")
    page.goto(missed_save)
    expect(page.locator("#mistakes")).to_contain_text(
        "It was not Alice's chop (the newest unclued card)"
    )
    open_tab(page, "Findings")
    expect(page.locator("#notes")).to_be_visible()


def test_dismissing_keeps_typed_text_and_never_passes_the_focus_to_another_finding(
    graded, still_site, db, visit
):
    page = visit(f"{still_site}/game/{sample_id('wasted')}#turn=3")
    mistakes = page.locator("#mistakes .finding")
    page.get_by_text("Edit names and date").click()
    page.get_by_label("Player 1").fill("Ali")
    before = mistakes.count()
    page.get_by_text("Add a note to this turn").click()
    page.get_by_label("Note").fill("half a thought")
    open_tab(page, "Findings")
    page.locator("#mistakes details").evaluate_all("all => all.forEach(each => each.open = true)")
    page.get_by_role("button", name="Dismiss").first.press("Enter")
    expect(mistakes).to_have_count(before - 1)
    page.keyboard.press("Enter")
    expect(page.locator("#mistakes details:not([open])")).to_have_count(0)
    open_tab(page, "This turn")
    expect(page.get_by_label("Note")).to_have_value("half a thought")

    page.get_by_role("button", name="Next turn").click()
    page.get_by_text("Add a note to this turn").click()
    page.get_by_label("Note").fill("a whole one")
    page.get_by_role("button", name="Save note").click()
    expect(page.locator("#notes li")).to_have_text("Turn 4: a whole one")
    page.get_by_role("button", name="Previous turn").click()
    expect(page.get_by_label("Note")).to_have_value("half a thought")
    expect(page.get_by_label("Player 1")).to_have_value("Ali")
    assert before > 1
    assert rows("SELECT count(*) FROM findings WHERE dismissed", db) == [(1,)]


def test_a_seats_view_keeps_its_cards_hidden_until_the_reader_asks(missed_save, visit):
    page = visit(f"{missed_save}#turn=22&seat=0")
    board = page.locator("#pane-turn")
    page.get_by_role("button", name="Bob, slot 1").click()
    expect(board.locator(".callout").first).to_contain_text("Bob, slot 1")
    # What Bob can infer would tell Alice what he sees in her hand.
    expect(board).not_to_contain_text(re.compile("green 2|Critical card|To its holder"))
    page.get_by_role("button", name="Show the comment").click()
    expect(board).to_contain_text("Alice discarded the last green 2")
    page.keyboard.press("ArrowLeft")
    page.keyboard.press("ArrowLeft")
    expect(caption(page)).to_contain_text("Turn 20 of")
    expect(board).not_to_contain_text("green 2")

    page.get_by_role("button", name="What if").click()
    expect(page.locator(".picker")).to_be_visible()
    page.get_by_role("button", name=re.compile("Alice, slot .*on chop")).click()
    expect(board.locator(".spoiler")).to_be_visible()
    expect(board).not_to_contain_text("Say 'green'")
    page.get_by_role("button", name="Show the clues").click()
    expect(board).to_contain_text("Say 'green' to Alice")


def test_sharing(missed_save, visit, tmp_path):
    page = visit(missed_save, permissions=["clipboard-read", "clipboard-write"])
    page.get_by_role("button", name="Copy summary").click()
    expect(page.locator(".toast")).to_contain_text("Copied")
    summary = page.evaluate("navigator.clipboard.readText()")
    assert summary.startswith("Our Hanabi lesson: The last green 2 went unsaved")
    assert len(summary) < 600
    with page.expect_download() as download:
        page.get_by_text("Download report").click()
    download.value.save_as(tmp_path / "button.html")
    assert invoke("report", sample("missed-save"), "-o", tmp_path / "command.html").exit_code == 0

    for name in ("button.html", "command.html"):
        report = visit((tmp_path / name).as_uri(), phone=True, offline=True)
        expect(report.locator("#lesson")).to_contain_text("The last green 2 went unsaved")
        report.locator(".stops a").tap()
        expect(caption(report)).to_be_in_viewport()
        open_tab(report, "Points")
        expect(report.locator("svg.sketch")).to_be_in_viewport()
        report.locator(".sketch a", has_text="Turn 20: Bob").tap()
        expect(caption(report)).to_contain_text("Turn 20 of")
        expect(report.locator(".rivals li").first).to_have_text("Say 'green' to Alicebest")
        expect(report.locator(".rivals .made")).to_contain_text("Say '3' to Cathy−")
        assert report.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_names_stay_text_on_every_page_in_figures_and_in_the_report(
    still_site, db, visit, tmp_path
):
    names = ["<a href='/x'>A</a>", "</script><img src=x onerror=alert(1)>", '%{y} & "C"/?#']
    data = json.loads(api.convert(sample_log("missed-save"), "hanab-live").text) | {
        "players": names
    }
    (tmp_path / "game.json").write_text(json.dumps(data))
    (game_id,) = api.load(tmp_path / "game.json", db=db).game_ids
    invoke("report", tmp_path / "game.json", "--no-grades", "-o", tmp_path / "report.html")
    site = still_site
    page = visit(f"{site}/players")
    expect(page.locator(".xtick")).to_have_text(
        [name if len(name) < 13 else name[:11] + "…" for name in sorted(names)]
    )
    page.get_by_role("link", name=names[2]).click()
    expect(page.locator("h1")).to_have_text(names[2])
    expect(page).to_have_title(f"{names[2]} · Hanabi Review")
    page.goto(f"{site}/game/{game_id}")
    page.locator(".curve .nsewdrag").hover(force=True)
    expect(page.locator(".hovertext")).to_contain_text(re.compile("|".join(map(re.escape, names))))
    page.goto(site)
    page.locator(".barlayer path").first.hover(force=True)
    expect(page.locator(".hovertext")).to_contain_text("{}, {} and {}".format(*names))
    for address in (site, f"{site}/game/{game_id}", (tmp_path / "report.html").as_uri()):
        page.goto(address)
        expect(page.locator("main")).to_contain_text(names[1])
        expect(page.locator("main img, a[href='/x']")).to_have_count(0)
