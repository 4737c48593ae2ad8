"""Reference pictures of every game. Renew them only when the look is meant to change:

uv run python -m tests.reference
"""

from pathlib import Path
from typing import NamedTuple

from gpu_puzzles.base.resources import resource
from tests.support import cli

FOLDER = Path(__file__).parent
# Seconds into each bundled replay: its most particles, and its most pieces.
MOMENTS = {
    "2048": (250.35, 41.8),
    "colorpop": (49.85, 17.8),
    "bricks": (4.85, 2.0),
    "blockfall": (20.35, 37.8),
    "mines": (37.6, 8.8),
}


class Case(NamedTuple):
    game: str
    quality: str
    seconds: float
    size: str

    @property
    def name(self):
        return f"{self.game}-{self.quality}-{self.size}"

    @property
    def path(self):
        return FOLDER / f"{self.name}.webp"

    def record(self, path):
        replay = resource(f"assets/replays/{self.game}.replay")
        flags = ("--start", self.seconds, "--size", self.size, "--quality", self.quality)
        result = cli("record", replay, *flags, "-o", path)
        assert result.status == 0, result.err


CASES = [
    Case(game, quality, seconds, size)
    for game, moments in MOMENTS.items()
    for quality in ("medium", "high")
    for seconds, size in zip(moments, ("480x270", "270x480"), strict=True)
]
