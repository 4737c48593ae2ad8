"""The look settings: with a replay and a time, all that a frame depends on."""

from dataclasses import dataclass
from enum import Flag, auto
from pathlib import Path
from typing import NamedTuple

from gpu_puzzles.fx.color import Color


class RenderOptions(NamedTuple):
    """How a view is drawn. A quality tier is a set of these."""

    meshes: bool = True  # or else `SpriteList.draw` gives each piece one face
    facet_pixels: float = 3.5  # about how long one facet of a rounded edge may be
    samples: int = 0
    hdr: bool = True  # bloom and distortion need it
    bloom: bool = True
    distortion: bool = True  # shock rings bend the picture
    shadows: bool = True
    reflections: bool = False
    event_lights: bool = False
    backdrop_scale: float = 0.34  # the backdrop's resolution, as a share of the picture's
    spark_density: float = 1.0  # multiplies the count of glowing particles
    debris_density: float = 1.0  # and of solid ones
    stardust: int = 0  # particles that flow through the backdrop
    dissolve: float = 0.0  # specks that a shape dissolves into, for each piece of its debris


TIERS = {
    "low": RenderOptions(
        meshes=False, hdr=False, bloom=False, distortion=False, shadows=False,
        backdrop_scale=0.2, spark_density=0.4, debris_density=0.6,
    ),
    "medium": RenderOptions(),
    "high": RenderOptions(
        facet_pixels=1.8, samples=4, event_lights=True, backdrop_scale=0.5, spark_density=2.0
    ),
    "ultra": RenderOptions(
        facet_pixels=1.2, samples=4, event_lights=True, backdrop_scale=0.75, spark_density=3.0,
        reflections=True, stardust=500_000, dissolve=450.0,
    ),
}  # fmt: skip

# At full strength the shake of fast play fails the flash check, so it is there only on request.
USUAL_SHAKE = 0.2
MOST_PARTICLES = 1_000_000


class HudPart(Flag):
    NONE = 0
    TITLE = auto()
    SCORE = auto()
    STATS = auto()
    PROMPTS = auto()  # keys and buttons
    STATUS = auto()
    PANEL = auto()  # a game's own gauges, beside its board
    ADVICE = auto()  # what a playing bot thinks; a hint needs no part
    LABELS = auto()  # captions that are pinned to the board
    CALLOUTS = auto()
    CLEAN = SCORE | CALLOUTS
    FULL = CLEAN | TITLE | STATS | PROMPTS | PANEL | LABELS  # the rest must be asked for
    ALL = FULL | STATUS | ADVICE
    AROUND_BOARD = CLEAN | TITLE | STATS | PROMPTS | PANEL | STATUS | ADVICE  # these take room


HUDS = {"full": HudPart.FULL, "clean": HudPart.CLEAN, "none": HudPart.NONE}


def hud_parts(name: str, status: bool = False, advice: bool = False) -> HudPart:
    parts = HUDS[name] | HudPart.STATUS if status else HUDS[name]
    return parts | HudPart.ADVICE if advice else parts


@dataclass(frozen=True)
class Look:
    quality: str = "high"
    reduced_motion: bool = False
    shake: float = USUAL_SHAKE  # from 0 to 1
    flash: float = 1.0  # from 0 to 1
    hud: HudPart = HudPart.FULL
    cinematic: bool = False  # the camera may drift, since no one has to aim through it
    backgrounds: Path | None = None
    piece_colors: tuple[tuple[str, str, Color], ...] = ()  # game, piece and the person's choice

    @property
    def options(self) -> RenderOptions:
        tier = TIERS[self.quality]
        return tier._replace(stardust=0, dissolve=0.0) if self.reduced_motion else tier

    @property
    def jolt(self) -> float:
        """For motion akin to shake, which a lower setting calms but a higher one leaves alone."""
        return min(1.0, self.shake / USUAL_SHAKE)
