"""Loops, size limits, alpha, sequences and the choice of encoder."""

import signal
from fractions import Fraction
from types import SimpleNamespace
from unittest.mock import Mock

import av
import numpy as np
import pytest
from PIL import Image

from gpu_puzzles import catalog, film
from gpu_puzzles.base.errors import RefusalError
from gpu_puzzles.film.clips.clip import Clip
from gpu_puzzles.film.encoding import encoder, formats, hardware
from gpu_puzzles.film.output.recording import write_film
from gpu_puzzles.film.rendering import ClipRenderer, Settings
from gpu_puzzles.gfx.look import Look
from tests.film.films import Card, alpha_of, frames_of, seconds_of
from tests.support import cli, full_disk, no_signals, no_size_limit

REPLAY = catalog.bundled_path("2048")
SMALL = ("--size", "64x36", "--quality", "low")
SHORT = ("record", REPLAY, *SMALL, "--fps", 6, "--duration", 1)
FEAT = {"start": 250.35, "size": (96, 54), "hud": "none"}


def names(folder):
    return sorted(path.name for path in folder.iterdir())


@pytest.mark.parametrize("more", [{}, {"sub_frames": 2}, {"look": Look("low", transparent=True)}])
def test_a_loops_seam_is_a_step_like_any_other_and_its_length_is_kept(more):
    clip = Clip(Card(lambda time: [(0.4 * time - 0.3,) * 3]), 1.0, 2.0)

    def levels(loop):
        settings = Settings((16, 16), Fraction(12), **{"look": Look("low"), "loop": loop} | more)
        return np.array(
            [f[8, 8, 0] for f in ClipRenderer(clip, settings).arrays(lambda *_: 0)], int
        )

    plain, looped = levels(False), levels(True)
    assert len(looped) == 24 and np.array_equal(looped[:18], plain[:18])
    assert looped[0] - looped[-1] == pytest.approx(np.diff(plain).mean(), abs=2)
    assert np.abs(np.diff(looped)).max() < 0.3 * (plain[-1] - plain[0])


class Noise(Card):
    """Costly to encode. It counts the frames that are asked of it."""

    asked = 0

    def __init__(self):
        super().__init__(self._stripes, beeps=np.arange(0.0, 1.0, 0.05))

    def _stripes(self, time):
        self.asked += 1
        return [tuple(color) for color in np.random.default_rng(round(time * 1000)).random((40, 3))]


