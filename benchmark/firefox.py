"""What the benchmark needs of a page, for a stock Firefox, which Playwright cannot drive."""

import json
import os
import re
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from threading import Thread
from typing import Any

from websockets.sync.client import ClientConnection, connect

# Firefox then fetches no settings from its maker.
QUIET = 'user_pref("services.settings.server", "data:,#remote-settings-dummy/v1");'


class FirefoxPage:
    def __init__(self, link: ClientConnection) -> None:
        self._link = link
        self.ask("session.new", capabilities={})
        self._tab = self.ask("browsingContext.create", type="tab")["context"]

    def ask(self, method: str, **params: object) -> Any:
        self._link.send(json.dumps({"id": 1, "method": method, "params": params}))
        reply = json.loads(self._link.recv())
        if reply["type"] != "success":
            raise RuntimeError(reply)
        return reply["result"]

    def add_init_script(self, script: str) -> None:
        self.ask("script.addPreloadScript", functionDeclaration=f"() => {{ {script} }}")

    def goto(self, address: str, **_options: object) -> None:
        self.ask("browsingContext.navigate", context=self._tab, url=address, wait="interactive")

    def evaluate(self, script: str) -> Any:
        target = {"context": self._tab}
        done = self.ask("script.evaluate", expression=script, target=target, awaitPromise=True)
        return done["result"].get("value")


@contextmanager
def firefox_page(profile: str) -> Iterator[FirefoxPage]:
    Path(profile, "user.js").write_text(QUIET)
    command = ["firefox", "--headless", "--remote-debugging-port=0", "--profile", profile]
    env = {**os.environ, "MOZ_REMOTE_SETTINGS_DEVTOOLS": "1"}
    with subprocess.Popen(
        command, env=env, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True
    ) as firefox:
        log = firefox.stderr or []
        address = next(found[0] for line in log if (found := re.search(r"ws://\S+", line)))
        Thread(target=list, args=[log], daemon=True).start()  # or its pipe would fill
        with connect(f"{address}/session", proxy=None) as link:
            page = FirefoxPage(link)
            try:
                yield page
            finally:
                page.ask("browser.close")
