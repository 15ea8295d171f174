"""A teacher's sheet, wide or long, as one stream of each pupil's answers."""

import re
from collections.abc import Callable, Iterator, Mapping
from typing import NamedTuple

from make24.desk import Notes
from make24.desk.formats.cells import PuzzleDefaults, answer_text, as_written, puzzle_in, shown
from make24.desk.formats.columns import (
    NAMES,
    Column,
    Row,
    chosen_column,
    find_columns,
    is_empty,
    is_known,
    listed,
    names_in,
    none_fits,
    plain,
    several_fit,
)
from make24.desk.formats.files import Source
from make24.desk.formats.hands import VERSION, Question, cell_under, read_hands
from make24.desk.formats.reading import read_table
from make24.desk.marking import heading_words, questions
from make24.engine.puzzle import MAX_HAND, Puzzle
from make24.errors import InputError
from make24.game.dealing.lists import read_own_hand
from make24.game.dealing.stock import Stock
from make24.text.language import _
from make24.text.quoting import on_line
from make24.text.values import name_key

MAX_CELLS = 2_000_000
ROLES = ("name", *NAMES)


class Pupil(NamedTuple):
    name: str
    number: str  # in the register, if the sheet has it
    key: tuple[str, ...]


class Answer(NamedTuple):
    line: int
    pupil: Pupil
    question: int | None  # its number, where the sheet gives one
    puzzle: Puzzle
    written: object


