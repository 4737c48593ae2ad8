"""A round of the show, and its plainest kind: one game, filmed by the director."""

import math
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from gpu_puzzles import catalog
from gpu_puzzles.attract.demo_game import DemoGame
from gpu_puzzles.attract.faults import Faults
from gpu_puzzles.attract.schedule import Order
from gpu_puzzles.audio.music import Tune
from gpu_puzzles.director.editing import Edit
from gpu_puzzles.fx.cues import Sound
from gpu_puzzles.gfx.canvas import Canvas, screen_for
from gpu_puzzles.gfx.frame import Frame, Size
from gpu_puzzles.gfx.look import HudPart, Look
from gpu_puzzles.gfx.rect import Rect
from gpu_puzzles.present.frame_builder import Composition, backdrop_frame
from gpu_puzzles.sim.clock import tick_at
from gpu_puzzles.ui import title_card

PAUSE_SECONDS = 1.5  # after a game breaks off, so that a show in which all do never flashes


class Staging(NamedTuple):
    """What the show has settled for a frame of a round."""

    size: Size
    look: Look
    footer_share: float  # of the height, which the signage has
    clear: Rect  # the part of the screen that no sign reaches into
    mirrored: bool  # whatever stands to one side stands to the other


class Round:
    """Its times are ages: seconds since it came on."""

    def __init__(
        self, demos: Sequence[DemoGame], seconds: float, faults: Faults, directed: bool = False
    ) -> None:
        self.demos = list(demos)
        self.orders: dict[DemoGame, Order] = {}  # for those that a bot is to play
        self.seconds = self._wanted_seconds = seconds  # until it is cut, a guess
        self.spotlight = 0  # the game that is heard, and that a key takes over
        self.kicker = ""  # who plays, if that is not a bot
        self.edits: dict[DemoGame, Edit] = {}
        self._faults = faults
        self._directed = directed

    @property
    def demo(self) -> DemoGame:
        return self.demos[self.spotlight]

    @property
    def spoken(self) -> str:
        return catalog.game(self.demo.name).title

    def prepare(self, demo: DemoGame, seconds: float) -> bool:
        """Works for about this long toward showing this game. True if there was nothing to do."""
        if not demo.loaded or demo in self.edits:
            return True
        with self._faults.guarding(demo):
            if edit := demo.cut(self._wanted_seconds, self._directed, seconds):
                self.edits[demo] = edit
        return False

    def cut(self) -> None:
        """It is due, and its games are the ones that will be shown."""
        for demo in self.demos:
            self.prepare(demo, math.inf)
        self.edits = {demo: edit for demo, edit in self.edits.items() if demo in self.demos}
        self.seconds = max([PAUSE_SECONDS, *(edit.duration for edit in self.edits.values())])

    def reach(self, age: float) -> None:
        """Is told how far the show has got."""
        if all(demo.broken for demo in self.demos):
            self.seconds = min(self.seconds, age + PAUSE_SECONDS)

    def game_time(self, demo: DemoGame, age: float) -> float:
        return self.edits[demo].time_map.game_time(age)

    def seek(self, age: float) -> None:
        """Puts the game in the spotlight at this age."""
        if not (demo := self.demo).broken:
            with self._faults.guarding(demo):
                demo.builder.run.seek(tick_at(self.game_time(demo, age)))

    def frame(self, age: float, staging: Staging) -> Frame:
        size, look, footer_share, *_ = staging
        frame = self._game_frame(self.demo, age, size, look, Composition(footer_share=footer_share))
        unnamed = look.hud and HudPart.TITLE not in look.hud
        if self.demo.broken or not unnamed or age > title_card.NAME_SECONDS:
            return frame
        top, header = Canvas(screen_for(*size)), self.demo.builder.run.replay.header
        kicker = "Bot against bot" if header.game.board else "Now playing"
        kicker = self.kicker if self.kicker and not self.demo.stands_in else kicker
        accent = self.demo.builder.presentation.accent
        title, still = header.game.title, look.reduced_motion
        title_card.name(top, kicker, title, accent, age, still, bool(header.game.board))
        return frame.under(top)

    def sounds(self, after: float, until: float) -> list[Sound]:
        """Those that start in this short stretch, with their births as ages."""
        if not (demo := self.demo).broken:
            with self._faults.guarding(demo):
                return self.edits[demo].sounds(after, until)
        return []

    def music(self, age: float) -> tuple[Tune | None, float]:
        self.seek(age)
        if (demo := self.demo).broken:
            return None, 0.0
        builder = demo.builder
        return builder.presentation.tune, builder.presented.tension.at(self.game_time(demo, age))

    def _game_frame(
        self, demo: DemoGame, age: float, size: Size, look: Look, composition: Composition
    ) -> Frame:
        """A game that is broken leaves its place empty."""
        if not demo.broken:
            with self._faults.guarding(demo):
                drifting = replace(look, cinematic=not self._directed)
                return self.edits[demo].frame(age, size, drifting, composition=composition)
        return backdrop_frame(catalog.presentation(demo.name), size, look, age)
