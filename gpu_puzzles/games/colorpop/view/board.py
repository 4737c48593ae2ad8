"""Draws Color Pop: the jellies of the field, the pair, its ghost and the previews."""

import math
from collections.abc import Hashable
from functools import lru_cache

from gpu_puzzles.fx.color import Color, blend
from gpu_puzzles.fx.easing import clamp, ease_in, ease_out, lerp, overshoot, progress, smooth
from gpu_puzzles.games.colorpop.rules import field
from gpu_puzzles.games.colorpop.rules.field import GREY, HEIGHT, Cell, Landing, capacity
from gpu_puzzles.games.colorpop.rules.logic import State
from gpu_puzzles.games.colorpop.rules.pair import Colors, resting_cells
from gpu_puzzles.games.colorpop.view import jellies, well
from gpu_puzzles.games.colorpop.view.animation import Context, finale_delay
from gpu_puzzles.games.colorpop.view.jellies import Pose, Ripple
from gpu_puzzles.games.colorpop.view.palette import (
    BOUNDS,
    JELLY_Z,
    PIECES,
    PREVIEW_SLOTS,
    SIDE_X,
    Tints,
    center,
)
from gpu_puzzles.gfx.models.shapes import sphere
from gpu_puzzles.gfx.rect import Rect
from gpu_puzzles.gfx.scene import Board
from gpu_puzzles.gfx.sprites.glows import trail
from gpu_puzzles.gfx.sprites.record import SpriteDict, SpriteRecord, Sprites
from gpu_puzzles.gfx.sprites.solids import Material, sheet, solid
from gpu_puzzles.present.presentation import UserState

# Each jelly melts only into those of its lane.
MOST_JELLIES, LANE_WIDTH = 88, 16.0
_MARKS = (
    ("RED", field.RED), ("GREEN", field.GREEN), ("BLUE", field.BLUE), ("YELLOW", field.YELLOW),
    ("PURPLE", field.PURPLE), ("GREY", GREY),
)  # fmt: skip
_KIN = (("MOST_JELLIES", MOST_JELLIES), ("LANE_WIDTH", LANE_WIDTH))

JELLY_SIDES = 32

GHOST = Material("games/colorpop/ghost.glsl", translucent=True, constants=_MARKS)
JELLY = Material(
    "games/colorpop/jelly.glsl",
    "games/colorpop/kin.glsl",
    model=lambda: sphere(JELLY_SIDES).moved(pitch=90.0),
    refracts=True,
    constants=_MARKS + _KIN,
)
FLAT_JELLY = JELLY._replace(model=None, refracts=False, translucent=True)  # for the low tier

NO_LANE = 0
PANE = (1.26, 1.26)  # the sheet that a ghost or a flat jelly is painted on
FLAT_DEPTH = 0.01
HIDDEN_ROW_SCALE, HIDDEN_ROW_ALPHA = 0.8, 0.6
PREVIEW_SECONDS = 0.26
ENTRY_KICK, ENTRY_SECONDS_PER_COLUMN = 14.0, 0.05  # a field comes on with a wave
STREAK_SECONDS = 0.28
SWELL_GLOW = 1.5
REEF_AWAKE_AT_LINKS, REEF_GROWN_AT_LEVEL = 10.0, 16.0
SLUMP, SLUMP_SECONDS, PALE_SECONDS_PER_ROW = 0.2, 1.1, 0.05


def framing(state: State, user: UserState) -> Rect:
    return BOUNDS


@lru_cache(maxsize=512)
def _jelly(
    pose: Pose, tint: Color, lane: int, mark: int, glow: float, alpha: float, pivot: bool
) -> SpriteRecord:
    deep = min(1.0, max(pose.wide, pose.tall))  # kin must agree on it, however they are squashed
    return solid(
        (pose.x, pose.y, JELLY_Z), (*PANE, FLAT_DEPTH), tint, radius=0.0, bevel=0.0, glow=glow,
        alpha=alpha, stretch=(pose.wide, pose.tall, deep), custom=(lane, 0.0, mark, pivot),
    )  # fmt: skip


