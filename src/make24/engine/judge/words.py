"""The words that an answer may have, in English and in Chinese."""

import re

from make24.engine.judge.spelling import MAX_LENGTH, PLAIN

# Each kind of token, and the words that stand for it. The first pattern to match counts.
_WORDS = {
    "|": (  # another solution follows
        r"or|also|alternatively|(?:solution|method|way) ?[0-9]{1,2} ?[:.)]",
        r"或者|或|还可以|(?:方法|解法|法)(?:[一二三四五六七八九十]:?|[0-9]:)",
    ),
    ",": (  # a label, or a word that joins steps
        r"(?:(?:the|my|one|a) )?(?:final )?(?:answer|ans|solution|expression|equation)(?: is)? ?:?"
        r"|step ?[0-9]{1,2}(?: ?[:.)]|(?= ))|steps:?|(?:then|next|first|second|third|finally):?"
        r"|and|so|now|last(?:ly)?|after that|therefore|thus|because|done"
        r"|(?:i|we) (?:got|get|did|found|have|think)(?: it['’]?s)?:?",
        r"(?:最终|我的)?(?:答案|算式|解答|解|答)[是为]?:?|第[一二三四五六七八九0-9]步:?"
        r"|(?:首先|其次|然后|接着|最后|所以|因此|因为|先|再)(?:计算|算|用|把)?|我[算得]的?[是出到]:?",
    ),
    "=": (
        r"(?:which |that )?(?:is equal to|equals|makes|gives|is)",
        r"等于|得到|得",
    ),
    "+": ("plus", "加上|加"),
    "-": ("minus", "减去|减"),
    "*": ("times|multiplied by", "乘以|乘"),
    "/": ("divided by", "除以"),  # Not 除 alone, by which 3 除 6 is 2.
    " ": ("points", "点|點"),
}
_PATTERNS = [
    (kind, re.compile(rf"(?:{english})(?:(?<![a-z])|(?![a-z]))|{chinese}", re.IGNORECASE))
    for kind, (english, chinese) in _WORDS.items()
]

_CLAIM = re.compile(
    r"""
    (?:(?:so|thus|therefore|sorry|i\ think|the\ answer\ is|(?:final\ )?answer)\ )*
    (?:(?:there\ is|there's|there\ are|it\ is|it's|its|this\ is|it|this|we|you)\ |
       (?:this|the|these)\ (?:hand|puzzle|one|cards|numbers)\ (?:(?:is|are|has|have)\ )?)?
    (?:has\ )?
    (?: no | none | no\ ?ans | impossible | not\ possible | unsolvable | not\ solvable
      | no\ ?(?:possible\ |valid\ )?(?:solutions?|answers?|way|expression)
        (?:\ exists?|\ possible|\ found)?
      | (?:cannot|can\ not|can'?t)\ (?:be\ (?:done|solved|made)|make\ (?P<made>[-0-9/]+)) )
    (?:\ to\ (?:make|get|reach|solve|do)(?:\ it|\ (?P<goal>[-0-9/]+))?)?
    (?:\ (?:with|using|from|for|to)\ (?:(?:these|this|the|given|cards|numbers|hand|puzzle|and)\ ?
                                       |[0-9]++\ ?)++)?
    |
    (?:(?:答案?[是为]?|解|所以|因此|我认为|[此本该这][道一]?题
       |这[手组些]牌|这?[四几][张个][牌数]字?)\ ?)*
    (?: [无無]解 | [没沒]有?解法? | [无無]答案 | [没沒]有?答案 | 不存在解? | 做不到
      | (?:[算凑得]不[出到]来?|(?:不可能|不能|[无無]法)(?:[算凑得][出到成]|组成)?)
        \ ?(?P<wanted>[-0-9/]+)?\ ?点? ) 的?
    """,
    re.VERBOSE,
)
GIVING_UP = (
    r"(?:sorry )?(?:i )?(?:(?:do not|don'?t) know|dunno|idk|not sure|give up"
    r"|(?:can ?not|can'?t|couldn'?t) do (?:it|this(?: one)?)|too hard)(?: sorry)?"
    r"|(?:i have )?no idea"
    r"|(?:老师 ?)?(?:我|[这此][道一]?题){0,3}"
    r"(?:不会[做算写]?|不會|不知道|不懂|没[做算想]出来|[做想]不出来?|太难|放弃)[了啊呀]?"
)
_AROUND_A_CLAIM = re.compile(r"\\(?:boxed|fbox|text|textbf|mathrm)|[^\w'/-]|_|(?<!\w)'|'(?!\w)")


def word_at(plain: str, position: int) -> tuple[str, int] | None:
    """The kind of token that the words at a position stand for, and where they end."""
    for kind, pattern in _PATTERNS:
        if found := pattern.match(plain, position):
            return kind, found.end()
    return None


def claims_no_solution(text: str, target: object = None) -> bool:
    """Whether the text says that there is no solution, and nothing else."""
    if len(text) > MAX_LENGTH or not re.search(r"(?i)n|imp|[^\x00-\xff]", text):
        return False
    if "?" in (plain := text.translate(PLAIN).lower()):
        return False
    claim = _CLAIM.fullmatch(" ".join(_AROUND_A_CLAIM.sub(" ", plain).split()))
    if not claim:
        return False
    named = claim["made"] or claim["goal"] or claim["wanted"]
    return not named or target is None or named == str(target)


def gives_up(text: str) -> bool:
    """Whether the text says that its writer cannot do the hand, and nothing else."""
    if len(text) > 40:
        return False
    said = _AROUND_A_CLAIM.sub(" ", text.translate(PLAIN).lower().replace("’", "'"))
    return bool(re.fullmatch(GIVING_UP, " ".join(said.split()))) or text.strip() in ("?", "？")
