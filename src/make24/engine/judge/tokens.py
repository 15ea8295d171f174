"""Turning the text of an answer into tokens, whichever way its signs are written."""

import re
from collections.abc import Mapping
from fractions import Fraction

from make24.engine.judge.spelling import MAX_LENGTH, plain_spellings
from make24.engine.judge.words import word_at
from make24.engine.puzzle.decks import LETTERS
from make24.text.language import _
from make24.text.quoting import excerpt
from make24.text.values import Exact, vulgar_fraction

MAX_DEPTH = 50

NUMBER = "n"
FRAC = "f"
BREAK = ","
OR = "|"
ARROW = ">"
NOTE = "l"

_CLOSERS = {"(": ")", "[": "]", "{": "}", "【": "】", r"\{": r"\}"}
_SIGNS = {r"\times": "*", r"\cdot": "*", r"\ast": "*", r"\*": "*", r"\div": "/"}
_KINDS = {"break": BREAK, "frac": FRAC, "arrow": ARROW}

_TOKEN = re.compile(
    r"""
    (?: [^\S\n\r\u2028\u2029] | [$'&] )*+
    (?:
      (?P<decimal> [0-9]*\.[0-9]+ )
    | (?P<comma>   (?<=[= ])[0-9]+,[0-9]+(?=[ ]*(?:[;\n\r]|,[ ]|\Z)) )
    | (?P<number>  [0-9]+ )
    | (?P<refused> \*\* | // | != )
    | (?P<arrow>   [-=]> | [→⇒➡] | \\(?:[rR]ightarrow|to|implies)(?![a-z]) )
    | (?P<sign>    [-+*/=] | \\times | \\cdot | \\div | \\ast | \\\* )
    | (?P<colon>   :(?=[ ]*[-0-9.¼-¾⅐-⅞(\[{【\\AJQKTajqkt]) )
    | (?P<note>    \([ ]*(?i:left|remaining|剩下|剩余|还剩|剩):?[-0-9./, ]*\) )
    | (?P<unit>    \((?:点|points)\) | (?<=[0-9])又(?=[0-9]+/) )
    | (?P<open>    [(\[{【] | \\\{ )
    | (?P<close>   [)\]}】] | \\\} )
    | (?P<break>   [,;.。、…\n\r\u2028\u2029①-⑳⑴-⒛❶-❿✓✔✅☺❤⭐✨] | \\\\ | [√~](?=\s*\Z)
                   | (?![🔟💯])[\U0001f300-\U0001faff] | \\(?:begin|end)\{[a-z]+\*?\} )
    | (?P<space>   \Z | \\[ ,;:!()\[\]]
                   | \\(?:left|right|[bB]igg?[lr]?|q?quad|displaystyle)(?![a-z]) )
    | (?P<wrapper> \\(?:boxed|fbox|text|textbf|mathrm|mathbf)\s*\{ )
    | (?P<frac>    \\[dt]?frac )
    | (?P<bang>    !+ )
    | (?P<vulgar>  [¼-¾⅐-⅞] )
    | (?P<word>    \\?[A-Za-z]+ | [\u4e00-\u9fff]+ | [^\s$'&] )
    )
    """,
    re.VERBOSE,
)


class Unreadable(Exception):
    """An answer that is not arithmetic as we read it. The message says what to mend."""

    def __init__(self, message: str, position: int = 0) -> None:
        super().__init__(message)
        self.position = position


class Token:
    __slots__ = ("decimal", "end", "kind", "number", "start")

    def __init__(
        self, kind: str, start: int, end: int, number: Exact = 0, decimal: bool = False
    ) -> None:
        self.kind = kind  # one of the names above, or of + - * / = ( )
        self.start = start
        self.end = end
        self.number = number
        self.decimal = decimal


def kinds_of(tokens: list[Token]) -> str:
    return "".join([token.kind for token in tokens])


def tokenize(text: str, letters: Mapping[str, int] = LETTERS) -> list[Token]:
    """The tokens of an answer in its likeliest spelling."""
    return tokenizations(text, letters)[0]


def tokenizations(text: str, letters: Mapping[str, int]) -> list[list[Token]]:
    """The tokens of each spelling of an answer that can be read. Their brackets match."""
    if len(text) > MAX_LENGTH:
        raise Unreadable(_("That is too long: use at most {most} characters.", most=MAX_LENGTH))
    readable = []
    problems = []
    for plain in plain_spellings(text):
        try:
            readable.append(_tokens(text, plain, letters))
        except Unreadable as problem:
            problems.append(problem)
    if not readable:
        raise problems[0]
    return [*readable, *filter(None, map(_with_mixed_numbers, readable))]


