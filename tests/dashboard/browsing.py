"""What a reader does on many pages."""


def choose(page, label, option):
    """Picks from the dropdown with that label."""
    page.locator(".field", has=page.get_by_text(label, exact=True)).get_by_role("button").click()
    page.get_by_role("option", name=option, exact=True).click()


def open_tab(page, name):
    """One of those beside a game's board."""
    page.locator("#tabs").get_by_role("button", name=name).click()


def unfold_finding(page, turn):
    """The turn's mistake, in a game's list of findings."""
    open_tab(page, "Findings")
    finding = page.locator(f'#mistakes .finding[data-turn="{turn}"]')
    finding.locator("> summary").click()
    return finding


def unfold(page, fold):
    """Opens the fold with that id, if it is shut."""
    if page.locator(f"#{fold}").get_attribute("open") is None:
        page.locator(f"#{fold} > summary").click()


def narrow(page, label, option):
    unfold(page, "filter-fold")
    choose(page, label, option)


def open_paste_box(page):
    unfold(page, "add-games")
    page.get_by_text("Paste a log or a link").click()
