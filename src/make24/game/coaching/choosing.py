"""The next hand of practice."""

from heapq import nsmallest
from random import Random

from make24.game.coaching.ladder import THREE_CARDS, TOP, TWO_CARDS, ladder
from make24.game.coaching.skill import Skill
from make24.game.dealing.shuffle import pick

NEAREST = 6  # hands to choose among
WEAK_SHARE = 0.35  # of hands that are of her weakest topic, where it has one near her rating
NEAR = 0.6
JUST_MISSED = 50
WARMING_UP = 1.0  # Her first hand is among the easiest, and each may be this much above the last.


def next_hand(skill: Skill, chance: Random) -> str:
    """The code of a hand near her rating, and none of her last 100.

    One that she missed long ago is dealt only when those near her are used up. Tell her if it is.
    """
    rungs = ladder()
    seen = {*skill.recent, *skill.missed[-JUST_MISSED:]}
    aim = skill.rating
    if aim < THREE_CARDS:
        aim = min(aim, TWO_CARDS + WARMING_UP * skill.hands)
    gaps = {
        code: abs(min(rung.height, TOP) - aim)  # or the very hardest would never come
        for code, rung in rungs.items()
        if code not in seen
    }
    for code in gaps.keys() & skill.missed:
        gaps[code] += NEAR
    near = [code for code, gap in gaps.items() if gap <= NEAR]
    if chance.random() < WEAK_SHARE and near:
        topics = sorted({rungs[code].topic for code in near})
        weakest = min(topics, key=lambda topic: skill.form.get(topic, 0))
        if skill.form.get(weakest, 0) < 0:
            gaps = {code: gaps[code] for code in near if rungs[code].topic == weakest}
    return pick(chance, nsmallest(NEAREST, gaps, key=gaps.__getitem__))
