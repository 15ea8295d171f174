"""Filling in the {{blanks}} of the markup: the choices and limits that Python's tables hold."""

import json
import re
from collections.abc import Iterable, Mapping
from html import escape

from make24.desk.worksheet.making import LAYOUTS, MAX_MINUTES, MAX_TEXT, MAX_VERSIONS
from make24.desk.worksheet.paper import SIZES
from make24.engine.judge.spelling import MAX_LENGTH
from make24.engine.puzzle import MAX_LISTED_HAND
from make24.engine.puzzle.decks import DECKS
from make24.engine.puzzle.rules import RULES
from make24.game.coaching.lessons import LESSONS
from make24.game.coaching.player_file import MAX_BYTES
from make24.game.dealing.levels import LEVEL_NAMES
from make24.game.dealing.lists import MAX_HANDS
from make24.game.kinds import KINDS
from make24.game.moves import MAX_ANSWER
from make24.game.names import MAX_NAME
from make24.game.room.opening import ALONE, GROUP
from make24.game.settings import MAX_LIVES, MAX_ROUNDS, MAX_SECONDS
from make24.page.joining import joined_markup
from make24.page.routes import MAX_UPLOAD
from make24.text.language import LANGUAGES, N_

# A choice with no label here is still offered, under its own name: Krypto, A4.
DECK_LABELS = {
    "standard": N_("Standard"),
    "faces-10": N_("J, Q, K are 10"),
    "faces-1": N_("J, Q, K are 1"),
    "signed": N_("Red is negative"),
    "fractions": N_("Fractions"),
    "countdown": N_("Countdown tiles"),
}
RULES_LABELS = {
    "standard": N_("Fractions allowed"),
    "whole": N_("Whole numbers"),
    "countdown": N_("Whole, not every card"),
}
PATTERN_LABELS = {
    "3x8": "3 × 8",
    "4x6": "4 × 6",
    "2x12": "2 × 12",
    "product": N_("Any product"),
    "sum": N_("A sum"),
    "difference": N_("A difference"),
    "quotient": N_("A quotient"),
}
NEEDS_LABELS = {
    "add": N_("Only + and −"),
    "multiply": N_("× or ÷"),
    "add,multiply": N_("No fractions"),
    "fraction": N_("Fractions"),
}
ENCODING_LABELS = {
    "utf-8": "UTF-8",
    "gb18030": N_("Simplified Chinese (GB18030)"),
    "big5": N_("Traditional Chinese (Big5)"),
    "cp1252": N_("Western (Windows-1252)"),
    "utf-16": "UTF-16",
}
MODE_LABELS = {"race": N_("Race: first wins"), "contest": N_("Contest: all score")}
LAYOUT_LABELS = {
    "cards": N_("Cards, with lines"),
    "compact": N_("Compact: 40 on a page"),
    "cutout": N_("Cards to cut out"),
}


def filled_page(most_dealt: int = MAX_LISTED_HAND) -> str:
    """index.html as a browser gets it. It is in English, and translates itself."""
    blanks = _blanks() | {"most_dealt": most_dealt}
    return re.sub(r"\{\{(\w+)\}\}", lambda blank: str(blanks[blank[1]]), joined_markup())


def _blanks() -> dict[str, str | int]:
    modes = [mode for mode, kind in KINDS.items() if kind.seating == "devices"]
    languages = [{"name": name, **language._asdict()} for name, language in LANGUAGES.items()]
    return {
        "languages": escape(json.dumps(languages)),
        "decks": _options(DECKS, DECK_LABELS),
        "levels": _options(LEVEL_NAMES, LEVEL_NAMES),
        "rules": _options(RULES, RULES_LABELS),
        "patterns": _options(PATTERN_LABELS, PATTERN_LABELS),
        "needs": _options(NEEDS_LABELS, NEEDS_LABELS),
        "lessons": _options(LESSONS, {name: lesson.title for name, lesson in LESSONS.items()}),
        "modes": _options(modes, MODE_LABELS),
        "layouts": _options(LAYOUTS, LAYOUT_LABELS),
        "papers": _options(SIZES, {}),
        "usual_rounds": GROUP.rounds,
        "usual_seconds": GROUP.seconds,
        "usual_lives": GROUP.lives,
        "solo_lives": ALONE.lives,
        "encodings": _options(ENCODING_LABELS, ENCODING_LABELS),
        "max_player_file": MAX_BYTES,
        "max_upload": MAX_UPLOAD,
        "max_rounds": MAX_ROUNDS,
        "max_seconds": MAX_SECONDS,
        "max_lives": MAX_LIVES,
        "max_hand_size": MAX_LISTED_HAND,
        "max_large": max(deck.specials[-1] for deck in DECKS.values() if deck.tiles),
        "max_hands": MAX_HANDS,
        "max_versions": MAX_VERSIONS,
        "max_minutes": MAX_MINUTES,
        "max_title": MAX_TEXT,
        "max_name": MAX_NAME,
        "max_played_answer": MAX_ANSWER,
        "max_checked_answer": MAX_LENGTH,
    }


def _options(names: Iterable[str], labels: Mapping[str, str]) -> str:
    return "".join(_option(name, labels.get(name)) for name in names)


def _option(name: str, label: str | None) -> str:
    if label is None:
        return f'<option value="{escape(name)}">{escape(name.capitalize())}</option>'
    return f'<option value="{escape(name)}" data-t>{escape(label)}</option>'
