"""The wall: every game at once, each in a tile, with a spotlight on one."""

import math
from collections.abc import Sequence

from gpu_puzzles import catalog
from gpu_puzzles.attract.demo_view import Billing, demo_frame
from gpu_puzzles.attract.faults import Faults
from gpu_puzzles.attract.playlist import Playing
from gpu_puzzles.fx.color import WHITE
from gpu_puzzles.gfx.canvas import Canvas
from gpu_puzzles.gfx.frame import Frame, Inset, Size
from gpu_puzzles.gfx.look import HudPart, Look
from gpu_puzzles.gfx.rect import Rect
from gpu_puzzles.present.frame_builder import backdrop_frame
from gpu_puzzles.ui import style, title_card

GAP, RADIUS = 12.0, 14.0
BEST_TILE_ASPECT = 1.3


def tiles(screen: Rect, count: int) -> tuple[Rect, ...]:
    """The grid whose cells have the most room for a board. It may have cells to spare."""

    def grid(across: int) -> tuple[Rect, ...]:
        rows = screen.inset(GAP).rows(math.ceil(count / across), GAP)
        return tuple(tile for row in rows for tile in row.columns(across, GAP))

    grids = map(grid, range(1, count + 1))
    return max(grids, key=lambda cells: cells[0].fit(BEST_TILE_ASPECT).width)


def wall_frame(
    playing: Sequence[Playing],
    faults: Faults,
    spotlight: int,
    size: Size,
    look: Look,
    billing: Billing,
) -> Frame:
    demo, age = playing[spotlight]
    presentation = catalog.presentation(demo.name)
    ground = backdrop_frame(presentation, size, look, age if demo.broken else demo.game_time(age))
    screen = ground.screen
    under, top, cells = Canvas(screen), Canvas(screen), tiles(screen, len(playing))
    insets, scale = [], size[1] / screen.height
    for index, (one, tile) in enumerate(zip(playing, cells, strict=False)):
        pixels = (max(1, round(tile.width * scale)), max(1, round(tile.height * scale)))
        content = demo_frame(one, faults, pixels, look, titled=False)
        insets.append(Inset(("wall", index), content, tile, RADIUS))
        top.panel(tile, WHITE, style.EDGE_ALPHA, radius=RADIUS, stroke=1.0)
    lit = cells[spotlight]
    under.panel(lit.inset(-4), presentation.accent, 0.8, radius=18, softness=10)
    top.panel(lit.inset(-1), presentation.accent, radius=RADIUS + 1, stroke=2.5)
    if len(cells) > len(playing) and HudPart.TITLE in look.hud:
        _draw_sign(under, cells[-1], demo.name, billing)
    return ground.under(under, *insets, top)


def _draw_sign(canvas: Canvas, tile: Rect, name: str, billing: Billing) -> None:
    width, room = min(tile.width - 56, 360.0), int((tile.height - 200) // title_card.PLACE_HEIGHT)
    places = billing.places[: max(0, min(3, room))]
    area = Rect.around(tile.center_x, tile.center_y, width, 150 + 36.0 * len(places))
    title_card.shade(canvas, area)
    title_card.logo(canvas, area.x, area.y + 10, 24.0)
    title = catalog.game(name).title
    canvas.text(title, area.x, area.y + 74, 60, style.TEXT, face="heavy", fit=width)
    line = (
        "Press a game key to take over" if billing.prompts else catalog.presentation(name).tagline
    )
    canvas.text(line, area.x + 2, area.y + 124, 18, style.TEXT, fit=width)
    table = Rect(area.x, area.y + 150, width, area.height - 149)
    title_card.places(canvas, table, places, math.inf)
