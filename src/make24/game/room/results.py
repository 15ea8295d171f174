"""The host's table of a match's results."""

from make24.engine.puzzle.faces import spaced
from make24.game.match import Match
from make24.text.language import _
from make24.text.values import for_json, written_number

HEADER = ("round", "name", "cards", "target", "rules", "answer", "outcome", "seconds", "points")


def results_table(matches: list[Match], number: object = None) -> list[tuple[object, ...]]:
    """A header, then each player's result in each finished round of a match, or of the last."""
    match = _chosen(matches, number)
    rows: list[tuple[object, ...]] = [HEADER]
    for played in match.rounds:
        if not played.ending and not match.kind.scoring.by_award:
            continue
        puzzle = played.deal.puzzle
        asked = spaced(puzzle.cards), for_json(puzzle.target), puzzle.rules.name
        for name, turn in played.turns.items():
            seconds = turn.seconds and round(turn.seconds, 2)
            rows.append(
                (played.number, name, *asked, turn.answer, turn.outcome, seconds, turn.gain)
            )
    return rows


def table_for(file_format: str, matches: list[Match], number: object) -> list[tuple[object, ...]]:
    """A workbook is for people, and adds totals and places. CSV keeps the columns that it has."""
    header, *rows = results_table(matches, number)
    if file_format == "csv":
        return [header, *rows]
    match = _chosen(matches, number)
    if not match.kind.scoring.by_award:  # The totals are those of the rows.
        match = match.as_it_stood()
    places = match.places()
    names = [str(row[HEADER.index("name")]) for row in rows]
    # Someone who was removed has a total, but no place.
    standings = {name: (match.points_of(name), places.get(name)) for name in set(names)}
    added = [(*row, *standings[name]) for row, name in zip(rows, names, strict=True)]
    return [(*header, "total", "place"), *added]


def _chosen(matches: list[Match], number: object) -> Match:
    return matches[written_number(number or len(matches), 1, len(matches), _("The match")) - 1]
