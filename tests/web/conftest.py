import pytest
from browsing import running_server


@pytest.fixture
def server(monkeypatch):
    monkeypatch.setattr("make24.web.room.RESULT_SECONDS", 0.3)
    monkeypatch.setattr("make24.web.room.GATHER_SECONDS", 0.02)
    with running_server() as address:
        yield address
