"""Drawing the cards of a hand on paper."""

from functools import partial

from make24.desk.worksheet.paper import Paper
from make24.engine.puzzle import Puzzle
from make24.engine.puzzle.faces import card_faces
from make24.text.language import _

CARD_WIDTH, CARD_HEIGHT = 34, 42
GAP = 5
_OUTLINED = {"♥": "♡", "♦": "♢"}  # A photocopy has no red.


def draw_hand(
    paper: Paper, puzzle: Puzzle, start: float, end: float, y: float, plain: bool
) -> None:
    """The cards in a row from `start`. `plain` leaves out their suits."""
    faces = card_faces(puzzle)
    wanted = max(CARD_WIDTH, *(paper.measure(face.name, 14) + 6 for face in faces))
    width = min(wanted, (end - start) / len(faces) - GAP)
    height = min(CARD_HEIGHT, max(width, 26)) if puzzle.deck.tiles else CARD_HEIGHT
    for place, face in enumerate(faces):
        x = start + place * (width + GAP)
        middle = y + CARD_HEIGHT / 2
        paper.box(x, middle - height / 2, width, height, 1 if puzzle.deck.tiles else 4)
        suit = "" if plain else _OUTLINED.get(face.suit, face.suit)
        number_y = middle + 6 if suit else middle
        draw_number(paper, face.name, x + width / 2, number_y, 18, width - 4)
        if suit:
            paper.write(
                suit, x + width / 2, y + 6, 13, align=0.5, red=face.name[0] == "-", ours=True
            )


def draw_target(paper: Paper, puzzle: Puzzle, end: float, y: float) -> float:
    """The target at the end of a row of cards. Returns where the cards must stop."""
    width = max(CARD_WIDTH - 4, paper.measure(str(puzzle.target), 16) + 6)
    paper.box(end - width, y, width, CARD_HEIGHT, 4 if puzzle.deck.target_card else 0, weight=2)
    paper.write(_("Target"), end - width / 2, y + CARD_HEIGHT - 10, 7, room=width - 4, align=0.5)
    draw_number(paper, str(puzzle.target), end - width / 2, y + 17, 16, width - 4)
    return end - width - GAP


def draw_number(paper: Paper, name: str, x: float, y: float, size: float, room: float) -> None:
    """Centred on a point: red if it is negative, and stacked if it is a fraction."""
    top, slash, bottom = name.partition("/")
    write = partial(paper.write, room=room, align=0.5, red=name[0] == "-")
    if not slash:
        return write(name, x, y - size * 0.35, size)
    half = min(room, max(paper.measure(part, size * 0.75) for part in (top, bottom)) + 3) / 2
    write(top, x, y + size * 0.14, size * 0.75)
    paper.rule(x - half, x + half, y, grey=0)
    write(bottom, x, y - size * 0.68, size * 0.75)
