"""Live sound: the mixer, streamed to the default device. No device means silence."""

import contextlib
import os
import threading
from collections.abc import Generator, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path

import miniaudio

from gpu_puzzles.audio.mixer import Mixer, synthesised
from gpu_puzzles.audio.music import Tune, rehearse
from gpu_puzzles.audio.synth import SAMPLE_RATE
from gpu_puzzles.fx.cues import Sound

BUFFER_MILLISECONDS = 20


@contextlib.contextmanager
def _stderr_closed() -> Iterator[None]:
    """ALSA prints a screenful for every device that it fails to find."""
    kept = os.dup(2)
    try:
        with Path(os.devnull).open("w") as nowhere:
            os.dup2(nowhere.fileno(), 2)
        yield
    finally:
        os.dup2(kept, 2)
        os.close(kept)


@_stderr_closed()
def open_device() -> miniaudio.PlaybackDevice | None:
    try:
        device = miniaudio.PlaybackDevice(
            miniaudio.SampleFormat.FLOAT32,
            nchannels=2,
            sample_rate=SAMPLE_RATE,
            buffersize_msec=BUFFER_MILLISECONDS,
            app_name="GPU Puzzles",
        )
    except miniaudio.MiniaudioError:
        return None
    if device.backend.lower() == "null":
        device.close()
        return None
    return device


class Speakers:
    def __init__(self, muted: bool = False) -> None:
        self.mixer = Mixer()
        self._lock = threading.Lock()
        # A sound is synthesised on its first use, which must stall neither a frame nor the stream.
        self._synthesiser = ThreadPoolExecutor(max_workers=1)
        self._rehearsals = ThreadPoolExecutor(max_workers=1)
        self._rehearsal: tuple[Tune, Future[None]] | None = None
        self._device = None if muted else open_device()
        if self._device:
            stream = self._stream()
            next(stream)
            try:
                self._device.start(stream)
            except miniaudio.MiniaudioError:
                self.close()

    def play(self, sounds: Iterable[Sound]) -> None:
        if self._device:
            for sound in sounds:
                self._synthesiser.submit(self._start, sound)

    def set_music(self, tune: Tune | None, tension: float = 0.0) -> None:
        """Call it every frame: a new tune comes in once its notes have been synthesised."""
        if not self._device:
            return
        if tune and (self._rehearsal is None or self._rehearsal[0] != tune):
            if self._rehearsal:
                self._rehearsal[1].cancel()
            self._rehearsal = (tune, self._rehearsals.submit(rehearse, tune))
        ready = self._rehearsal is not None and self._rehearsal[1].done()
        with self._lock:
            self.mixer.set_music(tune if ready else None, tension)

    def set_volumes(self, effects: float, music: float) -> None:
        """Each from 0 to 1."""
        self.mixer.effects_volume, self.mixer.music_volume = effects, music

    def close(self) -> None:
        device, self._device = self._device, None
        self._synthesiser.shutdown(cancel_futures=True)
        self._rehearsals.shutdown(cancel_futures=True)
        if device:
            device.close()

    def _start(self, sound: Sound) -> None:
        synthesised(sound.recipe, sound.step)
        with self._lock:
            self.mixer.add(sound)

    def _stream(self) -> Generator[bytes, int, None]:
        samples = yield b""
        while True:
            with self._lock:
                data = self.mixer.render(samples).tobytes()
            samples = yield data
