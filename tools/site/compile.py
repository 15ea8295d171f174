"""Replace the sources in each archive with bytecode. compile.js runs this inside Pyodide.

What the game does not import of the standard library moves to the desk, which comes later.
"""

import ast
import json
import marshal
import sys
from collections.abc import Iterator
from contextlib import suppress
from importlib import import_module
from importlib.util import MAGIC_NUMBER
from pathlib import Path
from zipfile import ZipFile, ZipInfo

ARCHIVES = Path("/archives")
UNPACKED = Path("/game")
HEADER = MAGIC_NUMBER + bytes(12)  # no source to check against
NEVER_NEEDED = (
    *("_pyrepl/", "unittest/", "pydoc", "doctest", "pdb", "multiprocessing/", "xmlrpc/"),
    *("logging/config", "logging/handlers", "asyncio/windows_", "asyncio/proactor_"),
    *("concurrent/futures/process", "pyodide/console", "reportlab/platypus/", "segno/cli"),
    *("mailbox", "imaplib", "smtplib", "poplib", "ftplib", "wsgiref/", "http/server", "tarfile"),
    *("bdb", "pstats", "profile.", "trace.", "modulefinder", "pickletools", "optparse"),
)
READ_THEIR_DOCSTRINGS = ("_pyodide/", "pyodide/", "openpyxl/")
SPLIT = ("encodings", "importlib")  # python.js lets these two find their other parts in the desk.


def files_in(name: str) -> dict[str, bytes]:
    with ZipFile(ARCHIVES / f"{name}.zip") as archive:
        return {path: archive.read(path) for path in archive.namelist()}


def load_the_game() -> None:
    """Import all that any of its modules names, even late; and use it, for what those import."""
    with ZipFile(ARCHIVES / "game.zip") as archive:
        archive.extractall(UNPACKED)
    sys.path.append(str(UNPACKED))
    for path in UNPACKED.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_bytes())):
            names = [alias.name for alias in node.names] if isinstance(node, ast.Import) else []
            names += [node.module or ""] if isinstance(node, ast.ImportFrom) else []
            for name in names:
                with suppress(ImportError):  # It needs the desk.
                    import_module(name)
    host = import_module("make24.page.worker").Host(print)
    for lang in "en", "zh":
        for route, query in ("rooms", {}), ("solve", {"cards": "3 3 8 8"}):
            asked = json.dumps({"path": route, "query": query, "lang": lang})
            status, *_reply = host.request(asked, b"{}")
            assert status == 200


def is_for_the_game(path: str) -> bool:
    module = path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")
    package = module.partition(".")[0]
    return (module if package in SPLIT else package) in sys.modules


def compiled(files: dict[str, bytes]) -> Iterator[tuple[str, bytes]]:
    for path, data in files.items():
        if path.startswith(NEVER_NEEDED) or path.endswith("/"):
            continue
        if path.endswith(".py"):
            level = 0 if path.startswith(READ_THEIR_DOCSTRINGS) else 2
            code = compile(data, path, "exec", dont_inherit=True, optimize=level)
            path += "c"
            data = HEADER + marshal.dumps(code)
        yield path, data


def write_stdlib(files: dict[str, bytes]) -> None:
    with ZipFile(ARCHIVES / "stdlib.zip", "w") as archive:
        for path, data in compiled(files):
            archive.writestr(ZipInfo(path), data)


def write(name: str, files: dict[str, bytes]) -> None:
    """For `filesIn` in packing.js, which is far quicker than Python's unzipping in a browser."""
    contents = dict(compiled(files))
    sizes = json.dumps([(path, len(data)) for path, data in contents.items()])
    (ARCHIVES / f"{name}.zip").unlink()
    (ARCHIVES / name).write_bytes(b"".join([f"{sizes}\n".encode(), *contents.values()]))


stdlib, game, desk = map(files_in, ("stdlib", "game", "desk"))
load_the_game()
first = {path: data for path, data in stdlib.items() if is_for_the_game(path)}
write_stdlib(first)
write("game", game)
write("desk", desk | {path: data for path, data in stdlib.items() if path not in first})
