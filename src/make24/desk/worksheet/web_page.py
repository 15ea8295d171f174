"""A worksheet as HTML, for a screen reader or large print. It goes to the pupil, so has no key."""

from collections.abc import Iterator
from html import escape
from typing import BinaryIO

from make24.desk.worksheet.hands import Sheet
from make24.desk.worksheet.layout import Worksheet
from make24.text.language import LANGUAGES, _, language

STYLE = """
body { max-width: 40em; margin: 1em auto; padding: 0 1em; font: 1.25rem/1.5 sans-serif; }
body, li { overflow-wrap: anywhere; }
li { margin: 1em 0; break-inside: avoid; }
input { display: block; box-sizing: border-box; width: 100%; font: inherit; }
section + section { break-before: page; }
"""


def write_web_page(file: BinaryIO, worksheet: Worksheet) -> None:
    file.write("\n".join(_lines(worksheet.with_example())).encode())


def _lines(worksheet: Worksheet) -> Iterator[str]:
    yield f'<!doctype html>\n<html lang="{LANGUAGES[language.get()].tag}">'
    yield '<meta charset="utf-8">'
    yield '<meta name="viewport" content="width=device-width, initial-scale=1">'
    yield _tag("title", worksheet.title)
    yield f"<style>{STYLE}</style>\n<main>"
    yield _tag("h1", worksheet.title)
    yield _tag("p", _("This page does not keep your answers. Print it, or save it as a PDF."))
    for version, sheet in worksheet.versions():
        yield "<section>"
        yield _tag("h2", version)
        yield from _sheet(worksheet, sheet)
        yield "</section>"
    yield _tag("p", f"make24 · {_('Seed {seed}', seed=worksheet.seed)}")
    yield "</main>\n</html>\n"


def _sheet(worksheet: Worksheet, sheet: Sheet) -> Iterator[str]:
    for label in _("Name"), _("Class"), _("Pupil number"):
        yield f"<p>{_field(label)}</p>"
    for sentence in worksheet.time_limit, *worksheet.stock.sentences, *worksheet.notes_for(sheet):
        yield _tag("p", sentence)
    yield "<ol>"
    for deal in sheet:
        cards = ", ".join(map(str, deal.puzzle.cards))  # A listener needs no legend for numbers.
        question = _("Make {target} from {cards}.", target=deal.puzzle.target, cards=cards)
        yield f"<li>{_field(question)}</li>"
    yield "</ol>"


def _tag(name: str, text: str) -> str:
    return f"<{name}>{escape(text)}</{name}>" if text else ""


def _field(label: str) -> str:
    return f'<label>{escape(label)}<input spellcheck="false"></label>'
