"""A take's sound, mixed offline with every cue on its exact sample."""

from gpu_puzzles.audio.mixer import Mixer
from gpu_puzzles.audio.synth import SAMPLE_RATE, Wave
from gpu_puzzles.sim.clock import tick_at
from gpu_puzzles.stage import Stage
from gpu_puzzles.studio.take import Take

_STRIDE_SECONDS = 0.1  # cues are gathered in steps this long, at least one step ahead of the mix
_TAIL_SECONDS = 1.5  # sounds that began this long before the take may still ring in it


class Soundtrack:
    def __init__(self, take: Take) -> None:
        self._stage = Stage(take.replay)
        self._start = take.start
        self._mixer = Mixer()
        self._heard = take.start - _TAIL_SECONDS
        self._samples = 0

    def until(self, seconds: float) -> Wave:
        """The stereo samples from the last call up to this time in the take."""
        while self._heard < self._start + seconds + _STRIDE_SECONDS:
            after, self._heard = self._heard, self._heard + _STRIDE_SECONDS
            self._stage.run.seek(tick_at(self._heard))
            for sound in self._stage.sounds(after, self._heard):
                self._mixer.add(sound, round((sound.birth - self._start) * SAMPLE_RATE))
        count = round(seconds * SAMPLE_RATE) - self._samples
        self._samples += count
        return self._mixer.render(count)
