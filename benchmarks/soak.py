"""Runs attract mode for hundreds of rounds, as fast as it will go, and watches what it holds.

Each round is drawn at its title card, in play and at its end, and its sounds go through the
mixer. Now and then a person takes over and goes back by way of the menu. Linux only.

uv run python benchmarks/soak.py --rounds 500
"""

import gc
import os
import tempfile
import time
from collections import Counter
from pathlib import Path

import click

from gpu_puzzles.app.application import Application
from gpu_puzzles.app.options import WindowOptions
from gpu_puzzles.app.screens.attract import AttractScreen
from gpu_puzzles.audio.synth import BLOCK_SAMPLES
from gpu_puzzles.cli import output
from gpu_puzzles.film.offscreen import OffscreenRenderer
from gpu_puzzles.fx.cues import Sound
from gpu_puzzles.sim.clock import MAX_FRAME_SECONDS

SIZE = (320, 180)
PLAYED_SECONDS = (2.0, 6.0)  # of each round, with a frame after each; the rest is skipped
VISIT_EVERY_ROUNDS = 50
REPORTS = 10


def megabytes(pid: int) -> int:
    pages = int(Path(f"/proc/{pid}/statm").read_text().split()[1])
    return pages * os.sysconf("SC_PAGE_SIZE") >> 20


class Soak:
    def __init__(self, bot: str) -> None:
        self.offscreen = OffscreenRenderer(SIZE)
        self.app = Application(WindowOptions(quality="medium", muted=True, bot=bot, seed=1))
        self.app.speakers.play = self.hear  # there may be no device to pull the samples
        self.app.perform("attract")
        self.counts: Counter[str] = Counter()

    def hear(self, sounds: list[Sound]) -> None:
        mixer = self.app.speakers.mixer
        for sound in sounds:
            mixer.add(sound)
            mixer.render(BLOCK_SAMPLES)
            self.counts["sounds"] += 1

    def play(self, seconds: float) -> None:
        for _ in range(round(seconds / MAX_FRAME_SECONDS)):
            self.app.update(MAX_FRAME_SECONDS)
        self.offscreen.draw(self.app.frame(SIZE))

    def round(self, patience: float) -> None:
        screen = self.app.screen
        assert isinstance(screen, AttractScreen)
        (playlist,), demo = screen.show.playlists, screen.demo
        self.counts["live"] += demo.job is not None
        for seconds in PLAYED_SECONDS:
            self.play(seconds)
        deadline = time.monotonic() + patience
        while demo.growing or not (playlist.supply.coming[0].ready or time.monotonic() > deadline):
            self.app.update(0.0)
            time.sleep(0.002)
        demo, age = playlist.at(screen.clock.seconds)
        screen.clock.seconds += demo.seconds - age
        self.play(2 * MAX_FRAME_SECONDS)

    def visit(self) -> None:
        for key in ("LEFT", "ESCAPE"):
            self.app.key_down(key)
            self.app.key_up(key)
            self.play(2.0)
        for command in ("home", "attract"):
            self.app.perform(command)
            self.play(1.0)

    def holdings(self, rounds: int) -> dict[str, object]:
        gc.collect()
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
@click.option("--patience", default=60.0, help="Seconds to wait before a bundled round stands in.")
def main(rounds: int, bot: str, patience: float) -> None:
    with tempfile.TemporaryDirectory() as home:
        os.environ["GPU_PUZZLES_HOME"] = home
        soak, rows = Soak(bot), []
        try:
            for number in range(1, rounds + 1):
                soak.round(patience)
                if number % max(1, rounds // REPORTS) == 0:
                    rows.append(soak.holdings(number))
                    click.echo(rows[-1], err=True)
                if number % VISIT_EVERY_ROUNDS == VISIT_EVERY_ROUNDS // 2:
                    soak.visit()
        finally:
            soak.app.close()
    output.print_table(rows)


if __name__ == "__main__":
    main()
