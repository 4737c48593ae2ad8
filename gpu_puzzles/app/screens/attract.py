"""Plays the show in the window, until someone takes over."""

from functools import partial
from typing import Any

from gpu_puzzles import catalog
from gpu_puzzles.app.input.keymap import Keymap
from gpu_puzzles.app.pages.new_game import chosen_header
from gpu_puzzles.app.scoreboard import TAKEN_OVER, best_places
from gpu_puzzles.app.screens.base import Host, Mouse, Screen
from gpu_puzzles.app.screens.play import PlayScreen
from gpu_puzzles.attract import wall
from gpu_puzzles.attract.demo_game import DemoGame
from gpu_puzzles.attract.demo_view import Billing
from gpu_puzzles.attract.schedule import Schedule
from gpu_puzzles.attract.show import Show
from gpu_puzzles.attract.supply import LiveSupply, Samples
from gpu_puzzles.gfx.frame import Frame, Size
from gpu_puzzles.present.controls import Controls
from gpu_puzzles.present.presentation import Prompt
from gpu_puzzles.sim.clock import Clock
from gpu_puzzles.sim.game import Inputs
from gpu_puzzles.ui.hotspots import name_at
from gpu_puzzles.ui.title_card import Place


class AttractScreen(Screen):
    hides_pointer = True

    def __init__(
        self, host: Host, samples: Samples, schedule: Schedule, on_wall: bool, invites: bool
    ) -> None:
        """Without `invites` it shows no prompts, for a screensaver."""
        super().__init__(host)
        self.show = Show(
            schedule, on_wall, partial(LiveSupply, worker=host.worker, samples=samples)
        )
        self.clock = Clock()
        self._samples = samples
        self._invites = invites
        self._shown: Frame | None = None
        self._controls: Controls[Any]
        self._places: list[Place]
        self._pressed = False
        self._follow(self.demo)

    @property
    def demo(self) -> DemoGame:
        return self.show.playing(self.clock.seconds).demo

    def update(self, elapsed: float) -> None:
        show, speakers, before = self.show, self.host.speakers, self.clock.seconds
        self.clock.advance(elapsed)
        show.prepare(self.clock.seconds)
        speakers.play(show.sounds(before, self.clock.seconds))
        speakers.set_music(*show.music(self.clock.seconds))
        if self.demo is not self._followed:
            self._follow(self.demo)
        self.host.announce("demo · press a game key to take over")

    def frame(self, size: Size) -> Frame:
        first, pad = self._keymap.bindings[0].command, self.host.on_pad
        prompts = (
            Prompt("take over", "Take over", self._keymap.label(first, pad)),
            Prompt("menu", "Menu", self._keymap.label("menu", pad)),
        )
        billing = Billing(self._places, prompts * self._invites)
        self._shown = self.show.frame(self.clock.seconds, size, self.host.look, billing)
        return self._shown

    def key_down(self, key: str) -> None:
        if self._keymap.command(key) in self._keymap.game_commands:
            self._take_over().key_down(key)
        else:
            self.host.perform("home")

    def mouse(self, event: Mouse) -> None:
        if self._shown and self.show.wall:
            self._point_at_wall(event, self._shown)
        elif self._shown and event.kind in ("press", "release"):
            self._click_on_game(event, self._shown)

    def leave(self) -> None:
        self.show.close()

    def _click_on_game(self, event: Mouse, shown: Frame) -> None:
        hit, pointer = name_at(shown.hotspots, event.hud), event.through(shown.view.camera)
        demo = self._followed
        inputs: Inputs = ()
        if not (hit or demo.broken):
            with self.show.faults.guarding(demo):
                inputs = self._controls.pointer(pointer, demo.builder.run.state)
        if inputs or (hit and hit != "menu" and event.kind == "press"):
            self._take_over(inputs)
        elif event.kind == "release" and self._pressed:
            self.host.perform("home")
        self._pressed = event.kind == "press"

    def _point_at_wall(self, event: Mouse, shown: Frame) -> None:
        count = len(self.show.playlists)
        tiles = wall.tiles(shown.screen, count)[:count]
        under = next((i for i, tile in enumerate(tiles) if tile.contains(*event.hud)), None)
        if under is not None:
            self.show.move_spotlight(under, self.clock.seconds)
        if event.kind == "press":
            self.host.perform("home") if under is None else self._take_over()

    def _follow(self, demo: DemoGame) -> None:
        self._followed, self.game, self._pressed = demo, demo.name, False
        self._keymap = Keymap.stored(self.host.settings, demo.name)
        self._places = []
        if not demo.broken:
            with self.show.faults.guarding(demo):
                header = demo.builder.run.replay.header
                self._controls = demo.builder.presentation.controls(header.setup)
                self._places = best_places(self.host.scores, header.game, header.setup.mode)

    def _take_over(self, inputs: Inputs = ()) -> PlayScreen:
        demo = self.demo
        if not demo.broken and demo.builder.run.summary.outcome == "playing":
            self._samples.give_up(demo)
            run = demo.builder.run
            run.branch()
            run.assist(TAKEN_OVER)
            screen = PlayScreen(self.host, demo.builder, inputs)
        else:
            header = chosen_header(self.host.settings, catalog.game(demo.name))
            screen = PlayScreen.new_game(self.host, header)
        self.host.show(screen)
        return screen
