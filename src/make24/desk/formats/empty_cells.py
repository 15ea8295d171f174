"""A copy of a workbook without its empty cells and rows, each of which openpyxl would parse."""

import re
from collections.abc import Iterator
from io import BytesIO
from typing import IO
from zipfile import ZIP_DEFLATED, ZipFile

PIECE = 1 << 20  # bytes
OVERLAP = 1 << 12  # of a piece that is searched again with the next, in case it ends inside a row

_ROOT = re.compile(rb"<(\w+:|)(worksheet|sst)[\s>]")


def without_empty_cells(archive: ZipFile) -> bytes:
    file = BytesIO()
    with ZipFile(file, "w", ZIP_DEFLATED, compresslevel=1) as copy:
        for name in dict.fromkeys(archive.namelist()):
            if "/media/" in name:  # Pictures are never read, and can be most of the file.
                continue
            with archive.open(name) as part, copy.open(name, "w") as new_part:
                new_part.writelines(_pieces(part))
    return file.getvalue()


def _pieces(part: IO[bytes]) -> Iterator[bytes]:
    piece = part.read(PIECE)
    root = _ROOT.search(piece, 0, OVERLAP)
    if root and root[2] == b"sst":
        # openpyxl deletes x005F_ from shared text, so that an escaped _x0041_ would become A.
        # This is what leaves one after that deletion.
        yield (piece + part.read()).replace(b"x005F_", b"x005Fx005F__")
        return
    empties = [_empty(root[1], b"c", b"row"), _empty(root[1], b"row", b"sheetData")] if root else []
    tail = b""
    while piece:
        xml = tail + piece
        for empty in empties:
            xml = empty.sub(b"", xml)
        yield xml[:-OVERLAP]
        tail = xml[-OVERLAP:]
        piece = part.read(PIECE)
    yield tail


def _empty(prefix: bytes, tag: bytes, parent: bytes) -> re.Pattern[bytes]:
    """An element with nothing in it, unless the next has no `r` and so counts its place from it."""
    names = {b"tag": prefix + tag, b"parent": prefix + parent, b"v": prefix + b"v"}
    return re.compile(
        rb"<%(tag)s [^>]{0,500}+>(?:(?<=/>)|\s*+(?:<%(v)s ?/>|<%(v)s></%(v)s>)?</%(tag)s>)\s*+"
        rb"(?=<%(tag)s (?:r=|[^>]{0,500}? r=)|</%(parent)s>)" % names
    )
