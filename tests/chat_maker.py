"""Seeded group chats with homework in them, whose marks are known from how each line was made.

The shapes are those that public parsers of these programs' chats read, such as
Pustur/whatsapp-chat-parser and ChatLab/ChatLab.
"""

from datetime import datetime, timedelta
from itertools import combinations_with_replacement
from random import Random

from make24 import solve_one
from make24.engine.puzzle import Puzzle
from make24.game.racing.homework import new_homework
from make24.game.racing.runs import Played, code_of, result_line

SHAPES = {
    "WeChat for Windows": "{who}:\n{text}\n",
    "WeChat for Mac": "{who} {time:%Y/%m/%d %H:%M}\n{text}\n",
    "WeChat 4": "{who}\n{time.year}年{time:%m}月{time:%d}日 {time:%H:%M}\n{text}\n",
    "WeChat by email": "{who}  {time:%H:%M}\n\n{text}\n\n",
    "QQ, exported": "{time:%Y-%m-%d %H:%M:%S} {who}(10001)\n{text}\n",
    "QQ, copied": "{who}: {time:%m-%d %H:%M:%S}\n{text}\n",
    "WhatsApp for Android": "{time.month}/{time.day}/{time:%y, %I:%M}\u202fPM - {who}: {text}",
    "WhatsApp for iOS": "\u200e[{time:%d.%m.%y, %H:%M:%S}] ~\u202f{who}: {text}",
    "WhatsApp Web": "[{time:%H:%M, %d/%m/%Y}] {who}: {text}",
}
NOISE = [
    *(
        "收到",
        "谢谢老师🌹🌹",
        "Thanks! 👍",
        "[图片]",
        "<Media omitted>",
        "See you at 8:00 PM 24 April",
    ),
    *("Is it due on 3/4?", "明天带：\n1. 水杯\n2. 跳绳", "@老师 第3题不会", "I love make24"),
]


def sent_back(homework, name, marks):
    """`marks` has r, h or m for each hand: right, helped or missed."""
    hands = [
        Played(puzzle, 12.3, "" if mark == "m" else str(solve_one(puzzle.cards)), mark == "h")
        for (puzzle, *_rest), mark in zip(homework.hands, marks, strict=True)
    ]
    return result_line(homework._replace(hands=tuple(hands), done=len(hands), name=name))


def homework_of(title, *hands):
    return new_homework(title, tuple(Played(Puzzle(hand)) for hand in hands), 0)


def as_a_chat(messages, shape):
    start = datetime(2026, 3, 2, 19, 5)
    return "\n".join(
        SHAPES[shape].format(who=who, text=text, time=start + timedelta(minutes=place))
        for place, (who, text) in enumerate(messages)
    )


def term_of_homework(seed, pupils, weeks, hands=10):
    """The messages, and each pupil's score for each week, which is None if she sent nothing."""
    chance = Random(seed)
    solvable = [hand for hand in combinations_with_replacement(range(1, 10), 4) if solve_one(hand)]
    names = [
        chance.choice(["Pupil {}", "学生{}", "Élève {} Marsh"]).format(n) for n in range(pupils)
    ]
    scores = {name: [None] * weeks for name in names}
    messages = []
    for week in range(weeks):
        homework = homework_of(f"第{week + 1}周 Week {week + 1}", *chance.sample(solvable, hands))
        messages.append(("老师", f"{homework.title}\n(1) 1 2 3 4\n{code_of(homework)}"))
        for name in chance.sample(names, pupils - week % 3):
            marks = chance.choices("rrrhm", k=hands)
            line = sent_back(homework, name, marks)
            scores[name][week] = hands - marks.count("m")
            parent = f"{chance.choice(names)}妈妈"  # never to be taken for the pupil
            wrapped = f"{line[:70]}\n{line[70:]}"
            messages.append((parent, chance.choice([line, f"老师好 {line} 谢谢🙏", wrapped])))
            quoted = f"「{parent}：{chance.choice([line, line[:-30] + '...'])}」\n- - - - -\n真棒"
            others = [chance.choice(NOISE), chance.choice(NOISE), line, quoted]
            messages.append((f"Parent {chance.randrange(99)}", chance.choice(others)))
    return messages, scores
