"""What every request passes through: its language, its origin and the security headers."""

from starlette.datastructures import MutableHeaders
from starlette.requests import HTTPConnection
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from starlette.websockets import WebSocketClose

from make24.text.language import _, language, language_of

HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; img-src 'self' data:; base-uri 'none'; frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-cache",  # so that an upgraded server never meets last year's scripts
}


class Guard:
    def __init__(self, app: ASGIApp, default_language: str) -> None:
        self._app = app
        self._default_language = default_language

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(HEADERS)
            await send(message)

        app = self._app
        if scope["type"] != "lifespan":
            request = HTTPConnection(scope)
            language.set(language_of(request.query_params.get("lang", self._default_language)))
            origin = request.headers.get("origin")
            host = request.headers.get("host")
            if origin not in (None, f"http://{host}", f"https://{host}"):
                refusal = JSONResponse(
                    {"message": _("Requests from other sites are refused.")}, 403
                )
                app = refusal if scope["type"] == "http" else WebSocketClose()
        await app(scope, receive, send_with_headers)
