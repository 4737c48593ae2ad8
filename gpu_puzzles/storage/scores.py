"""High scores, and the bests of a game's parts, in SQLite."""

import contextlib
import hashlib
import os
import sqlite3
from collections.abc import Mapping, Sequence
from datetime import UTC, datetime
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from gpu_puzzles.base.errors import RefusalError
from gpu_puzzles.sim.replay import Header
from gpu_puzzles.storage import files, home

FORMAT_VERSION = 1
PLACES = 10  # on a table, for unassisted scores and again for assisted ones

_SCHEMA = (
    """CREATE TABLE scores (
        game TEXT NOT NULL, mode TEXT NOT NULL, variant TEXT NOT NULL, score INTEGER NOT NULL,
        initials TEXT NOT NULL, assisted INTEGER NOT NULL, played TEXT NOT NULL,
        replay TEXT PRIMARY KEY)""",
    """CREATE TABLE part_bests (
        game TEXT NOT NULL, mode TEXT NOT NULL, variant TEXT NOT NULL, part TEXT NOT NULL,
        score INTEGER NOT NULL, PRIMARY KEY (game, mode, variant, part))""",
    f"PRAGMA user_version = {FORMAT_VERSION}",
)
_COLUMNS = "game, mode, variant, score, initials, assisted, played, replay"
# Of equal scores the one stored first ranks first, whatever the clock said.
_LISTED = f"""
    SELECT {_COLUMNS} FROM (
        SELECT *, row_number() OVER (
            PARTITION BY game, mode, variant, assisted ORDER BY score DESC, rowid
        ) AS place FROM scores
    ) WHERE place <= {PLACES} ORDER BY game, mode, variant, score DESC, assisted, place"""
_PLACES = f"""
    SELECT {_COLUMNS} FROM scores WHERE game = ? AND mode = ? AND variant = ? AND assisted = ?
    ORDER BY score DESC, rowid LIMIT {PLACES}"""
_PLACE_OF = f"""
    SELECT {_COLUMNS} FROM scores AS own WHERE replay = ? AND rowid IN (
        SELECT rowid FROM scores
        WHERE (game, mode, variant, assisted) = (own.game, own.mode, own.variant, own.assisted)
        ORDER BY score DESC, rowid LIMIT {PLACES})"""
_INDEX = "CREATE INDEX IF NOT EXISTS places ON scores (game, mode, variant, assisted, score DESC)"
_CHANGE_COUNTER = slice(24, 28)  # in a file's header; SQLite raises it with every commit
_ROW_TYPES = {
    _LISTED: (str, str, str, int, str, int, str, str),
    "SELECT game, mode, variant, part, score FROM part_bests": (str, str, str, str, int),
}
_RAISE_PART = """
    INSERT INTO part_bests VALUES (?, ?, ?, ?, ?)
    ON CONFLICT (game, mode, variant, part) DO UPDATE SET score = max(score, excluded.score)"""

Statement = tuple[str, Sequence[object]]


class Table(NamedTuple):
    """Scores on one table are comparable."""

    game: str
    mode: str
    variant: str = ""  # the options that differ from the mode's own, and the board file

    @classmethod
    def of(cls, header: Header, for_parts: bool = False) -> "Table":
        """A part's best holds across the menu's options, such as the level to start from."""
        game, setup = header.game, header.setup
        words = [
            f"{option.key}={str(setup.options[option.key]).lower()}"
            for option in game.options
            if setup.options[option.key] != option.default_in(setup.mode)
            and not (option.handling or (for_parts and option.menu_step))
        ]
        if setup.board is not None:
            digest = hashlib.blake2b(setup.board.encode(errors="replace"), digest_size=4)
            words.append(f"board={digest.hexdigest()}")
        return cls(game.name, setup.mode, " ".join(words))


class Score(NamedTuple):
    table: Table
    score: int
    initials: str
    assisted: bool
    played: str  # ISO 8601, in UTC
    replay: str  # a file name in the library


def _version(db: sqlite3.Connection) -> int:
    return int(db.execute("PRAGMA user_version").fetchone()[0])


def _apply(db: sqlite3.Connection, statements: Sequence[Statement]) -> None:
    with db:
        db.execute("BEGIN IMMEDIATE")
        for sql in _SCHEMA if _version(db) == 0 else ():
            db.execute(sql)
        for sql, values in statements:
            db.execute(sql, values)


def _check_contents(db: sqlite3.Connection) -> None:
    """SQLite's own check passes a file whose tables or values are not ours."""
    try:
        _apply(db, ())  # a damaged header can forbid writing
        for sql, types in _ROW_TYPES.items():
            if any(tuple(map(type, row)) != types for row in db.execute(sql)):
                raise sqlite3.DatabaseError
    except sqlite3.OperationalError as error:  # which elsewhere means busy or forbidden
        raise sqlite3.DatabaseError from error


def _opened(path: Path, mode: str) -> contextlib.closing[sqlite3.Connection]:
    uri = f"{path.absolute().as_uri()}?mode={mode}"
    return contextlib.closing(sqlite3.connect(uri, files.LOCK_PATIENCE_SECONDS, uri=True))


