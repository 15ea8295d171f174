"""The tags, boxes and labels by which a model marks its answer, and which of them counts."""

import re
from collections import deque
from typing import NamedTuple

from make24.engine.extraction.prose import (
    WINDOW,
    block_at,
    final_arithmetic,
    is_answer,
    opens_with_answer,
    operands,
    sentences_of,
    sums_in,
)
from make24.engine.judge.spelling import MAX_LENGTH

MOST_MARKS = 32  # Only the last few can be the answer.

# A mark that holds no arithmetic replaces an earlier one only if it ranks as high.
LOOSE_LABEL, LABEL, BOX, TAG = range(4)

TAGS = "answer|final[_ -]?answer|final|solution|result|output|expression|equation|答案"
_MARK = re.compile(
    rf"""
    (?=[<\[\\aefs答最解算表\#])
    (?: (?P<tag>   <(?:{TAGS})> | \[answer\] | <\|begin_of_(?P<part>solution|box)\|> )
      | (?P<box>   \\(?:boxed|fbox)[ ]?\{{ )
      | (?P<label> (?:\banswer|答案)[ *_"]{{0,4}}[:：] | ^\#{{4}}(?=[ ]*[-0-9(])
                   | ^\#{{1,6}}[ ](?:final[ ]answer|answer|最终答案|答案)$
                   | \bfinal[ ]answer\*{{0,2}}$ )
      | (?P<said>  \banswer[ ]is\b:? | 答案[是为][:：]? )
      | (?P<loose> (?:\bsolution|\bexpression|\bequation|解|算式|表达式)[ *_"]{{0,4}}[:：] ) )
    """,
    re.VERBOSE | re.IGNORECASE | re.MULTILINE,
)
_PLACEHOLDER = re.compile(
    r"\W*(?:and|or|和"
    r"|(?:(?:your|the|final) )*(?:answer|solution|expression|equation)(?: here)?)?\W*",
    re.IGNORECASE,
)
_PLAIN_ENDING = re.compile(r"Answer: (\(*[0-9]+ ?[-+*/] ?[0-9(][-+*/()0-9 =]{0,200}[0-9)])")
_BRACE = re.compile(r"[{}]")
_MID_EQUATION = re.compile(r"(?:[0-9)}]\s*(?:[-+*/×÷^]|\\times|\\div|\\cdot)|=)[\s$]*\Z")


class Mark(NamedTuple):
    rank: int
    content: str
    end: int
    start: int = 0
    is_a_check: bool = False  # whether it marks only the result of one step


def plain_ending(text: str) -> str | None:
    """A shortcut for the commonest output, whose last line is a label and plain arithmetic."""
    start = text.rfind("\n") + 1
    found = _PLAIN_ENDING.fullmatch(text, start)
    return found[1] if found else None


def last_mark(text: str) -> Mark | None:
    chosen = None
    for found in deque(_MARK.finditer(text), maxlen=MOST_MARKS):
        mark = _read(text, found)
        if mark is None or (len(mark.content) < 80 and _PLACEHOLDER.fullmatch(mark.content)):
            continue
        if chosen is None or _replaces(mark, chosen):
            chosen = mark._replace(start=found.start())
    return chosen


def _replaces(later: Mark, earlier: Mark) -> bool:
    if later.is_a_check and len(operands(earlier.content)) > 2:
        return False
    if later.rank >= earlier.rank:
        return True
    return later.rank > LOOSE_LABEL and is_answer(later.content)


def _read(text: str, found: re.Match[str]) -> Mark | None:
    start = found.end()
    if found["tag"]:
        return _tagged(text, found)
    if found["box"]:
        return _boxed(text, found)
    content, length = block_at(text[start : start + WINDOW])
    if whole := _whole_first_sentence(content):  # The rest of its line comes after the answer.
        content, length = whole, text.index(whole, start) + len(whole) - start
    if found["label"]:
        on_the_same_line = "\n" not in text[start : start + length]
        if on_the_same_line or is_answer(content):
            return Mark(LABEL, content, start + length)
    if found["loose"] and is_answer(content):
        return Mark(LOOSE_LABEL, content, start + length)
    if found["said"] and opens_with_answer(content):
        return Mark(LABEL, content, start + length)
    return None


def _whole_first_sentence(content: str) -> str | None:
    first, *others = sentences_of(content) or [""]
    is_whole = any(len(operands(arithmetic)) > 2 for arithmetic in sums_in(first))
    return first if others and is_whole and "\n" not in content else None


def _tagged(text: str, found: re.Match[str]) -> Mark | None:
    opener = found["tag"]
    start = found.end()
    closer = opener.replace("begin", "end") if found["part"] else f"{opener[0]}/{opener[1:]}"
    either = re.compile(f"({re.escape(closer)})|{re.escape(opener)}", re.IGNORECASE)
    if (following := either.search(text, start)) and following[1]:
        return Mark(TAG, text[start : following.start()], following.end())
    # Generation is often stopped at the closing tag, which is then left out.
    if not following and opens_with_answer(rest := text[start:], begun=True):
        return Mark(TAG, rest, len(text))
    return None


def _boxed(text: str, found: re.Match[str]) -> Mark | None:
    depth = 1
    for brace in _BRACE.finditer(text, found.end(), found.end() + MAX_LENGTH + 1):
        depth += 1 if brace[0] == "{" else -1
        if not depth:
            before = text[max(0, found.start() - WINDOW) : found.start()]
            if _MID_EQUATION.search(before[-20:]):  # as in 4×6 = \boxed{24}
                return _boxed_result(before + text[found.start() : brace.end()], brace.end())
            return Mark(BOX, text[found.end() : brace.start()], brace.end())
    return None


def _boxed_result(through_the_box: str, end: int) -> Mark:
    equation = final_arithmetic(through_the_box)
    is_one_step = "\n" not in equation and len(operands(sentences_of(through_the_box)[-1])) == 2
    return Mark(BOX, equation, end, is_a_check=is_one_step)
