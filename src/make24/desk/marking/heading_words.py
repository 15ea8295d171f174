"""What a heading says: that its column holds names, or a question and its hand, or neither."""

import re

from make24.desk.formats.columns import is_known, plain
from make24.engine.puzzle.reading import card_words, without_numbering

NAME = re.compile(r"\bname\b|surname|姓名|名字|昵称|^(?:pupil|student|player|child|学生|姓|名)s?$")
NOT_A_PUPILS = re.compile(
    r"user|file|class|team|teacher|school|parent|班|老师|教师|家长|学校|微信|用户"
)
NAME_PART = re.compile(r"first|last|given|family|surname|^[姓名]$")
PUPIL_ID = re.compile(r"学号|考号|座号|座位号|(?:student|pupil)[ _]?(?:id|number|no\b)|roll n")
OTHER_NAME = re.compile(r"e-?mail|user ?name|提交者|填写人|邮箱|用户名|微信昵称")
CLASS = re.compile(r"\W*(?:[0-9]+\W*)?(?:your |[你您]的)?(?:class|班级)\W*")
QUESTION = re.compile(r"(?:question|q|题号|问题)(?:[ _]?(?:no\.?|number|#))?|number")
# What form tools and teachers add beside the answers.
ASIDE = re.compile(r"^(?:points|feedback) - |\[(?:score|feedback)\]$|得分$")
TOTALS = re.compile(r"totals?|average|mean|合计|总计|平均分?|正确率")

NUMBERED = re.compile(
    r"第\s*([0-9]{1,3}|[一二三四五六七八九十]{1,3})\s*题"
    r"|(?:\bq|\b(?:question|problem) ?#?|题目?|答案)([0-9]{1,3})(?![0-9、,])"
    r"|^(?:q|answer|hand|cards)[ _]?([0-9]{1,3})(?:$|[:.])"
)
_FIRST = re.compile(r"\W*([0-9]{1,3})(?:[.)、:]|$)")
_TARGET = re.compile(
    r"(?:\b(?:make|get|reach|target|equals?)\b(?: is| of)?|=|→"
    r"|算出?|得到?|凑[成出]?|目标数?[是为]?|等于)"
    r" ?:? ?(-?[0-9]+(?:/[0-9]+)?)(?![0-9]|[,、][0-9])|([0-9]+) ?点"
)
_WORTH = re.compile(r"[(\[【][0-9. ]+(?:points?|pts?|marks?|分)[)\]】]")
_CARD = r"\(?[-−]?(?:[0-9]+(?:[./][0-9]+)?|(?<![a-z])[ajqkt](?![a-z]))\)?[♠♥♦♣]?"
_RUN = re.compile(rf"(?<![a-z0-9]){_CARD}(?:(?:[ ,、;和与]|\band\b)+{_CARD}){{2,}}")
_TOGETHER = re.compile(r"(?<![a-z0-9])(?!20[2-9][0-9])[0-9ajqkt]{4}(?![-/a-z0-9年])")


def question_number(heading: str) -> int | None:
    text = plain(heading)
    if not (found := NUMBERED.search(text) or _FIRST.match(text)):
        return None
    number = found[found.lastindex or 0]
    if number.isdecimal():
        return int(number)
    tens, ten, units = number.rpartition("十")
    if not ten:
        return _digit(units)
    return 10 * max(1, _digit(tens)) + _digit(units)


def is_only_a_number(heading: str) -> bool:
    """As Q2 is, and a form's "2. Class" is not."""
    return bool(question_number(heading)) and not re.search(r"[^\W\d]", NUMBERED.sub("", heading))


def _digit(character: str) -> int:
    return "一二三四五六七八九".find(character) + 1 if character else 0


def hand_in(heading: object) -> str | None:
    """The cards among a heading's words, and "= target" if it names one."""
    text = plain(heading)[:300]
    if ASIDE.search(text):
        return None
    text = NUMBERED.sub(" | ", _WORTH.sub(" | ", without_numbering(text)))
    target = next((found[1] or found[2] for found in _TARGET.finditer(text)), None)
    text = _TARGET.sub(" | ", text)
    if runs := _RUN.findall(text):
        longest = max(runs, key=lambda run: len(re.findall(_CARD, run)))
        cards = re.sub(r"\band\b|[和与]", " ", longest)
    elif together := _TOGETHER.search(text):
        cards = together[0]
    else:
        return None
    return f"{cards} = {target}" if target else str(cards)


def without_form_numbers(headings: dict[str, str], hand_size: int) -> dict[str, str]:
    """A form numbers its questions in turn, so its "4、3、3、8、8" has four cards."""
    numbered = {key: found for key, text in headings.items() if (found := _FIRST.match(text))}
    if len({int(found[1]) - place for place, found in enumerate(numbered.values())}) != 1:
        return headings
    rests = {key: found.string[found.end() :] for key, found in numbered.items()}
    sizes = [
        len(card_words(hand.partition("=")[0]))
        for hand in filter(None, map(hand_in, rests.values()))
    ]
    if len(rests) > 1 and all(size == 1 or size >= hand_size for size in sizes):
        return headings | rests
    return headings


def is_heading(cell: object) -> bool:
    text = plain(cell)
    named = NAME.search(text) or PUPIL_ID.search(text) or NUMBERED.search(text)
    return bool(
        named or is_known(cell) or (not re.search(r"[+*×÷]\s*[(0-9]", text) and hand_in(cell))
    )
