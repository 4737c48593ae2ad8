"""What each pass of one frame costs the software renderer, in full-screen copies.

It keeps the renderer on this thread and takes the least CPU time of several tries, so other work
on the machine counts for little.
uv run python benchmarks/passes.py mines --at 8.75 --quality high
"""

import os
import time
from collections import Counter
from collections.abc import Callable
from functools import partial
from pathlib import PurePath
from typing import Any

import click

from gpu_puzzles import catalog
from gpu_puzzles.film.offscreen import OffscreenRenderer
from gpu_puzzles.gfx.gpu.programs import Shader
from gpu_puzzles.gfx.look import TIERS, Look

SIZE, TRIES, SMALLEST_SHOWN = (1280, 720), 8, 0.05
REST = "clearing, resolving and Python"


def name_of(shader: Any) -> str:
    return PurePath(dict(shader.hooks).get("SURFACE", shader.fragment)).stem


def costs(offscreen: OffscreenRenderer, paint: Callable[[], None]) -> dict[str, float]:
    """Seconds by fragment shader, or for solids by their surface."""
    device, spent = offscreen.renderer.device, Counter[str]()
    draw = device.draw

    def timed(geometry: Any, program: Any, *counts: Any, **named_counts: Any) -> None:
        device.ctx.finish()
        started = time.thread_time()
        draw(geometry, program, *counts, **named_counts)
        device.ctx.finish()
        spent[name_of(device.shaders[program])] += time.thread_time() - started

    device.draw, tries = timed, []
    for _ in range(TRIES):
        spent.clear()
        started = time.thread_time()
        paint()
        tries.append({**spent, REST: time.thread_time() - started - spent.total()})
    device.draw = draw
    return {name: min(one[name] for one in tries) for name in tries[-1]}


@click.command()
@click.argument("game", type=click.Choice(list(catalog.PACKAGES)))
@click.option("--at", "seconds", default=10.0, help="Seconds into its bundled replay.")
@click.option("--quality", default="low", type=click.Choice(list(TIERS)))
def main(game: str, seconds: float, quality: str) -> None:
    os.environ["LP_NUM_THREADS"] = "0"
    offscreen = OffscreenRenderer(SIZE)
    device = offscreen.renderer.device
    frame = catalog.frame_builder(catalog.bundled_replay(game)).frame(seconds, SIZE, Look(quality))
    passes, source = costs(offscreen, partial(offscreen.draw, frame)), device.ctx.texture(SIZE)
    device.state()
    device.bind(source, "source")
    copy = costs(
        offscreen, lambda: device.fill(device.program(Shader("screen.vert", "copy.frag")))
    )["copy"]
    for name, cost in Counter({**passes, "all": sum(passes.values())}).most_common():
        if cost > SMALLEST_SHOWN * copy:
            print(f"{cost / copy:6.2f}  {name}")


if __name__ == "__main__":
    main()
