"""Scores of format 1 become format 2, and none is lost."""

import contextlib
import shutil
import sqlite3
import subprocess
import sys
from pathlib import Path

import pytest

from gpu_puzzles.storage import library
from gpu_puzzles.storage.results import Result
from gpu_puzzles.storage.scores import Scores
from gpu_puzzles.storage.tables import Table
from tests.support import cli, full_disk, no_size_limit

GOLDEN = Path(__file__).parent.parent / "golden"
PLAYED = "2026-12-20T10:00:00+00:00"
# The table, the score, whether it was assisted, its lineage, and the golden replay behind it.
OLD = [
    ("blockfall", "sprint", 511437, 0, 1, "blockfall-sprint"),
    ("blockfall", "sprint", 600000, 0, 2, "blockfall-sprint"),  # not the replay's score
    ("blockfall", "sprint", 72, 0, 3, None),
    ("mines", "beginner", 5065, 0, 4, "mines-beginner"),
    ("mines", "expert", 3790, 0, 5, "mines-expert"),
    ("mines", "custom", 21944, 0, 6, "damaged"),
    ("colorpop", "classic", 222, 0, 7, None),
    ("colorpop", "classic", 292, 1, 7, None),
    *(("2048", "classic", 1000 + n, 1, 8, "2048-unfinished") for n in range(12)),
]


@pytest.fixture(autouse=True)
def old_home(home):
    shutil.copytree(GOLDEN / "home", home)
    library.folder().mkdir()
    with contextlib.closing(sqlite3.connect(home / "scores.sqlite")) as db, db:
        for n, (game, mode, score, assisted, lineage, golden) in enumerate(OLD):
            path = library.folder() / f"20261220-100000-{n:06}-{game}-{lineage:08x}.replay"
            if golden == "damaged":
                path.write_text(
                    (GOLDEN / "mines-custom.replay").read_text().replace("open", "flag")
                )
            elif golden:
                shutil.copy(GOLDEN / f"{golden}.replay", path)
            row = (game, mode, score, assisted, PLAYED, path.name)
            db.execute("INSERT INTO scores VALUES (?, ?, '', ?, 'OLD', ?, ?, ?)", row)


def stored(home):
    """The format, and the columns that format 1 has."""
    with contextlib.closing(sqlite3.connect(home / "scores.sqlite")) as db:
        columns = "rowid, game, mode, variant, score, initials, assisted, played, replay"
        rows = db.execute(f"SELECT {columns} FROM scores ORDER BY rowid").fetchall()
        parts = db.execute("SELECT * FROM part_bests").fetchall()
        return db.execute("PRAGMA user_version").fetchone()[0], rows + parts


def listed(game):
    rows = cli("scores", game, "--json").json()["scores"]
    return [(row["rank"], row["group"], row["score"], row["seconds"]) for row in rows]


def test_times_come_from_replays_that_bear_the_score_out_and_outlive_them(home):
    _, before = stored(home)
    assert cli("scores").err == "" and stored(home) == (2, before)
    shutil.rmtree(library.folder())
    assert listed("blockfall") == [
        (1, "unassisted", 511437, 4772 / 120),
        (2, "earlier", 600000, None),
        (3, "earlier", 72, None),
    ]
    assert listed("mines") == [
        (1, "unassisted", 5065, 1342 / 120),
        (1, "earlier", 21944, None),
        (1, "earlier", 3790, None),
    ]
    assert "Mines: Beginner\n   1  OLD  0:11.18   0.80 3BV/s" in cli("scores", "mines").out


def test_a_game_keeps_one_place_and_its_other_endings_stay_listed():
    assert listed("colorpop") == [(1, "unassisted", 222, None), (2, "earlier", 292, None)]
    rows = cli("scores", "2048", "--json").json()["scores"]
    assert [row["score"] for row in rows] == [20316, 1011, 512, *range(1010, 1001, -1)]
    assert [row["place"] for row in rows[:4]] == [1, 1, 2, None] and rows[1]["assists"] == ["hint"]


def test_an_old_row_that_is_beaten_off_the_table_stays_listed_with_its_replay():
    with contextlib.closing(Scores(pytest.fail)) as scores:
        old = scores.best(table := Table("mines", "beginner"))
        for n in range(10):
            scores.add(table, Result(1, outcome="won", ticks=n), f"{n}.replay")
        assert scores.listed(table)[10] == old._replace(group="earlier", place=None)
        assert scores.may_list(old.replay)


@pytest.mark.parametrize(
    ("statement", "count"), [("ALTER", 3), ("UPDATE", 20), ("COMMIT", 1), ("after", 1)]
)
def test_a_kill_in_the_middle_loses_nothing(home, statement, count):
    script = """if True:
        import os, sqlite3, sys
        from gpu_puzzles.storage import files, scores
        connect, seen = sqlite3.connect, []
        def trace(sql):
            seen.append(sql.split()[0])
            if seen.count(sys.argv[1]) == int(sys.argv[2]):
                os._exit(9)
        def traced(name, *more, **named):
            db = connect(name, *more, **named)
            if str(name).endswith("mode=rwc"):
                db.execute("PRAGMA cache_size = 0")  # so that half-done work reaches the file
                db.set_trace_callback(trace)
            return db
        sqlite3.connect, files.replacing = traced, lambda path: trace("after")
        scores.Scores(print)
    """
    _, before = stored(home)
    assert subprocess.run([sys.executable, "-c", script, statement, str(count)]).returncode == 9
    assert listed("blockfall")[0] == (1, "unassisted", 511437, 4772 / 120)
    assert stored(home) == (2, before) and not list(home.glob("*damaged*"))


@no_size_limit
def test_a_file_that_cannot_be_written_is_read_as_format_2_and_left_as_it_is(home):
    before = stored(home)
    with full_disk():
        assert listed("blockfall")[0] == (1, "unassisted", 511437, 4772 / 120)
    assert stored(home) == before
