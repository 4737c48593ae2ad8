"""One scene on its way through the passes, and how they draw its sprite lists."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from arcade.gl import Buffer, Framebuffer, Program, Texture2D

from gpu_puzzles.gfx.frame import View
from gpu_puzzles.gfx.gpu import blocks
from gpu_puzzles.gfx.gpu.boards import BoardSprites, SolidLayer
from gpu_puzzles.gfx.gpu.device import Device
from gpu_puzzles.gfx.gpu.programs import Shader
from gpu_puzzles.gfx.gpu.sprite_list import KeyedSpriteList
from gpu_puzzles.gfx.gpu.targets import Targets
from gpu_puzzles.gfx.look import RenderOptions
from gpu_puzzles.gfx.meshes import Facets, Strips
from gpu_puzzles.gfx.scene import Board, World
from gpu_puzzles.gfx.sprites.solids import Constants, Uniform


@dataclass(frozen=True, eq=False)
class SpriteShader:
    """How one kind of sprite is drawn, whether by `SpriteList.draw` or by instancing.

    Each is made once and compared by identity, so that its program is quick to find.
    """

    shape: str  # a file in shaders/passes/ with `void place_vertex(int vertex)`
    fragment: str
    strips: Strips  # the vertices of one sprite
    hooks: tuple[tuple[str, str], ...] = ()
    constants: Constants = ()


def shader_for(kind: SpriteShader, instanced: bool) -> Shader:
    hooks = (*kind.hooks, ("SHAPE", f"passes/{kind.shape}"))
    if instanced:
        return Shader("sprites/sprite_instance.vert", kind.fragment, hooks, kind.constants)
    order, copies = kind.strips
    layout: tuple[tuple[str, float | str], ...] = (
        ("STRIP_ORDER", ", ".join(map(str, order))),
        ("STRIP_CORNERS", kind.strips.corners),
        ("STRIP_COPIES", copies),
        ("MOST_VERTICES", copies * len(order)),
    )
    constants = kind.constants + layout
    return Shader(
        "sprites/sprite_point.vert", kind.fragment, hooks, constants, "sprites/sprite_expand.geom"
    )


class BoardJob(NamedTuple):
    board: Board
    sprites: BoardSprites
    solids: list[SolidLayer]  # those to draw, from back to front
    pixels_per_unit: float
    picture: Texture2D | None
    block_offset: int


@dataclass
class RenderJob:
    device: Device
    world: World
    view: View
    options: RenderOptions
    targets: Targets
    output: Framebuffer
    boards: list[BoardJob]  # from back to front
    block_buffer: Buffer
    blank: KeyedSpriteList  # one sprite of no size
    programs: dict[SpriteShader, Program]  # for these options; it outlives the job
    # Drivers finish compiling at a program's first draw, which should not wait for mid-game. So
    # the first time that a game is seen with these options, even its empty lists are drawn.
    warming_up: bool
    particles: int = 0  # about how many have been drawn
    _bound: bool = False

    def each_board(self) -> Iterable[BoardJob]:
        """Shaders see each board's block and picture in turn."""
        if len(self.boards) == 1 and self._bound:
            return self.boards
        return map(self._bind, self.boards)

    def _bind(self, board: BoardJob) -> BoardJob:
        self._bound, binding = True, blocks.BINDINGS["Board"]
        self.block_buffer.bind_to_uniform_block(binding, board.block_offset, blocks.BOARD_BYTES)
        if board.picture:
            self.device.bind(board.picture, "picture")
        return board

    def draw_sprites(
        self,
        sprites: KeyedSpriteList,
        kind: SpriteShader,
        uniforms: Mapping[str, Uniform] = {},
        facets: Facets | None = None,
    ) -> None:
        if not (sprites.by_key or self.warming_up):
            return
        device, instanced = self.device, self.options.meshes
        if (program := self.programs.get(kind)) is None:
            program = self.programs[kind] = device.program(
                shader_for(kind, instanced), self.options
            )
        if uniforms:
            device.set_uniforms(program, uniforms)
        sprites = sprites if sprites.by_key else self.blank
        if instanced:
            sprites.draw_instanced(program, facets or kind.strips)
        else:
            sprites.draw_points(program)
