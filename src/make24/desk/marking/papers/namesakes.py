"""Two rows with one name may be two tries, or two pupils."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence

from make24.desk.formats.columns import listed
from make24.desk.marking.account import Doubt, choice
from make24.desk.marking.cells import number_in
from make24.desk.marking.columns.sheet import Column, Sheet, passing_over
from make24.desk.marking.headings import mentions_cards
from make24.desk.marking.papers.paper import Entry
from make24.text.language import _
from make24.text.quoting import excerpt


def ask_what_tells_apart(sheet: Sheet, entries: Mapping[int, Entry]) -> None:
    """`entries` are by row. A column that was passed over may be the class, or her number."""
    rows = defaultdict(list)
    for at, entry in entries.items():
        rows[entry.paper.pupil.key, entry.part].append(at)
    repeated = sorted((group for group in rows.values() if len(group) > 1), key=len, reverse=True)
    if not repeated:
        return
    if len(repeated[0]) > 2 and len(rows) < len(entries) / 2 and not sheet.having("attempt"):
        message = _('Many rows have the name "{name}". Which column tells the pupils apart?')
        message = message.format(name=excerpt(entries[repeated[0][0]].paper.pupil.name))
        choices = [column.as_choice("name") for column in sheet.having("ignore") if column.filled]
        return sheet.ask(Doubt(message, choices, option="--name-column"))
    for column in [] if sheet.having("id", "email") else sheet.having("ignore"):
        differing = [group for group in repeated if len({column.texts[at] for at in group}) > 1]
        if differing and (role := _could_be(column, sheet)):
            message = _(
                "Two rows have the name {name}, but differ in {column}. Are they two pupils?"
            )
            name = excerpt(entries[differing[0][0]].paper.pupil.name)
            message = message.format(name=name, column=excerpt(column.key))
            yes = choice(_("Two pupils"), "column", [column.key], role)
            no = passing_over([column], _("One pupil"))
            return sheet.ask(Doubt(message, [yes, no], column.key))


def _could_be(column: Column, sheet: Sheet) -> str | None:
    rows, different = len(column.texts), len(column.different)
    is_spoken_for = column.is_chosen or column.named or mentions_cards(column.heading)
    if is_spoken_for or len(column.filled) < rows:
        return None
    if column.kind == "text":
        is_a_duration = all(
            text.split()[0].isdecimal() or text[-1] in "秒分" for text in column.different
        )
        are_few = different <= max(2, rows / 2)
        return "class" if are_few and not (is_a_duration or sheet.having("class")) else None
    is_a_count = [*map(number_in, column.different)] == [*range(1, rows + 1)]
    are_numbers = all(map(str.isdecimal, column.different)) and different == rows
    return "id" if are_numbers and not (is_a_count and sheet.having("time")) else None


def doubts_of_tries(tries: Sequence[Entry]) -> Iterator[Doubt]:
    """Nobody hands in a paper twice; and her second try is not in another block of the sheet."""
    pupil = tries[0].paper.pupil
    if pupil.number or pupil.apart or any(one.time or one.attempt or one.is_hers for one in tries):
        return
    has_answers = any(mark.puzzle for mark in tries[0].paper.marks)
    if not has_answers or len({one.block for one in tries}) > 1:
        message = _("Lines {found} have the name {name}. Are they two pupils?")
        lines = listed([str(one.line) for one in tries])
        rows = [one.line_name for one in tries]
        two = choice(_("Two pupils"), "row", rows, "namesake")
        choices = [two, choice(_("One pupil"), "row", rows, "pupil")]
        yield Doubt(message.format(found=lines, name=excerpt(pupil.name)), choices)
