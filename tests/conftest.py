import io
from pathlib import Path
from typing import NamedTuple

import pytest
from browsing import running_server
from hypothesis import settings

from make24.cli import main
from make24.text.language import language

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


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
def server(monkeypatch):
    monkeypatch.setattr("make24.game.room.timing.RESULT_SECONDS", 0.3)
    monkeypatch.setattr("make24.game.room.timing.GATHER_SECONDS", 0.02)
    with running_server() as address:
        yield address
