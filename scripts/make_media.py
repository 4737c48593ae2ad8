"""Makes the README's pictures with `record`: docs/media/reel.webp and a still of each game.

Each is the highlight of the game's bundled replay, unless `--at` names a time. The reel is
recorded at twice its size, since scaling down keeps small text legible.

uv run python scripts/make_media.py --at colorpop 42.75 --at bricks 4.35 \\
    --at mines 17 --at blockfall 14
"""

import io
import subprocess
import sys
import tempfile
from pathlib import Path

import av
import click
from PIL import Image

from gpu_puzzles import catalog
from gpu_puzzles.base.resources import resource
from gpu_puzzles.cli import flags
from gpu_puzzles.gfx.look import TIERS

MOST_REEL_BYTES = 2_000_000
REEL_FPS = 20
REEL_QUALITIES = range(80, 15, -10)  # the first that fits is kept
STILL_QUALITY = 90


def record(name: str, path: Path, size: tuple[int, int], quality: str, *more: object) -> None:
    replay = resource(f"assets/replays/{name}.replay")
    arguments = (replay, "-o", path, "--size", f"{size[0]}x{size[1]}", "--quality", quality, *more)
    command = [sys.executable, "-m", "gpu_puzzles", "record", *map(str, arguments)]
    subprocess.run(command, check=True)


def frames_of(path: Path, size: tuple[int, int]) -> list[Image.Image]:
    with av.open(path) as file:
        pictures = (frame.to_image(src_colorspace="ITU709") for frame in file.decode(video=0))
        return [picture.resize(size, Image.Resampling.LANCZOS) for picture in pictures]


def small_animation(frames: list[Image.Image]) -> bytes:
    for quality in REEL_QUALITIES:
        data = io.BytesIO()
        timing = {"duration": 1000 // REEL_FPS, "loop": 0}
        frames[0].save(
            data, "webp", save_all=True, append_images=frames[1:], quality=quality, **timing
        )
        if data.tell() < MOST_REEL_BYTES:
            click.echo(f"The reel is {data.tell():,} bytes at quality {quality}")
            return data.getvalue()
    raise click.ClickException("the reel is too large; lower --seconds or --reel-size")


@click.command()
@click.option("--folder", type=Path, default=Path(__file__).parents[1] / "docs" / "media")
@click.option("--reel-size", type=flags.Size(), default="640x360")
@click.option("--still-size", type=flags.Size(), default="1280x720")
@click.option("--seconds", default=1.6, help="Of each game in the reel.")
@click.option(
    "--at", "times", type=(click.Choice(list(catalog.PACKAGES)), float), multiple=True,
    metavar="GAME SECONDS", help="The time of this game's still, and the middle of its clip.",
)  # fmt: skip
@click.option("--quality", default="high", type=click.Choice(list(TIERS)))
def main(
    folder: Path,
    reel_size: tuple[int, int],
    still_size: tuple[int, int],
    seconds: float,
    times: tuple[tuple[str, float], ...],
    quality: str,
) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    frames, doubled = [], (2 * reel_size[0], 2 * reel_size[1])
    with tempfile.TemporaryDirectory() as scratch:
        for name in catalog.PACKAGES:
            still, clip = Path(scratch, f"{name}.png"), Path(scratch, f"{name}.mp4")
            at = dict(times).get(name)
            moment = ("--highlight",) if at is None else ("--start", at)
            opening = ("--highlight",) if at is None else ("--start", max(0.0, at - seconds / 2))
            record(name, still, still_size, quality, *moment)
            with Image.open(still) as picture:
                picture.save(folder / f"{name}.webp", quality=STILL_QUALITY)
            timing = (*opening, "--duration", seconds, "--fps", REEL_FPS)
            record(name, clip, doubled, quality, *timing, "--mute")
            frames += frames_of(clip, reel_size)
    (folder / "reel.webp").write_bytes(small_animation(frames))


if __name__ == "__main__":
    main()
