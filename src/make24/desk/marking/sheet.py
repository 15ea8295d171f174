"""A teacher's file as columns, without the rows that are no pupil's."""

import re
from collections.abc import Collection, Sequence
from statistics import mean

from make24.desk import Notes
from make24.desk.formats.cells import shown
from make24.desk.formats.columns import is_known, plain
from make24.desk.formats.files import Source, text_lines
from make24.desk.formats.json_rows import Entry
from make24.desk.formats.tables import Table, read_table
from make24.desk.marking import chat, words
from make24.desk.marking.evidence import is_arithmetic
from make24.desk.marking.headings import mentions_cards, question_number
from make24.desk.marking.profiles import Profile, number_in, tick_in, written
from make24.text.errors import InputError
from make24.text.language import _
from make24.text.quoting import excerpt, on_line

MAX_CELLS = 2_000_000
LABEL_WITHIN = 3  # filled cells of a row


class Sheet:
    """`named` are the headings that her options mention."""

    def __init__(self, source: Source, named: Collection[str], note: Notes) -> None:
        self.headings, entries = _rows_of(source, named, note)
        self.bad_rows = [on_line(entry.line, entry.problem) for entry in entries if entry.problem]
        entries = [entry for entry in entries if not entry.problem]
        said = dict(self.headings)
        if hands := _hands_under_headings(entries):
            said |= {key: f"{self.headings[key]} | {hand}" for key, hand in hands.items()}
            del entries[0]
        entries = _only_pupils(entries, self.headings, note)
        if not entries:
            nothing = _("The sheet has no answers under its headings.")
            raise InputError(self.bad_rows[0] if self.bad_rows else nothing)
        self.lines = [entry.line for entry in entries]
        self.rows = [entry.row for entry in entries]
        self.columns: dict[str, Profile] = {}
        for key, heading in said.items():
            self.add_column(key, heading, [row.get(key) for row in self.rows])

    def add_column(self, key: str, heading: str, cells: Sequence[object]) -> None:
        self.columns[key] = Profile(key, heading, cells)

    def fill_down(self, key: str, note: Notes) -> None:
        """If each value is typed once, above a gap, it holds for the rows below it."""
        column = self.columns[key]
        typed_once = len(column.different) == len(column.filled) <= 0.7 * len(column.texts)
        if typed_once and column.texts and column.texts[0]:
            filled = [*column.texts]
            for row in range(1, len(filled)):
                filled[row] = filled[row] or filled[row - 1]
            self.add_column(key, column.heading, filled)
            note(
                _(
                    "An empty cell under {column} is taken for the one above it.",
                    column=excerpt(key),
                )
            )


def _rows_of(
    source: Source, named: Collection[str], note: Notes
) -> tuple[dict[str, str], list[Entry]]:
    if source.suffix == ".txt":
        lines = [*text_lines(source)]
        if chat.is_a_chat(lines):
            return chat.chat_rows(lines, note)
        source = source._replace(name=f"{source.name}.tsv")
    table = _table_of(source, named, note)
    if table.size * len(table.headings) > MAX_CELLS:
        raise InputError(_("Too many cells: the most is {most}.", most=MAX_CELLS))
    if table.above:
        note(_("Rows above the headings, passed over: {count}", count=table.above))
    return table.headings, [*table.entries()]


def _table_of(source: Source, named: Collection[str], note: Notes) -> Table:
    """Without a word that we know in it, a header can look less like one than a row of hands."""

    def is_a_word(cell: object) -> bool:
        text = plain(cell)
        if text in named:
            return True
        has_letters = re.search(r"[^\W\d]", text)
        return bool(has_letters) and (is_known(text) or words.role_named(text) in ("name", "id"))

    def is_a_word_or_question(cell: object) -> bool:
        text = plain(cell)
        if is_arithmetic(text) and not is_a_word(cell):
            return False
        is_numbered = bool(question_number(text)) and not text.isdecimal()
        return is_numbered or is_a_word(cell) or mentions_cards(text)

    for is_heading, by_shape in (
        (is_a_word_or_question, True),
        (is_a_word, True),
        (is_a_word, False),
    ):
        notes: list[str] = []
        table = read_table(source, is_heading, notes.append, by_shape)
        headings = table.headings.values()
        is_sure = is_heading is is_a_word or any(map(is_a_word, headings))
        if is_sure and not any(map(_is_a_pupils, headings)):
            for said in notes:
                note(said)
            return table
    raise InputError(_("The sheet has no headings. Add a first row, such as Name, Q1, Q2."))


