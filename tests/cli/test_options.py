"""argparse has no public way to translate its own words, so check each that a user can meet."""

import pytest


@pytest.mark.parametrize(
    ("args", "english"),
    [
        ("solve 1 2 --frist", "unrecognized arguments"),
        ("check 1+2", "the following arguments are required"),
        ("solve 1 2 --rules", "argument --rules"),
        ("solve 1 2 --rules", "expected one argument"),
        ("solve 1 2 --json=1", "ignored explicit argument"),
    ],
)
def test_the_errors_of_argparse_are_translated(make24, args, english):
    assert english in make24(*args.split(), "--lang", "en").err
    status, _, err = make24(*args.split(), "--lang", "zh")
    assert status == 2 and english not in err


@pytest.mark.parametrize(
    "english", ["usage:", "options:", "positional arguments:", "show this help message"]
)
def test_the_help_of_argparse_is_translated(make24, capsys, english):
    def help_in(lang):
        with pytest.raises(SystemExit):
            make24("solve", "--help", "--lang", lang)
        return capsys.readouterr().out

    assert english in help_in("en")
    assert english not in help_in("zh")


@pytest.mark.parametrize(
    ("args", "hint"),
    [
        ("solve 1 2 --rules hole", "countdown"),
        ("solve --hand-size 9", "8"),
        ("census --min-card Z", "is not a card"),
    ],
)
def test_a_bad_value_is_told_what_would_do(make24, args, hint):
    status, _, err = make24(*args.split())
    assert status == 2 and hint in err and "invalid" not in err


def test_two_dashes_for_a_value_are_refused(make24):
    status, out, err = make24("census", "--max-card=--")
    assert (status, out, len(err.splitlines())) == (2, "", 1)
