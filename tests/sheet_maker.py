"""Seeded sheets whose marks are known: `python tests/sheet_maker.py 2000` marks that many.

The marks come from how each answer was made, never from the judge.
"""

import csv
import io
import json
import sys
from collections import Counter
from contextlib import chdir, redirect_stderr, redirect_stdout
from datetime import datetime, timedelta
from fractions import Fraction
from functools import cache
from itertools import combinations_with_replacement
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from openpyxl import Workbook

from make24 import cli, solve

WORDS = {
    "en": ["Name", "Your name", "Student", "Pupil number", "Class", "Timestamp", "Answer", "Cards"],
    "zh": ["姓名", "1、您的姓名：", "学生", "学号", "班级", "提交答卷时间", "答案", "题目"],
    "fr": ["Nom", "Élève", "Ton prénom", "Matricule", "Classe", "Horodateur", "Réponse", "Cartes"],
}
WORDINGS = {
    "en": [
        "Q{n}: Make {t} with {a}, {b}, {c}, {d}",
        "{n}. You get {a} {b} {c} {d}. Make {t}",
        "Question {n} (2 points): use a {a}, {b}, {c} and {d} to reach {t}",
        "731002{n}: {a} {b} {c} {d} = {t}",
        "Make {t}: {a}, {b}, {c}, {d}",
    ],
    "zh": [
        "{n}、请计算：{a} {b} {c} {d}，结果为{t}",
        "{n}、用{a}、{b}、{c}、{d}算{t}点",
        "第{n}题 算{t}，{a}，{b}，{c}，{d}",
        "{n}、{a}、{b}、{c}、{d}，4个数各用1次，结果为{t}",
        "第{n}题（{a}，{b}，{c}，{d}）得{t}",
    ],
    "fr": [
        "{n}) Fais {t} avec {a}, {b}, {c} et {d}",
        "Exercice {n} : {a} ; {b} ; {c} ; {d} pour {t}",
    ],
}
TIMES = [
    "%Y-%m-%d %H:%M:%S UTC",
    "%Y/%m/%d %I:%M:%S %p GMT+8",
    "%d %B %Y  %I:%M %p",
    "%m/%d/%y %H:%M:%S",
]
LAYOUTS = ["headed"] * 5 + ["beside", "long", "numbered", "versions", "ticks", "totals", "chat"]
NAMES = [f"{one} {other}" for one in ("Pupil", "学生", "Élève") for other in "BCDEFGHILMNOPRSUVWYZ"]


@cache
def solvable(target):
    hands = combinations_with_replacement(range(1, 11), 4)
    return [(hand, found) for hand in hands if (found := [*map(str, solve(hand, target))])]