def _with_mixed_numbers(tokens: list[Token]) -> list[Token] | None:
    """With each 4 4/5 as one number, if a result is written so. `=4 4/5` may also be two steps."""
    kinds = kinds_of(tokens)
    if not re.search("=-?n[nf]", kinds):
        return None
    joined = [*tokens]
    states_one = False
    for found in reversed([*re.finditer(r"nn/n|nfnn|nf\(n\)\(n\)|nn", kinds)]):
        start, end = found.span()
        whole, *parts = (token.number for token in tokens[start:end] if token.kind == NUMBER)
        top, bottom = parts if len(parts) == 2 else (parts[0], 1)  # ⅘ is one token.
        if whole.denominator == 1 and 0 < top < bottom:
            value = whole + Fraction(top, bottom)
            joined[start:end] = [Token(NUMBER, tokens[start].start, tokens[end - 1].end, value)]
            states_one |= kinds[:start].endswith(("=", "=-"))
    return joined if states_one else None


def _tokens(text: str, plain: str, letters: Mapping[str, int]) -> list[Token]:
    end = 0
    tokens: list[Token] = []
    opened: list[tuple[str, int]] = []
    while end < len(plain) and (match := _TOKEN.match(plain, end)):
        group = match.lastgroup or ""
        piece = match[group]
        start, end = match.span(group)
        if group == "number" and len(piece) == 2 and tokens and tokens[-1].kind == FRAC:
            tokens += (Token(NUMBER, at, at + 1, int(plain[at])) for at in (start, start + 1))
        elif group == "number":
            tokens.append(Token(NUMBER, start, end, int(piece)))
        elif group == "sign":
            tokens.append(Token(_SIGNS.get(piece, piece), start, end))
        elif group == "colon" and _can_be_divided(tokens):
            tokens.append(Token("/", start, end))
        elif group in ("open", "wrapper"):
            opened.append((piece, start))
            if len(opened) > MAX_DEPTH:
                message = _("The brackets are more than {most} deep.", most=MAX_DEPTH)
                raise Unreadable(message, start)
            if group == "open":
                tokens.append(Token("(", start, end))
        elif group == "close":
            if not opened or piece != _CLOSERS.get(opened[-1][0], "}"):
                message = _('The bracket at the end of "{text}" has no partner.')
                raise Unreadable(message.format(text=ending(text, end)), start)
            if opened.pop()[0] in _CLOSERS:
                tokens.append(Token(")", start, end))
        elif group in _KINDS:
            tokens.append(Token(_KINDS[group], start, end))
        elif group == "note":
            tokens.append(Token(NOTE, start, end))
        elif group == "decimal":
            tokens.append(Token(NUMBER, start, end, Fraction(piece), decimal=True))
        elif group == "comma":
            message = _('Is "{text}" a decimal? Write it with a point, or as a fraction.')
            raise Unreadable(message.format(text=excerpt(text[start:end])), start)
        elif group == "vulgar":
            tokens.append(Token(NUMBER, start, end, vulgar_fraction(piece)))
        elif group == "bang":
            # After a stated result or a word it exclaims. Elsewhere it could be a factorial.
            after_word = plain[:start].rstrip()[-2:].isalpha()
            if not (after_word or re.search("=-?n(/n)?$|,$", kinds_of(tokens[-5:]))):
                message = _('"{text}" could mean a factorial, which is not allowed.')
                raise Unreadable(message.format(text=ending(text, end)), start)
            tokens.append(Token(BREAK, start, end))
        elif group == "word" and (word := word_at(plain, start)):
            kind, end = word
            if kind != " ":
                tokens.append(Token(kind, start, end))
        elif group == "word" and set(piece.upper()) <= {*letters, "X"}:
            for at, letter in enumerate(piece.upper(), start):
                kind = "*" if letter == "X" else NUMBER
                tokens.append(Token(kind, at, at + 1, letters.get(letter, 0)))
        elif group not in ("space", "unit"):
            message = _('You cannot use "{text}". Use only your cards, + - × ÷ and brackets.')
            raise Unreadable(message.format(text=excerpt(text[start:end])), start)
    if opened:
        start = opened[-1][1]
        message = _('The bracket at the start of "{text}" is never closed.')
        raise Unreadable(message.format(text=excerpt(text[start:])), start)
    return tokens


def _can_be_divided(tokens: list[Token]) -> bool:
    """Whether they end in a value, and not in a list of cards as in `3 3 8 8: 8/(3-8/3)`."""
    kinds = kinds_of(tokens[-6:])
    return kinds.endswith((NUMBER, ")")) and not re.search(r"n,?n,?n\)?$", kinds)


def ending(text: str, end: int) -> str:
    """The last few characters before a position, to show where something is."""
    return excerpt(("..." if end > 20 else "") + text[max(0, end - 20) : end].strip())
