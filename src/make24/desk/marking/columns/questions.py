"""Which columns hold pupils' answers or ticks; and which only repeat or score them."""

from make24.desk.formats.columns import NAMES, listed
from make24.desk.marking.account import Doubt, choice
from make24.desk.marking.cells import is_a_sign, is_an_answer, number_in, tick_in
from make24.desk.marking.columns.posing import Poser
from make24.desk.marking.columns.sheet import Column, Question, Sheet, passing_over
from make24.desk.marking.headings import is_only_a_number, question_number
from make24.engine.puzzle import Puzzle
from make24.text.language import _
from make24.text.quoting import excerpt

ANSWER_WORDS = " ".join(NAMES["answer"]).split()
CARDS_WORDS = " ".join(NAMES["cards"]).split()


def find_questions(sheet: Sheet, poser: Poser) -> None:
    """Each column proposes a question. Of several columns for one question, one counts."""
    numbers = _question_numbers(sheet)
    columns = [one for one in sheet.having(None, "answer", "ticks") if one is not numbers]
    holders = sheet.having("cards") or [one for one in sheet.free if one.kind == "hands"]
    proposed = [_proposal(one, sheet, holders, poser) for one in columns if one not in holders]
    groups: list[list[Question]] = []
    for question in filter(None, proposed):
        group = next((one for one in groups if _ask_the_same(one[0], question, numbers)), None)
        if group:
            group.append(question)
        else:
            groups.append([question])
    questions = [one for group in groups for one in _pupils_own(group, sheet, poser)]
    sheet.questions = _those_that_count(questions, sheet, poser)
    has_answers = any(_has_answers(question.column) for question in sheet.questions)
    for question in sheet.questions:
        column = question.column
        is_ticked = column.kind == "ticks" or not (has_answers or _has_answers(column))
        column.role = column.role or ("ticks" if is_ticked else "answer")
        if question.holder:
            question.holder.role = "cards"
        if column.role == "ticks" and not question.holder:
            question.puzzles, question.doubt = [], None
    sheet.long = len(sheet.questions) == 1 and bool(sheet.questions[0].holder or numbers)
    if numbers and sheet.long:
        numbers.role = "question"


def _question_numbers(sheet: Sheet) -> Column | None:
    """As "Q2" or 2 in each row, and not a count of the rows."""
    for column in sheet.having("question") + sheet.free:
        is_named = column.named == "question" or column.heading in CARDS_WORDS
        is_the_register = column.heading == "number" and len(column.different) == len(column.texts)
        if column.role or (
            is_named and not is_the_register and column.share(question_number) > 0.8
        ):
            return column
    return None


def _proposal(column: Column, sheet: Sheet, holders: list[Column], poser: Poser) -> Question | None:
    if question := poser.from_heading(column):
        return question
    is_named = column.heading in ANSWER_WORDS
    is_worked = column.role or is_named or (column.kind == "arithmetic" and column.has_arithmetic)
    is_ticked = column.kind == "ticks" and any(map(is_a_sign, column.filled))
    order = [*sheet.columns.values()]
    same_number = [one for one in holders if one.number and one.number == column.number]
    before = [one for one in holders if order.index(one) < order.index(column)]
    if same_number or (holders and (is_worked or is_ticked)):
        return poser.from_cells(column, (same_number or before[-1:] or holders)[0])
    is_numbered = is_only_a_number(column.heading) and column.kind != "times"
    return Question(column) if is_worked or is_ticked or is_numbered else None


def _ask_the_same(one: Question, other: Question, numbers: Column | None) -> bool:
    """A hand may be asked twice, under two numbers."""
    if one.holder or other.holder:
        return one.holder is other.holder
    labels = {question.column.number for question in (one, other)}
    if not (one.offers and other.offers):
        return numbers is not None if None in labels else len(labels) == 1
    both_worked = one.column.has_arithmetic and other.column.has_arithmetic
    differ = one.offers[0].key != other.offers[0].key
    if both_worked and (differ or one.column.heading == other.column.heading):
        return False
    offered = [{puzzle.key for puzzle in question.offers} for question in (one, other)]
    return len(labels - {None}) < 2 and bool(offered[0] & offered[1])


