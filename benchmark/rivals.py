"""Simulated players against the rivals: `python -m benchmark.rivals`.

These are not children. A player takes some multiple of the model's time on a hand, with log-normal
noise. She plays real matches, and is offered each rival by her history alone.
"""

from collections.abc import Iterator
from datetime import date
from itertools import pairwise
from math import exp
from random import Random
from statistics import mean
from typing import NamedTuple

from make24.engine.difficulty.model import seconds_for
from make24.game.coaching.skill import Skill
from make24.game.kind import Occasion
from make24.game.kinds import checked, new_match
from make24.game.kinds.against import score_of
from make24.game.kinds.alone import attempt_in
from make24.game.match import Match
from make24.game.racing.rivals import RIVALS, Rival, rival_for
from make24.game.settings import Settings

MATCHES = 40
RUNS = 5


class Player(NamedTuple):
    title: str
    factor: float  # her usual time, against the model's adults
    noise: float = 0.6
    stuck: float = 0  # the share of hands that she never finds

    def seconds_on(self, match: Match, chance: Random) -> float:
        if chance.random() < self.stuck:
            return float("inf")
        usual = self.factor * seconds_for(match.current.deal.hardness or 0)
        return usual * exp(chance.gauss(0, self.noise))


PLAYERS = (
    Player("A beginner, stuck on one hand in ten", 8, stuck=0.1),
    Player("A slow child", 6),
    Player("A quick child", 3),
    Player("An erratic child", 3, noise=1),
    Player("A slow adult", 1.7),
    Player("The model's adult", 1),
    Player("A champion", 0.6, noise=0.4),
)


def played(rival: int, player: Player | Rival, chance: Random) -> Match:
    settings = checked(Settings(kind="rival", rival=rival, seconds=0))
    match = new_match(settings, Occasion(date.min, chance.random()))
    match.join("she")
    now = 0.0
    while match.has_next:
        current = match.begin(now)
        if isinstance(player, Rival):
            now += player.seconds_on(current.deal, chance)
        else:
            now += player.seconds_on(match, chance)
        assert current.ends
        if now < current.ends:
            match.answer("she", match.number, str(current.deal.solution), now)
        else:
            match.tick(now := current.ends)
    return match


def has_won(match: Match) -> bool:
    hers, theirs = score_of(match)
    return hers > theirs


def career(player: Player, chance: Random, matches: int = MATCHES) -> Iterator[Match]:
    """From no history at all."""
    skill = Skill()
    for _match in range(matches):
        match = played(rival_for(skill.slowness).number, player, chance)
        for attempt in filter(None, (attempt_in(match, hand) for hand in match.rounds)):
            skill.learn(attempt)
        yield match


def main() -> None:
    print("| Player | Times the model's | Rivals in the end | Matches won |\n|---|--:|--:|--:|")
    for player in PLAYERS:
        careers = [[*career(player, Random(seed))] for seed in range(RUNS)]
        last = [matches[-1].settings.rival for matches in careers]
        won = mean(has_won(match) for matches in careers for match in matches)
        print(f"| {player.title} | {player.factor} | {min(last)} to {max(last)} | {won:.0%} |")
    chance = Random(24)
    for slower, quicker in pairwise(RIVALS):
        matches = (played(slower.number, quicker, chance) for _match in range(MATCHES * RUNS))
        print(f"{quicker.name} beats {slower.name}: {mean(map(has_won, matches)):.0%}")


if __name__ == "__main__":
    main()
