"""A teacher's sheet, wide or long, as one stream of each pupil's answers."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from typing import NamedTuple

from make24.desk import Notes
from make24.desk.formats.cells import Formula, Usual, answer_text, puzzle_in, shown
from make24.desk.formats.columns import (
    NAMES,
    Row,
    chosen_column,
    find_columns,
    is_empty,
    listed,
    none_fits,
    plain,
    several_fit,
)
from make24.desk.formats.files import Source
from make24.desk.formats.hands import VERSION, cell_under, read_hands
from make24.desk.formats.reading import read_table
from make24.desk.marking import headings as says
from make24.engine.judge.spelling import PLAIN
from make24.engine.judge.words import claims_no_solution
from make24.engine.puzzle import MAX_HAND, Puzzle
from make24.engine.puzzle.reading import card_words
from make24.errors import InputError
from make24.game.lists import read_own_hand, without_counting
from make24.game.stock import Stock
from make24.text.language import _
from make24.text.quoting import excerpt, on_line
from make24.text.values import name_key

MAX_ANSWERS = 500_000
ROLES = ("name", *NAMES)

_ARITHMETIC = re.compile(r"[0-9ajqk)] ?[+*×÷x] ?[-0-9ajqk(]|[0-9] ?[-/] ?\(|\) ?[-/]")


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


class Sheet:
    """It says what it takes each column for, and asks for an option where it cannot tell."""

    def __init__(
        self,
        source: Source,
        hands: Source | None,
        stock: Stock,
        usual: Usual,
        chosen: Mapping[str, str | None],
        note: Notes,
    ) -> None:
        named = {
            plain(part) for name in chosen.values() if name for part in (name, *name.split(","))
        }
        self._table = table = read_table(
            source, lambda c: says.is_heading(c) or plain(c) in named, note
        )
        if table.size * len(table.headings) > 4 * MAX_ANSWERS:
            raise InputError(_("Too many cells: the most is {most}.", most=4 * MAX_ANSWERS))
        self.bad_rows = 0
        self._stock, self._usual, self._note = stock, usual, note
        self._entries = [*table.entries()]
        self._plain = {key: plain(heading) for key, heading in table.headings.items()}
        self._versions: dict[str, dict[int, Puzzle]] = defaultdict(dict)
        for question in read_hands(hands, stock, usual.zero, note) if hands else ():
            listed_hands = self._versions[question.version]
            if (number := question.number or len(listed_hands) + 1) in listed_hands:
                problem = _("--hands has two hands for question {number}.", number=number)
                raise InputError(on_line(question.line, problem))
            listed_hands[number] = question.puzzle
        self._columns = find_columns(table.headings, NAMES, chosen, table.sample)
        self._names = self._name_keys(chosen.get("name"))
        self._ids = self._matching(says.PUPIL_ID.search)[:1]
        self._classes = self._matching(says.CLASS.fullmatch)[:1]
        self._numbers = self._matching(says.QUESTION.fullmatch)[:1]
        long = "answer" in self._columns and ("cards" in self._columns or (hands and self._numbers))
        self._questions = {} if long else self._question_columns()
        self._explain()

    def answers(self) -> Iterator[Answer]:
        for line, row, problem in self._entries:
            values = {key: shown(cell) for key, cell in row.items()}
            try:
                if problem:
                    raise InputError(problem)
                found = [*(self._wide if self._questions else self._long)(row, values)]
            except InputError as error:
                self.bad_rows += 1
                self._note(on_line(line, error))
                continue
            pupil = self._pupil(line, values)
            nameless = not self._text(self._names, values) and all(
                is_empty(one[2]) for one in found
            )
            if not nameless and not says.TOTALS.fullmatch(plain(pupil.name)):
                yield from (Answer(line, pupil, *one) for one in found)

    def _long(self, row: Row, values: Row) -> Iterator[tuple[int | None, Puzzle, object]]:
        number = says.question_number(self._text(self._numbers, values))
        cells = {role: column.of(values) for role, column in self._columns.items()}
        if all(is_empty(cell) or cell == [] for cell in cells.values()):
            return
        puzzle = (
            puzzle_in(cells, self._usual, MAX_HAND)
            if "cards" in cells
            else self._listed(number, values)
        )
        yield number, puzzle, _written(self._columns["answer"].of(row))

    def _wide(self, row: Row, values: Row) -> Iterator[tuple[int | None, Puzzle, object]]:
        for key, (number, hand) in self._questions.items():
            if isinstance(hand, str):  # the key of a column that has each pupil's hand
                hand = puzzle_in({"cards": values[hand]}, self._usual, MAX_HAND)
            yield number, hand or self._listed(number, values), _written(row.get(key))

    def _listed(self, number: int | None, values: Row) -> Puzzle:
        versions = self._versions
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
        name, number = self._text(self._names, values), self._text(self._ids, values)
        if not name:
            name = number or _("(line {number})", number=line)
        marks = name, number.lstrip("0"), self._text(self._classes, values)
        return Pupil(name, number, tuple(map(name_key, marks)))

    @staticmethod
    def _text(keys: list[str], values: Row) -> str:
        return " ".join(word for key in keys for word in answer_text(values.get(key)).split())

    def _matching(self, test: Callable[[str], object]) -> list[str]:
        """The columns with such a heading, unless they are empty."""
        keys = [
            key for key, text in self._plain.items() if test(text) and not says.ASIDE.search(text)
        ]
        return [
            key
            for key in keys
            if any(not is_empty(row.get(key)) for _line, row, _problem in self._entries)
        ]

    def _name_keys(self, chosen: str | None) -> list[str]:
        if chosen:
            return [
                *chosen_column(self._table.headings, chosen, "--name-column", several=True).keys
            ]
        keys = self._matching(
            lambda text: says.NAME.search(text) and not says.NOT_A_PUPILS.search(text)
        )
        if len(keys) == 2 and all(says.NAME_PART.search(self._plain[key]) for key in keys):
            return keys
        columns = {
            tuple(name_key(str(row.get(key))) for _line, row, _problem in self._entries)
            for key in keys
        }
        if len(columns) > 1:
            raise several_fit(keys, "--name-column")
        if (
            keys := keys
            or self._matching(says.PUPIL_ID.search)
            or self._matching(says.OTHER_NAME.search)
        ):
            return keys[:1]
        if not self._entries:
            raise InputError(_("The sheet has no answers under its headings."))
        if empty := [key for key, text in self._plain.items() if says.NAME.search(text)]:
            message = _("No pupils' names are in {found}. Choose a column with --name-column.")
            raise InputError(message.format(found=listed(empty)))
        raise none_fits("name/姓名", self._table.headings, "--name-column")

    def _question_columns(self) -> dict[str, tuple[int, Puzzle | str | None]]:
        """For each column of answers, its number and its hand: None for the one in --hands."""
        taken = {*self._names, *self._ids, *self._classes}
        free = {
            key: text
            for key, text in self._plain.items()
            if key not in taken and not says.ASIDE.search(text)
        }
        bare = says.without_form_numbers(self._plain, self._stock.hand_size)
        hands = {key: hand for key in free if (hand := says.hand_in(bare[key]))}
        if hands and not self._versions:
            texts = without_counting([*hands.values()], self._stock) or hands.values()
            given = [says.question_number(bare[key]) or 0 for key in hands]
            labels = given if len({0, *given}) > len(given) else range(1, len(hands) + 1)
            return {
                key: (label, self._heading_hand(key, text))
                for key, label, text in zip(hands, labels, texts, strict=True)
            }
        numbers = {
            key: number for key, text in free.items() if (number := says.question_number(text))
        }
        dealt = {numbers[key]: key for key in numbers if self._share(key, _is_a_hand) > 0.8}
        keys = [
            key
            for key in free
            if key not in dealt.values() and self._holds_answers(key, key in numbers)
        ]
        if keys and all(numbers.get(key) in dealt for key in keys):
            return {key: (numbers[key], dealt[numbers[key]]) for key in keys}
        if not keys:
            raise none_fits(
                NAMES["answer"][0].replace(" ", "/"), self._table.headings, "--answer-column"
            )
        if not self._versions:
            raise InputError(
                _(
                    "The sheet does not say which cards these questions have: {found}. Give"
                    " them with --hands.",
                    found=listed(keys),
                )
            )
        offered = sorted({number for version in self._versions.values() for number in version})
        count = len(offered)
        given = [numbers.get(key, 0) for key in keys]
        if len(set(given)) == len(given) and set(given) <= set(offered):
            return {key: (numbers[key], None) for key in keys}
        if len(keys) != count:
            message = _("--hands has {count} hands, but the sheet has {wanted} questions: {found}.")
            raise InputError(message.format(count=count, wanted=len(keys), found=listed(keys)))
        return {key: (number, None) for number, key in zip(offered, keys, strict=True)}

    def _heading_hand(self, key: str, text: str) -> Puzzle:
        try:
            return read_own_hand(text, self._stock, self._usual.zero, MAX_HAND)
        except InputError as problem:
            raise InputError(f"{excerpt(key)}: {problem}") from None

    def _holds_answers(self, key: str, numbered: bool) -> bool:
        """A numbered column does unless it is full of something else, as a form's "2. Class" is."""
        only_a_number = numbered and not re.search(
            r"[^\W\d]", says.NUMBERED.sub("", self._plain[key])
        )
        return (
            only_a_number
            or self._share(key, lambda text: _ARITHMETIC.search(text) or claims_no_solution(text))
            > 0.3
        )

    def _share(self, key: str, test: Callable[[str], object]) -> float:
        cells = [_written(row.get(key)) for _line, row, _problem in self._entries]
        texts = [plain(cell)[:200].translate(PLAIN) for cell in cells if not is_empty(cell)]
        return sum(bool(test(text)) for text in texts) / max(1, len(texts))

    def _explain(self) -> None:
        note, used = self._note, {*self._names, *self._ids, *self._classes, *self._questions}
        note(_("Names: {found}", found=listed(self._names)))
        if self._questions:
            hands = (hand for _number, hand in self._questions.values())
            used.update(hand for hand in hands if isinstance(hand, str))
            note(
                _(
                    "Questions ({count}): {found}",
                    count=len(self._questions),
                    found=listed(self._questions),
                )
            )
        else:
            used.update(self._numbers, *(column.keys for column in self._columns.values()))
            cards = self._columns.get("cards", "--hands")
            note(_("Cards: {cards}  Answers: {found}", cards=cards, found=self._columns["answer"]))
        others = [
            key for key, text in self._plain.items() if key not in used and text not in VERSION
        ]
        if others:
            note(_("Passed over: {found}", found=listed(others)))
        if lost := [key for key in others if self._questions and self._holds_answers(key, False)]:
            note(
                _(
                    "Not marked, as no cards were found for them: {found}. Give all the"
                    " hands with --hands.",
                    found=listed(lost),
                )
            )


def _written(cell: object) -> object:
    return cell.written if isinstance(cell, Formula) else cell


def _is_a_hand(text: str) -> bool:
    return (
        len(card_words(text)) > 2
        and not re.search("[+*=]", text)
        and says.hand_in(text) is not None
    )
