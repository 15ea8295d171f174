"""tools/site/licences/ must describe the Pyodide that is bundled.

After an upgrade, compare the notices with the new Python's Doc/license.rst and with what Pyodide's
Makefile.envs links, and only then change the versions that they name.
"""

import json
import re
import shutil
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[1]
NOTICES = {path.stem: path.read_text("utf-8") for path in (ROOT / "tools/site/licences").iterdir()}
LIBRARY_OF = {  # modules of Python that bring in another project's code, if they are built
    "_bz2": "bzip2",
    "_ctypes": "libffi",
    "_curses": "ncurses",
    "_dbm": "Berkeley DB",
    "_decimal": "libmpdec",
    "_gdbm": "gdbm",
    "_hashlib": "OpenSSL",
    "_lzma": "liblzma",
    "_sha2": "HACL*",
    "_sqlite3": "SQLite",
    "_ssl": "OpenSSL",
    "_uuid": "libuuid",
    "_zstd": "Zstandard software",
    "pyexpat": "Expat",
    "readline": "Readline",
    "zlib": "Jean-loup Gailly",
}
DESCRIBE = """
import json, platform, sqlite3, sys, pyodide
json.dumps({
    "modules": sys.builtin_module_names,
    "versions": {
        "Emscripten": ".".join(map(str, sys._emscripten_info.emscripten_version)),
        "Pyodide": pyodide.__version__,
        "Python": platform.python_version(),
        "SQLite": sqlite3.sqlite_version,
    },
})
"""


@pytest.fixture(scope="module")
def bundled():
    if not shutil.which("node") or not (ROOT / "node_modules" / "pyodide").is_dir():
        pytest.skip("needs Node.js and npm ci")
    script = "require('pyodide').loadPyodide().then(p => console.log(p.runPython(process.argv[1])))"
    return json.loads(subprocess.check_output(["node", "-e", script, DESCRIBE], cwd=ROOT))


def test_the_notices_name_the_versions_that_are_bundled(bundled):
    openings = NOTICES["Pyodide"].partition("Mozilla")[0] + NOTICES["Python"].splitlines()[0]
    named = re.findall(rf"({'|'.join(bundled['versions'])})\s(\d+\.\d+\.\d+)", openings)
    assert dict(named) == bundled["versions"]


def test_a_library_has_a_notice_if_and_only_if_it_is_built_in(bundled):
    built_in = {LIBRARY_OF[module] for module in bundled["modules"] if module in LIBRARY_OF}
    text = "\n".join(NOTICES.values())
    assert {library for library in LIBRARY_OF.values() if library in text} == built_in


def test_no_notice_can_end_or_comment_out_the_script_that_holds_it():
    assert not [name for name, text in NOTICES.items() if re.search("(?i)</script|<!--", text)]
