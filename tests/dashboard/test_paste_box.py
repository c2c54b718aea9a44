from playwright.sync_api import expect

from tests.helpers import sample, sample_id


def test_mends_in_the_numbered_box_are_what_is_added_and_the_text_outlives_the_page(
    still_site, visit
):
    right = sample("table").read_text()
    one_typo = right.replace("Bob clues Alice 3 at 4 5", "Bob clues Alice 3 at 3 5", 1)
    two_typos = one_typo.replace("Alice clues Bob white", "Alice clues Bob pink", 1)
    assert len({right, one_typo, two_typos}) == 3
    page = visit(still_site)
    box, numbered = page.get_by_label("A log or a link"), page.get_by_label("The pasted text")
    add = page.get_by_role("button", name="Add the game")
    page.get_by_text("Paste a log or a link").click()
    box.fill(two_typos)
    add.click()
    numbered.fill(one_typo)
    expect(box).to_have_value(one_typo)

    page.get_by_role("link", name="Settings").click()
    expect(page.locator("h1")).to_have_text("Settings")
    page.go_back()
    expect(box).to_be_visible()
    expect(box).to_have_value(one_typo)
    page.reload()
    add.click()
    expect(numbered).to_have_value(one_typo)
    box.fill(f"{one_typo}\n")
    expect(numbered).to_have_value(f"{one_typo}\n")
    numbered.fill(right)
    add.click()
    expect(page.locator("#lesson")).to_be_visible()
    assert page.url.endswith(sample_id("table"))
    page.go_back()
    expect(box).to_have_value("")
