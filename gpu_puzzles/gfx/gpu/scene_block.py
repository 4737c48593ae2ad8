"""Packs the uniform block that shaders/lib/scene.glsl declares."""

import math
import struct

from gpu_puzzles.fx.easing import clamp
from gpu_puzzles.gfx.frame import Frame

MAX_LAMPS, MAX_BENDS = 6, 3
# Shaders see time only as a phase over this period, so motion stays smooth after weeks.
PHASE_SECONDS = 600.0
_BLOCK = struct.Struct(f"{16 + 7 * 4 + 8 * MAX_LAMPS + 4 * MAX_BENDS}f")
SIZE = _BLOCK.size


def pack(frame: Frame, height_pixels: int) -> bytes:
    camera, backdrop, look, board = frame.camera, frame.backdrop, frame.look, frame.board
    screen = camera.screen
    phase = 0.0 if look.reduced_motion else frame.time % PHASE_SECONDS / PHASE_SECONDS * math.tau
    lamps = sorted(frame.lamps, key=lambda lamp: -lamp.power * lamp.radius)[:MAX_LAMPS]
    bends = sorted(frame.bends, key=lambda bend: -bend.strength)[:MAX_BENDS]
    short = min(screen.width, screen.height)
    values = [
        *camera.matrix(),
        *camera.eye, camera.scale * height_pixels / screen.height,
        screen.width / short, screen.height / short, phase, look.flash,
        *backdrop.accent, backdrop.tension,
        *backdrop.excitement_color, backdrop.excitement,
        (board.center_x - screen.center_x) / short, (screen.center_y - board.center_y) / short,
        board.width / short / 2, board.height / short / 2,
        *_hidden_part(frame),
        len(lamps), 1.0 - frame.dimming, height_pixels * short / screen.height, 0.0,
    ]  # fmt: skip
    for lamp in lamps:
        light = (lamp.power * part * part for part in lamp.color)
        values += (*lamp.at, 1.0 / (lamp.radius * lamp.radius), *light, 0.0)
    values += [0.0] * 8 * (MAX_LAMPS - len(lamps))
    for bend in bends:
        x, y = camera.project(*bend.at)
        place = ((x - screen.center_x) / short, (screen.center_y - y) / short)
        values += (*place, bend.radius * camera.scale / short, bend.strength)
    values += [0.0] * 4 * (MAX_BENDS - len(bends))
    return _BLOCK.pack(*values)


def _hidden_part(frame: Frame) -> tuple[float, float, float, float]:
    """An upright rectangle inside the hidden one's image: its left, bottom, right and top."""
    hidden, camera, screen = frame.hidden, frame.camera, frame.camera.screen
    if hidden is None:
        return 0.5, 0.5, 0.5, 0.5
    corners = [
        camera.project(x, y) for x in (hidden.x, hidden.right) for y in (hidden.y, hidden.bottom)
    ]
    left, right = sorted(clamp(x / screen.width) for x, _ in corners)[1:3]
    bottom, top = sorted(clamp(1.0 - y / screen.height) for _, y in corners)[1:3]
    return left, bottom, right, top