class AnswerSheet:
    """It says what it takes each column for, and asks for an option where it cannot tell."""

    def __init__(
        self,
        source: Source,
        hands: Source | None,
        stock: Stock,
        defaults: PuzzleDefaults,
        chosen: Mapping[str, str | None],
        note: Notes,
    ) -> None:
        named = names_in(chosen.values())
        self._table = table = read_table(
            source, lambda c: heading_words.is_heading(c) or plain(c) in named, note
        )
        if table.size * len(table.headings) > MAX_CELLS:
            raise InputError(_("Too many cells: the most is {most}.", most=MAX_CELLS))
        self.bad_rows = 0
        self._stock = stock
        self._defaults = defaults
        self._note = note
        self._entries = [*table.entries()]
        if not self._entries:
            raise InputError(_("The sheet has no answers under its headings."))
        self._rows: list[Row] = [entry.row for entry in self._entries]
        self._plain = {key: plain(heading) for key, heading in table.headings.items()}
        given_hands = read_hands(hands, stock, defaults.zero, note) if hands else []
        self._versions = _by_version(given_hands)
        self._columns = columns = find_columns(table.headings, NAMES, chosen, table.sample)
        self._names = self._name_keys(chosen.get("name"))
        self._ids = self._matching(heading_words.PUPIL_ID.search)[:1]
        self._classes = self._matching(heading_words.CLASS.fullmatch)[:1]
        self._numbers = self._matching(heading_words.QUESTION.fullmatch)[:1]
        if self._numbers and "answer" in columns and "cards" not in columns:
            columns["cards"] = Column((self._numbers[0],))
        elif len({self._text(self._numbers, row) for row in self._rows}) == len(self._rows):
            self._numbers = []  # It numbers the rows, not the questions.
        self._questions = {} if {"answer", "cards"} <= columns.keys() else self._question_columns()
        self._explain()

    def answers(self) -> Iterator[Answer]:
        for line, row, problem in self._entries:
            values = {key: shown(cell) for key, cell in row.items()}
            read_answers = self._wide if self._questions else self._long
            try:
                if problem:
                    raise InputError(problem)
                found = [*read_answers(row, values)]
            except InputError as error:
                self.bad_rows += 1
                self._note(on_line(line, error))
                continue
            pupil = self._pupil(line, values)
            unanswered = all(is_empty(written) for _number, _puzzle, written in found)
            unused_row = unanswered and not self._text(self._names, values)
            if not unused_row and not heading_words.TOTALS.fullmatch(plain(pupil.name)):
                yield from (Answer(line, pupil, *one) for one in found)

    def _long(self, row: Row, values: Row) -> Iterator[tuple[int | None, Puzzle, object]]:
        number = heading_words.question_number(self._text(self._numbers, values))
        cells = {role: column.of(values) for role, column in self._columns.items()}
        if all(is_empty(cell) or cell == [] for cell in cells.values()):
            return
        try:
            puzzle = puzzle_in(cells, self._defaults, MAX_HAND)
        except InputError:  # The cards may stand among words, or the cell may only number them.
            text = answer_text(cells["cards"])
            number = number or heading_words.question_number(text)
            if (hand := heading_words.hand_in(text)) and re.search(r"[^\W\d]{2}", text):
                puzzle = read_own_hand(hand, self._stock, self._defaults.zero, MAX_HAND)
            elif heading_words.is_only_a_number(plain(text)):
                puzzle = self._listed(number, values)
            else:
                raise
        yield number, puzzle, as_written(self._columns["answer"].of(row))

    def _wide(self, row: Row, values: Row) -> Iterator[tuple[int | None, Puzzle, object]]:
        for key, (number, puzzle, hands_key) in self._questions.items():
            if hands_key:
                puzzle = puzzle_in({"cards": values[hands_key]}, self._defaults, MAX_HAND)
            yield number, puzzle or self._listed(number, values), as_written(row.get(key))

    def _listed(self, number: int | None, values: Row) -> Puzzle:
        if not (versions := self._versions):
            message = _(
                "The sheet does not say which cards these questions have: {found}. Give them"
                " with --hands."
            )
            raise InputError(message.format(found=number))
        puzzles = (
            next(iter(versions.values()))
            if len(versions) == 1
            else versions.get(cell_under(VERSION, self._table, values))
        )
        if not puzzles:
            raise InputError(
                _(
                    "The hands have several versions. Give each pupil's in a column called"
                    ' "version".'
                )
            )
        if not number or number not in puzzles:
            raise InputError(_("--hands has no hand for question {number}.", number=number or "?"))
        return puzzles[number]

    def _pupil(self, line: int, values: Row) -> Pupil:
        name = self._text(self._names, values)
        number = self._text(self._ids, values)
        if not name:
            name = number or _("(line {number})", number=line)
        marks = name, number.lstrip("0"), self._text(self._classes, values)
        return Pupil(name, number, tuple(map(name_key, marks)))

    @staticmethod
    def _text(keys: list[str], row: Row) -> str:
        return " ".join(word for key in keys for word in answer_text(row.get(key)).split())

    def _matching(self, test: Callable[[str], object]) -> list[str]:
        """The columns with such a heading, unless they are empty."""
        keys = [
            key
            for key, text in self._plain.items()
            if test(text) and not heading_words.ASIDE.search(text)
        ]
        return [key for key in keys if not all(is_empty(row.get(key)) for row in self._rows)]

    def _name_keys(self, chosen: str | None) -> list[str]:
        if chosen:
            return [
                *chosen_column(self._table.headings, chosen, "--name-column", several=True).keys
            ]
        keys = self._matching(
            lambda text: (
                heading_words.NAME.search(text) and not heading_words.NOT_A_PUPILS.search(text)
            )
        )
        if len(keys) == 2 and all(heading_words.NAME_PART.search(self._plain[key]) for key in keys):
            return keys
        columns = {tuple(name_key(str(row.get(key))) for row in self._rows) for key in keys}
        if len(columns) > 1:
            raise several_fit(keys, "--name-column")
        keys = (
            keys
            or self._matching(heading_words.PUPIL_ID.search)
            or self._matching(heading_words.OTHER_NAME.search)
        )
        if keys:
            return keys[:1]
        if empty := [key for key, text in self._plain.items() if heading_words.NAME.search(text)]:
            message = _("No pupils' names are in {found}. Choose a column with --name-column.")
            raise InputError(message.format(found=listed(empty)))
        raise none_fits("name/姓名", self._table.headings, "--name-column")

    def _question_columns(self) -> dict[str, questions.Posed]:
        taken = {*self._names, *self._ids, *self._classes}
        if not self._versions:
            first = self._rows[0]
            headings = self._plain
            # The cards may be in a row of their own, under the headings.
            if is_known(label := self._text(self._names, first)) or not label:
                below = {
                    key: plain(cell)
                    for key, cell in first.items()
                    if questions.is_a_hand(plain(cell))
                }
                headings = headings | below
                if below:
                    del self._entries[0]
            found = questions.in_headings(headings, self._stock, self._defaults.zero)
            if found := {key: posed for key, posed in found.items() if key not in taken}:
                return found
        free = {
            key: text
            for key, text in self._plain.items()
            if key not in taken and not heading_words.ASIDE.search(text)
        }
        offered = {number for version in self._versions.values() for number in version}
        return questions.by_number(free, self._rows, offered)

    def _explain(self) -> None:
        note = self._note
        used = {*self._names, *self._ids, *self._classes, *self._questions}
        note(_("Names: {found}", found=listed(self._names)))
        if self._questions:
            used.update(posed.hands_key for posed in self._questions.values())
            note(
                _(
                    "Questions ({count}): {found}",
                    count=len(self._questions),
                    found=listed(self._questions),
                )
            )
        else:
            used.update(self._numbers, *(column.keys for column in self._columns.values()))
            cards = self._columns["cards"]
            note(_("Cards: {cards}  Answers: {found}", cards=cards, found=self._columns["answer"]))
        others = [
            key for key, text in self._plain.items() if key not in used and text not in VERSION
        ]
        if others:
            note(_("Passed over: {found}", found=listed(others)))
        if not self._questions:
            return
        if lost := [key for key in others if questions.holds_answers(key, self._rows)]:
            message = _(
                "Not marked, as no cards were found for them: {found}. Give all the hands"
                " with --hands."
            )
            note(message.format(found=listed(lost)))


def _by_version(hands: list[Question]) -> dict[str, dict[int, Puzzle]]:
    versions: dict[str, dict[int, Puzzle]] = {}
    for line, puzzle, version, given in hands:
        puzzles = versions.setdefault(version, {})
        if (number := given or len(puzzles) + 1) in puzzles:
            problem = _("--hands has two hands for question {number}.", number=number)
            raise InputError(on_line(line, problem))
        puzzles[number] = puzzle
    return versions
