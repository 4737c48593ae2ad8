"""Puts the cues that are alive at one instant into the camera, the backdrop and the frame."""

import math
from collections import defaultdict
from collections.abc import Iterable
from typing import Any, TypeVar

from gpu_puzzles.fx import cues
from gpu_puzzles.fx.color import BLACK, Color
from gpu_puzzles.fx.easing import ease_out, smooth, swell
from gpu_puzzles.gfx.camera import LEVEL, Pose
from gpu_puzzles.gfx.frame import Bend, Frame
from gpu_puzzles.gfx.look import Look
from gpu_puzzles.gfx.rect import Rect

C = TypeVar("C")

LIGHT_RISE_SECONDS = 0.03
PULSE_RISE_SECONDS = 0.18  # slow enough that the backdrop never flashes
PULSE_GREY_REMOVED = 0.7
STRONGEST_SHAKE_BOARDS = 0.035  # as a share of the board's height
DRIFT_YAW_DEGREES, DRIFT_YAW_SECONDS = 7.0, 19.0
DRIFT_TILT_DEGREES, DRIFT_TILT_SECONDS = 3.0, 13.0
DRIFT_ZOOM = 0.975  # leaves the drifting board room
RING_POWER, RING_WIDTH = 3.6, 0.14


class ActiveCues:
    def __init__(self, all_cues: Iterable[cues.Cue], time: float, look: Look) -> None:
        self._time = time
        self._look = look
        self._by_type: dict[type, list[Any]] = defaultdict(list)
        for cue in all_cues:
            if 0.0 <= time - cue.birth < cue.life:
                self._by_type[type(cue)].append(cue)

    def of(self, kind: type[C]) -> list[C]:
        return self._by_type[kind]

    def pose(self, world: Rect) -> Pose:
        look, time = self._look, self._time
        if look.reduced_motion:
            return LEVEL
        amount = cues.shake_amount(self.of(cues.Shake), time) * look.shake
        x, y = cues.shake_offset(min(amount, STRONGEST_SHAKE_BOARDS * world.height), time)
        tilt, yaw, zoom = 0.0, 0.0, 1.0
        if look.cinematic:
            yaw = DRIFT_YAW_DEGREES * math.sin(math.tau * time / DRIFT_YAW_SECONDS)
            tilt = DRIFT_TILT_DEGREES * (1.0 + math.sin(math.tau * time / DRIFT_TILT_SECONDS))
            zoom = DRIFT_ZOOM
        for push in self.of(cues.Push):
            spent = (time - push.birth) / push.life
            lean = push.zoom * smooth(min(spent / 0.22, (1.0 - spent) / 0.6, 1.0))
            # Zooming about the point keeps it where it is on screen.
            x += (push.at[0] - world.center_x) * lean / (1.0 + lean)
            y += (push.at[1] - world.center_y) * lean / (1.0 + lean)
            zoom *= 1.0 + lean
        return Pose(tilt, yaw, zoom, x, y)

    def excitement(self) -> tuple[float, Color]:
        """How strongly the backdrop answers the play, and in what colour."""
        total = red = green = blue = 0.0
        for birth, life, (r, g, b), strength in self.of(cues.Pulse):
            weight = strength * swell(self._time - birth, PULSE_RISE_SECONDS, life)
            total += weight
            red, green, blue = red + r * weight, green + g * weight, blue + b * weight
        if total < 1e-4 or self._look.reduced_motion:
            return 0.0, BLACK
        # Many colours average to grey, so most of the grey is taken back out.
        grey = PULSE_GREY_REMOVED * min(red, green, blue)
        color = ((red - grey) / total, (green - grey) / total, (blue - grey) / total)
        return math.tanh(total) * self._look.flash, color

    def add_to(self, frame: Frame) -> None:
        time, flash = self._time, self._look.flash
        for light in self.of(cues.Light):
            power = light.power * swell(time - light.birth, LIGHT_RISE_SECONDS, light.life)
            frame.lamp(light.at, light.color, light.radius, power * flash)
        if self._look.reduced_motion:
            return
        frame.bursts += self.of(cues.Burst)
        for ring in self.of(cues.Ring):
            spent = (time - ring.birth) / ring.life
            radius, left = ring.radius * ease_out(spent), 1.0 - spent
            frame.halo(ring.at, radius, ring.color, RING_POWER * flash * left**3, RING_WIDTH)
            if ring.bend:
                frame.bends.append(Bend(ring.at, radius, ring.bend * left * self._look.jolt))
