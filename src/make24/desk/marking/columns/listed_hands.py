"""Matching the teacher's list of hands, and its versions, to a sheet's questions."""

from collections.abc import Sequence

from make24.desk.formats import hands as files
from make24.desk.formats.columns import listed, plain
from make24.desk.marking.account import Doubt
from make24.desk.marking.columns.evidence import numbers_of
from make24.desk.marking.columns.posing import SAMPLE, Poser, described
from make24.desk.marking.columns.sheet import Column, Question, Sheet
from make24.desk.marking.given import Versions
from make24.desk.marking.headings import question_number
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


def match_listed_hands(sheet: Sheet, poser: Poser) -> None:
    """Of the ways to number the questions and to find the versions, take the best fit."""
    hands = poser.given.hands
    if not sheet.answers:
        return
    numberings = _numberings(sheet, hands)
    if not numberings or sheet.having("cards"):
        return _compare_with_the_sheet(sheet, hands)
    if not (versions := _version_columns(sheet, hands)):
        message = _("The hands have several versions. Which column has each pupil's?")
        choices = [column.as_choice("version") for column in sheet.free if column.filled]
        return sheet.ask(Doubt(message, choices, option="--hands", weight="block"))

    def support(way: tuple[list[Numbers], Column | None]) -> int:
        return sum(
            poser.marker.fit(text, puzzle) == "all"
            for question, numbers in zip(sheet.answers, way[0], strict=True)
            for text, puzzle in zip(
                question.column.texts, _listed(hands, numbers[:SAMPLE], way[1]), strict=False
            )
            if isinstance(puzzle, Puzzle)
        )

    numbering, version = max(
        ((one, other) for other in versions for one in numberings), key=support
    )
    if version:
        version.role = "version"
    for question, numbers in zip(sheet.answers, numbering, strict=True):
        posed = Question(question.column, puzzles=[*_listed(hands, numbers, version)])
        if question.column.key in poser.chosen:
            continue
        if question.offers and not all(
            _heading_allows(one, question, poser) for one in posed.hands
        ):
            question.doubt = _disagreement(question, f" ({described(posed.hands[0])})")
        else:
            question.puzzles, question.number, question.doubt = posed.puzzles, numbers[0], None
    for column in filter(_is_named_a_version, sheet.having(None, "version")):
        if len(hands) == 1 and len(set(map(files.version_in, column.different)) - {""}) > 1:
            message = _("{column} has several versions, but the hands have one. Give the PDF.")
            sheet.ask(Doubt(message.format(column=excerpt(column.key)), (), column.key, "--hands"))


def _numberings(sheet: Sheet, hands: Versions) -> list[list[Numbers]]:
    """By the sheet's own numbers; and by its order, as a form counts other questions too."""
    if column := sheet.first("question"):
        return [[[*map(question_number, column.texts)]] * len(sheet.answers)]
    offered = sorted({number for puzzles in hands.values() for number in puzzles})
    own = [question.column.number for question in sheet.answers]
    ways: list[Numbers] = []
    if len(set(own)) == len(own) and set(own) <= set(offered):
        ways.append(own)
    if len(offered) == len(sheet.questions):
        ways.append([offered[sheet.questions.index(question)] for question in sheet.answers])
    return [[[number] * len(sheet.rows) for number in way] for way in ways]


def _version_columns(sheet: Sheet, hands: Versions) -> Sequence[Column | None]:
    if len(hands) == 1:
        return [None]
    possible = [one for one in sheet.free if one.share(lambda text: _version(hands, text)) > 0.6]
    return sheet.having("version") or [*filter(_is_named_a_version, possible)] or possible


def _is_named_a_version(column: Column) -> bool:
    spelled_out = column.share(
        lambda text: not text[0].isdigit() and text[1:] and files.version_in(text)
    )
    return "version" in (column.named, column.role) or spelled_out > 0.6


def _version(hands: Versions, text: str) -> str | None:
    """A sheet's A and B are a worksheet's 1 and 2, and the other way round."""
    name = files.version_in(text) or plain(text)
    twins = dict(zip("abcdefghi123456789", "123456789abcdefghi", strict=True))
    return next((one for one in (name, twins.get(name)) if one in hands), None)


def _listed(hands: Versions, numbers: Numbers, versions: Column | None) -> list[Puzzle | str]:
    """Each row's hand, or why it has none."""

    def hand(text: str, number: int | None) -> Puzzle | str:
        version = _version(hands, text) if versions else next(iter(hands))
        if version is None:
            return _('The hands have no version "{text}".', text=excerpt(text))
        none = _("The hands have none for question {number}.", number=number or "?")
        return hands[version].get(number or 0, none)

    places = [*zip(versions.texts if versions else [""] * len(numbers), numbers, strict=False)]
    known = {place: hand(*place) for place in set(places)}
    return [known[place] for place in places]


def _heading_allows(puzzle: Puzzle, question: Question, poser: Poser) -> bool:
    return any(
        numbers_of(offer.puzzle) == numbers_of(puzzle)
        and (offer.puzzle.target == puzzle.target or not offer.says_target)
        for offer in poser.offers(question.column.heading)
    )


def _compare_with_the_sheet(sheet: Sheet, hands: Versions) -> None:
    """Its own hands stand if they are among hers. If it has none, the counts must agree."""
    hers = {puzzle.key: puzzle for puzzles in hands.values() for puzzle in puzzles.values()}
    for question in sheet.answers:
        if any(puzzle.key not in hers for puzzle in question.hands):
            question.doubt = _disagreement(question, "")
        question.puzzles = [
            hers.get(one.key, one) if isinstance(one, Puzzle) else one for one in question.puzzles
        ]
    if keys := [question.column.key for question in sheet.answers if not question.puzzles]:
        message = _("The hands ({count}) do not match the sheet's questions ({wanted}): {found}.")
        message = message.format(
            count=max(map(len, hands.values())), wanted=len(keys), found=listed(keys)
        )
        sheet.ask(
            Doubt(
                f"{message} {_('If those are for another sheet, remove them.')}",
                (),
                keys[0],
                "--hands",
                "block",
            )
        )


def _disagreement(question: Question, which: str) -> Doubt:
    message = _("{column} and the hands that you gave disagree{which}.")
    message = message.format(column=excerpt(question.column.key), which=which)
    advice = _("If those are for another sheet, remove them.")
    return Doubt(f"{message} {advice}", (), question.column.key, "--hands")
