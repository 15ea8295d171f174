"""The routes."""

import asyncio
import io
import mimetypes
import secrets
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from datetime import date
from functools import lru_cache, partial
from pathlib import Path
from time import monotonic

import anyio
import segno
from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.requests import ClientDisconnect, Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Mount, Route, WebSocketRoute
from starlette.staticfiles import StaticFiles
from starlette.websockets import WebSocket

from make24.desk.formats.spreadsheet import write_csv
from make24.errors import InputError
from make24.game.opening import new_room
from make24.game.room import ENDED, Room
from make24.game.views import results_table
from make24.page.services import SERVICES
from make24.server import limits
from make24.server.connection import Connection
from make24.server.errands import run_errand
from make24.server.guard import Guard
from make24.server.rooms import LiveRoom, Rooms
from make24.text.language import _, catalogue, language
from make24.text.objects import read_object

PAGE = Path(__file__).parents[1] / "page" / "static"

# Windows' registry may call scripts plain text, and browsers then refuse them as modules.
mimetypes.add_type("text/javascript", ".js")


def create_app(lan_url: str | None = None) -> Starlette:
    """`lan_url` is where phones find a server that the host opened as localhost."""
    app = Starlette(
        routes=[
            Route("/api/rooms", _create_room, methods=["POST"], max_body_size=limits.MAX_BYTES),
            WebSocketRoute("/api/rooms/{code}", _play),
            Route("/api/rooms/{code}/invitation", _invitation),
            Route("/api/rooms/{code}/qr.svg", _qr_code),
            Route("/api/rooms/{code}/results.csv", _results),
            *(Route(f"/api/{name}", partial(_errand, name)) for name in SERVICES),
            Route("/api/messages", lambda request: JSONResponse(catalogue())),
            WebSocketRoute("/{path:path}", WebSocket.close),
            Mount("/", StaticFiles(directory=PAGE, html=True)),
        ],
        middleware=[Middleware(Guard, default_language=language.get())],
        exception_handlers=dict.fromkeys((InputError, HTTPException, ClientDisconnect), _refuse),
        lifespan=_lifespan,
    )
    app.state.rooms, app.state.lan_url = Rooms(), lan_url
    return app


@asynccontextmanager
async def _lifespan(app: Starlette) -> AsyncIterator[None]:
    app.state.errands = anyio.CapacityLimiter(limits.ERRANDS)
    sweeper = asyncio.create_task(app.state.rooms.close_idle_rooms())
    yield
    sweeper.cancel()


async def _refuse(request: Request, error: Exception) -> Response:
    if isinstance(error, HTTPException):
        return JSONResponse({"message": error.detail}, error.status_code, error.headers)
    return JSONResponse({"message": str(error)}, 400)


@lru_cache(maxsize=4096)
def _allowance(app: Starlette, address: str | None) -> limits.Allowance:
    return limits.Allowance(limits.REQUESTS_A_SECOND, limits.REQUEST_BURST)


def _charge(request: Request, since: float | None = None) -> None:
    """Charge the client's address for a request or, given a time, for the work done since."""
    allowance = _allowance(request.app, request.client and request.client.host)
    if not (allowance.spend_time(since) if since else allowance.spend()):
        raise HTTPException(429, _("The server is busy. Try again in a moment."))


def _room(request: Request) -> Room:
    _charge(request)
    live: LiveRoom | None = request.app.state.rooms.get(request.path_params["code"])
    if not live:
        raise HTTPException(404, _(ENDED))
    return live.room


async def _create_room(request: Request) -> Response:
    _charge(request)
    room = new_room(read_object(await request.body() or "{}"), date.today(), limits.MAX_DEALT_HAND)
    began = monotonic()
    for _step in room.match.prepare():  # This refuses settings that no hand can meet.
        _charge(request, began)
        await asyncio.sleep(0)
        began = monotonic()
    if code := request.app.state.rooms.add(room):
        return JSONResponse({"code": code, "host_token": room.seats.host_token}, 201)
    raise HTTPException(503, _("The server has no space for another room."))


async def _play(socket: WebSocket) -> None:
    await socket.accept()
    client, room = Connection(socket), socket.app.state.rooms.get(socket.path_params["code"])
    if not room:
        client.send(type="error", message=_(ENDED), final=True)
        client.close()
        return await client.serve(lambda client, message: None)
    try:
        await client.serve(room.handle)
    finally:
        room.drop(client)


def _invited(request: Request) -> tuple[str, bool]:
    """The link to a room, and whether other devices can follow it."""
    _room(request)
    local = request.url.hostname in ("localhost", "127.0.0.1", "::1")
    lan_url = request.app.state.lan_url if local else None
    link = f"{lan_url or request.base_url}#{request.path_params['code']}"
    return link, bool(lan_url) or not local


async def _invitation(request: Request) -> Response:
    link, reachable = _invited(request)
    qr = f"api/rooms/{request.path_params['code']}/qr.svg"
    return JSONResponse({"link": link, "reachable": reachable, "qr": qr})


async def _qr_code(request: Request) -> Response:
    began, picture = monotonic(), io.BytesIO()
    segno.make_qr(_invited(request)[0][:300]).save(picture, "svg", light="#fff", omitsize=True)
    _charge(request, began)
    return Response(picture.getvalue(), media_type="image/svg+xml")


async def _results(request: Request) -> Response:
    began, room = monotonic(), _room(request)
    offered = request.headers.get("authorization", "").encode()
    if not secrets.compare_digest(offered, f"Bearer {room.seats.host_token}".encode()):
        raise HTTPException(403, _("Only the host can do that."))
    write_csv(table := io.BytesIO(), results_table(room.match))
    _charge(request, began)
    return Response(table.getvalue(), media_type="text/csv")


async def _errand(name: str, request: Request) -> Response:
    _charge(request)
    reply = await run_errand(request, name)
    return Response(reply.body, media_type=reply.media_type)
