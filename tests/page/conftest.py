import os
import re
import shutil
from contextlib import ExitStack

import pytest
from browsing import CHROMIUM, PHONE, build_site, running_chromium, static_host
from inspecting import AXE


def require(found, why):
    if not found:
        (pytest.fail if os.environ.get("MAKE24_REQUIRE_BROWSER") else pytest.skip)(why)


@pytest.fixture(scope="module")  # While Playwright runs, no other test can start an event loop.
def chromium():
    require(CHROMIUM, "the browser tests need chromium on PATH")
    with running_chromium() as browser:
        yield browser


@pytest.fixture
def axe():
    require(AXE.exists(), "checking accessibility needs npm ci")


@pytest.fixture(scope="session")
def built(tmp_path_factory):
    require(CHROMIUM and shutil.which("npm"), "testing the site needs chromium and Node.js")
    return build_site(tmp_path_factory.mktemp("dist"))


@pytest.fixture(scope="session")
def file(built):
    return shutil.copy(built / "make24.html", built / "二十四点 (1).html").as_uri()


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

        def visit(address, device=PHONE, script="", **options):
            offline = address.startswith("file:")
            context = devices.enter_context(
                chromium.new_context(**device, **options, offline=offline)
            )
            own = re.match("[^#]+" if offline else "http://[^/#]+", address)[0]
            allowed = own, "data:", "blob:", "chrome"
            context.on("request", lambda r: r.url.startswith(allowed) or faults.append(r.url))
            context.on("weberror", lambda error: faults.append(error.error))
            context.on("console", lambda m: "Security Policy" in m.text and faults.append(m.text))
            context.add_init_script(script)
            page = context.new_page()
            page.goto(address)
            return page

        yield visit
    assert not faults
