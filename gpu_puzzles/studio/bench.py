"""Frame times on this machine, for the busiest stretch of each game's bundled replay."""

import time
from typing import NamedTuple

import numpy as np

from gpu_puzzles import catalog
from gpu_puzzles.fx.cues import Burst
from gpu_puzzles.gfx.look import Look
from gpu_puzzles.sim.clock import TICK_RATE
from gpu_puzzles.stage import Stage
from gpu_puzzles.studio.darkroom import Darkroom

FPS = 60
_WARM_UP_FRAMES = 3
_SEARCH_STEP_TICKS = TICK_RATE // 4


class Result(NamedTuple):
    game: str
    quality: str
    frame_ms: float  # the median
    frame_p99_ms: float
    copies: float  # the median, in full-screen copies
    python_ms: float  # the median
    python_p99_ms: float
    draw_calls: int  # the most in a frame
    particles: int


def copy_ms(darkroom: Darkroom, repeats: int = 200) -> float:
    """One full-screen bilinear RGBA8 copy: the yardstick that makes machines comparable."""
    device = darkroom.renderer.device
    source = device.ctx.texture(darkroom.size)
    program, times = device.program("screen.vert", "copy.frag"), []
    device.enter(darkroom.target)
    device.state()
    source.use(0)
    for _ in range(repeats):
        started = time.perf_counter()
        device.fill(program)
        device.ctx.finish()
        times.append(time.perf_counter() - started)
    return 1000 * float(np.median(times))


def busiest_second(stage: Stage) -> float:
    def particles(tick: int) -> int:
        stage.run.seek(tick)
        return sum(cue.particles for cue in stage.show.cues if isinstance(cue, Burst))

    return max(range(0, stage.run.replay.length + 1, _SEARCH_STEP_TICKS), key=particles) / TICK_RATE


def measure(darkroom: Darkroom, game: str, look: Look, frames: int, yardstick_ms: float) -> Result:
    stage = Stage(catalog.bundled_replay(game))
    start = max(0.0, busiest_second(stage) - frames / FPS / 2)
    device, rows = darkroom.renderer.device, []
    for index in range(-_WARM_UP_FRAMES, frames):
        device.draw_calls, device.driver_seconds = 0, 0.0
        started = time.perf_counter()
        darkroom.draw(stage.frame(start + max(0, index) / FPS, darkroom.size, look))
        python = time.perf_counter() - started - device.driver_seconds
        device.ctx.finish()
        whole = time.perf_counter() - started
        rows.append((1000 * whole, 1000 * python, device.draw_calls, darkroom.renderer.particles))
    median, p99, most = (
        np.percentile(rows[_WARM_UP_FRAMES:], (50, 99, 100), axis=0).round(2).tolist()
    )
    copies = round(median[0] / yardstick_ms, 1)
    return Result(
        game, look.quality, median[0], p99[0], copies, median[1], p99[1], int(most[2]), int(most[3])
    )