class Jellies:
    """Each jelly is a sprite, and an entry in the list in which the shader finds its kin."""

    def __init__(self, tints: Tints) -> None:
        self.tints = tints
        self.sprites: SpriteDict = {}
        self.kin: list[float] = []

    def add(
        self,
        key: Hashable,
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
        self.sprites[key] = _jelly(pose, tint or self.tints[color], lane, color, glow, alpha, pivot)
        if lane != NO_LANE:
            self.kin += (pose.x + LANE_WIDTH * lane, pose.y, pose.wide, pose.tall)

    def extend(self, more: "Jellies") -> None:
        self.sprites |= more.sprites
        self.kin += more.kin


def draw(board: Board, ctx: Context) -> None:
    awake = clamp(ctx.animation.gauge.at(ctx.time) / REEF_AWAKE_AT_LINKS)
    growth = clamp(ctx.animation.growth.at(ctx.time) / REEF_GROWN_AT_LEVEL)
    board.mood = board.mood._replace(growth=growth, signals=(awake, 0.0, 0.0, 0.0))
    well.draw(board, ctx)
    tints = PIECES.palette(ctx.look)
    batch = Jellies(tints)
    _add_field(batch, ctx)
    if not ctx.state.lost:
        moved = overshoot(progress(ctx.time, ctx.animation.dealt, PREVIEW_SECONDS), 1.2)
        batch.extend(_previews(tints, ctx.state.queue, moved))
    if flight := ctx.animation.flight:
        pivot, partner = flight.poses(ctx.time)
        batch.add("partner", partner, flight.colors[1])
        batch.add("pivot", pivot, flight.colors[0], pivot=True)
    board.add(GHOST, _ghosts(ctx, tints))
    listed = (*batch.kin, *[0.0] * (4 * MOST_JELLIES - len(batch.kin)))
    material = JELLY if ctx.look.options.meshes else FLAT_JELLY
    board.add(material, batch.sprites, {"jelly_count": len(batch.kin) / 4, "jellies": listed})
    _draw_streaks(board, ctx, tints)


def _add_field(batch: Jellies, ctx: Context) -> None:
    animation, time = ctx.animation, ctx.time
    beaten = math.inf if animation.resigned else animation.lost
    sag = SLUMP * smooth(progress(time, beaten, SLUMP_SECONDS)) * (not ctx.look.reduced_motion)
    swollen = []
    for x, (column, ripples) in enumerate(zip(animation.columns, animation.ripples, strict=True)):
        entered = time - ctx.entry_age + ENTRY_SECONDS_PER_COLUMN * x
        ripples = (*ripples, Ripple(0, entered, ENTRY_KICK))
        if time < animation.lost and jellies.is_at_rest(column, ripples, time):
            batch.extend(_resting_column(batch.tints, x, ctx.state.field[x]))
            continue
        poses = jellies.column_poses(column, ripples, time, sag)
        for row, (jelly, pose) in enumerate(zip(column, poses, strict=True)):
            if animation.resigned and time >= animation.lost + finale_delay(row):
                continue
            if time > beaten:
                pale = progress(time, beaten + PALE_SECONDS_PER_ROW * (HEIGHT - row), 0.4)
                tint = blend(batch.tints[jelly.color], batch.tints[GREY], round(0.8 * pale, 2))
                batch.add((x, row), pose, jelly.color, melts=row < HEIGHT, tint=tint)
            elif jelly.swells <= time:
                swollen.append(((x, row), jelly, pose))
            else:
                _add_in_field(batch, (x, row), pose, jelly.color)
    for cell, jelly, pose in swollen:  # last, so that they bulge over their neighbours
        swell = jellies.swelling(jelly, time)
        glow = SWELL_GLOW * (0.3 * ease_out(swell) + 0.7 * ease_in(swell) * ctx.look.flash)
        batch.add(cell, pose, jelly.color, glow=glow)


@lru_cache(maxsize=64)
def _resting_column(tints: Tints, x: int, colors: bytes) -> Jellies:
    batch = Jellies(tints)
    for row, color in enumerate(colors):
        _add_in_field(batch, (x, row), Pose(*center(x, row)), color)
    return batch


def _add_in_field(batch: Jellies, cell: Cell, pose: Pose, color: int) -> None:
    if cell[1] < HEIGHT:
        batch.add(cell, pose, color)
        return
    pose = pose._replace(wide=pose.wide * HIDDEN_ROW_SCALE, tall=pose.tall * HIDDEN_ROW_SCALE)
    batch.add(cell, pose, color, melts=False, alpha=HIDDEN_ROW_ALPHA)


@lru_cache(maxsize=4)
def _previews(tints: Tints, queue: tuple[Colors, ...], moved: float) -> Jellies:
    batch = Jellies(tints)
    for index, colors in enumerate(queue):
        (y, scale), (from_y, from_scale) = PREVIEW_SLOTS[index : index + 2]
        y, scale = lerp(from_y, y, moved), lerp(from_scale, scale, moved)
        for half, color in enumerate(colors):
            batch.add(("next", index, half), Pose(SIDE_X, y + half * scale, scale, scale), color)
    return batch


def _ghosts(ctx: Context, tints: Tints) -> Sprites:
    """Where the pair would come to rest; and, with a ring of dashes, where the bot would put it."""
    state, note = ctx.state, ctx.note
    if state.pair is None:
        return {}
    ghosts = _resting_colors(state, state.pair.landing) if state.handling.ghost else {}
    choices = _resting_colors(state, note.landing) if note and note.pair == state.placed else {}
    # Two different marks in one cell could not be read, so there the advice wins.
    ghosts = {cell: color for cell, color in ghosts.items() if choices.get(cell, color) == color}
    return {
        (cell, dashed): _ghost(tints, cell, color, dashed)
        for dashed, colors in enumerate((ghosts, choices))
        for cell, color in colors.items()
    }


@lru_cache(maxsize=64)
def _ghost(tints: Tints, cell: Cell, color: int, dashed: int) -> SpriteRecord:
    return sheet((*center(*cell), JELLY_Z), PANE, tints[color], custom=(dashed, color, 0.0, 0.0))


def _resting_colors(state: State, landing: Landing) -> dict[Cell, int]:
    pieces = zip(resting_cells(state.field, landing), landing, strict=True)
    return {cell: color for cell, (_, color) in pieces if cell[1] < capacity(state.tournament)}


def _draw_streaks(board: Board, ctx: Context, tints: Tints) -> None:
    for index, (x, top, bottom, color, time) in enumerate(ctx.animation.streaks):
        spent = progress(ctx.time, time, STREAK_SECONDS)
        if spent < 1.0:
            fallen = progress(ctx.time, time, jellies.drop_seconds(round(top - bottom)))
            head, tail = lerp(top, bottom, ease_in(fallen)), lerp(top, bottom, ease_in(spent))
            points = ((x, head, 0.05), (x, tail, 0.05))
            board.trails |= trail(index, points, 0.9, tints[color], 0.7 * (1.0 - spent))
