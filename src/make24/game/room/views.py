"""What clients may see of a match: its state, and the host's table of results."""

from collections.abc import Iterator

from make24.engine.puzzle import Puzzle
from make24.engine.puzzle.faces import card_faces, hand_text, legend, puzzle_fields, spaced
from make24.engine.solver.expression import schoolbook
from make24.game.lesson import Lesson
from make24.game.match import HINT_COST, LOCKOUT_SECONDS, Match, Round, Turn
from make24.text.language import _
from make24.text.values import for_json, written_number

MOST_SOLUTIONS = 100


def state(match: Match, online: dict[str, bool], solo: bool, now: float) -> dict[str, object]:
    """The same for everyone in the room, so no answer or solution is in it during a round."""
    settings, stock, seconds_left = match.settings, match.stock, match.seconds_left(now)
    players = _players(match, online)
    fields: dict[str, object] = {
        "type": "state",
        "phase": match.phase,
        "round": match.number,
        "cards": [],
        "faces": [],
        "target": settings.target if stock.target is not None else None,
        "hint_cost": HINT_COST,
        "seconds_left": seconds_left and round(seconds_left, 2),
        "winner": None,
        "players": players,
        "settings": settings._asdict()
        | {"hands": len(settings.hands)}  # The hands to come are a secret.
        | {"solo": solo, "whole": stock.rules.whole, "every_card": stock.rules.every_card}
        | {"nearness": bool(stock.deck.near_points)},
    }
    if match.rounds:
        current = match.current
        fields |= hand_fields(current.deal.puzzle)
        if settings.shows_level:
            fields["level"] = current.deal.level
        if settings.head_start and match.phase == "round":
            fields["head_start"] = max(0, current.began + settings.head_start - now)
        if match.phase == "result":
            fields["winner"] = winner = current.winner(match.players)
            fields["answer"] = winner and current.turns[winner].answer
            fields |= {"ending": current.ending, "last": not match.has_next, **_solutions(current)}
    if match.phase == "over":
        fields["winners"] = first = [p["name"] for p in players if p["place"] == 1 and p["score"]]
        fields["winner"] = first[0] if len(first) == 1 else None
        if solo:
            turns = (turn for played in match.rounds for turn in played.turns.values())
            fields["marks"] = "".join(map(_mark, turns))
    return fields


def hand_fields(puzzle: Puzzle) -> dict[str, object]:
    """A puzzle for the page to draw."""
    fields = puzzle_fields(puzzle) | {"hand": hand_text(puzzle), "tiles": puzzle.deck.tiles}
    faces = [face._asdict() for face in card_faces(puzzle)]
    return fields | {"faces": faces, "target_card": puzzle.deck.target_card}


def _solutions(played: Round) -> dict[str, object]:
    found = played.solutions
    return {"solutions": [*map(schoolbook, found[:MOST_SOLUTIONS])], "solution_count": len(found)}


def _mark(turn: Turn) -> str:
    """A round as a square to share, which gives no answer away."""
    return "⬜" if not turn.points else "🟨" if turn.hints else "🟩"


def wording(match: Match) -> dict[str, object]:
    """The part of the state that is in its reader's language."""
    fields: dict[str, object] = {"rules": [*match.stock.sentences, *_match_rules(match)]}
    if match.rounds:
        fields["legend"] = legend([match.current.deal.puzzle])
    if isinstance(match, Lesson) and match.phase == "round":
        board = match.board()
        fields |= {"board": board} | ({} if board["next_help"] else _solutions(match.current))
    return fields


def _match_rules(match: Match) -> Iterator[str]:
    settings = match.settings
    if settings.unsolvable == "call":
        yield _("A hand may have no solution. Saying so scores.")
    if settings.mode == "board":
        return
    if settings.mode == "race":
        yield _("The first right answer takes the round.")
        if match.stock.deck.near_points:
            yield _("If nobody is exact, the nearest takes it.")
        yield _(
            "A wrong answer that you send locks you out for {seconds} seconds.",
            seconds=LOCKOUT_SECONDS,
        )
    else:
        yield _("You may send one answer in each round.")
    if settings.lives:
        yield _(
            "You have {lives} lives. A wrong answer, or none in time, costs one.",
            lives=settings.lives,
        )
    yield _("Tapping cards to try things out costs nothing.")


def _players(match: Match, online: dict[str, bool]) -> list[dict[str, object]]:
    """The standings. Equal players share a place."""
    standings = {name: match.standing(name) if name in match.players else (0, 0) for name in online}
    turns = match.current.turns if match.rounds else {}
    places: dict[tuple[int, int], int] = {}
    rows, idle = [], Turn()
    for position, name in enumerate(sorted(online, key=standings.__getitem__, reverse=True), 1):
        player, turn = match.players.get(name), turns.get(name, idle)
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


def results_table(matches: list[Match], number: object = None) -> list[tuple[object, ...]]:
    """A header, then each player's result in each finished round of a match, or of the last."""
    match = matches[written_number(number or len(matches), 1, len(matches), _("The match")) - 1]
    rows: list[tuple[object, ...]] = [
        ("round", "name", "cards", "target", "rules", "answer", "outcome", "seconds", "points")
    ]
    for played in match.rounds:
        puzzle = played.deal.puzzle
        asked = spaced(puzzle.cards), for_json(puzzle.target), puzzle.rules.name
        for name, turn in (
            played.turns.items() if played.ending or isinstance(match, Lesson) else ()
        ):
            result = turn.answer, turn.outcome, turn.seconds and round(turn.seconds, 2), turn.points
            rows.append((played.number, name, *asked, *result))
    return rows
