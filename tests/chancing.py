"""Random play, saving, loading and changes of the clock, on two devices of one child.

The clock stands still between its changes, so many hands are alike down to the second.
"""

from collections import Counter
from datetime import datetime, timedelta

from make24.game.coaching.history import read_history
from make24.game.coaching.skill import skill_after

HANDS = ["3388", "1555", "38=11"]


def check_nothing_is_lost(devices, chance, moves):
    """A device can `play(hand, result, when)`, `save()`, `load(file)` and give `lines()`."""
    played, known, files = [], [set(), set()], []
    clocks = [datetime(2026, 3, 10, 8)] * 2
    for _move in range(moves):
        which = chance.randrange(2)
        device, move = devices[which], chance.choice(["play"] * 3 + ["clock", "save", "load"])
        if move == "clock":
            clocks[which] += timedelta(seconds=chance.choice([1, -1, -3600, 86_400, -31_536_000]))
        elif move == "save" and known[which]:
            files.append((device.save(), set(known[which])))
        elif move == "load" and files:
            file, in_it = chance.choice(files)
            device.load(file)
            known[which] |= in_it
        elif move == "play":
            hand, result = chance.choice(HANDS), chance.choice("rm")
            device.play(hand, result, clocks[which])
            known[which].add(len(played))
            played.append((hand, result, str(clocks[which].date())))
            waiting = skill_after("", read_history(device.lines())).missed
            assert (hand in waiting) == (result == "m")
        kept = Counter((one.hand, one.result, one.day) for one in read_history(device.lines()))
        assert kept == Counter(played[number] for number in known[which])
