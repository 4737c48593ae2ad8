"""The look settings: with a replay and a time, all that a frame depends on."""

from dataclasses import dataclass
from enum import Flag, auto
from pathlib import Path
from typing import Any, NamedTuple

from gpu_puzzles.fx.color import Color
from gpu_puzzles.gfx.camera import LEVEL, Pose


class RenderOptions(NamedTuple):
    """How a view is drawn. A quality tier is a set of these."""

    # Or else the place is a picture, rendered once, and `SpriteList.draw` gives each piece a face.
    meshes: bool = True
    fixed_solids: bool = True  # or else they are in that picture too
    facet_pixels: float = 3.5  # about how long one facet of a rounded edge may be
    samples: int = 0
    hdr: bool = True  # bloom and distortion need it
    bloom: bool = True
    distortion: bool = True  # shock rings bend the picture
    shadow_texels: int = 1024  # along a side of the shadow map; 0 for none
    soft_shadows: bool = False
    mirror_scale: float = 0.25  # the reflection's resolution, as a share of the picture's
    event_lights: bool = False
    depth_of_field: bool = False
    refraction: bool = False
    shafts: bool = False
    spark_density: float = 1.0  # multiplies the count of glowing particles
    debris_density: float = 1.0  # and of solid ones
    weather_density: float = 0.4  # and of the place's own
    swarm_density: float = 0.0  # and of its swarms
    dissolve: float = 0.0  # specks that a shape dissolves into, for each piece of its debris
    transparent: bool = False  # the place only lights the boards, and is not drawn

    @property
    def kept_place(self) -> bool:
        return not (self.meshes or self.transparent)


_HIGH = RenderOptions(
    facet_pixels=1.8, samples=4, shadow_texels=2048, soft_shadows=True, mirror_scale=0.5,
    event_lights=True, depth_of_field=True, spark_density=2.0, weather_density=1.0,
    swarm_density=0.2,
)  # fmt: skip
TIERS = {
    "low": RenderOptions(
        meshes=False, fixed_solids=False,
        hdr=False, bloom=False, distortion=False, shadow_texels=0, mirror_scale=0.0,
        spark_density=0.3, debris_density=0.6, weather_density=0.15,
    ),
    "medium": RenderOptions(),
    "high": _HIGH,
    "ultra": _HIGH._replace(
        facet_pixels=1.2, mirror_scale=1.0, refraction=True, shafts=True, spark_density=3.0,
        weather_density=2.0, swarm_density=1.0, dissolve=450.0,
    ),
}  # fmt: skip

# At full strength the shake of fast play fails the flash check, so it is there only on request.
USUAL_SHAKE = 0.2
MOST_PARTICLES = 1_000_000
_NO_PARTICLES: dict[str, Any] = {"weather_density": 0.0, "swarm_density": 0.0, "dissolve": 0.0}
# Without the place, and without what would show it through, behind or in front of the boards.
_TRANSPARENT: dict[str, Any] = {
    "transparent": True, "fixed_solids": True, "mirror_scale": 0.0, "depth_of_field": False,
    "refraction": False, "shafts": False, "weather_density": 0.0, "swarm_density": 0.0,
}  # fmt: skip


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
    camera: Pose = LEVEL  # holds the camera away from the play view
    backgrounds: Path | None = None
    piece_colors: tuple[tuple[str, str, Color], ...] = ()  # game, piece and the person's choice
    transparent: bool = False

    @property
    def options(self) -> RenderOptions:
        tier = TIERS[self.quality]
        if self.transparent:
            tier = tier._replace(**_TRANSPARENT)
        return tier._replace(**_NO_PARTICLES) if self.reduced_motion else tier

    @property
    def jolt(self) -> float:
        """For motion akin to shake, which a lower setting calms but a higher one leaves alone."""
        return min(1.0, self.shake / USUAL_SHAKE)
