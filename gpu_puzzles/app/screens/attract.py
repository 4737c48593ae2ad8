"""Attract mode: bots play round after round, alone or on a wall, until someone takes over."""

import math
from typing import Any

from gpu_puzzles.app.input.keymap import Keymap
from gpu_puzzles.app.pages.new_game import chosen_header
from gpu_puzzles.app.scoreboard import TAKEN_OVER, best_places
from gpu_puzzles.app.screens.base import Host, Mouse, Screen
from gpu_puzzles.app.screens.play import PlayScreen
from gpu_puzzles.attract.demo_view import HUD_UP_SECONDS, demo_frame, empty_frame
from gpu_puzzles.attract.playlist import DemoGame, Demos, Playlist
from gpu_puzzles.attract.schedule import Schedule
from gpu_puzzles.fx.color import WHITE
from gpu_puzzles.gfx.canvas import Canvas, screen_for
from gpu_puzzles.gfx.collage import Collage, Inset
from gpu_puzzles.gfx.frame import Frame
from gpu_puzzles.gfx.rect import Rect
from gpu_puzzles.present.controls import Controls
from gpu_puzzles.present.presentation import Prompt, UserState
from gpu_puzzles.sim.game import Inputs
from gpu_puzzles.ui import style, title_card
from gpu_puzzles.ui.hotspots import name_at

SPOTLIGHT_SECONDS = 15.0
WALL_GAP, WALL_RADIUS = 12.0, 14.0
BEST_TILE_ASPECT = 1.3


class AttractScreen(Screen):
    hides_pointer = True

    def __init__(self, host: Host, demos: Demos, schedule: Schedule, invites: bool) -> None:
        """Without `invites` it shows no prompts, for a screensaver."""
        super().__init__(host)
        self.playlists = [Playlist(part, host.worker, demos) for part in self._share(schedule)]
        self.spotlight = 0  # the playlist that is heard, and that a key takes over
        self._demos = demos
        self._invites = invites
        self._shown: Frame | None = None
        self._controls: Controls[Any]
        self._pressed = False
        self._follow(self.demo)

    @property
    def demo(self) -> DemoGame:
        return self.playlists[self.spotlight].demo

    def update(self, elapsed: float) -> None:
        sounds = [playlist.advance(elapsed) for playlist in self.playlists]
        demo, speakers = self.demo, self.host.speakers
        if demo is not self._followed:
            self._follow(demo)
        speakers.play(sounds[self.spotlight])
        speakers.set_music(
            demo.builder.presentation.tune, demo.builder.presented.tension.at(demo.clock.seconds)
        )
        self.host.announce("demo · press a game key to take over")

    def frame(self, size: tuple[int, int]) -> Frame:
        demo, pad = self.demo, self.host.on_pad
        first = self._keymap.bindings[0].command
        prompts = (
            Prompt("take over", "Take over", self._keymap.label(first, pad)),
            Prompt("menu", "Menu", self._keymap.label("menu", pad)),
        )
        best = next((place.score for place in self._places if not place.assisted), None)
        self._shown = demo_frame(
            demo.builder, demo.clock.seconds, size, self.host.look, demo.age, demo.seconds_left,
            demo.slot.demo == 0, self._places, UserState(best, prompts=prompts * self._invites),
        )  # fmt: skip
        if demo.slot.demo == 0 and demo.age < HUD_UP_SECONDS:
            self._shown.canvas.hotspots.clear()
        return self._shown

    def key_down(self, key: str) -> None:
        if self._keymap.command(key) in self._keymap.game_commands:
            self._take_over().key_down(key)
        else:
            self.host.perform("home")

    def mouse(self, event: Mouse) -> None:
        if not self._shown or event.kind not in ("press", "release"):
            return
        hit = name_at(self._shown.canvas.hotspots, event.hud)
        pointer = event.through(self._shown.camera)
        inputs = () if hit else self._controls.pointer(pointer, self.demo.builder.run.state)
        if inputs or (hit and hit != "menu" and event.kind == "press"):
            self._take_over(inputs)
        elif event.kind == "release" and self._pressed:
            self.host.perform("home")
        self._pressed = event.kind == "press"

    def leave(self) -> None:
        for playlist in self.playlists:
            playlist.close()

    def _share(self, schedule: Schedule) -> list[Schedule]:
        return [schedule]

    def _follow(self, demo: DemoGame) -> None:
        header = demo.builder.run.replay.header
        self._followed, self.game, self._pressed = demo, demo.name, False
        self._keymap = Keymap.stored(self.host.settings, demo.name)
        self._controls = demo.builder.presentation.controls(header.setup)
        self._places = best_places(self.host.scores, header.game, header.setup.mode)

    def _take_over(self, inputs: Inputs = ()) -> PlayScreen:
        demo = self.demo
        run = demo.builder.run
        if run.summary.outcome == "playing":
            self._demos.give_up(demo)
            run.branch()
            run.assist(TAKEN_OVER)
            screen = PlayScreen(self.host, demo.builder, inputs)
        else:
            screen = PlayScreen.new_game(self.host, chosen_header(self.host.settings, run.game))
        self.host.show(screen)
        return screen


