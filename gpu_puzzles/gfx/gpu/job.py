"""One scene on its way through the passes, and how they draw its sprite lists."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from arcade.gl import Buffer, Framebuffer, Program, Texture2D

from gpu_puzzles.gfx.frame import View
from gpu_puzzles.gfx.gpu import blocks
from gpu_puzzles.gfx.gpu.boards import BoardSprites, SolidLayer
from gpu_puzzles.gfx.gpu.device import Device
from gpu_puzzles.gfx.gpu.mesh_buffers import Mesh, MeshBuffers
from gpu_puzzles.gfx.gpu.programs import Shader
from gpu_puzzles.gfx.gpu.sprite_list import KeyedSpriteList
from gpu_puzzles.gfx.gpu.targets import Targets
from gpu_puzzles.gfx.look import RenderOptions
from gpu_puzzles.gfx.meshes import Strips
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
    lit: bool = False  # by the place, so that each place has a program of its own


def shader_for(kind: SpriteShader, instanced: bool) -> Shader:
    hooks = (*kind.hooks, ("SHAPE", f"passes/{kind.shape}"))
    constants = (*kind.constants, ("STRIP_CORNERS", kind.strips.corners))
    if instanced:
        return Shader("sprites/sprite_instance.vert", kind.fragment, hooks, constants)
    order, copies = kind.strips
    layout: tuple[tuple[str, float | str], ...] = (
        ("STRIP_ORDER", ", ".join(map(str, order))),
        ("STRIP_COPIES", copies),
        ("MOST_VERTICES", copies * len(order)),
    )
    vertex, geometry = "sprites/sprite_point.vert", "sprites/sprite_expand.geom"
    return Shader(vertex, kind.fragment, hooks, constants + layout, geometry)


class BoardJob(NamedTuple):
    board: Board
    sprites: BoardSprites
    solids: list[SolidLayer]  # those to draw, from back to front
    pixels_per_unit: float
    square_on: bool  # it is seen from the front, so that its boxes need no backs
    picture: Texture2D | None
    block_offset: int


class KeptPicture(NamedTuple):
    """A picture of the place, and where each pixel of this view finds itself in it."""

    texture: Texture2D
    from_screen: tuple[float, ...]  # a 3 x 3 matrix, column by column


@dataclass
class RenderJob:
    device: Device
    world: World
    view: View
    options: RenderOptions
    targets: Targets
    output: Framebuffer | None
    boards: list[BoardJob]  # from back to front
    scenery: list[BoardJob]  # one, or none where the place is a picture
    kept: list[KeptPicture]  # that picture, and a wider one if the view reaches past it
    block_buffer: Buffer
    eyes: dict[str, int]  # the offset of the block for each map that has its own viewpoint
    meshes: MeshBuffers
    blank: KeyedSpriteList  # one sprite of no size
    programs: dict[SpriteShader, Program]  # for these options and this place; it outlives the job
    # Drivers finish compiling at a program's first draw, which should not wait for mid-game. So
    # the first time that a game is seen with these options, even its empty lists are drawn.
    warming_up: bool
    particles: int = 0  # about how many have been drawn
    _bound: BoardJob | None = None

    def each(self, boards: Iterable[BoardJob]) -> Iterator[BoardJob]:
        """Shaders see each board's block and picture in turn."""
        for board in boards:
            if board is not self._bound:
                self._bound = board
                self._bind_block("Board", board.block_offset)
                if board.picture:
                    self.device.bind(board.picture, "picture")
            yield board

    def look_for(self, name: str) -> None:
        """Shaders see the viewpoint of this map."""
        self._bind_block("Eye", self.eyes[name])

    def _bind_block(self, name: str, offset: int) -> None:
        self.block_buffer.bind_to_uniform_block(blocks.BINDINGS[name], offset, blocks.BYTES[name])

    def lit_program(self, shader: Shader) -> Program:
        return self.device.program(shader.lit_by(self.world.place), self.options)

    def draw_sprites(
        self,
        sprites: KeyedSpriteList,
        kind: SpriteShader,
        uniforms: Mapping[str, Uniform] = {},
        mesh: Mesh | None = None,
    ) -> None:
        if not (sprites.by_key or self.warming_up):
            return
        instanced = self.options.meshes or mesh is not None
        if (program := self.programs.get(kind)) is None:
            shader = shader_for(kind, instanced)
            program = self.programs[kind] = (
                self.lit_program(shader) if kind.lit else self.device.program(shader, self.options)
            )
        if uniforms:
            self.device.set_uniforms(program, uniforms)
        sprites = sprites if sprites.by_key else self.blank
        if instanced:
            sprites.draw_instanced(program, self.meshes.range_of(mesh or kind.strips))
        else:
            sprites.draw_points(program)
