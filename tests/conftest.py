import io
import os
from pathlib import Path
from typing import NamedTuple

import pytest
from browsing import running_server
from hypothesis import settings

from make24.cli import main
from make24.text.language import language

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--no-browser", action="store_true", help="leave out the tests in Chromium")


def pytest_xdist_auto_num_workers():
    """More than the cores, as a test in a browser spends much of its time waiting."""
    return min(8, (os.cpu_count() or 1) + 2)


def pytest_collection_modifyitems(config, items):
    in_a_browser = [item for item in items if "chromium" in item.fixturenames]
    others = [item for item in items if "chromium" not in item.fixturenames]
    if config.getoption("--no-browser"):
        config.hook.pytest_deselected(items=in_a_browser)
        in_a_browser = []
    items[:] = in_a_browser + others  # The slow come first, so that the workers end together.


@pytest.fixture(autouse=True)
def english_user_with_an_empty_home(monkeypatch, tmp_path):
    monkeypatch.setenv("LANGUAGE", "en")
    monkeypatch.setenv("MAKE24_HOME", str(tmp_path / "home"))
    for name in "NO_COLOR", "COLUMNS":
        monkeypatch.delenv(name, raising=False)
    yield
    language.set("en")


@pytest.fixture
def public_data():
    """The folder of public data sets (docs/development.md), which is not part of the project."""
    folder = Path(__file__).resolve().parents[2] / "shared" / "data"
    if not folder.is_dir():
        pytest.skip("the public data sets are not in ../shared/data")
    return folder


class Outcome(NamedTuple):
    status: int
    out: str
    err: str


@pytest.fixture
def make24(capsys, monkeypatch):
    """Run the command in this process."""

    def run(*args, stdin=""):
        monkeypatch.setattr("sys.stdin", io.StringIO(stdin))
        return Outcome(main([str(arg) for arg in args]), *capsys.readouterr())

    return run


@pytest.fixture
def quick_rooms(monkeypatch):
    monkeypatch.setattr("make24.game.room.timing.RESULT_SECONDS", 0.3)
    monkeypatch.setattr("make24.game.room.timing.GATHER_SECONDS", 0.02)


@pytest.fixture
def server(quick_rooms):
    with running_server() as address:
        yield address
