"""The hand of each row of a question: from its heading, from a cell, or from the teacher's list."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from contextlib import suppress

from make24.desk.formats.cells import puzzle_in, shown
from make24.desk.formats.columns import plain
from make24.desk.formats.hands import version_in
from make24.desk.marking.evidence import Marker, is_arithmetic, numbers_used
from make24.desk.marking.headings import Offer, offers_in
from make24.desk.marking.layout import Doubt, Given, Layout, Question, Role, Versions
from make24.desk.marking.profiles import Profile
from make24.desk.marking.sheet import Sheet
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


def sample_of(answers: Sequence[str]) -> list[str]:
    worked = [answer for answer in answers if answer and is_arithmetic(answer)]
    return worked[:: 1 + len(worked) // SAMPLE]


def choose(
    offers: list[Offer], answers: Sequence[str], marker: Marker
) -> tuple[Puzzle, list[Puzzle]]:
    """The hand that most answers use; and any other for which there is as much to say."""
    sample = sample_of(answers)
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


def _targets(offer: Offer, answers: list[str], marker: Marker) -> list[Puzzle]:
    """The hand with its likeliest target; and with any other that would give other marks."""
    usual = offer.puzzle
    others = [usual._replace(target=target) for target in offer.other_targets]
    made = [puzzle for puzzle in others if marker.count_right(answers, puzzle)]
    usual_is_made = marker.count_right(answers, usual)
    if offer.says_target:
        return [usual] if usual_is_made else [usual, *made]
    # Among words that we do not know, a number may be the target, and 24 be made by habit.
    return [usual, *others] if usual_is_made else made or others[:1] or [usual]


def hands_in_answers(answers: Sequence[str], question: Question, given: Given) -> list[Puzzle]:
    """The hands that most answers use, for the teacher to choose from."""
    like = (
        question.hands[0]
        if question.hands
        else Puzzle((), given.stock.target or 24, deck=given.stock.deck)
    )
    counts = Counter(numbers_used(answer, like) for answer in sample_of(answers))
    hands = []
    for numbers, _count in counts.most_common(2):
        with suppress(InputError):
            text = f"{' '.join(numbers)} = {like.target}"
            hands.append(read_own_hand(text, given.stock, given.defaults.zero, MAX_HAND))
    return hands


def doubt_between(key: str, puzzles: Sequence[Puzzle]) -> Doubt:
    hands = " | ".join(map(described, puzzles))
    return Doubt(
        _("Which hand is meant by {column}: {hands}?", column=excerpt(key), hands=hands), key
    )


class Poser:
    def __init__(self, sheet: Sheet, layout: Layout, given: Given, marker: Marker) -> None:
        self._sheet = sheet
        self._layout = layout
        self._given = given
        self._marker = marker

    def offers(self, text: str) -> list[Offer]:
        return offers_in(text, self._given.stock, self._given.defaults.zero)

    def from_heading(self, column: Profile, offers: list[Offer]) -> tuple[Question, list[Doubt]]:
        puzzle, rivals = choose(offers, column.texts, self._marker)
        question = Question(column.key, puzzles=[puzzle] * len(column.texts))
        question.offers = [*(offer.puzzle for offer in offers), *rivals]
        question.from_heading = True
        return question, [doubt_between(column.key, [puzzle, *rivals])] if rivals else []

    def from_cells(self, column: Profile, cards: Profile) -> tuple[Question, list[Doubt]]:
        """The rows that have the same words choose together what those mean."""
        keys = {role: key for role in BESIDE_CARDS if (key := self._layout.column(role))}
        beside = {role: self._sheet.columns[key] for role, key in keys.items()}
        alike: dict[tuple[str, ...], list[int]] = defaultdict(list)
        for row, text in enumerate(cards.texts):
            alike[text, *(one.texts[row] for one in beside.values())].append(row)
        question = Question(column.key, puzzles=[None] * len(column.texts))
        doubts = []
        for rows in alike.values():
            cells = {role: shown(one.cells[rows[0]]) for role, one in beside.items()}
            answers = [column.texts[row] for row in rows]
            puzzle, rivals = self._read_cell(cards, rows[0], cells, answers)
            if isinstance(puzzle, Puzzle) and rivals:
                doubts.append(doubt_between(cards.key, [puzzle, *rivals]))
            for row in rows:
                question.puzzles[row] = puzzle
        return question, doubts[:1]

    def _read_cell(
        self, cards: Profile, row: int, beside: dict[Role, object], answers: list[str]
    ) -> tuple[Puzzle | str | None, list[Puzzle]]:
        fields = {str(role): cell for role, cell in beside.items()}
        if not cards.texts[row] and not any(answers):
            return None, []
        try:
            cells = {"cards": shown(cards.cells[row]), **fields}
            return puzzle_in(cells, self._given.defaults, MAX_HAND), []
        except InputError as problem:
            offers = self.offers(cards.texts[row])
            # The cards may stand among words. A slip among cards alone is an error.
            has_words = sum(map(str.isalpha, cards.texts[row])) > 1 or "=" in cards.texts[row]
            if not offers or not has_words:
                return str(problem), []
        puzzle, rivals = choose(offers, answers, self._marker)
        if not beside:
            return puzzle, rivals
        defaults = self._given.defaults._replace(target=puzzle.target)
        try:
            return puzzle_in({"cards": puzzle.cards, **fields}, defaults, MAX_HAND), rivals
        except InputError as problem:
            return str(problem), []

    def from_list(
        self, column: Profile, numbers: Sequence[int | None], version: str | None
    ) -> Question:
        """`version` is the key of the column that has each pupil's."""
        hands = self._given.hands
        texts = self._sheet.columns[version].texts if version else [""] * len(numbers)
        known: dict[tuple[str, int | None], Puzzle | str] = {}
        for place in dict.fromkeys(zip(texts, numbers, strict=True)):
            known[place] = _listed(hands, *place)
        return Question(
            column.key, puzzles=[known[place] for place in zip(texts, numbers, strict=True)]
        )


def version_among(hands: Versions, text: str) -> str | None:
    """A sheet's A and B are a worksheet's 1 and 2, and the other way round."""
    name = version_in(text) or plain(text)
    twins = dict(zip("abcdefghi", "123456789", strict=True))
    twins |= {number: letter for letter, number in twins.items()}
    return next((one for one in (name, twins.get(name)) if one in hands), None)


def _listed(hands: Versions, text: str, number: int | None) -> Puzzle | str:
    version = next(iter(hands)) if len(hands) == 1 else version_among(hands, text)
    if version is None:
        return _('The hands have no version "{text}".', text=excerpt(text))
    if number not in hands[version]:
        return _("The hands have none for question {number}.", number=number or "?")
    return hands[version][number or 0]
