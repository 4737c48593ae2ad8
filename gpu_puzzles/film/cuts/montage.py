"""Parts laid end to end, with their transitions and their music."""

from bisect import bisect_right
from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple

from gpu_puzzles.audio.music import Tune
from gpu_puzzles.film.cuts.parts import Part
from gpu_puzzles.fx.color import BLACK
from gpu_puzzles.fx.cues import Sound
from gpu_puzzles.fx.easing import lerp, smooth
from gpu_puzzles.gfx.canvas import Canvas
from gpu_puzzles.gfx.frame import Frame, Inset, Size
from gpu_puzzles.gfx.look import Look

FADE_SECONDS, LONGEST_FADE_SHARE = 0.45, 0.5  # of the part that fades in
# A tune stops this long before the end, but by no more than this share of the film.
RING_OUT_SECONDS, LONGEST_RING_OUT_SHARE = 1.2, 0.25
# One tune under a whole film builds, whatever the games do: its least tension, first and last.
BUILD = (0.45, 1.0)
_ROUNDING_SECONDS = 1e-6  # so that the frame on which a cut falls is the new part's


class Cut(NamedTuple):
    part: Part
    fades_in: bool


class Montage:
    def __init__(self, cuts: Sequence[Cut], tune: Tune | None, own_tunes: bool) -> None:
        """With `own_tunes` each part has its game's, and otherwise `tune` is under them all."""
        self._cuts, self._tune, self._own_tunes = cuts, tune, own_tunes
        *self.starts, self.seconds = accumulate((cut.part.seconds for cut in cuts), initial=0.0)

    def frame(self, time: float, size: Size, look: Look) -> Frame:
        """Each part has a look of its own."""
        index = self._index_at(time)
        (part, fades_in), age = self._cuts[index], max(0.0, time - self.starts[index])
        frame, fade = part.frame(age, size), min(FADE_SECONDS, LONGEST_FADE_SHARE * part.seconds)
        if not fades_in or age >= fade:
            return frame
        left = 1.0 - smooth(age / fade)
        if index == 0:
            black = Canvas(frame.screen)
            black.panel(frame.screen.inset(-frame.screen.width), BLACK, left)
            return frame.under(black)
        last = self._cuts[index - 1].part
        leaving = last.frame(last.seconds + age, size)
        return frame.under(Inset("leaving", leaving, frame.screen, opacity=left))

    def sounds(self, after: float, until: float) -> list[Sound]:
        heard: list[Sound] = []
        for index in range(self._index_at(after), self._index_at(until) + 1):
            part, start = self._cuts[index].part, self.starts[index]
            first, last = max(after - start, 0.0), min(until - start, part.seconds)
            if first < last:
                own = part.sounds(first, last)
                heard += (sound._replace(birth=start + sound.birth) for sound in own)
        return heard

    def music(self, time: float) -> tuple[Tune | None, float]:
        if time > self.seconds - min(RING_OUT_SECONDS, LONGEST_RING_OUT_SHARE * self.seconds):
            return None, 0.0
        index = self._index_at(time)
        tune, tension = self._cuts[index].part.music(max(0.0, time - self.starts[index]))
        if self._own_tunes:
            return tune, tension
        return self._tune, max(tension, lerp(*BUILD, time / self.seconds))

    def _index_at(self, time: float) -> int:
        return bisect_right(self.starts, time + _ROUNDING_SECONDS, 1) - 1
