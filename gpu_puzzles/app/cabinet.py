"""The cabinet: all that outlives a screen. It needs no window, which only feeds and draws it."""

import math
import secrets
from dataclasses import dataclass, field
from pathlib import Path

from gpu_puzzles import catalog
from gpu_puzzles.app.attract import AttractScreen, WallScreen
from gpu_puzzles.app.keymap import PAD, Keymap
from gpu_puzzles.app.menu import MenuScreen
from gpu_puzzles.app.notices import Notices, capture_path
from gpu_puzzles.app.pacing import FrameTimes
from gpu_puzzles.app.pads import UNPLUGGED, PadEvent, Pads
from gpu_puzzles.app.play import PlayScreen
from gpu_puzzles.app.rounds import Demos
from gpu_puzzles.app.screen import Mouse, Screen
from gpu_puzzles.audio.speakers import Speakers
from gpu_puzzles.fx.easing import smooth
from gpu_puzzles.gfx.canvas import Canvas
from gpu_puzzles.gfx.collage import Collage, Inset
from gpu_puzzles.gfx.look import Look
from gpu_puzzles.sim.casting import EXPERT
from gpu_puzzles.sim.clock import TICK_RATE
from gpu_puzzles.sim.errors import RefusalError
from gpu_puzzles.sim.replay import Replay
from gpu_puzzles.sim.textfile import MEGABYTE
from gpu_puzzles.sim.worker import Worker
from gpu_puzzles.storage import library
from gpu_puzzles.storage.scores import Scores
from gpu_puzzles.storage.settings import Settings
from gpu_puzzles.studio.attract import Programme
from gpu_puzzles.studio.clips import Export, start_export

DISSOLVE_SECONDS = 0.25
KIOSK_IDLE_SECONDS = 45.0
SETTLE_SECONDS = 0.8  # after the last stir, a still screen is drawn for this long
LONGEST_STEP_SECONDS = 0.25  # a jump of the clock counts for no more on any timer
POINTER_LINGERS_SECONDS = 2.0
WAKING_PIXELS = 12.0  # a pointer that moves less has only been jogged
OWNERS_COMMANDS = ("quit", "fullscreen", "screenshot", "frame_times")


@dataclass(frozen=True)
class WindowOptions:
    """What flags have asked for. None leaves a matter to the settings."""

    size: tuple[int, int] = (1280, 720)
    fullscreen: bool | None = None
    monitor: int | None = None  # from 1
    quality: str | None = None
    reduced_motion: bool | None = None
    backgrounds: Path | None = None
    muted: bool = False
    announce: bool = False
    # The attract show:
    games: tuple[str, ...] = field(default_factory=lambda: tuple(catalog.PACKAGES))
    bot: str = EXPERT
    seed: int | None = None
    wall: bool = False
    kiosk: bool = False
    screensaver: bool = False


