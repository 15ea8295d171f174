"""Which columns hold pupils' answers, to which hands; and which only repeat or score them."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from make24.desk.formats.columns import NAMES, listed
from make24.desk.marking import words
from make24.desk.marking.evidence import Marker
from make24.desk.marking.headings import is_only_a_number, mentions_cards, question_number
from make24.desk.marking.layout import Doubt, Given, Layout, Question
from make24.desk.marking.posing import Poser, sample_of
from make24.desk.marking.profiles import Profile, number_in
from make24.desk.marking.sheet import Sheet
from make24.engine.judge.words import claims_no_solution
from make24.engine.puzzle import Puzzle
from make24.text.language import _

ANSWER_WORDS = " ".join(NAMES["answer"]).split()
CARDS_WORDS = " ".join(NAMES["cards"]).split()


class Proposal(NamedTuple):
    column: Profile
    question: Question
    doubts: list[Doubt]


class AnswerFinder:
    """Each way of posing a question proposes columns. Of several for one question, one counts."""

    def __init__(self, sheet: Sheet, layout: Layout, given: Given, marker: Marker) -> None:
        self._sheet = sheet
        self._layout = layout
        self._given = given
        self._marker = marker
        self._poser = Poser(sheet, layout, given, marker)
        self._chosen_hands: dict[str, Puzzle] = {}

    def find(self, chosen_hands: dict[str, Puzzle]) -> None:
        """Add the questions, in the sheet's order. Those whose cards it lacks have no hands yet."""
        self._chosen_hands = chosen_hands
        for group in self._headed_by_hands():
            self._take_one_of(group)
        for group in self._beside_hands():
            self._take_one_of(group)
        for group in self._without_hands():
            self._take_one_of(group)
        self._leave_blank_questions_to_ticks()
        order = [*self._sheet.columns]
        self._layout.questions.sort(key=lambda question: order.index(question.key))

    def _leave_blank_questions_to_ticks(self) -> None:
        """A question that nobody tried does not make a sheet of her own marks one of answers."""
        layout, columns = self._layout, self._sheet.columns
        if any(
            columns[one.key].filled or one.key in self._given.corrections
            for one in layout.questions
        ):
            return
        asked = (
            one
            for one in self._open_columns()
            if is_only_a_number(one.heading) or mentions_cards(one.heading)
        )
        if any(column.kind == "ticks" for column in asked):
            for question in layout.questions:
                del layout.roles[question.key]
            layout.questions.clear()

    def _open_columns(self) -> list[Profile]:
        taken = {question.key for question in self._layout.questions}
        roles = self._layout.roles
        return [
            column
            for key, column in self._sheet.columns.items()
            if roles.get(key, "answer") == "answer" and key not in taken
        ]

    def _is_chosen(self, column: Profile) -> bool:
        return self._layout.roles.get(column.key) == "answer"

    def _take(self, question: Question, doubts: Sequence[Doubt]) -> None:
        if puzzle := self._chosen_hands.get(question.key):
            question.puzzles = [puzzle] * len(self._sheet.lines)
            question.from_heading = False
            doubts = ()
        self._layout.roles[question.key] = "answer"
        self._layout.questions.append(question)
        self._layout.doubts += doubts

    def _headed_by_hands(self) -> list[list[Proposal]]:
        groups: list[list[Proposal]] = []
        for column in self._open_columns():
            if not (offers := self._poser.offers(column.heading)) or column.kind == "hands":
                continue
            proposal = Proposal(column, *self._poser.from_heading(column, offers))
            group = next((one for one in groups if _ask_the_same(one[0], proposal)), None)
            if group:
                group.append(proposal)
            else:
                groups.append([proposal])
        return [group for group in groups if not self._is_a_survey(group)]

    def _is_a_survey(self, group: list[Proposal]) -> bool:
        """As "How hard was it? (1, 2, 3, 4, 5)", whose answers are each one of its numbers."""
        if any(_has_answers(one.column) or self._is_chosen(one.column) for one in group):
            return False
        column, question, _doubts = group[0]
        cards = sorted(question.hands[0].cards)
        is_a_scale = cards == [*range(int(cards[0]), int(cards[0]) + len(cards))]
        if not column.filled:
            return len(cards) != self._given.stock.hand_size
        choices = column.share(lambda text: number_in(text) in cards)
        return is_a_scale and column.kind != "ticks" and choices > 0.6

    def _beside_hands(self) -> list[list[Proposal]]:
        layout = self._layout
        holders = [self._sheet.columns[key] for key in layout.columns("cards")]
        if not holders:
            holders = [
                column
                for column in self._open_columns()
                if column.kind == "hands" and not self._is_chosen(column)
            ]
        members: dict[str, list[Profile]] = defaultdict(list)
        for column in self._open_columns():
            if column not in holders and (holder := self._holder_of(column, holders)):
                members[holder.key].append(column)
        layout.roles |= dict.fromkeys(members, "cards")
        layout.long |= len(members) == 1 and not layout.questions
        return [
            [
                Proposal(column, *self._poser.from_cells(column, self._sheet.columns[key]))
                for column in columns
            ]
            for key, columns in members.items()
        ]

    def _holder_of(self, column: Profile, holders: list[Profile]) -> Profile | None:
        """The column with its hands: the one of the same number, or else the nearest before it."""
        number = question_number(column.heading)
        for holder in holders:
            if number and question_number(holder.heading) == number and column.kind != "numbers":
                return holder
        is_named = column.heading in ANSWER_WORDS
        if not holders or not (column.kind == "arithmetic" or is_named or self._is_chosen(column)):
            return None
        order = [*self._sheet.columns]
        before = [one for one in holders if order.index(one.key) < order.index(column.key)]
        return before[-1] if before else holders[0]

    def _without_hands(self) -> list[list[Proposal]]:
        """Columns of arithmetic; and, among others that are only numbered, those that are blank."""
        layout = self._layout
        columns = self._open_columns()
        worked = [one for one in columns if one.kind == "arithmetic" or self._is_chosen(one)]
        numbered = [
            column
            for column in columns
            if is_only_a_number(column.heading) and column.kind not in ("ticks", "times", "hands")
        ]
        if not layout.questions and (any(map(_has_answers, numbered)) or self._given.hands):
            worked = [column for column in columns if column in worked or column in numbered]
        if not layout.questions and not worked and self._given.hands:
            worked = [column for column in columns if column.heading in ANSWER_WORDS]
        chosen = [self._sheet.columns[key] for key in layout.columns("question")]
        numbers = next(iter(chosen or [*filter(_numbers_questions, columns)]), None)
        worked = [column for column in worked if column != numbers]
        is_wide = len({question_number(column.heading) for column in worked} - {None}) > 1
        if numbers and worked and not layout.questions and (chosen or not is_wide):
            layout.roles[numbers.key] = "question"
            layout.long = True
            return [[Proposal(column, Question(column.key), []) for column in worked]]
        groups: dict[object, list[Proposal]] = defaultdict(list)
        for column in worked:
            number = question_number(column.heading)
            groups[number or column.key].append(Proposal(column, Question(column.key, number), []))
        return [*groups.values()]

    def _take_one_of(self, group: list[Proposal]) -> None:
        chosen = [one for one in group if self._is_chosen(one.column)] or self._pupils_own(group)
        for proposal in group:
            if proposal.column.kind != "ticks" or chosen:
                self._layout.roles.setdefault(proposal.column.key, "ignore")
        for _column, question, doubts in chosen:
            self._take(question, doubts)

    def _pupils_own(self, group: list[Proposal]) -> list[Proposal]:
        """Of the columns for one question, the one that is neither a key, a score nor a remark."""
        worked = [one for one in group if _has_answers(one.column)]
        own = [one for one in worked if not self._is_a_key(one)]
        if len({tuple(one.column.texts) for one in own}) > 1:
            named = [one for one in own if one.column.heading in ANSWER_WORDS]
            if len(named) != 1:
                self._ask_which(own)
            return named[:1] or own[:1]
        if own:
            return own[:1]
        plainest = min(group, key=lambda one: len(one.column.heading))
        if all(plainest.column.heading in one.column.heading for one in group):
            # A tool names its other columns after the question: "… [Score]", "Points - …".
            return [] if plainest.column.kind == "ticks" else [plainest]
        unworked = [
            one for one in group if one not in worked and one.column.kind in ("empty", "text")
        ]
        if worked and unworked:  # Either all wrote the same right answer, or none wrote any.
            self._ask_which([*worked, *unworked])
        named = [one for one in worked if one.column.heading in ANSWER_WORDS]
        return (named or worked or unworked)[:1]

    def _ask_which(self, group: list[Proposal]) -> None:
        keys = [one.column.key for one in group]
        message = _("Which column has the pupils' own answers: {found}?", found=listed(keys))
        self._layout.doubts.append(Doubt(message, keys[0], "--answer-column"))

    def _is_a_key(self, proposal: Proposal) -> bool:
        """Filled in every row, with one right answer for each hand."""
        column, question, _doubts = proposal
        if not question.puzzles:
            return len(column.filled) == len(column.texts) and self._varies_little(column)
        posed = zip(question.puzzles, column.texts, strict=True)
        pairs = {(puzzle, text) for puzzle, text in posed if isinstance(puzzle, Puzzle)}
        if len(pairs) > len(question.hands):
            return False
        return all(text and self._marker.verdict(text, puzzle) for puzzle, text in pairs)

    def _varies_little(self, column: Profile) -> bool:
        """With no more texts than there are hands that it could answer."""
        numbers = self._layout.column("question")
        questions = len(self._sheet.columns[numbers].different) if numbers else 1
        return len(column.different) <= questions * max(1, len(self._given.hands))


def _has_answers(column: Profile) -> bool:
    return column.has_arithmetic or column.share(claims_no_solution) > 0.3


def _ask_the_same(one: Proposal, other: Proposal) -> bool:
    """A hand may be asked twice, under two numbers."""
    numbers = {question_number(proposal.column.heading) for proposal in (one, other)} - {None}
    offered = [{puzzle.key for puzzle in p.question.offers} for p in (one, other)]
    same_heading = one.column.heading == other.column.heading
    both_worked = bool(sample_of(one.column.texts) and sample_of(other.column.texts))
    if both_worked and (same_heading or one.question.hands[0].key != other.question.hands[0].key):
        return False
    return len(numbers) < 2 and bool(offered[0] & offered[1])


def _numbers_questions(column: Profile) -> bool:
    """As "Q2" or 2 in each row, and not a count of the rows."""
    is_named = words.role_named(column.heading) == "question" or column.heading in CARDS_WORDS
    all_differ = len(column.different) == len(column.texts)
    could_be_the_register = column.heading == "number" and all_differ
    return is_named and not could_be_the_register and column.share(question_number) > 0.8
