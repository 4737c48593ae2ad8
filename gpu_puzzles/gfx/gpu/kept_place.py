"""The low tier's place: a picture of it, with the boards' fixed solids drawn in, made once.

The picture is cast on the board's plane from where it was taken, so it stays fast to the board
as the camera shakes, drifts or is reframed.
"""

import math
from collections.abc import Callable, Hashable
from concurrent.futures import ThreadPoolExecutor, wait
from functools import lru_cache, partial
from pathlib import Path

import numpy as np
from arcade import ArcadeContext
from arcade.gl import Texture2D
from PIL import Image

from gpu_puzzles.base.errors import DriverError
from gpu_puzzles.gfx import place_pictures
from gpu_puzzles.gfx.camera import Camera
from gpu_puzzles.gfx.frame import Size, View
from gpu_puzzles.gfx.gpu.job import KeptPicture
from gpu_puzzles.gfx.gpu.sliced import Work, WorkCache
from gpu_puzzles.gfx.gpu.targets import color_texture
from gpu_puzzles.gfx.look import TIERS
from gpu_puzzles.gfx.pictures import PictureRequest
from gpu_puzzles.gfx.place import Place
from gpu_puzzles.gfx.rect import Rect
from gpu_puzzles.gfx.scene import Board, Scene, World, at_rest, picture_of
from gpu_puzzles.gfx.transform import Transform

OPTIONS = TIERS["high"]._replace(mirror_scale=1.0, weather_density=0.0, distortion=False)
_OVER_SHIPPED = TIERS["low"]._replace(fixed_solids=True, samples=4, weather_density=0.0)
_ONE_SAMPLE = {options: options._replace(samples=0) for options in (OPTIONS, _OVER_SHIPPED)}
ONCE = (*_ONE_SAMPLE, *_ONE_SAMPLE.values())  # no game is played with these

_KEPT_FILES, _DECODING_POLL_SECONDS = 4, 0.001
_KEPT_PICTURES = 32  # the menu and the wall show every game, at more than one size
_HEIGHT_STEP, _TALLEST = 180, 1440  # pixels; a window that is being resized seldom needs a new one
_SHARPNESS = 1.25  # texels for each pixel of the view, since the picture reaches past it
_WIDE_TIMES, _WIDE_DIVISOR = 3.0, 2  # the wider picture's field, and its resolution
_EDGE_ON = 0.4  # the cosine under which the board's plane is no screen to cast on
_NO_FOCUS = Rect(0.0, 0.0, 0.0, 0.0)  # a board's picture is then painted at its smallest
_CORNERS = np.array([(-1, -1, 1, 1), (-1, 1, -1, 1), (1, 1, 1, 1)])

Render = Callable[[Scene, View, list[KeptPicture]], Work[Texture2D]]  # over these pictures, if any


class KeptPlaces:
    def __init__(self, ctx: ArcadeContext) -> None:
        self._ctx = ctx
        self._files: WorkCache[Texture2D] = WorkCache(_KEPT_FILES)
        self._kept: WorkCache[Texture2D] = WorkCache(_KEPT_PICTURES)

    def pictures(self, scene: Scene, view: View, render: Render) -> Work[list[KeptPicture]]:
        if not view.options.kept_place:
            return []
        rest = view.rest or view.camera
        height = min(_HEIGHT_STEP * math.ceil(_SHARPNESS * view.size[1] / _HEIGHT_STEP), _TALLEST)
        shipped = shipped_folder(scene) if view.is_play_view else None
        mapping, covers = _mapping(view.camera, rest)
        texture = yield from self._picture(scene, rest, height, shipped, render)
        found = [KeptPicture(texture, mapping)]
        if not covers:
            wide = rest._replace(focal=rest.focal / _WIDE_TIMES)
            texture = yield from self._picture(
                scene, wide, height // _WIDE_DIVISOR, shipped, render
            )
            found.append(KeptPicture(texture, _mapping(view.camera, wide)[0]))
        return found

    def _picture(
        self, scene: Scene, camera: Camera, height: int, shipped: Path | None, render: Render
    ) -> Work[Texture2D]:
        world = scene.world
        key = (
            world.place, _in_place(camera, world.stand), height, shipped or picture_of(scene),
            *(_what_is_fixed(board) for board in scene.boards),
        )  # fmt: skip

        def make() -> Work[Texture2D]:
            size = (round(height * camera.screen.width / camera.screen.height), height)
            boards = tuple(_fixed_part(board, world) for board in scene.boards)
            view = View(camera, size, _OVER_SHIPPED if shipped else OPTIONS, _NO_FOCUS)
            under = (yield from self._shipped(shipped, world, view)) if shipped else []
            still = Scene(at_rest(world), boards)
            try:
                return (yield from render(still, view, under))
            except DriverError:  # the last tier must work on a driver that cannot multisample
                plain = view._replace(options=_ONE_SAMPLE[view.options])
                return (yield from render(still, plain, under))

        return self._kept.get(key, make)

    def _shipped(self, folder: Path, world: World, view: View) -> Work[list[KeptPicture]]:
        found, aspect = [], place_pictures.aspect_for(world.place, world.bounds)
        for field in place_pictures.FIELDS:
            path = folder / f"{field}.webp"
            texture = yield from self._files.get(path, partial(_load, self._ctx, path))
            taken = place_pictures.camera(world.place, field, aspect).relative_to(world.stand)
            mapping, covers = _mapping(view.camera, taken)
            found.append(KeptPicture(texture, mapping))
            if covers:
                break
        return found


