"""Draws Color Pop: the jellies of the field, the pair, its ghost and the previews."""

import math
from functools import lru_cache

from gpu_puzzles.fx.color import Color, blend
from gpu_puzzles.fx.easing import ease_in, ease_out, lerp, overshoot, progress, smooth
from gpu_puzzles.games.colorpop.rules.field import GREY, HEIGHT, Cell, Landing, capacity
from gpu_puzzles.games.colorpop.rules.logic import State
from gpu_puzzles.games.colorpop.rules.pair import resting_cells
from gpu_puzzles.games.colorpop.view import hud, jellies, well
from gpu_puzzles.games.colorpop.view.animation import Animation, finale_delay
from gpu_puzzles.games.colorpop.view.jellies import Pose, Ripple
from gpu_puzzles.games.colorpop.view.palette import JELLIES, JELLY_Z, PREVIEW_SLOTS, SIDE_X, center
from gpu_puzzles.gfx.frame import Frame
from gpu_puzzles.gfx.rect import Rect
from gpu_puzzles.gfx.solids import Material, sheet
from gpu_puzzles.present.presentation import DrawContext, UserState

POOL = Material("games/colorpop/pool.glsl", "games/colorpop/pool_place.glsl", translucent=True)
GHOST = Material("games/colorpop/ghost.glsl", translucent=True)
JELLY = Material("games/colorpop/jelly.glsl", "games/colorpop/kin.glsl", translucent=True)

# kin.glsl knows these two. Jellies melt together only within a lane.
MOST_JELLIES, LANE_WIDTH = 88, 16.0
NO_LANE = 0
PANE = (1.26, 1.26)  # the sheet that a jelly is painted on
HIDDEN_ROW_SCALE, HIDDEN_ROW_ALPHA = 0.8, 0.6
PREVIEW_SECONDS = 0.26
ENTRY_KICK, ENTRY_SECONDS_PER_COLUMN = 14.0, 0.05  # a field comes on with a wave
STREAK_SECONDS = 0.28
SWELL_GLOW = 1.5
SLUMP, SLUMP_SECONDS, PALE_SECONDS_PER_ROW = 0.2, 1.1, 0.05


def framing(state: State, user: UserState) -> Rect:
    return Rect(-5.05, -0.45, 10.1, HEIGHT + 1.5)


@lru_cache(maxsize=512)
def _row(
    pose: Pose, tint: Color, lane: int, mark: int, glow: float, alpha: float, pivot: bool
) -> bytes:
    return sheet(
        (pose.x, pose.y, JELLY_Z), PANE, tint, glow=glow, alpha=alpha,
        stretch=(pose.wide, pose.tall, 1.0), custom=(lane, mark, pivot, 0.0),
    )  # fmt: skip


class Batch:
    """Each jelly is a solid, and an entry in the list in which the shader finds its kin."""

    def __init__(self) -> None:
        self.rows: list[bytes] = []
        self.kin: list[float] = []

    def add(
        self,
        pose: Pose,
        color: int,
        *,
        melts: bool = True,
        tint: Color | None = None,
        glow: float = 0.0,
        alpha: float = 1.0,
        pivot: bool = False,
    ) -> None:
        if min(pose.wide, pose.tall) < 0.02:
            return
        lane = color if melts and color != GREY else NO_LANE
        self.rows.append(_row(pose, tint or JELLIES[color], lane, color, glow, alpha, pivot))
        if lane != NO_LANE:
            self.kin += (pose.x + LANE_WIDTH * lane, pose.y, pose.wide, pose.tall)


def draw(frame: Frame, ctx: DrawContext[State, Animation]) -> None:
    well.draw(frame, ctx)
    batch = Batch()
    _add_field(batch, frame, ctx)
    if not ctx.state.lost:
        _add_previews(batch, ctx)
    if flight := ctx.animation.flight:
        pivot, partner = flight.poses(ctx.time)
        batch.add(partner, flight.colors[1])
        batch.add(pivot, flight.colors[0], pivot=True)
    if frame.look.tier.shadows:
        frame.layer(POOL).rows += batch.rows
    _draw_ghost(frame, ctx)
    layer = frame.layer(JELLY)
    layer.rows += batch.rows
    layer.uniforms["jelly_count"] = len(batch.kin) / 4
    layer.uniforms["jellies"] = (*batch.kin, *[0.0] * (4 * MOST_JELLIES - len(batch.kin)))
    _draw_streaks(frame, ctx)
    hud.draw(frame, ctx)


