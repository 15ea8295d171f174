"""Homework as a run: which homework it is, and where a player goes on from."""

from binascii import crc32

from make24.game.racing.runs import MOST_TRIES, STAMPS, Played, Run, code_of

KEY_START = "homework "  # A sprint's key starts with its seconds.


def new_homework(title: str, hands: tuple[Played, ...], seconds: int) -> Run:
    return Run("homework", hands, seconds, title, stamp=crc32(title.encode()) % STAMPS)


def is_to_do(run: Run) -> bool:
    """As the teacher set it, and not as someone has sent it back."""
    return run.game == "homework" and not run.done and not run.name


def key_of(run: Run) -> str:
    """The same for a homework and for every line that is sent back for it."""
    blank = tuple(Played(hand.puzzle) for hand in run.hands)
    return f"{KEY_START}{code_of(Run('homework', blank, stamp=run.stamp))[-12:]}"


def key_of_try(run: Run) -> str:
    """Each has its own record, so that a finished line is kept. The latest sorts last."""
    return f"{key_of(run)} {run.tries:03}"


def to_play(run: Run) -> Run:
    """Where she stopped or, if she has finished, another try."""
    if run.done < len(run.hands):
        return run
    blank = tuple(Played(hand.puzzle) for hand in run.hands)
    return run._replace(hands=blank, done=0, tries=min(run.tries + 1, MOST_TRIES))
