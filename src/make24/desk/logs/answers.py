"""Which field of a log holds the answers to judge, and not a key, a prompt or a copy."""

import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from functools import cached_property

from make24.desk.formats.columns import NAMES, Column, none_fits, plain
from make24.desk.formats.tables import Table
from make24.desk.logs.puzzles import Posed, Puzzles, field_chosen, texts_at
from make24.desk.logs.replies import is_the_assistants, samples_at
from make24.engine.extraction import extract
from make24.engine.extraction.prose import SUM, is_readable
from make24.engine.judge.checker import judge, uses_the_cards
from make24.engine.judge.words import claims_no_solution
from make24.engine.puzzle import Puzzle
from make24.text.errors import InputError
from make24.text.language import _
from make24.text.quoting import excerpt

OPTION = "--answer-column"
LEAST_ATTEMPTS = 0.2  # for each row, of texts that use the cards, in a field of answers

_NAMES = " ".join(NAMES["answer"]).split()
_OURS = re.compile("(?:make24_)*(?:message|extracted|same_as|error)")
_A_MODELS = re.compile("generat|pred|output|completion|response|repl[yi]")
_A_PROMPTS = re.compile("prompt|question|query|input|instruction|system")
_WORKING = re.compile(r"<answer>|think>|\\boxed|[0-9)] ?[*×=] ?[0-9(]")


class _Field:
    """What one holds, in some of the rows."""

    def __init__(self, column: Column, posed: Posed, table: Table) -> None:
        self.column = column
        self._posed = posed
        self.texts = [texts_at(column, row) for row, _puzzle in posed]
        self._filled = [
            (text, puzzle)
            for texts, (_row, puzzle) in zip(self.texts, posed, strict=True)
            for text in filter(str.strip, texts)
        ]
        name = column.path[-1] if column.path else table.headings[column.keys[0]]
        self.is_named = plain(name) in _NAMES or any(
            is_the_assistants(samples_at(column, row)[0].value)
            for (row, _puzzle), texts in zip(posed, self.texts, strict=True)
            if texts
        )

    def __str__(self) -> str:
        return f'{excerpt(self.column, 80)} ("{excerpt(self.example, 60)}")'

    @property
    def example(self) -> str:
        return next((text for text, _puzzle in self._filled), "")

    def _share(self, flags: Iterable[object]) -> float:
        return sum(map(bool, flags)) / max(1, len(self._filled))

    @cached_property
    def verdicts(self) -> list[list[bool]]:
        rows = zip(self.texts, self._posed, strict=True)
        return [[_is_right(text, puzzle) for text in texts] for texts, (_row, puzzle) in rows]

    @cached_property
    def is_always_right(self) -> bool:
        return self._share(right for row in self.verdicts for right in row) == 1

    @cached_property
    def is_bare(self) -> bool:
        """Arithmetic with no words or tags round it."""
        bare = (is_readable(text) or claims_no_solution(text) for text, _puzzle in self._filled)
        return self._share(bare) > 0.5

    @cached_property
    def has_attempts(self) -> bool:
        attempts = (
            uses_the_cards(answer, puzzle) if SUM.search(answer) else claims_no_solution(answer)
            for text, puzzle in self._filled
            if (answer := extract(text))
        )
        has_sums = any(SUM.search(text) for text, _puzzle in self._filled)
        return has_sums and sum(attempts) >= LEAST_ATTEMPTS * len(self._posed)

    @property
    def is_only_numbers(self) -> bool:
        return self._share(re.fullmatch(r"[-0-9. ]+", text) for text, _puzzle in self._filled) == 1

    @property
    def could_be_a_key(self) -> bool:
        return self.is_always_right and (self.is_bare or not _A_MODELS.search(plain(self.column)))

    def could_be_a_models(self, extracting: bool) -> bool:
        """A weak model's text may never use the cards, and may be empty."""
        if _A_MODELS.search(name := plain(self.column)):
            return not (self.is_only_numbers and re.search("token|time|len|id", name))
        texts = (text for text, _puzzle in self._filled)
        likely = sum(
            bool(_WORKING.search(text) or claims_no_solution(text))
            or (extracting and bool(SUM.search(text) or len(text.split(None, 3)) > 2))
            for text in texts
        )
        return 2 * likely > len(self._posed) and not _A_PROMPTS.search(name)

    def is_part_of(self, other: "_Field") -> bool:
        """As an answer that the harness picked out is, or the first of several samples."""
        could_be = self.example and (other.is_named or not self.is_named)
        return bool(could_be) and all(
            any(text in whole and right == also for whole, also in zip(wholes, alsos, strict=True))
            for texts, rights, wholes, alsos in zip(
                self.texts, self.verdicts, other.texts, other.verdicts, strict=True
            )
            for text, right in zip(texts, rights, strict=True)
            if text
        )


