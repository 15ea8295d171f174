"""What a heading offers: its question's number, and hands that it may mean. The cells decide."""

import re
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from make24.desk.formats.columns import plain
from make24.desk.formats.hands import chinese_number
from make24.engine.puzzle import MAX_HAND, Puzzle
from make24.game.dealing.lists import read_own_hand
from make24.game.dealing.stock import Stock
from make24.text.errors import InputError

LONGEST = 400  # characters of a heading that are searched
LEAST_TARGET = 10  # A smaller number among the words is a count of cards, or of points.

_LABEL = re.compile(
    r"第\s*([0-9]{1,3}|[一二三四五六七八九十]{1,3})\s*题"
    r"|(?:\bq|\b(?:question|problem) ?#?|题目?|答案)([0-9]{1,3})(?![0-9、,])"
    r"|^(?:q|[^\W\d]{2,12}(?: [^\W\d]{2,12})?)[ _]?([0-9]{1,3})(?:$|[:.](?![0-9]))"
)
_FIRST = re.compile(r"\W*([0-9]{1,3})(?:[)、:]|\.(?![0-9])|$)")
_WORTH = re.compile(r"[(\[【][0-9. ]+[^\W\d]{1,8}[)\]】]")  # such as (2 points)
_SAID_TARGET = re.compile(
    r"(?:\b(?:make|get|reach|target|equals?)\b(?: is| of)?|=|→"
    r"|算出?|得到?|凑[成出]?|[是为]|目标数?|等于)"
    r" ?:? ?(-?[0-9]+(?:/[0-9]+)?)|([0-9]+) ?点"
)
_SUIT = "[♠♥♦♣]\ufe0f?"
_CARD = re.compile(
    rf"(?:{_SUIT})?(?<![a-z0-9])\(?[-−]?(?:[0-9]+(?:[./][0-9]+)?|[ajqkt](?![a-z]))\)?(?:{_SUIT})?"
)
_SEPARATOR = re.compile(r"(?:[ ,、;和与]|\band\b)*")
_LAST_JOINER = re.compile(r"[ ,]*[^\W\d]{1,3} ?")  # as in "3, 3, 8 et 8"
_TOGETHER = re.compile(r"(?<![a-z0-9])(?!20[2-9][0-9])[0-9ajqkt]{4}(?![-/:a-z0-9年])")

Run = list[re.Match[str]]


class Offer(NamedTuple):
    """A hand that a heading may mean."""

    puzzle: Puzzle
    says_target: bool
    other_targets: tuple[int, ...] = ()  # numbers among words that we do not know


def question_number(heading: object) -> int | None:
    text = plain(heading)
    if not (found := _LABEL.search(text) or _FIRST.match(text)):
        return None
    number = found[found.lastindex or 0]
    return int(number) if number.isdecimal() else chinese_number(number)


def is_only_a_number(heading: str) -> bool:
    """As Q2 and 2a are, and a form's "2. Class" is not."""
    heading = re.sub(r"^(\D{0,9}[0-9]{1,3})[a-f]$", r"\1", heading)
    rest = _WORTH.sub("", _LABEL.sub("", plain(heading)))
    return bool(question_number(heading)) and not re.search(r"[^\W\d]|[0-9]\D+[0-9]", rest)


def mentions_cards(text: str) -> bool:
    bare = _bare(text)
    return bool(_runs(bare)) or bool(_TOGETHER.search(bare) and not bare.strip().isdecimal())


def offers_in(heading: object, stock: Stock, zero: bool) -> list[Offer]:
    """The likeliest first: those of the deck's own size."""
    text = _bare(heading)
    places = [part for run in _runs(text) for part in _parts_of(run, text, stock)]
    if not places:
        places = [[together] for together in _TOGETHER.finditer(text)]
    offers: dict[object, Offer] = {}
    for cards in places:
        with suppress(InputError):
            offer = _offer(cards, text, stock, zero)
            offers.setdefault(offer.puzzle.key, offer)
    return sorted(offers.values(), key=lambda one: len(one.puzzle.cards) != stock.hand_size)


