"""The routes."""

import asyncio
import hashlib
import io
import json
import mimetypes
import secrets
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager
from datetime import date
from functools import cache, lru_cache, partial
from time import thread_time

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
from make24.game.dealing.dealer import no_hand
from make24.game.room.opening import new_room
from make24.game.room.results import table_for
from make24.game.room.room import ENDED, Room
from make24.page import routes
from make24.page.joining import STATIC, joined_style
from make24.page.routes import Service
from make24.server import limits
from make24.server.connection import Connection
from make24.server.guard import Guard
from make24.server.processes import run_in_process
from make24.server.rooms import LiveRoom, Rooms
from make24.server.store import Store
from make24.text.errors import InputError
from make24.text.language import _, language
from make24.text.objects import read_object
from make24.text.values import one_of, written_number

API = "/api/"

# Windows' registry may call scripts plain text, and browsers then refuse them as modules.
mimetypes.add_type("text/javascript", ".js")


def create_app(store: Store, lan_urls: Sequence[str] = ()) -> Starlette:
    """`lan_urls` are where phones may find a server that the host opened as localhost."""
    app = Starlette(
        routes=[
            Route(
                API + routes.ROOMS, _create_room, methods=["POST"], max_body_size=limits.MAX_BYTES
            ),
            WebSocketRoute(API + routes.ROOM, _play),
            Route(API + routes.INVITATION, _invitation),
            Route(API + routes.QR_CODE, _qr_code),
            Route(API + routes.RESULTS.path, _results, methods=routes.RESULTS.methods),
            *map(_route_for, routes.SERVICES.values()),
            WebSocketRoute("/{path:path}", WebSocket.close),
            Route("/", partial(_joined, _page, "text/html")),
            Route("/index.html", partial(_joined, _page, "text/html")),
            Route("/style.css", partial(_joined, joined_style, "text/css")),
            Mount("/", StaticFiles(directory=STATIC, html=True)),
        ],
        middleware=[Middleware(Guard, default_language=language.get())],
        exception_handlers=dict.fromkeys((InputError, HTTPException, ClientDisconnect), _refuse),
        lifespan=_lifespan,
    )
    app.state.rooms = Rooms(store)
    app.state.lan_urls = lan_urls
    return app


def _route_for(service: Service) -> Route:
    path = API + service.path
    if service.work == "constant":
        return Route(path, partial(_answer_at_once, service), methods=service.methods)
    endpoint = partial(_answer_from_process, service)
    return Route(path, endpoint, methods=service.methods, max_body_size=limits.MAX_UPLOAD)


@asynccontextmanager
async def _lifespan(app: Starlette) -> AsyncIterator[None]:
    app.state.processes = anyio.CapacityLimiter(limits.MAX_PROCESSES)
    app.state.rooms.close_idle_rooms()
    sweeper = asyncio.create_task(app.state.rooms.keep_closing_idle_rooms())
    yield
    sweeper.cancel()
    await app.state.rooms.store.close()


async def _refuse(request: Request, error: Exception) -> Response:
    if isinstance(error, HTTPException):
        return JSONResponse({"message": error.detail}, error.status_code, error.headers)
    # Not JSONResponse, which cannot encode a lone surrogate that the message quotes.
    return Response(json.dumps({"message": str(error)}), 400, media_type="application/json")


def _page() -> str:
    from make24.page.choices import filled_page  # late, as the desk would add a fifth to start-up

    return filled_page(limits.MAX_DEALT_HAND)


@cache
def _with_its_tag(join: Callable[[], str]) -> tuple[bytes, str]:
    body = join().encode()
    return body, f'"{hashlib.sha256(body).hexdigest()}"'


def _joined(join: Callable[[], str], media_type: str, request: Request) -> Response:
    """Not async, so that Starlette gives it a thread and no room waits for the first joining."""
    body, tag = _with_its_tag(join)
    if tag in request.headers.get("if-none-match", ""):
        return Response(status_code=304, headers={"ETag": tag})
    return Response(body, headers={"ETag": tag}, media_type=media_type)


@lru_cache(maxsize=4096)
def _allowance(app: Starlette, address: str | None) -> limits.Allowance:
    return limits.Allowance(limits.REQUESTS_A_SECOND, limits.REQUEST_BURST)


