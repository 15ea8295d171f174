"""Turning the text of an answer into tokens, whichever way its signs are written."""

import re

from make24.engine.puzzle.reading import LETTERS
from make24.text.language import _
from make24.text.quoting import excerpt
from make24.text.values import HALF_WIDTH

MAX_LENGTH = 1000
MAX_DEPTH = 50

NUMBER, FRAC, BREAK = "n", "f", ","

_LOOKALIKES = {"*": "×·⋅∙•∗✕✖・", "/": "÷∕⁄➗", "-": "−–—‐‑➖", "+": "➕", ",": "、", ".": "。"}
# One character for one, so that a position in the plain text is also one in the original.
_PLAIN = HALF_WIDTH | {ord(c): ord(sign) for sign, signs in _LOOKALIKES.items() for c in signs}
_CLOSERS = {"(": ")", "[": "]", "{": "}", "【": "】", r"\{": r"\}"}
_LATEX_SIGNS = {r"\times": "*", r"\cdot": "*", r"\div": "/"}

_TOKEN = re.compile(
    r"""
      (?P<refused> [0-9]*\.[0-9]+ | \*\* | // )
    | (?P<number>  [0-9]+ )
    | (?P<sign>    [-+*/=] | \\times | \\cdot | \\div )
    | (?P<break>   [,;\n\r\u2028] | \\\\ )
    | (?P<space>   [\s$\ufeff\u200b\ufe0f] | \.(?=[\s$}]*\Z|[ ]*[\r\n]) | \\[ ,;:!()\[\]]
                   | \\(?:left|right|[bB]igg?[lr]?|q?quad|displaystyle)(?![a-z]) )
    | (?P<wrapper> \\(?:boxed|text|mathrm)\s*\{ )
    | (?P<frac>    \\[dt]?frac )
    | (?P<open>    [(\[{【] | \\\{ )
    | (?P<close>   [)\]}】] | \\\} )
    | (?P<word>    \\?[A-Za-z]+ | [\u4e00-\u9fff]+ | . )
    """,
    re.VERBOSE | re.DOTALL,
)

_CLAIMS = {"no", "none", "noans", "noanswer", "nosolution", "nosolutions", "impossible"}
_CLAIMS |= {"无解", "無解", "没有解", "沒有解"}


class Unreadable(Exception):
    """An answer that is not arithmetic as we read it. The message says what to mend."""


class Token:
    __slots__ = ("end", "kind", "number", "start")

    def __init__(self, kind: str, start: int, end: int, number: int = 0) -> None:
        self.kind = kind  # NUMBER, FRAC, BREAK, or one of + - * / = ( )
        self.start = start
        self.end = end
        self.number = number


def kinds_of(tokens: list[Token]) -> str:
    return "".join([token.kind for token in tokens])


def claims_no_solution(text: str) -> bool:
    if len(text) > MAX_LENGTH:
        return False
    plain = text.translate(_PLAIN).lower()
    return re.sub(r"\\(?:boxed|text|mathrm)|[\s\\{}$.!\ufeff]", "", plain) in _CLAIMS


def tokenize(text: str) -> list[Token]:
    """The tokens of an answer, whose brackets are known to match."""
    if len(text) > MAX_LENGTH:
        raise Unreadable(_("That is too long: use at most {most} characters.", most=MAX_LENGTH))
    tokens: list[Token] = []
    opened: list[re.Match[str]] = []
    for match in _TOKEN.finditer(text.translate(_PLAIN)):
        if (group := match.lastgroup) == "space":
            continue
        piece, (start, end) = match[0], match.span()
        if group == "number":
            tokens.append(Token(NUMBER, start, end, int(piece)))
        elif group == "sign":
            tokens.append(Token(_LATEX_SIGNS.get(piece, piece), start, end))
        elif group in ("break", "frac"):
            tokens.append(Token(BREAK if group == "break" else FRAC, start, end))
        elif group in ("open", "wrapper"):
            opened.append(match)
            if len(opened) > MAX_DEPTH:
                raise Unreadable(_("The brackets are more than {most} deep.", most=MAX_DEPTH))
            if group == "open":
                tokens.append(Token("(", start, end))
        elif group == "close":
            if not opened or piece != _CLOSERS.get(opened[-1][0], "}"):
                message = _('The bracket at the end of "{text}" has no partner.')
                raise Unreadable(message.format(text=ending(text, end)))
            if opened.pop().lastgroup == "open":
                tokens.append(Token(")", start, end))
        elif group == "word" and set(piece.upper()) <= {*LETTERS, "X"}:
            for at, letter in enumerate(piece.upper(), start):
                tokens.append(
                    Token("*" if letter == "X" else NUMBER, at, at + 1, LETTERS.get(letter, 0))
                )
        else:
            message = _('You cannot use "{text}". Use only your cards, + - × ÷ and brackets.')
            raise Unreadable(message.format(text=excerpt(text[start:end])))
    if opened:
        message = _('The bracket at the start of "{text}" is never closed.')
        raise Unreadable(message.format(text=excerpt(text[opened[-1].start() :])))
    return tokens


def ending(text: str, end: int) -> str:
    """The last few characters before a position, to show where something is."""
    return excerpt(("..." if end > 20 else "") + text[max(0, end - 20) : end].strip())