def _stamp(path: Path) -> object:
    """Differs once the file has changed. Opening it frees our locks, so none may be held."""
    try:
        with path.open("rb") as file:
            stat, counter = os.fstat(file.fileno()), file.read(100)[_CHANGE_COUNTER]
    except OSError as error:
        return error.errno
    return stat.st_ino, stat.st_size, stat.st_mtime_ns, counter


def _score(row: Sequence[Any]) -> Score:
    return Score(Table(*row[:3]), row[3], row[4], bool(row[5]), *row[6:])


class Scores:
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
        self._current()  # now, so that no key press waits for it

    def listed(self, table: Table | None = None) -> list[Score]:
        """Every table's places, or one's, the best first."""
        db = self._current()
        if table is None:
            return list(map(_score, db.execute(_LISTED)))
        rows = (row for assisted in (0, 1) for row in db.execute(_PLACES, (*table, assisted)))
        return sorted(map(_score, rows), key=lambda score: -score.score)

    def tables(self, game: str) -> list[Table]:
        """Those that have a score."""
        sql = "SELECT DISTINCT game, mode, variant FROM scores WHERE game = ? ORDER BY 2, 3"
        return list(map(Table._make, self._query(sql, [game])))

    def place_of(self, replay: str) -> Score | None:
        """None unless the replay is on a table."""
        return next(map(_score, self._query(_PLACE_OF, [replay])), None)

    def may_list(self, replay: str) -> bool:
        """True of every replay while the scores cannot be read."""
        return bool(self.place_of(replay)) or not self.readable

    def best(self, table: Table) -> int | None:
        return next((s.score for s in self.listed(table) if not s.assisted), None)

    def add(self, table: Table, score: int, initials: str, assisted: bool, replay: str) -> None:
        played = datetime.now(UTC).isoformat(timespec="seconds")
        values = (*table, score, initials, assisted, played, replay)
        self._write(("INSERT OR REPLACE INTO scores VALUES (?, ?, ?, ?, ?, ?, ?, ?)", values))

    def sign(self, replay: str, initials: str) -> None:
        self._write(("UPDATE scores SET initials = ? WHERE replay = ?", (initials, replay)))

    def part_bests(self, table: Table) -> dict[str, int]:
        sql = "SELECT part, score FROM part_bests WHERE game = ? AND mode = ? AND variant = ?"
        return dict(self._query(sql, table))

    def raise_part_bests(self, table: Table, parts: Mapping[str, int]) -> None:
        self._write(*((_RAISE_PART, (*table, *part)) for part in parts.items()))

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
        _apply(self._copy, [(_INDEX, ()), *self._unsaved])
        return self._copy

    def _clear(self) -> None:
        self._copy.close()
        self._copy = sqlite3.connect(":memory:")

    def _load(self, path: Path, into: sqlite3.Connection) -> bool:
        try:
            # Opened for writing where that is allowed, so that an interrupted write is rolled back.
            with _opened(path, "rw") as db:
                db.execute("BEGIN")
                if (version := _version(db)) > FORMAT_VERSION:
                    self.refusal = (
                        f"{path}: scores format {version} is newer than this program's "
                        f"{FORMAT_VERSION}; update GPU Puzzles"
                    )
                    self._tell(self.refusal)
                    return False
                if version and db.execute("PRAGMA integrity_check").fetchone()[0] != "ok":
                    raise sqlite3.DatabaseError
                # SQLite reads what is missing from a last page as zeros.
                if path.stat().st_size % db.execute("PRAGMA page_size").fetchone()[0]:
                    raise sqlite3.DatabaseError
                db.backup(into)
            if version:
                _check_contents(into)
            return version > 0
        except (sqlite3.OperationalError, OSError):
            if os.access(path, os.R_OK):  # busy, so it may open the next time
                self._copied = None
            return False  # or missing or forbidden, which is no damage either
        except (sqlite3.DatabaseError, UnicodeDecodeError):  # the message may quote damaged text
            self._tell(files.set_aside(path))
            return False

    def _write(self, *statements: Statement) -> None:
        if not (statements or self._unsaved):
            return
        _apply(self._current(), statements)
        self._unsaved += statements
        try:
            files.make_folder(self.path.parent)
            with files.locked(self.path):
                self._save(self._current())
        except (sqlite3.Error, RefusalError) as error:
            if self._unsaved:
                self._tell(f"Scores are not being saved. {self.path}: {error}")

    def _save(self, known: sqlite3.Connection) -> None:
        if self.refusal:
            return
        whole, self._copied = self.readable and self._copied, None
        with _opened(self.path, "rwc") as db:
            if _version(db) == 0:
                known.backup(db)
            _apply(db, self._unsaved)
            self._unsaved.clear()
            with files.replacing(self._spare) as partial, _opened(partial, "rw") as spare:
                db.backup(spare)
        if whole:  # the copy was level with the file, and both have had the same changes
            self._copied = self._stamps()
