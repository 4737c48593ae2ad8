"""The page that starts a game: a card for each mode, and the chosen mode's options."""

import math
from collections.abc import Callable
from typing import Any

from gpu_puzzles import catalog
from gpu_puzzles.app.input.menu_legend import menu_legend
from gpu_puzzles.app.pages.new_game import (
    checked_header,
    chosen_header,
    chosen_mode,
    on_menu,
    option_row,
    stepped,
    worded,
)
from gpu_puzzles.app.previews.staged import StagedPreview
from gpu_puzzles.app.screens.base import Host
from gpu_puzzles.base.errors import RefusalError
from gpu_puzzles.fx.color import Color
from gpu_puzzles.gfx.canvas import Canvas
from gpu_puzzles.present.vignette import Vignette
from gpu_puzzles.sim.game import Game
from gpu_puzzles.sim.options import Option
from gpu_puzzles.sim.replay import Header
from gpu_puzzles.storage.tables import Table
from gpu_puzzles.ui.menus import cards, chrome
from gpu_puzzles.ui.menus.pages import SHOULDERS, STEPS, FullPage, Row
from gpu_puzzles.ui.thumbnails import Thumbnail
from gpu_puzzles.ui.views import modes_view

REST_SECONDS = 0.25  # after an option changes, so that running a number up stages no game


class ModesPage(FullPage):
    """Row 0 is the cards: Left and Right choose among them, and choosing it starts the game."""

    def __init__(self, host: Host, game: Game[Any], start: Callable[[Header], object]) -> None:
        super().__init__("New game", game.title, self._rows)
        self._host, self._game, self._start = host, game, start
        self._presentation = catalog.presentation(game.name)
        self._previews: dict[str, StagedPreview] = {}
        self._bests: dict[str, str] = {}
        self._most_options = max(len(self._options(mode)) for mode in game.modes)
        self._mode = chosen_mode(host.settings, game)
        self._mode_age = self._option_age = math.inf
        for mode in game.modes:
            self._stage(mode)

    @property
    def moving(self) -> bool:
        working = any(preview.working for preview in self._previews.values())
        return working or self.thumbnails.behind or not self._host.look.reduced_motion

    def update(self, elapsed: float) -> None:
        self._mode_age += elapsed
        self._option_age += elapsed
        previews = (self._previews[self._mode], *self._previews.values())
        waiting = next((preview for preview in previews if preview.working), None)
        if waiting and self._option_age >= REST_SECONDS:
            waiting.prepare()
        previews[0].play(elapsed)

    def take(self, key: str) -> bool:
        if key in SHOULDERS:
            self._change_mode(STEPS[SHOULDERS[key]])
        elif key.startswith("mode "):
            self._choose_mode(key.removeprefix("mode "))
        return key in SHOULDERS or key.startswith("mode ")

    def draw(self, canvas: Canvas, accent: Color, age: float) -> None:
        modes, thumbnails = self._game.modes, []
        layout = modes_view.arrange(canvas.screen, len(modes), self._most_options)
        chrome.header(canvas, self, accent, age)
        for order, (mode, slot) in enumerate(zip(modes, layout.cards, strict=True)):
            chosen = mode == self._mode
            lit = chosen * modes_view.lift(math.inf if math.isinf(age) else self._mode_age)
            card = cards.draw_card(canvas, slot, accent, lit, age, order)
            canvas.hotspots.append((slot.whole, "accept row 0" if chosen else f"mode {mode}"))
            about = self._presentation.modes.get(mode, "")
            modes_view.draw_words(canvas, card, worded(mode), about, self._bests[mode], accent)
            if chosen:
                modes_view.draw_start(canvas, card, accent, self.lit(0))
            preview = self._previews[mode]
            thumbnails.append(Thumbnail(mode, card.picture, cards.PICTURE_RADIUS, preview))
        self.thumbnails.place(canvas, thumbnails)
        modes_view.draw_options(canvas, layout.options, self, accent, age)
        keys = menu_legend(
            self._host.on_pad,
            accept="Start" * (not self.focus),
            left_right="Change" if self.focus else "Mode" * (len(modes) > 1),
            up_down="Options" * (len(self.rows) > 1),
            back="Back",
        )
        chrome.footer(canvas, keys, self.message, alert=True)

    def _options(self, mode: str) -> list[Option]:
        offered = (
            one for one in self._game.in_mode(mode).options if on_menu(one) and not one.handling
        )
        return [one for one in offered if mode in (one.menu_modes or self._game.modes)]

    def _stage(self, mode: str) -> None:
        """The card shows the person's options, but for those that its vignette depends on."""
        header = chosen_header(self._host.settings, self._game, mode)
        vignette = self._presentation.mode_previews.get(mode, Vignette())
        chosen = {one.key: header.setup.options[one.key] for one in self._options(mode)}
        vignette = vignette._replace(mode=mode, options={**chosen, **vignette.options})
        if mode not in self._previews or self._previews[mode].vignette != vignette:
            self._previews[mode] = StagedPreview(self._host, self._game.name, vignette)
        best = self._host.scores.best(Table.of(header))
        self._bests[mode] = best.result.text if best else ""

    def _rows(self) -> list[Row]:
        header = chosen_header(self._host.settings, self._game, self._mode)
        start = Row("Start", lambda: self._start(header), worded(self._mode), self._change_mode)
        self.remark = "" if self.focus else self._presentation.modes.get(self._mode, "")
        return [start, *(self._option_row(header, one) for one in self._options(self._mode))]

    def _change_mode(self, way: int) -> None:
        modes = self._game.modes
        self._choose_mode(modes[(modes.index(self._mode) + way) % len(modes)])

    def _choose_mode(self, mode: str) -> None:
        if mode != self._mode:
            self._previews[self._mode].rest()
            self._mode, self._mode_age, self.focus = mode, 0.0, 0
            self._host.settings.change(("modes", self._game.name), mode)

    def _option_row(self, header: Header, option: Option) -> Row:
        mode, options = header.setup.mode, header.setup.options

        def adjust(way: int) -> None:
            value = stepped(option, options[option.key], way)
            try:
                checked_header(self._game, mode, {**options, option.key: value})
            except RefusalError as error:
                self.message = str(error)[0].upper() + str(error)[1:]
            else:
                self._host.settings.change(("options", self._game.name, mode, option.key), value)
                self._option_age = 0.0
                self._stage(mode)

        return option_row(option, options[option.key], adjust, "")
