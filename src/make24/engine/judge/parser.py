"""Reading and working out one side of an equation."""

from collections.abc import Mapping
from typing import Literal

from make24.engine.judge.tokens import FRAC, NUMBER, Token, Unreadable, ending, kinds_of
from make24.engine.solver.expression import OPERATIONS
from make24.text.language import _
from make24.text.quoting import excerpt
from make24.text.values import Exact

# Runs of tokens to read as one number: first position -> (position after it, its value).
Joined = Mapping[int, tuple[int, Exact]]
Fault = Literal["division_by_zero", "fraction_step", "negative_step"]


class Side:
    """One side of an equation: its value, the numbers in it, and where it breaks which rule."""

    def __init__(self, text: str, tokens: list[Token], joined: Joined) -> None:
        self._text = text
        self._tokens = tokens
        self._kinds = kinds_of(tokens) + "$"
        self._joined = joined
        self._at = 0
        self.numbers: list[Exact] = []
        self.postfix: list[Exact | str] = []  # the numbers, and each operation after its own
        self.results: list[Exact] = []  # of each operation
        self.faults: dict[Fault, str] = {}  # with the first piece of text that gives each
        self.value = self._sum()
        if self._at < len(tokens):
            raise self._missing_sign()

    @property
    def text(self) -> str:
        return self._since(0)

    @property
    def decimals(self) -> list[tuple[Exact, str]]:
        return [(t.number, self._text[t.start : t.end]) for t in self._tokens if t.decimal]

    def _sum(self) -> Exact:
        start = self._at
        value = self._product()
        while (op := self._kinds[self._at]) in "+-":
            if self._at in self._joined:  # 10+4-6 adds the card -6.
                op = "+"
            else:
                self._at += 1
            value = self._apply(value, op, self._product(), start)
        return value

    def _product(self) -> Exact:
        start = self._at
        value = self._signed()
        op = "*"
        while True:
            kind = self._kinds[self._at]
            if kind in "*/":
                op = kind
                self._at += 1
            elif kind == "(" or (kind in (NUMBER, FRAC) and self._kinds[self._at - 1] == ")"):
                if op == "/":  # People disagree on whether 6/2(1+2) is 9 or 1.
                    self._operand()
                    message = _('"{text}" can be read in two ways. Add × or more brackets.')
                    raise Unreadable(message.format(text=excerpt(self._since(start))))
            else:
                return value
            value = self._apply(value, op, self._signed(), start)

    def _signed(self) -> Exact:
        start = self._at
        if self._kinds[start] == NUMBER and start not in self._joined:
            self._at = start + 1
            return self._use(self._tokens[start].number)
        if self._kinds[start] != "-" or start in self._joined:
            return self._operand()
        self._at += 1
        value = -self._operand()
        self.postfix.append("negate")
        self.faults.setdefault("negative_step", self._since(start))
        return value

    def _operand(self) -> Exact:
        start = self._at
        kind = self._kinds[self._at]
        if start in self._joined:
            self._at, value = self._joined[start]
            return self._use(value)
        if kind == NUMBER:
            self._at += 1
            return self._use(self._tokens[start].number)
        if kind == FRAC:
            self._at += 1
            return self._apply(self._argument(), "/", self._argument(), start)
        return self._bracket()

    def _argument(self) -> Exact:
        """In TeX, one digit needs no braces."""
        one_digit = self._kinds[self._at] == NUMBER and self._tokens[self._at].number in range(10)
        return self._operand() if one_digit else self._bracket()

    def _use(self, number: Exact) -> Exact:
        self.numbers.append(number)
        self.postfix.append(number)
        return number

    def _bracket(self) -> Exact:
        if self._kinds[self._at] != "(":
            if self._at == 0:
                raise Unreadable(_('A number is missing before "{text}".', text=self._rest()))
            before = ending(self._text, self._tokens[self._at - 1].end)
            raise Unreadable(_('A number is missing after "{text}".', text=before))
        self._at += 1
        value = self._sum()
        if self._kinds[self._at] != ")":
            raise self._missing_sign()
        self._at += 1
        return value

    def _apply(self, left: Exact, op: str, right: Exact, start: int) -> Exact:
        if op == "/" and not right:
            # Read on, because a later piece that is unreadable takes precedence.
            self.faults.setdefault("division_by_zero", self._since(start))
            return left
        value = OPERATIONS[op](left, right)
        self.results.append(value)
        self.postfix.append(op)
        if value.denominator > 1:
            self.faults.setdefault("fraction_step", self._since(start))
        if value.numerator < 0:
            self.faults.setdefault("negative_step", self._since(start))
        return value

    def _since(self, start: int) -> str:
        first = self._tokens[start]
        unwritten = first.number if first.start == first.end else ""  # a result that is run on from
        return f"{unwritten}{self._text[first.start : self._tokens[self._at - 1].end]}"

    def _rest(self) -> str:
        return excerpt(self._text[self._tokens[self._at].start :])

    def _missing_sign(self) -> Unreadable:
        before = ending(self._text, self._tokens[self._at - 1].end)
        if self._kinds[self._at] == "$":
            return Unreadable(_('A bracket must be closed after "{text}".', text=before))
        return Unreadable(_('A sign such as + or × is missing after "{text}".', text=before))
