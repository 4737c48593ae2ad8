"""What exists: a world, and the boards that stand in it. A scene does not know the camera."""

from collections.abc import Hashable, Mapping
from copy import copy
from typing import NamedTuple

from gpu_puzzles.fx.color import BLACK, Color
from gpu_puzzles.fx.cues import Burst, Point
from gpu_puzzles.gfx.pictures import PictureRequest
from gpu_puzzles.gfx.place import Place, stand
from gpu_puzzles.gfx.rect import Rect
from gpu_puzzles.gfx.sprites.record import SpriteDict, Sprites
from gpu_puzzles.gfx.sprites.solids import Material, Uniform
from gpu_puzzles.gfx.transform import IDENTITY, Transform


class Mood(NamedTuple):
    """How the play is going, for shaders to answer."""

    accent: Color
    tension: float = 0.0  # from 0 to 1
    excitement_color: Color = BLACK
    excitement: float = 0.0  # from 0 to 1
    growth: float = 0.5  # from 0 to 1: how far the place has built, with the level or the best tile
    signals: tuple[float, float, float, float] = (0.0, 0.0, 0.0, 0.0)  # the game's own


class World(NamedTuple):
    place: Place
    bounds: Rect  # the part of the scene's plane z = 0 that the place is built round
    mood: Mood
    time: float = 0.0  # of its ambient motion; shaders get it as a phase that wraps
    flash: float = 1.0  # the flash setting, from 0 to 1

    @property
    def stand(self) -> Transform:
        return stand(self.place, self.bounds)


class Ripple(NamedTuple):
    """A feat's wave, on its way out through the place."""

    at: Point
    age: float  # seconds
    color: Color
    strength: float


class PointLight(NamedTuple):
    """Lights the boards and the place, where the view has event lights."""

    at: Point
    color: Color
    radius: float
    power: float


class Distortion(NamedTuple):
    """A ring in which the picture is refracted."""

    at: Point
    radius: float
    strength: float


class Layer(NamedTuple):
    """All of a board's solids of one material: one sprite list, one draw call."""

    sprites: Sprites
    uniforms: Mapping[str, Uniform]


class Board:
    """One game at one instant, in its own coordinates. A game's view fills it.

    A place's scenery is a board too, in the place's coordinates.
    """

    def __init__(
        self, name: Hashable, mood: Mood, time: float, transform: Transform = IDENTITY
    ) -> None:
        self.name = name  # boards of one name share their kept sprites from frame to frame
        self.mood = mood
        self.time = time  # stays in Python; shaders get ages and a wrapped clock
        self.transform = transform
        self.layers: dict[Material, Layer] = {}
        self.halos: SpriteDict = {}
        self.rings: SpriteDict = {}
        self.trails: SpriteDict = {}
        self.bursts: list[Burst] = []
        self.lights: list[PointLight] = []
        self.distortions: list[Distortion] = []
        self.ripples: list[Ripple] = []
        self.picture: PictureRequest | None = None

    def add(
        self, material: Material, sprites: Sprites, uniforms: Mapping[str, Uniform] = {}
    ) -> None:
        """Once for each material, from back to front. Add empty ones too, to compile them early."""
        assert material not in self.layers
        self.layers[material] = Layer(sprites, uniforms)


class Scene(NamedTuple):
    world: World
    boards: tuple[Board, ...] = ()


def at_rest(world: World) -> World:
    """As it is in whatever is rendered once and kept."""
    return World(world.place, world.bounds, Mood(world.place.accent))


def with_upcoming_pictures(scene: Scene) -> Scene | None:
    """As it will be once its pictures have changed, if any is about to."""
    boards = list(scene.boards)
    for index, board in enumerate(boards):
        if (request := board.picture) and request.calm and request.upcoming:
            boards[index] = copy(board)
            boards[index].picture = PictureRequest(request.upcoming, folder=request.folder)
    return scene._replace(boards=tuple(boards)) if tuple(boards) != scene.boards else None


def picture_of(scene: Scene) -> PictureRequest | None:
    """The one that the place shows, if it shows any."""
    default = scene.world.place.picture
    return default and next((one.picture.alone for one in scene.boards if one.picture), default)
