"""The screen on which a person plays."""

import math
import secrets
from dataclasses import replace

from gpu_puzzles.app.keymap import Keymap
from gpu_puzzles.app.menus import Menu
from gpu_puzzles.app.screen import Host, Mouse, Screen
from gpu_puzzles.app.session import Session
from gpu_puzzles.gfx.canvas import CENTER
from gpu_puzzles.gfx.frame import Frame
from gpu_puzzles.sim.clock import MAX_FRAME_SECONDS
from gpu_puzzles.sim.game import Inputs
from gpu_puzzles.sim.replay import Header, Replay
from gpu_puzzles.stage import Stage
from gpu_puzzles.ui import style
from gpu_puzzles.ui.controls import Pointer
from gpu_puzzles.ui.presentation import Overlay, Prompt

STEP_SECONDS = 0.1
COUNT_IN_BEATS, BEAT_SECONDS = 3, 0.5


def fresh_seed() -> int:
    return secrets.randbelow(1_000_000_000)


class PlayScreen(Screen):
    def __init__(self, host: Host, stage: Stage, first_inputs: Inputs = ()) -> None:
        super().__init__(host)
        self.session = Session(stage, host.worker)
        self.controls = stage.presentation.controls(stage.run.replay.header.setup)
        self.keymap = Keymap(stage.presentation.bindings)
        self.paused = False
        self.menu: Menu | None = None
        self._held: dict[str, str] = {}  # the command that each key or button is holding
        self._pointer: tuple[float, float] | None = None
        self._shown: Frame | None = None
        self._count_in = 0.0
        if stage.run.tick:
            self.session.send(stage.run.game.let_go + first_inputs)
            self._resume()

    @classmethod
    def new_game(cls, host: Host, header: Header) -> "PlayScreen":
        return cls(host, Stage(Replay(header)))

    def update(self, elapsed: float) -> None:
        session = self.session
        if not self.paused and self._count_in > 0.0:
            self._count_in -= min(elapsed, MAX_FRAME_SECONDS)
        elif not self.paused:
            session.send(self.controls.update(elapsed, session.run.state))
            self.host.speakers.play(session.advance(elapsed))
        playing = not self.paused and session.run.summary.outcome == "playing"
        self.host.confine_pointer(playing and self.controls.confines_pointer)
        self.host.announce("paused" if self.paused else session.stage.show.status)

    def frame(self, size: tuple[int, int]) -> Frame:
        session = self.session
        overlay = Overlay(
            hint=session.hint,
            prompts=self.keymap.prompts,
            pointer=self._pointer,
            held=frozenset(self._held.values()),
            paused=self.paused,
            own=self.controls.overlay(),
        )
        frame = self._shown = session.stage.frame(
            session.clock.seconds, size, self.host.look, overlay
        )
        x, y = frame.board.center_x, frame.board.center_y
        if self.menu:
            self.menu.draw(frame.canvas, frame.backdrop.accent)
        elif self.paused or self._count_in > 0.0:
            text = "PAUSED" if self.paused else str(math.ceil(self._count_in / BEAT_SECONDS))
            frame.dimming = 0.35
            frame.canvas.text(text, x, y, 72, style.TEXT, align=CENTER, face="heavy", halo=0.9)
        return frame

    def key_down(self, key: str) -> None:
        command = self.keymap.command(key)
        if self.menu and (command is None or command in self.keymap.game_commands):
            command = self.menu.key(key)
        if command:
            self._press(key, command)

    def key_up(self, key: str) -> None:
        command = self._held.pop(key, None)
        if command and command not in self._held.values():
            self.session.send(self.controls.release(command, self.session.run.state))

    def mouse(self, event: Mouse) -> None:
        self._pointer = event.hud
        if self.menu:
            if command := self.menu.mouse(event):
                self._press("pointer", command)
            return
        if self._shown is None:
            return
        hit = (name for rect, name in self._shown.canvas.hotspots if rect.contains(*event.hud))
        confined = self.controls.confines_pointer and not self.paused
        if event.kind == "press" and confined and event.button == "right":
            self._press("pointer", "menu")
        elif event.kind == "press" and not confined and (command := next(hit, None)):
            self._press("pointer", command)
        elif event.kind == "release" and "pointer" in self._held:
            self.key_up("pointer")
        elif not self.paused:
            pointer = Pointer(*event[:4], self._shown.camera, event.seconds, event.scroll)
            self.session.send(self.controls.pointer(pointer, self.session.run.state))

    def lose_focus(self) -> None:
        self._pause()

    def leave(self) -> None:
        self.session.close()
        self.host.confine_pointer(False)

    def _press(self, source: str, command: str) -> None:
        session = self.session
        if command in self.keymap.game_commands:
            if not self.paused:
                self._held[source] = command
                session.send(self.controls.press(command, session.run.state))
        elif command == "resume" or (command in ("pause", "menu") and self.menu):
            self._resume()
        elif command == "pause":
            self._resume() if self.paused else self._pause()
        elif command == "menu":
            self._open_pause_menu()
        elif command == "step" and self.paused:
            self.menu = None
            for _ in range(round(STEP_SECONDS / MAX_FRAME_SECONDS)):
                self.host.speakers.play(session.advance(MAX_FRAME_SECONDS))
            if session.run.game.real_time:
                session.run.assist("stepping")
        elif command == "hint":
            session.ask_for_hint()
            if self.paused:
                self._resume()
        elif command == "help":
            text = session.stage.presentation.how_to_play
            self._pause(Menu("How to play", [Prompt("resume", "Play", "")], text))
        elif command in ("restart", "really restart"):
            self._restart(confirmed=command == "really restart")
        else:
            self.host.perform(command)

    def _open_pause_menu(self) -> None:
        offered = [b for b in self.keymap.bindings if b.command not in self.keymap.game_commands]
        choices = [
            Prompt(b.command, b.label, self.keymap.label(b.command))
            for b in offered
            if b.command not in ("pause", "menu")
        ]
        resume = Prompt("resume", "Resume", self.keymap.label("menu"))
        self._pause(Menu("Paused", [resume, *choices, Prompt("quit", "Quit", "")]))

    def _restart(self, confirmed: bool) -> None:
        run = self.session.run
        if not confirmed and run.summary.outcome == "playing" and run.summary.moves:
            choices = [
                Prompt("resume", "Keep playing", ""),
                Prompt("really restart", "Restart", ""),
            ]
            self._pause(Menu("Give up this game?", choices))
            return
        setup = replace(run.replay.header.setup, seed=fresh_seed())
        self.host.show(PlayScreen.new_game(self.host, Header(run.game, setup)))

    def _pause(self, menu: Menu | None = None) -> None:
        self.paused, self.menu = True, menu or self.menu
        self._held.clear()
        self.controls.let_go()
        self.session.send(self.session.run.game.let_go)

    def _resume(self) -> None:
        self.paused, self.menu = False, None
        if self.session.run.game.real_time:
            self._count_in = COUNT_IN_BEATS * BEAT_SECONDS
