"""Opening one of the terminal's SQLite files, never harming one that we do not understand."""

import sqlite3
import stat
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from make24.text.errors import InputError
from make24.text.language import _


@contextmanager
def opened(
    path: Path, known: int, schema: Iterable[str], write: bool, upgrade: Iterable[str] = ()
) -> Iterator[sqlite3.Connection]:
    """The file inside one transaction, if it is sound and no newer than the known version.

    To write, a new file is given the `schema`, and an older one the `upgrade`.
    """
    try:
        if write:
            path.parent.mkdir(parents=True, exist_ok=True)
            if not path.exists():
                path.touch(0o600)  # It may hold children's names.
            if not path.stat().st_mode & stat.S_IWUSR:  # Root would write anyway.
                raise PermissionError(_("it is read-only"))
        with closing(sqlite3.connect(path, isolation_level=None)) as db:
            db.execute("PRAGMA secure_delete = ON")
            db.execute("BEGIN IMMEDIATE" if write else "BEGIN")  # Another game waits its turn.
            version = version_of(db)
            if version > known:
                raise sqlite3.DatabaseError(_("it was made by a newer make24"))
            foreign = not version and db.execute("SELECT 1 FROM sqlite_master").fetchone()
            if foreign or db.execute("PRAGMA quick_check").fetchone() != ("ok",):
                raise sqlite3.DatabaseError(_("it is damaged"))
            if write and version < known:
                for statement in (
                    *(upgrade if version else schema),
                    f"PRAGMA user_version = {known}",
                ):
                    db.execute(statement)
            yield db
            db.execute("COMMIT")
    except (sqlite3.Error, OSError, ValueError, TypeError) as problem:
        message = _("The scores in {path} cannot be used, and are left as they are: {problem}.")
        raise InputError(message.format(path=path, problem=problem)) from None


def version_of(db: sqlite3.Connection) -> int:
    """0 for a file with nothing in it yet."""
    return int(db.execute("PRAGMA user_version").fetchone()[0])
