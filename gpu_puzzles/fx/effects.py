"""Collects the cues that a game's `present` makes in one tick."""

from gpu_puzzles.fx.box import Box
from gpu_puzzles.fx.color import WHITE, Color
from gpu_puzzles.fx.cues import (
    NO_CUES,
    Burst,
    Callout,
    Cue,
    Cues,
    Feat,
    Light,
    Point,
    Pulse,
    Push,
    Recipe,
    Ring,
    Shake,
    Sound,
    Spray,
    Wave,
)
from gpu_puzzles.fx.easing import clamp
from gpu_puzzles.sim.clock import TICK_RATE
from gpu_puzzles.sim.rng import mix

SHAKE_SECONDS = 1.2
PULSE_SECONDS = 2.0
# Sounds and feats are instants. They stay this long so that a slow frame cannot miss one.
INSTANT_SECONDS = 2.0
# Bursts leave a board this often, all at once, so that its sprite lists are seldom rearranged.
BURST_BATCH_SECONDS = 0.125


class Effects:
    """Made afresh for each tick and read once, so `present` stays a pure function."""

    def __init__(self, seed: int, tick: int, earlier: Cues = NO_CUES, status: str = "") -> None:
        self.seed = seed
        self.tick = tick
        self.now = tick / TICK_RATE
        self.status = status  # the one line for the HUD and for screen readers
        self._earlier = earlier
        self._new: list[Cue] = []
        self._bursts = 0

    def cues(self) -> Cues:
        return self._earlier.plus(self._new, self.now - BURST_BATCH_SECONDS)

    def burst(self, spray: Spray, at: Point, color: Color, count: int, delay: float = 0.0) -> None:
        """`count` is the number at the medium tier; the others scale it."""
        self._bursts += 1
        seed = mix(self.seed, self.tick, self._bursts)
        self._new.append(Burst(self.now + delay, spray.life, at, color, count, spray, seed))

    def light(
        self,
        at: Point,
        color: Color,
        radius: float,
        power: float,
        life: float = 0.45,
        delay: float = 0.0,
    ) -> None:
        self._new.append(Light(self.now + delay, life, at, color, radius, power))

    def ring(
        self,
        at: Point,
        color: Color,
        radius: float,
        bend: float = 1.0,
        life: float = 0.6,
        delay: float = 0.0,
    ) -> None:
        self._new.append(Ring(self.now + delay, life, at, color, radius, bend))

    def wave(
        self, at: Point, color: Color, strength: float, life: float = 4.0, delay: float = 0.0
    ) -> None:
        """A strength of 1 is for the game's great moment."""
        self._new.append(Wave(self.now + delay, life, at, color, strength))

    def shake(self, amount: float, delay: float = 0.0) -> None:
        self._new.append(Shake(self.now + delay, SHAKE_SECONDS, amount))

    def pulse(self, color: Color, strength: float, delay: float = 0.0) -> None:
        """A strength of 1 is the most that the place shows."""
        self._new.append(Pulse(self.now + delay, PULSE_SECONDS, color, strength))

    def push(self, at: Point, zoom: float, life: float = 1.6, delay: float = 0.0) -> None:
        self._new.append(Push(self.now + delay, life, at, zoom))

    def callout(
        self,
        text: str,
        detail: str = "",
        color: Color = WHITE,
        size: float = 1.0,
        at: Point | None = None,
        life: float = 1.5,
        delay: float = 0.0,
    ) -> None:
        self._new.append(Callout(self.now + delay, life, text, detail, color, size, at))

    def sound(
        self, recipe: Recipe, step: int = 0, gain: float = 1.0, pan: float = 0.0, delay: float = 0.0
    ) -> None:
        birth = self.now + delay
        self._new.append(Sound(birth, INSTANT_SECONDS, recipe, step, gain, clamp(pan, -1.0, 1.0)))

    def feat(
        self,
        label: str,
        weight: float,
        area: Box | None = None,
        *,
        lead: float = 1.0,
        peak: float = 0.25,
        tail: float = 1.2,
        follows: bool = False,
        side: int = 0,
        delay: float = 0.0,
    ) -> None:
        birth = self.now + delay
        self.add(Feat(birth, INSTANT_SECONDS, label, weight, area, lead, peak, tail, follows, side))

    def add(self, cue: Cue) -> None:
        self._new.append(cue)

    def cancel_pending(self) -> None:
        """Drops the cues that are not born yet, when what they announce is taken back."""
        self._earlier, self._new = self.cues().born_by(self.now), []
