"""Whether a sentence says that an answer is wrong."""

import re

_IS_WRONG = r"""
    (?:(?:actually|also|still|clearly|really|however,?)\ )?
    (?: (?:is|was|['’]s|seems|looks|would\ be)\ (?:\w+ly\ |also\ |still\ )?
        (?:wrong|incorrect|invalid|false|illegal|a\ mistake|an\ error|no\ good)
      | (?:(?:is|was|['’]s)\ (?:\w+ly\ |also\ |still\ )?not|(?:is|was)n['’]t)\ (?:quite\ )?
        (?:right|correct|valid|allowed|true|it\b(?!\?)|equal|[0-9]
          |(?:an?|the|my)\ (?:valid\ |right\ |correct\ |final\ )?(?:solution|answer))
      | (?:does\ not|did\ not|will\ not|(?:doesn|didn|won)['’]t)
        \ (?:work|equal|make|give|reach|count|use\ (?:all|every|the\ [0-9]|[0-9]))
      | (?:can\ ?not|can['’]t)\ be\ (?:right|correct|it\b)
      | (?:gives|makes|equals|is)\ -?[0-9/.]+,?\ not\ [0-9]
      | fails | failed | (?:breaks|violates)\ (?:the|a)\ rules? )
"""
_THE_ANSWER = r"""
    (?<!if\ )(?<!whether\ )\b
    (?: (?:this|that|the|my)(?:\ above)?\ (?:answer|expression|solution|equation|result|one)
      | the\ above | this | that | it | which )
"""
_TAKING_BACK = r"""
    \b(?: wait,?\ no | no,?\ wait | (?:scratch|forget)\ that | i\ give\ up | take\ (?:that|it)\ back
        | i\ (?:made\ (?:a\ mistake|an\ error)|was\ wrong)
        | (?:ignore|disregard)\ (?:the\ above|that|this|it)\b )
  | (?:\A|[,(–—-])\W*+(?:no|nope|wrong|incorrect|invalid)\W*+\Z
  | \A\W*+no,\ (?:that|this|it)\ (?:uses|gives|makes|misses|leaves)\b
  | (?<![对是果])不(?:对|正确|成立|行|符合) | (?<![没有不])(?:错了|是错误?的|有误) | 我?放弃
"""
_OPTIONS = re.VERBOSE | re.IGNORECASE
_UNEQUAL = r"(?:≠|\\neq?\b|!=|不等于|不是\s?[0-9])"
_DENIES_THE_MARK = re.compile(
    rf"(?:\A\W*+|{_THE_ANSWER}\ ?){_IS_WRONG} | (?:\A[\s$]*+|这个?(?:结果|算式)?){_UNEQUAL}"
    rf"| {_TAKING_BACK}",
    _OPTIONS,
)
_DENIES_THE_LAST = re.compile(
    rf"(?:[0-9)}}$`*]\ |{_THE_ANSWER}\ ?){_IS_WRONG} | {_UNEQUAL} | {_TAKING_BACK}", _OPTIONS
)
_CALLED_WRONG = re.compile(
    r"""(?: (?<!was\ )(?<!went\ )(?<!attempt\ )(?<!one\ )(?<!that\ )(?<!it\ )
            \b(?:wrong|incorrect|invalid|failed)
            (?:\ (?:answer|attempt|example|expression|solution|one|try)(?:\ is|\ was|\ would\ be)?)?
          | (?:\b(?:is|be)\ not|n['’]t|\bcannot\ be) | 错误的?(?:答案|算式)?是? | 不是 )
        [\ :：*$]*\Z""",
    _OPTIONS,
)


def denial_of_mark(sentence: str) -> re.Match[str] | None:
    """Where a sentence, or the end of one, denies the marked answer before it."""
    return _DENIES_THE_MARK.search(sentence)


def after_denial(sentence: str) -> str | None:
    """What a sentence says after it last denies some arithmetic; None if it denies none."""
    denials = [*_DENIES_THE_LAST.finditer(sentence)]
    return sentence[denials[-1].end() :] if denials else None


def calls_it_wrong(before: str) -> bool:
    """Whether the words just before an answer deny it."""
    return bool(_CALLED_WRONG.search(before[-50:]))
