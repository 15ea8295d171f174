"""Work outside the rooms, done in other processes so that no match waits for it."""

import asyncio
import os
import sys
from functools import partial

import anyio
from anyio import to_process
from starlette.exceptions import HTTPException
from starlette.requests import Request

from make24.page.routes import Service
from make24.page.services import Query, Reply
from make24.server import limits
from make24.text.language import _, language


async def run_in_process(request: Request, service: Service, body: bytes | None = None) -> Reply:
    """The reply of a service. Its process is stopped if the client leaves, or time runs out."""
    sent = await request.body()
    call = partial(_call, service, dict(request.query_params), body or sent, language.get())
    limiter = request.app.state.processes
    work = asyncio.ensure_future(to_process.run_sync(call, cancellable=True, limiter=limiter))
    leaving = asyncio.ensure_future(request.receive())
    try:
        await asyncio.wait(
            [work, leaving], timeout=limits.PROCESS_SECONDS, return_when=asyncio.FIRST_COMPLETED
        )
        if work.done():
            return work.result()
    except anyio.BrokenWorkerProcess:
        pass
    finally:
        work.cancel()
        leaving.cancel()
    raise HTTPException(503, _("That is too much work for the server. Try something smaller."))


def _call(service: Service, query: Query, body: bytes, lang: str) -> Reply:
    if sys.platform != "win32" and not os.nice(0):
        os.nice(10)  # On a busy computer, the rooms come first.
    return service.reply(query, body, lang)
