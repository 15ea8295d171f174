"""The few words that we know in headings. Each only ranks what the cells allow."""

import re

from make24.desk.formats.columns import plain
from make24.desk.marking.given import Role

SOMEONE_ELSES = re.compile(
    r"user|file|class ?name|team|teacher|school|parent|quiz"
    r"|班级?名|老师|教师|家长|学校|微信|用户|提交者|填写人"
)
NAME_PART = re.compile(r"first|last|fore|given|family|surname|^[姓名]$")
ANONYMOUS = re.compile(r"an[oó]n[iy]m\w*|匿名\w*")
WHOLE_SCORE = re.compile(r"total|总")
# What a teacher calls a row that is no pupil's. None is anyone's name.
SUMMARY = re.compile(
    r"(?:\w+ )?(?:(?:sub)?totals?|average|median|std\.? ?dev\w*):?"
    r"|(?:top|highest|lowest)(?: score)?"
    r"|out of|(?:max|maximum|full) (?:marks|score|points)"
    r"|\w{0,3}(?:[合总小]计|平均分?|[正及]\w率|最[高低]分|满分|人数|标准差):?"
)
KEY = re.compile(
    r"(?:(?:model|right|correct) )?(?:answers?|solutions?)(?: key)?"
    r"|(?:标准|参考|正确)?答案|示?例:.*|示例"
)

_ROLES: dict[Role, str] = {
    "id": r"学号|考号|座位?号"
    r"|(?:student|pupil|sis)[ _]?(?:id|number|no\b)|roll n|^id(?: number)?$",
    "name": r"(?:\b|_|first|last|sur|fore)names?\d?\b|姓名|名字|昵称"
    r"|^(?:pupil|student|player|child|学生|姓|名)s?$",
    "class": r"^\W*(?:[0-9]+\W*)?(?:(?:your )?(?:class|section|year)"
    r"|(?:[你您]的|所在)?(?:班级?|年级))\W*$",
    "version": r"version|版本|卷别|^试?卷$|哪一?套|第几套",
    "attempt": r"^attempt|第几次|提交次数",
    "question": r"^(?:(?:question|q|题号|问题)(?:[ _]?(?:no\.?|number|#))?|number)$",
    "total": r"score|total|points|^marks?$|^grade\b|得分|总分|成绩|分数",
}


def role_named(heading: str) -> Role | None:
    said = re.sub(r"(?<=[^\x00-\x7f]) (?=[^\x00-\x7f])", "", plain(heading[:400]))  # 姓 名
    return next((role for role, words in _ROLES.items() if re.search(words, said)), None)
