import shutil

import pytest
from hypothesis import HealthCheck, settings

from analyzer import api
from analyzer.store.database import Database
from tests.helpers import GRADED_SAMPLES, SAMPLES
from tests.server import Server

# The same examples on every run, and no verdict that depends on the machine's speed.
settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    max_examples=80,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--all", action="store_true", help="run the slow tests too")


def pytest_configure(config):
    if not (config.option.all or config.option.markexpr):
        config.option.markexpr = "not slow"


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if "browser" in item.fixturenames and not item.get_closest_marker("quick"):
            item.add_marker("slow")


@pytest.fixture(autouse=True)
def private_machine(tmp_path, monkeypatch):
    """No test reaches the real site, or the user's data and cache."""
    monkeypatch.setenv("HANABI_REVIEW_SITE", "no-site-in-tests")
    monkeypatch.setenv("HANABI_REVIEW_DB", str(tmp_path / "default.duckdb"))
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))


@pytest.fixture
def db(tmp_path):
    return tmp_path / "games.duckdb"


@pytest.fixture(scope="session")
def samples_file(tmp_path_factory):
    path = tmp_path_factory.mktemp("samples") / "games.duckdb"
    assert not api.load(*SAMPLES, db=path, grades=False).errors
    return path


@pytest.fixture
def samples(samples_file, db):
    """A database of the sample games, without grades, which is this test's own."""
    shutil.copytree(samples_file.parent, db.parent, dirs_exist_ok=True)
    return Database(db)


@pytest.fixture(scope="session")
def graded_file(tmp_path_factory):
    path = tmp_path_factory.mktemp("graded") / "games.duckdb"
    assert not api.load(*GRADED_SAMPLES, db=path).errors
    return path


@pytest.fixture
def graded(graded_file, db):
    """A database of `GRADED_SAMPLES`, with grades, which is this test's own."""
    shutil.copytree(graded_file.parent, db.parent, dirs_exist_ok=True)
    return Database(db)


@pytest.fixture
def serve():
    """Starts servers, and fails the test if one of them printed an error."""
    servers = []

    def start(*arguments, **options):
        servers.append(Server(*arguments, **options))
        return servers[-1]

    yield start
    assert [server.stop()[1] for server in servers] == [""] * len(servers)
