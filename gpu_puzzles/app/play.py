"""The screen on which a person plays."""

import math
from dataclasses import replace

from gpu_puzzles.app.help_page import HelpPage
from gpu_puzzles.app.keymap import Keymap
from gpu_puzzles.app.library_pages import keep_row, watch
from gpu_puzzles.app.result_pages import InitialsPage, ResultPage
from gpu_puzzles.app.scoreboard import Scorekeeper
from gpu_puzzles.app.screen import Host, Mouse, Screen, point_at
from gpu_puzzles.app.session import Session
from gpu_puzzles.app.settings_pages import settings_page
from gpu_puzzles.app.setups import chosen_handling, fresh_seed
from gpu_puzzles.fx.easing import clamp, ease_out
from gpu_puzzles.gfx.canvas import CENTER
from gpu_puzzles.gfx.frame import Frame
from gpu_puzzles.sim.clock import MAX_FRAME_SECONDS
from gpu_puzzles.sim.game import Inputs
from gpu_puzzles.sim.options import Value
from gpu_puzzles.sim.replay import Header, Replay
from gpu_puzzles.stage import Stage
from gpu_puzzles.ui import style
from gpu_puzzles.ui.controls import Pointer
from gpu_puzzles.ui.page_view import draw_pages
from gpu_puzzles.ui.pages import Page, Pages, Row, chime
from gpu_puzzles.ui.presentation import Overlay

STEP_SECONDS = 0.1
CLIP_SECONDS = 30.0
COUNT_IN_BEATS, BEAT_SECONDS = 3, 0.5
ABANDONED_SECONDS = 600.0  # without input; then the game pauses, and its replay stops growing
_GIVE_UP = "Give up this game?"
_OWNERS_ONLY = ("clip", "fullscreen", "screenshot")


