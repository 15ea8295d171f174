"""Which of the teacher's files are chats that have homework or result lines in them."""

from collections.abc import Iterator, Sequence
from contextlib import suppress

from make24.desk.formats.files import Source, text_lines
from make24.desk.marking.chats.answers import Hands
from make24.desk.marking.chats.lists import is_a_list, lists_in
from make24.desk.marking.chats.messages import lines_of
from make24.desk.marking.chats.result_lines import WORDS_OF_A_LINE
from make24.desk.marking.columns.evidence import Marker
from make24.desk.marking.tables.files import TEXTS
from make24.game.racing.packing import bare, whole_codes
from make24.game.racing.runs import Run, run_in
from make24.text.errors import InputError
from make24.text.language import _

MAX_CHAT = 50_000_000  # characters of a text


def chats_among(sources: Sequence[Source], kept: Sequence[Run]) -> dict[Source, list[str]]:
    """The lines of each. A list with no code is one too, if it answers homework that we have."""
    texts = {source: _lines(source) for source in sources if source.suffix in TEXTS}
    runs = {source: [*_runs(lines)] for source, lines in texts.items()}
    homework = [run for own in (kept, *runs.values()) for run in own if run.game == "homework"]
    hands = Hands([*dict.fromkeys(hand.puzzle for run in homework for hand in run.hands)], Marker())

    def is_one(source: Source) -> bool:
        lines = texts[source]
        if any(run.game == "homework" for run in runs[source]):
            return True
        lists = (
            lists_in(lines_of(lines), hands)[0]
            if source.suffix == ".txt" and is_a_list(lines)
            else []
        )
        answers = [one for items in lists for item in items for one in hands.answers_in(item.text)]
        if answers:
            return 2 * sum(one.place is not None for one in answers) > len(answers)
        return bool(runs[source]) or any(map(WORDS_OF_A_LINE.search, lines))

    return {source: lines for source, lines in texts.items() if is_one(source)}


def _lines(source: Source) -> list[str]:
    lines, size = [], 0
    for line in text_lines(source):
        lines.append(line)
        if (size := size + len(line)) > MAX_CHAT:
            raise InputError(_("That is too long: use at most {most} characters.", most=MAX_CHAT))
    return lines


def _runs(lines: list[str]) -> Iterator[Run]:
    for code in dict.fromkeys(code for _start, code in whole_codes(bare("".join(lines)))):
        with suppress(InputError):  # Marking its chat will say what is wrong.
            yield run_in(code)
