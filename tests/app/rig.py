"""A cabinet with no window, worked as a person would work it."""

import secrets
from contextlib import ExitStack
from functools import cache
from itertools import count
from types import SimpleNamespace
from unittest.mock import patch

from gpu_puzzles.app.application import Application
from gpu_puzzles.app.input.pads import PadEvent
from gpu_puzzles.app.options import WindowOptions
from gpu_puzzles.app.screens import watch_playback
from gpu_puzzles.app.screens.base import Mouse
from gpu_puzzles.app.screens.play import PlayScreen
from gpu_puzzles.attract import playlist
from gpu_puzzles.gfx.canvas import Canvas
from tests.support import header, offscreen

FRAME_SECONDS = 0.05


@cache
def painter():
    renderer = offscreen((16, 16)).renderer
    from gpu_puzzles.gfx.gpu.collages import CollagePainter

    return CollagePainter(renderer)


def steady():
    """Seeds come in a fixed order, and work that is sliced by the clock gets fixed slices."""
    patches, seeds, milliseconds = ExitStack(), count(1), count()
    clock = SimpleNamespace(perf_counter=lambda: next(milliseconds) / 1000)
    for owner, name, stand_in in (
        (secrets, "randbelow", lambda _: next(seeds)),
        (secrets, "randbits", lambda _: next(seeds)),
        (playlist, "time", clock),
        (watch_playback, "time", clock),
    ):
        patches.enter_context(patch.object(owner, name, stand_in))
    return patches


class Rig(Application):
    """`said` is what `--announce` would have printed last."""

    size = (640, 360)
    said = ""

    def __init__(self, **options):
        self.told = []
        self._patches = steady()
        super().__init__(
            WindowOptions(**{"muted": True, "quality": "low", "bot": "casual", **options})
        )

    def __enter__(self):
        return self

    def __exit__(self, *error):
        with self._patches:
            self.close()

    def announce(self, status):
        self.said = status

    def notify(self, message):
        self.told.append(message)
        super().notify(message)

    def new_game(self, name, **setup):
        return PlayScreen.new_game(self, header(name, **setup))

    def play(self, name, **setup):
        self.show(self.new_game(name, **setup))
        return self.screen

    def run(self, seconds=FRAME_SECONDS):
        for _ in range(round(seconds / FRAME_SECONDS)):
            self.update(FRAME_SECONDS)
        return self

    def run_until(self, condition, seconds=120):
        for _ in range(round(seconds / FRAME_SECONDS)):
            if condition():
                return
            self.run()
        raise AssertionError(f"it never came to that: {self.said}")

    def tap(self, *keys):
        for key in keys:
            if key.startswith("pad:"):
                self.pad(PadEvent(1, key[4:], 1.0))
                self.run().pad(PadEvent(1, key[4:], 0.0))
            else:
                self.key_down(key)
                self.run().key_up(key)
        return self.run()

    def choose(self, *labels, down="DOWN", accept="RETURN"):
        for label in labels:
            self.focus(label, down).tap(accept)
        return self

    def focus(self, label, down="DOWN"):
        self.run()
        for _ in range(30):
            if label in self.said.split(" · ")[1:]:
                return self
            self.tap(down)
        raise AssertionError(f"no row is called {label}: {self.said}")

    def tool(self, label):
        return self.tap("ESCAPE").focus(label, "LEFT").tap("RETURN")

    def hotspot(self, name):
        frame, layers = self.screen.collage(self.size)
        canvases = [frame.canvas, *(layer for layer in layers if isinstance(layer, Canvas))]
        return next(rect for canvas in canvases for rect, found in canvas.hotspots if found == name)

    def click(self, name):
        rect = self.hotspot(name)
        hud = (rect.center_x, rect.center_y)
        for kind in ("move", "press", "release"):
            self.mouse(Mouse(kind, "none" if kind == "move" else "left", hud, hud, 0.0))
        return self.run()

    def picture(self):
        room = offscreen(self.size)
        painter().paint(self.collage(self.size), room.target, self.size)
        room.renderer.device.ctx.gc()
        return room.read()[::-1, :, :3]
