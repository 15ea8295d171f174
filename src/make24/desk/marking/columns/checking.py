"""Checking the answers against their hands, and asking where they disagree."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from datetime import date

from make24.desk.formats.cells import MaybeComputed
from make24.desk.formats.columns import listed
from make24.desk.marking.account import Choice, Doubt
from make24.desk.marking.cells import is_a_sign, is_an_answer
from make24.desk.marking.columns.evidence import Marker, numbers_of, numbers_used
from make24.desk.marking.columns.posing import (
    Poser,
    described,
    hand_choices,
    hands_in_answers,
    worked_among,
)
from make24.desk.marking.columns.questions import is_a_key
from make24.desk.marking.columns.sheet import Question, Sheet, passing_over
from make24.engine.judge.checker import miss_of
from make24.engine.judge.words import gives_up
from make24.engine.puzzle import Puzzle
from make24.text.language import _
from make24.text.quoting import excerpt

ENOUGH = 3  # answers, to say something of a hand


def check(sheet: Sheet, poser: Poser) -> None:
    if not (answers := sheet.answers):
        return
    if not any(is_an_answer(text) for one in answers for text in one.column.filled):
        sheet.lacks = _("none of its answers can be read.")
        return
    if lacking := [one for one in answers if not one.puzzles]:
        _ask_for_cards(sheet, lacking, poser)
    posed = [one for one in answers if one.puzzles and one.column.key not in poser.chosen]
    for question in posed:
        column = question.column
        if not question.doubt and (problem := next(_problems(question, poser.marker), None)):
            hands = (
                [] if sheet.long else question.hands[:1] + hands_in_answers(question, poser.given)
            )
            choices = hand_choices(column, hands) if len(question.hands) == 1 else []
            message = _("{label}: {value}", label=excerpt(column.key), value=problem)
            question.doubt = Doubt(message, [*choices, passing_over([column])], column.key)
    doubts = [question.doubt for question in posed if question.doubt]
    if poser.given.hands and len(doubts) > max(1, len(posed) / 2):
        advice = _("If those are for another sheet, remove them.")
        doubts = [
            Doubt(
                f"{_('The sheet and the hands that you gave disagree.')} {advice}",
                option="--hands",
            )
        ]
    sheet.account.doubts += doubts
    if posed and all(is_a_key(question, sheet, poser) for question in posed):
        _check_for_a_key(sheet, posed)
    if posed and not sheet.account.doubts:
        _check_for_other_sheets(sheet, posed, poser.marker)


def _ask_for_cards(sheet: Sheet, lacking: list[Question], poser: Poser) -> None:
    if any(doubt.weight == "block" for doubt in sheet.account.doubts):
        return
    keys = [question.column.key for question in lacking]
    message = _(
        "The sheet does not say which cards these questions have: {found}."
        " Give the worksheet's PDF, or its hands."
    )
    choices = (
        [passing_over(one.column for one in lacking)] if len(lacking) < len(sheet.questions) else []
    )
    used = [hand_choices(one.column, hands_in_answers(one, poser.given)[:1]) for one in lacking]
    if all(used) and not sheet.long:
        label = _(
            "Take those that most answers use: {found}",
            found=" | ".join(one.label for (one,) in used),
        )
        choices.insert(0, Choice(excerpt(label, 200), [one.replies[0] for (one,) in used]))
    sheet.ask(Doubt(message.format(found=listed(keys)), choices, keys[0], "--hands", "block"))


def _by_hand(texts: Sequence[str], question: Question) -> dict[Puzzle, list[str]]:
    answers = defaultdict(list)
    for text, puzzle in zip(texts, question.puzzles, strict=True):
        if text and isinstance(puzzle, Puzzle):
            answers[puzzle].append(text)
    return answers


def _problems(question: Question, marker: Marker) -> Iterator[str]:
    column = question.column
    if tick := next(
        (text for text in column.different if not text.isascii() and is_a_sign(text)), ""
    ):
        yield _(
            'It has both answers and marks, such as "{text}". A mark here would score nothing.',
            text=tick,
        )
    targets = {puzzle.target for puzzle in question.hands}
    if any(isinstance(cell, MaybeComputed) and cell in targets for cell in column.cells):
        yield _("An answer may be a formula, of which we get only the result. Save it as .xlsx.")
    # An answer that a spreadsheet has turned into a date says nothing of its cards.
    pairs = zip(column.cells, column.texts, strict=True)
    texts = ["" if isinstance(cell, date) or gives_up(text) else text for cell, text in pairs]
    one_hand = len(question.hands) == 1
    pooled: Counter[str] = Counter()
    for puzzle, answers in _by_hand(texts, question).items():
        fits = marker.fits(answers, puzzle)
        pooled.update(fits)
        if one_hand or len(answers) - fits["none"] >= ENOUGH:
            yield from _problems_of_a_hand(answers, puzzle, marker)
    if pooled["other"] > 2 * (pooled["all"] + pooled["some"]) and not one_hand:
        yield _("Most answers do not use their cards.")


def _problems_of_a_hand(answers: list[str], puzzle: Puzzle, marker: Marker) -> Iterator[str]:
    fits = marker.fits(answers, puzzle)
    worked = len(answers) - fits["none"]
    rival, users = marker.rival(answers, puzzle)
    if users > max(1, fits["all"]) or users >= max(ENOUGH, worked / 3):
        yield _("Many answers use {other}, not {hand}.", other=rival, hand=described(puzzle))
    reasons = {marker.verdict(text, puzzle).reason for text in answers}
    has_claims = bool(reasons & {"correct", "has_solution"})
    few_and_partly = 0 < fits["some"] < ENOUGH and fits["some"] > fits["other"]
    is_usual = len(puzzle.cards) == puzzle.deck.hand_size
    if not fits["all"] and not (few_and_partly and is_usual) and not (has_claims and not worked):
        yield _("Nobody used the cards {hand}.", hand=described(puzzle))
    verdicts = [marker.verdict(text, puzzle) for text in worked_among(answers)]
    values = Counter(verdict.left[-1] for verdict in verdicts if miss_of(verdict, puzzle))
    for value, count in values.most_common(1):
        is_plain = value == sum(puzzle.cards) or puzzle.deck.near_points
        if not any(verdicts) and count >= max(ENOUGH, 0.6 * len(verdicts)) and not is_plain:
            yield _(
                "Most answers make {value}, and none {target}.", value=value, target=puzzle.target
            )


def _check_for_a_key(sheet: Sheet, posed: list[Question]) -> None:
    """A class does not write every answer right, and all alike."""
    hands = sum(len(question.hands) for question in posed)
    has_pupils = any(one.is_chosen or one.named for one in sheet.having("name", "id"))
    if sheet.long and hands == len(sheet.rows) and not has_pupils and not sheet.having("email"):
        sheet.lacks = _("it has hands and their solutions, but no pupils' answers.")
    elif hands > 1 and len(posed) * len(sheet.rows) > ENOUGH * hands:
        message = _(
            "Every row has the same right answers. Are these the key, and not the pupils' own?"
        )
        sheet.ask(Doubt(message, (), posed[0].column.key, "--answer-column"))


def _check_for_other_sheets(sheet: Sheet, posed: list[Question], marker: Marker) -> None:
    """A pupil whose answers all use other hands had another sheet, or has copied from one."""
    lines = []
    for row, (line, *_cells) in enumerate(sheet.rows):
        others = set()
        for question in posed:
            text, puzzle = question.column.texts[row], question.puzzles[row]
            if not isinstance(puzzle, Puzzle) or (fit := marker.fit(text, puzzle)) == "none":
                continue
            if fit == "all":
                break
            if len(used := numbers_used(text, puzzle)) == len(numbers_of(puzzle)):
                others.add(used)
        else:
            if len(others) > 1:
                lines.append(str(line))
    if not lines:
        return
    message = _("Lines {found} answer other hands throughout, as if of another version.")
    message = message.format(found=listed(lines))
    version = sheet.first("version")
    if version or len(lines) > len(sheet.rows) / 10:
        sheet.ask(Doubt(message, (), version.key if version else "", "--hands"))
    else:
        sheet.account.notes.append(message)
