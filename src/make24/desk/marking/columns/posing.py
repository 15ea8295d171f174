"""The hand of each row of a question: from its heading, or from a cell beside the answer."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from contextlib import suppress

from make24.desk.formats.cells import puzzle_in, shown
from make24.desk.marking.account import Choice, Doubt, choice
from make24.desk.marking.cells import is_arithmetic, sample_of
from make24.desk.marking.columns.evidence import Marker, numbers_used
from make24.desk.marking.columns.sheet import Column, Question, Sheet
from make24.desk.marking.given import Given, Role
from make24.desk.marking.headings import Offer, offers_in
from make24.engine.puzzle import MAX_HAND, Puzzle
from make24.engine.puzzle.faces import hand_text
from make24.game.dealing.lists import read_own_hand
from make24.text.errors import InputError
from make24.text.language import _
from make24.text.quoting import excerpt

SAMPLE = 60  # answers that choose among hands
BESIDE_CARDS: tuple[Role, ...] = ("target", "rules", "deck")


def described(puzzle: Puzzle) -> str:
    return f"{hand_text(puzzle)} = {puzzle.target}"


def worked_among(answers: Sequence[str]) -> Sequence[str]:
    return sample_of([answer for answer in answers if answer and is_arithmetic(answer)], SAMPLE)


def choose(
    offers: list[Offer], answers: Sequence[str], marker: Marker
) -> tuple[Puzzle, list[Puzzle]]:
    """The hand that most answers use; and any other for which there is as much to say."""
    sample = worked_among(answers)
    support = {offer: marker.fits(sample, offer.puzzle)["all"] for offer in offers}
    best = max(offers, key=support.__getitem__)
    size = len(best.puzzle.cards)
    close = [offer for offer in offers if offer != best and 3 * support[offer] >= support[best]]
    # With no evidence for either, the deck's own size has already decided.
    rivals = [one.puzzle for one in close if support[one] or len(one.puzzle.cards) == size]
    if not any(answers):
        return best.puzzle, []
    puzzle, *other_targets = _targets(best, sample, marker)
    return puzzle, rivals + other_targets


def _targets(offer: Offer, answers: Sequence[str], marker: Marker) -> list[Puzzle]:
    """The hand with its likeliest target; and with any other that would give other marks."""
    usual = offer.puzzle
    others = [usual._replace(target=target) for target in offer.other_targets]
    made = [puzzle for puzzle in others if marker.count_right(answers, puzzle)]
    usual_is_made = marker.count_right(answers, usual)
    if offer.says_target:
        return [usual] if usual_is_made else [usual, *made]
    # Among words that we do not know, a number may be the target, and 24 be made by habit.
    return [usual, *others] if usual_is_made else made or others[:1] or [usual]


def hands_in_answers(question: Question, given: Given) -> list[Puzzle]:
    """The hands that most answers use, for the teacher to choose from."""
    usual = Puzzle((), given.stock.target or 24, deck=given.stock.deck)
    like = question.hands[0] if question.hands else usual
    counts = Counter(numbers_used(answer, like) for answer in worked_among(question.column.texts))
    hands = []
    for numbers, _count in counts.most_common(2):
        with suppress(InputError):
            text = f"{' '.join(numbers)} = {like.target}"
            hands.append(read_own_hand(text, given.stock, given.defaults.zero, MAX_HAND))
    return hands


def hand_choices(column: Column, puzzles: Sequence[Puzzle]) -> list[Choice]:
    hands = dict.fromkeys(map(described, puzzles))
    return [choice(hand, "column", [column.key], hand) for hand in hands]


def _doubt_between(column: Column, puzzles: Sequence[Puzzle], can_choose: bool) -> Doubt:
    hands = " | ".join(map(described, puzzles))
    message = _(
        "Which hand is meant by {column}: {hands}?", column=excerpt(column.key), hands=hands
    )
    return Doubt(message, hand_choices(column, puzzles) if can_choose else (), column.key)


class Poser:
    """`chosen` are the hands that she has chosen, by column."""

    def __init__(
        self, sheet: Sheet, given: Given, marker: Marker, chosen: dict[str, Puzzle]
    ) -> None:
        self._sheet = sheet
        self.given = given
        self.marker = marker
        self.chosen = chosen

    def offers(self, text: str) -> list[Offer]:
        return offers_in(text, self.given.stock, self.given.defaults.zero)

    def from_heading(self, column: Column) -> Question | None:
        offers = self.offers(column.heading)
        if puzzle := self.chosen.get(column.key):
            rivals: list[Puzzle] = []
        elif offers:
            puzzle, rivals = choose(offers, column.texts, self.marker)
        else:
            return None
        offered = [puzzle, *rivals, *(offer.puzzle for offer in offers)]
        doubt = _doubt_between(column, [puzzle, *rivals], True) if rivals else None
        return Question(column, None, [puzzle] * len(column.texts), offered, doubt=doubt)

    def from_cells(self, column: Column, holder: Column) -> Question:
        """The rows that have the same words choose together what those mean."""
        beside = {role: one for role in BESIDE_CARDS if (one := self._sheet.first(role))}
        alike: dict[tuple[str, ...], list[int]] = defaultdict(list)
        for row, text in enumerate(holder.texts):
            alike[text, *(one.texts[row] for one in beside.values())].append(row)
        question = Question(column, puzzles=[None] * len(column.texts), holder=holder)
        for rows in alike.values():
            cells = {str(role): shown(one.cells[rows[0]]) for role, one in beside.items()}
            answers = [column.texts[row] for row in rows]
            puzzle: Puzzle | str | None = None
            try:
                if holder.texts[rows[0]] or any(answers):
                    puzzle, rivals = self._read_cell(holder, rows[0], cells, answers)
                    if rivals:
                        question.doubt = _doubt_between(holder, [puzzle, *rivals], False)
            except InputError as problem:
                puzzle = str(problem)
            for row in rows:
                question.puzzles[row] = puzzle
        return question

    def _read_cell(
        self, holder: Column, row: int, beside: dict[str, object], answers: list[str]
    ) -> tuple[Puzzle, list[Puzzle]]:
        text = holder.texts[row]
        try:
            cells = {"cards": shown(holder.cells[row]), **beside}
            return puzzle_in(cells, self.given.defaults, MAX_HAND), []
        except InputError:
            # The cards may stand among words. A slip among cards alone is an error.
            has_words = sum(map(str.isalpha, text)) > 1 or "=" in text
            if not (has_words and (offers := self.offers(text))):
                raise
        puzzle, rivals = choose(offers, answers, self.marker)
        if beside:
            defaults = self.given.defaults._replace(target=puzzle.target)
            puzzle = puzzle_in({"cards": puzzle.cards, **beside}, defaults, MAX_HAND)
        return puzzle, rivals
