"""A summary for people, and in a file."""

import json
from collections.abc import Iterator
from typing import Any, BinaryIO

from make24.desk.formats.writing import write_rows
from make24.desk.research.tally import DIVERSITY_FIELDS, label_of
from make24.engine.judge.verdict import REASONS
from make24.text.language import _

Summary = dict[str, list[dict[str, Any]]]
TABLES = (".csv", ".tsv", ".xlsx")


def write_summary(file: BinaryIO, suffix: str, summary: Summary, judged: dict[str, str]) -> None:
    """JSON; or a table with a row for each group, and then one for each pair."""
    if suffix not in TABLES:
        file.write(json.dumps({**summary, "judged": judged}, indent=1, default=str).encode())
        return
    rows = [*map(_group_row, summary["groups"]), *map(_pair_row, summary["pairs"])]
    keys = dict.fromkeys(key for row in rows for key in row)
    headings = {key: key if (name := key.removeprefix("by ")) in keys else name for key in keys}
    write_rows(file, suffix, headings or {"puzzles": "puzzles"}, rows)


def _group_row(group: dict[str, Any]) -> dict[str, object]:
    low, high = group["interval"]
    return {
        **{f"by {column}": value for column, value in group["by"].items()},
        **{name: group[name] for name in ("puzzles", "samples", "accuracy")},
        "low": low,
        "high": high,
        **{f"pass@{k}": chance for k, chance in group["pass_at"].items()},
        **{name: group[name] for name in ("majority", *DIVERSITY_FIELDS) if name in group},
        **{reason: group["reasons"].get(reason, 0) for reason in reversed(REASONS)},
    }


def _pair_row(pair: dict[str, Any]) -> dict[str, object]:
    low, high = pair["interval"]
    return {
        **{f"by {column}": value for column, value in pair["a"].items()},
        "minus": label_of(pair["b"]),
        **{name: pair[name] for name in ("puzzles", "difference")},
        "low": low,
        "high": high,
    }


def summary_tables(summary: Summary) -> Iterator[list[list[str]]]:
    """The summary for people: a column for each group, then a row for each pair."""
    groups = summary["groups"]
    pairs = summary["pairs"]
    ks = sorted({k for group in groups for k in group["pass_at"]}, key=int)
    reasons = [r for r in reversed(REASONS) if any(r in group["reasons"] for group in groups)]
    yield [
        ["", *(label_of(group["by"]) for group in groups)],
        [_("Puzzles"), *(str(group["puzzles"]) for group in groups)],
        [_("Samples"), *(str(group["samples"]) for group in groups)],
        [_("Accuracy"), *(f"{group['accuracy']:.1%}" for group in groups)],
        [_("95% interval"), *("{:.1%} – {:.1%}".format(*group["interval"]) for group in groups)],
        *(
            [f"pass@{k}", *(f"{g['pass_at'][k]:.1%}" if k in g["pass_at"] else "" for g in groups)]
            for k in ks
        ),
        [_("Majority vote"), *(f"{group['majority']:.1%}" for group in groups)],
        *_diversity_rows(groups),
        *([reason, *(str(g["reasons"].get(reason, 0)) for g in groups)] for reason in reasons),
    ]
    if pairs:
        yield [["", _("Puzzles"), _("Difference"), _("95% interval")]] + [
            [
                f"{label_of(pair['a'])} − {label_of(pair['b'])}",
                str(pair["puzzles"]),
                f"{pair['difference']:+.1%}",
                "{:+.1%} – {:+.1%}".format(*pair["interval"]),
            ]
            for pair in pairs
        ]


def _diversity_rows(groups: list[dict[str, Any]]) -> Iterator[list[str]]:
    rows = (_("Different solutions"), "distinct", ".2f"), (_("Coverage"), "coverage", ".1%")
    for title, name, form in rows:
        if any(name in group for group in groups):
            yield [title, *("" if g[name] is None else format(g[name], form) for g in groups)]
