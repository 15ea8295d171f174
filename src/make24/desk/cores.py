"""Spreading a job over several processes, with its results in order and its queue bounded."""

import os
import signal
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from typing import TypeVar

from make24.errors import InputError
from make24.text.language import _, language

T = TypeVar("T")
R = TypeVar("R")


def spread(work: Callable[[T], R], items: Iterable[T], jobs: int, chunk: int) -> Iterator[R]:
    """As `map`. The work and the items must pickle. `chunk` items go to a process at a time."""
    return map(work, items) if jobs == 1 else _spread(work, iter(items), jobs, chunk)


def _spread(work: Callable[[T], R], items: Iterator[T], jobs: int, chunk: int) -> Iterator[R]:
    import multiprocessing
    from concurrent.futures.process import BrokenProcessPool, ProcessPoolExecutor

    others = multiprocessing.active_children()
    context = multiprocessing.get_context("spawn")  # the one way that every system has
    pool = ProcessPoolExecutor(jobs, context, _start_worker, (language.get(),))
    chunks = iter(lambda: [*islice(items, chunk)], [])
    try:
        queue = deque(pool.submit(_do_all, work, one) for one in islice(chunks, 3 * jobs))
        while queue:
            results = queue.popleft().result()
            queue.extend(pool.submit(_do_all, work, one) for one in islice(chunks, 1))
            yield from results
    except BrokenProcessPool:
        raise InputError(
            _("A worker process died, perhaps for lack of memory. Try fewer --jobs.")
        ) from None
    finally:
        for worker in multiprocessing.active_children():
            if worker not in others:
                worker.terminate()
        pool.shutdown(cancel_futures=True)


def _start_worker(lang: str) -> None:
    from multiprocessing import parent_process
    from threading import Thread

    def end_with_parent() -> None:
        if parent := parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the parent to handle.
    language.set(lang)
    Thread(target=end_with_parent, daemon=True).start()


def _do_all(work: Callable[[T], R], items: list[T]) -> list[R]:
    return [*map(work, items)]
