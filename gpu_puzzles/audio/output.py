"""Keeps a stream playing on the default sound device, whichever that is from moment to moment."""

import contextlib
import ctypes
import sys
import threading
from collections.abc import Callable, Generator
from functools import cache

import miniaudio

from gpu_puzzles.audio.synth import SAMPLE_RATE, Wave

BUFFER_MILLISECONDS, PERIODS = 21, 3  # in all, and the parts that it is filled in
# The stream is mixed in Python, and cannot wait the usual 5 ms for each turn at the interpreter.
SWITCH_SECONDS = 0.0005
CHECK_SECONDS, RETRY_SECONDS = 1.0, 3.0
CLOSING_SECONDS = 2.0  # a driver whose device has gone may never return
# Each library, and how it is given a function for its errors.
_ERROR_HOOKS = {
    "libasound.so.2": "snd_lib_error_set_handler",
    "libjack.so.0": "jack_set_error_function",
}
_SAY_NOTHING = ctypes.CFUNCTYPE(None)(lambda: None)


@cache
def _silence_libraries() -> None:
    """On Linux they print a screenful for every device that they fail to find."""
    for library, hook in _ERROR_HOOKS.items():
        with contextlib.suppress(OSError):
            ctypes.CDLL(library)[hook](_SAY_NOTHING)


def open_device() -> miniaudio.PlaybackDevice | None:
    _silence_libraries()
    with contextlib.suppress(miniaudio.MiniaudioError):
        device = _device(BUFFER_MILLISECONDS // PERIODS)
        if device.backend not in ("PulseAudio", "Null"):
            return device
        device.close()
        if device.backend == "PulseAudio":  # it is asked for a latency of one period
            return _device(BUFFER_MILLISECONDS)
    return None


def _device(period_milliseconds: int) -> miniaudio.PlaybackDevice:
    return miniaudio.PlaybackDevice(
        miniaudio.SampleFormat.FLOAT32,
        nchannels=2,
        sample_rate=SAMPLE_RATE,
        buffersize_msec=period_milliseconds,
        callback_periods=PERIODS,
        app_name="GPU Puzzles",
    )


class Output:
    """A thread opens the device, and opens it again whenever it stops asking for samples.

    Opening can take a second, and on Windows it sets up COM in a way that pyglet's thread cannot.
    """

    def __init__(self, render: Callable[[int], Wave]) -> None:
        self.playing = False
        self._render = render
        self._asked = False
        self._closing = threading.Event()
        self._thread = threading.Thread(target=self._keep_open, daemon=True)

    def start(self) -> None:
        sys.setswitchinterval(SWITCH_SECONDS)
        self._thread.start()

    def close(self) -> None:
        self._closing.set()
        if self._thread.is_alive():
            self._thread.join(CLOSING_SECONDS)
        self.playing = False

    def _keep_open(self) -> None:
        while not self._closing.is_set():
            device = open_device()
            if not (device and self._play_on(device)):
                self._closing.wait(RETRY_SECONDS)

    def _play_on(self, device: miniaudio.PlaybackDevice) -> bool:
        """Returns when the device is lost, with whether it ever played."""
        stream, played = self._stream(), False
        next(stream)
        with contextlib.closing(device), contextlib.suppress(miniaudio.MiniaudioError):
            device.start(stream)
            self.playing = True
            while not self._closing.wait(CHECK_SECONDS) and self._asked:
                self._asked, played = False, True
            self.playing = False
        return played

    def _stream(self) -> Generator[bytes, int, None]:
        samples = yield b""
        while True:
            self._asked = True
            samples = yield self._render(samples).tobytes()