class PlayScreen(Screen):
    hides_pointer = True

    def __init__(
        self, host: Host, stage: Stage, first_inputs: Inputs = (), lineage: str | None = None
    ) -> None:
        """A stage that is under way must have been branched. `lineage` is a continued save's."""
        super().__init__(host)
        run = stage.run
        self.game = run.game.name
        self.session = Session(stage, host.worker)
        self.keeper = Scorekeeper(host, run, lineage)
        self.controls = stage.presentation.controls(run.replay.header.setup)
        self.keymap = Keymap.stored(host.settings, run.game.name)
        self.pages = Pages(host.speakers.play)
        self.paused = False
        self.count_in = 0.0
        self.held: dict[str, str] = {}  # the command that each key or button is holding
        self._pointer: tuple[float, float] | None = None
        self._shown: Frame | None = None
        self._result_shown = self._stays_paused = False
        self._rehandled: set[str] = set()
        self._untouched_seconds = 0.0
        self._handling = {} if run.tick else chosen_handling(host.settings, run.game)
        if run.tick:
            self.session.let_go()
            self.session.send(first_inputs)
            self._resume()

    @classmethod
    def new_game(cls, host: Host, header: Header) -> "PlayScreen":
        return cls(host, Stage(Replay(header)))

    @property
    def still(self) -> bool:
        return self.paused and not self.takes_every_key

    @property
    def takes_every_key(self) -> bool:
        return bool(self.pages) and self.pages.page.busy

    def update(self, elapsed: float) -> None:
        host, session, step = self.host, self.session, clamp(elapsed, 0.0, MAX_FRAME_SECONDS)
        self.pages.update(step)
        if not self.paused and self.count_in > 0.0:
            self._count(step)
        elif not self.paused:
            session.send(self.controls.update(step, session.run.state))
            host.speakers.play(session.advance(elapsed, host.settings["game_speed"] / 100))
            self._untouched_seconds += step
        self.keeper.follow(session.begun)
        if session.over and not self._result_shown:
            self._open_result()
        self._result_shown = session.over
        if self._untouched_seconds > ABANDONED_SECONDS and not self.paused:
            self._pause()
        stage = session.stage
        playing = not self.paused and session.run.summary.outcome == "playing"
        host.confine_pointer(playing and self.controls.confines_pointer)
        # Under a page the music goes on, so that its settings can be heard.
        tune = stage.presentation.tune if not self.paused or len(self.pages.stack) > 1 else None
        host.speakers.set_music(tune, playing * stage.show.tension.at(session.clock.seconds))
        status = "paused" if self.paused else stage.show.status
        host.announce(self.pages.page.spoken() if self.pages else status)

    def frame(self, size: tuple[int, int]) -> Frame:
        session, look = self.session, self.host.look
        overlay = Overlay(
            best=self.keeper.best,
            part_bests=self.keeper.part_bests,
            hint=session.hint,
            prompts=self.keymap.prompts(self.host.on_pad),
            pointer=None if self.pages else self._pointer,
            held=frozenset(self.held.values()),
            paused=self.paused and not session.over,
            own=self.controls.overlay(),
        )
        frame = self._shown = session.stage.frame(session.clock.seconds, size, look, overlay)
        canvas, x, y = frame.canvas, frame.board.center_x, frame.board.center_y
        if self.pages:
            canvas.quads.clear()
            frame.dimming = 0.55
            accent = session.stage.presentation.accent
            draw_pages(canvas, self.pages, canvas.screen.inset(24), accent, look.reduced_motion)
        elif self.paused:
            frame.dimming = 0.35
            canvas.text("PAUSED", x, y, 72, style.TEXT, align=CENTER, face="heavy", halo=0.9)
        elif self.count_in > 0.0:
            beats = self.count_in / BEAT_SECONDS
            fresh = 0.0 if look.reduced_motion else 1.0 - ease_out(math.ceil(beats) - beats)
            frame.dimming = 0.35 * min(beats, 1.0)
            text, tall = str(math.ceil(beats)), 110 + 50 * fresh
            canvas.text(text, x, y, tall, style.TEXT, align=CENTER, face="heavy", halo=0.9)
        return frame

    def key_down(self, key: str) -> None:
        command, self._untouched_seconds = self.keymap.command(key), 0.0
        if not self.pages:
            if command:
                self._press(key, command)
        elif self.pages.key_down(key):
            self._after_pages()
        elif command and command not in self.keymap.game_commands:
            self._press(key, command)

    def key_up(self, key: str) -> None:
        self.pages.let_go()
        self.pages.refresh()
        command = self.held.pop(key, None)
        if command and command not in self.held.values() and self.count_in <= 0.0:
            self.session.send(self.controls.release(command, self.session.run.state))

    def mouse(self, event: Mouse) -> None:
        self._pointer, self._untouched_seconds = event.hud, 0.0
        if self.pages:
            point_at(self.pages, event)
            self._after_pages()
            return
        if self._shown is None:
            return
        hit = (name for rect, name in self._shown.canvas.hotspots if rect.contains(*event.hud))
        playing = not self.paused and self.session.run.summary.outcome == "playing"
        confined = self.controls.confines_pointer and playing
        if event.kind == "press" and confined and event.button == "right":
            self._press("pointer", "menu")
        elif event.kind == "press" and not confined and (command := next(hit, None)):
            self._press("pointer", command)
        elif event.kind == "press" and self.paused:
            self._resume()
        elif event.kind == "release" and "pointer" in self.held:
            self.key_up("pointer")
        elif not self.paused and (self.count_in <= 0.0 or event.kind == "move"):
            pointer = Pointer(*event[:4], self._shown.camera, event.seconds, event.scroll)
            inputs = self.controls.pointer(pointer, self.session.run.state)
            self.session.send(inputs, deliberate=event.kind != "move")

    def lose_focus(self) -> None:
        self.pages.let_go()
        self._pause()

    def leave(self) -> None:
        self.session.close(for_good=self.host.kiosk)
        self.keeper.close(self.session.begun)
        self.host.confine_pointer(False)

    def _press(self, source: str, command: str) -> None:
        session = self.session
        if command in self.keymap.game_commands:
            if not self.paused:
                self.held[source] = command
            if not self.paused and self.count_in <= 0.0:
                session.send(self.controls.press(command, session.run.state))
        elif command == "pause":
            self._resume() if self.paused else self._pause()
        elif command == "menu" and self.pages:
            self._resume()
        elif command == "menu":
            self._open(self._result_page() if session.over else self._pause_page())
        elif command == "step" and self.paused:
            self.pages.close()
            if session.run.game.real_time:
                session.assist("stepping")
            for _ in range(round(STEP_SECONDS / MAX_FRAME_SECONDS)):
                self.host.speakers.play(session.advance(MAX_FRAME_SECONDS))
        elif command == "hint":
            session.ask_for_hint()
            if self.paused:
                self._resume()
        elif command == "help" and not (self.pages and isinstance(self.pages.page, HelpPage)):
            self._open(HelpPage.of_game(self.host, self.pages, session.run.game.name))
        elif command == "restart":
            self._ask_to_restart()
        elif command == "clip":
            self.host.export(session.run.replay, CLIP_SECONDS)
        else:
            self.host.perform(command)

    def _pause_page(self) -> Page:
        host, run = self.host, self.session.run

        def command_row(command: str) -> list[Row]:
            label = next(b.label for b in self.keymap.bindings if b.command == command)
            keys = self.keymap.labels(command, host.on_pad)[:1]
            row = Row(label, lambda: self._choose(command), keys=keys)
            return [] if host.kiosk and command in _OWNERS_ONLY else [row]

        def rows() -> list[Row]:
            self.keymap = Keymap.stored(host.settings, run.game.name)
            commands = ("hint", "restart", "help", "step", *_OWNERS_ONLY)
            settings = settings_page(host, self.pages, [run.game.name])
            return [
                Row("Resume", self.pages.close, keys=self.keymap.labels("menu", host.on_pad)[:1]),
                *(row for command in commands for row in command_row(command)),
                *[Row("Settings", lambda: self.pages.open(settings))] * (not host.kiosk),
                Row("Main menu", lambda: host.perform("home"), "" if host.kiosk else "saved"),
            ]

        return Page("Paused", f"{run.game.title} · {run.replay.header.setup.mode}", rows)

    def _choose(self, command: str) -> None:
        """Some commands from the pause page take it away, but leave the game paused."""
        if command in ("screenshot", "step"):
            self.pages.close()
            self._stays_paused = True
        self._press("page", command)

    def _result_page(self) -> Page:
        host, replay = self.host, self.session.run.replay

        def rows() -> list[Row]:
            owners = [
                Row("Watch the replay", lambda: watch(host, replay)),
                Row("Save as a video", lambda: host.export(replay)),
                keep_row(host, self.keeper.save.path),
            ]
            return [
                Row("Play again", self._restart, keys=self.keymap.labels("restart", host.on_pad)),
                Row("Back to the board", self.pages.close),
                *owners * (not host.kiosk),
                Row("Main menu", lambda: host.perform("home")),
            ]

        return ResultPage(self.session.stage, self.keeper.standing, self.keeper.best, rows)

    def _open_result(self) -> None:
        def sign(initials: str) -> None:
            self.keeper.sign(initials)
            self.pages.back()

        self.held.clear()
        self.host.dissolve()
        self.pages.open(self._result_page())
        if self.keeper.standing.rank:
            score, initials = self.session.run.summary.score, self.host.settings["initials"]
            self.pages.open(InitialsPage(score, self.keeper.standing, initials, sign))

    def _ask_to_restart(self) -> None:
        run = self.session.run
        if run.summary.outcome != "playing" or not (run.summary.moves or run.summary.score):
            self._restart()
        elif not self.pages or self.pages.page.title != _GIVE_UP:
            rows = [Row("Keep playing", self.pages.close), Row("Restart", self._restart)]
            self._open(Page(_GIVE_UP, run.game.title, lambda: rows))

    def _restart(self) -> None:
        run = self.session.run
        self.session.close(for_good=True)
        self.keeper.close(self.session.begun)
        setup = run.replay.header.setup
        options = {**setup.options, **self._handling_changes()}
        header = Header(run.game, replace(setup, seed=fresh_seed(), options=options))
        self.host.show(PlayScreen.new_game(self.host, header))

    def _open(self, page: Page) -> None:
        self._pause()
        self.pages.open(page)

    def _after_pages(self) -> None:
        if not self.pages and self.host.screen is self and not self._stays_paused:
            self._resume()
        self._stays_paused = False

    def _pause(self) -> None:
        if not self.paused:
            self.paused = True
            self.held.clear()
            self.controls.let_go()
            self.session.let_go()

    def _resume(self) -> None:
        game = self.session.run.game
        self.paused, self._untouched_seconds = False, 0.0
        self.pages.close()
        self.keymap = Keymap.stored(self.host.settings, game.name)
        changes = self._handling_changes().items()
        inputs = ((key, int(value)) for key, value in changes if not isinstance(value, str))
        self.session.send(tuple(filter(game.allows, inputs)), deliberate=False)
        if game.real_time and self.session.run.summary.outcome == "playing":
            self.count_in = COUNT_IN_BEATS * BEAT_SECONDS

    def _handling_changes(self) -> dict[str, Value]:
        """Each option that the person has set or reset since this screen opened."""
        game = self.session.run.game
        chosen = chosen_handling(self.host.settings, game)
        differing = chosen.items() ^ self._handling.items()
        self._rehandled |= {key for key, _ in differing}
        return {
            o.key: chosen.get(o.key, o.default) for o in game.options if o.key in self._rehandled
        }

    def _count(self, step: float) -> None:
        """Keys that are held as the count ends are pressed then; taps during it are dropped."""
        beat = math.ceil(self.count_in / BEAT_SECONDS)
        self.count_in -= step
        if math.ceil(self.count_in / BEAT_SECONDS) != beat:
            self.host.speakers.play(chime("accept" if self.count_in <= 0.0 else "up"))
        for command in dict.fromkeys(self.held.values()) if self.count_in <= 0.0 else ():
            self.session.send(self.controls.press(command, self.session.run.state))
