"""Whether a sentence says that the hand has no solution."""

import re

from make24.engine.judge.words import claims_no_solution

_OPTIONS = re.VERBOSE | re.IGNORECASE
_MAKING = (
    r"(?:make|made|get|reach|obtain|form|achiev|arriv|result|yield|equal|give|produc|solv|total)"
)
_FINDING = rf"(?:{_MAKING}|combine|use|find|create|express|construct|arrange)"
_SOLUTION = r"""(?:(?:possible|valid|exact|such|known)\ )*
                (?:solutions?|answers?|ways?|expressions?|combinations?|equations?)\b"""
_CLAIM = re.compile(
    rf"""
      \bno\ {_SOLUTION}
        (?=\W*\Z|\ ?[,;:(—–]|\ to\ (?:\w+ly\ )?(?:{_FINDING}|do|th[ei])
          |\ (?:exists?|found|possible|is\ possible|(?:was|can\ be|could\ be)\ found
               |for|with|using|from|of|that|which|in\ this\ case|here|as|because|since)\b)
    | (?<!not\ )(?:\bimpossible|(?:\bnot|n['’]t)\ possible)
        (?=\W*\Z|\ (?:with|using|for|from|because|since|as)\b
          |\ to\ {_FINDING})
    | \A\W*+impossible\ ?[,(]
    | (?<!not\ )\b(?:unsolvable|not\ solvable)\b
    | (?:\bcan\ ?not|\bcan['’]t|\bcould\ not|\bcouldn['’]t|\bunable\ to)
        \ (?: be\ (?:{_MAKING}|done|combine|used\ to) | solve\b
            | find\ (?:one\W*\Z|(?:an?|any)\ (?!simpl|short|better|eas|more|differ|second))
            | (?:{_MAKING}|combine).{{0,40}}?(?:[0-9]|target) )
    | \b(?:does|do)(?:\ not|n['’]t)\ have\ (?:a|any)\ (?:valid\ |possible\ )?solution
    | \bnone\ of\ the\ (?:possible\ )?(?:combinations|expressions|operations)
    | [无無]解 | [没沒]有(?:可行的?|有效的?)?解(?![释釋]) | 不存在.{{0,12}}(?:解|算式|表达式)
    | (?:[无無]法|不可能|不能)(?:[^，；]|，(?=[0-9加减乘除])){{0,24}}?(?:[算凑得][出到成]|组成)
    | [算凑得]不[出到]
    """,
    _OPTIONS,
)
# It is in doubt, in the past, or about only some of the ways.
_NO_CLAIM = re.compile(
    r"""\b(?:if|whether|unless|maybe|perhaps|might|may|or\ else|yet|so\ far|(?:this|that)\ way
           |from\ here|approach|(?:these|those|this)\ steps?|remaining|other\ (?:solutions?|ways?)
           |at\ first|initially|thought\ (?:that|there|it)
           |seemed|not\ true|(?:false|wrong)\ that
           |without\ (?:using\ )?(?:fractions|division|brackets|parentheses|negative))\b
      | [?？] | 如果|是否|也许|或许|这样|并非|不是[无無]解|以为""",
    _OPTIONS,
)
_RESTRICTS = re.compile(r"\b(?:only|just|alone|without)\b|[只仅不]用|[只仅]靠", re.IGNORECASE)
_OPERATIONS = [
    re.compile(words, re.IGNORECASE)
    for words in ("add(?:ition|ing)|加", "subtract|减", "multipl[iy]|乘", "divi[sd]|除(?!非)")
]
_REASON = re.compile(r"\b(?:since|because|as)\b|[(（]|因为", re.IGNORECASE)
_GOAL = re.compile(
    rf"(?:{_MAKING}\w*(?: (?:to|at|in|of|the|an?|number|target|value|result|total|exactly))*"
    r"|[算凑得]不?[出到成]|组成) ?\$?(-?[0-9]+(?:/[0-9]+)?)(?![0-9]|,? [0-9])",
    re.IGNORECASE,
)
_TURNS_ROUND = re.compile(
    r"\b(?:but|however|although|or|except)\b.*[0-9]|[但或].*[0-9]", re.IGNORECASE
)
_FOUND_NONE = re.compile(rf"\W*i\ (?:\S+\ ){{1,3}}find\ (?:one|an?y?\ {_SOLUTION})\W*", _OPTIONS)
_NONE = r"(?:no\ solution|impossible|[无無]解)"
_ONE_OF_TWO = re.compile(
    rf"(?:\b(?:or|otherwise|else)\W{{1,3}}(?:\w+\ ){{0,3}}|或者?|否则){_NONE}"
    rf"| {_NONE}\W{{0,3}}(?:or\b|或)",
    _OPTIONS,
)


def claim_in(sentence: str) -> str | None:
    """A sentence's claim that there is no solution, in words that the judge reads."""
    if claims_no_solution(sentence):
        return sentence
    claim = _CLAIM.search(sentence)
    if not claim or _NO_CLAIM.search(sentence) or _TURNS_ROUND.search(sentence, claim.end()):
        return None
    reason = _REASON.search(sentence, claim.end())
    stated = sentence[: reason.start()] if reason else sentence
    if _leaves_out_an_operation(stated) or hedges_with_a_claim(sentence):
        return None
    # The judge knows whether that is the target, or only a number on the way.
    goal = _GOAL.search(stated, claim.start())
    return f"no solution to make {goal[1]}" if goal else "no solution"


def outright_claim_in(sentence: str) -> str | None:
    """One that is plain enough to take a marked answer's place."""
    claim = claim_in(sentence)
    if not claim or (sentence.isascii() and len(sentence.split()) == 1):
        return None
    clauses = re.split(r"[,;:，；：]|\b(?:but|actually|that)\b|其实", sentence, flags=re.IGNORECASE)
    is_whole = any(map(_is_only_a_claim, [sentence, *clauses]))
    return claim if is_whole or _GOAL.search(sentence) else None


def _is_only_a_claim(clause: str) -> bool:
    if clause.strip().lower() == "no":  # as in "No, I was right"
        return False
    return claims_no_solution(clause) or bool(_FOUND_NONE.fullmatch(clause))


def hedges_with_a_claim(sentence: str) -> bool:
    return bool(_ONE_OF_TWO.search(sentence))


def _leaves_out_an_operation(sentence: str) -> bool:
    named = sum(1 for operation in _OPERATIONS if operation.search(sentence))
    return 0 < named < len(_OPERATIONS) and bool(_RESTRICTS.search(sentence))
