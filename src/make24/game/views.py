"""Hands, verdicts and solutions, as the page is given them to draw."""

from make24.engine.judge.checker import points_for
from make24.engine.judge.verdict import Verdict
from make24.engine.method.explanation import Line
from make24.engine.puzzle import Puzzle
from make24.engine.puzzle.decks import STANDARD_DECK
from make24.engine.puzzle.faces import card_faces, hand_text
from make24.engine.solver.expression import schoolbook
from make24.game.messages import Extras, HandView, LineView, PlayedView, VerdictView
from make24.game.racing.runs import Played
from make24.game.rounds import Round
from make24.text.values import for_json

MOST_SOLUTIONS = 100


def hand_view(puzzle: Puzzle) -> HandView:
    view: HandView = {
        "cards": [*map(for_json, puzzle.cards)],
        "target": for_json(puzzle.target),
        "hand": hand_text(puzzle),
        "faces": [
            {"value": face.value, "name": face.name, "suit": face.suit, "red": face.red}
            for face in card_faces(puzzle)
        ],
        "tiles": puzzle.deck.tiles,
        "target_card": puzzle.deck.target_card,
    }
    if puzzle.deck != STANDARD_DECK:
        view["deck"] = puzzle.deck.name
    return view


def played_view(hand: Played) -> PlayedView:
    return {
        **hand_view(hand.puzzle),
        "rules": hand.puzzle.rules.name,
        "answer": hand.answer,
        "seconds": round(hand.seconds, 1),
    }


def verdict_view(verdict: Verdict, puzzle: Puzzle) -> VerdictView:
    """With its points, in a game where nearness scores."""
    view: VerdictView = {
        "correct": verdict.correct,
        "reason": verdict.reason,
        "message": verdict.message,
    }
    if puzzle.deck.near_points:
        view["points"] = points_for(verdict, puzzle)
    return view


def line_views(lines: list[Line]) -> list[LineView]:
    views = []
    for text, places, step in lines:
        view: LineView = {"text": text, "places": [*places]}
        if step:
            question = schoolbook(step.question)
            view["step"] = {"op": step.op, "question": question, "result": str(step.result)}
        views.append(view)
    return views


def solutions_view(played: Round) -> Extras:
    found = played.solutions
    return {"solutions": [*map(schoolbook, found[:MOST_SOLUTIONS])], "solution_count": len(found)}
