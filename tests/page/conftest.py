import os
import re
import shutil
from contextlib import ExitStack

import pytest
from browsing import (
    CHROMIUM,
    PHONE,
    WAITING,
    build_site,
    running_chromium,
    running_server,
    static_host,
)
from filelock import FileLock
from inspecting import AXE


def require(found, why):
    if not found:
        (pytest.fail if os.environ.get("MAKE24_REQUIRE_BROWSER") else pytest.skip)(why)


@pytest.fixture(scope="session")
def shared_server():
    with running_server() as address:
        yield address


@pytest.fixture
def server(shared_server, quick_rooms):
    """One for all the page's tests, as each new one must start its processes again."""
    return shared_server


@pytest.fixture(scope="session")
def chromium():
    require(CHROMIUM, "the browser tests need chromium on PATH")
    # Optimising Pyodide takes longer than a short test gains by it.
    with running_chromium("--js-flags=--liftoff-only --wasm-lazy-validation") as browser:
        yield browser


@pytest.fixture
def axe():
    require(AXE.exists(), "checking accessibility needs npm ci")


@pytest.fixture(scope="session")
def built(tmp_path_factory, worker_id):
    """Built once, by whichever worker needs it first."""
    require(CHROMIUM and shutil.which("npm"), "testing the site needs chromium and Node.js")
    own = tmp_path_factory.getbasetemp()
    folder = (own if worker_id == "master" else own.parent) / "dist"
    with FileLock(folder.with_suffix(".lock")):
        return folder if (folder / "make24.html").exists() else build_site(folder)


@pytest.fixture(scope="session")
def file(built, tmp_path_factory):
    renamed = tmp_path_factory.mktemp("file") / "二十四点 (1).html"
    return shutil.copy(built / "make24.html", renamed).as_uri()


@pytest.fixture
def site(built):
    with static_host(built) as address:
        yield f"{address}/site/"


@pytest.fixture(params=["server", "file", "site"])
def edition(request):
    """The address of each edition in turn."""
    return request.getfixturevalue(request.param)


@pytest.fixture
def visit(chromium):
    """Open an address on a new device. An error in the page, or a request to elsewhere, fails."""
    faults = []
    with ExitStack() as devices:

        def visit(address, device=PHONE, script="", waits=True, **options):
            # Or each click would wait for the cards to land.
            options.setdefault("reduced_motion", "reduce")
            offline = address.startswith("file:")
            context = devices.enter_context(
                chromium.new_context(**device, **options, offline=offline)
            )
            own = re.match("[^#]+" if offline else "http://[^/#]+", address)[0]
            allowed = own, "data:", "blob:", "chrome"
            context.on("request", lambda r: r.url.startswith(allowed) or faults.append(r.url))
            context.on("weberror", lambda error: faults.append(error.error))
            context.on("console", lambda m: "Security Policy" in m.text and faults.append(m.text))
            if waits:  # or a test would have a second to read each result
                context.add_init_script(WAITING)
            context.add_init_script(script)
            page = context.new_page()
            page.goto(address)
            return page

        yield visit
    assert not faults
