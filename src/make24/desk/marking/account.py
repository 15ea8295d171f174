"""The account of a marking. Each tab, row and column is used, passed over here, or asked about."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from make24.desk.marking.given import Reply, Subject
from make24.text.language import _
from make24.text.quoting import excerpt, on_line

MOST_CHOICES = 8


class Choice(NamedTuple):
    """One way to settle a doubt: a button in the page, and options of the command."""

    label: str
    replies: list[Reply]


def choice(label: str, subject: Subject, names: Iterable[object], what: str = "") -> Choice:
    return Choice(label, [Reply(subject, str(name), what) for name in names])


class Doubt(NamedTuple):
    message: str
    choices: Sequence[Choice] = ()
    key: str = ""  # of the column that it is about
    option: str = ""  # another with which the command can be answered
    # An "offer" holds nothing up. After an "ask" she may say to go on, and after a "block" not.
    weight: Literal["offer", "ask", "block"] = "ask"
    as_first_put: tuple[object, ...] = ()  # by its own tab


@dataclass
class Account:
    notes: list[str] = field(default_factory=list)
    reasons: list[str] = field(default_factory=list)  # why each tab or row is passed over
    doubts: list[Doubt] = field(default_factory=list)
    passed_over: Counter[Subject] = field(default_factory=Counter)
    bad_rows: int = 0

    def may_mark(self, anyway: bool) -> bool:
        stopping = ("block",) if anyway else ("block", "ask")
        return not any(doubt.weight in stopping for doubt in self.doubts)

    def pass_over_tab(self, name: str, reason: str) -> None:
        self.passed_over["tab"] += 1
        self.reasons.append(_('Passing over "{text}": {reason}', text=excerpt(name), reason=reason))

    def pass_over_row(self, line: int, text: str, reason: str) -> None:
        self.passed_over["row"] += 1
        said = _('Passing over "{text}": {reason}', text=excerpt(text), reason=reason)
        self.reasons.append(on_line(line, said))

    def refuse_row(self, line: int, problem: object) -> None:
        self.bad_rows += 1
        self.notes.append(on_line(line, problem))

    def add(self, other: "Account", name: str = "", tab: str = "") -> None:
        """`name` and `tab` are given if the other is of one of several tabs.

        Its choices then hold for that tab alone. A question that several raise is put once.
        """

        def placed(text: str) -> str:
            return _("{label}: {value}", label=excerpt(name), value=text) if name else text

        asked = {one.as_first_put: at for at, one in enumerate(self.doubts) if one.as_first_put}
        for doubt in other.doubts:
            choices = [
                Choice(label, [one.within(tab) for one in replies])
                for label, replies in doubt.choices
            ]
            put = (doubt.message, *(reply for one in doubt.choices for reply in one.replies))
            if put in asked:
                same = self.doubts[asked[put]]
                for (_label, replies), more in zip(same.choices, choices, strict=True):
                    replies += more.replies
                self.doubts[asked[put]] = same._replace(message=doubt.message)
            else:
                self.doubts.append(
                    doubt._replace(message=placed(doubt.message), choices=choices, as_first_put=put)
                )
        self.notes += map(placed, other.notes)
        self.reasons += map(placed, other.reasons)
        self.passed_over += other.passed_over
        self.bad_rows += other.bad_rows
