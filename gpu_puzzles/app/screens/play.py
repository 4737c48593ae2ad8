"""The screen on which a person plays."""

from collections.abc import Iterable
from dataclasses import replace
from functools import partial

from gpu_puzzles import catalog
from gpu_puzzles.app.captures import CLIP_SECONDS
from gpu_puzzles.app.input.keymap import Keymap
from gpu_puzzles.app.pages import play_pages
from gpu_puzzles.app.pages.help_page import LessonsPage
from gpu_puzzles.app.pages.new_game import HandlingChanges, under_current_rules
from gpu_puzzles.app.pages.result_pages import InitialsPage
from gpu_puzzles.app.play.count_in import CountIn
from gpu_puzzles.app.play.ghost import Ghost
from gpu_puzzles.app.play.opponent_news import OpponentNews
from gpu_puzzles.app.play.picture import GamePicture
from gpu_puzzles.app.play.prompt_fades import PromptFades
from gpu_puzzles.app.play.scorekeeper import SAME_SEED, Scorekeeper
from gpu_puzzles.app.play.session import Session
from gpu_puzzles.app.screens.base import PAGE_MARGIN, Host, Mouse, Screen, point_at
from gpu_puzzles.bots.setting_up import picked_seed
from gpu_puzzles.fx.easing import clamp
from gpu_puzzles.gfx.canvas import Canvas
from gpu_puzzles.gfx.frame import Frame
from gpu_puzzles.present.frame_builder import FrameBuilder
from gpu_puzzles.present.presentation import UserState
from gpu_puzzles.present.result_sound import NEW_BEST
from gpu_puzzles.present.versus.controls import MatchControls
from gpu_puzzles.sim.clock import MAX_FRAME_SECONDS
from gpu_puzzles.sim.game import Inputs
from gpu_puzzles.sim.key_repeat import SIDES
from gpu_puzzles.sim.players import side_of
from gpu_puzzles.sim.replay import Header, Replay
from gpu_puzzles.storage import daily
from gpu_puzzles.ui.menus.hotspots import name_at, snapped
from gpu_puzzles.ui.menus.page_view import draw_pages
from gpu_puzzles.ui.menus.pages import Page, Pages, Row
from gpu_puzzles.ui.views import pause_view
from gpu_puzzles.ui.widgets import Legend

STEP_SECONDS = 0.1
ABANDONED_SECONDS = 600.0  # without input; then the game pauses, and its replay stops growing
BUTTON_REACH = 20.0  # HUD units; off the board, a click this near a button was meant for it
PAUSE_DIMMING = 0.35
LONGEST_FADE_STEP_SECONDS = 0.25
_WAYS_ON = (("pause", "Resume"), ("step", "Step"), ("menu", "Menu"))
_WAYS_FROM_THE_END = (("restart", "Play again"), ("menu", "Result"))


