"""Plain spelling for an answer, whatever typed it. Each character keeps its position."""

import re

from make24.text.values import HALF_WIDTH

MAX_LENGTH = 1000  # of an answer

_LOOKALIKES = {
    "*": "×·⋅∙•∗✕✖・⨯❌﹡х𝑥",
    "/": "÷∕⁄➗",
    "-": "−–—‐‑‒―➖﹣",
    "+": "➕﹢",
    "=": "﹦🟰",
    "!": "❗❕",
    ":": "∶",
    "[": "〔",
    "]": "〕",
    "'": "’‘",
    # Quotation marks, suits, and what editors put in unseen.
    " ": '"“”„«»「」『』`♠♥♦♣\ufeff\ufe0e\ufe0f\xad\u200b\u200c\u200d\u200e\u200f\u2060'
    "\u202a\u202b\u202c\u2066\u2067\u2068\u2069＂｀",
}
PLAIN = HALF_WIDTH | {ord(c): ord(sign) for sign, signs in _LOOKALIKES.items() for c in signs}

# A letter is a card unless it is part of a word, as in "I got". An x beside it multiplies.
_AFTER_NO_CARD = r"(?<!(?<![a-wyzA-WYZ])[AJQKTajqkt])"
_CARD = r"[AJQKTajqkt](?![a-wyzA-WYZ])"
# Stars or underscores for emphasis, where no number stands beside them to be multiplied.
_EMPHASIS = re.compile(
    r"(?:^|(?<=[^\s\d¼-¾⅐-⅞)\]}】*_])" + _AFTER_NO_CARD + ")"
    r"[ ]*(?P<open>\*{1,3}|_{1,2})(?=[^\s*_])(?P<inside>.*?[^\s*_\\])(?P=open)"
    r"(?=[ ]*(?:$|(?!" + _CARD + r")[^\s\d¼-¾⅐-⅞(\[{【*_\\-])|(?<=:\*\*)|(?<=:\*))",
    re.MULTILINE,
)
_FORMULA = re.compile(r"\A[\s']*=")  # as a spreadsheet keeps an answer
_BULLET = re.compile(r"^[ \t]*(?:[-*+] |>+)", re.MULTILINE)
_ITEM = re.compile(
    r"(?<![^\s,;:。])(?:\((?P<bracketed>[0-9]{1,2})\)|(?P<bare>[0-9]{1,2})(?:\.(?![0-9])|[)、:]))"
    r"(?=[ \t]*(?:[^\s*/+=),;.-]|-[0-9(])|[ \t]+[-+*/])"
)
_STEP_ENDS = re.compile(r"(?:[\n\r,;:。]|=\s*-?[0-9./]+[点!]?[ \t])[ \t]*\Z")


def plain_spellings(text: str) -> list[str]:
    """The text in ASCII signs, with its decoration blanked and a comma for each list number.

    There are two where a colon could either end a list number or divide, as in `12: 2`.
    """
    plain = _FORMULA.sub(_blank, text.translate(PLAIN))
    if len(bullets := _BULLET.findall(plain)) > 1 or bullets in (["* "], [">"]):
        plain = _without_bullets(plain)
    if plain.count("*") > 1 or "_" in plain:
        plain = _EMPHASIS.sub(_unemphasised, plain)
    found = [*_ITEM.finditer(plain)]
    items = _list_numbers(plain, found)
    spellings = [_without(items, plain)]
    if any(item[0].endswith(":") for item in items):
        others = _list_numbers(plain, [item for item in found if not item[0].endswith(":")])
        if len(items) == 1 and re.match(r"[:∶]\S", text[items[0].end() - 1 :]):
            spellings.clear()  # 12:2 only divides. A full-width colon has its own space.
        spellings.append(_without(others, plain))
    return spellings


def _blank(found: re.Match[str]) -> str:
    return " " * len(found[0])


def _unemphasised(found: re.Match[str]) -> str:
    before = " " * (found.start("inside") - found.start())
    return (before + found["inside"]).ljust(len(found[0]))


def _without_bullets(plain: str) -> str:
    """A sign is a bullet only if it also starts the first line of arithmetic."""
    first = next((line for line in plain.splitlines() if re.search("[0-9]", line)), "")
    if not (bullet := _BULLET.match(first)):
        return plain
    sign = bullet[0].strip()
    return _BULLET.sub(lambda found: _blank(found) if found[0].strip() == sign else found[0], plain)


def _list_numbers(plain: str, found: list[re.Match[str]]) -> list[re.Match[str]]:
    """Numbers are a list's if the first comes before all arithmetic, and the rest count on."""
    items: list[re.Match[str]] = []
    expected = None
    for item in found:
        number = int(item["bracketed"] or item["bare"])
        before = plain[: item.start()]
        if not items and re.search(r"[0-9(]|step\s*$", before, re.IGNORECASE):
            break
        if not items or (number == expected and _STEP_ENDS.search(before[-40:])):
            items.append(item)
            expected = number + 1
    if len(items) == 1 and items[0]["bracketed"]:  # (1) alone could be a card.
        return []
    return items


def _without(items: list[re.Match[str]], plain: str) -> str:
    for item in items:
        plain = plain[: item.start()] + ",".ljust(len(item[0])) + plain[item.end() :]
    return plain
