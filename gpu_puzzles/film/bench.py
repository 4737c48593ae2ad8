"""Frame times on this machine, for the busiest stretches of each game's bundled replay."""

import time
from functools import cache
from statistics import fmean
from typing import NamedTuple

import numpy as np

from gpu_puzzles import catalog
from gpu_puzzles.bots.samples import sample_replay
from gpu_puzzles.film.offscreen import OffscreenRenderer
from gpu_puzzles.fx.cues import Burst
from gpu_puzzles.gfx.gpu.programs import Shader
from gpu_puzzles.gfx.look import HudPart, Look
from gpu_puzzles.gfx.sprites.solids import thickness
from gpu_puzzles.present.active_cues import ActiveCues
from gpu_puzzles.sim.clock import TICK_RATE

FPS = 60
_WARM_UP_FRAMES = 3
_SHEET_SHARE = 0.4  # about what a bare face costs, against a bevelled solid
_ENTRANCE_TICKS = 2 * TICK_RATE  # until then pieces may be too small to cost anything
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
    gpu_ms: float  # the median, by timer query


class _Cost(NamedTuple):
    """Of one frame."""

    whole_ms: float
    python_ms: float
    gpu_ms: float
    draw_calls: float
    particles: float


def copy_ms(offscreen: OffscreenRenderer, repeats: int = 40) -> float:
    """One full-screen bilinear RGBA8 copy: the yardstick that makes machines comparable."""
    device = offscreen.renderer.device
    source = device.ctx.texture(offscreen.size)
    program, times = device.program(Shader("screen.vert", "copy.frag")), []
    device.enter(offscreen.target)
    device.state()
    device.bind(source, "source")
    for _ in range(repeats):
        started = time.perf_counter()
        device.fill(program)
        device.ctx.finish()
        times.append(time.perf_counter() - started)
    return 1000 * float(np.median(times))


@cache
def busiest_seconds(game: str) -> tuple[float, float]:
    """When its bundled replay has the most particles, and the most solids."""
    builder, look, crowds = catalog.frame_builder(sample_replay(game)), Look(hud=HudPart.NONE), []
    for tick in range(_ENTRANCE_TICKS, builder.run.replay.length + 1, _SEARCH_STEP_TICKS):
        board = builder.board(tick / TICK_RATE, look)
        sprites = (one for layer in board.layers.values() for one in layer.sprites.values())
        solids = sum(1.0 if thickness(sprite) else _SHEET_SHARE for sprite in sprites)
        bursts = ActiveCues(builder.presented.cues, board.time, look).of(Burst)
        crowds.append((sum(burst.particles for burst in bursts), solids, board.time))
    return max(crowds)[2], max(crowds, key=lambda crowd: crowd[1])[2]


def measure(offscreen: OffscreenRenderer, game: str, look: Look, frames: int) -> Result:
    """Each figure is from whichever busy stretch makes it worse."""
    stretches = [_time(offscreen, game, look, at, frames) for at in busiest_seconds(game)]
    slowest = max(stretches, key=lambda result: result.copies)
    hardest = max(stretches, key=lambda result: result.python_ms)
    return slowest._replace(
        python_ms=hardest.python_ms,
        python_p99_ms=hardest.python_p99_ms,
        gpu_ms=max(result.gpu_ms for result in stretches),
        draw_calls=max(result.draw_calls for result in stretches),
        particles=max(result.particles for result in stretches),
    )


def _time(
    offscreen: OffscreenRenderer, game: str, look: Look, middle: float, frames: int
) -> Result:
    builder = catalog.frame_builder(sample_replay(game))
    start = max(0.0, middle - frames / FPS / 2)
    device, rows, yardsticks = offscreen.renderer.device, [], [copy_ms(offscreen)]
    for index in range(-_WARM_UP_FRAMES, frames):
        device.draw_calls, device.driver_seconds = 0, 0.0
        started = time.perf_counter()
        frame = builder.frame(start + max(0, index) / FPS, offscreen.size, look)
        with device.timer.timing():
            offscreen.draw(frame)
        python = time.perf_counter() - started - device.driver_seconds
        device.ctx.finish()
        whole = time.perf_counter() - started
        if index >= 0:
            times = (1000 * seconds for seconds in (whole, python, device.timer.latest_seconds()))
            rows.append((*times, device.draw_calls, offscreen.renderer.particles))
    yardsticks.append(copy_ms(offscreen))  # on both sides, since a shared machine's speed drifts
    percentiles = np.percentile(rows, (50, 99, 100), axis=0).round(2).tolist()
    median, p99, most = map(_Cost._make, percentiles)
    return Result(
        game,
        look.quality,
        frame_ms=median.whole_ms,
        frame_p99_ms=p99.whole_ms,
        copies=round(median.whole_ms / fmean(yardsticks), 1),
        python_ms=median.python_ms,
        python_p99_ms=p99.python_ms,
        draw_calls=int(most.draw_calls),
        particles=int(most.particles),
        gpu_ms=median.gpu_ms,
    )
