"""Plays the show in the window, until someone starts a game or takes one over."""

from collections.abc import Hashable
from dataclasses import replace
from functools import partial
from typing import Any

from gpu_puzzles import catalog
from gpu_puzzles.app.input.keymap import Keymap, key_label
from gpu_puzzles.app.pages.new_game import chosen_header
from gpu_puzzles.app.play.scorekeeper import TAKEN_OVER
from gpu_puzzles.app.play.visit import FOR_FUN
from gpu_puzzles.app.screens.base import Host, Mouse, Screen
from gpu_puzzles.app.screens.play import PlayScreen
from gpu_puzzles.attract.demo_game import DemoGame
from gpu_puzzles.attract.rounds import Round
from gpu_puzzles.attract.schedule import Schedule
from gpu_puzzles.attract.show import SLICE_SECONDS, Show
from gpu_puzzles.attract.supply import LiveSupply, Samples
from gpu_puzzles.attract.wall import Wall
from gpu_puzzles.fx.easing import clamp
from gpu_puzzles.gfx.canvas import screen_for
from gpu_puzzles.gfx.frame import Frame, Size
from gpu_puzzles.gfx.look import HudPart, Look
from gpu_puzzles.present.controls import Controls
from gpu_puzzles.sim.clock import MAX_FRAME_SECONDS, Clock
from gpu_puzzles.sim.game import Inputs
from gpu_puzzles.ui.menus.hotspots import name_at
from gpu_puzzles.ui.show.signage import PLAY

PLAY_KEY, PLAY_BUTTON = "RETURN", "pad:start"
PLAY_KEYS = (PLAY_KEY, "ENTER", "NUM_ENTER", PLAY_BUTTON)
SLICE_SHARE = 0.15  # of a slow frame, so that rounds are ready in time at any frame rate


class AttractScreen(Screen):
    hides_pointer = True

    def __init__(self, host: Host, samples: Samples, schedule: Schedule, invites: bool) -> None:
        """A screensaver does not invite."""
        super().__init__(host)
        for name in schedule.names:  # now, since an import would stall a frame later
            catalog.presentation(name)
        supply = partial(LiveSupply, worker=host.worker)
        self.show = Show(schedule, supply, samples, host.scores, not host.look.reduced_motion)
        self.clock = Clock()
        self._samples = samples
        self._invites = invites
        self._shown: Frame | None = None
        self._controls: Controls[Any]
        self._pressed = False
        self._follow(self.round.demo)

    @property
    def round(self) -> Round:
        return self.show.at(self.clock.seconds).round

    @property
    def workload(self) -> Hashable:
        return "the wall" if isinstance(self.round, Wall) else super().workload

    def update(self, elapsed: float) -> None:
        show, speakers, before = self.show, self.host.speakers, self.clock.seconds
        self.clock.advance(elapsed)
        slice_seconds = max(SLICE_SECONDS, SLICE_SHARE * clamp(elapsed, 0.0, MAX_FRAME_SECONDS))
        show.prepare(self.clock.seconds, slice_seconds)
        speakers.play(show.sounds(before, self.clock.seconds))
        speakers.set_music(*show.music(self.clock.seconds))
        if self.round.demo is not self._followed:
            self._follow(self.round.demo)
        self.host.announce(f"demo · {self.round.spoken} · press {' or '.join(self._keys)} to play")

    def frame(self, size: Size) -> Frame:
        keys = self._keys * self._invites
        self._shown = self.show.frame(self.clock.seconds, size, self._look, keys)
        return self._shown

    def upcoming(self, size: Size) -> Frame | None:
        return self.show.upcoming(self.clock.seconds, size, self._look, self._keys * self._invites)

    def key_down(self, key: str) -> None:
        if key in PLAY_KEYS:
            self._start_fresh()
        elif self._keymap.command(key) in self._keymap.game_commands:
            self._take_over().key_down(key)
        else:
            self.host.perform("home")

    def mouse(self, event: Mouse) -> None:
        if self._shown is None:
            return
        hit = name_at(self._shown.hotspots, event.hud)
        if hit == PLAY and event.kind == "press":
            self._start_fresh()
        elif isinstance(wall := self.round, Wall):
            if on_tile := hit.isdigit():
                wall.spotlight = int(hit)
            if event.kind == "press":
                self._take_over() if on_tile else self.host.perform("home")
        elif event.kind in ("press", "release"):
            self._click_on_game(event, self._shown)

    def leave(self) -> None:
        self.show.close()

    @property
    def _look(self) -> Look:
        return replace(self.host.look, hud=HudPart.CLEAN)

    @property
    def _keys(self) -> tuple[str, ...]:
        """A pad's button is named alone once the pad has been used."""
        host = self.host
        keys = [PLAY_KEY] * (not host.on_pad) + [PLAY_BUTTON] * bool(
            host.on_pad or host.pads_plugged
        )
        return tuple(map(key_label, keys))

    def _click_on_game(self, event: Mouse, shown: Frame) -> None:
        scale = shown.screen.height / screen_for(*shown.view.size).height  # for the signs' room
        event = event._replace(hud=(scale * event.hud[0], scale * event.hud[1]))
        demo, pointer = self._followed, event.through(shown.view.camera)
        inputs: Inputs = ()
        if not demo.broken:
            with self.show.faults.guarding(demo):
                inputs = self._controls.pointer(pointer, demo.builder.run.state)
        if inputs:
            self._take_over(inputs)
        elif event.kind == "release" and self._pressed:
            self.host.perform("home")
        self._pressed = event.kind == "press"

    def _follow(self, demo: DemoGame) -> None:
        self._followed, self.game, self._pressed = demo, demo.name, False
        self._keymap = Keymap.stored(self.host.settings, demo.name)
        if not demo.broken:
            with self.show.faults.guarding(demo):
                setup = demo.builder.run.replay.header.setup
                self._controls = demo.builder.presentation.controls(setup)

    def _start_fresh(self) -> PlayScreen:
        """Of the game on show, and one that can reach a table: two people's match cannot."""
        game, settings = catalog.game(self.round.demo.name), self.host.settings
        header = chosen_header(settings, game)
        if len(header.people) > 1:
            header = chosen_header(settings, game, game.modes[0])
        self.host.show(screen := PlayScreen.new_game(self.host, header))
        return screen

    def _take_over(self, inputs: Inputs = ()) -> PlayScreen:
        now = self.show.at(self.clock.seconds)
        now.round.seek(self.clock.seconds - now.start)
        demo = now.round.demo
        if demo.broken or demo.builder.run.summary.outcome != "playing":
            return self._start_fresh()
        self._samples.give_up(demo)
        demo.builder.run.branch()
        demo.builder.run.assist(TAKEN_OVER)
        screen = PlayScreen(self.host, demo.builder, inputs)
        screen.session.for_fun = True
        self.host.show(screen)
        self.host.announce(FOR_FUN.lower())
        return screen
