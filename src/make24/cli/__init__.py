"""The command line: choose the language and the command, and end cleanly whatever happens."""

import os
import re
import sys
from importlib import import_module
from io import TextIOWrapper

from make24 import __version__
from make24.cli.options import Parser
from make24.terminal import report
from make24.text.errors import InputError
from make24.text.language import LANGUAGES, N_, _, language, language_of, users_language
from make24.text.values import one_of

# Each is a module of this package with `add_options` and `run`, imported only when it is used.
COMMANDS = {
    "solve": N_("list every solution of a hand"),
    "check": N_("judge an answer"),
    "play": N_("play against the clock, a rival or a friend in the terminal"),
    "practice": N_("practise on hands that fit you"),
    "scores": N_("show your progress and best games"),
    "serve": N_("play in a browser, alone or against others"),
    "worksheet": N_("make a printable worksheet with its key"),
    "homework": N_("write a message that sets homework in a group chat"),
    "mark": N_("mark a class's answers, and make a gradebook"),
    "batch": N_("solve or mark a whole file"),
    "deal": N_("deal solvable hands"),
    "dataset": N_("write train and test files for a language model"),
    "census": N_("count hands and their solutions"),
}
EXAMPLES = ("solve 3 3 8 8", 'check "8/(3-8/3)" --cards "3 3 8 8"', "play", "serve --lan")


def main(argv: list[str] | None = None) -> int:
    """Run a command. The status is 0 if solved or correct, 1 if not, and 2 for bad input."""
    for stream in sys.stdin, sys.stdout, sys.stderr:
        if isinstance(stream, TextIOWrapper):
            # For a file or a pipe, Windows would use its ANSI code page.
            keeps_its_own = stream.isatty() or "PYTHONIOENCODING" in os.environ
            encoding = None if keeps_its_own else "utf-8"
            # GBK and cp1252 lack some of our characters. Lines may end in any system's way.
            stream.reconfigure(encoding=encoding, errors="replace", newline=None)
    try:
        status = _run(_take_language(sys.argv[1:] if argv is None else argv))
        sys.stdout.flush()
        return status
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        _drop_output()
        return 141
    except InputError as error:
        report(str(error))
    except OSError as error:
        report(f"{error.filename}: {error.strerror}" if error.filename else str(error))
        try:
            sys.stdout.flush()
        except OSError:
            _drop_output()
    except MemoryError:
        report(_("There is not enough memory for that."))
    return 2


def _drop_output() -> None:
    """Python would try to write it again at exit."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def _take_language(args: list[str]) -> list[str]:
    """Act on --lang before parsing, because the help and the parser's errors depend on it."""
    language.set(users_language())
    rest, words = [], iter(args)
    for word in words:
        option, equals, name = word.partition("=")
        if option != "--lang":
            rest.append(word)
            continue
        name = name if equals else next(words, "")
        language.set("zh" if language_of(name) == "zh" else one_of(name, LANGUAGES, "--lang"))
    return rest


def _run(args: list[str]) -> int:
    if not args or args[0] in ("-h", "--help", "help"):
        print(_overview())
        return 0
    if args[0] == "--version":
        print("make24", __version__)
        return 0
    if re.match(r"[-(\[]?(\d|[AJQKT]([^a-z]|$)|[AJQKT\d]{4}$)", args[0], re.IGNORECASE):  # cards
        args = ["solve", *args]
    name = one_of(args[0], tuple(COMMANDS), _("The command"))
    command = import_module(f"make24.cli.{name}")
    parser = Parser(name, _(COMMANDS[name]))
    command.add_options(parser)
    status: int = command.run(parser.read(args[1:]))
    return status


def _overview() -> str:
    return "\n".join(
        [
            _("make24: use each card once with + - × ÷ to make 24."),
            "\n" + _("Try:"),
            *(f"  make24 {example}" for example in EXAMPLES),
            "\n" + _("Commands:"),
            *(f"  {name:<11}{_(summary)}" for name, summary in COMMANDS.items()),
            "\n" + _("Add --help to a command for its options, or --lang zh for Chinese (中文)."),
        ]
    )
