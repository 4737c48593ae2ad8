"""The replay viewer. It only reads: taking over goes on in a copy."""

import math
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from gpu_puzzles.app.captures import CLIP_SECONDS
from gpu_puzzles.app.input.keymap import Keymap
from gpu_puzzles.app.pages.help_page import HelpPage
from gpu_puzzles.app.play.scorekeeper import TAKEN_OVER
from gpu_puzzles.app.screens.base import PAGE_MARGIN, UNDER_A_PAGE, Host, Mouse, Screen, point_at
from gpu_puzzles.app.screens.play import PlayScreen
from gpu_puzzles.app.watch import bar, keys
from gpu_puzzles.app.watch.camera import WatchCamera
from gpu_puzzles.app.watch.inputs import InputLamps
from gpu_puzzles.app.watch.playback import Playback
from gpu_puzzles.film.clips.clip import Still
from gpu_puzzles.gfx.canvas import Canvas, screen_for
from gpu_puzzles.gfx.frame import Frame
from gpu_puzzles.gfx.look import HudPart
from gpu_puzzles.gfx.rect import Rect
from gpu_puzzles.present.frame_builder import USUAL
from gpu_puzzles.present.presentation import UserState
from gpu_puzzles.present.versus.hud import keys_layout
from gpu_puzzles.sim.clock import MAX_FRAME_SECONDS
from gpu_puzzles.sim.players import FIRST
from gpu_puzzles.sim.replay import Replay
from gpu_puzzles.ui.menus.hotspots import Hotspots, name_at
from gpu_puzzles.ui.menus.page_view import draw_pages
from gpu_puzzles.ui.menus.pages import Page, Pages, Row

REPEAT_DELAY_SECONDS, REPEAT_SECONDS = 0.35, 0.08
DRAG_FROM_UNITS = 6.0  # a press that moves less is a click


