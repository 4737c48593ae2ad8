"""A match's HUD: the scoreboard, each side's call-outs and waiting garbage, and who has won."""

from contextlib import nullcontext
from typing import NamedTuple

from gpu_puzzles.fx.color import BLACK, WHITE, blend
from gpu_puzzles.fx.easing import clamp
from gpu_puzzles.gfx.canvas import CENTER, LEFT, RIGHT, Canvas, Finish, remembered
from gpu_puzzles.gfx.rect import Rect
from gpu_puzzles.present.overlay import callouts
from gpu_puzzles.present.overlay.layout import Layout
from gpu_puzzles.present.overlay.lettering import SOFT_INK, legible
from gpu_puzzles.present.presentation import Hud
from gpu_puzzles.present.versus.look import (
    HELD_COLOR,
    METER_Z,
    READY_COLOR,
    SIDE_COLORS,
    VersusLook,
)
from gpu_puzzles.sim.players import BOTH, HUMAN
from gpu_puzzles.sim.versus.garbage import Garbage
from gpu_puzzles.ui.words import bot_called

MARGIN, SCOREBOARD_HEIGHT, STATUS_HEIGHT = 20.0, 70.0, 26.0
ROOMY_SIDE = 150.0
BAND_ALPHA, BAND_SOFTNESS = 0.6, 8.0
KEYS_WIDTH, KEYS_HEIGHT = 140.0, 250.0
FIRST_KEYS_SHARE = 0.52  # of the height of boards abreast: that list has the shared keys too
WIDEST_SCOREBOARD, NAME_SHARE, MARKS_SHARE = 900.0, 0.23, 0.15
NAME_SIZE, WINS_SIZE, MARK_RADIUS, BAR_HEIGHT = 30.0, 46.0, 8.0, 10.0
LEAD_GAIN = 1.5  # the bar is all one colour when two thirds of a well part the stacks
WIDEST_CALLOUT, CALLOUT_HEIGHT, FIGURE_HEIGHT = 300.0, 150.0, 50.0
FILMED_COLUMNS_FROM, FILMED_SIDE, FILMED_BAND = 1.5, 220.0, 110.0
WAITING_SIZE, SENT_SIZE = 30.0, 15.0


class Standing(NamedTuple):
    name: str
    wins: int
    sent: str


def names_of(players: tuple[str, ...]) -> tuple[str, ...]:
    if players.count(HUMAN) == len(players):
        return tuple(f"player {side + 1}" for side in BOTH)
    return tuple("you" if player == HUMAN else bot_called(player) for player in players)


def short_names_of(players: tuple[str, ...]) -> tuple[str, ...]:
    """For a call-out, whose line would break inside a name of two words."""
    if players.count(HUMAN) == len(players):
        return tuple(f"p{side + 1}" for side in BOTH)
    if HUMAN in players:
        return tuple("you" if player == HUMAN else "bot" for player in players)
    return players


def arrange_match(area: Rect, aspect: float, hud: bool, status: bool) -> Layout:
    """`info` is the scoreboard's, and `aside` is for the second side's keys."""
    page, stacked = area.inset(MARGIN, 10.0), aspect < 1.0
    foot = page._replace(y=page.bottom - STATUS_HEIGHT * status, height=STATUS_HEIGHT)
    top = page.y + (MARGIN if stacked else SCOREBOARD_HEIGHT + 8)
    free = page._replace(y=top, height=foot.y - MARGIN - top) if hud else area.inset(MARGIN)
    board = free.fit(aspect)
    width = min(page.width - 2 * MARGIN * stacked, WIDEST_SCOREBOARD)
    info = Rect(
        area.center_x - width / 2, board.y - SCOREBOARD_HEIGHT - 8, width, SCOREBOARD_HEIGHT
    )
    banner = Rect.around(board.center_x, board.center_y, min(board.width, 520.0), 190.0)
    left = Rect(
        max(1.5 * MARGIN, board.x - KEYS_WIDTH), board.bottom - KEYS_HEIGHT, KEYS_WIDTH, KEYS_HEIGHT
    )
    first, second = left, left._replace(x=area.right - left.right)
    if stacked:
        first, second = second, left._replace(y=board.center_y - SCOREBOARD_HEIGHT - KEYS_HEIGHT)
    elif (taller := FIRST_KEYS_SHARE * board.height) > KEYS_HEIGHT:
        first = left._replace(y=board.bottom - taller, height=taller)
    return Layout(board, info, info, info, banner, banner, second, first, foot, banded=False)


