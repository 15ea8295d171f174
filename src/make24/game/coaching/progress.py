"""What a parent is told of a child's progress, and the child of one sitting."""

import re
from collections.abc import Collection, Sequence
from datetime import date, timedelta
from statistics import median
from typing import get_args

from make24.engine.solver.expression import schoolbook
from make24.game.coaching.history import Attempt
from make24.game.coaching.ladder import FOUR_CARDS, THREE_CARDS, Topic, rung_of
from make24.game.coaching.lessons import LESSONS, Lesson, lesson_after
from make24.game.coaching.skill import TOP_LEVEL, Skill, read_skill, skill_after
from make24.game.coaching.summary import NOT_SOLVED, NOT_TIMED, Summary
from make24.game.dealing.levels import LEVEL_NAMES, usual_level
from make24.game.messages import Progress, TopicRow
from make24.game.racing.rivals import RIVALS, rival_for
from make24.text.language import _, ngettext

ENOUGH_HANDS = 20
ENOUGH_OF_A_TOPIC = 5
WEAK = 70  # percent solved
MOST_POINTS = 120  # on the chart
RECENT_DAYS = 28
LAST_FOR_BEGINNERS = "four-cards"  # of the lessons


def progress_of(
    summary: Summary, lessons: Collection[str], today: date, beaten: Collection[int] = ()
) -> Progress:
    skill = summary.skill
    passed = [name for name in LESSONS if name in lessons]
    topics = [
        _row(topic, summary.times[topic]) for topic in get_args(Topic) if topic in summary.times
    ]
    enough = skill.hands >= ENOUGH_HANDS
    since = (today - timedelta(RECENT_DAYS)).isoformat()
    lately = sum(1 for day in summary.levels if since < day <= today.isoformat())
    streak = _streak(summary.dailies, today)
    facts = [
        _("Hands played: {count}", count=skill.hands),
        _(
            "Days played: {count} ({lately} of the last {days})",
            count=len(summary.levels),
            lately=lately,
            days=RECENT_DAYS,
        ),
        _("Lessons passed: {count} of {total}", count=len(passed), total=len(LESSONS)),
        _("Daily puzzle, days in a row: {count}", count=streak),
    ]
    if beaten:
        facts.append(_("Rivals beaten: {count} of {total}", count=len(beaten), total=len(RIVALS)))
    if slips := summary.commonest_slips:
        listed = _(", ").join(
            ngettext("{slip} (once)", "{slip} ({count} times)", count, slip=_spaced(slip))
            for slip, count in slips
        )
        facts.append(_("Slips: {slips}", slips=listed))
    advice, lesson = _next_step(skill, topics if enough else [], passed)
    return {
        "headline": _level_in_words(skill) if enough else _too_little(skill),
        "chart": _thinned(sorted(summary.levels.items())) if enough else [],
        "top_level": TOP_LEVEL,
        "topics": topics if enough else [],
        "facts": facts,
        "streak": streak,
        "advice": advice,
        "lesson": lesson,
        "level": skill.level if enough else None,
        "rival": rival_for(skill.slowness).number,
        "learning": _beginners_lesson(skill, passed) is not None,
    }


def sitting_report(before: str, attempts: Sequence[Attempt]) -> list[str]:
    """What went well in these hands, and any new record. `before` is her skill until then."""
    solved = [attempt for attempt in attempts if attempt.result != "m"]
    unaided = [attempt for attempt in solved if attempt.result == "r"]
    if not solved:
        return [_("You kept going. That is how to learn.")] if attempts else []
    lines = [_("You solved {solved} of {round}.", solved=len(solved), round=len(attempts))]
    if 0 < len(unaided) < len(solved):
        lines.append(_("With no help: {count}", count=len(unaided)))
    topics = [rung.topic for attempt in unaided if (rung := rung_of(attempt.hand))]
    if topics and topics.count(best := max(topics, key=topics.count)) > 1:
        lines.append(_("Well done on: {topic}", topic=_(LESSONS[best].title)))
    return lines + _new_records(read_skill(before), skill_after(before, attempts))


