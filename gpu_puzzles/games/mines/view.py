"""Draws Mines: the console, the cells in view, the cursor and the bot's thoughts."""

import math

from gpu_puzzles.fx.color import Color
from gpu_puzzles.fx.easing import progress, swell
from gpu_puzzles.games.mines import header, heat, palette, pieces, review, table
from gpu_puzzles.games.mines.grid import COVERED
from gpu_puzzles.games.mines.rules import State
from gpu_puzzles.games.mines.scene import SWEEP_DELAY_SECONDS, SWEEP_SECONDS, Scene
from gpu_puzzles.games.mines.table import Hand
from gpu_puzzles.gfx.frame import Frame
from gpu_puzzles.gfx.rect import Rect
from gpu_puzzles.gfx.solids import Material, Uniform, sheet
from gpu_puzzles.ui.presentation import Shot

_SHADERS = "games/mines/"
PLATE = Material(_SHADERS + "plate.glsl", _SHADERS + "plate_motion.glsl")
KEY = Material(
    _SHADERS + "key.glsl", _SHADERS + "key_motion.glsl", cuts_corners=True, shadow_z=table.PLATE_TOP
)
BARE_KEY = KEY._replace(surface=_SHADERS + "bare_key.glsl")
HULL = Material(_SHADERS + "mine.glsl", _SHADERS + "mine_motion.glsl", shadow_z=table.PLATE_TOP)
SPIKE = Material(_SHADERS + "mine.glsl", _SHADERS + "mine_motion.glsl")
FLAG = Material(_SHADERS + "flag.glsl", _SHADERS + "flag_motion.glsl", translucent=True)
MARKER = Material(_SHADERS + "marker.glsl", translucent=True)

SETTLED_SECONDS = 30.0  # shaders' clocks stop here
AUTOPSY_DELAY_SECONDS = 1.6
MOST_SAFE_MARKERS = 40
REFUSAL_SECONDS = 0.45


def draw(frame: Frame, shot: Shot[State, Scene]) -> None:
    state, scene, overlay = shot.state, shot.scene, shot.overlay
    view, hand = table.window(state, overlay), _hand(shot)
    hidden = overlay.paused and state.outcome == "playing"
    chances, warmth = heat.shown(frame, shot)
    header.draw(frame, state, view, overlay)
    block = pieces.Block.covering(view, state.width, state.height)
    built = pieces.build(scene.field, block, chances, hidden)
    frame.layer(PLATE).add(built.plates)
    frame.layer(BARE_KEY).add(built.bare_keys)
    frame.layer(KEY).add(built.marked_keys)
    frame.layer(SPIKE).add(built.spikes)
    frame.layer(HULL).add(built.hulls)
    frame.layer(FLAG).add(built.flags)
    frame.layer(MARKER)
    uniforms = _uniforms(shot, view, hand) | {"warmth": warmth}
    for layer in frame.layers.values():
        layer.uniforms = uniforms
    if hidden:
        return
    if chances:
        heat.draw_figures(frame, state, chances, warmth, view)
    heat.draw_card(frame, shot, chances)
    _draw_markers(frame, shot, view, hand)


def _hand(shot: Shot[State, Scene]) -> Hand:
    """The person's, or else the bot's."""
    state, scene, time = shot.state, shot.scene, shot.time
    hand = shot.overlay.own
    if not isinstance(hand, Hand):
        x, y = (track.at(time) for track in scene.cursor)
        pressure = swell(time - scene.clicked_at, 0.02, 0.2)
        hand = Hand(table.window(state, shot.overlay), x, y, scene.aimed and shot.by_bot, pressure)
    return hand if state.outcome == "playing" else hand._replace(shown=0.0, pressure=0.0)


def _uniforms(shot: Shot[State, Scene], view: Rect, hand: Hand) -> dict[str, Uniform]:
    state, scene, time = shot.state, shot.scene, shot.time
    x, y, ended_at = scene.ended or (0.0, 0.0, time)
    since_end = min(time - ended_at, SETTLED_SECONDS)
    swept = (since_end - SWEEP_DELAY_SECONDS) / SWEEP_SECONDS if state.outcome == "won" else -1.0
    return {
        "clock": min(time - scene.field.epoch, SETTLED_SECONDS),
        "entry_age": SETTLED_SECONDS
        if shot.overlay.paused
        else min(shot.entry_age, SETTLED_SECONDS),
        "board_size": (state.width, state.height),
        "window": (view.center_x, view.center_y, view.width / 2, view.height / 2),
        "hand": (hand.x, hand.y, float(hand.shown), hand.pressure),
        "hand_reach": float(hand.chording),
        "blast": (x, y, since_end if state.outcome == "lost" else SETTLED_SECONDS),
        "swept": swept,
    }


def _draw_markers(frame: Frame, shot: Shot[State, Scene], view: Rect, hand: Hand) -> None:
    state, scene, time = shot.state, shot.scene, shot.time
    throb = 0.0 if frame.look.reduced_motion else math.sin(math.tau * 0.9 * time)

    def mark(x: float, y: float, color: Color, alpha: float, size: float = 1.0) -> None:
        if alpha < 0.01 or not view.contains(x, y):
            return
        cell = table.cell_at(x, y, state.width, state.height)
        raised = cell is not None and state.cells[cell] >= COVERED
        z = (table.KEY_TOP if raised else table.PLATE_TOP) + 0.02
        frame.layer(MARKER).add(
            sheet((x, y, z), (1.4, 1.4), color, alpha=alpha, stretch=(size, size, 1.0))
        )

    def center(cell: int) -> tuple[float, float]:
        return table.center(cell, state.width, state.height)

    mark(hand.x, hand.y, palette.PEARL, hand.shown, 1.0 - 0.12 * hand.pressure)
    if shot.by_bot and hand.shown:
        frame.lamp((hand.x, hand.y, 1.3), palette.PEARL, 3.2, 0.4)
        past = (tuple(track.at(time - 0.018 * i) for track in scene.cursor) for i in range(5))
        trail = [(x, y, table.KEY_TOP + 0.05) for x, y in past]
        if not frame.look.reduced_motion and math.dist(trail[0], trail[-1]) > 1.0:
            frame.ribbon(trail, 0.3, palette.PEARL, 1.2, taper=True)
    cell, refused_at = scene.refused
    mark(*center(cell), palette.ALARM, 1.0 - progress(time, refused_at, REFUSAL_SECONDS))
    if state.waiting_at is not None:
        mark(*center(state.waiting_at), palette.ACCENT, 1.0, 1.1 + 0.1 * throb)
    if not shot.by_bot and state.outcome == "playing" and (advised := heat.pick(shot)) is not None:
        mark(*center(advised), palette.GOLD, 1.0, 1.06 + 0.05 * throb)
    if state.hit is not None and scene.ended:
        shown = progress(time, scene.ended[2] + AUTOPSY_DELAY_SECONDS, 0.4)
        mark(*center(state.hit), palette.ALARM, shown, 1.12 + 0.06 * throb)
        for safe in review.autopsy(state).safe[:MOST_SAFE_MARKERS]:
            mark(*center(safe), palette.SAFE, shown)
