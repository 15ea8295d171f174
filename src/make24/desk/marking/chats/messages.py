"""A chat's lines, each with its sender, as WeChat, QQ and WhatsApp copy or export them."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from make24.desk.formats.columns import plain
from make24.desk.marking import words
from make24.desk.marking.cells import is_arithmetic
from make24.desk.marking.headings import mentions_cards

LONGEST_SENDER = 60
LONGEST_HEAD = 200  # characters of a line, in which its time and sender are looked for

_DAY = r"[0-9]{1,4}[-/.年][0-9]{1,2}(?:[-/.月][0-9]{1,4}日?)?\.?"
_TIME = r"(?:[上下]午 ?)?[0-9]{{1,2}}{0}[0-9]{{2}}(?:{0}[0-9]{{2}})?(?: ?[ap]\.? ?m\.?)?"
_STAMP = rf"(?:{_DAY},? (?:klo )?{_TIME.format('[:.]')}|{_TIME.format(':')}(?:, {_DAY})?)"
_TIME_FIRST = re.compile(rf"(?i)\[?{_STAMP}(?:\]| -|(?= )|$) ?")
_TIME_LAST = re.compile(rf"(?i)(.+?):? +{_STAMP}")
_NAME_FIRST = re.compile(r"([^:：]{1,60})[:：](?: |$)")
_UNSEEN = re.compile("[\u200b-\u200f\u202a-\u202e\u2066-\u2069\ufeff]")
NUMBERED = re.compile(r"([0-9]{1,4}) ?[.、)．] ?")


class Line(NamedTuple):
    number: int
    text: str  # without its time and sender
    sender: str
    message: int  # the number of its message's first line
    file: int = 0  # counting those that are read together
    is_quoted: bool = False

    @property
    def place(self) -> tuple[int, int]:
        return self.file, self.number


def lines_of(texts: Iterable[str], file: int = 0) -> list[Line]:
    """Those that are not empty. In a text that names no sender, all are one message."""
    lines: list[Line] = []
    sender, message = "", 0
    quote = None  # the place of a line that has opened one
    for number, raw in enumerate(texts, 1):
        text = " ".join(_UNSEEN.sub("", raw).split())
        if (head := _head_of(text)) is not None:
            sender, text = head
            if not (sender or text) and lines and _could_be_a_sender(lines[-1].text):
                sender = lines.pop().text  # The time has a line of its own, under her name.
            message, quote = number, None
        if text.startswith("「"):
            quote = len(lines)
        if text:
            lines.append(Line(number, text, sender, message, file))
        if quote is not None and "」" in text:
            lines[quote:] = [line._replace(is_quoted=True) for line in lines[quote:]]
            quote = None
    return lines


def _head_of(text: str) -> tuple[str, str] | None:
    """The sender and the rest, if the line starts a message."""
    if stamp := _TIME_FIRST.match(text):
        rest = text[stamp.end() :]
        if named := _NAME_FIRST.match(rest):
            return named[1].lstrip("~ "), rest[named.end() :]
        name = re.sub(r"[(<][^()<>]*[)>]$", "", rest[:LONGEST_HEAD])  # a QQ number or an email
        return (name, "") if _could_be_a_sender(name) else ("", rest)
    if len(text) > LONGEST_HEAD or NUMBERED.match(text):
        return None
    named = _TIME_LAST.fullmatch(text)
    if not named and not mentions_cards(text):
        named = _NAME_FIRST.fullmatch(text)
    return (named[1], "") if named and _could_be_a_sender(named[1]) else None


def _could_be_a_sender(text: str) -> bool:
    if len(text) > LONGEST_SENDER or words.KEY.fullmatch(plain(text)):  # as "Answers:"
        return False
    return not is_arithmetic(text) and "M24" not in text.upper()
