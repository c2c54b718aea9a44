"""What the recorder's test files share."""

import pytest

from analyzer.pipeline.recordings import open_recording, start_recording
from schemas import GameLog
from tests.dashboard.conftest import PATIENCE, PHONE
from tests.dashboard.phone import Phone

__all__ = ["phone", "phone_at", "recording", "stored"]


@pytest.fixture
def phone_at(browser):
    """Unlike `visit`, it lets requests fail. An error in a script still fails the test."""
    contexts, errors = [], []

    def open_page(address):
        contexts.append(browser.new_context(viewport=PHONE, has_touch=True))
        page = contexts[-1].new_page()
        page.set_default_timeout(PATIENCE)
        page.on("pageerror", lambda error: errors.append(str(error)))
        page.goto(address)
        return Phone(page)

    yield open_page
    for context in contexts:
        context.close()
    assert errors == []


@pytest.fixture
def recording(services):
    return start_recording(services.database, GameLog(players=("Ann", "Bo"), actions=()))


@pytest.fixture
def phone(phone_at, still_site, recording):
    return phone_at(f"{still_site}/record/{recording}")


@pytest.fixture
def stored(services, recording):
    return lambda: open_recording(services.database, recording).log.actions