class Cabinet:
    def __init__(self, options: WindowOptions) -> None:
        self.options = options
        self.kiosk = options.kiosk
        self.notices = Notices()
        self.settings = Settings(self.notify)
        self.settings.frozen = options.kiosk
        for key in ("fullscreen", "monitor", "quality", "reduced_motion"):
            if getattr(options, key) is not None:
                self.settings.overrides[key] = getattr(options, key)
        self.scores = Scores(self.notify)
        self.worker = Worker()
        self.speakers = Speakers(options.muted or options.screensaver)
        self.demos = Demos()
        self.frame_times = FrameTimes()
        self.screen = Screen(self)
        self.on_pad = False
        # The window keeps these current, and acts on the next three.
        self.monitors = 1
        self.automatic_quality = "high"
        self.refresh_seconds = 1 / 60
        self.pointer_confined = False
        self.screenshot_wanted = False
        self.closing = False
        self._follow_settings()
        self._pads = Pads()
        self.held: set[str] = set()
        self._seed = options.seed
        self._game = options.games[0]  # the menu comes back to it
        self._export: Export | None = None
        self._quits_after_export = False
        self._announced = ""
        self._idle_seconds = self._quiet_seconds = self._pointer_seconds = 0.0
        self._pointer_rest: tuple[float, float] | None = None
        self._last: tuple[Collage, tuple[int, int]] | None = None
        self._veil: Inset | None = None
        self._veil_age = 0.0

    # What screens ask for

    def show(self, screen: Screen) -> None:
        old, self.screen = self.screen, screen
        old.leave()
        self._game = old.game or self._game
        self._idle_seconds = 0.0
        if isinstance(old, PlayScreen):
            self.prune()
        self.speakers.set_music(None)
        self.dissolve()

    def dissolve(self) -> None:
        self.stir()
        if self._last and not self.look.reduced_motion:
            collage, size = self._last
            self._veil, self._veil_age = (
                Inset(object(), collage, size, collage.frame.canvas.screen),
                0.0,
            )

    def announce(self, status: str) -> None:
        if self.options.announce and status != self._announced:
            self._announced = status
            print(status, flush=True)

    def notify(self, message: str) -> None:
        self.notices.add(message)

    def confine_pointer(self, confined: bool) -> None:
        self.pointer_confined = confined

    def export(self, replay: Replay, last_seconds: float | None = None) -> None:
        if self._export:
            self.notify("A video is being saved already.")
        elif not self.kiosk:
            start = max(0.0, replay.length / TICK_RATE - (last_seconds or math.inf))
            try:
                self._export = start_export(replay, capture_path(".mp4"), self.look, start)
            except RefusalError as error:
                self.notify(f"The video was not saved. {error}")

    def perform(self, command: str) -> None:
        if self.kiosk and command in OWNERS_COMMANDS:
            return
        if command == "home":
            self.show(Screen(self))  # the menu must see the save that the old screen leaves
            self.show(self.menu_screen())
        elif command == "attract":
            self.show(Screen(self))
            self.show(self.attract_screen())
        elif command == "fullscreen":
            self.settings.change(("fullscreen",), not self.settings["fullscreen"])
        elif command == "frame_times":
            self.frame_times.shown = not self.frame_times.shown
        elif command == "screenshot":
            self.screenshot_wanted = True
        elif command == "quit" and self._export and not self._quits_after_export:
            self._quits_after_export = True
            self.notify("Quitting once the video is saved. Quit again to drop it.")
        elif command == "quit":
            self.closing = True

    def menu_screen(self) -> Screen:
        return MenuScreen(self, self.demos, self.options.games, self._game)

    def attract_screen(self) -> Screen:
        """Only the first show of a run takes the seed that was asked for."""
        options = self.options
        seed, self._seed = secrets.randbits(60) if self._seed is None else self._seed, None
        first = options.games.index(self._game) if self._game in options.games else 0
        programme = Programme(options.games[first:] + options.games[:first], options.bot, seed)
        kind = WallScreen if options.wall else AttractScreen
        return kind(self, self.demos, programme, invites=not options.screensaver)

    # What the window asks for

    @property
    def resting(self) -> bool:
        """The picture on screen is still the right one."""
        return self._quiet_seconds > SETTLE_SECONDS

    @property
    def keeps_awake(self) -> bool:
        return self.kiosk or (self.screen.keeps_awake and not self.options.screensaver)

    @property
    def hides_pointer(self) -> bool:
        unused = self.screen.hides_pointer and self._pointer_seconds > POINTER_LINGERS_SECONDS
        return self.options.screensaver or self.on_pad or unused

    def stir(self) -> None:
        self._quiet_seconds = 0.0

    def update(self, elapsed: float) -> None:
        step = min(max(elapsed, 0.0), LONGEST_STEP_SECONDS)
        self.worker.poll()
        if self._export and (message := self._export.poll()):
            self._export = None
            self.notify(message)
            self.closing |= self._quits_after_export
        self.notices.update(step)
        self._veil_age += step
        self._quiet_seconds += step
        self._pointer_seconds += step
        self._idle_seconds = 0.0 if self.held and not self.kiosk else self._idle_seconds + step
        if self._idle_seconds > self._idle_limit():
            self.perform("attract")
        self._follow_settings()
        self.screen.update(elapsed)
        if not self.screen.still or self.notices.ages or self._export:
            self.stir()

    def collage(self, size: tuple[int, int]) -> Collage:
        frame, layers = self.screen.collage(size)
        screen = frame.canvas.screen
        if self._veil and self._veil_age < DISSOLVE_SECONDS:
            opacity = 1.0 - smooth(self._veil_age / DISSOLVE_SECONDS)
            layers += (self._veil._replace(rect=screen, opacity=opacity),)
        self._veil = self._veil and self._veil._replace(content=None)
        # Its insets are drawn by the time that this is needed, so it holds none of their content.
        drawn = (a._replace(content=None) if isinstance(a, Inset) else a for a in layers)
        self._last = (Collage(frame, tuple(drawn)), size)
        top = Canvas(screen)
        self.frame_times.draw(top, self.refresh_seconds)
        self.notices.draw(
            top, f"Saving a video · {self._export.progress:.0%}" if self._export else ""
        )
        return Collage(frame, (*layers, top))

    def key_down(self, key: str) -> None:
        self._wake(on_pad=key.startswith(PAD))
        if self.closing:
            return
        self.held.add(key)
        command = None if self.screen.takes_every_key else Keymap.stored(self.settings).command(key)
        if command in ("screenshot", "frame_times", "fullscreen"):
            self.perform(command)
        else:
            self.screen.key_down(key)

    def key_up(self, key: str) -> None:
        self.stir()
        self.held.discard(key)
        self.screen.key_up(key)

    def mouse(self, event: Mouse) -> None:
        self.stir()
        self._pointer_seconds = 0.0
        rest = self._pointer_rest = self._pointer_rest or event.pixels
        if event.kind != "move" or math.dist(rest, event.pixels) > WAKING_PIXELS:
            self._pointer_rest = event.pixels
            self._wake(on_pad=False)
        if not self.closing:
            self.screen.mouse(event)

    def pad(self, event: PadEvent) -> None:
        for key, down in self._pads.feed(event, self.settings["dead_zone"] / 100):
            self.key_down(key) if down else self.key_up(key)
        if event.control == UNPLUGGED:
            self.lose_focus()

    def lose_focus(self) -> None:
        self.stir()
        self.held.clear()
        self.screen.lose_focus()

    def close(self) -> None:
        try:
            self.screen.leave()
            self.settings.save()
            self.scores.close()
            self.prune()
        finally:
            if self._export:
                self._export.cancel()
            self.worker.close()
            self.speakers.close()

    def prune(self) -> None:
        """Nothing goes unless the scores can be read, since they say which replays must stay."""
        spared = {score.replay for score in self.scores.listed()}
        if self.scores.readable:
            library.prune(self.settings["replay_megabytes"] * MEGABYTE, spared)

    def _wake(self, on_pad: bool) -> None:
        self.stir()
        self.on_pad, self._idle_seconds = on_pad, 0.0
        self.closing |= self.options.screensaver

    def _idle_limit(self) -> float:
        if isinstance(self.screen, AttractScreen):
            return math.inf
        if self.kiosk:
            return KIOSK_IDLE_SECONDS
        return math.inf if self.look.reduced_motion else self.screen.idle_limit or math.inf

    def _follow_settings(self) -> None:
        settings = self.settings
        self.look = Look(
            self.automatic_quality if settings["quality"] == "auto" else settings["quality"],
            settings["reduced_motion"],
            settings["shake"] / 100,
            settings["flash"] / 100,
            backgrounds=self.options.backgrounds,
        )
        levels = (settings[key] * settings[f"{key}_volume"] / 100 for key in ("effects", "music"))
        self.speakers.set_volumes(*levels)
