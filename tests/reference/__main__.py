import tempfile
from pathlib import Path

from PIL import Image

from gpu_puzzles.film.shipped.references import EVERY_CASE, shrunk
from tests.reference import CASES

with tempfile.TemporaryDirectory() as folder:
    for case in CASES:
        case.record(still := Path(folder) / f"{case.name}.png")
        Image.open(still).save(case.path, lossless=True)
for reference in EVERY_CASE:
    shrunk(reference.draw()).save(reference.path, lossless=True)