def find_answers(
    table: Table, fields: Sequence[Column], puzzles: Puzzles, name: str | None, extracting: bool
) -> Column:
    """The field that is named or, if that is an object of many things, the one inside it."""
    rows = table.some_rows
    if name:
        chosen = field_chosen(table, name, OPTION)
        if any(any(texts_at(chosen, row)) for row in rows) or not any(
            str(field).startswith(f"{chosen}.") for field in fields
        ):
            return chosen
        fields = [field for field in fields if str(field).startswith(f"{chosen}.")]
    # A chat holds both the prompt and the answer.
    taken = [] if puzzles.in_prompts else [*puzzles.columns.values()]
    was_marked = {"correct", "reason"} <= table.headings.keys()
    # With no puzzle to go by, a hand that nobody answers leaves only the names.
    posed = [*puzzles.among(rows)] or [(row, Puzzle((0, 0))) for row in rows]
    found = [
        _Field(field, posed, table)
        for field in sorted(fields, key=lambda field: len(field.path))
        if field not in taken and not (was_marked and _OURS.fullmatch(str(field)))
    ]
    if len(found) == 1 and found[0].is_named:
        return found[0].column
    rivals = _rivals(_without_copies(_candidates(found, extracting)), extracting)
    if not rivals:
        raise none_fits(NAMES["answer"][0].replace(" ", "/"), table.headings, OPTION)
    first, *others = rivals
    if not others and first.is_bare and first.is_always_right and not first.is_named:
        message = _("{found} is always right, as a key is. If it is to be judged, add {option}.")
        raise InputError(message.format(found=first, option=f"{OPTION} {excerpt(first.column)}"))
    if others and not _agree([rival.column for rival in rivals], table, puzzles):
        message = _("Several fields could be the answer: {found}. Choose one with {option}.")
        raise InputError(message.format(found=", ".join(map(str, rivals[:8])), option=OPTION))
    return first.column


def _candidates(fields: list[_Field], extracting: bool) -> list[_Field]:
    named = [field for field in fields if field.is_named]
    tries = [field for field in fields if field.has_attempts]
    found = [field for field in named if not (tries and field.is_only_numbers)]
    found += [field for field in tries if not field.is_named]
    if all(field.could_be_a_key for field in found):
        found += [one for one in fields if one not in found and one.could_be_a_models(extracting)]
    return found


def _without_copies(fields: list[_Field]) -> list[_Field]:
    """Of two that are the same, the first stays."""
    kept: list[_Field] = []
    for field in fields:
        if not any(field.is_part_of(other) for other in kept):
            kept = [*(other for other in kept if not other.is_part_of(field)), field]
    return kept


def _rivals(fields: list[_Field], extracting: bool) -> list[_Field]:
    """A field that is always right is a key, and prose is a model's. Names only add doubt."""
    if len(fields) < 2:
        return fields
    erring = [field for field in fields if field.is_named and not field.is_always_right]
    if any(not (field.is_bare and extracting) for field in erring):  # A key may have a slip.
        fields = [field for field in fields if field.is_named or not field.is_always_right]
    prose = [field for field in fields if not field.is_bare]
    named = [field for field in fields if field.is_bare and field.is_named]
    if not prose:
        others = [field for field in fields if not field.is_named and not field.is_always_right]
        return named + others if others else fields
    if named and not extracting:  # as beside a teacher's comments
        return named + prose
    if all(field.is_always_right for field in prose):
        return prose + [field for field in fields if field.is_bare and not field.is_always_right]
    if any(field.is_named and field.example for field in prose):
        named = [field for field in named if not field.is_always_right and field.has_attempts]
    elif any(field.has_attempts for field in prose):
        named = [field for field in named if not field.is_always_right]
    return prose + named


def _agree(columns: list[Column], table: Table, puzzles: Puzzles) -> bool:
    """Whether they get the same verdicts in every row, so that the choice changes nothing."""
    for entry in table.entries():
        for row, puzzle in puzzles.among([entry.row]):
            verdicts = {
                tuple(_is_right(text, puzzle) for text in texts_at(column, row, None))
                for column in columns
            }
            if len(verdicts) > 1:
                return False
    return True


def _is_right(text: str, puzzle: Puzzle) -> bool:
    with suppress(InputError):
        return bool(judge(extract(text), puzzle, one_working=True))
    return False
