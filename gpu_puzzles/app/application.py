"""All that outlives a screen. It needs no window, which only feeds and draws it."""

import math
from collections.abc import Callable, Hashable, Iterator
from datetime import datetime
from itertools import islice

from gpu_puzzles.app.activity import Activity
from gpu_puzzles.app.captures import Captures
from gpu_puzzles.app.dissolve import Dissolve
from gpu_puzzles.app.frame_times import FrameTimes
from gpu_puzzles.app.input.keymap import PAD, Keymap
from gpu_puzzles.app.input.pads import (
    LOOK_STICK,
    PLUGGED,
    UNPLUGGED,
    PadEvent,
    Pads,
    past_dead_zone,
)
from gpu_puzzles.app.look import look_of
from gpu_puzzles.app.notices import Notices
from gpu_puzzles.app.options import WindowOptions
from gpu_puzzles.app.play import visit
from gpu_puzzles.app.schedules import Schedules
from gpu_puzzles.app.screens.attract import AttractScreen
from gpu_puzzles.app.screens.base import Mouse, Screen
from gpu_puzzles.app.screens.dark import DarkScreen
from gpu_puzzles.app.screens.menu import MenuScreen
from gpu_puzzles.app.screens.play import PlayScreen
from gpu_puzzles.app.screens.watch import WatchScreen
from gpu_puzzles.attract.faults import Faults
from gpu_puzzles.attract.supply import Samples
from gpu_puzzles.audio.speakers import Speakers
from gpu_puzzles.base.streams import print_status
from gpu_puzzles.base.textfile import MEGABYTE
from gpu_puzzles.base.worker import Worker
from gpu_puzzles.film.clips.clip import Still
from gpu_puzzles.fx.easing import clamp
from gpu_puzzles.gfx.canvas import Canvas
from gpu_puzzles.gfx.frame import Frame, Size, turned_size
from gpu_puzzles.gfx.look import TIERS
from gpu_puzzles.gfx.scene import with_upcoming_pictures
from gpu_puzzles.sim.clock import ticks
from gpu_puzzles.sim.replay import Replay
from gpu_puzzles.storage.pruning import pruning
from gpu_puzzles.storage.scores import Scores
from gpu_puzzles.storage.settings import Settings

KIOSK_IDLE_SECONDS = 45.0
LONGEST_STEP_SECONDS = 0.25  # a jump of the clock counts for no more on any timer
PRUNE_FILES_A_FRAME = 25
OWNERS_COMMANDS = ("quit", "fullscreen", "screenshot", "frame_times")


