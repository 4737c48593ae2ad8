"""Lays the harbour out. The field is ten units from front to back, and the town lies along -z."""

from collections.abc import Iterator

import numpy as np

from gpu_puzzles.fx.color import WHITE, rgb
from gpu_puzzles.games.mines.place import boats, buildings, moorings, parts, shore
from gpu_puzzles.gfx.camera import Rig
from gpu_puzzles.gfx.models.model import Model, joined
from gpu_puzzles.gfx.models.shapes import ground, lathe, ring_of, sphere
from gpu_puzzles.gfx.place import Fog, KeyLight, Place, Weather
from gpu_puzzles.gfx.scene import Board
from gpu_puzzles.gfx.sprites.record import SpriteRecord
from gpu_puzzles.gfx.sprites.solids import Material, prop

TILT_DEGREES = 34.0
BEAM_LENGTH, BEAM_DIP_DEGREES = 30.0, 5.0
LANTERN_GLARE, LAMP_GLARE = (1.3, 1.9), (0.6, 1.3)  # radius and power
LAMP_COLOR, PORT_COLOR, STARBOARD_COLOR = rgb(0xFFB868), rgb(0xFF4030), rgb(0x30FFA0)
_ORIGIN = (0.0, 0.0, 0.0)
_LANTERN = (
    moorings.LIGHTHOUSE_X,
    moorings.MOLE_TOP + buildings.LANTERN_HEIGHT,
    moorings.LIGHTHOUSE_Z,
)
_STAYS, _SLIDES, _OF_LIGHTHOUSE = (0.0, 0.0, 0.0, 0.0), (1.0, 0.0, 0.0, 0.0), (1.0, 1.0, 0.0, 0.0)

# Where the lamps are, for the light that the atmosphere throws from them.
_LAMPS = (
    *zip(("LIGHTHOUSE_X", "LIGHTHOUSE_Y", "LIGHTHOUSE_Z"), _LANTERN, strict=True),
    ("LAMP_Y", shore.QUAY_TOP + buildings.STREET_LAMP_HEIGHT),
    ("LAMP_SPACING", shore.LAMP_SPACING),
    ("QUAY_LAMP_Z", shore.LAMP_Z),
    ("FAR_LAMP_Z", shore.FAR_QUAY_Z + shore.QUAY_Z - shore.LAMP_Z),
    ("QUAY_END", shore.QUAY_END),
    ("MARINA_Z", moorings.MARINA_Z),
    ("JETTY_LAMP_X", moorings.JETTY_LAMPS[0][0]),
    ("JETTY_LAMP_Z", moorings.JETTY_LAMPS[0][2]),
    ("MOLE_LAMP_X", moorings.MOLE_LAMPS[0][0]),
    ("MOLE_LAMP_Z", moorings.MOLE_LAMPS[0][2]),
)


def _file(name: str) -> str:
    return f"games/mines/place/{name}.glsl"


def _still() -> Model:
    return joined((shore.shore(), moorings.marina()))


def _beams() -> Model:
    """Two cones, back to back along x."""
    out = np.linspace(0.0, 1.0, 9) ** 2
    cone = lathe(np.stack((0.16 + 2.6 * out, BEAM_LENGTH * out), 1), 16)
    return ring_of(cone.moved(roll=-90.0 - BEAM_DIP_DEGREES), 2)


def _glare() -> Model:
    return sphere(16).part(1)


# All that is built shares one program. It takes an `anchor`: see built_motion.glsl.
BUILT = Material(_file("built"), _file("built_motion"), constants=parts.CONSTANTS)
STILL = BUILT._replace(model=_still)
MOORINGS = BUILT._replace(model=moorings.moorings, casts=False)  # scenery's shadows cannot slide
WATER = Material(_file("water"), model=ground, casts=False, reflected=False)
BEAMS = Material(_file("beam"), _file("beam_motion"), _beams, translucent=True, reflected=False)
GLARES = BEAMS._replace(model=_glare, reflected=True)


def _scenery(board: Board) -> None:
    unmoved = {"anchor": (0.0, 0.0, 1.0)}
    board.add(WATER, {0: prop(_ORIGIN, 1.0, rgb(0x042C50))})
    board.add(STILL, {0: prop(_ORIGIN, 1.0, WHITE)}, unmoved)
    board.add(MOORINGS, {0: prop(_ORIGIN, 1.0, WHITE, custom=_SLIDES)}, unmoved)
    board.add(GLARES, dict(enumerate(_glares())))
    board.add(BEAMS, {0: prop(_LANTERN, 1.0, WHITE, custom=_OF_LIGHTHOUSE)})


def _glares() -> Iterator[SpriteRecord]:
    radius, power = LANTERN_GLARE
    yield prop(_LANTERN, radius, WHITE, glow=power, custom=_OF_LIGHTHOUSE)
    radius, power = LAMP_GLARE
    for feet, custom in ((moorings.LAMPS, _SLIDES), (shore.LAMPS + moorings.MARINA_LAMPS, _STAYS)):
        for x, y, z in feet:
            at = (x, y + buildings.STREET_LAMP_HEIGHT, z)
            yield prop(at, radius, LAMP_COLOR, glow=power, custom=custom)
    for (x, _, z), color in zip(moorings.BUOYS, (PORT_COLOR, STARBOARD_COLOR), strict=True):
        yield prop((x, boats.BUOY_HEIGHT, z), radius, color, glow=power, custom=_SLIDES)


HARBOUR = Place(
    atmosphere=_file("atmosphere"),
    scenery=_scenery,
    rig=Rig(tilt=TILT_DEGREES, distance=1.8, lean=90.0),
    board_center=_ORIGIN,
    probe=(0.0, 1.5, 0.0),
    key=KeyLight((0.62, 0.68, -0.39), (0.56, 0.68, 0.78), radius_degrees=3.0),
    fog=Fog(density=0.011, start=13.0, height=9.0, shafts=1e-5, shaft_reach=70.0),
    mirror=True,
    shadow_reach=26.0,
    weather=(Weather(_file("drizzle"), 1400), Weather(_file("plankton"), 360_000, swarm=True)),
    accent=rgb(0x3CF2C8),
    constants=_LAMPS,
    aspects=(1.0, 1.75, 3.3),
    name="harbour",
)