def _new_records(old: Skill, new: Skill) -> list[str]:
    """A first figure is no record: there was none to beat."""
    records = []
    if new.best_level > old.best_level > 0:
        records.append(_("New record: level {level}!", level=new.best_level))
    if new.best_run > old.best_run > 0 and new.best_run >= 3:
        records.append(_("New record: {count} in a row!", count=new.best_run))
    if new.fastest < old.fastest:
        records.append(_("New record: four cards in {seconds} s!", seconds=new.fastest))
    return records


def _too_little(skill: Skill) -> str:
    message = _("Too few hands to tell yet: {count} of the {needed} that it takes.")
    return message.format(count=skill.hands, needed=ENOUGH_HANDS)


def _level_in_words(skill: Skill) -> str:
    if skill.rating < THREE_CARDS:
        hands = _("hands of two cards")
    elif skill.rating < FOUR_CARDS:
        hands = _("hands of three cards")
    else:
        hands = _("{level} hands of four cards", level=_(LEVEL_NAMES[usual_level(skill.rating)]))
    return _("Level {level} of {top}: {hands}", level=skill.level, top=TOP_LEVEL, hands=hands)


def _row(topic: str, times: list[int]) -> TopicRow:
    timed = [seconds for seconds in times if seconds not in (NOT_SOLVED, NOT_TIMED)]
    return {
        "topic": topic,
        "title": _(LESSONS[topic].title),
        "hands": len(times),
        "percent": round(100 - 100 * times.count(NOT_SOLVED) / len(times)),
        "seconds": round(median(timed)) if timed else None,
    }


def _next_step(skill: Skill, topics: list[TopicRow], passed: list[str]) -> tuple[str, str | None]:
    """Advice, and the lesson that it names, if any."""
    if not skill.hands and not passed:
        return _("Next: start with the first lesson."), next(iter(LESSONS))
    lately = {rung.topic for code in skill.recent if (rung := rung_of(code))}
    known = [row for row in topics if row["hands"] >= ENOUGH_OF_A_TOPIC and row["topic"] in lately]
    weakest = min(known, key=lambda row: row["percent"], default=None)
    if weakest and weakest["percent"] < WEAK:
        return _('Next: the lesson "{title}".', title=weakest["title"]), weakest["topic"]
    if lesson := _beginners_lesson(skill, passed):
        return _('Next: the lesson "{title}".', title=_(lesson.title)), lesson.name
    if len(skill.missed) >= 3:
        return _("Next: try the missed hands again."), None
    return _("Next: ten more hands of practice."), None


def _beginners_lesson(skill: Skill, passed: list[str]) -> Lesson | None:
    """Her next, until she has shown in a lesson or in play that she can do four cards."""
    path = [*LESSONS]
    if skill.hands >= ENOUGH_HANDS and skill.rating >= FOUR_CARDS:
        return None
    if not passed:
        return LESSONS[path[0]]
    still_a_beginner = path.index(passed[-1]) < path.index(LAST_FOR_BEGINNERS)
    return lesson_after(LESSONS[passed[-1]]) if still_a_beginner else None


def _streak(days: Collection[str], today: date) -> int:
    """Today's puzzle may still be to come, so a streak lasts through the day after its last."""
    day = today if today.isoformat() in days else today - timedelta(1)
    count = 0
    while day.isoformat() in days:
        count += 1
        day -= timedelta(1)
    return count


def _thinned(levels: list[tuple[str, int]]) -> list[tuple[str, int]]:
    """Evenly spaced days, with the first and the last."""
    if len(levels) <= MOST_POINTS:
        return levels
    last = len(levels) - 1
    return [levels[place * last // (MOST_POINTS - 1)] for place in range(MOST_POINTS)]


def _spaced(slip: str) -> str:
    return schoolbook(re.sub(r"[-+*/]", r" \g<0> ", slip))
