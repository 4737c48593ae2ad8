"""The viewer's bar: the timeline with its big moments, the clock and the buttons."""

import math
from collections.abc import Mapping

from gpu_puzzles.app.watch.playback import Playback
from gpu_puzzles.base.durations import clock_text
from gpu_puzzles.fx.color import WHITE, Color
from gpu_puzzles.fx.easing import clamp
from gpu_puzzles.gfx import font
from gpu_puzzles.gfx.canvas import CENTER, RIGHT, Canvas
from gpu_puzzles.gfx.rect import Rect
from gpu_puzzles.present.overlay.lettering import SOFT_INK
from gpu_puzzles.ui import style, widgets

HEIGHT = 88.0  # in the window's HUD units
TIMELINE = "timeline"  # its hotspot's command

# In HUD units, but for the shares and the alphas.
_MARGIN, _GAP = 24.0, 6.0
_TIMELINE_SHARE, _BUTTONS_SHARE = 0.29, 0.7  # of its height, down to the middle of each row

_CLOCK_WIDTH, _CLOCK_FIT, _CLOCK_SIZE = 92.0, 82.0, 19.0
_LENGTH_SIZE, _LENGTH_GAP = 17.0, 20.0
_TRACK_HEIGHT, _TRACK_ALPHA = 6.0, 0.16  # where it is indexed, it is drawn twice
_TRACK_REACH = 20.0  # above and below it, for the pointer
_SMALLEST_MARK, _LARGEST_MARK, _MARK_RADIUS, _MARK_BORDER = 7.0, 13.0, 1.5, 2.5
_MARK_REACH = 10.0  # how near the pointer must be for a mark to give its name
_KNOB_RADIUS, _HALO_RADIUS, _HALO_SOFTNESS, _HALO_ALPHA = 8.0, 12.0, 6.0, 0.5

_TIP_HEIGHT, _TIP_SIZE, _TIP_PADDING, _TIP_ALPHA = 32.0, 16.0, 24.0, 0.96
_TIP_OVER_TRACK, _TIP_OVER_BAR, _TIP_MARGIN = 22.0, 20.0, 8.0

_BUTTON_HEIGHT, _BUTTON_PADDING, _KEYCAP_GAP = 34.0, 22.0, 4.0
_LABEL_SIZE, _NARROWEST_LABEL = 15.0, 10.0
_SPEED_WIDTH, _SPEED_SIZE = 58.0, 18.0
_DISABLED_ALPHA, _HOVER_SHARE = 0.4, 0.5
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
    line_y, buttons_y = bar.y + _TIMELINE_SHARE * bar.height, bar.y + _BUTTONS_SHARE * bar.height
    now = clock_text(playback.destination, hundredths=playback.paused)
    canvas.text(
        now, inner.x, line_y, _CLOCK_SIZE, style.TEXT, face="heavy", tabular=True, fit=_CLOCK_FIT
    )
    whole = clock_text(playback.length)
    used = canvas.text(
        whole, inner.right, line_y, _LENGTH_SIZE, SOFT_INK, align=RIGHT, tabular=True
    )
    width = inner.width - _CLOCK_WIDTH - used - _LENGTH_GAP
    track = Rect(inner.x + _CLOCK_WIDTH, line_y - _TRACK_REACH, width, 2 * _TRACK_REACH)
    row = Rect(inner.x, buttons_y - _BUTTON_HEIGHT / 2, inner.width, _BUTTON_HEIGHT)
    _draw_buttons(canvas, row, playback, pointer, keys if row.width > _KEYS_FROM_WIDTH else {})
    _draw_timeline(canvas, track, playback, accent, pointer)
    if damage := playback.indexer.damage:
        _draw_tip(canvas, f"Damaged: {damage}", bar.center_x, bar.y - _TIP_OVER_BAR, style.DANGER)


