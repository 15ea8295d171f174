"""Messages in the reader's language, through gettext."""

import gettext
import os
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache

LANGUAGES = ("en", "zh")
CATALOGUE = os.path.join(os.path.dirname(__file__), "locale", "zh", "LC_MESSAGES", "make24.mo")

# A context variable, so that one server answers each connection in its own language.
language: ContextVar[str] = ContextVar("language", default="en")


@cache
def _chinese() -> gettext.GNUTranslations:
    with open(CATALOGUE, "rb") as file:
        return gettext.GNUTranslations(file)


def _(message: str, /, **fields: object) -> str:
    """Translate a message and fill in its {fields}."""
    if language.get() == "zh":
        message = _chinese().gettext(message)
    return message.format(**fields) if fields else message


@contextmanager
def speaking(name: str) -> Iterator[None]:
    """Use another reader's language for a moment."""
    previous = language.set(name)
    try:
        yield
    finally:
        language.reset(previous)


def catalogue() -> dict[str, str]:
    """Every translation of the current language, for the page to look up for itself."""
    return _chinese()._catalog if language.get() == "zh" else {}  # type: ignore[attr-defined]


def N_(message: str) -> str:
    """Mark a message for the catalogue, to be translated when it is shown."""
    return message


def language_of(locale_name: str) -> str:
    """Our language for a name such as zh_CN.UTF-8, zh-Hans or Windows' Chinese_China."""
    return "zh" if locale_name.lower().startswith(("zh", "chinese")) else "en"


def users_language() -> str:
    """The language of the user's locale: by gettext's variables or, on Windows, the system's."""
    for variable in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        if name := os.environ.get(variable):
            return language_of(name)
    import locale

    return language_of(locale.setlocale(locale.LC_CTYPE))
