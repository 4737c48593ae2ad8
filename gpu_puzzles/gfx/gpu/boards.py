"""The sprite lists of a board, kept from frame to frame. They are only a cache."""

from collections import defaultdict
from collections.abc import Callable, Mapping

from gpu_puzzles.gfx.gpu.sprite_list import KeyedSpriteList
from gpu_puzzles.gfx.scene import Board
from gpu_puzzles.gfx.sprites.bursts import NO_BURSTS, PARTICLES_PER_SPRITE
from gpu_puzzles.gfx.sprites.solids import Material, Uniform

SolidLayer = tuple[Material, KeyedSpriteList, Mapping[str, Uniform]]


class BoardSprites:
    def __init__(self, new_list: Callable[[], KeyedSpriteList]) -> None:
        self.solids: defaultdict[Material, KeyedSpriteList] = defaultdict(new_list)
        self.halos, self.rings, self.trails = new_list(), new_list(), new_list()
        self.bursts = {family: new_list() for family in PARTICLES_PER_SPRITE}
        self._bursts = NO_BURSTS

    @property
    def particles(self) -> dict[str, int]:
        return self._bursts.particles

    def lists(self) -> list[KeyedSpriteList]:
        return [*self.solids.values(), self.halos, self.rings, self.trails, *self.bursts.values()]

    def follow(self, board: Board) -> list[SolidLayer]:
        layers = []
        for material, (records, uniforms) in board.layers.items():
            (sprites := self.solids[material]).follow(records)
            layers.append((material, sprites, uniforms))
        self.halos.follow(board.halos)
        self.rings.follow(board.rings)
        self.trails.follow(board.trails)
        self._bursts = self._bursts.following(board.bursts)
        for family, records in self._bursts.sprites.items():
            self.bursts[family].follow(records)
        return layers
