from fractions import Fraction

import numpy as np
import pytest

from gpu_puzzles.film.flashes import FlashCheck
from gpu_puzzles.fx.color import BLACK, WHITE
from gpu_puzzles.gfx.canvas import Canvas
from gpu_puzzles.present.frame_builder import FrameBuilder
from tests.support import cli

DARK, LIGHT = (0, 0, 0), (255, 255, 255)


def breaches(hertz, one=DARK, other=LIGHT, share=1.0, fps=60, smooth=False):
    check = FlashCheck(Fraction(fps))
    for index in range(2 * fps):
        turn = index * hertz / fps % 1.0
        mix = abs(2 * turn - 1) if smooth else turn >= 0.5
        pixels = np.zeros((20, 100, 3), np.uint8)
        pixels[:, : round(100 * share)] = np.add(one, np.subtract(other, one) * mix)
        check.add_frame(pixels)
    return [breach.kind for breach in check.breaches]


@pytest.mark.parametrize(
    ("strobe", "kinds"),
    [
        ({"hertz": 3}, []),
        ({"hertz": 4}, ["general"]),
        ({"hertz": 4, "fps": 240, "smooth": True}, ["general"]),
        ({"hertz": 10, "share": 0.02}, []),
        ({"hertz": 10, "share": 0.03}, ["general"]),
        ({"hertz": 10, "other": (85, 85, 85)}, []),  # a luminance of 0.091
        ({"hertz": 10, "other": (93, 93, 93)}, ["general"]),  # 0.109
        ({"hertz": 10, "one": (235, 235, 235)}, []),  # the darker is 0.83
        ({"hertz": 10, "one": (225, 225, 225)}, ["general"]),  # 0.75
        ({"hertz": 10, "one": (255, 0, 0), "other": (0, 148, 0)}, ["red"]),  # equally bright
    ],
)
def test_each_clause_of_the_rule(strobe, kinds):
    assert breaches(**strobe) == kinds


def test_fine_stripes_count_only_where_they_are_dense():
    def fails(spacing, columns):
        check, pixels = FlashCheck(Fraction(20)), np.zeros((90, 90, 3), np.uint8)
        for index in range(20):
            pixels[:, :columns:spacing] = 255 * (index % 2)
            check.add_frame(pixels)
        assert check.worst_flicker > 0.1
        return bool(check.breaches)

    assert fails(spacing=3, columns=30) and not fails(spacing=6, columns=90)


def test_a_planted_strobe_fails_at_its_time(monkeypatch):
    command = "record 2048 --seed 1 --bot casual --start 10 --duration 4 --size 64x36 --fps 20"
    command += " --quality low --camera play"
    clean = cli(*command.split(), "--check-flashes")
    assert clean.status == 0 and "passed: in 80 frames" in clean.out
    honest = FrameBuilder.frame

    def strobing(self, time, size, look, **more):
        frame = honest(self, time, size, look, **more)
        if 12.0 <= time < 13.0:
            canvas = Canvas(frame.screen)
            canvas.panel(frame.view.focus, WHITE if round(time * 20) % 4 < 2 else BLACK)
            return frame.under(canvas)
        return frame

    monkeypatch.setattr(FrameBuilder, "frame", strobing)
    result = cli(*command.split(), "--check-flashes")
    breach, verdict = result.out.splitlines()
    start, _, end = breach.split()[:3]
    assert result.status == 1 and "failed" in verdict
    assert 1.0 < float(start) <= 2.0 and 3.0 <= float(end) < 3.8
