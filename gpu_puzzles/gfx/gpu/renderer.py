"""Draws a `Frame` into any framebuffer."""

from collections import defaultdict
from collections.abc import Hashable, Iterator, Sequence
from copy import copy
from functools import cache, lru_cache, partial
from typing import ClassVar

from arcade import ArcadeContext
from arcade.gl import Framebuffer, Program, Texture2D

from gpu_puzzles.gfx import grain, shadow_box
from gpu_puzzles.gfx.camera import Camera
from gpu_puzzles.gfx.frame import Frame, Inset, Overlay, View
from gpu_puzzles.gfx.gpu import blocks, environment, kept_place, passes
from gpu_puzzles.gfx.gpu.atlas import LabelAtlas
from gpu_puzzles.gfx.gpu.boards import BoardSprites
from gpu_puzzles.gfx.gpu.device import Device, refill
from gpu_puzzles.gfx.gpu.environment import SCENERY_SHADOW, Environment
from gpu_puzzles.gfx.gpu.job import BoardJob, KeptPicture, RenderJob, SpriteShader
from gpu_puzzles.gfx.gpu.mesh_buffers import MeshBuffers
from gpu_puzzles.gfx.gpu.passes.overlay import OverlayPass
from gpu_puzzles.gfx.gpu.pictures import Pictures
from gpu_puzzles.gfx.gpu.sliced import Work, WorkCache, finished
from gpu_puzzles.gfx.gpu.sprite_list import KeyedSpriteList
from gpu_puzzles.gfx.gpu.targets import (
    BEHIND,
    LIGHT,
    MIRROR,
    SHADOW,
    SKY_SHADOW,
    Targets,
    color_target,
    depth_target,
)
from gpu_puzzles.gfx.look import RenderOptions
from gpu_puzzles.gfx.pictures import PictureRequest
from gpu_puzzles.gfx.place import UNIT_BOUNDS, Place
from gpu_puzzles.gfx.scene import Board, Mood, Scene, World, picture_of
from gpu_puzzles.gfx.sprites.record import BLANK
from gpu_puzzles.gfx.transform import IDENTITY, Transform

_KEPT_TARGET_SETS = 3  # a wall of games has two sizes of viewport
_KEPT_ENVIRONMENTS = 8
_SQUARE_ON_COSINE = 0.75
_REHEARSAL_SIZE = (64, 64)
_BAND_PIXELS = 30_000  # of a kept picture, in one slice


