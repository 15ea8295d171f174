"""The next hand of practice."""

from heapq import nsmallest
from random import Random

from make24.game.coaching.ladder import TOP, ladder
from make24.game.coaching.skill import Skill
from make24.game.dealing.shuffle import pick

NEAREST = 6  # hands to choose among
WEAK_SHARE = 0.35  # of hands that are of her weakest topic, where it has one near her rating
NEAR = 0.6


def next_hand(skill: Skill, chance: Random) -> str:
    """The code of a hand near her rating. It is none of her last 100, nor one that she missed."""
    rungs = ladder()
    seen = {*skill.recent, *skill.missed}
    gaps = {
        code: abs(min(rung.height, TOP) - skill.rating)  # or the very hardest would never come
        for code, rung in rungs.items()
        if code not in seen
    }
    near = [code for code, gap in gaps.items() if gap <= NEAR]
    if chance.random() < WEAK_SHARE and near:
        topics = sorted({rungs[code].topic for code in near})
        weakest = min(topics, key=lambda topic: skill.form.get(topic, 0))
        if skill.form.get(weakest, 0) < 0:
            gaps = {code: gaps[code] for code in near if rungs[code].topic == weakest}
    return pick(chance, nsmallest(NEAREST, gaps, key=gaps.__getitem__))
