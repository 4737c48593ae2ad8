"""Sound devices that come and go. miniaudio's own null device stands in for each."""

import miniaudio
import numpy as np
import pytest

from gpu_puzzles.audio import output
from tests.app.window.desktop import eventually


@pytest.fixture
def devices(monkeypatch):
    """Those that have been opened. None is to be had while the last entry is None."""
    opened, real = [], miniaudio.PlaybackDevice

    def open_null(*arguments, **options):
        if opened and opened[-1] is None:
            raise miniaudio.MiniaudioError("no device")
        opened.append(real(*arguments, **options, backends=[miniaudio.Backend.NULL]))
        opened[-1].backend = "a sound card"
        return opened[-1]

    monkeypatch.setattr(miniaudio, "PlaybackDevice", open_null)
    monkeypatch.setattr(output, "CHECK_SECONDS", 0.05)
    monkeypatch.setattr(output, "RETRY_SECONDS", 0.05)
    return opened


def test_the_device_buffers_about_20_ms_in_all(devices):
    with output.open_device() as device:
        config = device._devconfig
        assert 15 <= config.periodSizeInMilliseconds * config.periods <= 25


def test_sound_comes_once_there_is_a_device_and_again_after_it_is_lost(devices):
    asked = []

    def render(samples):
        asked.append(samples)
        return np.zeros((samples, 2), np.float32)

    devices.append(None)
    stream = output.Output(render)
    stream.start()
    try:
        for _ in range(2):
            asked.clear()
            devices.remove(None)
            eventually(lambda: stream.playing and asked, "sound")
            devices.append(None)
            for device in filter(None, devices):
                device.callback_generator = None  # as miniaudio leaves one that has gone
            eventually(lambda: not stream.playing, "the loss to be noticed")
    finally:
        stream.close()
    assert len([device for device in devices if device]) >= 2
