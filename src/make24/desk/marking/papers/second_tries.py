"""Which rows count, where a pupil has answered more than once."""

import re
from collections import defaultdict
from collections.abc import Hashable, Iterable, Sequence
from contextlib import suppress
from datetime import datetime, timedelta

from make24.desk.formats.columns import listed, plain
from make24.desk.marking.account import Account, Doubt, choice
from make24.desk.marking.cells import DATE
from make24.desk.marking.papers.namesakes import doubts_of_tries
from make24.desk.marking.papers.paper import Entry, Paper
from make24.text.language import _
from make24.text.quoting import excerpt

# The ways to write 3/4/26, as the places of its year, month and day.
ORDERS = (2, 0, 1), (2, 1, 0), (0, 1, 2)
LONGEST_WAIT = timedelta(days=300)  # A reading that puts two tries further apart is unlikely.

_FIGURES = re.compile(r"([0-9]{1,4})([-/.])([0-9]{1,2})\2([0-9]{1,4})")
_NO_YEAR = 2000

Moments = list[datetime]  # of each of a pupil's tries


def latest_papers(entries: Sequence[Entry], account: Account) -> list[Paper]:
    """In the files' order. A row with nothing in it never takes the place of one with answers."""
    tries: dict[Hashable, list[Entry]] = defaultdict(list)
    for entry in entries:
        tries[entry.paper.pupil.key, entry.part].append(entry)
    times = {entry.time for entry in entries}
    orders = [order for order in ORDERS if all(_fits(time, order) for time in times)]
    papers: dict[Hashable, Paper] = {}
    for group in tries.values():
        answered = [entry for entry in group if entry.paper.score is not None] or group[-1:]
        last = _last_of(answered, orders or ORDERS, account) if len(answered) > 1 else answered[0]
        if len(answered) > 1:
            account.doubts += doubts_of_tries(answered)
        account.notes += [_replacement(entry, last) for entry in group if entry is not last]
        paper = last.paper
        if before := papers.get(paper.pupil.key):
            paper = before._replace(marks=[*before.marks, *paper.marks])
        papers[paper.pupil.key] = paper
    return [*papers.values()]


def _last_of(tries: list[Entry], orders: Iterable[Sequence[int]], account: Account) -> Entry:
    """By attempt, then by time, then by line. Where two readings give other marks, she is asked."""
    most = max(entry.attempt for entry in tries)
    tries = [entry for entry in tries if entry.attempt == most]
    if len(tries) == 1 or not (timed := next((entry for entry in tries if entry.time), None)):
        return tries[-1]
    readings = _readings([entry.time for entry in tries], orders)
    lasts = [tries[max(range(len(tries)), key=lambda at: (one[at], at))] for one in readings]
    if not DATE.search(plain(timed.time)):  # It may be how long she took.
        lasts.append(tries[-1])
    possible = lasts if readings else tries
    if len({entry.paper.score for entry in possible}) > 1:
        message = _("{name} answered more than once, and {column} does not say which was last.")
        message = message.format(
            name=excerpt(timed.paper.pupil.name), column=excerpt(timed.time_key)
        )
        choices = [
            choice(_("The lower row counts, for everyone"), "column", [timed.time_key], "ignore")
        ]
        for entry in tries:
            label = _("Line {number} counts ({text})", number=entry.line, text=excerpt(entry.time))
            lines = [one.line_name for one in tries if one is not entry]
            choices.append(choice(label, "row", lines, "ignore"))
        account.doubts.append(Doubt(message, choices, timed.time_key))
    return possible[-1]


def _fits(text: str, order: Sequence[int]) -> bool:
    if not (found := _FIGURES.search(text)):
        return True
    figures = found[1], found[3], found[4]
    year, month, day = (figures[place] for place in order)
    return len(year) in (2, 4) and int(month) <= 12 and int(day) <= 31


def _readings(texts: list[str], orders: Iterable[Sequence[int]]) -> list[Moments]:
    readings = []
    for order in orders:
        with suppress(ValueError, OverflowError):
            readings.append([_moment(text, order) for text in texts])
    # With no year, a date in spring may follow one in winter.
    for one in [one for one in readings if {moment.year for moment in one} == {_NO_YEAR}]:
        readings.append([moment + timedelta(days=366 * (moment.month < 7)) for moment in one])
    return [one for one in readings if max(one) - min(one) < LONGEST_WAIT] or readings


def _moment(text: str, order: Sequence[int]) -> datetime:
    """One that was never sent is the earliest."""
    from dateutil.parser import parse  # late, as few sheets have a second submission

    def year_first(found: re.Match[str]) -> str:
        year, month, day = ((found[1], found[3], found[4])[place] for place in order)
        return f"{year}-{month}-{day}" if len(year) > 2 else f"20{year}-{month}-{day}"

    if not text:
        return datetime.min
    said = _FIGURES.sub(year_first, plain(text), count=1).replace("日", " ")
    said = re.sub(r"(上午|下午) ?([0-9:]+)", r"\2 \1", said)
    for ours, theirs in ("年", "-"), ("月", "-"), ("上午", "am"), ("下午", "pm"):
        said = said.replace(ours, theirs)
    # dateutil takes GMT+8 for eight hours behind, as POSIX does, and knows few names of zones.
    said = re.sub(r"(:[0-9]{2}(?: ?[ap]m)?) (?![ap]m)[a-z]{2,4}(?=$|[-+])", r"\1 ", said)
    moment = parse(said, default=datetime(_NO_YEAR, 1, 1))
    return moment.replace(tzinfo=None) - (moment.utcoffset() or timedelta())


def _replacement(earlier: Entry, later: Entry) -> str:
    lost = [f"{mark.sign} {excerpt(mark.answer)}".strip() for mark in earlier.paper.marks]
    message = _("{name} answered twice. Line {second} counts, and line {first} does not: {found}")
    first, second = (
        f"{one.line} ({excerpt(one.place)})" if one.place else one.line for one in (earlier, later)
    )
    return message.format(
        name=excerpt(later.paper.pupil.name),
        first=first,
        second=second,
        found=listed(lost or [str(earlier.paper.total or "–")]),
    )
