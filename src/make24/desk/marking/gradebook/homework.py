"""What only a gradebook of homework has: a score for each, a grid by method, and a reminder."""

from collections import Counter
from collections.abc import Sequence
from typing import get_args

from make24.desk.marking.papers.paper import Mark, Paper, missing_from
from make24.game.coaching.history import hand_code
from make24.game.coaching.ladder import Topic, rung_of
from make24.game.coaching.lessons import LESSONS
from make24.text.language import _

Grid = list[list[str]]  # with its headings


def reminder(papers: Sequence[Paper], titles: Sequence[str]) -> str:
    """To post in the chat, for the latest homework."""
    names = _(", ").join(missing_from(papers, len(titles)))
    if not names:
        return ""
    title = titles[-1] if titles else _("Homework")
    return _("{title}: we are still waiting for {names}. Thank you!", title=title, names=names)


def method_grid(papers: Sequence[Paper]) -> Grid:
    """The hands that each pupil solved with no help, of those that she tried, by their method.

    The whole class comes first, and so does the method that it did worst.
    """
    tallies = [
        (paper.pupil.name, _tally(paper.marks)) for paper in papers if paper.score is not None
    ]
    whole = sum((tally for _name, tally in tallies), Counter[tuple[str, bool]]())

    def tried(tally: Counter[tuple[str, bool]], topic: str) -> int:
        return tally[topic, True] + tally[topic, False]

    topics = [topic for topic in get_args(Topic) if tried(whole, topic)]
    topics.sort(key=lambda topic: whole[topic, True] / tried(whole, topic))
    if not topics:
        return []
    shares = [f"{whole[topic, True] / tried(whole, topic):.0%}" for topic in topics]
    rows = [
        [
            name,
            *(f"{own[one, True]}/{tried(own, one)}" if tried(own, one) else "" for one in topics),
        ]
        for name, own in tallies
    ]
    headings = [_("Name"), *(_(LESSONS[topic].title) for topic in topics)]
    return [headings, [_("The whole class"), *shares], *rows]


def _tally(marks: Sequence[Mark]) -> Counter[tuple[str, bool]]:
    tally: Counter[tuple[str, bool]] = Counter()
    for mark in marks:
        code = mark.puzzle and mark.reason != "blank" and hand_code(mark.puzzle)
        if code and (rung := rung_of(code)):
            tally[rung.topic, mark.reason == "correct" and not mark.helped] += 1
    return tally
