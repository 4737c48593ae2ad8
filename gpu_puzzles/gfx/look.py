"""The look settings: with a replay and a time, all that a frame depends on."""

from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple


class Tier(NamedTuple):
    hdr: bool  # with it come bloom and shock rings that bend the picture
    shadows: bool
    samples: int
    event_lights: bool
    spark_density: float  # multiplies the count of glowing particles
    debris_density: float  # and of solid ones
    backdrop_scale: float  # the backdrop's resolution, as a share of the picture's
    facet_pixels: float  # about how long one facet of a rounded edge may be
    reflections: bool = False
    stardust: int = 0  # particles that flow through the backdrop
    dissolve: float = 0.0  # specks that a shape dissolves into, for each piece of its debris


# At full strength the shake of fast play fails the flash check, so it is there only on request.
USUAL_SHAKE = 0.2
MOST_PARTICLES = 1_000_000

TIERS = {
    "low": Tier(False, False, 0, False, 0.4, 0.6, 0.2, 7.0),
    "medium": Tier(True, True, 0, False, 1.0, 1.0, 0.34, 3.5),
    "high": Tier(True, True, 4, True, 2.0, 1.0, 0.5, 1.8),
    "ultra": Tier(True, True, 4, True, 3.0, 1.0, 0.75, 1.2, True, 500_000, 450.0),
}


@dataclass(frozen=True)
class Look:
    quality: str = "high"
    reduced_motion: bool = False
    shake: float = USUAL_SHAKE  # from 0 to 1
    flash: float = 1.0  # from 0 to 1
    hud: bool = True
    cinematic: bool = False  # the camera may drift, since no one has to aim through it
    backgrounds: Path | None = None

    @property
    def tier(self) -> Tier:
        return TIERS[self.quality]

    @property
    def jolt(self) -> float:
        """For motion akin to shake, which a lower setting calms but a higher one leaves alone."""
        return min(1.0, self.shake / USUAL_SHAKE)