class Application:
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
        self.samples = Samples()
        self.faults = Faults()
        self.captures = Captures(self.notify)
        self.frame_times = FrameTimes()
        self.screen = Screen(self)
        self.on_pad = False
        self.pads_plugged: set[Hashable] = set()
        # The window keeps these current:
        self.monitors = 1
        self.automatic_quality = "high"
        self.refresh_seconds = 1 / 60
        self.focused = self.visible = True
        self.input_seconds = 0.0
        # And acts on these:
        self.pointer_confined = False
        self.screenshot_wanted = False
        self.closing = False
        self._closed = False
        self._working_tiers = list(TIERS)
        self._follow_settings()
        self._pads = Pads()
        self.held: set[str] = set()
        self._schedules = Schedules(options, self.scores)
        self._game = options.games[0]  # the menu comes back to it
        self._quits_after_video = False
        self._announced = ""
        self._activity = Activity()
        self._dissolve = Dissolve()
        self._foreseen = False  # the last frame's next picture has been handed out
        self._pruning: Iterator[None] = iter(())

    # What screens ask for

    def show(self, screen: Screen) -> None:
        old, self.screen = self.screen, screen
        old.leave()
        self._game = old.game or self._game
        self._activity.open_screen()
        minutes = self.options.show_file.visitor_minutes
        if self.kiosk and minutes and isinstance(screen, PlayScreen):
            screen.session.last_tick = screen.session.run.tick + ticks(60 * minutes)
        if isinstance(old, PlayScreen):
            self._pruning = self._prune_steps()
        self.speakers.set_music(None)
        self.dissolve()

    def dissolve(self) -> None:
        self.stir()
        if not self.look.reduced_motion:
            self._dissolve.begin()

    def announce(self, status: str) -> None:
        if self.options.announce and status != self._announced:
            self._announced = status
            print_status(status)

    def notify(self, message: str) -> None:
        self.notices.add(message)

    def confine_pointer(self, confined: bool) -> None:
        self.pointer_confined = confined

    def export(self, replay: Replay, last_seconds: float | None = None) -> None:
        if not self.kiosk:
            self.captures.save_video(replay, self.look, last_seconds)

    def export_still(self, replay: Replay, still: Still) -> None:
        if not self.kiosk:
            self.captures.save_still(replay, self.look, still)

    def watch(self, replay: Replay, on_exit: Callable[[], object]) -> None:
        self.show(WatchScreen(self, replay, on_exit))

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
        elif command == "quit" and self.captures.busy and not self._quits_after_video:
            self._quits_after_video = True
            self.notify(f"Quitting once the {self.captures.noun} is saved. Quit again to drop it.")
        elif command == "quit":
            self.closing = True

    def menu_screen(self) -> Screen:
        return MenuScreen(self, self.samples, self.options.games, self._game)

    def attract_screen(self) -> Screen:
        invites = not self.options.screensaver
        return AttractScreen(self, self.samples, self._schedules.next(), invites)

    # What the window asks for

    @property
    def resting(self) -> bool:
        """The picture on screen is still the right one."""
        return self._activity.settled

    @property
    def keeps_awake(self) -> bool:
        return self.kiosk or (self.screen.keeps_awake and not self.options.screensaver)

    @property
    def hides_pointer(self) -> bool:
        unused = self.screen.hides_pointer and self._activity.pointer_unused
        return self.options.screensaver or self.on_pad or unused

    def stir(self) -> None:
        self._activity.stir()

    def end(self) -> None:
        """The owner's way out, which a kiosk takes too. Safe in a signal handler or a thread."""
        self.closing = True

    def give_up_quality(self) -> None:
        """The driver has failed at this tier, so it and those above are not used again."""
        del self._working_tiers[self._working_tiers.index(self.look.quality) :]
        self._dissolve = Dissolve()  # its picture is of that tier
        self._follow_settings()

    def follow_video(self) -> None:
        """All that goes on while the window is hidden."""
        self.captures.poll()
        self.closing |= self._quits_after_video and not self.captures.busy

    def update(self, elapsed: float) -> None:
        step = clamp(elapsed, 0.0, LONGEST_STEP_SECONDS)
        self.input_seconds = 0.0
        self.worker.poll()
        self.follow_video()
        list(islice(self._pruning, PRUNE_FILES_A_FRAME))
        self.notices.update(step)
        self._dissolve.update(step)
        self._activity.update(step, holding=bool(self.held) and not self.kiosk)
        if self._activity.idle_seconds > self._idle_limit():
            self.perform("attract")
        self._follow_quiet_hours()
        self._follow_settings()
        self.screen.update(elapsed)
        if not self.screen.still or self.notices.ages or self.captures.busy:
            self.stir()

    def frame(self, size: Size) -> Frame:
        screen, turns = self.screen, self.options.show_file.turns
        frame = self._dissolve.over(screen.frame(turned_size(size, turns)))
        top = Canvas(frame.screen)
        if isinstance(screen, PlayScreen) and not screen.pages:
            visit.draw_badge(top, screen.session, self._activity.screen_seconds)
        self.frame_times.draw(top, self.refresh_seconds)
        self.notices.draw(top, self.captures.status)
        return frame.under(top).as_inset("turned", turns) if turns else frame.under(top)

    def upcoming(self, size: Size) -> Frame | None:
        """A frame to get ready for, each once: this with its next picture, or the screen's own."""
        last = self._dissolve.last
        scene = last and with_upcoming_pictures(last.scene)
        foreseen, self._foreseen = self._foreseen, bool(scene)
        if last and scene and not foreseen:
            return Frame(scene, last.view)
        return self.screen.upcoming(turned_size(size, self.options.show_file.turns))

    def has_use_for(self, key: str) -> bool:
        """It is bound on this screen, or a page is waiting for any key."""
        screen = self.screen
        keymap = (
            screen.keymap
            if isinstance(screen, PlayScreen)
            else Keymap.stored(self.settings, screen.game)
        )
        return self.screen.takes_every_key or keymap.command(key) is not None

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
        if self._activity.point(event.pixels, only_moved=event.kind == "move"):
            self._wake(on_pad=False)
        if not self.closing:
            self.screen.mouse(event)

    def pad(self, event: PadEvent) -> None:
        """Pads report to every window, so only the one with the keyboard takes their presses."""
        if event.control == PLUGGED:
            self.pads_plugged.add(event.pad)
            return
        self.input_seconds = 0.0
        dead_zone, apart = self.settings["dead_zone"] / 100, self.screen.keeps_pads_apart
        if event.control == LOOK_STICK:  # it presses no button
            self.screen.look_round(*past_dead_zone(event, dead_zone if self.focused else 1.0))
            return
        if event.control == UNPLUGGED and event.pad in self._pads.sides:
            self.notify(f"Player {self._pads.sides[event.pad] + 1}'s pad has been unplugged.")
        elif apart and self.focused and (side := self._pads.join(event, dead_zone)) is not None:
            self.notify(f"A pad has joined as player {side + 1}.")
            return
        for key, down in self._pads.feed(event, dead_zone, apart):
            if self.focused and self.visible:
                self.key_down(key) if down else self.key_up(key)
        if event.control == UNPLUGGED:
            self.pads_plugged.discard(event.pad)
            self.lose_focus()

    def lose_focus(self) -> None:
        self.stir()
        self.held.clear()
        if not self._closed:
            self.screen.lose_focus()

    def close(self) -> None:
        if self._closed:
            return
        self._closed = self.closing = True
        try:
            self.screen.leave()
            self.settings.save()
            self.scores.save()
            self.prune()
            self.scores.close()
        finally:
            self.captures.cancel()
            self.worker.close()
            self.speakers.close()

    def prune(self) -> None:
        list(self._prune_steps())

    def _prune_steps(self) -> Iterator[None]:
        cap_bytes = self.settings["replay_megabytes"] * MEGABYTE
        return pruning(cap_bytes, self.scores.may_list)

    def _wake(self, on_pad: bool) -> None:
        self.stir()
        self._activity.touch()
        self.on_pad = on_pad
        self.closing |= self.options.screensaver

    def _follow_quiet_hours(self) -> None:
        """Only the show goes dark, never a game. The bots and the sound device are let go."""
        options, hours = self.options, self.options.show_file.quiet_hours
        quiet = (
            hours is not None and not self._activity.woken and hours.cover(datetime.now().time())
        )
        if isinstance(self.screen, AttractScreen if quiet else DarkScreen):
            self.speakers.close()
            self.speakers = Speakers(quiet or options.muted or options.screensaver)
            self.show(DarkScreen(self) if quiet else self.attract_screen())
            if quiet:
                self.worker.close()

    def _idle_limit(self) -> float:
        if isinstance(self.screen, AttractScreen | DarkScreen):
            return math.inf
        if self.kiosk:
            return KIOSK_IDLE_SECONDS
        return math.inf if self.look.reduced_motion else self.screen.idle_limit or math.inf

    def _follow_settings(self) -> None:
        settings = self.settings
        quality = self.automatic_quality if settings["quality"] == "auto" else settings["quality"]
        quality = quality if quality in self._working_tiers else self._working_tiers[-1]
        self.look = look_of(settings, quality, self.options.backgrounds)
        levels = (settings[key] * settings[f"{key}_volume"] / 100 for key in ("effects", "music"))
        self.speakers.set_volumes(*levels)
