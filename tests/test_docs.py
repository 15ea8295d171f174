import doctest
import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[1]
PAGES = [*sorted(ROOT.glob("*.md")), *sorted(ROOT.glob("docs/*.md"))]


def examples(language):
    """For each page that has any, its name and its blocks in this language, joined."""
    for page in PAGES:
        if found := re.findall(rf"```{language}\n(.*?)```", page.read_text("utf-8"), re.DOTALL):
            yield pytest.param("".join(found), id=page.name)


def test_the_first_command_of_the_readme_needs_only_python():
    first = re.search(r"```sh\npython (.*)", (ROOT / "README.md").read_text("utf-8"))[1]
    without_packages = [sys.executable, "-S", *first.split()]
    printed = subprocess.check_output(without_packages, cwd=ROOT, text=True)
    assert printed.splitlines()[-1] == "8 / (3 - 8 / 3)"


@pytest.mark.parametrize("blocks", [*examples("console")])
def test_commands_print_what_the_docs_show(make24, blocks):
    for example in blocks.split("$ make24 ")[1:]:
        command, _, shown = example.partition("\n")
        assert make24(*shlex.split(command)).out == shown


@pytest.mark.parametrize("blocks", [*examples("pycon")])
def test_python_gives_what_the_docs_show(blocks):
    example = doctest.DocTestParser().get_doctest(blocks, {}, "docs", None, 0)
    failed, attempted = doctest.DocTestRunner().run(example)
    assert attempted and not failed


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for path, heading in re.findall(r'(?:\]\(|src=")([^#)"]+)#?([\w-]*)', page.read_text("utf-8")):
        assert (page.parent / path).exists()
        if heading:
            text = (page.parent / path).read_text("utf-8").lower()
            assert f"# {heading.replace('-', ' ')}\n" in text
