"""The viewer's bar: the timeline with its big moments, the clock and the buttons."""

import math
from collections.abc import Mapping

from gpu_puzzles.app.watch.playback import Playback, clock_text
from gpu_puzzles.fx.color import WHITE, Color
from gpu_puzzles.fx.easing import clamp
from gpu_puzzles.gfx import font
from gpu_puzzles.gfx.canvas import CENTER, RIGHT, Canvas
from gpu_puzzles.gfx.rect import Rect
from gpu_puzzles.present.lettering import SOFT_INK
from gpu_puzzles.ui import style, widgets

HEIGHT = 88.0  # in the window's HUD units
TIMELINE = "timeline"  # its hotspot's command

_MARGIN, _GAP = 24.0, 6.0
_BUTTON_HEIGHT, _TRACK_HEIGHT = 34.0, 6.0
_CLOCK_WIDTH, _SPEED_WIDTH = 92.0, 58.0
_SMALLEST_MARK, _LARGEST_MARK = 7.0, 13.0
_MARK_REACH = 10.0  # how near the pointer must be for a mark to give its name
_KEYS_FROM_WIDTH = 1150.0  # a narrower bar has no room for keycaps

Pointer = tuple[float, float] | None


def draw(
    canvas: Canvas,
    bar: Rect,
    board: Rect,
    playback: Playback,
    accent: Color,
    pointer: Pointer,
    keys: Mapping[str, str],
) -> None:
    canvas.shade(bar, board)
    inner = bar.inset(_MARGIN, 0)
    line_y, buttons_y = bar.y + 0.29 * bar.height, bar.y + 0.7 * bar.height
    now = clock_text(playback.destination, hundredths=playback.paused)
    canvas.text(now, inner.x, line_y, 19.0, style.TEXT, face="heavy", tabular=True, fit=82.0)
    whole = clock_text(playback.length)
    used = canvas.text(whole, inner.right, line_y, 17.0, SOFT_INK, align=RIGHT, tabular=True)
    track = Rect(inner.x + _CLOCK_WIDTH, line_y - 20, inner.width - _CLOCK_WIDTH - used - 20, 40)
    row = Rect(inner.x, buttons_y - _BUTTON_HEIGHT / 2, inner.width, _BUTTON_HEIGHT)
    _draw_buttons(canvas, row, playback, pointer, keys if row.width > _KEYS_FROM_WIDTH else {})
    _draw_timeline(canvas, track, playback, accent, pointer)
    if damage := playback.indexer.damage:
        _draw_tip(canvas, f"Damaged: {damage}", bar.center_x, bar.y - 20, style.DANGER)


def _draw_timeline(
    canvas: Canvas, track: Rect, playback: Playback, accent: Color, pointer: Pointer
) -> None:
    length, y = max(playback.length, 1e-6), track.center_y

    def place(seconds: float) -> float:
        return track.x + track.width * clamp(seconds / length)

    canvas.hotspots.append((track, TIMELINE))
    for until, color, alpha in (
        (length, WHITE, 0.16),
        (playback.indexed, WHITE, 0.16),
        (playback.seconds, accent, 1.0),
    ):
        part = Rect(track.x, y - _TRACK_HEIGHT / 2, place(until) - track.x, _TRACK_HEIGHT)
        canvas.panel(part, color, alpha, radius=_TRACK_HEIGHT)
    heaviest = max((mark.weight for mark in playback.marks), default=1.0)
    for mark in playback.marks:
        side = _SMALLEST_MARK + (_LARGEST_MARK - _SMALLEST_MARK) * mark.weight / heaviest
        diamond = Rect.around(place(mark.climax), y, side, side)
        canvas.panel(diamond.inset(-2.5), style.PANEL, radius=3.0, angle=math.pi / 4)
        canvas.panel(diamond, style.GOLD, radius=1.5, angle=math.pi / 4)
    x = place(playback.destination)
    canvas.disc(x, y, 12.0, accent, 0.5, softness=6.0)
    canvas.disc(x, y, 8.0, WHITE)

    if playback.destination != playback.seconds:
        share = playback.indexed / playback.destination
        _draw_tip(canvas, f"Seeking · {share:.0%}", x, track.y - 22, style.TEXT)
    elif pointer and track.contains(*pointer):
        x = pointer[0]
        text = clock_text((x - track.x) / track.width * length)
        near = min(playback.marks, key=lambda mark: abs(place(mark.climax) - x), default=None)
        if near and abs(place(near.climax) - x) < _MARK_REACH:
            text = f"{near.label} · {clock_text(near.climax)}"
        _draw_tip(canvas, text, x, track.y - 22, style.TEXT)


def _draw_tip(canvas: Canvas, text: str, x: float, y: float, color: Color) -> None:
    screen, size = canvas.screen, 16.0
    width = min(font.measure(text, size) + 24, screen.width - 16)
    x = clamp(x, 8 + width / 2, screen.right - 8 - width / 2)
    widgets.card(canvas, Rect.around(x, y, width, 32), 0.96)
    canvas.text(text, x, y, size, color, align=CENTER, fit=width - 24)


def _draw_buttons(
    canvas: Canvas, row: Rect, playback: Playback, pointer: Pointer, keys: Mapping[str, str]
) -> None:
    def width(command: str, label: str) -> float:
        cap = widgets.keycap_width(keys[command]) + 4 if command in keys else 0.0
        return cap + max(font.measure("Pause" if command == "pause" else label, 15.0), 10.0) + 22

    def button(x: float, command: str, label: str) -> float:
        rect = row._replace(x=x, width=width(command, label))
        hovered = pointer is not None and rect.contains(*pointer)
        canvas.opacity = 0.4 if command == "take over" and not playback.can_take_over else 1.0
        widgets.button(canvas, rect, command, label, keys.get(command, ""), 0.5 * hovered)
        canvas.opacity = 1.0
        return rect.right + _GAP

    keys = {name: key for name, key in keys.items() if name not in ("previous", "next")}
    x = button(row.x, "pause", "Play" if playback.paused else "Pause")
    x = button(x, "step", "Step") + 2 * _GAP
    x = button(x, "slower", "Slower" if keys else "−")
    speed = f"{playback.speed:g}×"
    middle = x + (_SPEED_WIDTH - _GAP) / 2
    canvas.text(speed, middle, row.center_y, 18.0, style.TEXT, align=CENTER, face="heavy")
    x = button(x + _SPEED_WIDTH, "faster", "Faster" if keys else "+") + 2 * _GAP
    x = button(button(x, "previous", "‹ ◆"), "next", "◆ ›")

    others = [("camera", "Camera"), ("inputs", "Inputs"), ("take over", "Take over")]
    others += [("help", "Keys"), ("exit", "Back")]
    for spared in (("help", "Keys"), ("inputs", "Inputs")):
        if sum(width(*other) + _GAP for other in others) > row.right - x:
            others.remove(spared)
    x = row.right + _GAP - sum(width(*other) + _GAP for other in others)
    for other in others:
        x = button(x, *other)