class WatchScreen(Screen):
    hides_pointer = True

    def __init__(
        self, host: Host, replay: Replay, on_exit: Callable[[], object], directed: bool = False
    ) -> None:
        super().__init__(host)
        self.playback = Playback(replay)
        self.playback.directed = directed
        self.game = replay.header.game.name
        self.shows_inputs = True
        self.camera = WatchCamera(self.playback, host.dissolve)
        self._on_exit = on_exit
        self._lamps = [InputLamps(replay, side) for side in range(len(replay.header.players))]
        self._pages = Pages(host.speakers.play)
        self._held: tuple[str, str] | None = None  # a key or the pointer, and its command
        self._repeats_in = 0.0
        self._pointer: tuple[float, float] | None = None
        self._scrubbing = False
        self._grip: Mouse | None = None  # the press on the picture, or its last move in a drag
        self._dragged = False
        self._stick = (0.0, 0.0)
        self._size = (1, 1)  # of the last frame
        self._hotspots: Hotspots = []
        self._scale = 1.0  # from the window's HUD units to those of the last frame

    @property
    def still(self) -> bool:
        waits = self.playback.paused or bool(self._pages)
        return waits and self.playback.indexer.done and not self._held and not any(self._steering)

    def update(self, elapsed: float) -> None:
        playback, speakers = self.playback, self.host.speakers
        self._pages.update(elapsed)
        self._repeats_in -= min(elapsed, MAX_FRAME_SECONDS)  # one slow frame must not repeat a tap
        if self._held and self._repeats_in <= 0.0:
            self._repeats_in = REPEAT_SECONDS
            self.perform(self._held[1])
        self.camera.steer(*self._steering, min(elapsed, MAX_FRAME_SECONDS))
        playback.calm = self.host.look.reduced_motion
        playback.index()
        speakers.play(playback.advance(0.0 if self._scrubbing or self._pages else elapsed))
        builder = playback.builder
        tune = None if playback.paused else builder.presentation.tune
        speakers.set_music(tune, builder.presented.tension.at(playback.seconds))
        status = " · ".join(filter(None, (playback.status, self.camera.name)))
        self.host.announce(self._pages.page.spoken() if self._pages else status)

    def frame(self, size: tuple[int, int]) -> Frame:
        playback, look, window = self.playback, self.host.look, screen_for(*size)
        builder, user = playback.builder, UserState(paused=playback.paused)
        footer_share = bar.HEIGHT / window.height
        composition = (UNDER_A_PAGE if self._pages else USUAL)._replace(footer_share=footer_share)
        filming, self._size = self.camera.filming(size, look), size
        if filming:
            look = replace(look, hud=look.hud & (HudPart.CLEAN | HudPart.STATUS))
        frame = builder.frame(playback.seconds, size, look, user, composition, filming)
        screen, layout = builder.layout(size, look, user, composition, filmed=bool(filming))
        top, accent = Canvas(screen), frame.scene.world.mood.accent
        self._scale = screen.width / window.width
        if self._pages:
            draw_pages(top, self._pages, screen.inset(PAGE_MARGIN), accent, look.reduced_motion)
            return frame.under(top)
        for side, lamps in enumerate(self._lamps if self.shows_inputs and not filming else ()):
            lamps.draw(top, keys_layout(layout, side), playback.seconds, accent)
        height = footer_share * screen.height
        footer = Rect(0.0, screen.bottom - height, screen.width, height)
        labels = keys.labels(self.host.on_pad)
        bar.draw(top, footer, layout.board, playback, accent, self._pointer, labels)
        self._hotspots = top.hotspots
        return frame.under(top)

    def key_down(self, key: str) -> None:
        command = keys.KEYMAP.command(key)
        if self._choosing:
            self._pages.key_down(key)
        elif self._pages:
            self._pages.close()
        elif command:
            self._press(key, command)
        elif key in keys.ZOOMS:
            self.camera.zoom(keys.ZOOMS[key])
        elif Keymap.stored(self.host.settings).command(key) == "clip":
            self._save_clip()

    def key_up(self, key: str) -> None:
        self._pages.let_go()
        if self._held and self._held[0] == key:
            self._held = None

    def mouse(self, event: Mouse) -> None:
        x, y = self._pointer = (event.hud[0] * self._scale, event.hud[1] * self._scale)
        if self._choosing:
            point_at(self._pages, event._replace(hud=(x, y)))
        elif event.kind == "release":
            if self._grip and self._grip.clicked and not self._dragged:
                self.perform("pause")
            self._scrubbing, self._grip = False, None
            self.key_up("pointer")
        elif event.kind == "scroll" and (self.camera.free or self._grip):
            self._dragged = True
            self.camera.zoom(event.scroll)
        elif event.notches:
            self.perform("faster" if event.notches > 0 else "slower")
        elif event.kind == "press" and self._pages:
            self._pages.close()
        elif event.kind == "move" and self._grip:
            self._drag(self._grip, event.hud)
        elif event.kind == "press" and not name_at(self._hotspots, (x, y)):
            self._grip, self._dragged = event, False
        elif event.clicked:
            command = name_at(self._hotspots, (x, y))
            self._scrubbing = command == bar.TIMELINE
            if not self._scrubbing:
                self._press("pointer", command)
        if self._scrubbing:
            track = next(rect for rect, name in self._hotspots if name == bar.TIMELINE)
            self.playback.seek((x - track.x) / track.width * self.playback.length)

    def look_round(self, right: float, up: float) -> None:
        self._stick = (right, up)

    def lose_focus(self) -> None:
        self._held, self._scrubbing, self._grip, self._stick = None, False, None, (0.0, 0.0)

    def perform(self, command: str) -> None:
        playback = self.playback
        if command == "pause":
            playback.toggle_pause()
        elif command in keys.STEPS:
            playback.paused = True
            playback.seek(playback.destination + keys.STEPS[command])
        elif command in keys.SKIPS:
            playback.seek(playback.destination + keys.SKIPS[command])
        elif command in ("slower", "faster"):
            playback.shift_speed(1 if command == "faster" else -1)
        elif command in ("previous", "next"):
            playback.seek_moment(forward=command == "next")
        elif command in ("start", "end"):
            playback.seek(0.0 if command == "start" else playback.length)
        elif command == "inputs":
            self.shows_inputs = not self.shows_inputs
        elif command == "director":
            self.camera.toggle_director()
        elif command == "slow motion":
            self.camera.toggle_slow_motion()
        elif command == "put back":
            self.camera.put_back()
        elif command == "camera":
            self._pages.open(self.camera.page(self.perform))
        elif command == "still":
            self._save_still()
        elif command == "help":
            labels = keys.labels(self.host.on_pad)
            rows = [(b.label, [labels[b.command]]) for b in keys.BINDINGS if b.command in labels]
            self._pages.open(HelpPage(self._pages, "Watching a replay", "Keys", keys.HELP, rows))
        elif command == "take over":
            self._choose_side() if playback.builder.run.game.board else self._take_over(FIRST)
        elif command == "exit":
            self._on_exit()

    def _press(self, source: str, command: str) -> None:
        if command in keys.STEPS or command in keys.SKIPS:
            self._held, self._repeats_in = (source, command), REPEAT_DELAY_SECONDS
        self.perform(command)

    @property
    def _steering(self) -> tuple[float, float]:
        ways = (self._stick, *(keys.LOOKS[key] for key in self.host.held & keys.LOOKS.keys()))
        return sum(right for right, _ in ways), sum(up for _, up in ways)

    def _drag(self, grip: Mouse, to: tuple[float, float]) -> None:
        self._dragged |= math.dist(grip.hud, to) > DRAG_FROM_UNITS
        if self._dragged:
            self.camera.drag(to[0] - grip.hud[0], to[1] - grip.hud[1], pans=not grip.clicked)
            self._grip = grip._replace(hud=to)

    def _save_still(self) -> None:
        run, filming = self.playback.builder.run, self.camera.filming(self._size, self.host.look)
        still = Still(self.playback.seconds, self._size, filming.vantage if filming else None)
        last_tick = min(run.tick + 1, self.playback.indexer.tick)
        self.host.export_still(run.replay.up_to(last_tick), still)
        self._pages.close()

    def _save_clip(self) -> None:
        run = self.playback.builder.run
        self.host.export(run.replay.up_to(run.tick), CLIP_SECONDS)

    @property
    def _choosing(self) -> bool:
        return bool(self._pages) and not isinstance(self._pages.page, HelpPage)

    def _choose_side(self) -> None:
        header = self.playback.builder.run.replay.header
        rows = [
            Row(f"Player {side + 1}", partial(self._take_over, side), player.capitalize())
            for side, player in enumerate(header.players)
        ]
        if self.playback.can_take_over:
            self._pages.open(Page("Take over", header.game.title, lambda: rows))

    def _take_over(self, side: int) -> None:
        builder = self.playback.builder
        if self.playback.can_take_over:
            builder.run.branch(side)
            builder.run.assist(TAKEN_OVER)
            self.host.show(PlayScreen(self.host, builder))
