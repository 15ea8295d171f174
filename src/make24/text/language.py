"""Messages in the reader's language, through gettext."""

import gettext
import os
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from typing import NamedTuple


class Language(NamedTuple):
    tag: str  # for a web page's `lang`
    label: str  # on the button that changes to it
    locales: tuple[str, ...]  # how the names of its locales start, in lower case


SOURCE_LANGUAGE = "en"  # It needs no catalogue, and serves a reader whose language we lack.
LANGUAGES = {
    SOURCE_LANGUAGE: Language("en", "EN", ("en",)),
    "zh": Language("zh-Hans", "中文", ("zh", "chinese")),
}
TRANSLATED = tuple(name for name in LANGUAGES if name != SOURCE_LANGUAGE)

# A context variable, so that one server answers each connection in its own language.
language: ContextVar[str] = ContextVar("language", default=SOURCE_LANGUAGE)


def catalogue_path(name: str, suffix: str) -> str:
    """A language's .po, or the .mo or .json that tools/translate.py makes of it."""
    return os.path.join(os.path.dirname(__file__), "locale", name, "LC_MESSAGES", f"make24{suffix}")


@cache
def _translations(name: str) -> gettext.GNUTranslations:
    with open(catalogue_path(name, ".mo"), "rb") as file:
        return gettext.GNUTranslations(file)


def _(message: str, /, **fields: object) -> str:
    """Translate a message and fill in its {fields}."""
    if (name := language.get()) in TRANSLATED:
        message = _translations(name).gettext(message)
    return message.format(**fields) if fields else message


def ngettext(one: str, many: str, count: int, /, **fields: object) -> str:
    """As `_`, in the form that goes with this {count}."""
    message = one if count == 1 else many
    if (name := language.get()) in TRANSLATED:
        message = _translations(name).ngettext(one, many, count)
    return message.format(count=count, **fields)


@contextmanager
def speaking(name: str) -> Iterator[None]:
    """Use another reader's language for a moment."""
    previous = language.set(name)
    try:
        yield
    finally:
        language.reset(previous)


def page_catalogue() -> bytes:
    """Every translation of the current language, in JSON, for the page to look up for itself."""
    if language.get() not in TRANSLATED:
        return b"{}"
    with open(catalogue_path(language.get(), ".json"), "rb") as file:
        return file.read()


def N_(message: str) -> str:
    """Mark a message for the catalogue, to be translated when it is shown."""
    return message


def language_of(locale_name: str) -> str:
    """Our language for a name such as zh_CN.UTF-8, zh-Hans or Windows' Chinese_China."""
    for name, known in LANGUAGES.items():
        if locale_name.lower().startswith(known.locales):
            return name
    return SOURCE_LANGUAGE


def users_language() -> str:
    """The language of the user's locale: by gettext's variables or, on Windows, the system's."""
    for variable in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        if name := os.environ.get(variable):
            return language_of(name)
    import locale

    return language_of(locale.setlocale(locale.LC_CTYPE))
