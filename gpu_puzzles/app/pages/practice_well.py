"""A small game beside a page of settings, in which each change shows at once. It is never saved."""

from dataclasses import replace

from gpu_puzzles import catalog
from gpu_puzzles.app.input.keymap import Keymap
from gpu_puzzles.app.pages.new_game import chosen_handling
from gpu_puzzles.app.previews.base import THUMBNAIL_QUALITY
from gpu_puzzles.app.screens.base import Host
from gpu_puzzles.base.textfile import Source
from gpu_puzzles.fx.color import WHITE, Color, blend
from gpu_puzzles.gfx.canvas import CENTER, Canvas, Opening
from gpu_puzzles.gfx.frame import Frame, Size
from gpu_puzzles.gfx.look import HudPart
from gpu_puzzles.gfx.rect import Rect
from gpu_puzzles.sim.clock import Clock, ticks
from gpu_puzzles.sim.game import Inputs
from gpu_puzzles.sim.key_repeat import HELD
from gpu_puzzles.sim.replay import Header, Replay
from gpu_puzzles.ui import style, widgets

# What it does by itself for each piece: a command, and the seconds at which it is down.
SCRIPT = (("left", 0.3, 1.0), ("right", 1.2, 2.1), ("down", 2.3, 2.65), ("drop", 2.75, 2.95))
SCRIPT_TICKS, SCRIPT_ROUNDS = ticks(3.1), 4
_MIRRORED = {"left": "right", "right": "left"}  # every other piece, to keep the stack low
SHOWN_KEYS = (*HELD, "drop")
KEYS_HEIGHT, CAPTION_HEIGHT = 40.0, 24.0


class PracticeWell:
    """It shows held keys by a script, until the person takes it over with their own."""

    def __init__(self, host: Host, name: str) -> None:
        self._host, self._game = host, catalog.game(name)
        self._presentation = catalog.presentation(name)
        self._down: dict[str, str] = {}  # the command of each key that is held
        self._waiting: Inputs = ()  # for the next tick
        self.take_over(False)

    def take_over(self, by_hand: bool) -> None:
        self.by_hand = by_hand
        self._down.clear()
        self._begin()

    def press(self, key: str) -> None:
        self._follow_releases()
        keymap = Keymap.stored(self._host.settings, self._game.name)
        if (command := keymap.command(key)) and command in keymap.game_commands:
            self._press(key, command)

    def update(self, elapsed: float) -> None:
        run = self._builder.run
        rehearsed = not self.by_hand and run.tick >= SCRIPT_ROUNDS * SCRIPT_TICKS
        changed = self._handling != chosen_handling(self._host.settings, self._game)
        if rehearsed or changed or run.summary.outcome != "playing":
            self.take_over(self.by_hand)
            return
        if self.by_hand:
            self._follow_releases()
        elif self._host.look.reduced_motion:
            return
        before = self._clock.seconds
        self._clock.advance(elapsed, 1.0)
        while run.tick < self._clock.tick:
            if not self.by_hand:
                self._follow_script(run.tick)
            run.play(self._waiting)
            self._waiting = ()
        if self.by_hand:
            self._host.speakers.play(self._builder.sounds(before, self._clock.seconds))

    def draw(self, canvas: Canvas, area: Rect, accent: Color) -> None:
        well = area._replace(height=area.height - KEYS_HEIGHT - CAPTION_HEIGHT)
        canvas.panel(
            well.inset(-2),
            accent if self.by_hand else WHITE,
            0.9 if self.by_hand else 0.14,
            radius=style.RADIUS + 2,
        )
        canvas.openings.append(Opening("practice", well, style.RADIUS, self._frame))
        keymap = Keymap.stored(self._host.settings, self._game.name)
        labels = [keymap.label(command, self._host.on_pad) or "–" for command in SHOWN_KEYS]
        x = area.center_x - sum(widgets.keycap_width(label) + 6 for label in labels) / 2 + 3
        y = well.bottom + KEYS_HEIGHT / 2 + 4
        for command, label in zip(SHOWN_KEYS, labels, strict=True):
            if command in self._down.values():
                canvas.panel(Rect(x, y - 12, widgets.keycap_width(label), 24), accent, radius=6)
            x += widgets.keycap(canvas, label, x, y) + 6
        words, tint = (
            ("your keys", blend(accent, WHITE, 0.5)) if self.by_hand else ("preview", style.MUTED)
        )
        widgets.caption(canvas, words, area.center_x, area.bottom - 8, tint, CENTER, area.width)

    def _frame(self, size: Size) -> Frame:
        look = replace(self._host.look, hud=HudPart.NONE, quality=THUMBNAIL_QUALITY)
        return self._builder.frame(self._clock.seconds, size, look)

    def _begin(self) -> None:
        game, practice = self._game, self._presentation.practice
        assert practice
        self._handling = chosen_handling(self._host.settings, game)
        options = {**practice.options, **self._handling}
        setup = game.setup(practice.mode, options=options, board=Source.of_text(practice.board))
        self._builder = catalog.frame_builder(Replay(Header(game, setup)))
        self._controls = self._presentation.controls(setup)
        self._clock = Clock(0.0)
        self._waiting = ()

    def _press(self, key: str, command: str) -> None:
        self._down[key] = command
        self._waiting += self._controls.press(command, self._builder.run.state)

    def _release(self, key: str) -> None:
        if (command := self._down.pop(key)) not in self._down.values():
            self._waiting += self._controls.release(command, self._builder.run.state)

    def _follow_releases(self) -> None:
        for key in [key for key in self._down if key not in self._host.held]:
            self._release(key)

    def _follow_script(self, tick: int) -> None:
        number, moment = divmod(tick, SCRIPT_TICKS)
        for command, start, end in SCRIPT:
            if moment == ticks(start):
                self._press(command, _MIRRORED.get(command, command) if number % 2 else command)
            elif moment == ticks(end):
                self._release(command)