def _is_a_pupils(cell: str) -> bool:
    is_a_mark = tick_in(cell) is not None and not cell.strip().isascii()
    has_words = re.search(r"[^\W\d]{2}", cell)
    return is_a_mark or (is_arithmetic(cell) and not has_words and "20" not in cell[:2])


def _hands_under_headings(entries: list[Entry]) -> dict[str, str]:
    """The cards may have a row of their own, with no pupil's name or answer in it."""
    if len(entries) < 2:
        return {}
    first, second = (
        {key: written(cell) for key, cell in row.items()} for _n, row, _p in entries[:2]
    )
    hands = {
        key: text for key, text in first.items() if mentions_cards(text) and not is_arithmetic(text)
    }
    others = [text for key, text in first.items() if text and key not in hands]
    goes_on = any(
        mentions_cards(second.get(key, "")) and not is_arithmetic(second[key]) for key in hands
    )
    return {} if goes_on or not all(map(is_known, others)) else hands


def _only_pupils(entries: list[Entry], headings: dict[str, str], note: Notes) -> list[Entry]:
    kept: list[Entry] = []
    for entry in entries:
        texts = [text for cell in entry.row.values() if (text := written(cell))]
        labels = [plain(text) for text in texts[:LABEL_WITHIN]]
        is_last = entry is entries[-1]
        may_sum_up = is_last or any(map(words.SUMMARY.fullmatch, labels))
        repeats_headings = texts == [heading for heading in headings.values() if heading]
        is_a_key = any(map(words.KEY.fullmatch, labels)) and len(entries) > 1
        if repeats_headings or is_a_key or (may_sum_up and _is_a_summary(entry, kept, is_last)):
            text = excerpt(" ".join(texts[:LABEL_WITHIN]))
            note(on_line(entry.line, _('passing over "{text}", which is no pupil.', text=text)))
        else:
            kept.append(entry)
    return kept


def _is_a_summary(entry: Entry, above: list[Entry], is_last: bool) -> bool:
    """The word is not enough, as a pupil may be called Mean: its figures must be a summary's."""
    texts = {key: plain(written(cell)) for key, cell in entry.row.items()}
    labels = [text for text in texts.values() if text and number_in(text) is None]
    figures = {key: text for key, text in texts.items() if number_in(text) is not None}
    if any(is_arithmetic(label) or tick_in(label) is not None for label in labels):
        return False
    if not labels:
        sums = [key for key in figures if _sums_up(key, figures[key], above)]
        is_nameless = len(figures) < len(texts)
        return is_last and is_nameless and len(above) > 1 and 0 < len(sums) == len(figures)
    if not any(map(words.SUMMARY.fullmatch, labels)):
        return False
    could_be_a_name = any(label.endswith("mean") for label in labels)
    # A whole number could be her own score, even if it is the class's mean too.
    unlike_a_score = (key for key in figures if not figures[key].isdecimal())
    return not could_be_a_name or any(_sums_up(key, figures[key], above) for key in unlike_a_score)


def _sums_up(key: str, text: str, above: list[Entry]) -> bool:
    figure = number_in(text) or 0
    cells = [plain(written(shown(entry.row.get(key)))) for entry in above]
    numbers = [number for cell in cells if (number := number_in(cell)) is not None]
    if not numbers:
        return any(cells)  # It counts the ticks, or the right answers.
    return text.endswith("%") or figure == sum(numbers) or abs(figure - mean(numbers)) < 0.051
