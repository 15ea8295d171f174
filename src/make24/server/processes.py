"""Work outside the rooms, done in other processes so that no match waits for it."""

import asyncio
import os
import sys
from functools import partial

import anyio
from anyio import to_process
from starlette.exceptions import HTTPException
from starlette.requests import Request

from make24.page import services
from make24.page.services import Query, Reply
from make24.server import limits
from make24.text.language import _, language


async def run_errand(request: Request, name: str, body: bytes | None = None) -> Reply:
    """The reply of a service. Its process is stopped if the client leaves, or time runs out."""
    sent = await request.body()
    call = partial(_call, name, dict(request.query_params), body or sent, language.get())
    limiter = request.app.state.errands
    work = asyncio.ensure_future(to_process.run_sync(call, cancellable=True, limiter=limiter))
    leaving = asyncio.ensure_future(request.receive())
    try:
        await asyncio.wait(
            [work, leaving], timeout=limits.ERRAND_SECONDS, return_when=asyncio.FIRST_COMPLETED
        )
        if work.done():
            return work.result()
    except anyio.BrokenWorkerProcess:
        pass
    finally:
        work.cancel()
        leaving.cancel()
    raise HTTPException(503, _("That is too much work for the server. Try something smaller."))


def _call(name: str, query: Query, body: bytes, lang: str) -> Reply:
    if sys.platform != "win32" and not os.nice(0):
        os.nice(10)  # On a busy computer, the rooms come first.
    return services.call(name, query, body, lang)
