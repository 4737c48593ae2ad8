"""How a game is shown off: its board turned and set aside, its title card, and the fades."""

import math
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from gpu_puzzles.fx.easing import clamp, ease_out, lerp, progress, smooth
from gpu_puzzles.gfx.camera import LEVEL, Camera, Pose
from gpu_puzzles.gfx.canvas import Canvas
from gpu_puzzles.gfx.frame import Backdrop, Frame
from gpu_puzzles.gfx.look import Look
from gpu_puzzles.gfx.rect import Rect
from gpu_puzzles.present.active_cues import ActiveCues
from gpu_puzzles.present.frame_builder import FrameBuilder
from gpu_puzzles.present.presentation import NO_USER, Presentation, UserState
from gpu_puzzles.ui import style, title_card

FADE_SECONDS = 0.4
TITLE_SECONDS, GLIDE_SECONDS, HUD_FADE_SECONDS = 3.6, 1.0, 0.4
HUD_UP_SECONDS = TITLE_SECONDS + GLIDE_SECONDS + HUD_FADE_SECONDS
SWING = Pose(tilt=5.0, yaw=20.0, zoom=0.94)  # how a board stands beside its title
OPENING_ZOOM, OPENING_SECONDS = 0.82, 2.2
PLACES_SHOWN = 5


def restage(builder: FrameBuilder, frame: Frame, window: Rect, swing: Pose = LEVEL) -> None:
    """Shows the board in another part of the screen, turned by `swing`."""
    world = builder.presentation.framing(builder.run.state, NO_USER)
    pose = ActiveCues(builder.presented.cues, frame.time, frame.look).pose(world)
    pose = pose._replace(
        tilt=pose.tilt + swing.tilt, yaw=pose.yaw + swing.yaw, zoom=pose.zoom * swing.zoom
    )
    frame.board = window.fit(world.width / world.height)
    frame.camera = Camera(world, frame.board, frame.canvas.screen, pose)


def empty_frame(
    presentation: Presentation[Any, Any], screen: Rect, look: Look, time: float
) -> Frame:
    """A game's backdrop alone, drawn as cheaply as it can be."""
    board, backdrop = screen.fit(1.0), Backdrop(presentation.backdrop, presentation.accent)
    camera = Camera(Rect(0.0, 0.0, 1.0, 1.0), board, screen)
    return Frame(replace(look, quality="low"), camera, board, backdrop, time)


def demo_frame(
    builder: FrameBuilder,
    time: float,
    size: tuple[int, int],
    look: Look,
    age: float,
    seconds_left: float,
    titled: bool,
    places: Sequence[title_card.Place] = (),
    user: UserState = NO_USER,
) -> Frame:
    """`time` is the game's, and `age` is how long the bout has been on show."""
    frame = builder.frame(time, size, replace(look, cinematic=True), user)
    if titled and look.hud and age < HUD_UP_SECONDS:
        _title_card(builder, frame, age, places)
    visible = clamp(min(age, seconds_left) / FADE_SECONDS)
    if visible < 1.0:
        frame.canvas.panel(frame.canvas.screen.inset(-2), style.PANEL, 1.0 - smooth(visible))
    return frame


def _title_card(
    builder: FrameBuilder, frame: Frame, age: float, places: Sequence[title_card.Place]
) -> None:
    """The board stands beside its name, then glides home, and the HUD comes up around it."""
    canvas, screen, still = frame.canvas, frame.canvas.screen, frame.look.reduced_motion
    _fade(canvas, progress(age, TITLE_SECONDS + GLIDE_SECONDS, HUD_FADE_SECONDS))
    away = 1.0 - smooth(progress(age, TITLE_SECONDS, GLIDE_SECONDS))
    if not away:
        return
    places = places[:PLACES_SHOWN]
    height = title_card.HEADING_HEIGHT + title_card.PLACE_HEIGHT * len(places) + 16 * bool(places)
    if screen.width >= screen.height:
        width = min(500.0, 0.42 * screen.width)
        words = Rect(max(40.0, screen.center_x - width - 70), (720 - height) / 2, width, height)
        window = Rect(words.right + 24, 44, min(760.0, screen.width - words.right - 60), 632)
    else:
        words = Rect(60, 0.08 * screen.height, screen.width - 120, height)
        window = Rect(40, words.bottom + 30, 640, 0.95 * screen.height - words.bottom - 30)
    if still:
        restage(builder, frame, window)
    else:
        opened = ease_out(progress(age, 0.0, OPENING_SECONDS))
        zoom = lerp(1.0, SWING.zoom * lerp(OPENING_ZOOM, 1.0, opened), away)
        swing = Pose(SWING.tilt * away, SWING.yaw * (2.0 - opened) * away, zoom)
        window = window.fit(frame.board.width / frame.board.height)
        between = (lerp(home, there, away) for home, there in zip(frame.board, window, strict=True))
        restage(builder, frame, Rect(*between), swing)
    canvas.opacity = 1.0 - progress(age, TITLE_SECONDS, GLIDE_SECONDS / 3)
    title_card.shade(canvas, words.inset(-30))
    age, presentation = math.inf if still else age - FADE_SECONDS / 2, builder.presentation
    title, accent = builder.run.game.title, presentation.accent
    title_card.heading(canvas, words, title_card.PRODUCT, title, presentation.tagline, accent, age)
    top = words.y + title_card.HEADING_HEIGHT + 16
    title_card.places(canvas, Rect(words.x, top, 360, words.bottom - top + 1), places, age)
    canvas.opacity = 1.0


def _fade(canvas: Canvas, opacity: float) -> None:
    quads = np.frombuffer(b"".join(canvas.quads), "f4").reshape(-1, 4, 4).copy()
    quads[:, 2, 3] *= opacity  # the colour's alpha
    canvas.quads[:] = [quads.tobytes()] if opacity else []
