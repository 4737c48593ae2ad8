"""Draws the menu and every page on one sheet, for judging them by eye.

uv run python scripts/screens.py sheet.png --size 360 640 --only result
"""

import os
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path

import click
from sheets import sheet_of

from gpu_puzzles import catalog
from gpu_puzzles.app.application import Application
from gpu_puzzles.app.options import WindowOptions
from gpu_puzzles.app.screens.play import PlayScreen
from gpu_puzzles.base.textfile import Source
from gpu_puzzles.film.offscreen import OffscreenRenderer
from gpu_puzzles.gfx.look import TIERS
from gpu_puzzles.sim.replay import Header, Replay
from gpu_puzzles.storage.results import Result
from gpu_puzzles.storage.tables import Table

STEP_SECONDS = 0.1
MOST_PRESSES = 30  # in search of a label
SETTLING_FRAMES = 8  # insets are drawn a few at a time
ONE_MOVE_LEFT = "4 4 64\n128 256 512\n16 32 1024"
FOUR_MINES = "......*.\n........\n.*......\n........\n.....*..\n*......."


class Tour(Application):
    """The application with no window, worked by keys."""

    said = ""

    def announce(self, status: str) -> None:
        self.said = status

    def wait(self, seconds: float) -> None:
        for _ in range(round(seconds / STEP_SECONDS)):
            self.update(STEP_SECONDS)

    def tap(self, *keys: str) -> None:
        for key in keys:
            self.key_down(key)
            self.key_up(key)
            self.update(0.0)

    def find(self, label: str, key: str = "TAB") -> None:
        self.update(0.0)
        for _ in range(MOST_PRESSES):
            if label in self.said.split(" · ")[1:]:
                return
            self.tap(key)
        raise click.ClickException(f"nothing is called {label}: {self.said}")

    def enter(self, name: str, *labels: str) -> None:
        self.perform("home")
        self.find(catalog.game(name).title, "RIGHT")
        for label in labels:
            self.find(label)
            self.tap("RETURN")

    def tool(self, label: str) -> None:
        self.perform("home")
        self.tap("ESCAPE")
        self.find(label, "LEFT")
        self.tap("RETURN")

    def play(self, name: str, board: str | None, *inputs: tuple[str, int]) -> None:
        """Gives the inputs until the game is over."""
        game = catalog.game(name)
        setup = game.setup(seed=1, board=Source.of_text(board) if board else None)
        screen = PlayScreen(self, catalog.frame_builder(Replay(Header(game, setup))))
        self.show(screen)
        while not screen.session.over:
            for given in inputs:
                screen.session.send((given,))
                self.wait(STEP_SECONDS)
        self.wait(1.0)


def stops(tour: Tour, wanted: Callable[[str], bool]) -> Iterator[str]:
    """Goes to each screen and names it."""
    for n, score in enumerate((9120, 14480, 7036, 20512, 16204, 36112, 12880, 27340)):
        result = Result(score, n == 2, "undo" * (n == 2), "lost")
        tour.scores.add(Table("2048", "classic"), result, f"{n}.replay")
        tour.scores.sign(f"{n}.replay", "ABCDEFGHIJ"[n : n + 3])
    if wanted("result") or wanted("replays"):
        safe = [n for n, cell in enumerate(FOUR_MINES.replace("\n", "")) if cell == "."]
        tour.play("mines", FOUR_MINES, *(("open", cell) for cell in safe))
        yield "result initials"
        tour.tap("RETURN")
        yield "result won"
        tour.play("blockfall", None, ("drop", 0))
        tour.tap("RETURN")
        tour.play("blockfall", "XXXXXXXX..\n" * 8, ("drop", 0))
        tour.tap("RETURN")
        tour.play("mines", FOUR_MINES, ("open", 0), ("open", 6))
        yield "result lost"
        tour.play("2048", ONE_MOVE_LEFT, ("left", 0))
        tour.tap("RETURN")
        yield "result record"
    for name in catalog.PACKAGES:
        for stop, labels in (("menu", ()), ("modes", ("New game",)), ("help", ("How to play",))):
            if wanted(f"{stop} {name}"):
                tour.enter(name, *labels)
                yield f"{stop} {name}"
    tour.enter("2048", "High scores")
    yield "scores"
    tour.enter("2048", "High scores", "Progress")
    yield "scores progress"
    tour.enter("bricks", "High scores")
    yield "scores empty"
    tour.tool("Replays")
    yield "replays"
    tour.tap("RETURN")
    yield "replays one"
    tour.tool("Settings")
    yield "settings"
    tour.tap("RETURN")
    tour.find("Blockfall")
    tour.tap("RETURN")
    yield "settings controls"
    tour.enter("colorpop", "Daily game")
    tour.wait(2.0)
    tour.tap("ESCAPE")
    yield "pause"


@click.command()
@click.argument("output", type=Path)
@click.option("--size", default=(640, 360), type=(int, int))
@click.option("--columns", default=3)
@click.option("--quality", default="low", type=click.Choice(list(TIERS)))
@click.option("--only", multiple=True, help="A word of a screen's name, such as menu or mines.")
@click.option("--after", default=2.0, help="Seconds for which each screen has been up.")
def main(
    output: Path,
    size: tuple[int, int],
    columns: int,
    quality: str,
    only: tuple[str, ...],
    after: float,
) -> None:
    def wanted(name: str) -> bool:
        return not only or any(word in name or name in word.split() for word in only)

    offscreen, pictures = OffscreenRenderer(size), []
    with tempfile.TemporaryDirectory() as home:
        os.environ["GPU_PUZZLES_HOME"] = home
        tour = Tour(WindowOptions(muted=True, quality=quality))
        for name in stops(tour, wanted):
            if only and not any(word in name for word in only):
                continue
            tour.wait(after)
            for _ in range(SETTLING_FRAMES):
                offscreen.draw(tour.frame(size))
                tour.wait(STEP_SECONDS)
            pictures.append(offscreen.render(tour.frame(size)))
        tour.close()
    if not pictures:
        raise click.ClickException(f"no screen's name has {' or '.join(only)} in it")
    sheet_of(pictures, columns).save(output)


if __name__ == "__main__":
    main()