class PlayScreen(Screen):
    hides_pointer = True

    def __init__(
        self,
        host: Host,
        builder: FrameBuilder,
        first_inputs: Inputs = (),
        lineage: str | None = None,
    ) -> None:
        """A game that is under way must have been branched. `lineage` is a continued save's."""
        super().__init__(host)
        run = builder.run
        self.game = run.game.name
        self.session = Session(builder, host.worker)
        self.keeper = Scorekeeper(host, run, lineage)
        header, make = run.replay.header, builder.presentation.controls
        self.controls = MatchControls(header, make) if run.game.board else make(header.setup)
        self.keymap = Keymap.for_play(host.settings, header)
        self.fades = PromptFades(self.keymap.game_commands)
        self.pages = Pages(host.speakers.play, host.dissolve)
        self.picture = GamePicture(host, self.session, self.pages)
        self.paused = False
        self.count_in = CountIn(host.speakers.play)
        self.held: dict[str, str] = {}  # the command that each key or button is holding
        self._pointer: tuple[float, float] | None = None
        self._shown: Frame | None = None
        self._result_shown = False
        self._studying = False  # paused, with the board in plain view
        self._untouched_seconds = 0.0
        self._opponent_news = OpponentNews(self.session, host.notify)
        self._handling = HandlingChanges(host.settings, header, applied=not run.tick)
        if run.tick:
            self.session.let_go()
            self.session.send(first_inputs)
            self._resume()
        elif run.game.counts_in(run.replay.header.setup.mode):
            self._resume()

    @classmethod
    def new_game(cls, host: Host, header: Header) -> "PlayScreen":
        return cls(host, catalog.frame_builder(Replay(under_current_rules(host.settings, header))))

    @property
    def still(self) -> bool:
        stirring = self.takes_every_key or self.pages.moving or self.picture.replaying
        return self.paused and not stirring and (bool(self.pages) or self.fades.settled)

    @property
    def takes_every_key(self) -> bool:
        return self.pages.busy

    @property
    def keeps_pads_apart(self) -> bool:
        return len(self.session.run.replay.header.people) > 1 and not self.pages

    def update(self, elapsed: float) -> None:
        host, session, step = self.host, self.session, clamp(elapsed, 0.0, MAX_FRAME_SECONDS)
        self.pages.update(step)
        if self._on_a_button:
            self.fades.pointed()
        self.fades.update(clamp(elapsed, 0.0, LONGEST_FADE_STEP_SECONDS), self.paused)
        if not self.paused and self.count_in.running:
            self._count(step)
        elif not self.paused:
            session.send(self.controls.update(step, session.run.state))
            host.speakers.play(session.advance(elapsed, host.settings["game_speed"] / 100))
            self._untouched_seconds += step
        self._opponent_news.update(step)
        self.keeper.follow(session.begun)
        if session.over and not self._result_shown:
            self._finish()
        self._result_shown = session.over
        self.picture.update(step)
        if self._untouched_seconds > ABANDONED_SECONDS and not self.paused:
            self._pause()
        builder = session.builder
        host.confine_pointer(self._confines_pointer)
        # Under a page the music goes on, so that its settings can be heard.
        tune = builder.presentation.tune if not self.paused or len(self.pages.stack) > 1 else None
        host.speakers.set_music(
            tune, self._playing * builder.presented.tension.at(session.clock.seconds)
        )
        status = "get ready" if self.count_in.running else builder.presented.status
        status = "paused" if self.paused else status
        host.announce(self.pages.page.spoken() if self.pages else status)

    def frame(self, size: tuple[int, int]) -> Frame:
        session, look, on_pad = self.session, self.host.look, self.host.on_pad
        thinking = {"hint"} if session.awaits_hint else set()
        user = UserState(
            best=self.keeper.best,
            part_bests=self.keeper.part_bests,
            hint=session.hint,
            prompts=self.keymap.prompts(on_pad),
            legend=self.fades.legend,
            buttons=self.fades.buttons,
            pointer=None if self.pages or self._confines_pointer else self._pointer,
            held=frozenset(self.held.values()) | thinking,
            paused=self.paused and not session.over,
            daily=bool(self.keeper.table.day),
            own=self.controls.view_state(),
        )
        if self._hides_board:
            frame = self.picture.bare_place(size)
        else:
            frame = self.picture.frame(size, user, self._dimming)
        top, board = Canvas(frame.screen), frame.view.focus
        if self.pages:
            accent = session.builder.presentation.accent
            draw_pages(top, self.pages, top.screen.inset(PAGE_MARGIN), accent, look.reduced_motion)
            self.picture.draw_tag(top, board)
        elif session.over:
            pause_view.draw_footer(top, board, "ended", self._legend(_WAYS_FROM_THE_END))
        elif self.paused and self._studying:
            pause_view.draw_footer(top, board, "paused", self._legend(_WAYS_ON))
        elif self.paused:
            pause_view.draw_paused(top, board, self._legend(_WAYS_ON))
        elif self.count_in.running:
            pause_view.draw_count(top, board, self.count_in.beats_left, look.reduced_motion)
        self._shown = frame.under(top)
        return self._shown

    def key_down(self, key: str) -> None:
        command, self._untouched_seconds = self.keymap.command(key), 0.0
        if not self.pages:
            if command:
                self._pointer = None
                self.fades.pressed(command)
                self._press(key, command)
        elif self.pages.key_down(key):
            self._after_pages()
        elif command and command not in self.keymap.game_commands:
            self._press(key, command)

    def key_up(self, key: str) -> None:
        self.pages.let_go()
        self.pages.refresh()
        command = self.held.pop(key, None)
        if command and command not in self.held.values() and not self.count_in.running:
            self._send(self.controls.release(command, self.session.run.state))

    def mouse(self, event: Mouse) -> None:
        shown, confined = self._shown, self._confines_pointer
        self._pointer, self._untouched_seconds = event.hud, 0.0
        if self.pages:
            point_at(self.pages, event)
            self._after_pages()
            return
        if shown is None:
            return
        if not confined:
            self.fades.pointed()
        if event.kind == "press":
            self.fades.played_by_pointer()
        if not shown.view.focus.contains(*event.hud):
            self._pointer = snapped(shown.hotspots, event.hud, BUTTON_REACH)
        button = "" if confined else name_at(shown.hotspots, self._pointer)
        if event.kind == "press" and confined and event.button == "right":
            self._press("pointer", "menu")
        elif event.kind == "press" and button:
            self._press("pointer", button)
        elif event.kind == "press" and self.paused:
            self._resume()
        elif event.kind == "release" and "pointer" in self.held:
            self.key_up("pointer")
        elif not self.paused and (event.kind == "move" or not self.count_in.running):
            inputs = self.controls.pointer(event.through(shown.view.camera), self.session.run.state)
            self._send(inputs, deliberate=event.kind != "move")

    def lose_focus(self) -> None:
        self.pages.let_go()
        self._pause()

    def leave(self) -> None:
        self.session.close(for_good=self.host.kiosk)
        self.keeper.close(self.session.begun)
        self.host.confine_pointer(False)

    @property
    def _playing(self) -> bool:
        return not self.paused and self.session.run.summary.outcome == "playing"

    @property
    def _confines_pointer(self) -> bool:
        return self._playing and self.controls.confines_pointer

    @property
    def _on_a_button(self) -> bool:
        free = not (self.paused or self._confines_pointer)
        return bool(
            free and self._shown and self._pointer and name_at(self._shown.hotspots, self._pointer)
        )

    @property
    def _hides_board(self) -> bool:
        """In a timed game there is no thinking off the clock."""
        summary = self.session.run.summary
        at_stake = self.session.begun and summary.outcome == "playing" and not summary.assisted
        return self.paused and at_stake and self.keeper.table.timed is not None

    @property
    def _dimming(self) -> float:
        """It lifts over the count-in's last beat."""
        if self.paused:
            return 0.0 if self._studying else PAUSE_DIMMING
        return PAUSE_DIMMING * clamp(self.count_in.beats_left) if self.session.run.tick else 0.0

    def _legend(self, ways: Iterable[tuple[str, str]]) -> Legend:
        """Of those commands that the device in use has a key for."""
        keyed = ((self.keymap.labels(name, self.host.on_pad)[:1], label) for name, label in ways)
        return [(keys, label) for keys, label in keyed if keys]

    def _shows(self, kind: type[Page]) -> bool:
        return bool(self.pages) and isinstance(self.pages.page, kind)

    def _send(self, inputs: Inputs, deliberate: bool = True) -> None:
        """For an event's inputs, which keep its time."""
        self.session.send(inputs, deliberate, self.host.input_seconds)

    def _press(self, source: str, command: str) -> None:
        session = self.session
        if command in self.keymap.game_commands:
            if not self.paused:
                self.held[source] = command
                self.count_in.note_press(command)
                if not self.count_in.running:
                    self._send(self.controls.press(command, session.run.state))
        elif command == "pause":
            self._resume() if self.paused else self._pause()
        elif command == "menu" and self.pages:
            self._resume()
        elif command == "menu" and session.over:
            self._open_result()
        elif command == "menu":
            self._open(play_pages.pause_page(self.host, self.pages, session, self._choose))
        elif command == "step" and self.paused:
            self._study()
            if session.run.game.real_time or self.keeper.table.timed:
                session.assist("stepping")
            for _ in range(round(STEP_SECONDS / MAX_FRAME_SECONDS)):
                self.host.speakers.play(session.advance(MAX_FRAME_SECONDS))
        elif command == "hint":
            session.ask_for_hint()
            if self.paused:
                self._resume()
        elif command == "help" and not self._shows(LessonsPage):
            self._open(LessonsPage(self.host, self.pages, session.run.game.name, self.keymap))
        elif command == "restart":
            self._ask_to_restart()
        elif command in ("same seed", "race"):
            self._restart(same_seed=command == "same seed", race=command == "race")
        elif command == "clip":
            self.host.export(session.run.replay, CLIP_SECONDS)
        else:
            self.host.perform(command)

    def _choose(self, command: str) -> None:
        """A page's row gives a command."""
        if command == "screenshot":
            self._study()
        self._press("page", command)

    def _open_result(self, signing: bool = False) -> None:
        host, pages, session, keeper = self.host, self.pages, self.session, self.keeper
        pages.open(page := play_pages.result_page(host, pages, session, keeper, self._choose))
        if signing and keeper.standing.place:
            pages.open(InitialsPage(host, pages, page.report, keeper.save.path.name))

    def _finish(self) -> None:
        self.held.clear()
        self._open_result(signing=True)
        if self.keeper.standing.record:
            self.host.speakers.play([NEW_BEST])

    def _ask_to_restart(self) -> None:
        run = self.session.run
        at_stake = run.summary.outcome == "playing" and (run.summary.moves or run.summary.score)
        if self.session.over or not at_stake or self._shows(play_pages.GiveUpPage):
            self._restart()
            return
        again = play_pages.same_seed_rows(self.keeper, partial(self._restart, same_seed=True))
        ways = [Row("Restart", self._restart), *again]
        self._open(play_pages.GiveUpPage(self.host, self.pages, run.game.title, ways))

    def _restart(self, same_seed: bool = False, race: bool = False) -> None:
        run = self.session.run
        self.session.close(for_good=True)
        self.keeper.close(self.session.begun)
        setup = run.replay.header.setup
        options = {**setup.options, **self._handling.values()}
        seed = daily.seed_of(daily.today()) if self.keeper.table.day else picked_seed()
        setup = replace(setup, seed=setup.seed if same_seed else seed, options=options)
        screen = PlayScreen.new_game(self.host, Header(run.game, setup, run.replay.header.player))
        screen.fades = self.fades  # what has been learnt stays learnt
        if race or self.picture.ghost:
            screen.picture.ghost = Ghost.of_best(self.host, screen.keeper.table)
        if same_seed:
            screen.session.assist(SAME_SEED)
        self.host.show(screen)

    def _open(self, page: Page) -> None:
        self._pause()
        self._studying = False
        self.pages.open(page)

    def _study(self) -> None:
        self.pages.close()
        self._studying = True

    def _after_pages(self) -> None:
        header = self.session.run.replay.header
        self.keymap = Keymap.for_play(self.host.settings, header)  # a key may have been rebound
        if self.paused and not (self.pages or self._studying) and self.host.screen is self:
            self._resume()

    def _pause(self) -> None:
        if not self.paused:
            self.paused = True
            self.held.clear()
            self.controls.let_go()
            self.session.let_go()

    def _resume(self) -> None:
        game = self.session.run.game
        self.paused, self._studying, self._untouched_seconds = False, False, 0.0
        self.pages.close()
        self.session.send(self._handling.inputs(), deliberate=False)
        if game.real_time and self.session.run.summary.outcome == "playing":
            self.count_in.start()
            for key in sorted(self.host.held):  # since before the count, as through a restart
                if (command := self.keymap.command(key)) and side_of(command)[1] in SIDES:
                    self._press(key, command)

    def _count(self, step: float) -> None:
        """Keys that are held as the count ends are pressed then, charged. Taps are dropped."""
        if self.session.awaits_bot:
            return
        self.count_in.update(step)
        if not self.count_in.running:
            for command in dict.fromkeys(self.held.values()):
                pressed = self.controls.press(command, self.session.run.state)
                self.session.send(pressed + self.count_in.charges(command, pressed))
