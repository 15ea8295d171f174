"""An agent that takes one step a turn, and is told after each whether it can still win.

    python examples/agent.py 4 9 10 13

`reply` stands for a language model. It is given a prompt, and may answer in a model's way.
"""

import sys
from random import Random

import make24

chance = Random(1)


def reply(prompt: str, left: tuple) -> str:
    """Put your model here. This one looks at the legal moves, and slips one time in five."""
    moves = make24.moves(left)
    sound = [move for move in moves if move.correct]
    move = chance.choice(sound if sound and chance.random() < 0.8 else moves)
    return f"<think>{prompt}</think>\nAction: {move.step}"


def play(cards: tuple, turns: int = 10) -> bool:
    left, feedback = cards, ""
    for _turn in range(turns):
        prompt = f"{feedback} Make 24 from {' '.join(map(str, left))}. Give one step."
        verdicts = make24.check_steps(reply(prompt, left), left)
        if not verdicts:
            feedback = "That combined nothing."
            continue
        verdict = verdicts[0]
        print(f"{verdict.step}  ({verdict.reason})")
        feedback = verdict.message
        if verdict.correct:  # After any other, the agent tries again from where it was.
            left = verdict.left
        if len(left) == 1:
            return True
    return False


if __name__ == "__main__":
    print("Won." if play(tuple(map(int, sys.argv[1:] or [4, 9, 10, 13]))) else "Lost.")
