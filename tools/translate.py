"""Bring each language's catalogue up to date with the source, and compile it.

Run this after changing a message, fill in what it lists in make24.po, and run it again.
"""

import ast
import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from babel.messages import Catalog, extract, mofile, pofile

from make24.text.language import TRANSLATED, catalogue_path

PACKAGE = Path(__file__).resolve().parent.parent / "src" / "make24"


Id = str | tuple[str, str]  # A message with a count has a singular and a plural.
Text = str | list[str]  # Its translation then has a form for each of the language's plurals.


def source_messages() -> Iterator[Id]:
    """Each message of the Python and the scripts, and of the page's elements marked data-t."""
    for path in [*sorted(PACKAGE.rglob("*")), *sorted(Path(__file__).parent.glob("site/*.js"))]:
        if path.suffix == ".py":  # Babel's own reader does not look inside f-strings.
            for node in ast.walk(ast.parse(path.read_bytes())):
                match node:
                    case ast.Call(ast.Name("_" | "N_"), [ast.Constant(str(message))]):
                        yield message
                    case ast.Call(
                        ast.Name("ngettext"), [ast.Constant(str(one)), ast.Constant(str(many)), _]
                    ):
                        yield one, many
        elif path.suffix == ".js":
            options: Any = {"parse_template_string": True}
            for found in extract.extract_from_file("javascript", path, options=options):
                yield (
                    found[1] if isinstance(found[1], str) else (str(found[1][0]), str(found[1][1]))
                )
        elif path.suffix == ".html":
            page = path.read_text("utf-8")
            yield from re.findall(r"\bdata-t\b[^>]*>([^<]+)<", page)
            yield from re.findall(r'\b(?:aria-label|placeholder|alt)="([A-Z][^"]+)"', page)


def singular(message: Id) -> str:
    return message if isinstance(message, str) else message[0]


def translations(language: str) -> dict[str, Text]:
    """By the message, or its singular."""
    with open(catalogue_path(language, ".po"), "rb") as file:
        entries: Any = [entry for entry in pofile.read_po(file, language) if entry.id]
    return {
        singular(entry.id): [*entry.string] if entry.pluralizable else entry.string
        for entry in entries
    }


def update(language: str) -> None:
    """Write the .po for the translator, the .mo for Python and the .json for the page."""
    known = translations(language)
    catalogue = Catalog(language, fuzzy=False)
    translated = {}
    for message in dict.fromkeys(source_messages()):
        blank: Text = "" if isinstance(message, str) else [""] * catalogue.num_plurals
        text = known.get(singular(message), blank)
        catalogue.add(message, text).flags.clear()
        if text and all(text):
            translated[singular(message)] = text
        else:
            print(f"untranslated in {language}:", message)
    with open(catalogue_path(language, ".po"), "wb") as file:
        file.write(b'msgid ""\nmsgstr "Content-Type: text/plain; charset=utf-8\\n"\n\n')
        pofile.write_po(file, catalogue, width=0, omit_header=True)
    with open(catalogue_path(language, ".mo"), "wb") as file:
        mofile.write_mo(file, catalogue)
    for_page = json.dumps(translated, ensure_ascii=False, indent=0, sort_keys=True)
    Path(catalogue_path(language, ".json")).write_bytes(f"{for_page}\n".encode())


if __name__ == "__main__":
    for language in TRANSLATED:
        update(language)
