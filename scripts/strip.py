"""Lays consecutive frames of a replay side by side, for judging motion by eye.

uv run python scripts/strip.py game.replay strip.png --start 12 --step 0.033 --count 8
"""

from pathlib import Path

import click
from sheets import sheet_of

from gpu_puzzles import catalog
from gpu_puzzles.film.offscreen import OffscreenRenderer
from gpu_puzzles.gfx.look import TIERS, HudPart, Look


@click.command()
@click.argument("replay", type=Path)
@click.argument("output", type=Path)
@click.option("--start", default=0.0, help="Seconds.")
@click.option("--step", default=1 / 30, help="Seconds between frames.")
@click.option("--count", default=8)
@click.option("--columns", default=4)
@click.option("--size", default=(480, 480), type=(int, int))
@click.option("--quality", default="high", type=click.Choice(list(TIERS)))
@click.option("--hud/--no-hud", default=True)
def main(
    replay: Path,
    output: Path,
    start: float,
    step: float,
    count: int,
    columns: int,
    size: tuple[int, int],
    quality: str,
    hud: bool,
) -> None:
    builder, offscreen = catalog.frame_builder(catalog.load_replay(replay)), OffscreenRenderer(size)
    look = Look(quality, hud=HudPart.FULL if hud else HudPart.NONE)
    frames = (builder.frame(start + index * step, size, look) for index in range(count))
    sheet_of([offscreen.render(frame) for frame in frames], columns).save(output)


if __name__ == "__main__":
    main()