def _bare(heading: object) -> str:
    text = _WORTH.sub(" | ", plain(str(heading)[:LONGEST]).replace("．", ":"))
    labelled = _LABEL.search(text)
    is_a_target = labelled and _SAID_TARGET.fullmatch(labelled[0].rstrip(":."))
    return text if is_a_target else _LABEL.sub(" | ", text)


def _runs(text: str) -> list[Run]:
    """Three or more cards with nothing but separators between them; or two, and nothing else."""
    runs: list[Run] = []
    closed = True
    for card in _CARD.finditer(text):
        gap = text[runs[-1][-1].end() : card.start()] if runs else "|"
        if not closed and _SEPARATOR.fullmatch(gap) and (gap or re.search(_SUIT, text)):
            runs[-1].append(card)
        elif not closed and len(runs[-1]) > 1 and _LAST_JOINER.fullmatch(gap):
            runs[-1].append(card)
            closed = True
        else:
            runs.append([card])
            closed = False
    only_a_pair = [*map(len, runs)] == [2] and not _CARD.sub("", text).strip(" |")
    return runs if only_a_pair else [run for run in runs if len(run) > 2]


def _parts_of(run: Run, text: str, stock: Stock) -> Iterator[Run]:
    """The run, and what is left of it without the ends that could belong to the sentence."""
    said = {found.span(found.lastindex or 0)[1] for found in _SAID_TARGET.finditer(text)}

    def is_a_target(card: re.Match[str]) -> bool:
        return (card.end() in said and len(card[0]) > 1) or card[0] == str(stock.target)

    opens_the_heading = not re.search(r"[\w|]", text[: run[0].start()])
    first_is_doubtful = opens_the_heading or run[0][0] == "a" or is_a_target(run[0])
    touches_a_word = re.match(r" ?[^\W\d]", text[run[-1].end() :])
    joined = not _SEPARATOR.fullmatch(text[run[-2].end() : run[-1].start()])
    last_is_doubtful = bool(touches_a_word) or joined or is_a_target(run[-1])
    starts = (1, 0) if first_is_doubtful else (0,)
    ends = (len(run) - 1, len(run)) if last_is_doubtful else (len(run),)
    parts = [run[start:end] for start in starts for end in ends]
    usual = [part for part in parts if len(part) == stock.hand_size]
    usual = [part for part in usual if not is_a_target(part[-1])] or usual
    usual = [part for part in usual if part[0][0] != "a"] or usual  # "with a 3, 3, 8 and 8"
    # With a hand of the usual size at hand, a shorter one would pay pupils for leaving cards out.
    longer = [part for part in parts if len(part) > stock.hand_size]
    if usual or longer:
        # The deck's own target is no card, if the hand is whole without it.
        parts = usual + longer
        without = [part for part in parts if all(card[0] != str(stock.target) for card in part)]
        yield from sorted(without or parts, key=lambda part: sum(map(is_a_target, part)))
    elif len(run) > 2 and is_a_target(run[-1]):
        yield run[:-1]
    else:
        yield run


def _offer(cards: Run, text: str, stock: Stock, zero: bool) -> Offer:
    hand = " ".join(card[0].strip("()") for card in cards)
    before = text[: cards[0].start()]
    numbering = _FIRST.match(before)
    around = f"{before[numbering.end() :] if numbering else before} | {text[cards[-1].end() :]}"
    said = [found[1] or found[2] for found in _SAID_TARGET.finditer(around)]
    others = {int(number) for number in re.findall(r"(?<![\d.])[0-9]{2,4}(?!\d)", around)}
    if stock.target in others and str(stock.target) not in said:
        said.append(str(stock.target))
    if not said and stock.target is None and len(others) == 1:
        said = [*map(str, others)]
    written = f"{hand} = {said[0]}" if said else hand
    puzzle = read_own_hand(written, stock, zero, MAX_HAND)
    rivals = sorted(number for number in others - {puzzle.target} if number >= LEAST_TARGET)
    return Offer(puzzle, bool(said), tuple(rivals))
