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


def progress_of(run: Run) -> int:
    """It only grows, so of two records of one homework the greater is the later."""
    return run.tries * len(run.hands) + run.done


def to_play(run: Run) -> Run:
    """Where she stopped or, if she has finished, another try."""
    if run.done < len(run.hands):
        return run
    blank = tuple(Played(hand.puzzle) for hand in run.hands)
    return run._replace(hands=blank, done=0, tries=min(run.tries + 1, MOST_TRIES))
