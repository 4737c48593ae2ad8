"""Attract mode: bots play round after round until someone takes over."""

from collections.abc import Iterator
from dataclasses import replace

from gpu_puzzles.app.keymap import Keymap
from gpu_puzzles.app.play import PlayScreen
from gpu_puzzles.app.rounds import Round
from gpu_puzzles.app.screen import Host, Mouse, Screen
from gpu_puzzles.fx.easing import clamp
from gpu_puzzles.gfx.canvas import CENTER
from gpu_puzzles.gfx.frame import Frame
from gpu_puzzles.sim.game import Inputs
from gpu_puzzles.sim.replay import Header
from gpu_puzzles.ui import style
from gpu_puzzles.ui.controls import Pointer
from gpu_puzzles.ui.layout import arrange

FADE_SECONDS = 0.4


class AttractScreen(Screen):
    def __init__(self, host: Host, programme: Iterator[Header]) -> None:
        super().__init__(host)
        self._programme = programme
        self._upcoming = Round.live(next(programme), host.worker)
        self._shown: Frame | None = None
        self._begin(Round.bundled(self._upcoming.stage.run.game.name))

    def update(self, elapsed: float) -> None:
        self.host.announce("demo · press a game key to take over")
        self._upcoming.prepare()
        self.host.speakers.play(self.round.advance(elapsed))
        if self.round.seconds_left > 0.0:
            return
        upcoming = self._upcoming
        if upcoming.ready or upcoming.failed:
            self._upcoming = Round.live(next(self._programme), self.host.worker)
        self._begin(upcoming if upcoming.ready else Round.bundled(upcoming.stage.run.game.name))

    def frame(self, size: tuple[int, int]) -> Frame:
        look = replace(self.host.look, cinematic=True)
        frame = self._shown = self.round.stage.frame(self.round.clock.seconds, size, look)
        canvas, board = frame.canvas, frame.board
        slot = arrange(canvas.screen, round(board.width / board.height, 4)).prompts
        y = slot.bottom - 16
        canvas.text(
            "Press a game key to take over", slot.center_x, y, 17, style.TEXT,
            align=CENTER, fit=slot.width,
        )  # fmt: skip
        visible = clamp(min(self.round.age, self.round.seconds_left) / FADE_SECONDS)
        if visible < 1.0:
            canvas.panel(canvas.screen.inset(-2), style.PANEL, 1.0 - visible)
        return frame

    def key_down(self, key: str) -> None:
        command = self._keymap.command(key)
        if command in self._keymap.game_commands:
            self._take_over().key_down(key)
        elif command:
            self.host.perform("quit" if command == "menu" else command)

    def mouse(self, event: Mouse) -> None:
        if self._shown and event.kind in ("press", "release"):
            pointer = Pointer(*event[:4], self._shown.camera, event.seconds)
            if inputs := self._controls.pointer(pointer, self.round.stage.run.state):
                self._take_over(inputs)

    def leave(self) -> None:
        self.round.cancel()
        self._upcoming.cancel()

    def _begin(self, round_: Round) -> None:
        self.round, stage = round_, round_.stage
        stage.run.seek(round_.clock.tick)
        self._keymap = Keymap(stage.presentation.bindings)
        self._controls = stage.presentation.controls(stage.run.replay.header.setup)

    def _take_over(self, inputs: Inputs = ()) -> PlayScreen:
        run = self.round.stage.run
        if run.summary.outcome == "playing":
            run.branch()
            run.assist("took over")
            screen = PlayScreen(self.host, self.round.stage, inputs)
        else:
            screen = PlayScreen.new_game(self.host, Header(run.game, run.replay.header.setup))
        self.host.show(screen)
        return screen
