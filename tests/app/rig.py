"""The application with no window, worked as a person would work it."""

import secrets
import time
from contextlib import ExitStack
from itertools import count
from types import SimpleNamespace
from unittest.mock import patch

from gpu_puzzles.app.application import Application
from gpu_puzzles.app.input.pads import PadEvent
from gpu_puzzles.app.options import WindowOptions
from gpu_puzzles.app.screens.base import Mouse
from gpu_puzzles.app.screens.play import PlayScreen
from gpu_puzzles.attract import cutting
from gpu_puzzles.director import indexer as moment_indexer
from gpu_puzzles.present import indexer
from tests.app.window.desktop import eventually
from tests.support import header, offscreen

FRAME_SECONDS = 0.05


def steady():
    """Seeds come in a fixed order, and work that is sliced by the clock gets fixed slices."""
    patches, seeds, milliseconds = ExitStack(), count(1), count()
    clock = SimpleNamespace(perf_counter=lambda: next(milliseconds) / 1000)
    for owner, name, stand_in in (
        (secrets, "randbelow", lambda _: next(seeds)),
        (secrets, "randbits", lambda _: next(seeds)),
        (indexer, "time", clock),
        (moment_indexer, "time", clock),
        (cutting, "time", clock),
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

    def choose(self, *labels, down="TAB", accept="RETURN"):
        for label in labels:
            self.focus(label, down).tap(accept)
        return self

    def focus(self, label, down="TAB"):
        self.run()
        for _ in range(30):
            if label in self.said.split(" · ")[1:]:
                return self
            self.tap(down)
        raise AssertionError(f"no row is called {label}: {self.said}")

    def tool(self, label):
        return self.tap("ESCAPE").focus(label, "LEFT").tap("RETURN")

    def hotspot(self, name):
        hotspots = self.screen.frame(self.size).hotspots
        return next(rect for rect, found in hotspots if found == name)

    def click(self, name):
        rect = self.hotspot(name)
        hud = (rect.center_x, rect.center_y)
        for kind in ("move", "press", "release"):
            self.mouse(Mouse(kind, "none" if kind == "move" else "left", hud, hud, 0.0))
        return self.run()

    def picture(self):
        return offscreen(self.size).render(self.frame(self.size))


def showing(**options):
    rig = Rig(**{"games": ("bricks",), "seed": 3, **options})
    rig.perform("attract")
    return rig


def next_round(rig, wait_for_the_bot=True):
    """Skips to the end of the round on show."""
    show, clock = rig.screen.show, rig.screen.clock

    def bot_is_done():
        for _ in range(50):
            rig.update(0.0)
            time.sleep(0.001)
        due = show.lineup.coming[0]
        return all(demo.loaded for demo in due.orders)

    if wait_for_the_bot:
        eventually(bot_is_done, "the bot")
    clock.seconds = show.at(clock.seconds).end
    return rig.run(0.1).screen.round
