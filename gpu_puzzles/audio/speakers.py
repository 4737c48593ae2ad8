"""Live sound: the mixer, streamed to the default device. No device means silence."""

import threading
from collections.abc import Iterable
from concurrent.futures import Future, ThreadPoolExecutor

from gpu_puzzles.audio import jingles
from gpu_puzzles.audio.mixer import Mixer, synthesised
from gpu_puzzles.audio.music import Tune, rehearse
from gpu_puzzles.audio.output import Output
from gpu_puzzles.audio.synth import Wave
from gpu_puzzles.fx.cues import Sound


def _rehearse(tune: Tune) -> None:
    rehearse(tune)
    for jingle in (jingles.fanfare, jingles.defeat):  # too long to make when they are due
        synthesised(jingle, 0)


class Speakers:
    def __init__(self, muted: bool = False) -> None:
        self.mixer = Mixer()
        self._lock = threading.Lock()
        # A sound is synthesised on its first use, which must stall neither a frame nor the stream.
        self._synthesiser = ThreadPoolExecutor(max_workers=1)
        self._rehearsals = ThreadPoolExecutor(max_workers=1)
        self._rehearsal: tuple[Tune, Future[None]] | None = None
        self.output = Output(self._render)
        if not muted:
            self.output.start()

    def play(self, sounds: Iterable[Sound]) -> None:
        if self.output.playing:
            for sound in sounds:
                self._synthesiser.submit(self._start, sound)

    def set_music(self, tune: Tune | None, tension: float = 0.0) -> None:
        """Call it every frame: a new tune comes in once its notes have been synthesised."""
        if not self.output.playing:
            return
        if tune and (self._rehearsal is None or self._rehearsal[0] != tune):
            if self._rehearsal:
                self._rehearsal[1].cancel()
            self._rehearsal = (tune, self._rehearsals.submit(_rehearse, tune))
        ready = self._rehearsal is not None and self._rehearsal[1].done()
        with self._lock:
            self.mixer.set_music(tune if ready else None, tension)

    def set_volumes(self, effects: float, music: float) -> None:
        """Each from 0 to 1."""
        self.mixer.effects_volume, self.mixer.music_volume = effects, music

    def close(self) -> None:
        self.output.close()
        self._synthesiser.shutdown(cancel_futures=True)
        self._rehearsals.shutdown(cancel_futures=True)

    def _start(self, sound: Sound) -> None:
        synthesised(sound.recipe, sound.step)
        with self._lock:
            self.mixer.add(sound)

    def _render(self, samples: int) -> Wave:
        with self._lock:
            return self.mixer.render(samples)
