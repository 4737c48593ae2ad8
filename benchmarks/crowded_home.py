"""What each menu action costs with 5,000 replays and 5,000 scores on 500 tables, and with 50.

An action is its key presses and, if a page is open, laying that page out.
Then what it costs to take a timed score of format 1 to format 2.
uv run python -m benchmarks.crowded_home
"""

import contextlib
import io
import json
import os
import shutil
import sqlite3
import statistics
import tempfile
import time
from collections import defaultdict
from collections.abc import Callable
from functools import partial
from pathlib import Path

from gpu_puzzles import catalog
from gpu_puzzles.app.application import Application
from gpu_puzzles.app.options import WindowOptions
from gpu_puzzles.app.pages.new_game import chosen_header
from gpu_puzzles.app.screens.menu import MenuScreen
from gpu_puzzles.app.screens.play import PlayScreen
from gpu_puzzles.cli import main as run_command
from gpu_puzzles.fx.color import WHITE
from gpu_puzzles.gfx.canvas import Canvas, screen_for
from gpu_puzzles.storage import library
from gpu_puzzles.storage.results import Result
from gpu_puzzles.storage.scores import Scores
from gpu_puzzles.storage.tables import Table
from gpu_puzzles.ui.menus.page_view import draw_pages
from tests.storage.crowd import fill_home

FEW, MANY, ROUNDS = 50, 5000, 15
ACTIONS = {  # in the order in which they are done, with the keys that lead up to each
    "next game": ((), "RIGHT"),
    "open the scores": (("LEFT", "UP", "UP"), "RETURN"),
    "next table": ((), "RIGHT"),
    "open the progress": (("LEFT", "DOWN"), "RETURN"),
    "back to the scores": ((), "ESCAPE"),
    "close a page": ((), "ESCAPE"),
    "open the replays": (("ESCAPE", "LEFT", "LEFT"), "RETURN"),
    "next replay": ((), "DOWN"),
    "change a setting": (("ESCAPE", "RIGHT", "RETURN", "DOWN"), "RIGHT"),
}


def cpu_ms(work: Callable[[], object]) -> float:
    started = time.thread_time()
    work()
    return 1000 * (time.thread_time() - started)


def press(app: Application, *keys: str) -> None:
    for key in keys:
        app.key_down(key)
        app.key_up(key)
    if isinstance(app.screen, MenuScreen) and app.screen.pages:
        canvas = Canvas(screen_for(1280, 720))
        draw_pages(canvas, app.screen.pages, canvas.screen, WHITE, still=True)


def list_scores() -> None:
    with contextlib.redirect_stdout(io.StringIO()), contextlib.suppress(SystemExit):
        run_command(["scores"])


def costs_ms(count: int) -> dict[str, list[float]]:
    costs = defaultdict(list)
    with tempfile.TemporaryDirectory() as os.environ["GPU_PUZZLES_HOME"]:
        fill_home(count)
        app = Application(WindowOptions(muted=True))
        for number in range(ROUNDS + 1):
            app.show(PlayScreen.new_game(app, chosen_header(app.settings, catalog.game("2048"))))
            app.scores.add(Table("2048", "classic"), Result(number), f"{number}.replay")
            costs["back to the menu"].append(cpu_ms(partial(app.perform, "home")))
            for action, (before, key) in ACTIONS.items():
                press(app, *before)
                costs[action].append(cpu_ms(partial(press, app, key)))
        app.close()
        costs["the `scores` command"] = [cpu_ms(list_scores) for _ in range(4)]
    return {action: times[1:] for action, times in costs.items()}  # the first loads the previews


def migration_ms(golden: str) -> float:
    """For each score of format 1 that has this replay."""
    folder = Path(__file__).parent.parent / "tests" / "golden"
    facts = json.loads((folder / "results.json").read_text())[golden]
    with tempfile.TemporaryDirectory() as os.environ["GPU_PUZZLES_HOME"]:
        library.folder().mkdir()
        path = shutil.copy(folder / "home" / "scores.sqlite", library.folder().parent)
        with contextlib.closing(sqlite3.connect(path)) as db, db:
            for number in range(FEW):
                shutil.copy(folder / golden, library.folder() / str(number))
                row = facts["game"], facts["mode"], facts["score"], str(number)
                db.execute("INSERT INTO scores VALUES (?, ?, '', ?, 'ADA', 0, '', ?)", row)
        return cpu_ms(lambda: Scores(print).close()) / FEW


def main() -> None:
    few, many = costs_ms(FEW), costs_ms(MANY)
    print(
        f"{'CPU time, ms':<22}{f'median, {FEW}':>12}{f'median, {MANY}':>14}{'worst':>8}{'ratio':>8}"
    )
    for action, times in many.items():
        small, large = statistics.median(few[action]), statistics.median(times)
        print(f"{action:<22}{small:12.1f}{large:14.1f}{max(times):8.1f}{large / small:8.1f}")
    for golden in ("mines-intermediate.replay", "blockfall-sprint.replay"):
        print(f"migrating a score with {golden}: {migration_ms(golden):.0f} ms")


if __name__ == "__main__":
    main()