class Maker:
    def __init__(self, seed):
        self.chance = chance = Random(seed)
        self.layout = chance.choice(LAYOUTS)
        self.language = chance.choice(["en", "en", "zh", "zh", "fr"])
        self.words = WORDS[self.language]
        self.target = chance.choice([24] * 5 + [36])
        self.count = 1 if self.layout == "chat" else chance.randint(1, 6)
        versions = 2 if self.layout == "versions" else 1
        dealt = chance.sample(solvable(self.target), self.count * versions)
        self.hands = [dealt[start::versions] for start in range(versions)]
        self.wording = chance.choice(WORDINGS[self.language])
        self.skill = chance.choice([0.1, 0.4, 0.7, 0.95])
        self.names = chance.sample(NAMES, chance.choice([2, 3, 5, 12, 30]))
        if chance.random() < 0.1:
            self.names[-1] = "Mean"
        self.options, self.files = [], {}

    def heading(self, number, hand):
        a, b, c, d = hand
        return self.wording.format(n=number, t=self.target, a=a, b=b, c=c, d=d)

    def answer(self, hand, solutions):
        """Its text, and whether it is right."""
        chance = self.chance
        if chance.random() < self.skill:
            text = chance.choice(solutions).replace(" ", chance.choice(["", " "]))
            signs = chance.choice([{}, str.maketrans("*/()", "×÷（）")])
            return text.translate(signs) + chance.choice(["", f"={self.target}"]), True
        a, b, c, d = chance.sample(hand, 4)
        values = {
            f"{a}+{b}+{c}+{d}": a + b + c + d,
            f"({a}+{b})*{c}-{d}": (a + b) * c - d,
            f"{a}*{b}+{c}/{d}": a * b + Fraction(c, d),
        }
        text = chance.choice(
            [*values, *values, "", "", f"{a}*{b}", f"{a}+{b}+{c}+{d + 11}", "no idea"]
        )
        return text, values.get(text) == self.target

    def make(self):
        """The file's name, and each pupil's score."""
        self.versions = {name: self.chance.randrange(len(self.hands)) for name in self.names}
        self.papers = {name: self.paper(name) for name in self.names}
        scores = {name: self.score(paper) for name, paper in self.papers.items()}
        if self.layout == "chat":
            items = (
                f"{n}. {name} {self.papers[name][0][0]}" for n, name in enumerate(self.names, 1)
            )
            text = "\n".join(["#接龙", self.heading(1, self.hands[0][0][0]), "", *items])
            self.files["sheet.txt"] = text.encode()
            return "sheet.txt", scores
        return self.save(self.long_rows() if self.layout == "long" else self.wide_rows()), scores

    def score(self, paper):
        """None for a pupil who wrote nothing. The teacher's own marks leave no cell empty."""
        took_part = any(text for text, _right in paper) or self.layout in ("ticks", "totals")
        return sum(right for _text, right in paper) if took_part else None

    def paper(self, name):
        return [self.answer(*dealt) for dealt in self.hands[self.versions[name]]]

    def wide_rows(self):
        chance, words = self.chance, self.words
        start = datetime(2026, 3, 12, 11, 50)
        sent = [
            (name, paper, start + timedelta(hours=20, minutes=7 * n))
            for n, (name, paper) in enumerate(self.papers.items())
        ]
        timed = chance.random() < 0.6 and self.layout not in ("ticks", "totals")
        if timed and chance.random() < 0.4 and self.score(self.papers[self.names[0]]) is not None:
            sent.append((self.names[0], self.paper(self.names[0]), start))
        chance.shuffle(sent)
        self.sent = sent
        groups = [[(chance.choice(words[:3]), [name for name, _paper, _time in sent])]]
        if timed:
            spelling = chance.choice(TIMES)
            groups.append([(words[5], [f"{time:{spelling}}" for _name, _paper, time in sent])])
        numbers = {name: number for number, name in enumerate(self.names, 1)}
        extras = [
            (words[3], [f"{numbers[name]:02}" for name, *_rest in sent]),
            (words[4], [f"4{'AB'[numbers[name] % 2]}" for name, *_rest in sent]),
            ("Email", [f"p{numbers[name]}@school.example" for name, *_rest in sent]),
        ]
        if self.layout != "totals":
            extras += [
                ("难度如何？（1、2、3、4、5）", [chance.randint(1, 5) for _row in sent]),
                ("Comments", [chance.choice(["", "", "fun", "too hard"]) for _row in sent]),
                ("Total score", [*map(self.tools_score, sent)]),
            ]
        groups += [[extra] for extra in extras if chance.random() < 0.3]
        groups.append(self.question_columns())
        chance.shuffle(groups)
        columns = [column for group in groups for column in group]
        return [
            [heading for heading, _cells in columns],
            *zip(*(cells for _h, cells in columns), strict=True),
        ]

    def tools_score(self, submission):
        """A form's own score knows nothing of 24. Beside her ticks, it is her own count of them."""
        right = sum(right for _text, right in submission[1])
        return right if self.layout == "ticks" else f"{self.chance.randint(0, 3)}.00 / 3"

    def question_columns(self):
        chance, sent = self.chance, self.sent
        if self.layout == "totals":
            total = {"en": "Score", "zh": "得分", "fr": "Total"}[self.language]
            return [(total, [sum(right for _t, right in paper) for _n, paper, _time in sent])]
        label = chance.choice(["Q{}", "{}", "第{}题"])
        beside = chance.choice([None, None, "key", "score"])
        signs = chance.choice(["✓✗", "√×", "对错", "10"])
        columns = []
        for place, (hand, solutions) in enumerate(self.hands[0]):
            texts = [paper[place][0] for _name, paper, _time in sent]
            heading = self.heading(place + 1, hand)
            keys = [solutions[0]] * len(sent)
            if self.layout == "ticks":
                marks = [signs[not paper[place][1]] for _name, paper, _time in sent]
                columns.append((label.format(place + 1), marks))
            elif self.layout == "beside":
                columns.append((f"Question {place + 1}", [heading] * len(sent)))
                columns.append((f"{self.words[6]} {place + 1}", [text or "-" for text in texts]))
                columns += [(f"Right answer {place + 1}", keys)] * (beside == "key")
            elif self.layout != "headed":
                columns.append((label.format(place + 1), texts))
            elif beside == "key":
                pair = [(f"{heading} - Response", texts), (f"{heading} - Right answer", keys)]
                columns += chance.sample(pair, 2)
            else:
                columns.append((heading, texts))
                if beside == "score":
                    columns.append((f"{heading} [Score]", [chance.randint(0, 1) for _row in sent]))
                    columns.append((f"{heading} [Commentaires]", [""] * len(sent)))
        if self.layout in ("numbered", "versions"):
            self.give_hands()
        if self.layout == "versions":
            spelling = chance.choice(["{}", "Version {}", "第{}套"])
            cells = [spelling.format(self.versions[name] + 1) for name, *_rest in sent]
            columns.insert(0, (chance.choice(["Version", "试卷", "Sujet"]), cells))
        return columns

    def give_hands(self):
        lines = ["version,number,cards,target"]
        for version, hands in enumerate(self.hands, 1):
            for number, (hand, _solutions) in enumerate(hands, 1):
                lines.append(f"{version},{number},{' '.join(map(str, hand))},{self.target}")
        self.files["hands.csv"] = "\n".join(lines).encode()
        self.options = ["--hands", "hands.csv"]

    def long_rows(self):
        chance, words = self.chance, self.words
        with_key = chance.random() < 0.5
        rows = [
            [name, self.heading(place + 1, hand), paper[place][0], *[solutions[0]] * with_key]
            for name, paper in self.papers.items()
            for place, (hand, solutions) in enumerate(self.hands[0])
        ]
        chance.shuffle(rows)
        return [[words[0], words[7], words[6], *["Correct Answers"] * with_key], *rows]

    def save(self, rows):
        chance = self.chance
        rows = [["Week 3, class 4"], []] * (chance.random() < 0.3) + rows
        if chance.random() < 0.25:
            book, file = Workbook(), io.BytesIO()
            for row in rows:
                book.active.append(row)
            book.save(file)
            self.files["sheet.xlsx"] = file.getvalue()
            return "sheet.xlsx"
        csv.writer(text := io.StringIO(), delimiter=chance.choice(",,;\t")).writerows(rows)
        self.files["sheet.csv"] = text.getvalue().encode(
            chance.choice(["utf-8", "utf-8-sig", "utf-16"])
        )
        return "sheet.csv"


def outcome_of(seed):
    """Whether the sheet was marked "right" or "wrong", or the teacher was "asked"; and why."""
    maker = Maker(seed)
    name, scores = maker.make()
    with TemporaryDirectory() as folder, chdir(folder):
        for path, data in maker.files.items():
            Path(path).write_bytes(data)
        with redirect_stdout(out := io.StringIO()), redirect_stderr(err := io.StringIO()):
            status = cli.main(["mark", name, "--json", "--lang", "en", *maker.options])
    if status:
        return "asked", err.getvalue()
    out_of = None if maker.layout == "totals" else maker.count
    pupils = map(json.loads, out.getvalue().splitlines())
    marked = Counter((pupil["name"], pupil["score"], pupil["out_of"]) for pupil in pupils)
    expected = Counter((name, score, out_of) for name, score in scores.items())
    return "right" if marked == expected else "wrong", f"{err.getvalue()}{marked}\n{expected}"


if __name__ == "__main__":
    first = int(sys.argv[2]) if sys.argv[2:] else 0
    print(Counter(outcome_of(first + seed)[0] for seed in range(int(sys.argv[1]))))
