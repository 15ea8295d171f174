"""Two players: a race between people who sit face to face at one screen."""

from dataclasses import replace

from make24.game.kind import Pace
from make24.game.kinds.race import RACE

DUEL = replace(RACE, name="duel", seating="one_screen", pace=Pace(presided=False))
