"""What a reader does on many pages."""


def choose(page, label, option):
    """Picks from the dropdown with that label."""
    page.locator(".field", has=page.get_by_text(label, exact=True)).get_by_role("button").click()
    page.get_by_role("option", name=option, exact=True).click()
