"""The pages for settings, handling and bindings. Every change applies at once and is kept."""

import math
from collections.abc import Sequence
from functools import partial
from typing import Any

from gpu_puzzles import catalog
from gpu_puzzles.app.input import keymap
from gpu_puzzles.app.pages.new_game import chosen_handling, on_menu, option_row, stepped, worded
from gpu_puzzles.app.screens.base import Host
from gpu_puzzles.base.errors import RefusalError
from gpu_puzzles.present.controls import ALL_GAMES, Binding
from gpu_puzzles.sim.options import Option
from gpu_puzzles.storage.settings import Settings
from gpu_puzzles.storage.settings_schema import GENERAL, QUALITIES
from gpu_puzzles.ui.pages import Page, Pages, Row, grouped

LISTEN_SECONDS = 5.0  # a pad has no key to spare for giving up


def settings_page(host: Host, pages: Pages, games: Sequence[str]) -> Page:
    """`games` are those whose controls it offers."""
    settings = host.settings

    def row(key: str, detail: str) -> Row:
        option, value = GENERAL[key], settings[key]

        def adjust(way: int) -> None:
            settings.change((key,), stepped(option, value, way))

        plain = option_row(option, value, adjust, detail)
        return plain._replace(value=f"{value}%", share=value / 100) if plain.repeats else plain

    def choice(key: str, words: dict[Any, str], detail: str) -> Row:
        values = list(words)
        index = values.index(settings[key]) if settings[key] in values else 0

        def adjust(way: int) -> None:
            settings.change((key,), values[(index + way) % len(values)])

        return Row(GENERAL[key].label, None, words[values[index]], adjust, detail=detail)

    def controls() -> list[Row]:
        scopes = {name: catalog.game(name).title for name in games}
        pages_of_keys = [
            Row(title, partial(pages.open, ControlsPage(settings, scope, title)), leads_on=True)
            for scope, title in (scopes | {ALL_GAMES: "Every game"}).items()
        ]
        return grouped(pages_of_keys, [row("dead_zone", "How far a stick must move to count.")])

    def rows() -> list[Row]:
        monitors = {number: str(number or "Default") for number in range(host.monitors + 1)}
        qualities = {name: worded(name) for name in QUALITIES} | {"auto": "Automatic"}
        open_controls = partial(pages.open, Page("Controls", "Settings", controls))
        return grouped(
            [Row("Controls", open_controls, detail="Keys, buttons and handling.", leads_on=True)],
            [
                row("fullscreen", "Fill the monitor, or play in a window."),
                *[choice("monitor", monitors, "The monitor to play on.")] * (host.monitors > 1),
                choice("quality", qualities, "Automatic picks the best that stays smooth."),
            ],
            [
                row("reduced_motion", "No particles, shake, trails or camera moves."),
                row("shake", "How hard the picture shakes."),
                row("flash", "How brightly lights and rings flash."),
                row("game_speed", "Below 100%, scores are marked as assisted."),
            ],
            [
                row("music", "Each game has its own tune."),
                row("music_volume", "How loud the tunes are."),
                row("effects", "The sounds of play and of the menus."),
                row("effects_volume", "How loud the sounds are."),
            ],
        )

    return Page("Settings", "GPU Puzzles", rows)


class ControlsPage(Page):
    """A game's handling and bindings, or the bindings of every game."""

    width = 540.0

    def __init__(self, settings: Settings, scope: str, title: str) -> None:
        super().__init__(title, "Controls", self._rows)
        self._settings = settings
        self._scope = scope
        self._command = ""  # the one that is waiting for a key, while the page is busy
        self._seconds_left = 0.0

    def update(self, elapsed: float) -> None:
        if self.busy:
            self._seconds_left -= elapsed
            if self._seconds_left <= 0.0:
                self.busy, self.message = False, ""
            self.refresh()

    def take(self, key: str) -> bool:
        if not self.busy:
            return False
        self.busy, self.message = False, ""
        is_key = key.startswith(keymap.PAD) or (key and key == key.upper())  # and not a click
        if is_key and key != "ESCAPE":
            try:
                keymap.rebind(self._settings, self._scope, self._command, key)
            except RefusalError as error:
                self.message = str(error)
        return True

    def _rows(self) -> list[Row]:
        options = () if self._scope == ALL_GAMES else catalog.game(self._scope).options
        return grouped(
            [self._handling_row(o) for o in options if o.handling and on_menu(o)],
            [self._binding_row(b) for b in keymap.bindings_of(self._settings, self._scope)],
            [Row("Reset to defaults", self._reset, detail="For this page alone.")],
        )

    def _handling_row(self, option: Option) -> Row:
        chosen = chosen_handling(self._settings, catalog.game(self._scope))
        value = chosen.get(option.key, option.default)

        def adjust(way: int) -> None:
            place = ("handling", self._scope, option.key)
            self._settings.change(place, stepped(option, value, way))

        return option_row(option, value, adjust, "This never marks a score as assisted.")

    def _binding_row(self, binding: Binding) -> Row:
        def listen() -> None:
            self.busy, self._command, self._seconds_left = True, binding.command, LISTEN_SECONDS
            self.message = f"Press a key or a pad button for {binding.label}. Esc cancels."

        if self.busy and binding.command == self._command:
            return Row(binding.label, listen, f"Press a key… {math.ceil(self._seconds_left)}")
        keys = [keymap.key_label(key) for key in binding.keys[:3]]
        keys += [f"Pad {keymap.key_label(key)}" for key in keymap.sources(binding, True)[:2]]
        return Row(binding.label, listen, keys=keys, detail="Choose it, then press its new key.")

    def _reset(self) -> None:
        keymap.reset_bindings(self._settings, self._scope)
        if self._settings.table("handling", self._scope):
            self._settings.change(("handling", self._scope), None)