def arrange_filmed_match(area: Rect, aspect: float, hud: bool, status: bool) -> Layout:
    """The boards move about, so the scoreboard stays on top and call-outs keep to the edges."""
    layout = arrange_match(area, aspect, hud, status)
    top = area.y + 10.0 + SCOREBOARD_HEIGHT + MARGIN
    free = Rect(area.x, top, area.width, layout.status.y - MARGIN - top)
    if area.width > FILMED_COLUMNS_FROM * area.height:
        free = free.inset(max(FILMED_SIDE, (free.width - aspect * free.height) / 2), 0.0)
    else:
        free = free._replace(height=free.height - FILMED_BAND).inset(MARGIN, 0.0)
    info = layout.info._replace(y=area.y + 10.0)
    return layout._replace(board=free if hud else area.inset(MARGIN), info=info)


def filmed_side_layout(hud: Hud, side: int) -> Layout:
    board, screen = hud.layout.board, hud.canvas.screen
    if board.x < FILMED_SIDE:
        band = Rect(board.x, board.bottom, board.width, FILMED_BAND).columns(2, MARGIN)[side]
        return hud.layout._replace(headline=band, figure=band)
    width = min(board.x - MARGIN, WIDEST_CALLOUT)
    x = (board.right + screen.right) / 2 if side else board.x / 2
    headline = Rect.around(x, board.center_y - FIGURE_HEIGHT, width, CALLOUT_HEIGHT)
    figure = headline._replace(y=headline.bottom, height=FIGURE_HEIGHT)
    return hud.layout._replace(headline=headline, figure=figure)


def keys_layout(layout: Layout, side: int) -> Layout:
    return layout._replace(prompts=layout.aside) if side else layout


def between_boards(layout: Layout, y: float) -> Layout:
    """For stacked boards, whose gap is at this height on screen."""
    info = layout.info._replace(y=y - layout.info.height / 2)
    banner = layout.headline._replace(y=y - 0.25 * layout.board.height - layout.headline.height / 2)
    return layout._replace(info=info, headline=banner, figure=banner)


def side_layout(hud: Hud, look: VersusLook, side: int, stacked: bool) -> Layout:
    """Its call-outs stand by its well's foot, on whichever side has room."""
    well, screen = well_on(hud, look), hud.canvas.screen
    on_left = bool(side) == stacked
    edge = well.x - 0.12 * well.width if on_left else well.right + 0.12 * well.width
    room = (edge if on_left else screen.right - edge) - MARGIN / 2
    if not stacked and hud.layout.board.x >= ROOMY_SIDE:  # clear of all that is beside the well
        room = min(room, hud.layout.board.x - MARGIN / 2)
    width = min(room, WIDEST_CALLOUT)
    x = MARGIN / 2 if on_left else screen.right - MARGIN / 2 - width
    x += (room - width) / 2 * (1 if on_left else -1)
    figure = Rect(x, well.bottom - FIGURE_HEIGHT - 20, width, FIGURE_HEIGHT)
    headline = figure._replace(y=figure.y - CALLOUT_HEIGHT, height=CALLOUT_HEIGHT)
    return hud.layout._replace(headline=headline, figure=figure)


def well_on(hud: Hud, look: VersusLook) -> Rect:
    left, top = hud.camera.project(look.well.x, look.well.bottom)
    right, bottom = hud.camera.project(look.well.right, look.well.y)
    return Rect(left, top, right - left, bottom - top)


