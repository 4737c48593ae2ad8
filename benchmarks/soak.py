"""Runs a kiosk for hundreds of rounds, as fast as it will go, and watches what it holds.

Each round is drawn as it dissolves in and in play, and its sounds go through the mixer. Now and
then a visitor takes a game over, and another plays a fresh one and signs it. Linux only.

uv run python benchmarks/soak.py --rounds 500
"""

import os
import tempfile
import time
from collections import Counter
from pathlib import Path

import click

from gpu_puzzles.app.application import Application
from gpu_puzzles.app.options import WindowOptions
from gpu_puzzles.app.screens.attract import AttractScreen
from gpu_puzzles.app.window import collector
from gpu_puzzles.attract.show import DISSOLVE_SECONDS
from gpu_puzzles.attract.show_file import ShowFile
from gpu_puzzles.audio.synth import BLOCK_SAMPLES
from gpu_puzzles.cli import output
from gpu_puzzles.film.offscreen import OffscreenRenderer
from gpu_puzzles.fx.cues import Sound
from gpu_puzzles.sim.clock import MAX_FRAME_SECONDS
from gpu_puzzles.ui.show.brand import Brand, QrCode

SIZE = (192, 108)
PLAYED_SECONDS = 3.0  # of each round; the rest is skipped
# These are slow, and prime to a lap's length so that every kind of round gets them. A bot that is
# not waited for is mostly late.
LIVE_TIER_EVERY_ROUNDS, BOT_EVERY_ROUNDS = 5, 3
SHOW_FILE = ShowFile(Brand("Soak", "A message", code=QrCode.of("https://example.org")), 10.0, 0.1)
VISIT_EVERY_ROUNDS = 50
REPORTS = 10


def megabytes(pid: int) -> int:
    pages = int(Path(f"/proc/{pid}/statm").read_text().split()[1])
    return pages * os.sysconf("SC_PAGE_SIZE") >> 20


class Soak:
    def __init__(self, bot: str) -> None:
        self.offscreen = OffscreenRenderer(SIZE)
        self.app = Application(
            WindowOptions(muted=True, bot=bot, seed=1, kiosk=True, show_file=SHOW_FILE)
        )
        self.app.speakers.play = self.hear  # there may be no device to pull the samples
        self.app.perform("attract")
        collector.defer()  # as `launch` does
        self.counts: Counter[str] = Counter()

    def hear(self, sounds: list[Sound]) -> None:
        mixer = self.app.speakers.mixer
        for sound in sounds:
            mixer.add(sound)
            mixer.render(BLOCK_SAMPLES)
            self.counts["sounds"] += 1

    def play(self, seconds: float, quality: str = "low") -> None:
        self.app.settings.overrides["quality"] = quality
        for _ in range(round(seconds / MAX_FRAME_SECONDS)):
            self.app.update(MAX_FRAME_SECONDS)
        self.offscreen.draw(self.app.frame(SIZE))

    def round(self, number: int) -> None:
        app, screen = self.app, self.app.screen
        assert isinstance(screen, AttractScreen)
        on, coming = screen.round, screen.show.lineup.coming
        kind = "matches" if on.demo.builder.run.game.board else "replays" if on.kicker else ""
        self.counts[kind or type(on).__name__] += 1
        self.counts["live"] += not on.demo.stands_in
        self.play(DISSOLVE_SECONDS / 2)
        self.play(PLAYED_SECONDS, "medium" if number % LIVE_TIER_EVERY_ROUNDS == 0 else "low")
        while number % BOT_EVERY_ROUNDS == 0 and not all(demo.loaded for demo in coming[0].orders):
            app.update(0.0)
            time.sleep(0.01)
        if frame := app.upcoming(SIZE):
            list(self.offscreen.renderer.warm(frame))
        screen.clock.seconds = screen.show.at(screen.clock.seconds).end

    def tap(self, *keys: str) -> None:
        for key in keys:
            self.app.key_down(key)
            self.app.update(MAX_FRAME_SECONDS)
            self.app.key_up(key)

    def visit(self) -> None:
        self.tap("LEFT", "ESCAPE")
        self.play(1.0)
        for command in ("home", "attract"):
            self.app.perform(command)
            self.play(1.0)
        self.tap("RETURN", *("LEFT", "SPACE", "UP", "SPACE", "RIGHT", "RIGHT", "SPACE") * 8)
        self.play(60 * SHOW_FILE.visitor_minutes)
        self.tap("A", "D", "A", "RETURN")
        self.app.perform("attract")
        collector.catch_up()  # as the window does when its screen changes

    def holdings(self, rounds: int) -> dict[str, object]:
        ctx, worker = self.offscreen.renderer.device.ctx, self.app.worker.process
        ctx.gc()
        kinds = ("texture", "framebuffer", "buffer", "program", "vertex_array")
        return {
            "rounds": rounds,
            "live_rounds": self.counts["live"],
            "sounds": self.counts["sounds"],
            "window_mb": megabytes(os.getpid()),
            "worker_mb": megabytes(worker.pid) if worker and worker.pid else 0,
            "gl_objects": sum(
                made - freed for made, freed in (getattr(ctx.stats, k) for k in kinds)
            ),
            "voices": len(self.app.speakers.mixer.voices),
            "file_handles": len(list(Path("/proc/self/fd").iterdir())),
        }


@click.command()
@click.option("--rounds", default=500)
@click.option("--bot", default="casual")
def main(rounds: int, bot: str) -> None:
    with tempfile.TemporaryDirectory() as home:
        os.environ["GPU_PUZZLES_HOME"] = home
        soak, rows = Soak(bot), []
        try:
            for number in range(1, rounds + 1):
                soak.round(number)
                if number % max(1, rounds // REPORTS) == 0:
                    rows.append(soak.holdings(number))
                    click.echo(rows[-1], err=True)
                if number % VISIT_EVERY_ROUNDS == VISIT_EVERY_ROUNDS // 2:
                    soak.visit()
        finally:
            soak.app.close()
    output.print_table(rows)
    click.echo(f"{dict(soak.counts)}")


if __name__ == "__main__":
    main()