def _charge(request: Request, since: float | None = None) -> None:
    """Charge the client's address for a request or, given a time, for the work done since."""
    allowance = _allowance(request.app, request.client and request.client.host)
    covered = allowance.spend_time(since) if since else allowance.spend()
    if not covered:
        raise HTTPException(429, _("The server is busy. Try again in a moment."))


def _room(request: Request) -> Room:
    _charge(request)
    live: LiveRoom | None = request.app.state.rooms.get(request.path_params["code"])
    if not live:
        raise HTTPException(404, _(ENDED))
    return live.room


@lru_cache(maxsize=4096)
def _dealing_allowance(app: Starlette, address: str | None) -> limits.Allowance:
    return limits.Allowance(limits.DEALING_UNITS_A_SECOND, limits.DEALING_BURST)


async def _deal_first_hand(request: Request, room: Room) -> None:
    """This refuses settings that no hand can meet."""
    allowance = _dealing_allowance(request.app, request.client and request.client.host)
    spent, began = 0.0, thread_time()
    for _step in room.match.prepare():
        spent += thread_time() - began
        if not allowance.spend_time(began) and spent > limits.QUICK_DEALING_SECONDS:
            raise HTTPException(429, _("The server is busy. Try again in a moment."))
        if spent > limits.MOST_DEALING_SECONDS:
            raise no_hand(room.match.stock)
        await asyncio.sleep(0)
        began = thread_time()


async def _create_room(request: Request) -> Response:
    _charge(request)
    room = new_room(read_object(await request.body() or "{}"), date.today(), limits.MAX_DEALT_HAND)
    await _deal_first_hand(request, room)
    if code := await request.app.state.rooms.add(room):
        return JSONResponse({"code": code, "host_token": room.seats.host_token}, 201)
    raise HTTPException(503, _("The server has no space for another room."))


async def _play(socket: WebSocket) -> None:
    await socket.accept()
    client = Connection(socket)
    room = socket.app.state.rooms.get(socket.path_params["code"])
    if not room:
        client.send(type="error", message=_(ENDED), final=True)
        client.close()
        return await client.serve(lambda client, message: None)
    try:
        await client.serve(room.handle)
    finally:
        room.drop(client)


def _links(request: Request) -> tuple[list[str], bool]:
    """The links to a room, the likeliest first, and whether other devices can follow them."""
    _room(request)
    local = request.url.hostname in ("localhost", "127.0.0.1", "::1")
    homes = request.app.state.lan_urls if local else ()
    code = request.path_params["code"]
    links = [f"{home}#{code}" for home in homes or [request.base_url]]
    reachable = bool(homes) or not local
    return links, reachable


async def _invitation(request: Request) -> Response:
    links, reachable = _links(request)
    qr = "api/" + routes.QR_CODE.format(code=request.path_params["code"])
    return JSONResponse({"link": links[0], "links": links, "reachable": reachable, "qr": qr})


async def _qr_code(request: Request) -> Response:
    began = thread_time()
    links, _reachable = _links(request)
    chosen = written_number(request.query_params.get("link", 0), 0, len(links) - 1, "link")
    picture = io.BytesIO()
    segno.make_qr(links[chosen][:300]).save(picture, "svg", light="#fff", omitsize=True)
    _charge(request, began)
    return Response(picture.getvalue(), media_type="image/svg+xml")


async def _results(request: Request) -> Response:
    began = thread_time()
    room = _room(request)
    offered = request.headers.get("authorization", "").encode()
    if not secrets.compare_digest(offered, f"Bearer {room.seats.host_token}".encode()):
        raise HTTPException(403, _("Only the host can do that."))
    file_format = one_of(request.path_params["format"], ("csv", "xlsx"), _("The format"))
    rows = table_for(file_format, room.matches, request.query_params.get("match"))
    if file_format == "xlsx":
        reply = await run_in_process(request, routes.RESULTS, json.dumps(rows).encode())
        return Response(reply.body, media_type=reply.media_type)
    table = io.BytesIO()
    write_csv(table, rows)
    _charge(request, began)
    return Response(table.getvalue(), media_type="text/csv")


async def _answer_at_once(service: Service, request: Request) -> Response:
    reply = service.reply({}, b"", language.get())
    return Response(reply.body, media_type=reply.media_type)


async def _answer_from_process(service: Service, request: Request) -> Response:
    _charge(request)
    reply = await run_in_process(request, service)
    return Response(reply.body, media_type=reply.media_type)
