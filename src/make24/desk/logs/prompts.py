"""The puzzle that a prompt states, if it can be read in only one way."""

import re
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from make24.desk.formats.cells import PuzzleDefaults, puzzle_in
from make24.desk.formats.columns import is_empty, native
from make24.desk.logs.replies import prompt_text
from make24.engine.puzzle import Puzzle
from make24.engine.puzzle.notation import written_target
from make24.text.errors import InputError
from make24.text.language import _
from make24.text.quoting import excerpt
from make24.text.values import HALF_WIDTH

LONGEST_PROMPT = 100_000  # characters

_NUMBER = r"-?[0-9]{1,12}(?:[./][0-9]{1,12})?"
_CARD = re.compile(rf"(?<![A-Za-z0-9.])(?:{_NUMBER}|[AJQK])(?![A-Za-z0-9])")
_BETWEEN_CARDS = re.compile(r" *(?:[ ,、;] *)?(?:(?:and|&|和|与) *)?")
_MARKUP = re.compile(r"""\*\*|["`$♠♥♦♣]|(?<![a-z])'|(?<![A-Za-z])[AJQK] ?[=:为是] ?1[1-3]?\b""")
_EXAMPLE = re.compile(  # of an answer
    r"(?<![0-9])[0-9]{1,12}[ )]{0,9}(?:(?:[+*×÷]|[-/](?=[ (])|(?<=\))[-/])[ (]{0,9}[0-9])"
    r"[-+*/×÷() 0-9]*(?:= ?[0-9]+)?"
)
_SAID_TARGET = re.compile(
    r"(?:\b(?:make|get|reach|obtain|target|goal|equal|total|result|evaluate|produce|into)s?"
    r"(?: (?:is|of|to|in|the|a|number|value|exactly)){0,4}|=|算出?|得[到出]?|凑[成出]?|目标[数值]?"
    rf"[是为]?|等于|结果[是为])[ :]{{0,3}}({_NUMBER})(?![0-9]| ?[-+*/×÷] ?[0-9(]| points?\b)"
    r"|(?<![0-9])([0-9]{1,12}) ?点",
    re.IGNORECASE,
)
_WORDS = re.compile(r"[A-Za-z]{3}|[\u4e00-\u9fff]")
_ONE_MORE_CARD = re.compile(
    r"[ ,]{0,3}[^\W\d]{1,4}(?: [^\W\d]{1,4})? ?(?=[0-9])(?![0-9] ?[个张次])"
)
_IN_WORDS = (
    "(?:ace|jack|queen|king|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve"
    "|[a-z]{3,5}(?:teen|ty)|hundred)"
)
_WORD_AFTER = re.compile(rf"(?i)(?:,|,? and) (?:an? )?{_IN_WORDS}\b")
_WORD_BEFORE = re.compile(rf"(?i)\b{_IN_WORDS}, \Z")
_TARGET_IN_WORDS = re.compile(
    rf"(?i)\b(?:make|get|reach|equal)s? {_IN_WORDS}\b(?!.four)"
    "|[出得到于][一二三五六七八九]?十(?!四)"
)


def is_a_prompt(cell: object) -> bool:
    cell = native(cell)
    if isinstance(cell, list):
        return any(isinstance(turn, Mapping) for turn in cell)
    return isinstance(cell, str) and bool(_WORDS.search(re.sub("[AJQKTajqkt]{3,8}\\b", "", cell)))


def from_prompt(cells: Mapping[str, Any], usual_target: object) -> dict[str, Any]:
    """A row's cells by role, with the cards and the target that its prompt states."""
    text = prompt_text(cells["cards"])
    if len(text) > LONGEST_PROMPT:
        raise InputError(_("That is too long: use at most {most} characters.", most=LONGEST_PROMPT))
    text = _EXAMPLE.sub(" | ", _MARKUP.sub("", text.translate(HALF_WIDTH).replace("−", "-")))
    if re.search(r"[0-9], |[0-9] [0-9]", text):  # A comma with no space is then in a thousand.
        text = re.sub(r"(?<=[0-9]),(?=[0-9]{3}(?![0-9]))", "", text)
    runs = _runs_of_cards(text)
    hands = {tuple(sorted(card[0] for card in run)): run for run in runs}
    if len(hands) != 1:
        raise _not_one(_("cards"), [" ".join(card[0] for card in run) for run in hands.values()])
    own = native(cells.get("target"))
    target = _target_in(text, runs, usual_target if is_empty(own) else own)
    if target is not None and not is_empty(own) and target != written_target(own):
        raise _not_one(_("target"), [str(target), str(own)])
    cards = [card[0] for card in runs[0]]
    return {**cells, "cards": cards, "target": own if target is None else target}


def _runs_of_cards(text: str) -> list[list[re.Match[str]]]:
    """Three or more with only separators between them; or two, in square brackets."""
    runs: list[list[re.Match[str]]] = []
    for card in _CARD.finditer(text):
        if runs and _BETWEEN_CARDS.fullmatch(text[runs[-1][-1].end() : card.start()][:20]):
            runs[-1].append(card)
        else:
            runs.append([card])
    return [
        run
        for run in runs
        if len(run) > 2 or (len(run) == 2 and text[run[0].start() - 1 :][:1] == "[")
    ]


def _target_in(text: str, runs: list[list[re.Match[str]]], given: object) -> object:
    """None if the prompt is silent. A number that could be the target or a card is refused."""
    in_runs = {card.start() for run in runs for card in run}
    said = {found.start(found.lastindex or 0): found for found in _SAID_TARGET.finditer(text)}
    for run in runs:
        more = _ONE_MORE_CARD.match(text, run[-1].end())
        before = text[max(0, run[0].start() - 12) : run[0].start()]
        in_words = _WORD_BEFORE.search(before) or _WORD_AFTER.match(text, run[-1].end())
        holds_the_target = any(card.start() in said for card in run)
        if (more and more.end() not in said) or in_words or holds_the_target:
            stated = before + text[run[0].start() : run[-1].end() + 12]
            raise _not_one(_("cards"), [" ".join(card[0] for card in run), stated])
    targets = {written_target(found[1] or found[2]) for found in said.values()}
    if len(targets) > 1:
        raise _not_one(_("target"), sorted(map(str, targets)))
    if targets or given is not None:
        return next(iter(targets), None)
    loose = (card[0] for card in _CARD.finditer(text) if card.start() not in in_runs)
    others = {*loose, *_TARGET_IN_WORDS.findall(text)} - {"1", str(len(runs[0])), *"AJQK"}
    if others - {"24"}:
        raise _not_one(_("target"), sorted(others | {"24"}))
    return None


def stated_in(prompt: object, puzzle: Puzzle) -> Puzzle:
    """The puzzle with the target that a prompt states, if that has the same cards."""
    with suppress(InputError):
        stated = puzzle_in(from_prompt({"cards": prompt}, None), PuzzleDefaults(puzzle.target))
        if stated.key[0] == puzzle.key[0]:
            return puzzle._replace(target=stated.target)
    return puzzle


def _not_one(what: str, found: list[str]) -> InputError:
    if not found:
        return InputError(_("The prompt has no list of cards."))
    message = _("The prompt's {what} can be read in several ways: {found}. Give it in a column.")
    return InputError(message.format(what=what, found=excerpt(" | ".join(found), 120)))
