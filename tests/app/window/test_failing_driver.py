"""Real failures of the real driver, provoked by asking it for what it cannot do."""

import pytest

from gpu_puzzles.app.frame_times import FrameStats
from gpu_puzzles.app.window.frame_loop import FrameLoop
from gpu_puzzles.base.errors import DriverError
from gpu_puzzles.gfx.look import TIERS
from tests.app.rig import Rig
from tests.gfx.gpu.every_shader import SIZE, own_renderer


class Output:
    def __init__(self):
        self.offscreen = own_renderer()

    def wait(self):
        pass

    def warm(self, frame):
        return self.offscreen.renderer.warm(frame)

    def draw(self, frame):
        self.picture = self.offscreen.render(frame)
        return FrameStats(0.0, 0, 0)


def paint_until_loaded(loop):
    """On a clock that stands still, only an empty window shows the progress card, and only once."""
    for _ in range(len(TIERS) + 1):
        loop.paint(SIZE)


def spoil_shaders(monkeypatch, condition):
    from gpu_puzzles.gfx.gpu.programs import Shader

    source = Shader.source
    fault = f"\n#if {condition}\n#error too much for this driver\n#endif\n"
    monkeypatch.setattr(Shader, "source", lambda *arguments: source(*arguments) + fault)


def spoil_multisampling(monkeypatch):
    from gpu_puzzles.gfx.gpu import targets

    depth = targets._depth_texture
    monkeypatch.setattr(targets, "_depth_texture", lambda ctx, size, _=0: depth(ctx, size))


@pytest.mark.parametrize(
    ("spoil", "left", "cause"),
    [
        (lambda patch: spoil_shaders(patch, "HDR"), "low", "too much for this driver"),
        (spoil_multisampling, "medium", "refused a 64x64 target"),
    ],
    ids=["shaders", "targets"],
)
def test_play_steps_down_and_says_so_once(monkeypatch, spoil, left, cause):
    output = Output()
    spoil(monkeypatch)
    with Rig(quality="ultra") as rig:
        loop = FrameLoop(rig, output, "high", lambda: 0.0)
        for screen in (rig.new_game("2048"), rig.menu_screen()):
            rig.show(screen)
            rig.frame(SIZE)
            rig.dissolve()  # it keeps a frame of the tier that is about to fail
            loop.update()
            paint_until_loaded(loop)
            assert output.picture.std() > 5
        assert rig.look.quality == left and rig.settings["quality"] == "ultra"
        (notice,) = rig.told
        assert notice.startswith(f"Using {left} quality, since at ultra") and cause in notice


def test_a_driver_that_fails_at_low_is_named_as_the_cause(monkeypatch, rig):
    output = Output()
    spoil_shaders(monkeypatch, "1")
    rig.play("2048")
    with pytest.raises(DriverError, match=r"the driver refused .*too much for this driver"):
        paint_until_loaded(FrameLoop(rig, output, "low", lambda: 0.0))
