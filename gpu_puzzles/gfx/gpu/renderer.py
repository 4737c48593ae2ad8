"""Draws a `Frame` into any framebuffer."""

from collections import defaultdict
from collections.abc import Hashable
from functools import lru_cache, partial
from typing import ClassVar

from arcade import ArcadeContext
from arcade.gl import Framebuffer, Program

from gpu_puzzles.gfx.frame import Frame, Inset, Overlay, View
from gpu_puzzles.gfx.gpu import blocks, passes
from gpu_puzzles.gfx.gpu.atlas import LabelAtlas
from gpu_puzzles.gfx.gpu.boards import BoardSprites
from gpu_puzzles.gfx.gpu.device import Device, refill
from gpu_puzzles.gfx.gpu.job import BoardJob, RenderJob, SpriteShader
from gpu_puzzles.gfx.gpu.passes.overlay import OverlayPass
from gpu_puzzles.gfx.gpu.pictures import Pictures
from gpu_puzzles.gfx.gpu.sprite_list import KeyedSpriteList
from gpu_puzzles.gfx.gpu.targets import Targets, color_target
from gpu_puzzles.gfx.look import RenderOptions
from gpu_puzzles.gfx.scene import Scene
from gpu_puzzles.gfx.sprites.record import BLANK

_KEPT_TARGET_SETS = 3  # a wall of games has two sizes of viewport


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
        self._blank = new_list()
        self._blank.follow({0: BLANK})
        alignment = ctx.info.UNIFORM_BUFFER_OFFSET_ALIGNMENT
        self._block_bytes = -(-max(blocks.SCENE_BYTES, blocks.BOARD_BYTES) // alignment) * alignment
        self._blocks = ctx.buffer(reserve=self._block_bytes, usage="stream")
        self._targets = lru_cache(_KEPT_TARGET_SETS)(partial(Targets, device))
        self._programs: dict[RenderOptions, dict[SpriteShader, Program]] = defaultdict(dict)
        self._warm: set[tuple[Hashable, RenderOptions]] = set()
        self._pictures = Pictures(device)
        self._overlay = OverlayPass(device)
        self._insets: dict[Hashable, Framebuffer] = {}

    def draw(self, frame: Frame, target: Framebuffer) -> None:
        if Renderer._last is not self:  # another has changed the context's state
            Renderer._last = self
            self.labels.bind(force=True)
        self._draw(frame, target)
        shown = {layer.key for layer in frame.overlay if isinstance(layer, Inset)}
        self._insets = {key: kept for key, kept in self._insets.items() if key in shown}

    def draw_overlay(self, overlay: Overlay, view: View, target: Framebuffer) -> None:
        """Over what is already there."""
        self.device.enter(target, (0, 0, *view.size))
        self._overlay.draw(overlay, view, target, self._insets)

    def _draw(self, frame: Frame, target: Framebuffer) -> None:
        scene, view, overlay = frame
        # Insets come first, so that the target is entered once.
        for layer in overlay:
            if isinstance(layer, Inset) and layer.content:
                kept, size = self._insets.get(layer.key), layer.content.view.size
                if kept is None or kept.size != size:
                    kept = self._insets[layer.key] = color_target(self.device.ctx, size)
                self._draw(layer.content, kept)
        job = self._prepare(scene, view, target)
        passes.run(job, passes.passes_for(view.options))
        if job.warming_up:
            self.device.check()
        self.particles = job.particles
        self._overlay.draw(overlay, view, target, self._insets)

    def _prepare(self, scene: Scene, view: View, target: Framebuffer) -> RenderJob:
        """Brings the sprite lists, pictures and uniform blocks up to date."""
        camera, options = view.camera, view.options
        cases = {(board.name, options) for board in scene.boards}
        warming_up = not cases <= self._warm
        self._warm |= cases
        pixels_per_hud_unit = view.size[1] / camera.screen.height
        ordered = sorted(scene.boards, key=lambda one: -camera.depth_of(one.transform.position))
        seen = [(board, camera.relative_to(board.transform)) for board in ordered]
        data, boards, names = [blocks.pack_scene(scene.world, view, seen)], [], list[Hashable]()
        for board, own_camera in seen:
            sprites = self.boards[board.name, names.count(board.name)]
            names.append(board.name)
            solids = [one for one in sprites.follow(board) if one[1].by_key or warming_up]
            self.labels.bind()
            picture = board.picture and self._pictures.texture(
                board.picture, view.focus.height * pixels_per_hud_unit
            )
            scale = own_camera.scale * pixels_per_hud_unit
            boards.append(
                BoardJob(board, sprites, solids, scale, picture, len(data) * self._block_bytes)
            )
            data.append(blocks.pack_board(board, own_camera, scale, options.event_lights))
        padded = b"".join([block.ljust(self._block_bytes, b"\0") for block in data])
        refill(self._blocks, padded, len(padded))
        self._blocks.bind_to_uniform_block(blocks.BINDINGS["Scene"], 0, blocks.SCENE_BYTES)
        targets = self._targets(view.size, options)
        return RenderJob(
            self.device, scene.world, view, options, targets, target, boards, self._blocks,
            self._blank, self._programs[options], warming_up,
        )  # fmt: skip
