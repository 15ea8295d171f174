"""What clients may see of a match: its state, and the host's table of results."""

from collections.abc import Iterator

from make24.engine.puzzle import Puzzle
from make24.engine.puzzle.faces import card_faces, spaced
from make24.engine.solver.expression import schoolbook
from make24.game.match import HINT_COST, Match, Turn
from make24.text.language import _


def state(match: Match, online: dict[str, bool], solo: bool, now: float) -> dict[str, object]:
    """The same for everyone in the room, so no answer or solution is in it during a round."""
    settings, seconds_left = match.settings, match.seconds_left(now)
    rules = settings.deck.rules
    players = _players(match, online)
    fields: dict[str, object] = {
        "type": "state",
        "phase": match.phase,
        "round": len(match.rounds),
        "cards": [],
        "faces": [],
        "hint_cost": HINT_COST,
        "seconds_left": seconds_left and round(seconds_left, 2),
        "winner": None,
        "players": players,
        "settings": settings._asdict()
        | {"hands": len(settings.hands)}  # The hands to come are a secret.
        | {"solo": solo, "whole": rules.whole, "every_card": rules.every_card},
    }
    if match.rounds:
        current = match.rounds[-1]
        fields |= hand_fields(current.deal.puzzle)
        if settings.shows_level:
            fields["level"] = current.deal.level
        if match.phase == "result":
            best = current.turns.get(current.winner or "")
            fields["winner"] = current.winner
            fields["answer"] = best and best.answer
            fields["solutions"] = [*map(schoolbook, current.solutions)]
            fields["last"] = not match.has_next
    if match.phase == "over":
        first = [player for player in players if player["place"] == 1 and player["score"]]
        fields["winner"] = first[0]["name"] if len(first) == 1 else None
        if solo:
            turns = (turn for played in match.rounds for turn in played.turns.values())
            fields["marks"] = "".join(map(_mark, turns))
    return fields


def hand_fields(puzzle: Puzzle) -> dict[str, object]:
    """A puzzle for the page to draw."""
    faces = [face._asdict() for face in card_faces(puzzle.cards)]
    return {"cards": puzzle.cards, "target": puzzle.target, "faces": faces}


def _mark(turn: Turn) -> str:
    """A round as a square to share, which gives no answer away."""
    return "⬜" if not turn.points else "🟨" if turn.hints else "🟩"


def wording(match: Match) -> dict[str, object]:
    """The part of the state that is in its reader's language."""
    settings = match.settings
    if settings.mode == "race":
        scoring = _("The first right answer takes the round.")
    else:
        scoring = _("You have one try in each round.")
    return {"rules": [*settings.deck.rules.sentences(settings.target), scoring]}


def _players(match: Match, online: dict[str, bool]) -> list[dict[str, object]]:
    """The standings. Equal players share a place."""
    standings = {name: match.standing(name) if name in match.players else (0, 0) for name in online}
    turns = match.rounds[-1].turns if match.rounds else {}
    places: dict[tuple[int, int], int] = {}
    rows = []
    for position, name in enumerate(sorted(online, key=standings.__getitem__, reverse=True), 1):
        player, turn = match.players.get(name), turns.get(name, Turn())
        rows.append(
            {
                "name": name,
                "score": player.score if player else 0,
                "lives": player.lives if player else 0,
                "place": places.setdefault(standings[name], position),
                "online": online[name],
                "outcome": turn.outcome,
                "points": turn.points,
            }
        )
    return rows


def results_table(match: Match) -> Iterator[tuple[object, ...]]:
    """A header, then each player's result in each finished round."""
    yield "round", "name", "cards", "target", "rules", "answer", "outcome", "seconds", "points"
    for played in match.rounds[:-1] if match.phase == "round" else match.rounds:
        puzzle = played.deal.puzzle
        for name, turn in played.turns.items():
            result = turn.answer, turn.outcome, turn.seconds and round(turn.seconds, 2), turn.points
            yield (
                played.number,
                name,
                spaced(puzzle.cards),
                puzzle.target,
                puzzle.rules.name,
                *result,
            )
