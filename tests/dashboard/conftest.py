import os
import shutil
import threading

import pytest
from playwright.sync_api import expect, sync_playwright
from werkzeug.serving import make_server

from analyzer.store.database import Database
from dashboard.pages.visit import Services
from dashboard.server.app import create_app
from tests.helpers import sample_id

DESKTOP, PHONE = {"width": 1360, "height": 860}, {"width": 375, "height": 740}
PATIENCE = 30_000


@pytest.fixture(scope="session")
def browser():
    path = (
        shutil.which("chromium")
        or shutil.which("chromium-browser")
        or shutil.which("google-chrome")
    )
    if path is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("Chromium is not installed")
    expect.set_options(timeout=PATIENCE)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(
            executable_path=path, args=["--disable-background-networking"]
        )


@pytest.fixture
def visit(browser):
    """Opens an address. The test fails on any console error, or any request to another host."""
    problems, contexts = [], []

    def open_page(address, phone=False, **options):
        contexts.append(
            browser.new_context(viewport=PHONE if phone else DESKTOP, has_touch=phone, **options)
        )
        page = contexts[-1].new_page()
        page.set_default_timeout(PATIENCE)
        page.on(
            "console", lambda message: message.type == "error" and problems.append(message.text)
        )
        page.on("pageerror", lambda error: problems.append(str(error)))
        local = ("http://127.0.0.1:", "file:", "data:", "blob:")
        page.on(
            "request", lambda request: request.url.startswith(local) or problems.append(request.url)
        )
        page.goto(address)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert problems == []


@pytest.fixture
def services(db):
    """Its queue stands still, unless the test holds it open."""
    return Services(Database(db))


@pytest.fixture
def client(services):
    return create_app(services).server.test_client()


@pytest.fixture
def still_site(services):
    server = make_server("127.0.0.1", 0, create_app(services).server, threaded=True)
    threading.Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
    yield f"http://127.0.0.1:{server.port}"
    server.shutdown()


@pytest.fixture
def site(graded, db, serve):
    """The real command, whose queue works."""
    return serve("serve", "--db", db).url


@pytest.fixture
def missed_save(graded, still_site):
    """Bob could have saved the green 2 on turn 20, and Alice discarded it on turn 22."""
    return f"{still_site}/game/{sample_id('missed-save')}"
