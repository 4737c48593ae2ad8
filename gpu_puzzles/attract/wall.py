"""The wall: every game at once, each in a tile, with a spotlight on one."""

import math

from gpu_puzzles import catalog
from gpu_puzzles.attract.rounds import Round, Staging
from gpu_puzzles.fx.color import WHITE
from gpu_puzzles.gfx.canvas import Canvas
from gpu_puzzles.gfx.frame import Frame, Inset
from gpu_puzzles.gfx.rect import Rect
from gpu_puzzles.present.frame_builder import USUAL, backdrop_frame
from gpu_puzzles.ui import style, title_card
from gpu_puzzles.ui.show.signage import DRIFT_UNITS

GAP, RADIUS = 14.0, 14.0
BEST_TILE_ASPECT = 1.3
GROUND_DIMMING = 0.45


def tiles(area: Rect, count: int, mirrored: bool) -> tuple[Rect, ...]:
    """The grid whose cells have the most room for a board. It may have cells to spare."""

    def grid(across: int) -> tuple[Rect, ...]:
        rows = area.inset(GAP).rows(math.ceil(count / across), GAP)
        order = -1 if mirrored else 1
        return tuple(tile for row in rows for tile in row.columns(across, GAP)[::order])

    grids = map(grid, range(1, count + 1))
    return max(grids, key=lambda cells: cells[0].fit(BEST_TILE_ASPECT).width)


class Wall(Round):
    """Each tile is a hotspot, named by its number."""

    def cut(self) -> None:
        super().cut()
        self.seconds = self._wanted_seconds if self.edits else self.seconds

    def frame(self, age: float, staging: Staging) -> Frame:
        size, look, _, clear, mirrored = staging
        presentation = catalog.presentation(self.demo.name)
        ground = backdrop_frame(presentation, size, look, age)
        ground = ground._replace(view=ground.view._replace(dimming=GROUND_DIMMING))
        screen, scale = ground.screen, size[1] / ground.screen.height
        area = clear.inset(*DRIFT_UNITS)
        under, top, cells = Canvas(screen), Canvas(screen), tiles(area, len(self.demos), mirrored)
        insets = []
        for index, (demo, tile) in enumerate(zip(self.demos, cells, strict=False)):
            pixels = (max(1, round(tile.width * scale)), max(1, round(tile.height * scale)))
            content = self._game_frame(demo, age, pixels, look, USUAL)
            insets.append(Inset((self, index), content, tile, RADIUS))
            top.panel(tile, WHITE, style.EDGE_ALPHA, radius=RADIUS, stroke=1.0)
            top.hotspots.append((tile, str(index)))
        lit = cells[self.spotlight]
        under.panel(lit.inset(-4), presentation.accent, 0.8, radius=18, softness=10)
        top.panel(lit.inset(-1), presentation.accent, radius=RADIUS + 1, stroke=2.5)
        if len(cells) > len(self.demos) and look.hud:
            _draw_sign(under, cells[-1], self.demo.name)
        return ground.under(under, *insets, top)


def _draw_sign(canvas: Canvas, tile: Rect, name: str) -> None:
    width = min(tile.width - 56, 360.0)
    area = Rect.around(tile.center_x, tile.center_y, width, 140)
    title_card.shade(canvas, area)
    title_card.logo(canvas, area.x, area.y + 10, 24.0)
    title = catalog.game(name).title
    canvas.text(title, area.x, area.y + 74, 60, style.TEXT, face="heavy", fit=width)
    tagline = catalog.presentation(name).tagline
    canvas.text(tagline, area.x + 2, area.y + 124, 18, style.TEXT, fit=width)