@pytest.mark.parametrize("suffix", [".mp4", ".webm", ".gif", ".webp"])
def test_a_film_is_fitted_under_a_size_from_one_rendering_and_says_how(tmp_path, suffix):
    def written(limit):
        source, path = Noise(), tmp_path / f"{limit}{suffix}"
        settings = Settings((128, 64), Fraction(25), Look("low"), most_bytes=limit)
        given_up = write_film(Clip(source, 0.0, 1.0), path, settings, lambda *_: 0)
        assert source.asked == 25 and seconds_of(path) == pytest.approx(1.0, abs=0.005)
        return path.stat().st_size, given_up

    whole, given_up = written(10**7)
    assert not given_up
    size, given_up = written(whole // 3)
    assert whole // 6 < size <= whole // 3 and " from " in given_up[0]
    with pytest.raises(RefusalError, match="at the very least"):
        written(1000)
    assert names(tmp_path) == sorted(f"{limit}{suffix}" for limit in (10**7, whole // 3))


def test_the_command_says_what_it_gave_up_and_refuses_a_size_that_the_sound_would_fill(tmp_path):
    told = cli(*SHORT, "--max-size", "6kB", "-o", tmp_path / "a.gif").err
    assert "colours from 256 to 96" in told and (tmp_path / "a.gif").stat().st_size <= 6000
    refused = cli(*SHORT, "--max-size", "3kB", "-o", tmp_path / "a.mp4")
    assert refused.status == 1 and "--mute" in refused.err and names(tmp_path) == ["a.gif"]


@pytest.mark.parametrize("quality", ["low", "medium"])
def test_without_the_place_the_board_is_solid_and_its_glow_is_light_with_partial_alpha(quality):
    look = {"quality": quality, "duration": 0.01, **FEAT}
    (clear,), (usual,) = (film.frames(REPLAY, transparent=one, **look) for one in (True, False))
    alpha, board = clear[..., 3], np.s_[15:39, 36:60]
    assert alpha[board].min() == 255 and np.median(alpha[:, :8]) == 0
    assert np.abs(clear[board][..., :3] - usual[board].astype(int)).mean() < 6
    glow = (alpha > 16) & (alpha < 200)
    assert glow.mean() > 0.02 and np.median(clear[glow][:, :3].max(axis=1)) > 240


def test_many_samples_and_a_fade_thin_the_alpha_and_do_not_darken_the_colour():
    look = {"quality": "low", "transparent": True, "fps": 6, **FEAT}
    (sharp,), (soft,) = (film.frames(REPLAY, duration=0.1, samples=n, **look) for n in (1, 4))
    assert 0 < np.abs(soft[..., 3] - sharp[..., 3].astype(int)).mean() < 4
    plain, faded = (
        list(film.frames(REPLAY, duration=1, fade=one, **look)) for one in (False, True)
    )
    assert not faded[0][..., 3].any() and np.array_equal(faded[1][..., :3], plain[1][..., :3])
    assert np.abs(faded[1][..., 3] - plain[1][..., 3] / 2).max() <= 1


@pytest.mark.parametrize("suffix", [".png", ".webm", ".mov"])
def test_alpha_reaches_the_file(tmp_path, suffix):
    look = {"quality": "low", "transparent": True, "duration": 0.2, "fps": 10, **FEAT}
    film.record(REPLAY, path := tmp_path / f"a{suffix}", **look)
    drawn = next(film.frames(REPLAY, **look))[..., 3]
    assert np.abs(alpha_of(path) - drawn).mean() < 2 and 0.1 < (drawn == 0).mean() < 0.9


def test_a_sequence_makes_its_folder_and_with_force_replaces_a_longer_one(tmp_path):
    pattern, folder = tmp_path / "frames" / "f_%04d.png", tmp_path / "frames"
    assert cli(*SHORT, "-o", pattern).status == 0
    assert names(folder) == [f"f_000{number}.png" for number in range(1, 7)]
    (folder / "f_0001.png").rename(folder / "f_1.png")
    refused = cli(*SHORT, "--fps", 2, "-o", pattern)
    assert refused.status == 1 and "f_0002.png already exists" in refused.err
    assert cli(*SHORT, "--fps", 2, "--force", "-o", pattern).status == 0
    assert names(folder) == ["f_0001.png", "f_0002.png", "f_1.png"]
    assert cli(*SHORT, "-o", folder / "100%done.png").status == 0 and "100%done.png" in names(
        folder
    )


@no_size_limit
def test_a_full_disk_keeps_the_old_sequence_whole(tmp_path):
    pattern = tmp_path / "f_%02d.png"
    assert cli(*SHORT, "--start", 5, "-o", pattern).status == 0
    old = {path: path.read_bytes() for path in tmp_path.iterdir()}
    with full_disk(room=2000):
        result = cli(*SHORT, "--force", "-o", pattern)
    assert result == (1, "", f"gpu-puzzles: {pattern}: cannot be written (File too large)\n")
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == old


@no_signals
def test_an_interrupted_sequence_leaves_not_even_its_folder(tmp_path, monkeypatch):
    save = Image.Image.save

    def interrupting(*arguments, **options):
        save(*arguments, **options)
        monkeypatch.setattr(Image.Image, "save", save)
        signal.raise_signal(signal.SIGINT)

    monkeypatch.setattr("gpu_puzzles.film.output.stills._THREADS", 1)
    monkeypatch.setattr(Image.Image, "save", interrupting)
    result = cli(*SHORT, "--duration", 20, "-o", tmp_path / "frames" / "%03d.png")
    assert (result.status, result.err.strip()) == (130, "gpu-puzzles: interrupted")
    assert not names(tmp_path)


@pytest.fixture
def cards(monkeypatch):
    """One that is missing, one that spoils the picture, and one that works: x264 stands in."""
    offered = {
        "h264_none": formats.Hardware({}),
        "mpeg4": formats.Hardware({}),
        "libx264rgb": formats.Hardware({}),
        "h264": formats.Hardware({"crf": "17"}),
    }
    monkeypatch.setitem(formats.MOVING, ".mp4", formats.MOVING[".mp4"]._replace(hardware=offered))
    yield offered
    hardware._fault.cache_clear()


def test_auto_takes_the_first_encoder_that_passes_its_trial_and_names_it(tmp_path, cards):
    del cards["mpeg4"]
    result = cli(*SHORT, "--mute", "-o", tmp_path / "card.mp4")
    assert result.status == 0 and result.err.startswith("Encoder: h264\n")
    cards["h264"] = formats.Hardware({"qp": "51"})
    hardware._fault.cache_clear()
    result = cli(*SHORT, "--mute", "--encoder", "auto", "-o", tmp_path / "own.mp4")
    assert result.status == 0 and result.err.startswith("Encoder: libx264\n")
    by_card, own = (np.array(frames_of(tmp_path / name)) for name in ("card.mp4", "own.mp4"))
    assert np.abs(by_card - own).mean() < 3


def test_an_encoder_that_fails_after_its_trial_is_named_with_the_mend(tmp_path, cards, monkeypatch):
    assert hardware.chosen_hardware("h264", ".mp4", (64, 36), Fraction(6)) == "h264"

    def lost(frame):
        raise av.FFmpegError(5, "the card is gone")

    monkeypatch.setattr(encoder, "add_video", lambda *_: SimpleNamespace(encode=lost))
    monkeypatch.setattr(encoder.av, "open", lambda *_: Mock())
    result = cli(*SHORT, "--mute", "--encoder", "h264", "-o", tmp_path / "a.mp4")
    assert result.err.endswith("h264 failed (the card is gone); use --encoder software\n")
    assert result.status == 1 and not names(tmp_path)


@pytest.mark.parametrize(
    ("asked", "status", "told"),
    [("h264_none", 1, "use --encoder auto"), ("sofware", 2, "did you mean software?")],
)
def test_a_named_encoder_that_cannot_work_is_refused(tmp_path, cards, asked, status, told):
    result = cli(*SHORT, "--encoder", asked, "-o", tmp_path / "a.mp4")
    assert result.status == status and told in result.err and not names(tmp_path)


def test_a_mov_is_prores_4444_with_plain_sound_at_any_size(tmp_path):
    assert cli(*SHORT, "--size", "65x37", "-o", tmp_path / "a.mov").status == 0
    with av.open(tmp_path / "a.mov") as file:
        video, audio = (stream.codec_context for stream in file.streams)
        assert (video.codec_tag, video.width, audio.name) == ("ap4h", 65, "pcm_s24le")
        assert sum(frame.samples for frame in file.decode(audio=0)) == 48_000
