"""The `bench` command."""

from itertools import product
from typing import Any

import click

from gpu_puzzles import catalog
from gpu_puzzles.cli import flags, output
from gpu_puzzles.gfx.look import TIERS, Look

# `ultra` takes minutes without a GPU, so it is measured only when asked for.
_USUAL_TIERS = [name for name in TIERS if name != "ultra"]


@click.command()
@click.option("--games", metavar="A,B", help="Measure only these.")
@click.option(
    "--frames", type=click.IntRange(1, 100_000), default=60, metavar="N", show_default=True
)
@flags.drawing
@flags.json
def bench(games: str | None, frames: int, as_json: bool, **given: Any) -> None:
    """Measure frame times on this machine, for each game and tier."""
    from gpu_puzzles.film import bench as benchmark
    from gpu_puzzles.film.offscreen import OffscreenRenderer

    cases = list(
        product(catalog.named(games), [given["quality"]] if given["quality"] else _USUAL_TIERS)
    )
    offscreen = OffscreenRenderer(given["size"] or flags.DEFAULT_SIZE)
    copy_ms, results = benchmark.copy_ms(offscreen), []
    with output.progress_bar("Measuring") as progress:
        for name, quality in cases:
            look = Look(quality, given["reduced_motion"], backgrounds=given["backgrounds"])
            results.append(benchmark.measure(offscreen, name, look, frames)._asdict())
            progress(len(results), len(cases))
    report = {
        "renderer": offscreen.renderer.device.ctx.info.RENDERER,
        "size": "{}x{}".format(*offscreen.size),
        "copy_ms": round(copy_ms, 3),
        "results": results,
    }
    output.print_result(report, as_json)
