"""The tables on one tab, whether one above another or side by side."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from itertools import pairwise

from make24.desk.formats.columns import plain
from make24.desk.formats.tables import TOO_MANY_CELLS, keyed
from make24.desk.marking import words
from make24.desk.marking.cells import kind_among, kind_of
from make24.desk.marking.given import ROLE_LABELS
from make24.desk.marking.headings import question_number
from make24.desk.marking.tables.headers import goes_on, have_marks, header_places
from make24.desk.marking.tables.table import Row, Table
from make24.desk.marking.tables.turning import turned
from make24.text.language import _

WIDEST_BLOCK = 50  # columns, of tables that stand side by side


def tables_among(
    name: str, rows: list[Row], named: Collection[str], sizes: Mapping[int, int]
) -> Iterator[Table]:
    """`sizes` are of the lines of a text, where a stray comma would split a cell."""
    starts = header_places(rows, named)
    titles = rows[: starts[0]] if starts else rows
    is_first = True
    if titles and (not starts or have_marks(titles)):
        blank = titles[0]._replace(texts=[""] * len(titles[0].texts))
        yield from _blocks(name, blank, titles, [])
        titles, is_first = [], False
    for start, end in pairwise([*starts, len(rows)]):
        header, *body = rows[start:end]
        size = sizes.get(header.line, header.places[-1] + 1)
        split = {row.line for row in body if _last_place(row) >= size}
        later_name = _("{name}, from line {number}", name=name, number=header.line)
        whole = [row for row in body if row.line not in split]
        tables = [*_blocks(name if is_first else later_name, header, whole, titles)]
        for line in sorted(split):
            tables[0].account.refuse_row(line, _(TOO_MANY_CELLS))
        yield from tables
        titles, is_first = [], False


def _last_place(row: Row) -> int:
    return max(place for place, text in zip(row.places, row.texts, strict=True) if text)


def _blocks(name: str, header: Row, body: list[Row], titles: list[Row]) -> Iterator[Table]:
    """One table, or several that have the same headings and stand side by side."""
    said = header.texts
    hands: Sequence[str] = [""] * len(said)
    while any(said) and len(body) > 1 and goes_on(header, body[0]):
        lower = body.pop(0).texts
        if any(kind_of(text) == "hands" for text in lower) and len(set(said)) == len(said):
            hands = [f" | {text}" if kind_of(text) == "hands" else "" for text in lower]
        else:
            said = [below or upper for upper, below in zip(said, lower, strict=True)]
    used = [at for at, text in enumerate(said) if text or any(row.texts[at] for row in body)]
    groups = _side_by_side(said, used, body)
    classes = [_class_of(group, said, titles) for group in groups]
    if len(groups) == 1 or len(set(classes) - {""}) < len(groups):
        classes = [""] * len(groups)  # One class is folded to fit a page.
    for group, class_name in zip(groups, classes, strict=True):
        keys = keyed({header.places[at]: said[at] for at in group})
        headings = {key: said[at] + hands[at] for key, at in zip(keys, group, strict=True)}
        rows = body if len(group) == len(said) else [row.at(group) for row in body]
        rows = [row._replace(class_name=class_name) for row in rows if any(row.texts)]
        unused = titles[:-1] if class_name else titles
        block = chr(ord("a") + groups.index(group)) if len(groups) > 1 else ""
        yield turned(Table(name, headings, rows, unused if group is groups[0] else [], block=block))


def _side_by_side(said: Sequence[str], used: list[int], body: list[Row]) -> list[list[int]]:
    """Groups of columns that repeat, but for the names' heading, which may be each one's class."""
    labels = [words.role_named(text) or plain(text) for text in said]
    if not any(said):
        labels = [_names_or_kind([row.texts[at] for row in body]) for at in range(len(said))]
    for width in range(2, min(len(used) // 2, WIDEST_BLOCK) + 1):
        groups = [used[start : start + width] for start in range(0, len(used), width)]
        if len(groups[-1]) < width:
            continue
        across = [{labels[at] for at in places} for places in zip(*groups, strict=True)]
        differing = [one for one in across if len(one) > 1]
        same = {label for one in across if len(one) == 1 for label in one}
        if not differing and ({"name", "id"} & same or (any(said) and len(same - {""}) == width)):
            return groups
        if len(differing) == 1 and "total" in same and all(map(_may_be_a_class, differing[0])):
            return groups
    return [used]


def _names_or_kind(texts: list[str]) -> str:
    filled = [*filter(None, texts)]
    all_differ = len(set(filled)) == len(filled) and not any(map(str.islower, filled))
    return "name" if kind_among(texts) == "text" and all_differ else kind_among(texts)


def _may_be_a_class(label: str) -> bool:
    return kind_of(label) == "text" and not (question_number(label) or label in ROLE_LABELS)


def _class_of(group: list[int], said: Sequence[str], titles: list[Row]) -> str:
    """A heading that only this group has, or else what stands above it."""
    own = [said[at] for at in group if said.count(said[at]) == 1 and not words.role_named(said[at])]
    over = dict.fromkeys(title.texts[at] for title in titles[-1:] for at in group)
    return " ".join(own or over).strip()
