"""`make24 serve`: the options of the browser game."""

from argparse import Namespace
from functools import partial

from make24.cli.options import Parser
from make24.server.listening import EVERYWHERE, serve
from make24.server.store import Store
from make24.terminal import report
from make24.text.home import home
from make24.text.language import _


def add_options(parser: Parser) -> None:
    parser.add_argument("--host", help=_("the address to listen on (default: 127.0.0.1)"))
    parser.number("--port", 8024, 0, 65535, _("the port; 0 takes any that is free"))
    parser.flag("--lan", _("let phones on the local network join, and show a QR code"))
    parser.flag("--memory", _("keep no room on disk"))


def run(options: Namespace) -> int:
    host = options.host or (EVERYWHERE if options.lan else "127.0.0.1")
    store = Store(None if options.memory else home() / "rooms.sqlite3", report)
    serve(host, options.port, store, partial(print, flush=True))
    return 0
