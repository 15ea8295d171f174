"""Matching the teacher's list of hands, and its versions, to a sheet's questions."""

from collections.abc import Sequence

from make24.desk.formats import hands as files
from make24.desk.formats.columns import listed
from make24.desk.marking import words
from make24.desk.marking.evidence import Marker, numbers_of
from make24.desk.marking.headings import question_number
from make24.desk.marking.layout import Doubt, Given, Layout, Question, Versions
from make24.desk.marking.posing import SAMPLE, Poser, described, version_among
from make24.desk.marking.profiles import Profile
from make24.desk.marking.sheet import Sheet
from make24.engine.puzzle import Puzzle
from make24.text.errors import InputError
from make24.text.language import _
from make24.text.quoting import excerpt, on_line

Numbers = Sequence[int | None]  # of a column's question, in each row


def by_version(hands: list[files.Question]) -> Versions:
    versions: dict[str, dict[int, Puzzle]] = {}
    for hand in hands:
        puzzles = versions.setdefault(hand.version, {})
        if (number := hand.number or len(puzzles) + 1) in puzzles:
            problem = _("The hands have two for question {number}.", number=number)
            raise InputError(on_line(hand.line, problem))
        puzzles[number] = hand.puzzle
    return versions


class HandMatcher:
    def __init__(self, sheet: Sheet, layout: Layout, given: Given, marker: Marker) -> None:
        self._sheet = sheet
        self._layout = layout
        self._given = given
        self._marker = marker
        self._poser = Poser(sheet, layout, given, marker)
        self._questions = [one for one in layout.questions if layout.roles[one.key] == "answer"]

    def match(self) -> None:
        """Of the ways to number the questions and to find the versions, take the best fit."""
        if not self._questions:
            return
        numberings = self._numberings()
        if not numberings or self._layout.columns("cards"):
            return self._compare_with_the_sheet()
        versions = self._version_columns()
        if not versions:
            message = _("The hands have several versions. Which column has each pupil's?")
            return self._layout.doubts.append(Doubt(message, blocking=True))
        ways = [(numbering, version) for version in versions for numbering in numberings]
        numbering, version = max(ways, key=lambda way: self._support(*way))
        if version:
            self._layout.roles[version] = "version"
        for question, numbers in zip(self._questions, numbering, strict=True):
            self._pose(question, numbers, version)
        self._ask_about_versions()

    def _numberings(self) -> list[list[Numbers]]:
        """By the sheet's own numbers; and by its order, as a form counts other questions too."""
        if key := self._layout.column("question"):
            numbers: Numbers = [*map(question_number, self._sheet.columns[key].texts)]
            return [[numbers] * len(self._questions)]
        offered = sorted({number for hands in self._given.hands.values() for number in hands})
        own = [question_number(self._sheet.columns[one.key].heading) for one in self._questions]
        ways: list[Numbers] = []
        if len(set(own)) == len(own) and set(own) <= set(offered):
            ways.append(own)
        if len(offered) == len(self._layout.questions):
            places = [self._layout.questions.index(question) for question in self._questions]
            ways.append([offered[place] for place in places])
        return [[[number] * len(self._sheet.lines) for number in way] for way in ways]

    def _version_columns(self) -> list[str | None]:
        hands = self._given.hands
        if len(hands) == 1:
            return [None]
        if chosen := self._layout.column("version"):
            return [chosen]
        possible = [
            column
            for column in self._free()
            if column.share(lambda text: version_among(hands, text)) > 0.6
        ]
        named = [column.key for column in possible if _is_named_a_version(column)]
        return [*(named or [column.key for column in possible])]

    def _free(self) -> list[Profile]:
        roles = self._layout.roles
        return [column for key, column in self._sheet.columns.items() if key not in roles]

    def _support(self, numbering: list[Numbers], version: str | None) -> int:
        support = 0
        for question, numbers in zip(self._questions, numbering, strict=True):
            column = self._sheet.columns[question.key]
            puzzles = self._poser.from_list(column, numbers, version).puzzles
            for text, puzzle in zip(column.texts[:SAMPLE], puzzles, strict=False):
                if isinstance(puzzle, Puzzle) and self._marker.fit(text, puzzle) == "all":
                    support += 1
        return support

    def _pose(self, question: Question, numbers: Numbers, version: str | None) -> None:
        if question.puzzles and not question.from_heading:
            return  # She chose its hand.
        column = self._sheet.columns[question.key]
        posed = self._poser.from_list(column, numbers, version)
        if question.from_heading:
            doubts = self._layout.doubts
            doubts[:] = [
                doubt for doubt in doubts if doubt.key != question.key or doubt.option != "--column"
            ]
            if not all(self._heading_allows(column, puzzle) for puzzle in posed.hands):
                self._ask_about(question, posed.hands[0])
                question.offers += posed.hands
                return
        question.puzzles = posed.puzzles
        question.number = None if self._layout.long else numbers[0]

    def _heading_allows(self, column: Profile, puzzle: Puzzle) -> bool:
        return any(
            numbers_of(offer.puzzle) == numbers_of(puzzle)
            and (offer.puzzle.target == puzzle.target or not offer.says_target)
            for offer in self._poser.offers(column.heading)
        )

    def _compare_with_the_sheet(self) -> None:
        """Its own hands stand if they are among hers. If it has none, the counts must agree."""
        hers = [puzzle for hands in self._given.hands.values() for puzzle in hands.values()]
        by_key = {puzzle.key: puzzle for puzzle in hers}
        for question in self._questions:
            if any(puzzle.key not in by_key for puzzle in question.hands):
                self._ask_about(question, None)
            question.puzzles = [
                by_key.get(one.key, one) if isinstance(one, Puzzle) else one
                for one in question.puzzles
            ]
        if keys := [question.key for question in self._questions if not question.puzzles]:
            message = _(
                "The hands ({count}) do not match the sheet's questions ({wanted}): {found}."
            )
            count = max(map(len, self._given.hands.values()))
            message = message.format(count=count, wanted=len(keys), found=listed(keys))
            self._layout.doubts.append(Doubt(message, keys[0], "--hands", blocking=True))

    def _ask_about(self, question: Question, hers: Puzzle | None) -> None:
        message = _(
            "{column} and the hands that you gave disagree{which}. Are those for another sheet?"
        )
        which = f" ({described(hers)})" if hers else ""
        message = message.format(column=excerpt(question.key), which=which)
        self._layout.doubts.append(Doubt(message, question.key, "--hands"))

    def _ask_about_versions(self) -> None:
        columns = [column for column in self._free() if _is_named_a_version(column)]
        columns += [self._sheet.columns[key] for key in self._layout.columns("version")]
        for column in columns:
            versions = set(map(files.version_in, column.different)) - {""}
            if len(versions) > 1 and len(self._given.hands) == 1:
                message = _("{column} has several versions, but the hands have one. Give the PDF.")
                message = message.format(column=excerpt(column.key))
                self._layout.doubts.append(Doubt(message, column.key, "--hands"))


def _is_named_a_version(column: Profile) -> bool:
    spelled_out = column.share(
        lambda text: len(text) > 1 and not text[0].isdigit() and files.version_in(text)
    )
    return words.role_named(column.heading) == "version" or spelled_out > 0.6
