"""Puts the cues that are alive at one instant into the camera's pose, the mood and the board."""

import math

from gpu_puzzles.fx import cues
from gpu_puzzles.fx.color import BLACK, Color
from gpu_puzzles.fx.easing import ease_out, smooth, swell
from gpu_puzzles.fx.effects import BURST_BATCH_SECONDS
from gpu_puzzles.gfx.camera import LEVEL, Pose
from gpu_puzzles.gfx.look import Look
from gpu_puzzles.gfx.rect import Rect
from gpu_puzzles.gfx.scene import Board, Distortion, PointLight, Ripple
from gpu_puzzles.gfx.sprites.glows import shock_ring

LIGHT_RISE_SECONDS = 0.03
PULSE_RISE_SECONDS = 0.18  # slow enough that the place never flashes
PULSE_GREY_REMOVED = 0.7
STRONGEST_SHAKE_BOARDS = 0.035  # as a share of the board's height
DRIFT_YAW_DEGREES, DRIFT_YAW_SECONDS = 7.0, 19.0
DRIFT_TILT_DEGREES, DRIFT_TILT_SECONDS = 3.0, 13.0
DRIFT_ZOOM = 0.975  # leaves the drifting board room
RING_POWER, RING_WIDTH = 3.6, 0.14


class ActiveCues:
    def __init__(self, all_cues: cues.Cues, time: float, look: Look) -> None:
        self._cues = all_cues
        self._time = time
        self._look = look

    def of(self, kind: type[cues.C]) -> list[cues.C]:
        time = self._time
        return [cue for cue in self._cues.of(kind) if 0.0 <= time - cue.birth < cue.life]

    def shake(self, bounds: Rect) -> tuple[float, float]:
        look = self._look
        amount = cues.shake_amount(self.of(cues.Shake), self._time) * look.shake
        amount = min(amount, STRONGEST_SHAKE_BOARDS * bounds.height) * (not look.reduced_motion)
        return cues.shake_offset(amount, self._time)

    def pose(self, bounds: Rect) -> Pose:
        look, time = self._look, self._time
        if look.reduced_motion:
            return LEVEL
        x, y = self.shake(bounds)
        tilt, yaw, zoom = 0.0, 0.0, 1.0
        if look.cinematic:
            yaw = DRIFT_YAW_DEGREES * math.sin(math.tau * time / DRIFT_YAW_SECONDS)
            tilt = DRIFT_TILT_DEGREES * (1.0 + math.sin(math.tau * time / DRIFT_TILT_SECONDS))
            zoom = DRIFT_ZOOM
        # A camera that stays put lets the low tier copy its place, and not resample it.
        for push in self.of(cues.Push) if look.options.meshes else ():
            spent = (time - push.birth) / push.life
            lean = push.zoom * smooth(min(spent / 0.22, (1.0 - spent) / 0.6, 1.0))
            # Zooming about the point keeps it where it is on screen.
            x += (push.at[0] - bounds.center_x) * lean / (1.0 + lean)
            y += (push.at[1] - bounds.center_y) * lean / (1.0 + lean)
            zoom *= 1.0 + lean
        return Pose(tilt, yaw, zoom, x, y)

    def excitement(self) -> tuple[Color, float]:
        """The colour in which the place answers the play, and how strongly."""
        total = red = green = blue = 0.0
        for birth, life, (r, g, b), strength in self._cues.of(cues.Pulse):
            weight = strength * swell(self._time - birth, PULSE_RISE_SECONDS, life)
            total += weight
            red, green, blue = red + r * weight, green + g * weight, blue + b * weight
        if total < 1e-4 or self._look.reduced_motion:
            return BLACK, 0.0
        # Many colours average to grey, so most of the grey is taken back out.
        grey = PULSE_GREY_REMOVED * min(red, green, blue)
        color = ((red - grey) / total, (green - grey) / total, (blue - grey) / total)
        return color, math.tanh(total) * self._look.flash

    def add_to(self, board: Board) -> None:
        time, look, options = self._time, self._look, self._look.options
        for birth, life, at, color, radius, power in (
            self.of(cues.Light) if options.event_lights else ()
        ):
            power *= look.flash * swell(time - birth, LIGHT_RISE_SECONDS, life)
            board.lights.append(PointLight(at, color, radius, power))
        if look.reduced_motion:
            return
        # Shaders draw nothing of a burst outside its life, so a little more does no harm.
        start = time - time % BURST_BATCH_SECONDS
        end, bursts = start + BURST_BATCH_SECONDS, self._cues.of(cues.Burst)
        board.bursts += [burst for burst in bursts if start - burst.life < burst.birth < end]
        for birth, life, at, color, strength in self.of(cues.Wave):
            strength *= 1.0 - smooth((time - birth) / life)
            board.ripples.append(Ripple(at, time - birth, color, strength))
        for ring in self.of(cues.Ring):
            board.rings[ring] = shock_ring(ring, RING_POWER * look.flash, RING_WIDTH)
            if ring.bend and options.distortion:
                spent = (time - ring.birth) / ring.life
                strength = ring.bend * (1.0 - spent) * look.jolt
                board.distortions.append(
                    Distortion(ring.at, ring.radius * ease_out(spent), strength)
                )
