"""Simulated players, at practice and on the solo game's ramp: `python -m benchmark.practice`.

These are not children. A player solves a hand with a chance that falls with its predicted time:
a half where the hand's hardness equals her ability. The model predicts nothing for two or three
cards, so for those we take the practice ladder's own heights.
"""

from collections.abc import Callable, Iterator
from datetime import date, datetime, timedelta
from math import exp
from random import Random
from statistics import mean
from typing import NamedTuple

from make24.game.coaching.choosing import next_hand
from make24.game.coaching.history import Attempt, hand_code, line_for
from make24.game.coaching.ladder import ladder
from make24.game.coaching.skill import RECENT, Skill
from make24.game.kind import Occasion
from make24.game.kinds import checked, new_match
from make24.game.settings import Settings

HANDS = 300
SETTLED = 19  # hands before the 20th
RUNS = 20


class Player(NamedTuple):
    title: str
    ability: Callable[[int], float]  # by how many hands she has played
    steepness: float = 1.5

    def tries(self, code: str, played: int, chance: Random) -> Attempt:
        gap = self.ability(played) - ladder()[code].height
        if chance.random() > 1 / (1 + exp(-self.steepness * gap)):
            return Attempt(code, "p", "m")
        return Attempt(code, "p", "r", max(1, round(20 * exp(chance.gauss(-0.3 * gap, 0.4)))))


PLAYERS = (
    Player("A beginner, at two cards", lambda played: -4.7),
    Player("Weak, at three cards", lambda played: -2),
    Player("Half of the easy hands", lambda played: 0),
    Player("Middling", lambda played: 1.8),
    Player("Middling and erratic", lambda played: 2.2, steepness=0.8),
    Player("Strong", lambda played: 3.5),
    Player("Improving, from three cards to hard hands", lambda played: -2 + 5 * played / HANDS),
    Player("Better than any hand", lambda played: 8),
)


def practice(player: Player, chance: Random) -> Iterator[Attempt]:
    skill = Skill()
    for played in range(HANDS):
        attempt = player.tries(next_hand(skill, chance), played, chance)
        skill.learn(attempt)
        yield attempt


def ramp(player: Player, chance: Random) -> Iterator[Attempt]:
    """Solo games of three lives with no clock, one after another."""
    settings = checked(Settings(seconds=0))
    played = 0
    while True:
        match = new_match(settings, Occasion(date.min, chance.random()))
        match.join("she")
        while match.has_next:
            deal = match.begin(0).deal
            attempt = player.tries(hand_code(deal.puzzle) or "", played, chance)
            match.answer("she", match.number, str(deal.solution if attempt.seconds else 0), 0)
            yield attempt
            played += 1
            if played == HANDS:
                return


def long_history(hands: int) -> list[str]:
    """Twenty hands a day, with a slip in one of ten."""
    chance = Random(24)
    codes = list(ladder())
    lines = []
    for played in range(hands):
        attempt = PLAYERS[3].tries(chance.choice(codes), played, chance)
        when = datetime(2024, 1, 1) + timedelta(days=played // 20, minutes=played % 20)
        text = attempt._replace(slips=() if played % 10 else ("7*8",)).text
        lines.append(line_for(text, when, latest=0, tag=f"{played:05x}"))
    return lines


def share_solved(attempts: list[Attempt]) -> float:
    return mean(attempt.result == "r" for attempt in attempts[SETTLED:])


def early_repeats(attempts: list[Attempt]) -> int:
    hands = [attempt.hand for attempt in attempts]
    return sum(hand in hands[max(0, place - RECENT) : place] for place, hand in enumerate(hands))


def main() -> None:
    print("| Player | Practice: solved | Least to most | Repeats | Ramp: solved | Repeats |")
    print("|---|--:|--:|--:|--:|--:|")
    for player in PLAYERS:
        runs = [[*practice(player, Random(seed))] for seed in range(RUNS)]
        ramps = [[*ramp(player, Random(seed))] for seed in range(3)]
        shares = [*map(share_solved, runs)]
        cells = (
            player.title,
            f"{mean(shares):.0%}",
            f"{min(shares):.0%} to {max(shares):.0%}",
            f"{mean(map(early_repeats, runs)):.0f}",
            f"{mean(map(share_solved, ramps)):.0%}",
            f"{mean(map(early_repeats, ramps)):.0f}",
        )
        print("|", " | ".join(cells), "|")


if __name__ == "__main__":
    main()