def draw_waiting(hud: Hud, look: VersusLook, side: int, garbage: Garbage, rows: float) -> None:
    if garbage.waiting:
        x, y = hud.camera.project(look.meter_x(side), look.well.y + rows, METER_Z)
        color = legible(READY_COLOR if garbage.ready else HELD_COLOR)
        hud.canvas.text(
            str(garbage.waiting), x, y - 0.6 * WAITING_SIZE, WAITING_SIZE, WHITE, align=CENTER,
            face="heavy", tabular=True, halo=1.0, finish=Finish(foot=color),
        )  # fmt: skip


def draw_result(hud: Hud, look: VersusLook, headline: str, detail: str, age: float) -> None:
    well = well_on(hud, look)
    area = Rect.around(well.center_x, well.y + 0.38 * well.height, 1.35 * well.width, 200.0)
    callouts.draw_verdict(
        hud._replace(layout=hud.layout._replace(headline=area)), headline, detail, age
    )


@remembered
def draw_scoreboard(
    canvas: Canvas, layout: Layout, standings: tuple[Standing, ...], needed: int, lead: float
) -> None:
    """Rounds won are marks and figures. The bar shows who is nearer to losing this one."""
    area = layout.info
    bar = Rect(area.x, area.bottom - BAR_HEIGHT - 4, area.width, BAR_HEIGHT)
    y = (area.y + bar.y) / 2
    if between := area.bottom > layout.board.y:  # a shade would reach the lower board's new piece
        canvas.panel(area.inset(-3 * MARGIN, 0.0), BLACK, BAND_ALPHA, softness=BAND_SOFTNESS)
    with nullcontext() if between else canvas.shaded(layout.board):
        canvas.text("–", area.center_x, y, 0.6 * WINS_SIZE, align=CENTER, face="heavy", halo=1.0)
        for side, standing in enumerate(standings):
            _draw_standing(canvas, area, y, side, standing, needed)
    split = bar.width * clamp(0.5 + 0.5 * LEAD_GAIN * lead, 0.02, 0.98)
    canvas.panel(bar.inset(-2.0), BLACK, 0.55, radius=BAR_HEIGHT)
    canvas.panel(bar._replace(width=split), SIDE_COLORS[0], radius=BAR_HEIGHT)
    canvas.panel(
        Rect(bar.x + split, bar.y, bar.width - split, bar.height), SIDE_COLORS[1], radius=BAR_HEIGHT
    )
    canvas.panel(Rect.around(bar.center_x, bar.center_y, 2.0, BAR_HEIGHT), BLACK, 0.6)
    canvas.panel(Rect.around(bar.x + split, bar.center_y, 6.0, BAR_HEIGHT + 10), WHITE, radius=3.0)


def _draw_standing(
    canvas: Canvas, area: Rect, y: float, side: int, standing: Standing, needed: int
) -> None:
    way, color = 2 * side - 1, SIDE_COLORS[side]
    finish = Finish(foot=legible(color))
    canvas.text(
        str(standing.wins), area.center_x + 32 * way, y, WINS_SIZE, WHITE, align=CENTER,
        face="heavy", tabular=True, halo=1.0, finish=finish,
    )  # fmt: skip
    pitch = min(3 * MARK_RADIUS, MARKS_SHARE * area.width / needed)
    for mark in range(needed):
        x, radius = area.center_x + way * (68 + pitch * mark), min(MARK_RADIUS, 0.42 * pitch)
        if mark < standing.wins:
            canvas.disc(x, y, radius + 1, color)
        else:
            canvas.disc(x, y, radius, blend(color, WHITE, 0.4), 0.8, stroke=1.6)
    (x, align), room = (area.right, RIGHT) if side else (area.x, LEFT), NAME_SHARE * area.width
    name = standing.name.upper()
    canvas.text(name, x, y - 9, NAME_SIZE, color, align=align, face="heavy", fit=room, halo=1.0)
    canvas.text(standing.sent, x, y + 15, SENT_SIZE, SOFT_INK, align=align, fit=room, halo=1.0)