class WallScreen(AttractScreen):
    """Every game at once. A spotlight goes round them, and a click takes over any."""

    _tiles: tuple[Rect, ...] = ()
    _lit_seconds = 0.0

    def update(self, elapsed: float) -> None:
        self._lit_seconds += min(elapsed, 1.0)
        if self._lit_seconds > SPOTLIGHT_SECONDS:
            self.spotlight, self._lit_seconds = (self.spotlight + 1) % len(self.playlists), 0.0
        super().update(elapsed)

    def collage(self, size: tuple[int, int]) -> Collage:
        screen, presentation = screen_for(*size), self.demo.builder.presentation
        self._tiles = _tiles(screen.inset(WALL_GAP), len(self.playlists))
        ground = empty_frame(presentation, screen, self.host.look, self.demo.clock.seconds)
        top, insets, scale = Canvas(screen), [], size[1] / screen.height
        for index, (playlist, tile) in enumerate(zip(self.playlists, self._tiles, strict=False)):
            demo = playlist.demo
            pixels = (max(1, round(tile.width * scale)), max(1, round(tile.height * scale)))
            frame = demo_frame(
                demo.builder, demo.clock.seconds, pixels, self.host.look, demo.age,
                demo.seconds_left, titled=False,
            )  # fmt: skip
            insets.append(Inset(("wall", index), Collage(frame), pixels, tile, WALL_RADIUS))
            top.panel(tile, WHITE, style.EDGE_ALPHA, radius=WALL_RADIUS, stroke=1.0)
        lit = self._tiles[self.spotlight]
        ground.canvas.panel(lit.inset(-4), presentation.accent, 0.8, radius=18, softness=10)
        top.panel(lit.inset(-1), presentation.accent, radius=WALL_RADIUS + 1, stroke=2.5)
        if len(self._tiles) > len(self.playlists):
            self._draw_sign(ground.canvas, self._tiles[-1])
        return Collage(ground, (*insets, top))

    def mouse(self, event: Mouse) -> None:
        tiles = self._tiles[: len(self.playlists)]
        under = next((i for i, tile in enumerate(tiles) if tile.contains(*event.hud)), None)
        if under is not None:
            self.spotlight, self._lit_seconds = under, 0.0
        if event.kind == "press":
            self.host.perform("home") if under is None else self._take_over()

    def _share(self, schedule: Schedule) -> list[Schedule]:
        return [schedule._replace(names=(name,)) for name in schedule.names]

    def _draw_sign(self, canvas: Canvas, tile: Rect) -> None:
        builder, width = self.demo.builder, min(tile.width - 56, 360.0)
        places = self._places[: max(0, min(3, int((tile.height - 200) // title_card.PLACE_HEIGHT)))]
        area = Rect.around(tile.center_x, tile.center_y, width, 150 + 36.0 * len(places))
        title_card.shade(canvas, area)
        title_card.logo(canvas, area.x, area.y + 10, 24.0)
        title = builder.run.game.title
        canvas.text(title, area.x, area.y + 74, 60, style.TEXT, face="heavy", fit=width)
        line = "Press a game key to take over" if self._invites else builder.presentation.tagline
        canvas.text(line, area.x + 2, area.y + 124, 18, style.TEXT, fit=width)
        table = Rect(area.x, area.y + 150, width, area.height - 149)
        title_card.places(canvas, table, places, math.inf)


def _tiles(area: Rect, count: int) -> tuple[Rect, ...]:
    """The grid whose cells have the most room for a board. It may have cells to spare."""

    def grid(across: int) -> tuple[Rect, ...]:
        rows = area.rows(math.ceil(count / across), WALL_GAP)
        return tuple(tile for row in rows for tile in row.columns(across, WALL_GAP))

    grids = map(grid, range(1, count + 1))
    return max(grids, key=lambda tiles: tiles[0].fit(BEST_TILE_ASPECT).width)
