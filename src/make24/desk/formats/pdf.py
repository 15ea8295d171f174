"""The hands that a worksheet's PDF carries, so that it is all that a teacher need keep.

They are in the PDF's XMP metadata, which is left uncompressed so that it can be found without a
PDF library. `<make24:hands>` holds JSON, compressed with zlib and then written in base64:

    {"version": 1, "sheets": [[{"cards": [10, 0, "1/2"], "target": 24, "rules": "standard",
                                "deck": "faces-10", "faces": ["K", "0", "1/2"]}]]}

There is a sheet for each version of the worksheet, with its hands in their printed order. A card or
target is its exact value. "faces" is empty where the values say what is printed. No solution is
kept.
"""

import json
import re
import zlib
from base64 import b64decode, b64encode
from collections.abc import Iterable
from contextlib import suppress
from itertools import islice

from make24.desk.formats.files import Source
from make24.engine.puzzle import MAX_LISTED_HAND, Puzzle
from make24.engine.puzzle.notation import read_card, read_puzzle, written_target
from make24.game.dealing.lists import MAX_HANDS
from make24.text.errors import InputError
from make24.text.language import _
from make24.text.objects import read_object
from make24.text.values import for_json

VERSION = 1
MAX_PDF = 100_000_000  # bytes that are searched: many times our largest worksheet
MAX_UNPACKED = 1000 * MAX_HANDS  # bytes
MOST_OBJECT_STREAMS = 200
LONGEST_OBJECT_STREAM = 200_000  # bytes

_XMP = """<?xpacket begin="\ufeff" id="W5M0MpCehiHzreSzNTczkc9d"?>
<x:xmpmeta xmlns:x="adobe:ns:meta/">
<rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#">
<rdf:Description rdf:about="" xmlns:make24="urn:make24:worksheet:">
<make24:hands>{packed}</make24:hands>
</rdf:Description>
</rdf:RDF>
</x:xmpmeta>
<?xpacket end="w"?>"""
# A program that saves the PDF again may make an attribute of the element, as XMP allows.
_PACKED = re.compile(rb"""make24:hands(?:>|=["'])([A-Za-z0-9+/=]+)""")
_EMBEDDED_FONT = re.compile(rb"/FontName\s{0,9}/([A-Z]{6}(?:\+|#2[Bb])[^\s/>]{1,99})")
_OBJECT_STREAM = re.compile(rb"(?s)/ObjStm.{0,300}?stream\r?\n")


def metadata_for(sheets: Iterable[Iterable[Puzzle]]) -> bytes:
    """The XMP packet that carries these sheets."""
    fields = {"version": VERSION, "sheets": [[*map(_fields_of, sheet)] for sheet in sheets]}
    packed = b64encode(zlib.compress(json.dumps(fields).encode()))
    return _XMP.format(packed=packed.decode()).encode()


def is_pdf(source: Source) -> bool:
    with source.open() as file:
        return source.suffix == ".pdf" or file.read(5) == b"%PDF-"


def sheets_in(source: Source) -> list[list[Puzzle]]:
    """The hands of each version of the worksheet, exactly as they were printed."""
    with source.open() as file:
        data = file.read(MAX_PDF)
    found = set(_PACKED.findall(data))
    if len(found) > 1 or _repeats_a_font(data):
        message = _("{path} joins several worksheets. Give the PDF of just one, as make24 made it.")
        raise InputError(message.format(path=source.name))
    fields = _unpacked(found.pop()) if found else {}
    version = fields.get("version")
    if isinstance(version, int) and version > VERSION:
        message = _("{path} was made by a newer make24. Update make24 to read its hands.")
        raise InputError(message.format(path=source.name))
    if version != VERSION or not (sheets := _sheets_of(fields)):
        message = _(
            "No hands can be read from {path}. Give the PDF as make24 made it, not a scan or a"
            " reprint. For an older worksheet, make it again with the same options and the seed in"
            " its footer, and check that the hands match; or list its hands, one on each line."
        )
        raise InputError(message.format(path=source.name))
    return sheets


def _repeats_a_font(data: bytes) -> bool:
    """A program that joins PDFs keeps the metadata of one at most, but the font of each."""
    parts = [data]
    for found in islice(_OBJECT_STREAM.finditer(data), MOST_OBJECT_STREAMS):
        with suppress(zlib.error):
            packed = data[found.end() : found.end() + LONGEST_OBJECT_STREAM]
            parts.append(zlib.decompressobj().decompress(packed, LONGEST_OBJECT_STREAM))
    fonts = [font for part in parts for font in _EMBEDDED_FONT.findall(part)]
    return len(set(fonts)) < len(fonts)


def _fields_of(puzzle: Puzzle) -> dict[str, object]:
    return {
        "cards": [*map(for_json, puzzle.cards)],
        "target": for_json(puzzle.target),
        "rules": puzzle.rules.name,
        "deck": puzzle.deck.name,
        "faces": puzzle.names,
    }


def _unpacked(packed: bytes) -> dict[str, object]:
    """Empty if it is damaged, which zlib's checksum shows."""
    unpacker = zlib.decompressobj()
    try:
        text = unpacker.decompress(b64decode(packed), MAX_UNPACKED)
        return read_object(text) if unpacker.eof else {}
    except (ValueError, zlib.error):
        return {}


def _sheets_of(fields: dict[str, object]) -> list[list[Puzzle]]:
    """Empty unless every part is sound: marking against only some of the hands would be wrong."""
    sheets = fields.get("sheets")
    if not isinstance(sheets, list) or not all(isinstance(one, list) and one for one in sheets):
        return []
    if sum(map(len, sheets)) > MAX_HANDS:
        return []
    try:
        return [[*map(_puzzle_of, sheet)] for sheet in sheets]
    except ValueError:  # InputError is one.
        return []


def _puzzle_of(fields: object) -> Puzzle:
    match fields:
        case {
            "cards": list(cards),
            "target": int() | str() as target,
            "rules": str(rules),
            "deck": str(deck),
            "faces": list(faces),
        }:
            hand = [read_card(str(card), zero=True) for card in cards]
            puzzle = read_puzzle(hand, written_target(target), rules, deck, most=MAX_LISTED_HAND)
            names = tuple(map(str, faces))
            if not names or hand == [read_card(name, True, puzzle.deck) for name in names]:
                return puzzle._replace(names=names)
    raise ValueError(fields)