def _add_field(batch: Batch, frame: Frame, ctx: DrawContext[State, Animation]) -> None:
    animation, time = ctx.animation, ctx.time
    beaten = math.inf if animation.resigned else animation.lost
    sag = SLUMP * smooth(progress(time, beaten, SLUMP_SECONDS)) * (not frame.look.reduced_motion)
    swollen = []
    for x, (column, ripples) in enumerate(zip(animation.columns, animation.ripples, strict=True)):
        entered = time - ctx.entry_age + ENTRY_SECONDS_PER_COLUMN * x
        poses = jellies.column_poses(column, (*ripples, Ripple(0, entered, ENTRY_KICK)), time, sag)
        for row, (jelly, pose) in enumerate(zip(column, poses, strict=True)):
            if animation.resigned and time >= animation.lost + finale_delay(row):
                continue
            if time > beaten:
                pale = progress(time, beaten + PALE_SECONDS_PER_ROW * (HEIGHT - row), 0.4)
                tint = blend(JELLIES[jelly.color], JELLIES[GREY], round(0.8 * pale, 2))
                batch.add(pose, jelly.color, melts=row < HEIGHT, tint=tint)
            elif jelly.swells <= time:
                swollen.append((jelly, pose))
            elif row == HEIGHT:
                small = HIDDEN_ROW_SCALE
                pose = pose._replace(wide=pose.wide * small, tall=pose.tall * small)
                batch.add(pose, jelly.color, melts=False, alpha=HIDDEN_ROW_ALPHA)
            else:
                batch.add(pose, jelly.color)
    for jelly, pose in swollen:  # last, so that they bulge over their neighbours
        swell = jellies.swelling(jelly, time)
        glow = SWELL_GLOW * (0.3 * ease_out(swell) + 0.7 * ease_in(swell) * frame.look.flash)
        batch.add(pose, jelly.color, glow=glow)


def _add_previews(batch: Batch, ctx: DrawContext[State, Animation]) -> None:
    moved = overshoot(progress(ctx.time, ctx.animation.dealt, PREVIEW_SECONDS), 1.2)
    for index, colors in enumerate(ctx.state.queue):
        (y, scale), (from_y, from_scale) = PREVIEW_SLOTS[index : index + 2]
        y, scale = lerp(from_y, y, moved), lerp(from_scale, scale, moved)
        for half, color in enumerate(colors):
            batch.add(Pose(SIDE_X, y + half * scale, scale, scale), color)


def _draw_ghost(frame: Frame, ctx: DrawContext[State, Animation]) -> None:
    """Where the pair would come to rest; and, with a ring of dashes, where the bot would put it."""
    state, layer = ctx.state, frame.layer(GHOST)
    if state.pair is None:
        return
    ghosts = _resting_colors(state, state.pair.landing)
    advised = hud.read(ctx)
    choices = _resting_colors(state, advised.landing) if advised and advised.landing else {}
    # Two different marks in one cell could not be read, so there the advice wins.
    ghosts = {cell: color for cell, color in ghosts.items() if choices.get(cell, color) == color}
    for dashed, colors in enumerate((ghosts, choices)):
        for cell, color in colors.items():
            at, custom = (*center(*cell), JELLY_Z), (dashed, color, 0.0, 0.0)
            layer.add(sheet(at, PANE, JELLIES[color], custom=custom))


def _resting_colors(state: State, landing: Landing) -> dict[Cell, int]:
    pieces = zip(resting_cells(state.field, landing), landing, strict=True)
    return {cell: color for cell, (_, color) in pieces if cell[1] < capacity(state.tournament)}


def _draw_streaks(frame: Frame, ctx: DrawContext[State, Animation]) -> None:
    for x, top, bottom, color, time in ctx.animation.streaks:
        spent = progress(ctx.time, time, STREAK_SECONDS)
        if spent < 1.0:
            fallen = progress(ctx.time, time, jellies.drop_seconds(round(top - bottom)))
            head, tail = lerp(top, bottom, ease_in(fallen)), lerp(top, bottom, ease_in(spent))
            points = [(x, lerp(head, tail, share / 3), 0.05) for share in range(4)]
            frame.ribbon(points, 0.9, JELLIES[color], 0.7 * (1.0 - spent), taper=True)
