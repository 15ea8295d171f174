"""`make24 serve`: the options of the browser game."""

from argparse import Namespace

from make24.cli.options import Parser
from make24.language import _
from make24.web.server import EVERYWHERE, serve


def add_options(parser: Parser) -> None:
    parser.add_argument("--host", help=_("the address to listen on (default: 127.0.0.1)"))
    parser.number("--port", 8024, 0, 65535, _("the port; 0 takes any that is free"))
    parser.flag("--lan", _("let phones on the local network join, and show a QR code"))


def run(options: Namespace) -> int:
    serve(options.host or (EVERYWHERE if options.lan else "127.0.0.1"), options.port)
    return 0
