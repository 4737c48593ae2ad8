"""Every finished game's result, the score tables made of them, and the bests of a game's parts."""

import sqlite3
from collections.abc import Mapping, Sequence
from datetime import UTC, datetime, time
from itertools import count
from pathlib import Path
from typing import Any, Literal, NamedTuple

from gpu_puzzles.base.errors import RefusalError
from gpu_puzzles.storage import daily, files, library
from gpu_puzzles.storage.results import Result
from gpu_puzzles.storage.scores_file import ScoresFile
from gpu_puzzles.storage.scores_format import PLACES, RESULT_COLUMNS, Statement
from gpu_puzzles.storage.tables import DAILY, Table

UNSIGNED = "---"

# "earlier" has what format 1 listed and has no place now, such as a timed game that was not won.
Group = Literal["unassisted", "assisted", "earlier"]

_COLUMNS = f"game, mode, variant, initials, played, replay, {RESULT_COLUMNS}"
_ON_TABLE = f"SELECT {_COLUMNS} FROM scores WHERE game = ? AND mode = ? AND variant = ?"
# Of equal results the one stored first ranks first, whatever the clock said.
_PLACES = f"""
    {_ON_TABLE} AND ranked = 1 AND assisted = ? AND played BETWEEN ? AND ?
    ORDER BY ticks, score DESC, rowid LIMIT ?"""
_LATELY = """
    SELECT game, mode, variant, replay, max(rowid) AS last FROM scores
    WHERE ranked = 1 AND played BETWEEN ? AND ? GROUP BY 1, 2, 3 ORDER BY last DESC"""
_CARRIED = f"{_ON_TABLE} AND carried = 1 ORDER BY score DESC, rowid"
_HISTORY = f"""
    SELECT {_COLUMNS} FROM scores WHERE game = ? AND mode = ? AND NOT assisted
    AND (variant = ? OR (? AND variant GLOB '{DAILY}*')) ORDER BY rowid DESC LIMIT ?"""
# A game that was begun before midnight may end after it.
_DAYS_FINISHED = f"""
    SELECT DISTINCT substr(variant, {len(DAILY) + 1}) AS day FROM scores
    WHERE game = ? AND variant GLOB '{DAILY}*' AND outcome IN ('won', 'lost')
    AND julianday(date(played)) - julianday(day) IN (0, 1)"""
_ADD = f"""
    INSERT OR REPLACE INTO scores ({_COLUMNS}, lineage, ranked)
    VALUES ({", ".join("?" * (_COLUMNS.count(",") + 3))})"""
_RAISE_PART = """
    INSERT INTO part_bests VALUES (?, ?, ?, ?, ?)
    ON CONFLICT (game, mode, variant, part) DO UPDATE SET score = max(score, excluded.score)"""


class Period(NamedTuple):
    """Its first and last second, as `Score.played` gives them."""

    first: str = ""
    last: str = "\U0010ffff"

    @classmethod
    def today(cls) -> "Period":
        """By this machine's clock and time zone."""
        ends = (datetime.combine(datetime.now().date(), end) for end in (time.min, time.max))
        return cls(*(end.astimezone(UTC).isoformat(timespec="seconds") for end in ends))


ALWAYS = Period()


class Score(NamedTuple):
    table: Table
    initials: str
    played: str  # ISO 8601, in UTC
    replay: str  # a file name in the library
    result: Result
    group: Group | None = None  # None unless it is given as a line of its table
    place: int | None = None  # in its group, from 1


def _score(row: Sequence[Any], group: Group | None = None, place: int | None = None) -> Score:
    game, mode, variant, initials, played, replay, score, assisted, *rest = row
    result = Result(score, bool(assisted), *rest)
    return Score(Table(game, mode, variant), initials, played, replay, result, group, place)


def _lines(db: sqlite3.Connection, table: Table, period: Period) -> list[Score]:
    groups: tuple[Group, ...] = ("unassisted", "assisted")
    lines = [
        _score(row, group, place)
        for assisted, group in enumerate(groups)
        for place, row in enumerate(db.execute(_PLACES, (*table, assisted, *period, PLACES)), 1)
    ]
    if period != ALWAYS:
        return lines
    placed = {line.replay for line in lines}
    carried = (_score(row, "earlier") for row in db.execute(_CARRIED, table))
    return lines + [line for line in carried if line.replay not in placed]


