"""The tables of the scores database, and the step from format 1 to format 2."""

import sqlite3
from collections.abc import Callable, Sequence
from typing import Any

import msgspec

from gpu_puzzles import catalog
from gpu_puzzles.base.errors import RefusalError
from gpu_puzzles.sim.run import Run
from gpu_puzzles.storage import library
from gpu_puzzles.storage.results import Result
from gpu_puzzles.storage.tables import Table

FORMAT_VERSION = 2
PLACES = 10  # on a table, for unassisted scores and again for assisted ones
RESULT_COLUMNS = ", ".join(Result._fields)

Statement = tuple[str, Sequence[object]]
# Completes a result of format 1, given its table and the name of its replay.
Examine = Callable[[Table, Result, str], Result]

_FORMAT_1 = (
    """CREATE TABLE scores (
        game TEXT NOT NULL, mode TEXT NOT NULL, variant TEXT NOT NULL, score INTEGER NOT NULL,
        initials TEXT NOT NULL, assisted INTEGER NOT NULL, played TEXT NOT NULL,
        replay TEXT PRIMARY KEY)""",
    """CREATE TABLE part_bests (
        game TEXT NOT NULL, mode TEXT NOT NULL, variant TEXT NOT NULL, part TEXT NOT NULL,
        score INTEGER NOT NULL, PRIMARY KEY (game, mode, variant, part))""",
)
_COLUMNS_1 = {
    **dict.fromkeys(("game", "mode", "variant", "initials", "played", "replay"), str),
    **dict.fromkeys(("score", "assisted"), int),
}
_TEXT, _FLAG = ("TEXT NOT NULL DEFAULT ''", str), ("INTEGER NOT NULL DEFAULT 0", int)
_ADDED_IN_2: dict[str, tuple[str, Any]] = {
    "assists": _TEXT,
    "outcome": _TEXT,
    "ticks": ("INTEGER", int | None),
    "pace": ("REAL", float | None),
    "rules": ("INTEGER", int | None),
    "seed": _TEXT,
    "figures": ("TEXT NOT NULL DEFAULT '{}'", str),
    "lineage": _TEXT,  # shared by the endings of one game
    "ranked": _FLAG,  # it competes for a place; at most one of a lineage does
    "carried": _FLAG,  # format 1 listed it, so it is listed for good
}
_PART_COLUMNS = {"game": str, "mode": str, "variant": str, "part": str, "score": int}
_ROWS_1 = f"""
    SELECT game, mode, variant, score, assisted, replay, row_number() OVER (
        PARTITION BY game, mode, variant, assisted ORDER BY score DESC, rowid
    ) <= {PLACES} FROM scores ORDER BY assisted, score DESC, rowid"""
_COMPLETE = f"""
    UPDATE scores SET ({RESULT_COLUMNS}, lineage, ranked, carried)
    = ({", ".join("?" * (len(Result._fields) + 3))}) WHERE replay = ?"""


def version_of(db: sqlite3.Connection) -> int:
    return int(db.execute("PRAGMA user_version").fetchone()[0])


def apply(db: sqlite3.Connection, statements: Sequence[Statement], examine: Examine) -> None:
    """One transaction, with any change of format: a kill leaves the old file or the new."""
    with db:
        db.execute("BEGIN IMMEDIATE")
        if (version := version_of(db)) < FORMAT_VERSION:
            for sql in _FORMAT_1 if version == 0 else ():
                db.execute(sql)
            _upgrade(db, examine)
        for sql, values in statements:
            db.execute(sql, values)


def check_contents(db: sqlite3.Connection, examine: Examine) -> None:
    """SQLite's own check passes a file whose tables or values are not ours. Upgrades it too."""
    added = {name: kind for name, (_, kind) in _ADDED_IN_2.items() if version_of(db) > 1}
    try:
        for table, columns in (("scores", _COLUMNS_1 | added), ("part_bests", _PART_COLUMNS)):
            rows = db.execute(f"SELECT {', '.join(columns)} FROM {table}").fetchall()
            row: Any = tuple.__class_getitem__(tuple(columns.values()))
            msgspec.convert(rows, list[row])
        apply(db, (), examine)  # a damaged header can forbid writing
    # Elsewhere the first of these means busy or forbidden.
    except (sqlite3.OperationalError, msgspec.ValidationError) as error:
        raise sqlite3.DatabaseError from error


def examined(table: Table, known: Result, name: str) -> Result:
    """With what its replay adds, if that is there and bears the score out.

    Only a time needs the game played again, which is slow.
    """
    try:
        replay = catalog.load_replay(library.folder() / name)
        header = replay.header
        if (header.game.name, header.setup.mode) != table[:2]:
            return known
        if table.timed:
            run: Run[Any] = Run(replay)
            run.seek(replay.length)
            found = Result.of(run)
            return found if found[:2] == known[:2] else known
    except RefusalError:
        return known
    assists = ", ".join(replay.assists) or catalog.game(table.game).ranking.assist
    return known._replace(
        assists=assists * known.assisted, rules=header.game.version, seed=str(header.setup.seed)
    )


def _upgrade(db: sqlite3.Connection, examine: Examine) -> None:
    for name, (declaration, _) in _ADDED_IN_2.items():
        db.execute(f"ALTER TABLE scores ADD COLUMN {name} {declaration}")
    placed = set()
    for *key, score, assisted, name, listed in db.execute(_ROWS_1).fetchall():
        table, result = Table(*key), Result(score, bool(assisted))
        lineage = library.lineage_of(name)
        if listed or table.timed:
            result = examine(table, result, name)
        # The rows come with a game's unassisted ending first, and then its best.
        ranked = (table, lineage) not in placed and (result.ticks is not None or not table.timed)
        if ranked:
            placed.add((table, lineage))
        db.execute(_COMPLETE, (*result, lineage, ranked, listed, name))
    db.execute(f"PRAGMA user_version = {FORMAT_VERSION}")
