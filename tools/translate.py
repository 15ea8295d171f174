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


def source_messages() -> Iterator[str]:
    """Each message of the Python and the scripts, and of the page's elements marked data-t."""
    for path in [*sorted(PACKAGE.rglob("*")), *sorted(Path(__file__).parent.glob("site/*.js"))]:
        if path.suffix == ".py":  # Babel's own reader does not look inside f-strings.
            for node in ast.walk(ast.parse(path.read_bytes())):
                match node:
                    case ast.Call(ast.Name("_" | "N_"), [ast.Constant(str(message))]):
                        yield message
        elif path.suffix == ".js":
            options: Any = {"parse_template_string": True}
            for found in extract.extract_from_file("javascript", path, options=options):
                yield str(found[1])
        elif path.suffix == ".html":
            page = path.read_text("utf-8")
            yield from re.findall(r"\bdata-t\b[^>]*>([^<]+)<", page)
            yield from re.findall(r'\b(?:aria-label|placeholder)="([A-Z][^"]+)"', page)


def translations(language: str) -> dict[str, str]:
    with open(catalogue_path(language, ".po"), "rb") as file:
        return {str(entry.id): str(entry.string) for entry in pofile.read_po(file) if entry.id}


def update(language: str) -> None:
    """Write the .po for the translator, the .mo for Python and the .json for the page."""
    known = translations(language)
    catalogue = Catalog(language, fuzzy=False)
    translated = {}
    for message in dict.fromkeys(source_messages()):
        catalogue.add(message, known.get(message, "")).flags.clear()
        if known.get(message):
            translated[message] = known[message]
        else:
            print(f"untranslated in {language}:", message)
    with open(catalogue_path(language, ".po"), "wb") as file:
        file.write(b'msgid ""\nmsgstr "Content-Type: text/plain; charset=utf-8\\n"\n\n')
        pofile.write_po(file, catalogue, width=0, omit_header=True)
    with open(catalogue_path(language, ".mo"), "wb") as file:
        mofile.write_mo(file, catalogue)
    text = json.dumps(translated, ensure_ascii=False, indent=0, sort_keys=True)
    Path(catalogue_path(language, ".json")).write_bytes(f"{text}\n".encode())


if __name__ == "__main__":
    for language in TRANSLATED:
        update(language)
