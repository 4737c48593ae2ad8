"""The page for a game's handling and bindings. Every change applies at once and is kept."""

import math

from gpu_puzzles import catalog
from gpu_puzzles.app.input import keymap
from gpu_puzzles.app.pages.new_game import chosen_handling, on_menu, option_row, stepped
from gpu_puzzles.app.pages.practice_well import PracticeWell
from gpu_puzzles.app.screens.base import Host
from gpu_puzzles.base.errors import RefusalError
from gpu_puzzles.present.controls import ALL_GAMES, Binding
from gpu_puzzles.sim.options import Option
from gpu_puzzles.sim.players import BOTH, side_of
from gpu_puzzles.storage.settings_schema import two_people
from gpu_puzzles.ui.menus.pages import Page, Row, grouped, switch_row

LISTEN_SECONDS = 5.0  # a pad has no key to spare for giving up
TRY_SECONDS = 60.0  # without a key, after which the well goes back to its script
MOST_KEYS_SHOWN, MOST_BUTTONS_SHOWN = 4, 2


def _latest(labels: list[str], most: int) -> list[str]:
    """The last ones, so that a key is seen once it has been added."""
    return (
        labels if len(labels) <= most else [f"{len(labels) - most + 1} more", *labels[1 - most :]]
    )


class ControlsPage(Page):
    """A game's handling and bindings, or the bindings of every game."""

    width = 540.0

    def __init__(self, host: Host, scope: str, title: str, for_two: bool = False) -> None:
        """`for_two` shows a game's two sets of keys, and the second player's handling."""
        super().__init__(title, "Controls", self._rows)
        self._settings = host.settings
        self._game = None if scope == ALL_GAMES else catalog.game(scope)
        self._scope, self._for_two = two_people(scope) if for_two else scope, for_two
        self._command = ""  # the one that is waiting for a key
        self._adding = False
        practised = self._game and not for_two and catalog.presentation(scope).practice
        self.preview = self._well = PracticeWell(host, scope) if practised else None
        self._seconds_left = 0.0

    def update(self, elapsed: float) -> None:
        if self.busy:
            self._seconds_left -= elapsed
            if self._seconds_left <= 0.0:
                self._stop()
            self.refresh()

    def take(self, key: str) -> bool:
        if not self.busy:
            return False
        is_key = key.startswith(keymap.PAD) or (key and key == key.upper())  # and not a click
        if self._well and self._well.by_hand:
            leaves = (
                not is_key
                or keymap.Keymap.stored(self._settings, self._scope).command(key) == "menu"
            )
            self._seconds_left = TRY_SECONDS
            self._stop() if leaves else self._well.press(key)
            return True
        command = self._command
        self._stop()
        if self._for_two and key.startswith(keymap.PAD):
            self.message = "Each pad has the game's usual buttons."
        elif is_key and key != "ESCAPE":
            try:
                keymap.rebind(self._settings, self._scope, command, key, self._adding)
            except RefusalError as error:
                self.message = str(error)
        return True

    def _stop(self) -> None:
        self.busy, self.message, self._command = False, "", ""
        if self._well and self._well.by_hand:
            self._well.take_over(False)

    def _try(self) -> None:
        assert self._well
        self.busy, self.message = True, "Play with your own keys. Esc, or Start on a pad, stops."
        self._seconds_left = TRY_SECONDS
        self._well.take_over(True)

    def _rows(self) -> list[Row]:
        bindings = keymap.bindings_of(self._settings, self._scope)
        try_it = Row("Try it", self._try, detail="Play the small well with your own keys.")
        return grouped(
            [self._handling_row(o) for o in self._handling() if on_menu(o)]
            + [try_it] * bool(self._well),
            [self._adding_row(), *map(self._binding_row, bindings)],
            [Row("Reset to defaults", self._reset, detail="For this page alone.")],
        )

    def _handling(self) -> list[Option]:
        options = (self._game.match or self._game).options if self._game else ()
        return [one for one in options if one.handling and side_of(one.key)[0] == self._for_two]

    def _named(self, name: str, label: str) -> str:
        return f"Player {side_of(name)[0] + 1}: {label}" if self._for_two else label

    def _handling_row(self, option: Option) -> Row:
        assert self._game
        chosen = chosen_handling(self._settings, self._game, BOTH)
        place = ("handling", self._game.name, option.key)
        value = chosen.get(option.key, option.default)

        def adjust(way: int) -> None:
            self._settings.change(place, stepped(option, value, way))

        row = option_row(option, value, adjust, "This never marks a score as assisted.")
        return row._replace(label=self._named(option.key, option.label))

    def _adding_row(self) -> Row:
        def flip(way: int) -> None:
            self._adding = not self._adding

        detail = (
            "On, a key is added to an action, or taken off if it is there. Off, it replaces all."
        )
        return switch_row("Keep the other keys", self._adding, flip, detail)

    def _binding_row(self, binding: Binding) -> Row:
        binding = binding._replace(label=self._named(binding.command, binding.label))

        def listen() -> None:
            self.busy, self._command, self._seconds_left = True, binding.command, LISTEN_SECONDS
            self.message = f"Press a key or a pad button for {binding.label}. Esc cancels."

        if binding.command == self._command:
            return Row(binding.label, listen, f"Press a key… {math.ceil(self._seconds_left)}")
        keys = _latest([keymap.key_label(key) for key in binding.keys], MOST_KEYS_SHOWN)
        buttons = [f"Pad {keymap.key_label(key)}" for key in keymap.sources(binding, True)]
        wanted = "a key to add or take off" if self._adding else "its new key"
        detail = f"Choose it, then press {wanted}."
        return Row(
            binding.label, listen, keys=keys + _latest(buttons, MOST_BUTTONS_SHOWN), detail=detail
        )

    def _reset(self) -> None:
        keymap.reset_bindings(self._settings, self._scope)
        if self._game:
            chosen = chosen_handling(self._settings, self._game, BOTH)
            for key in (option.key for option in self._handling() if option.key in chosen):
                self._settings.change(("handling", self._game.name, key), None)
