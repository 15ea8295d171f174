"""What a sentence says of an answer or of the hand: that it is wrong, or that there is none."""

import re

from make24.engine.judge.words import claims_no_solution

_IS_WRONG = r"""
    (?:(?:actually|also|still|clearly|really|however,?)\ )?
    (?: (?:is|was|['’]s|seems|looks|would\ be)\ (?:\w+ly\ |also\ |still\ )?
        (?:wrong|incorrect|invalid|false|illegal|a\ mistake|an\ error|no\ good)
      | (?:(?:is|was|['’]s)\ (?:\w+ly\ |also\ |still\ )?not|(?:is|was)n['’]t)\ (?:quite\ )?
        (?:right|correct|valid|allowed|true|it\b|equal|[0-9]
          |(?:an?|the|my)\ (?:valid\ |right\ |correct\ |final\ )?(?:solution|answer))
      | (?:does\ not|did\ not|will\ not|(?:doesn|didn|won)['’]t)
        \ (?:work|equal|make|give|reach|count|use\ (?:all|every|the\ [0-9]|[0-9]))
      | fails | failed | (?:breaks|violates)\ (?:the|a)\ rules? )
"""
_THE_ANSWER = r"""
    (?<!if\ )(?<!whether\ )\b
    (?: (?:this|that|the|my)(?:\ above)?\ (?:answer|expression|solution|equation|result|one)
      | the\ above | this | that | it | which )
"""
_TAKING_BACK = r"""
    \b(?: wait,?\ no | no,?\ wait | (?:scratch|forget)\ that | i\ give\ up
        | i\ (?:made\ (?:a\ mistake|an\ error)|was\ wrong)
        | (?:ignore|disregard)\ (?:the\ above|that|this|it)\b )
  | (?:\A|[,(–—-])\W*+(?:no|nope|wrong|incorrect|invalid)\W*+\Z
  | (?<![对是果])不(?:对|正确|成立|行) | (?<![没有不])(?:错了|是错误?的|有误) | 我?放弃
"""
_OPTIONS = re.VERBOSE | re.IGNORECASE
_UNEQUAL = r"(?:≠|\\neq?\b|!=|不等于|不是\s?[0-9])"
_DENIES_THE_MARK = re.compile(
    rf"(?:\A\W*+|{_THE_ANSWER}\ ?){_IS_WRONG} | \A[\s$]*+{_UNEQUAL} | {_TAKING_BACK}", _OPTIONS
)
_DENIES_THE_LAST = re.compile(
    rf"(?:[0-9)}}$`*]\ |{_THE_ANSWER}\ ?){_IS_WRONG} | {_UNEQUAL} | {_TAKING_BACK}", _OPTIONS
)
_CALLED_WRONG = re.compile(
    r"""(?: \b(?:wrong|incorrect|invalid|failed)
            (?:\ (?:answer|attempt|example|expression|solution|one|try)(?:\ is|\ was|\ would\ be)?)?
          | (?:\b(?:is|be)\ not|n['’]t|\bcannot\ be) | 错误的?(?:答案|算式)?是? | 不是 )
        [\ :：*$]*\Z""",
    _OPTIONS,
)
_OFFERS = re.compile(
    r"\b(?:meant?|rather|instead|should be|correction|found|works)\b|更正|应该是|改为|找到",
    re.IGNORECASE,
)

_MAKING = (
    r"(?:make|made|get|reach|obtain|form|achiev|arriv|result|yield|equal|give|produc|solv|total)"
)
_CLAIM = re.compile(
    rf"""
      \bno\ (?:(?:possible|valid|exact|such|known)\ )*
        (?:solutions?|answers?|ways?|expressions?|combinations?|equations?)\b
        (?=\W*\Z|,|\ (?:exists?|found|possible|is\ possible|(?:was|can\ be|could\ be)\ found
                       |for|to|with|using|from|of|that|which|in\ this\ case|here
                       |as|because|since)\b)
    | (?<!not\ )(?:\bimpossible|(?:\bnot|n['’]t)\ possible)
        (?=\W*\Z|\ (?:with|using|for|from|because|as)\b|\ to\ (?:{_MAKING}|combine|use|find|create))
    | \b(?:unsolvable|not\ solvable)\b
    | (?:\bcan\ ?not|\bcan['’]t|\bcould\ not|\bcouldn['’]t|\bunable\ to)
        \ (?:be\ )?(?:{_MAKING}|done|combine|used\ to|find\ (?:a|an|any|one)\b)
    | \b(?:does|do)(?:\ not|n['’]t)\ have\ (?:a|any)\ (?:valid\ |possible\ )?solution
    | \bnone\ of\ the\ (?:possible\ )?(?:combinations|expressions|operations)
    | [无無]解 | [没沒]有(?:可行的?|有效的?)?解 | 不存在.{{0,12}}(?:解|算式|表达式)
    | (?:[无無]法|不可能|不能).{{0,24}}?(?:[算凑得][出到成]|组成) | [算凑得]不[出到]
    """,
    _OPTIONS,
)
# It is in doubt, or is about only some of the ways.
_NO_CLAIM = re.compile(
    r"""\b(?:if|whether|unless|maybe|perhaps|might|may|or\ else|yet|so\ far|(?:this|that)\ way
           |from\ here|approach|(?:these|those|this)\ steps?|remaining|other\ (?:solutions?|ways?)
           |without\ (?:using\ )?(?:fractions|division|brackets|parentheses|negative))\b
      | [?？] | 如果|是否|也许|或许|这样|并非|不是[无無]解""",
    _OPTIONS,
)
_GOAL = re.compile(
    rf"(?:{_MAKING}\w*(?: (?:to|at|in|of|the|an?|number|target|value|result|total|exactly))*"
    r"|[算凑得]不?[出到成]|组成) ?\$?(-?[0-9]+(?:/[0-9]+)?)(?![0-9]|,? [0-9])",
    re.IGNORECASE,
)
_TURNS_ROUND = re.compile(
    r"\b(?:but|however|although|or|except)\b.*[0-9]|[但或].*[0-9]", re.IGNORECASE
)


def denial_of_mark(sentence: str) -> re.Match[str] | None:
    """Where a sentence, or the end of one, denies the marked answer before it."""
    return _DENIES_THE_MARK.search(sentence)


def after_denial(sentence: str) -> str | None:
    """What a sentence says after it last denies some arithmetic; None if it denies none."""
    denials = [*_DENIES_THE_LAST.finditer(sentence)]
    return sentence[denials[-1].end() :] if denials else None


def calls_it_wrong(before: str) -> bool:
    """Whether the words just before a mark deny it."""
    return bool(_CALLED_WRONG.search(before[-50:]))


def offers_an_answer(sentence: str) -> bool:
    return bool(_OFFERS.search(sentence))


def claim_in(sentence: str) -> str | None:
    """A sentence's claim that there is no solution, in words that the judge reads."""
    if claims_no_solution(sentence):
        return sentence
    claim = _CLAIM.search(sentence)
    if not claim or _NO_CLAIM.search(sentence) or _TURNS_ROUND.search(sentence, claim.end()):
        return None
    # The judge knows whether that is the target, or only a number on the way.
    goal = _GOAL.search(sentence, claim.start())
    return f"no solution to make {goal[1]}" if goal else "no solution"
