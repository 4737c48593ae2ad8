import tempfile
from pathlib import Path

from PIL import Image

from tests.reference import CASES

with tempfile.TemporaryDirectory() as folder:
    for case in CASES:
        case.record(still := Path(folder) / f"{case.name}.png")
        Image.open(still).save(case.path, lossless=True, quality=100, method=6)
