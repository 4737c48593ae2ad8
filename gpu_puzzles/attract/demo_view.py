"""How one demo is shown: its board turned and set beside its title, and the fades."""

import math
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from gpu_puzzles import catalog
from gpu_puzzles.attract.faults import Faults
from gpu_puzzles.attract.playlist import Playing
from gpu_puzzles.fx.easing import clamp, ease_out, lerp, progress, smooth
from gpu_puzzles.gfx.camera import Pose
from gpu_puzzles.gfx.canvas import Canvas, screen_for
from gpu_puzzles.gfx.frame import Frame, Size
from gpu_puzzles.gfx.look import HudPart, Look
from gpu_puzzles.gfx.rect import Rect
from gpu_puzzles.present.frame_builder import USUAL, Composition, FrameBuilder, backdrop_frame
from gpu_puzzles.present.presentation import Prompt, UserState
from gpu_puzzles.ui import style, title_card

FADE_SECONDS = 0.4
TITLE_SECONDS, GLIDE_SECONDS, HUD_FADE_SECONDS = 3.6, 1.0, 0.4
SWING = Pose(tilt=5.0, yaw=20.0, zoom=0.94)  # how a board stands beside its title
OPENING_ZOOM, OPENING_SECONDS = 0.82, 2.2
PLACES_SHOWN = 5


class Billing(NamedTuple):
    """What the machine adds to the game in the spotlight. A recording has none of it."""

    places: Sequence[title_card.Place] = ()  # its high scores
    prompts: tuple[Prompt, ...] = ()  # the keys that answer the show, if any do


NO_BILLING = Billing()


def demo_frame(
    playing: Playing,
    faults: Faults,
    size: Size,
    look: Look,
    billing: Billing = NO_BILLING,
    titled: bool = True,
) -> Frame:
    """A broken demo leaves its world empty until the next one begins."""
    demo, age = playing
    if not demo.broken:
        with faults.guarding(demo):
            return _game_frame(playing, size, look, billing, titled)
    empty = backdrop_frame(catalog.presentation(demo.name), size, look, age)
    top = Canvas(empty.screen)
    _draw_fade(top, playing)
    return empty.under(top)


def _game_frame(playing: Playing, size: Size, look: Look, billing: Billing, titled: bool) -> Frame:
    """A round's first board stands beside its name, then glides home as the HUD comes up."""
    (demo, age), screen = playing, screen_for(*size)
    top, composition = Canvas(screen), USUAL
    if titled and demo.slot.demo == 0 and HudPart.TITLE in look.hud:
        places = billing.places[:PLACES_SHOWN]
        words, window = _title_layout(screen, len(places))
        composition = _beside_title(window, age, look.reduced_motion)
        if age < TITLE_SECONDS + GLIDE_SECONDS:
            _draw_title(top, words, demo.builder, places, age, look.reduced_motion)
    _draw_fade(top, playing)
    best = next((place.result for place in billing.places if not place.assisted), None)
    look, user = replace(look, cinematic=True), UserState(best, prompts=billing.prompts)
    return demo.builder.frame(demo.game_time(age), size, look, user, composition).under(top)


def _draw_fade(canvas: Canvas, playing: Playing) -> None:
    demo, age = playing
    visible = clamp(min(age, demo.seconds_left(age)) / FADE_SECONDS)
    if visible < 1.0:
        canvas.panel(canvas.screen.inset(-2), style.PANEL, 1.0 - smooth(visible))


def _title_layout(screen: Rect, places: int) -> tuple[Rect, Rect]:
    """The words' area, and the board's."""
    height = title_card.HEADING_HEIGHT + title_card.PLACE_HEIGHT * places + 16 * bool(places)
    if screen.width >= screen.height:
        width = min(500.0, 0.42 * screen.width)
        words = Rect(max(40.0, screen.center_x - width - 70), (720 - height) / 2, width, height)
        return words, Rect(words.right + 24, 44, min(760.0, screen.width - words.right - 60), 632)
    words = Rect(60, 0.08 * screen.height, screen.width - 120, height)
    return words, Rect(40, words.bottom + 30, 640, 0.95 * screen.height - words.bottom - 30)


def _beside_title(window: Rect, age: float, still: bool) -> Composition:
    hud_opacity = progress(age, TITLE_SECONDS + GLIDE_SECONDS, HUD_FADE_SECONDS)
    away = 1.0 - smooth(progress(age, TITLE_SECONDS, GLIDE_SECONDS))
    if not away:
        return Composition(hud_opacity)
    if still:
        return Composition(hud_opacity, windows=(window,))
    opened = ease_out(progress(age, 0.0, OPENING_SECONDS))
    zoom = lerp(1.0, SWING.zoom * lerp(OPENING_ZOOM, 1.0, opened), away)
    swing = Pose(SWING.tilt * away, SWING.yaw * (2.0 - opened) * away, zoom)
    return Composition(hud_opacity, windows=(window,), moved=away, swing=swing)


def _draw_title(
    canvas: Canvas,
    words: Rect,
    builder: FrameBuilder,
    places: Sequence[title_card.Place],
    age: float,
    still: bool,
) -> None:
    canvas.opacity = 1.0 - progress(age, TITLE_SECONDS, GLIDE_SECONDS / 3)
    title_card.shade(canvas, words.inset(-30))
    age, presentation = math.inf if still else age - FADE_SECONDS / 2, builder.presentation
    title, accent = builder.run.game.title, presentation.accent
    title_card.heading(canvas, words, title_card.PRODUCT, title, presentation.tagline, accent, age)
    top = words.y + title_card.HEADING_HEIGHT + 16
    title_card.places(canvas, Rect(words.x, top, 360, words.bottom - top + 1), places, age)
    canvas.opacity = 1.0
