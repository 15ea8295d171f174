"""The path of lessons. Each says what to deal, and in a few short sentences what to look for."""

from typing import NamedTuple

from make24.text.language import N_, _
from make24.text.values import one_of

TO_PASS = 3  # hands solved with no help
MOST_OWN_HANDS = 6


class Lesson(NamedTuple):
    name: str  # Players' records hold it, so it never changes.
    title: str
    idea: str
    hand_size: int = 4
    max_card: int = 9
    target: int | str = 24
    pattern: str | None = None  # of the easiest way, too
    needs: str | None = None
    rules: str = "whole"
    top_card: int = 1  # the least that a hand's highest card may be
    spare_cards: bool = False  # whether the easiest way ends in a step that changes nothing


_PATH = (
    Lesson(
        "add",
        N_("Add two cards"),
        N_("Two cards join to make a new number."),
        hand_size=2,
        max_card=5,
        target="3-10",
        pattern="sum",
        needs="add",
    ),
    Lesson(
        "take-away",
        N_("Take away"),
        N_("Tap the bigger card first."),
        hand_size=2,
        target="1-8",
        pattern="difference",
        needs="add",
    ),
    Lesson(
        "three-cards",
        N_("Three cards"),
        N_("Join two cards. Then use the new number. Use every card."),
        hand_size=3,
        max_card=6,
        target="4-12",
        needs="add",
    ),
    Lesson(
        "times",
        N_("Times"),
        N_("× means times. 3 × 4 is 4 + 4 + 4."),
        hand_size=2,
        max_card=6,
        target="6-30",
        pattern="product",
    ),
    Lesson(
        "divide",
        N_("Share out"),
        N_("÷ shares out. 6 ÷ 2 is 3. Tap the bigger card first."),
        hand_size=2,
        max_card=18,
        target="3-6",
        pattern="quotient",
    ),
    Lesson(
        "three-to-24",
        N_("24 with three cards"),
        N_("3 × 8, 4 × 6 and 2 × 12 all make 24."),
        hand_size=3,
        pattern="product",
    ),
    Lesson(
        "four-cards",
        N_("Four cards"),
        N_("Big cards? Try adding them first."),
        max_card=10,
        needs="add",
    ),
    Lesson("3x8", N_("Look for 3 × 8"), N_("See an 8? Make 3. See a 3? Make 8."), pattern="3x8"),
    Lesson("4x6", N_("Look for 4 × 6"), N_("See a 6? Make 4. See a 4? Make 6."), pattern="4x6"),
    Lesson("2x12", N_("Look for 2 × 12"), N_("See a 2? Make 12 with the rest."), pattern="2x12"),
    Lesson(
        "spare-cards",
        N_("Cards left over"),
        N_("Made 24 too soon? Turn the rest into 1 or 0."),
        spare_cards=True,
    ),
    Lesson(
        "sum",
        N_("Get near, then add"),
        N_("Make a number under 24. Then add the rest."),
        pattern="sum",
        needs="multiply",
    ),
    Lesson(
        "difference",
        N_("Go past, then take away"),
        N_("Make a number over 24. Then take some away."),
        pattern="difference",
        needs="multiply",
    ),
    Lesson(
        "quotient",
        N_("Go big, then divide"),
        N_("48 ÷ 2, 72 ÷ 3 and 96 ÷ 4 all make 24."),
        max_card=10,
        pattern="quotient",
    ),
    Lesson(
        "pictures",
        N_("A, J, Q and K"),
        N_("A is 1. J is 11. Q is 12. K is 13."),
        max_card=13,
        top_card=11,
    ),
    Lesson(
        "half",
        N_("Make a half"),
        N_("1 ÷ 2 is a half. We write 1/2. Tap the smaller card first."),
        hand_size=2,
        max_card=18,
        target="1/2",
        rules="standard",
    ),
    Lesson(
        "fractions",
        N_("Hands that need fractions"),
        N_("Fractions help here. 4 ÷ (1/6) is 24, as 4 has 24 sixths."),
        max_card=13,
        needs="fraction",
        rules="standard",
    ),
)
LESSONS = {lesson.name: lesson for lesson in _PATH}


def read_lesson(name: object) -> Lesson:
    return LESSONS[one_of(name, LESSONS, _("The lesson"))]


def lesson_after(lesson: Lesson) -> Lesson | None:
    return next(iter(_PATH[_PATH.index(lesson) + 1 :]), None)