def _decoded(path: Path) -> tuple[Size, bytes]:
    with Image.open(path) as image:
        upturned = image.convert("RGBA").transpose(Image.Transpose.FLIP_TOP_BOTTOM)
    return upturned.size, upturned.tobytes()


def _load(ctx: ArcadeContext, path: Path) -> Work[Texture2D]:
    with ThreadPoolExecutor(1) as reader:
        decoding = reader.submit(_decoded, path)
        while wait([decoding], _DECODING_POLL_SECONDS).not_done:
            yield
    size, pixels = decoding.result()
    texture = color_texture(ctx, size)
    texture.write(pixels)
    yield
    texture.build_mipmaps()
    texture.filter = ctx.LINEAR_MIPMAP_LINEAR, ctx.LINEAR
    yield
    return texture


def shipped_folder(scene: Scene) -> Path | None:
    place, bounds = scene.world[:2]
    return _shipped_folder(place, picture_of(scene), place_pictures.aspect_for(place, bounds))


def shipped_ambient(scene: Scene) -> bytes | None:
    folder = shipped_folder(scene)
    return _ambient(folder) if folder else None


@lru_cache(maxsize=32)
def _shipped_folder(place: Place, picture: PictureRequest | None, aspect: float) -> Path | None:
    folder = place_pictures.folder(place, picture, aspect)
    return folder if place.name and folder.is_dir() else None


@lru_cache(maxsize=32)
def _ambient(folder: Path) -> bytes:
    return np.loadtxt(folder / "ambient.txt", "f4").tobytes()


@lru_cache(maxsize=32)
def _in_place(camera: Camera, stand: Transform) -> tuple[float, ...]:
    """It stays the same while a large board is panned and zoomed, since the place goes along."""
    placed = camera.placed_by(stand)
    return tuple(np.round((placed.eye, *placed.rays()), 3).ravel().tolist())


def _what_is_fixed(board: Board) -> Hashable:
    layers = board.layers.items()
    fixed = tuple(
        (material, *layer.sprites.values()) for material, layer in layers if material.fixed
    )
    return fixed and (fixed, board.transform, board.picture and board.picture.alone)


def _fixed_part(board: Board, world: World) -> Board:
    part = Board(("fixed", board.name), at_rest(world).mood, 0.0, board.transform)
    part.layers = {material: layer for material, layer in board.layers.items() if material.fixed}
    part.picture = board.picture and board.picture.alone
    return part


@lru_cache(maxsize=32)
def _mapping(camera: Camera, rest: Camera) -> tuple[tuple[float, ...], bool]:
    """From the screen to the picture, and whether the picture fills the screen."""
    back, eye = np.array(rest.back), np.array(camera.eye)
    normal = np.array((0.0, 0.0, 1.0)) if abs(back[2]) > _EDGE_ON else back
    reach = normal @ (rest.eye - back * rest.distance - eye)
    # A ray meets the plane at eye + ray * reach / (normal @ ray), which is then seen from the rest.
    via_plane = np.eye(3) + np.outer(eye - rest.eye, normal) / reach
    matrix = np.linalg.solve(np.transpose(rest.rays()), via_plane @ np.transpose(camera.rays()))
    x, y, w = matrix @ _CORNERS
    covers = bool((np.maximum(np.abs(x), np.abs(y)) <= w * (1.0 + 1e-6)).all())
    return tuple(matrix.T.ravel().tolist()), covers
