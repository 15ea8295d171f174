"""The real program on a pseudo-terminal, and the screen that it draws."""

import os
import sys
import time

import pexpect
import pyte


class Terminal:
    def __init__(self, *args, rows=50, columns=80, **env):
        self.screen = pyte.Screen(columns, rows)
        self._stream = pyte.ByteStream(self.screen)
        env = {**os.environ, "TERM": "xterm-256color", "PYTHONUTF8": "1", **env}
        command = ["-m", "make24", *args]
        self.process = pexpect.spawn(sys.executable, command, dimensions=(rows, columns), env=env)

    @property
    def text(self):
        return "\n".join(line.rstrip() for line in self.screen.display).rstrip()

    def wait_for(self, text, times=1):
        deadline = time.monotonic() + 20
        while self.text.count(text) < times:
            assert time.monotonic() < deadline, self.text
            try:
                self._stream.feed(self.process.read_nonblocking(65536, timeout=0.1))
            except pexpect.TIMEOUT:
                continue

    def type(self, keys):
        self.process.send(keys.encode())
