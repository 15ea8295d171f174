"""Listening on a port, and telling people where."""

import gc
import socket
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from io import StringIO
from ipaddress import ip_address

import ifaddr
import segno
import uvicorn

from make24.server import limits
from make24.server.app import create_app
from make24.server.store import Store
from make24.text.errors import InputError
from make24.text.language import _
from make24.text.quoting import excerpt

EVERYWHERE = "0.0.0.0"


def serve(host: str, port: int, store: Store, say: Callable[[str], None]) -> None:
    listener = listen(host, port)
    port = listener.getsockname()[1]
    lan_urls = [f"http://{ip}:{port}/" for ip in _lan_addresses()] if host == EVERYWHERE else []
    say(_("Play at {url}", url=f"http://{_host_in_url(host)}:{port}/"))
    for url in lan_urls:
        say(_("On the same network: {url}", url=url))
    if lan_urls:
        picture = StringIO()
        segno.make_qr(lan_urls[0]).terminal(picture, compact=True)
        say(picture.getvalue().rstrip("\n"))
    elif host == EVERYWHERE:
        say(_("This computer does not seem to be on a network."))
    say(_("Press Ctrl-C to stop."))

    allow_many_connections()
    # A full collection stops 2,000 players for a third of a second, so make them rare.
    gc.set_threshold(*gc.get_threshold()[:2], 2000)
    sys.setswitchinterval(0.001)  # Results wait for the thread that saves them.
    new_server(store, lan_urls).run([listener])


def _host_in_url(host: str) -> str:
    """How a browser on this computer names the host."""
    if host == EVERYWHERE:
        return "127.0.0.1"
    return f"[{host}]" if ":" in host else host


def new_server(store: Store, lan_urls: Sequence[str] = ()) -> uvicorn.Server:
    config = uvicorn.Config(
        create_app(store, lan_urls),
        log_level="error",
        ws_max_size=limits.MAX_BYTES,
        ws_per_message_deflate=False,  # It would cost each connection more than all else does.
        timeout_graceful_shutdown=2,
    )
    return uvicorn.Server(config)


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, port), family=family)
    except (OSError, TypeError) as problem:  # TypeError is for a host name that cannot be encoded.
        message = _("Cannot listen on {place}. Try another --port or --host. ({problem})")
        raise InputError(message.format(place=f"{excerpt(host)}:{port}", problem=problem)) from None
    # asyncio sets this only for sockets that it makes. Without it, messages wait up to 40 ms.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def _lan_addresses() -> list[str]:
    """This computer's IPv4 addresses: the default route's, then those least often virtual."""
    found = [ip.ip for card in ifaddr.get_adapters() for ip in card.ips if isinstance(ip.ip, str)]
    usable = [
        ip for ip in found if not (ip_address(ip).is_loopback or ip_address(ip).is_link_local)
    ]
    routed = _routed_address()
    return sorted(
        usable,
        key=lambda ip: (ip != routed, not ip.startswith("192.168."), not ip.startswith("10.")),
    )


def _routed_address() -> str | None:
    """Connecting a UDP socket only looks up the route. Nothing is sent."""
    with suppress(OSError), socket.socket(type=socket.SOCK_DGRAM) as probe:
        probe.connect(("192.0.2.1", 9))  # an address that is reserved for examples
        return str(probe.getsockname()[0])
    return None


def allow_many_connections() -> None:
    """The usual limit on open files, 256 or 1024, is less than a school."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        with suppress(ValueError):  # macOS refuses more than its own maximum.
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, min(hard, 24_000)), hard))