class Renderer:
    """Holds GL objects and kept sprites, but nothing by which one frame could change the next."""

    _last: ClassVar["Renderer | None"] = None

    def __init__(self, ctx: ArcadeContext) -> None:
        self.device = device = Device(ctx)
        self.particles = 0  # in the last scene
        self.labels = LabelAtlas(device)
        new_list = partial(KeyedSpriteList, device, self.labels)
        # By a board's name, and how many of that name come before it in its scene.
        self.boards: dict[tuple[Hashable, int], BoardSprites] = defaultdict(
            partial(BoardSprites, new_list)
        )
        self._meshes = MeshBuffers(ctx)
        self._blank = new_list()
        self._blank.follow({0: BLANK})
        alignment = ctx.info.UNIFORM_BUFFER_OFFSET_ALIGNMENT
        self._block_bytes = -(-max(blocks.BYTES.values()) // alignment) * alignment
        self._blocks = ctx.buffer(reserve=self._block_bytes, usage="stream")
        self._grain = ctx.texture((grain.TEXELS, grain.TEXELS), data=grain.texels().tobytes())
        self._grain.build_mipmaps()
        self._grain.filter = ctx.LINEAR_MIPMAP_LINEAR, ctx.LINEAR
        self._new_targets = partial(
            Targets, device, cache(lambda name, texels: depth_target(ctx, texels))
        )
        self._targets = lru_cache(_KEPT_TARGET_SETS)(self._new_targets)
        self._programs: dict[Hashable, dict[SpriteShader, Program]] = defaultdict(dict)
        self._warm: set[tuple[Hashable, RenderOptions]] = set()
        self._pictures = Pictures(device)
        self._environments: WorkCache[Environment] = WorkCache(_KEPT_ENVIRONMENTS)
        self._kept_places = kept_place.KeptPlaces(ctx)
        self._overlay = OverlayPass(device)
        self._insets: dict[Hashable, Framebuffer] = {}
        self._inset_contents: dict[Hashable, Frame] = {}  # what each of those holds

    def draw(self, frame: Frame, target: Framebuffer) -> None:
        self._take_context()
        self._draw(frame, target)
        for key in self._insets.keys() - set(_inset_keys(frame)):
            del self._insets[key], self._inset_contents[key]

    def warm(self, frame: Frame) -> Work[None]:
        """Makes ahead of time all that a first frame would stall for. It changes no pixel."""
        self._take_context()
        scene, view, _ = frame
        for inset in _insets(frame):
            yield from self.warm(inset.content) if inset.content else ()
        if any(_covers(inset, frame) and inset.content for inset in _insets(frame)):
            return
        kept = yield from self._kept_places.pictures(scene, view, self._render_in_bands)
        yield from self._rehearse(scene, view, kept)
        yield from self._environment(scene, view.options)

    def _take_context(self) -> None:
        if Renderer._last is not self:  # another has changed the context's state
            Renderer._last = self
            self.labels.bind(force=True)
            # Drivers complain of a sampler with no texture, even in a branch that is not taken.
            for sampler in (SHADOW, SKY_SHADOW, MIRROR, BEHIND):
                self.device.bind(self._grain, sampler)

    def draw_overlay(self, overlay: Overlay, view: View, target: Framebuffer) -> None:
        """Over what is already there."""
        self.device.enter(target, (0, 0, *view.size))
        self._overlay.draw(overlay, view, target, self._insets)

    def _draw(self, frame: Frame, target: Framebuffer) -> None:
        scene, view, overlay = frame
        # Insets come first, so that the target is entered once.
        for layer in _insets(frame):
            if layer.content:
                self._draw_inset(layer.key, layer.content)
        if any(_covers(layer, frame) and layer.key in self._insets for layer in _insets(frame)):
            self.device.enter(target, (0, 0, *view.size))
        elif view.dimming >= 1.0:
            self.device.enter(target, (0, 0, *view.size))
            self.device.clear(alpha=1.0)
        else:
            pictures = finished(self._kept_places.pictures(scene, view, self._render_once))
            self._render(scene, view, self._targets(view.size, view.options), target, pictures)
        self._overlay.draw(overlay, view, target, self._insets)

    def _draw_inset(self, key: Hashable, content: Frame) -> None:
        if self._inset_contents.get(key) is content:
            return
        kept, size = self._insets.get(key), content.view.size
        if kept is None or kept.size != size:
            kept = color_target(self.device.ctx, size)
        self._draw(content, kept)
        self._insets[key], self._inset_contents[key] = kept, content

    def environment(self, scene: Scene, options: RenderOptions) -> Environment:
        return finished(self._environment(scene, options))

    def _environment(self, scene: Scene, options: RenderOptions) -> Work[Environment]:
        if not options.meshes and (ambient := kept_place.shipped_ambient(scene)):
            return Environment(ambient)
        key = (scene.world.place, picture_of(scene))
        return (yield from self._environments.get(key, partial(self._capture, *key)))

    def _render(
        self,
        scene: Scene,
        view: View,
        targets: Targets,
        output: Framebuffer,
        kept: list[KeptPicture],
    ) -> None:
        light = self.environment(scene, view.options)
        job = self._prepare(scene, view, light, targets, output, kept)
        passes.run(job, passes.passes_for(view, scene.world.place))
        if job.warming_up:
            self.device.check()
        self.particles = job.particles

    def _render_once(self, scene: Scene, view: View, under: list[KeptPicture]) -> Work[Texture2D]:
        output = color_target(self.device.ctx, view.size)
        self._render(scene, view, self._new_targets(view.size, view.options), output, under)
        yield
        return output.color_attachments[0]

    def _render_in_bands(
        self, scene: Scene, view: View, under: list[KeptPicture]
    ) -> Work[Texture2D]:
        yield from self._rehearse(scene, view, under)
        yield from self._environment(scene, view.options)
        if view.options.meshes:  # its shadows and bloom reach across any band
            return (yield from self._render_once(scene, view, under))
        device, (width, height) = self.device, view.size
        output = color_target(device.ctx, view.size)
        targets, rows = self._new_targets(view.size, view.options), _BAND_PIXELS // width + 1
        for bottom in range(0, height, rows):
            yield
            job = self._prepare(
                scene, view, self.environment(scene, view.options), targets, output, under
            )
            device.band = (0, bottom, width, rows)
            try:
                passes.run(job, passes.passes_for(view, scene.world.place))
            finally:
                device.band = None
        return output.color_attachments[0]

    def _rehearse(self, scene: Scene, view: View, kept: list[KeptPicture]) -> Work[None]:
        """Paints its pictures and compiles its programs."""
        pixels = view.focus.height * view.size[1] / view.camera.screen.height
        for request in filter(None, (picture_of(scene), *(one.picture for one in scene.boards))):
            yield from self._pictures.paint_ahead(request, pixels)
        targets = self._new_targets(_REHEARSAL_SIZE, view.options)
        output = color_target(self.device.ctx, _REHEARSAL_SIZE)
        while True:
            job = self._prepare(scene, view, environment.UNLIT, targets, output, kept, True)
            if self.device.rehearse(
                partial(passes.run, job, passes.passes_for(view, scene.world.place))
            ):
                return
            yield

    def _capture(self, place: Place, picture: PictureRequest | None) -> Work[Environment]:
        world = World(place, UNIT_BOUNDS, Mood(place.accent))
        holder = Board("picture", world.mood, 0.0)
        holder.picture = picture
        targets = cache(self._new_targets)

        def prepare(view: View, light: Environment) -> RenderJob:
            scene = Scene(world, (holder,))
            job = self._prepare(scene, view, light, targets(view.size, view.options))
            job.boards, job.warming_up = [], False
            return job

        return environment.capture(self.device, world, prepare)

    def _prepare(
        self,
        scene: Scene,
        view: View,
        light: Environment,
        targets: Targets,
        output: Framebuffer | None = None,
        kept: Sequence[KeptPicture] = (),
        rehearsing: bool = False,
    ) -> RenderJob:
        """Brings the sprite lists, pictures and uniform blocks up to date."""
        camera, options, world, stand = view.camera, view.options, scene.world, scene.world.stand
        cases = {(board.name, options) for board in scene.boards}
        warming_up = (rehearsing or not cases <= self._warm) and options not in kept_place.ONCE
        self._warm |= set() if rehearsing else cases
        ordered = sorted(scene.boards, key=lambda one: -camera.depth_of(one.transform.position))
        seen = [(board, camera.relative_to(board.transform)) for board in ordered]
        shadows, in_place = _shadows(world, view), camera.placed_by(stand)
        eyes = _eyes(in_place, view, shadows, world.place)
        data = [blocks.pack_scene(world, view, seen, shadows, light.ambient), *eyes.values()]
        names: list[Hashable] = []

        def follow(board: Board, own_camera: Camera, stand: Transform) -> BoardJob:
            sprites = self.boards[board.name, names.count(board.name)]
            names.append(board.name)
            solids = [one for one in sprites.follow(board) if one[1].by_key or warming_up]
            self.labels.bind()
            pixels = view.size[1] / camera.screen.height  # to a HUD unit
            picture = board.picture and self._pictures.texture(
                board.picture, view.focus.height * pixels
            )
            scale, offset = own_camera.scale * pixels, len(data) * self._block_bytes
            key = shadows.boards.toward_light
            data.append(blocks.pack_board(board, own_camera, scale, stand, key))
            square_on = own_camera.back[2] > _SQUARE_ON_COSINE and board.name is not world.place
            return BoardJob(board, sprites, solids, scale, square_on, picture, offset)

        boards = [follow(*one, stand) for one in seen]
        has_scenery = options.meshes and not options.transparent
        scenery = [follow(_scenery(scene), in_place, IDENTITY)] if has_scenery else []
        padded = b"".join([block.ljust(self._block_bytes, b"\0") for block in data])
        refill(self._blocks, padded, len(padded))
        self._blocks.bind_to_uniform_block(blocks.BINDINGS["Scene"], 0, blocks.BYTES["Scene"])
        self.device.bind(self._grain, "grain_map")
        light.bind(self.device)
        job = RenderJob(
            self.device, world, view, options, targets, output, boards, scenery, list(kept),
            self._blocks, {name: n * self._block_bytes for n, name in enumerate(eyes, 1)},
            self._meshes, self._blank, self._programs[options, world.place], warming_up,
        )  # fmt: skip
        job.look_for(LIGHT)
        return job


def _insets(frame: Frame) -> Iterator[Inset]:
    return (layer for layer in frame.overlay if isinstance(layer, Inset))


def _inset_keys(frame: Frame) -> Iterator[Hashable]:
    for inset in _insets(frame):
        yield inset.key
        yield from _inset_keys(inset.content) if inset.content else ()


def _covers(inset: Inset, frame: Frame) -> bool:
    return (inset.rect, inset.radius, inset.opacity) == (frame.screen, 0.0, 1.0)


def _scenery(scene: Scene) -> Board:
    board = copy(_built(scene.world.place))
    board.mood, board.time = scene.world.mood, scene.world.time
    board.picture = picture_of(scene)
    return board


@cache
def _built(place: Place) -> Board:
    place.scenery(board := Board(place, Mood(place.accent), 0.0))
    return board


def _shadows(world: World, view: View) -> blocks.Shadows:
    place, toward_key, sky = world.place, world.place.key.direction, None
    if view.sample:
        toward_key = shadow_box.toward_disc(place.key, view.sample.key)
        sky = shadow_box.round_boards(world, world.stand.direction_from_board(view.sample.sky))
    boards = shadow_box.round_boards(world, toward_key)
    return blocks.Shadows(boards, shadow_box.round_scenery(place), sky)


def _eyes(camera: Camera, view: View, shadows: blocks.Shadows, place: Place) -> dict[str, bytes]:
    """A block for each map that has its own viewpoint."""
    eyes = {LIGHT: blocks.pack_eye(camera, view.size)}
    if view.options.meshes:
        boxes = zip((SHADOW, SCENERY_SHADOW, SKY_SHADOW), shadows, strict=True)
        eyes |= {name: blocks.pack_light_eye(box) for name, box in boxes if box}
        if place.mirror:
            eyes[MIRROR] = blocks.pack_eye(camera.mirrored(), view.size, direct=False)
    return eyes
