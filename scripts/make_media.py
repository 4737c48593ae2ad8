"""Makes the README's pictures: a loop of the trailer's climaxes, and a still of each game.

uv run python scripts/make_media.py          # all of them; or name some: reel mines
"""

import tempfile
from pathlib import Path

import click
from PIL import Image

from gpu_puzzles import catalog, film

FOLDER = Path(__file__).parents[1] / "docs" / "media"
REEL = {"size": (640, 360), "fps": 20, "loop": True, "max_size": "3.8MB"}
STILL, STILL_QUALITY = {"size": (1280, 720), "samples": 16, "hud": "clean"}, 88
# Seconds into each bundled replay, and the camera.
VIEWS = {
    "2048": (248.3, "-24,6,0.92"),
    "colorpop": (42.95, "22,4,0.98"),
    "bricks": (4.35, "-20,6,0.98"),
    "blockfall": (36.9, "24,2,1.0"),
    "mines": (17.0, "-14,-14,1.0"),
}


@click.command()
@click.argument("names", nargs=-1, type=click.Choice(["reel", *VIEWS]))
def main(names: tuple[str, ...]) -> None:
    for name in names or ("reel", *VIEWS):
        if name == "reel":
            film.record(FOLDER / "reel.toml", FOLDER / "reel.webp", force=True, **REEL)
            continue
        start, camera = VIEWS[name]
        with tempfile.TemporaryDirectory() as scratch:
            still = Path(scratch, "still.png")
            film.record(catalog.bundled_path(name), still, start=start, camera=camera, **STILL)
            with Image.open(still) as picture:
                picture.save(FOLDER / f"{name}.webp", quality=STILL_QUALITY)


if __name__ == "__main__":
    main()
