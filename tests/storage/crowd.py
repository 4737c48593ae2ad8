"""A home that has been played in for years."""

import contextlib
import os
import sqlite3
from datetime import UTC, datetime, timedelta

from gpu_puzzles import catalog
from gpu_puzzles.sim.replay import Header, Replay
from gpu_puzzles.sim.replay_file import format_replay
from gpu_puzzles.sim.run import Run
from gpu_puzzles.storage import library
from gpu_puzzles.storage.scores import Scores
from gpu_puzzles.storage.scores_format import PLACES
from gpu_puzzles.storage.tables import Table


def fill_home(count):
    """That many finished games, each with a place on a full table."""
    games, texts, rows = [catalog.game(name) for name in catalog.PACKAGES], {}, []
    for game in games:
        run = Run(Replay(Header(game, game.setup())))
        run.end()
        texts[game.name] = format_replay(run.replay).encode()
    library.folder().mkdir(parents=True, exist_ok=True)
    for n in range(count):
        game, when = games[n % len(games)], datetime(2020, 1, 1, tzinfo=UTC) + timedelta(hours=n)
        path = library.folder() / f"{when:%Y%m%d-%H%M%S-%f}-{game.name}-{n:08x}.replay"
        path.write_bytes(texts[game.name])
        os.utime(path, (when.timestamp(),) * 2)
        number = n // (PLACES * len(games))
        table = (game.name, game.modes[0], f"board={number:08x}" if number else "")
        ticks = 9000 - n if Table(*table).timed else None
        rows.append((*table, 1000 + n, ticks, when.isoformat(), path.name, f"{n:08x}"))
    with contextlib.closing(Scores(print)) as scores:
        scores.raise_part_bests(Table("bricks", "campaign"), {"Sunrise": 1})  # makes the file
    with contextlib.closing(sqlite3.connect(scores.path)) as db, db:
        columns = "game, mode, variant, score, ticks, played, replay, lineage"
        db.executemany(
            f"INSERT INTO scores ({columns}, initials, assisted, ranked) "
            "VALUES (?, ?, ?, ?, ?, ?, ?, ?, 'ADA', 0, 1)",
            rows,
        )
