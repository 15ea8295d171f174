"""Checking a proposed layout against the cells, and asking where they disagree."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from datetime import date
from statistics import mean

from make24.desk import Notes
from make24.desk.formats.columns import listed, plain
from make24.desk.marking import words
from make24.desk.marking.evidence import Marker, numbers_of, numbers_used
from make24.desk.marking.layout import Doubt, Layout, Question
from make24.desk.marking.posing import described, sample_of
from make24.desk.marking.profiles import number_in, tick_in
from make24.desk.marking.sheet import Sheet
from make24.engine.judge.checker import miss_of
from make24.engine.puzzle import Puzzle
from make24.text.language import _
from make24.text.quoting import excerpt

ENOUGH = 3  # answers, to say something of a hand


def check(
    sheet: Sheet, layout: Layout, trusted: Sequence[str], marker: Marker, note: Notes
) -> None:
    """`trusted` are the columns whose hands she chose."""
    answers = [one for one in layout.questions if layout.roles[one.key] == "answer"]
    if lacking := [one.key for one in answers if not one.puzzles]:
        message = _("The sheet does not say which cards these questions have: {found}.")
        if not any(doubt.blocking for doubt in layout.doubts):
            doubt = Doubt(message.format(found=listed(lacking)), lacking[0], "--hands", True)
            layout.doubts.append(doubt)
    posed = [one for one in answers if one.puzzles and one.key not in trusted]
    for question in posed:
        column = sheet.columns[question.key]
        # An answer that a spreadsheet has turned into a date says nothing of its cards.
        texts = [
            "" if isinstance(cell, date) else text
            for cell, text in zip(column.cells, column.texts, strict=True)
        ]
        problem = next(_problems(texts, question, marker), None)
        if problem and all(doubt.key != question.key for doubt in layout.doubts):
            layout.doubts.append(Doubt(f"{excerpt(question.key)}: {problem}", question.key))
    _check_the_last_row(sheet, layout)
    if posed and not layout.doubts:
        _check_for_a_key(sheet, layout, posed, marker)
        _check_for_other_sheets(sheet, layout, posed, marker, note)


def _check_the_last_row(sheet: Sheet, layout: Layout) -> None:
    """A last row called Mean, with no answers and the mean of the totals, may be either."""
    names, totals = layout.column("name"), layout.column("total")
    if not (names and totals and words.SUMMARY.fullmatch(plain(sheet.columns[names].texts[-1]))):
        return
    *others, last = (number_in(plain(text)) or 0 for text in sheet.columns[totals].texts)
    if others and abs(last - mean(others)) <= 0.5:
        message = _("Is line {number} a pupil? If it is the class's mean, delete it.")
        layout.doubts.append(Doubt(message.format(number=sheet.lines[-1])))


def _by_hand(texts: Sequence[str], question: Question) -> dict[Puzzle, list[str]]:
    answers = defaultdict(list)
    for text, puzzle in zip(texts, question.puzzles, strict=True):
        if text and isinstance(puzzle, Puzzle):
            answers[puzzle].append(text)
    return answers


def _problems(texts: Sequence[str], question: Question, marker: Marker) -> Iterator[str]:
    if tick := next(
        (text for text in texts if tick_in(text) is not None and not text.isascii()), ""
    ):
        yield _(
            'It has both answers and marks, such as "{text}". A mark here would score nothing.',
            text=tick,
        )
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
    verdicts = [marker.verdict(text, puzzle) for text in sample_of(answers)]
    values = Counter(verdict.left[-1] for verdict in verdicts if miss_of(verdict, puzzle))
    for value, count in values.most_common(1):
        is_plain = value == sum(puzzle.cards) or puzzle.deck.near_points
        if not any(verdicts) and count >= max(ENOUGH, 0.6 * len(verdicts)) and not is_plain:
            yield _(
                "Most answers make {value}, and none {target}.", value=value, target=puzzle.target
            )


def _check_for_a_key(sheet: Sheet, layout: Layout, posed: list[Question], marker: Marker) -> None:
    """A class does not write every answer right, and all alike."""
    groups = [
        (puzzle, answers)
        for question in posed
        for puzzle, answers in _by_hand(sheet.columns[question.key].texts, question).items()
    ]
    filled = all(len(sheet.columns[one.key].filled) == len(sheet.lines) for one in posed)
    alike = all(
        len(set(answers)) == 1 and marker.verdict(answers[0], puzzle) for puzzle, answers in groups
    )
    if (
        filled
        and alike
        and len(groups) > 1
        and min(len(answers) for _p, answers in groups) > ENOUGH
    ):
        message = _(
            "Every row has the same right answers. Are these the key, and not the pupils' own?"
        )
        layout.doubts.append(Doubt(message, posed[0].key, "--answer-column"))


def _check_for_other_sheets(
    sheet: Sheet, layout: Layout, posed: list[Question], marker: Marker, note: Notes
) -> None:
    """A pupil whose answers all use other hands had another sheet, or has copied from one."""
    lines = []
    for row, line in enumerate(sheet.lines):
        others = set()
        for question in posed:
            text, puzzle = sheet.columns[question.key].texts[row], question.puzzles[row]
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
    message = _("These lines answer other hands throughout, as if of another version: {found}.")
    message = message.format(found=listed(lines))
    version = layout.column("version")
    if version or len(lines) > len(sheet.lines) / 10:
        layout.doubts.append(Doubt(message, version or "", "--hands"))
    else:
        note(message)
