"""Which rows count, where a pupil has answered more than once."""

import re
from collections import defaultdict
from collections.abc import Hashable, Sequence
from datetime import datetime, timedelta

from make24.desk.formats.columns import plain
from make24.desk.marking.headings import mentions_cards, question_number
from make24.desk.marking.layout import Doubt, Layout
from make24.desk.marking.profiles import Profile, number_in
from make24.desk.marking.pupils import Pupil
from make24.desk.marking.sheet import Sheet
from make24.engine.puzzle import Puzzle
from make24.text.language import _
from make24.text.quoting import excerpt

_NO_DATE = datetime(2000, 1, 1)


def asked_in(sheet: Sheet, layout: Layout, row: int) -> Hashable:
    """With a row for each answer, what tells this row's question from the others."""
    key = layout.column("question")
    if key and (number := question_number(sheet.columns[key].texts[row])):
        return number
    puzzle = layout.questions[0].puzzles[row] if layout.questions[0].puzzles else None
    if isinstance(puzzle, Puzzle):
        return puzzle.key, puzzle.rules
    return sheet.columns[key].texts[row] if (key := layout.column("cards")) else row


def _answered_in(sheet: Sheet, layout: Layout, row: int) -> Hashable:
    """Two rounds may each have a question 1. With times, another hand may be another try."""
    if not layout.long:
        return None
    puzzles = layout.questions[0].puzzles
    is_timed = layout.columns("time") or layout.columns("attempt")
    return asked_in(sheet, layout, row), puzzles[row] if puzzles and not is_timed else None


def submissions(sheet: Sheet, layout: Layout, pupils: Sequence[Pupil]) -> list[list[int]]:
    """The rows of each paper, or of each answer, the latest last. It may add doubts."""
    rows: dict[Hashable, list[int]] = defaultdict(list)
    for row, pupil in enumerate(pupils):
        rows[pupil.key, _answered_in(sheet, layout, row)].append(row)
    repeated = [group for group in rows.values() if len(group) > 1]
    key = layout.column("time")
    day_orders = _day_orders(sheet.columns[key]) if key and repeated else []
    for group in repeated:
        group[:] = _in_order(sheet, layout, group, pupils[group[0]], day_orders)
    if repeated:
        _check_for_namesakes(sheet, layout, repeated, pupils)
    return [*rows.values()]


def _in_order(
    sheet: Sheet, layout: Layout, rows: list[int], pupil: Pupil, day_orders: list[bool]
) -> list[int]:
    """By attempt, then by time, then by line."""
    attempts: dict[int, float] = dict.fromkeys(rows, 0)
    if key := layout.column("attempt"):
        attempts = {row: number_in(plain(sheet.columns[key].texts[row])) or 0 for row in rows}
    key = layout.column("time")
    if not key or len(set(attempts.values())) == len(rows):
        return sorted(rows, key=attempts.__getitem__)
    column = sheet.columns[key]
    orders = []
    for day_first in day_orders:
        times = {row: _time_in(column.texts[row], day_first) for row in rows}
        if None not in times.values():
            orders.append(sorted(rows, key=lambda row: (attempts[row], times[row])))
    if len({order[-1] for order in orders}) != 1:
        message = _(
            "{name} answered more than once, and {column} does not say which was last."
            " If it is passed over, the lowest row counts."
        )
        layout.doubts.append(
            Doubt(message.format(name=excerpt(pupil.name), column=excerpt(key)), key)
        )
    return orders[0] if orders else rows


def _day_orders(column: Profile) -> list[bool]:
    """Whether 3/4/2026 may have its day first, by the column's other dates."""
    dates = [re.match(r"\s*([0-9]{1,2})([-/.])([0-9]{1,2})\2", text) for text in column.filled]
    pairs = [(int(found[1]), int(found[3])) for found in dates if found]
    if not pairs or any(second > 12 for _first, second in pairs):
        return [False]
    return [True] if any(first > 12 for first, _second in pairs) else [False, True]


def _time_in(text: str, day_first: bool) -> datetime | None:
    """One that was never sent is the earliest."""
    from dateutil.parser import parse  # late, as few sheets have a second submission

    if not text:
        return datetime.min
    spelled = re.sub(r"(上午|下午) ?([0-9:]+)", r"\2 \1", plain(text).replace("日", " "))
    for ours, theirs in ("年", "-"), ("月", "-"), ("上午", "am"), ("下午", "pm"):
        spelled = spelled.replace(ours, theirs)
    # dateutil takes GMT+8 for eight hours behind, as POSIX does, and knows few names of zones.
    spelled = re.sub(r"(:[0-9]{2}(?: ?[ap]m)?) (?![ap]m)[a-z]{2,4}(?=$|[-+])", r"\1 ", spelled)
    try:
        moment = parse(spelled, default=_NO_DATE, dayfirst=day_first)
        return moment.replace(tzinfo=None) - (moment.utcoffset() or timedelta())
    except (ValueError, OverflowError):
        return None


def _check_for_namesakes(
    sheet: Sheet, layout: Layout, repeated: list[list[int]], pupils: Sequence[Pupil]
) -> None:
    """A column whose heading we do not know may be the class, or the pupil's number."""
    largest = max(repeated, key=len)
    if len(largest) > 2 and len(largest) > len(pupils) / 2 and not layout.column("attempt"):
        message = _('Most rows have the name "{name}". Which column tells the pupils apart?')
        doubt = Doubt(message.format(name=excerpt(pupils[largest[0]].name)), option="--name-column")
        layout.doubts.append(doubt)
    if layout.columns("id") or layout.columns("email"):
        return
    if not (layout.columns("answer") or layout.columns("time") or layout.columns("attempt")):
        # Nobody hands in a paper twice.
        message = _("Two rows have the name {name}. If they are two pupils, give them numbers.")
        layout.doubts.append(Doubt(message.format(name=excerpt(pupils[largest[0]].name))))
    for key, column in sheet.columns.items():
        if (
            key in layout.roles
            or mentions_cards(column.heading)
            or len(column.filled) < len(column.texts)
        ):
            continue
        differing = [rows for rows in repeated if len({column.texts[row] for row in rows}) > 1]
        if differing and _could_tell_apart(column, layout):
            message = _(
                "Two rows have the name {name}, but differ in {column}."
                " Is that the class, or the pupil's number?"
            )
            name = excerpt(pupils[differing[0][0]].name)
            layout.doubts.append(Doubt(message.format(name=name, column=excerpt(key)), key))


def _could_tell_apart(column: Profile, layout: Layout) -> bool:
    rows, different = len(column.texts), len(column.different)
    if column.kind == "text":
        is_a_duration = column.share(
            lambda text: re.fullmatch(r"(?:[0-9]+ ?(?:秒|分|mins?|secs?) ?)+", text)
        )
        return not layout.columns("class") and different <= max(2, rows / 2) and not is_a_duration
    is_a_count = [number_in(text) for text in column.different] == [*range(1, rows + 1)]
    whole = all(text.isdecimal() for text in column.different)
    return whole and different == rows and not (is_a_count and layout.columns("time"))
