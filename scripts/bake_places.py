"""Renews assets/places, the low tier's pictures. Run it after changing how a place looks.

uv run python scripts/bake_places.py [GAME...]
"""

from itertools import product

import click
import numpy as np
from PIL import Image

from gpu_puzzles import catalog
from gpu_puzzles.film.shipped.place_stills import still
from gpu_puzzles.gfx import place_pictures

WEBP_QUALITY = 88


@click.command()
@click.argument("games", nargs=-1, type=click.Choice(list(catalog.PACKAGES)))
def main(games: tuple[str, ...]) -> None:
    for game in games or catalog.PACKAGES:
        place = catalog.presentation(game).place
        pictures = dict.fromkeys((place.picture, *place.gallery))
        for picture, aspect in product(pictures, place.aspects):
            folder = place_pictures.folder(place, picture, aspect)
            folder.mkdir(parents=True, exist_ok=True)
            for field in place_pictures.FIELDS:
                pixels, ambient = still(place, picture, field, aspect=aspect)
                Image.fromarray(pixels).save(folder / f"{field}.webp", quality=WEBP_QUALITY)
            np.savetxt(folder / "ambient.txt", ambient, "%.5f")
            click.echo(f"Wrote {folder.name}")


if __name__ == "__main__":
    main()
