"""The scores database on disk: its copy in memory, its spare, and what waits to be written."""

import contextlib
import os
import sqlite3
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any

from gpu_puzzles.base.errors import RefusalError, newer_format
from gpu_puzzles.storage import files, home, locks
from gpu_puzzles.storage.scores_format import (
    FORMAT_VERSION,
    Statement,
    apply,
    check_contents,
    examined,
    version_of,
)

_INDEXES = (  # of the copy alone
    "places ON scores (game, mode, variant, ranked, assisted, ticks, score DESC)",
    "carried_lines ON scores (game, mode, variant, score DESC) WHERE carried = 1",
)
_CHANGE_COUNTER = slice(24, 28)  # in a file's header; SQLite raises it with every commit


def _opened(path: Path, mode: str) -> contextlib.closing[sqlite3.Connection]:
    uri = f"{path.absolute().as_uri()}?mode={mode}"
    return contextlib.closing(sqlite3.connect(uri, locks.PATIENCE_SECONDS, uri=True))


def _stamp(path: Path) -> object:
    """Differs once the file has changed. Opening it frees our locks, so none may be held."""
    try:
        with path.open("rb") as file:
            stat, header = os.fstat(file.fileno()), file.read(_CHANGE_COUNTER.stop)
    except OSError as error:
        return error.errno
    return stat.st_ino, stat.st_size, stat.st_mtime_ns, header[_CHANGE_COUNTER]


class ScoresFile:
    """Answers from a copy in memory, which is read and checked again only if the file has changed.

    What cannot be written stays in that copy, where it still counts, and is tried again.
    """

    def __init__(self, report: files.Report) -> None:
        self.path = home.data_folder() / "scores.sqlite"
        self.refusal: str | None = None  # why the file is off limits
        self.readable = True  # the last reading missed nothing that may be stored
        self._spare = self.path.with_name("scores.spare.sqlite")
        self._tell = cache(lambda trouble: report(trouble))  # each trouble is told once
        self._unsaved: list[Statement] = []
        self._copy = sqlite3.connect(":memory:")
        self._copied: object = None  # the files' stamps when it was made; None to make it anew
        self._outdated = False  # the file is of an earlier format than the copy
        self._examine = cache(examined)  # so that the file is not locked while replays are read
        self._current()  # now, so that no key press waits for it
        self.save()

    def save(self) -> None:
        """Tries again to write what could not be."""
        self._write()

    def close(self) -> None:
        self.save()
        self._copy.close()
        self._copied = None

    def _query(self, sql: str, values: Sequence[object] = ()) -> list[Any]:
        return self._current().execute(sql, values).fetchall()

    def _stamps(self) -> object:
        return _stamp(self.path), _stamp(self._spare)

    def _current(self) -> sqlite3.Connection:
        """A copy of the file, or of its spare if the file is empty or damaged, and all unsaved."""
        if (stamps := self._stamps()) == self._copied:
            return self._copy
        self._copied = stamps
        for path in (self.path, self._spare):
            self._clear()
            if self._load(path, self._copy):
                self.readable = path == self.path
                break
        else:
            self._clear()
            self.readable = next(self.path.parent.glob("scores.*"), None) is None
        indexes = [(f"CREATE INDEX IF NOT EXISTS {index}", ()) for index in _INDEXES]
        apply(self._copy, [*indexes, *self._unsaved], self._examine)
        return self._copy

    def _clear(self) -> None:
        self._copy.close()
        self._copy = sqlite3.connect(":memory:")

    def _load(self, path: Path, into: sqlite3.Connection) -> bool:
        try:
            # Opened for writing where that is allowed, so that an interrupted write is rolled back.
            with _opened(path, "rw") as db:
                db.execute("BEGIN")
                if (version := version_of(db)) > FORMAT_VERSION:
                    self.refusal = str(newer_format(path, "scores", version, FORMAT_VERSION))
                    self._tell(self.refusal)
                    return False
                if version and db.execute("PRAGMA integrity_check").fetchone()[0] != "ok":
                    raise sqlite3.DatabaseError
                # SQLite reads what is missing from a last page as zeros.
                if path.stat().st_size % db.execute("PRAGMA page_size").fetchone()[0]:
                    raise sqlite3.DatabaseError
                db.backup(into)
            if version:
                check_contents(into, self._examine)
                self._outdated = version < FORMAT_VERSION and path == self.path
            return version > 0
        except (sqlite3.OperationalError, OSError):
            if os.access(path, os.R_OK):  # busy, so it may open the next time
                self._copied = None
            return False  # or missing or forbidden, which is no damage either
        except (sqlite3.DatabaseError, UnicodeDecodeError):  # the message may quote damaged text
            self._tell(files.set_aside(path))
            return False

    def _write(self, *statements: Statement) -> None:
        if not (statements or self._unsaved or self._outdated):
            return
        apply(self._current(), statements, self._examine)
        self._unsaved += statements
        try:
            files.make_folder(self.path.parent)
            with locks.locked(self.path):
                self._save(self._current())
        except (sqlite3.Error, RefusalError) as error:
            if self._unsaved:
                self._tell(f"Scores are not being saved. {self.path}: {error}")

    def _save(self, known: sqlite3.Connection) -> None:
        if self.refusal:
            return
        whole, self._copied = self.readable and self._copied, None
        with _opened(self.path, "rwc") as db:
            if version_of(db) == 0:
                known.backup(db)
            apply(db, self._unsaved, self._examine)
            self._unsaved.clear()
            self._outdated = False
            with files.replacing(self._spare) as partial, _opened(partial, "rw") as spare:
                db.backup(spare)
        if whole:  # the copy was level with the file, and both have had the same changes
            self._copied = self._stamps()