def _pupils_own(group: list[Question], sheet: Sheet, poser: Poser) -> list[Question]:
    """Of the columns for one question, the one that is neither a key, a score nor a remark."""
    if chosen := [one for one in group if one.column.role]:
        return chosen
    worked = [one for one in group if _has_answers(one.column)]
    own = [one for one in worked if not is_a_key(one, sheet, poser)]
    plainest = min(group, key=lambda one: len(one.column.heading))
    # A tool names its other columns after the question: "… [Score]", "Points - …".
    if not own and all(plainest.column.heading in one.column.heading for one in group):
        return [one for one in group if one.column.heading == plainest.column.heading]
    ticked = [one for one in group if one.column.filled and all(map(_is_a_tick, one.column.filled))]
    unworked = [one for one in group if one not in worked and one.column.kind in ("empty", "text")]
    # Beside a key alone: either all wrote the same right answer, or none wrote any.
    possible = own or (worked + unworked if worked else ticked or group[:1])
    named = [one for one in possible if one.column.heading in ANSWER_WORDS]
    if len({tuple(one.column.texts) for one in possible}) > 1 and not (own and len(named) == 1):
        columns = [one.column for one in possible]
        message = _(
            "Which column has the pupils' own answers: {found}?",
            found=listed([c.key for c in columns]),
        )
        choices = [one.as_choice("answer" if worked else "ticks") for one in columns]
        sheet.ask(Doubt(message, choices, columns[0].key, "--answer-column"))
    return (named or possible)[:1]


def _is_a_tick(text: str) -> bool:
    return tick_in(text) is not None


def _has_answers(column: Column) -> bool:
    is_said = column.kind != "ticks" and column.share(is_an_answer) > 0.3  # as "no solution" is
    return column.has_arithmetic or column.role == "answer" or is_said


def is_a_key(question: Question, sheet: Sheet, poser: Poser) -> bool:
    """Filled in every row, with one right answer for each hand."""
    column = question.column
    if not question.puzzles:
        numbers = _question_numbers(sheet)
        hands = (len(numbers.different) if numbers else 1) * max(1, len(poser.given.hands))
        return len(column.filled) == len(column.texts) and len(column.different) <= hands
    posed = zip(question.puzzles, column.texts, strict=True)
    pairs = {(puzzle, text) for puzzle, text in posed if isinstance(puzzle, Puzzle)}
    is_one_each = len(pairs) == len(question.hands)
    return is_one_each and all(text and poser.marker.verdict(text, hand) for hand, text in pairs)


def _those_that_count(questions: list[Question], sheet: Sheet, poser: Poser) -> list[Question]:
    """Answers count. So does a column with no answers, if it is headed as they are."""
    live = [one for one in questions if _has_answers(one.column) or one.column.role]
    headed = [one for one in questions if one in live or _is_headed_as_one(one, poser)]
    signed = [one for one in questions if any(map(is_a_sign, one.column.different))]
    if any(_has_answers(one.column) for one in live):
        by_number = all(one.column.number for one in live)
        has_no_cards = any(not one.puzzles for one in live)
        return [
            one
            for one in headed
            if one in live + signed
            or one.puzzles
            or (by_number if one.column.kind == "ticks" else has_no_cards)
        ]
    kinds = {one.column.kind for one in headed}
    if not live and not signed and ("ticks" not in kinds or "numbers" in kinds):
        return []  # They are points, which she may have added up.
    others = [one for one in signed if one not in headed and one.column.kind == "ticks"]
    if not live and "ticks" not in kinds:
        return others
    for question in others:
        message = _("Is {column} a question too?", column=excerpt(question.column.key))
        yes = choice(_("Yes: mark it"), "column", [question.column.key], "ticks")
        no = passing_over([question.column], _("No: pass it over"))
        sheet.ask(Doubt(message, [yes, no], question.column.key))
    return headed


def _is_headed_as_one(question: Question, poser: Poser) -> bool:
    """Not a survey's "How hard was it? (1, 2, 3, 4, 5)"."""
    column = question.column
    if question.offers:
        cards = question.offers[0].cards
        is_a_scale = [*cards] == [*range(1, len(cards) + 1)] and column.kind != "ticks"
        is_rated = is_a_scale and column.share(lambda text: number_in(text) in cards) > 0.6
        is_usual = len(cards) == poser.given.stock.hand_size or any(map(is_a_sign, column.filled))
        return is_usual and not is_rated
    return bool(question.holder) or is_only_a_number(column.heading)
