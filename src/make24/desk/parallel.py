"""Spreading a job over several processes, with its results in order and its queue bounded.

Each worker has its own two pipes and shares no lock, so it can be killed at any moment. The
standard library's pools can wait for ever on one that was killed as it sent a result.
"""

import os
import pickle
import signal
import sys
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, suppress
from itertools import chain, cycle, islice
from typing import Any, TypeVar

from make24.text.errors import InputError
from make24.text.language import _, language

T = TypeVar("T")
R = TypeVar("R")

AHEAD = 3  # chunks that each worker is given in advance
READY = b"make24 worker ready\n"  # Start-up code, such as a sitecustomize, may print before it.


def spread(work: Callable[[T], R], items: Iterable[T], jobs: int, chunk: int) -> Iterator[R]:
    """As `map`. The work and the items must pickle. `chunk` items go to a process at a time."""
    return map(work, items) if jobs == 1 else _spread(work, iter(items), jobs, chunk)


def _spread(work: Callable[[T], R], items: Iterator[T], jobs: int, chunk: int) -> Iterator[R]:
    with ExitStack() as stack:
        chunks = iter(lambda: [*islice(items, chunk)], [])
        first = [*islice(chunks, jobs)]
        workers = [_Worker(stack) for _some in first]
        busy: deque[_Worker] = deque()
        for worker, some in zip(cycle(workers), chain(first, chunks)):
            worker.send((language.get(), work, some))
            busy.append(worker)
            if len(busy) > AHEAD * jobs:
                yield from busy.popleft().receive()
        for worker in busy:
            yield from worker.receive()


class _Worker:
    def __init__(self, stack: ExitStack) -> None:
        from subprocess import PIPE, Popen

        self._process = Popen(
            [sys.executable, "-P", "-m", __name__],
            stdin=PIPE,
            stdout=PIPE,
            env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)},
            start_new_session=True,  # Ctrl-C is for the parent to handle.
        )
        self._ready = False
        stack.callback(self._kill)

    def send(self, order: object) -> None:
        assert self._process.stdin
        try:
            self._process.stdin.write(pickle.dumps(order))
            self._process.stdin.flush()
        except OSError:
            raise _died() from None

    def receive(self) -> list[Any]:
        assert self._process.stdout
        self._ready = self._ready or READY in self._process.stdout
        try:
            reply: list[Any] | Exception = pickle.load(self._process.stdout)
        except (EOFError, pickle.UnpicklingError):
            raise _died() from None
        if isinstance(reply, Exception):
            raise reply
        return reply

    def _kill(self) -> None:
        with suppress(OSError), self._process:  # Leaving closes its pipes, and waits for it.
            self._process.kill()


def _died() -> InputError:
    return InputError(_("A worker process died, perhaps for lack of memory. Try fewer --jobs."))


def _serve() -> None:
    """Threads read and write, so that neither process waits on the other's full pipe."""
    from queue import SimpleQueue
    from threading import Thread

    orders: SimpleQueue[Any] = SimpleQueue()
    replies: SimpleQueue[bytes] = SimpleQueue()
    replies.put(b"\n" + READY)
    to_the_parent = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # Nothing that is printed may get among the replies.

    def read() -> None:
        while True:
            orders.put(pickle.load(sys.stdin.buffer))

    def write() -> None:
        while True:
            to_the_parent.write(replies.get())
            to_the_parent.flush()

    def until_the_parent_goes(loop: Callable[[], None]) -> None:
        try:
            loop()
        finally:
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Windows has no sessions.
    for loop in read, write:
        Thread(target=until_the_parent_goes, args=[loop], daemon=True).start()
    while True:
        lang, work, items = orders.get()
        language.set(lang)
        try:
            replies.put(pickle.dumps([*map(work, items)]))
        except Exception as error:
            replies.put(pickle.dumps(error))


if __name__ == "__main__":
    _serve()
