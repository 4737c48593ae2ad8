import sys
from fractions import Fraction

import av
import numpy as np
import pytest

from gpu_puzzles.audio.synth import SAMPLE_RATE
from gpu_puzzles.film.clips.clip import Clip
from gpu_puzzles.film.encoding.formats import MOVING, frame_rate
from gpu_puzzles.film.output.recording import write_film
from gpu_puzzles.film.output.stills import write_picture
from gpu_puzzles.film.progress import ignore_progress
from gpu_puzzles.film.rendering import Settings
from gpu_puzzles.fx.color import BLACK, WHITE, rgb
from gpu_puzzles.gfx.canvas import Canvas
from gpu_puzzles.gfx.frame import Frame
from gpu_puzzles.gfx.look import Look
from gpu_puzzles.gfx.rect import Rect
from tests.film.films import Card, frames_of, sound_of

STRIPES = [rgb(code) for code in (0xFF2030, 0x20C060, 0x2A50F0, 0xFFC94A, 0x090B1C, 0xF6F7FF)]


def film(path, clip, size=(32, 32), fps=30, **settings):
    write_film(
        clip, path, Settings(size, frame_rate(fps), Look("low"), **settings), ignore_progress
    )
    return path


@pytest.mark.parametrize("suffix", MOVING)
def test_every_frame_is_there_and_flat_colours_match_the_picture(tmp_path, suffix):
    clip, size = Clip(Card(lambda time: STRIPES), 0.0, 0.5), (384, 64)
    settings = Settings(size, Fraction(30), Look("low"))
    write_picture(clip, tmp_path / "still.png", settings, ignore_progress)
    (still,) = frames_of(tmp_path / "still.png")
    stem = "a b" if sys.platform == "win32" else "a:b"  # which FFmpeg might take for a protocol
    frames = frames_of(film(tmp_path / f"{stem}{suffix}", clip, size, fps=24))
    assert len(frames) == 12, "even though they are all alike"
    middles = np.s_[32, 32::64]
    assert np.abs(still[middles] - 255 * np.array(STRIPES)).max() < 1
    assert max(np.abs(frame[middles] - still[middles]).max() for frame in frames) <= 3


def test_a_gif_keeps_its_colours_when_the_film_has_more_than_a_palette_holds(tmp_path):
    colors = np.random.default_rng(1).integers(256, size=(40, 16, 3))
    card = Card(lambda time: [tuple(color / 255) for color in colors[round(time * 10)]])
    frames = frames_of(film(tmp_path / "a.gif", Clip(card, 0.0, 4.0), (256, 16), fps=10))
    assert np.abs(np.array(frames)[:, 8, 8::16] - colors).max() <= 3


def test_an_mp4_is_tagged_and_starts_fast(tmp_path):
    path = film(tmp_path / "a.mp4", Clip(Card(lambda time: STRIPES), 0.0, 1.001 / 4), fps=59.94)
    with av.open(path) as file:
        stream = file.streams.video[0]
        codec = stream.codec_context
        assert (stream.frames, stream.average_rate) == (15, Fraction(60000, 1001))
        assert (codec.colorspace, codec.color_primaries, codec.color_trc) == (1, 1, 1)
        assert (codec.pix_fmt, codec.color_range) == ("yuv420p", 1)
    data = path.read_bytes()
    assert data.index(b"moov") < data.index(b"mdat")


@pytest.mark.parametrize(
    ("asked", "meant"), [(23.976, "24000/1001"), (29.97, "30000/1001"), (12.5, "25/2"), (1, "1")]
)
def test_frame_rates_are_exact(asked, meant):
    assert frame_rate(asked) == Fraction(meant)


@pytest.mark.parametrize(("suffix", "speed"), [(".mp4", 1.0), (".webm", 4.0), (".mp4", 0.25)])
def test_a_sound_lands_with_its_picture(tmp_path, suffix, speed):
    at = 7.0 + 0.69 * speed
    card = Card(lambda time: [WHITE if time >= at else BLACK], beeps=[at])
    path = film(tmp_path / f"a{suffix}", Clip(card, 7.0, 1.0, speed))
    assert [frame.mean() > 128 for frame in frames_of(path)].index(True) == 21
    sound = sound_of(path)
    assert np.argmax(np.abs(sound) > 0.15) / SAMPLE_RATE == pytest.approx(0.69, abs=0.001)
    assert len(sound) / SAMPLE_RATE == pytest.approx(1.0, abs=0.025)


def test_a_fade_opens_and_closes_on_black_and_softens_the_sound(tmp_path):
    card = Card(lambda time: [WHITE], beeps=[0.05, 0.7])
    path = film(tmp_path / "a.mp4", Clip(card, 0.0, 1.5), fps=10, fade=True)
    levels, sound = [frame.mean() for frame in frames_of(path)], np.abs(sound_of(path))
    assert levels[0] < 3 and levels[-1] < 3 and levels[7] > 252 and 40 < levels[2] < 200
    assert 0 < sound[: SAMPLE_RATE // 4].max() < 0.25 * sound.max()


def test_motion_blur_averages_light_over_half_a_frame_and_keeps_the_hud_crisp(tmp_path):
    class Dawn(Card):
        def frame(self, time, size, look):
            scene, view, _ = super().frame(time, size, look)
            canvas = Canvas(view.camera.screen)
            canvas.panel(Rect(-40, -40, 200, 2000), WHITE if time > 1.0 else BLACK)
            return Frame(scene, view._replace(dimming=float(time <= 1.0)), (canvas,))

    def still(time, sub_frames):
        settings = Settings((32, 32), Fraction(30), Look("low"), sub_frames=sub_frames)
        clip = Clip(Dawn(lambda time: [BLACK]), time, 0.0)
        write_picture(clip, tmp_path / "a.png", settings, ignore_progress)
        return frames_of(tmp_path / "a.png")[0]

    lit, half_lit = still(2.0, 1), still(1.0, 8)
    assert np.array_equal(still(1.009, 8), lit) and not np.array_equal(still(1.007, 8), lit)
    assert half_lit[:, 16:].mean() / lit[:, 16:].mean() == pytest.approx(0.5**0.5, abs=0.01)
    assert half_lit[16, 2].tolist() == [255] * 3
