"""Replace the sources in each archive with bytecode. compile.js runs this inside Pyodide."""

import marshal
from importlib.util import MAGIC_NUMBER
from pathlib import Path
from zipfile import ZipFile, ZipInfo

HEADER = MAGIC_NUMBER + bytes(12)  # no source to check against
NEVER_NEEDED = ("_pyrepl/", "unittest/", "pydoc", "doctest", "pdb", "multiprocessing/", "xmlrpc/")
READ_THEIR_DOCSTRINGS = ("_pyodide/", "pyodide/", "openpyxl/")

for path in Path("/archives").iterdir():
    with ZipFile(path) as archive:
        files = {name: archive.read(name) for name in archive.namelist()}
    with ZipFile(path, "w") as archive:
        for name, data in files.items():
            if name.startswith(NEVER_NEEDED):
                continue
            if name.endswith(".py"):
                level = 0 if name.startswith(READ_THEIR_DOCSTRINGS) else 2
                code = compile(data, name, "exec", dont_inherit=True, optimize=level)
                name += "c"
                data = HEADER + marshal.dumps(code)
            archive.writestr(ZipInfo(name), data)
