from playwright.sync_api import expect

from analyzer import api
from analyzer.store import edits
from analyzer.store.removal import copies_folder
from tests.helpers import rows, sample, sample_id


def test_the_button_keeps_a_copy_and_says_where(services, still_site, db, visit):
    game_id, folder, questions = sample_id("perfect"), copies_folder(services.database), []
    api.load(sample("perfect"), db=db)
    edits.set_note(services.database, game_id, 3, "a note")
    page = visit(f"{still_site}/game/{game_id}")
    page.get_by_text("Edit names and date").click()
    page.once("dialog", lambda dialog: (questions.append(dialog.message), dialog.accept()))
    page.get_by_role("button", name="Remove this game").click()
    announcement = page.locator(".announcement")
    expect(announcement).to_contain_text("The game was removed")
    expect(page.locator(".drop")).to_be_visible()
    (copy,) = folder.iterdir()
    expect(announcement).to_contain_text(str(copy))
    announcement.get_by_role("button", name="Close").click()
    expect(announcement).to_have_count(0)
    assert str(folder) in questions[0]
    assert rows("FROM games", db) == []
    api.load(copy, db=db)
    assert rows("FROM notes", db) == [(game_id, 3, "a note")]
