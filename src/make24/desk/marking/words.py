"""The few words that we know in headings. Each is only a guess, until the cells agree."""

import re

from make24.desk.marking.layout import Role

NOT_A_PUPILS = re.compile(
    r"user|file|class|team|teacher|school|parent|quiz|班|老师|教师|家长|学校|微信|用户"
)
NAME_PART = re.compile(r"first|last|given|family|surname|^[姓名]$")
ACCOUNT = re.compile(r"user ?name|提交者|填写人|用户名|微信昵称")
ANONYMOUS = re.compile(r"an[oó]n[iy]m\w*|匿名\w*")
WHOLE_SCORE = re.compile(r"total|总")
SUMMARY = re.compile(
    r"(?:\w+ )?(?:totals?|average|mean):?|\w{0,2}(?:合计|总计|平均分?|正确率|最[高低]分):?"
)

_ROLES: dict[Role, str] = {
    "id": r"学号|考号|座位?号"
    r"|(?:student|pupil|sis)[ _]?(?:id|number|no\b)|roll n|^id(?: number)?$",
    "name": r"\bname\d?\b|surname|姓名|名字|昵称|^(?:pupil|student|player|child|学生|姓|名)s?$",
    "class": r"^\W*(?:[0-9]+\W*)?(?:(?:your )?(?:class|section)|(?:[你您]的|所在)?班级?)\W*$",
    "version": r"version|版本|卷别|^试?卷$|哪一?套|第几套",
    "attempt": r"^attempt|第几次|提交次数",
    "question": r"^(?:(?:question|q|题号|问题)(?:[ _]?(?:no\.?|number|#))?|number)$",
    "total": r"score|total|points|^marks?$|^grade\b|得分|总分|成绩|分数",
}


def role_named(heading: str) -> Role | None:
    """For a heading as `plain` gives it."""
    return next((role for role, words in _ROLES.items() if re.search(words, heading)), None)