class Scores(ScoresFile):
    def listed(self, table: Table | None = None, period: Period = ALWAYS) -> list[Score]:
        """Every table's lines, or one's: group by group, the best first."""
        tables, db = [table] if table else self.tables(), self._current()
        return [line for one in tables for line in _lines(db, one, period)]

    def latest(self, period: Period = ALWAYS) -> dict[Table, str]:
        """The replay of each table's last game that ranks. The last table to be played is first."""
        return {Table(*row[:3]): row[3] for row in self._query(_LATELY, period)}

    def tables(self, game: str | None = None) -> list[Table]:
        """Those on which a game has been played."""
        where = "WHERE game = ?" if game else ""
        sql = f"SELECT DISTINCT game, mode, variant FROM scores {where} ORDER BY 1, 2, 3"
        return list(map(Table._make, self._query(sql, [game] if game else [])))

    def find(self, replay: str) -> Score | None:
        rows = self._query(f"SELECT {_COLUMNS} FROM scores WHERE replay = ?", [replay])
        return _score(rows[0]) if rows else None

    def place_of(self, replay: str) -> Score | None:
        """None unless the replay is on a table."""
        lines = self.listed(found.table) if (found := self.find(replay)) else ()
        return next((line for line in lines if line.replay == replay), None)

    def may_list(self, replay: str) -> bool:
        """True of every replay while the scores cannot be read."""
        return bool(self.place_of(replay)) or not self.readable

    def best(self, table: Table) -> Score | None:
        """Unassisted."""
        rows = self._query(_PLACES, (*table, 0, *ALWAYS, 1))
        return _score(rows[0], "unassisted", 1) if rows else None

    def history(self, table: Table, most: int) -> list[Score]:
        """The latest unassisted games, the oldest first. A day's table stands for every day's."""
        return list(map(_score, reversed(self._query(_HISTORY, (*table, bool(table.day), most)))))

    def streak(self, game: str) -> int:
        """Days in a row whose daily game was played to its end."""
        return daily.streak({day for (day,) in self._query(_DAYS_FINISHED, [game])})

    def line_of_game(self, table: Table, replay: str) -> Score | None:
        """The place that this replay's game holds, by this ending or another."""
        lineage = library.lineage_of(replay)
        lines = (line for line in self.listed(table) if line.place)
        return next((line for line in lines if library.lineage_of(line.replay) == lineage), None)

    def add(self, table: Table, result: Result, replay: str) -> None:
        """Of a game's endings one ranks: the better, but help never costs it a place."""
        lineage, statements = library.lineage_of(replay), list[Statement]()
        ranked = result.ticks is not None if table.timed else result.score > 0
        if held := self.line_of_game(table, replay):
            ranked &= (result.assisted, result.order) < (held.result.assisted, held.result.order)
        if ranked:
            sql = "UPDATE scores SET ranked = 0 WHERE game = ? AND lineage = ?"
            statements.append((sql, (table.game, lineage)))
        played = datetime.now(UTC).isoformat(timespec="seconds")
        values = (*table, UNSIGNED, played, replay, *result, lineage, ranked)
        self._write(*statements, (_ADD, values))

    def sign(self, replay: str, initials: str) -> None:
        self._write(("UPDATE scores SET initials = ? WHERE replay = ?", (initials, replay)))

    def archive(self) -> Path | None:
        """Moves all scores, if there are any, to a dated file. Their tables' replays are kept."""
        rows = [name for (name,) in self._query("SELECT replay FROM scores")]
        if not (rows or self._query("SELECT 1 FROM part_bests")):
            return None
        for path in (library.folder() / line.replay for line in self.listed()):
            if path.exists():
                library.set_kept(path, True)
        names = (f"scores-{datetime.now():%Y-%m-%d}{f'-{n}' * (n > 1)}.sqlite" for n in count(1))
        path = next(path for path in map(self.path.with_name, names) if not path.exists())
        with files.replacing(path) as partial:
            partial.write_bytes(self._current().serialize())
        # By name, so that a game that ends meanwhile in another copy of the program is not lost.
        removals = (("DELETE FROM scores WHERE replay = ?", (name,)) for name in rows)
        self._write(*removals, ("DELETE FROM part_bests", ()))
        if self._unsaved:
            self._unsaved.clear()
            raise RefusalError(f"{self.path}: cannot be written, so its tables stay as they are")
        return path

    def part_bests(self, table: Table) -> dict[str, int]:
        sql = "SELECT part, score FROM part_bests WHERE game = ? AND mode = ? AND variant = ?"
        return dict(self._query(sql, table))

    def raise_part_bests(self, table: Table, parts: Mapping[str, int]) -> None:
        self._write(*((_RAISE_PART, (*table, *part)) for part in parts.items()))
