"""A group says how it plays, and saves that under a name."""

from playwright.sync_api import expect

from analyzer import api
from analyzer.store.convention_sets import SavedSet, save_set
from analyzer.store.database import Database
from tests.analyzer.store.test_convention_sets import BGA, TRIO, game
from tests.dashboard.browsing import choose
from tests.dashboard.drawn import draw


def tick(page, name):
    page.locator(".switches label", has=page.get_by_text(f"{name}.", exact=True)).click()


def test_a_set_is_saved_for_a_tag_once_its_switches_agree(still_site, db, visit):
    (game_id,) = api.load(game(TRIO), db=db, tags="club", grades=False).game_ids
    page = visit(f"{still_site}/settings", phone=True)
    page.get_by_role("link", name="New set").click()
    page.get_by_label("Name", exact=True).fill("<b>Tuesdays</b>")
    page.get_by_label("For games with one of these tags").fill("Club")
    page.get_by_text("Switch single conventions on or off").click()
    tick(page, "3 bluffs")
    page.get_by_role("button", name="Save the set").click()
    expect(page.locator(".toast")).to_contain_text("“3 bluffs” is on, but it needs “Bluffs”")
    tick(page, "Bluffs")
    page.get_by_role("button", name="Save the set").click()
    saved = page.locator(".sets li")
    expect(saved).to_contain_text("<b>Tuesdays</b>H-Group level 1, with bluffs and 3 bluffs.")
    expect(saved).to_contain_text("It is for games tagged club, and applies to 1 game.")

    page.goto(f"{still_site}/game/{game_id}")
    facts = page.locator("#review-facts")
    expect(facts).to_contain_text("Clues read as h-group, level 1, with bluffs and 3 bluffs.")

    page.goto(f"{still_site}/settings")
    page.get_by_role("link", name="Edit").click()
    page.on("dialog", lambda dialog: dialog.accept())
    page.get_by_role("button", name="Delete").click()
    expect(page.locator(".toast")).to_contain_text("deleted")
    expect(page.get_by_role("link", name="New set")).to_be_visible()
    expect(saved).to_have_count(0)


def test_a_suggestion_becomes_a_set_for_the_team(still_site, db, visit):
    logs = [game(TRIO, draws, moves="c Cathy red; p R1; p R2") for draws in ("R5", "Y5", "G5")]
    api.load(logs, db=db, grades=False)
    page = visit(f"{still_site}/settings")
    expect(page.locator(".sets")).to_contain_text("H-Group level 1 is the simplest set that fits")
    page.get_by_role("link", name="Use it").click()
    choose(page, "H-Group level", "3")
    expect(page.locator(".switches input:checked")).to_have_count(10)
    page.get_by_role("button", name="Save the set").click()
    expect(page.locator(".sets")).to_contain_text("among Ana, Ben and Cy, and applies to 3 games")
    expect(page.locator(".sets")).not_to_contain_text("Suggested")


def test_a_saved_set_can_be_played_with_coaches(still_site, db, visit):
    save_set(Database(db), SavedSet("Online", BGA))
    page = visit(f"{still_site}/play")
    page.get_by_label("Your name").fill("Ana")
    choose(page, "Conventions", "Your set: Online")
    page.get_by_role("button", name="Start").click()
    expect(page.locator("#play")).to_contain_text("Standard, Board Game Arena")


def test_a_set_that_is_not_there_says_so(client):
    assert "no set called Gone" in draw(client, "/settings/set?name=Gone").text
