"""Ranks and prizes."""

import re
from bisect import bisect_right
from collections.abc import Sequence
from fractions import Fraction
from itertools import accumulate
from math import ceil

from make24.text.errors import InputError
from make24.text.language import _
from make24.text.quoting import excerpt
from make24.text.values import HALF_WIDTH

MOST_PRIZES = 20

Prizes = Sequence[int | Fraction]  # for each, a count of pupils or a share of them


def ranks(scores: Sequence[float]) -> list[int]:
    """Equal scores share one."""
    ordered = sorted(scores)
    return [1 + len(scores) - bisect_right(ordered, score) for score in scores]


def read_prizes(text: str) -> Prizes:
    prizes: list[int | Fraction] = []
    for part in re.split(r"[,、;\s]+", text.translate(HALF_WIDTH).replace(" %", "%").strip(" ,")):
        if re.fullmatch(r"[0-9]{1,6}", part):
            prizes.append(int(part))
        elif re.fullmatch(r"[0-9]{1,3}(\.[0-9]{1,3})?%", part):
            prizes.append(Fraction(part[:-1]) / 100)
        else:
            message = _(
                'Give prizes as counts or shares, such as 1,2,3 or 5%,10%,15%, not "{text}".'
            )
            raise InputError(message.format(text=excerpt(text)))
    if len(prizes) > MOST_PRIZES or sum(one for one in prizes if isinstance(one, Fraction)) > 1:
        raise InputError(_("Give at most {most} prizes, to at most 100%.", most=MOST_PRIZES))
    return prizes


def prizes_for(scores: Sequence[float], prizes: Prizes) -> list[int | None]:
    """A share is rounded up. Equal scores get the better prize, and a score of 0 gets none."""
    counts = [ceil(one * len(scores)) if isinstance(one, Fraction) else one for one in prizes]
    last_ranks = [*accumulate(counts)]
    return [
        next(
            (prize for prize, last in enumerate(last_ranks, 1) if rank <= last and score > 0), None
        )
        for score, rank in zip(scores, ranks(scores), strict=True)
    ]