def _draw_timeline(
    canvas: Canvas, track: Rect, playback: Playback, accent: Color, pointer: Pointer
) -> None:
    length, y = max(playback.length, 1e-6), track.center_y

    def place(seconds: float) -> float:
        return track.x + track.width * clamp(seconds / length)

    canvas.hotspots.append((track, TIMELINE))
    for until, color, alpha in (
        (length, WHITE, _TRACK_ALPHA),
        (playback.indexed, WHITE, _TRACK_ALPHA),
        (playback.seconds, accent, 1.0),
    ):
        part = Rect(track.x, y - _TRACK_HEIGHT / 2, place(until) - track.x, _TRACK_HEIGHT)
        canvas.panel(part, color, alpha, radius=_TRACK_HEIGHT)
    heaviest = max((mark.weight for mark in playback.marks), default=1.0)
    for mark in playback.marks:
        side = _SMALLEST_MARK + (_LARGEST_MARK - _SMALLEST_MARK) * mark.weight / heaviest
        diamond = Rect.around(place(mark.climax), y, side, side)
        canvas.panel(
            diamond.inset(-_MARK_BORDER), style.PANEL, radius=2 * _MARK_RADIUS, angle=math.pi / 4
        )
        canvas.panel(diamond, style.GOLD, radius=_MARK_RADIUS, angle=math.pi / 4)
    x = place(playback.destination)
    canvas.disc(x, y, _HALO_RADIUS, accent, _HALO_ALPHA, softness=_HALO_SOFTNESS)
    canvas.disc(x, y, _KNOB_RADIUS, WHITE)

    if playback.destination != playback.seconds:
        share = playback.indexed / playback.destination
        _draw_tip(canvas, f"Seeking · {share:.0%}", x, track.y - _TIP_OVER_TRACK, style.TEXT)
    elif pointer and track.contains(*pointer):
        x = pointer[0]
        text = clock_text((x - track.x) / track.width * length)
        near = min(playback.marks, key=lambda mark: abs(place(mark.climax) - x), default=None)
        if near and abs(place(near.climax) - x) < _MARK_REACH:
            text = f"{near.label} · {clock_text(near.climax)}"
        _draw_tip(canvas, text, x, track.y - _TIP_OVER_TRACK, style.TEXT)


def _draw_tip(canvas: Canvas, text: str, x: float, y: float, color: Color) -> None:
    room = canvas.screen.inset(_TIP_MARGIN)
    width = min(font.measure(text, _TIP_SIZE) + _TIP_PADDING, room.width)
    x = clamp(x, room.x + width / 2, room.right - width / 2)
    widgets.card(canvas, Rect.around(x, y, width, _TIP_HEIGHT), _TIP_ALPHA)
    canvas.text(text, x, y, _TIP_SIZE, color, align=CENTER, fit=width - _TIP_PADDING)


def _draw_buttons(
    canvas: Canvas, row: Rect, playback: Playback, pointer: Pointer, keys: Mapping[str, str]
) -> None:
    def width(command: str, label: str) -> float:
        cap = widgets.keycap_width(keys[command]) + _KEYCAP_GAP if command in keys else 0.0
        words = font.measure("Pause" if command == "pause" else label, _LABEL_SIZE)
        return cap + max(words, _NARROWEST_LABEL) + _BUTTON_PADDING

    def button(x: float, command: str, label: str) -> float:
        rect = row._replace(x=x, width=width(command, label))
        hovered = pointer is not None and rect.contains(*pointer)
        disabled = command == "take over" and not playback.can_take_over
        canvas.opacity = _DISABLED_ALPHA if disabled else 1.0
        widgets.button(canvas, rect, command, label, keys.get(command, ""), _HOVER_SHARE * hovered)
        canvas.opacity = 1.0
        return rect.right + _GAP

    keys = {name: key for name, key in keys.items() if name not in ("previous", "next")}
    x = button(row.x, "pause", "Play" if playback.paused else "Pause")
    x = button(x, "step", "Step") + 2 * _GAP
    x = button(x, "slower", "Slower" if keys else "−")
    speed = f"{playback.speed:g}×"
    middle = x + (_SPEED_WIDTH - _GAP) / 2
    canvas.text(speed, middle, row.center_y, _SPEED_SIZE, style.TEXT, align=CENTER, face="heavy")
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
