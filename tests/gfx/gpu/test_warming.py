import numpy as np

from gpu_puzzles.film.offscreen import OffscreenRenderer
from gpu_puzzles.gfx.look import HudPart, Look
from tests.support import new_builder, offscreen

SIZE = (320, 180)


def test_a_frame_that_was_warmed_between_others_is_the_same_and_makes_nothing(monkeypatch):
    look, fresh = Look("low", hud=HudPart.NONE), OffscreenRenderer(SIZE)
    from gpu_puzzles.gfx.gpu.renderer import Renderer  # only now is Arcade set up

    on_show, coming = (new_builder(name).frame(9.0, SIZE, look) for name in ("2048", "blockfall"))
    before, expected = map(offscreen(SIZE).render, (on_show, coming))
    fresh.renderer = renderer = Renderer(fresh.renderer.device.ctx)
    fresh.draw(on_show)
    compiled = [len(renderer.device.shaders)]
    for number, _ in enumerate(renderer.warm(coming)):
        compiled.append(len(renderer.device.shaders))
        assert number % 5 or np.array_equal(fresh.render(on_show), before)
    assert np.diff(compiled).max() <= 2 and compiled[-1] > compiled[0] + 8
    monkeypatch.setattr(renderer, "_render_once", None)
    monkeypatch.setattr(renderer.device, "_compile", None)
    assert np.array_equal(fresh.render(coming), expected)
