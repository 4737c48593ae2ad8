"""The mode and options that a person has chosen for a game, and the page for choosing them."""

import secrets
from collections.abc import Callable
from dataclasses import replace
from typing import Any

from gpu_puzzles import catalog
from gpu_puzzles.base.errors import RefusalError
from gpu_puzzles.sim.game import Game, Inputs
from gpu_puzzles.sim.options import Option, Value, resolve
from gpu_puzzles.sim.players import FIRST, for_side, side_of
from gpu_puzzles.sim.replay import Header
from gpu_puzzles.storage.settings import Settings
from gpu_puzzles.ui.pages import Page, Row, switch_row


def fresh_seed() -> int:
    return secrets.randbelow(1_000_000_000)


def worded(value: Value) -> str:
    return value.replace("_", " ").capitalize() if isinstance(value, str) else f"{value:g}"


def stepped(option: Option, value: Value, way: int) -> Value:
    if isinstance(value, bool | str):
        return not value
    moved = min(max(value + way * option.menu_step, option.low), option.high)
    return round(moved) if isinstance(option.default, int) else round(moved, 6)


def option_row(option: Option, value: Value, adjust: Callable[[int], object], detail: str) -> Row:
    if isinstance(value, bool):
        return switch_row(option.label, value, adjust, detail)
    return Row(option.label, None, worded(value), adjust, detail=detail, repeats=True)


def on_menu(option: Option) -> bool:
    return bool(option.menu_step) and not isinstance(option.default, str)


def chosen_mode(settings: Settings, game: Game[Any]) -> str:
    return str(settings.table("modes").get(game.name, game.modes[0]))


def chosen_handling(
    settings: Settings, game: Game[Any], people: tuple[int, ...] = (FIRST,)
) -> dict[str, Value]:
    """Only what has been set. Each person takes their own to the side that they play."""
    chosen = {}
    for name, value in settings.table("handling", game.name).items():
        person, key = side_of(name)
        if person < len(people):
            chosen[for_side(people[person], key)] = value
    return chosen


class HandlingChanges:
    """Follows what a person sets or resets while a game is open."""

    def __init__(self, settings: Settings, header: Header, applied: bool) -> None:
        """`applied` says that the game began with the handling that is chosen now."""
        self._settings = settings
        self._game, self._people = header.game, header.people
        self._first = chosen_handling(settings, self._game, self._people) if applied else {}
        self._changed: set[str] = set()

    def values(self) -> dict[str, Value]:
        chosen = chosen_handling(self._settings, self._game, self._people)
        self._changed |= {key for key, _ in chosen.items() ^ self._first.items()}
        options = (option for option in self._game.options if option.key in self._changed)
        return {option.key: chosen.get(option.key, option.default) for option in options}

    def inputs(self) -> Inputs:
        given = ((key, int(n)) for key, n in self.values().items() if not isinstance(n, str))
        return tuple(filter(self._game.allows, given))


def chosen_header(settings: Settings, game: Game[Any]) -> Header:
    """A new game, on a fresh seed."""
    mode, handling = chosen_mode(settings, game), chosen_handling(settings, game)
    try:
        return _header(game, mode, {**settings.table("options", game.name, mode), **handling})
    except RefusalError as error:
        settings.complain(f"options.{game.name}.{mode}: {error}")
        return _header(game, mode, handling)


def under_current_rules(settings: Settings, header: Header) -> Header:
    """For a game that starts again. Options that its old rules lacked are the person's."""
    game, setup = catalog.game(header.game.name), header.setup
    if game.version == header.game.version:
        return header
    options = resolve(
        game.options, setup.mode, {**chosen_handling(settings, game), **setup.options}
    )
    return Header(game, replace(setup, options=options))


def _header(game: Game[Any], mode: str, options: dict[str, Any]) -> Header:
    setup = game.setup(mode, fresh_seed(), options)
    game.start(setup)  # some options are wrong only together
    return Header(game, setup)


class NewGamePage(Page):
    def __init__(
        self, settings: Settings, game: Game[Any], start: Callable[[Header], object]
    ) -> None:
        super().__init__("New game", game.title, self._rows)
        self._settings = settings
        self._game = game
        self._start = start

    def _rows(self) -> list[Row]:
        game, header = self._game, chosen_header(self._settings, self._game)
        mode = header.setup.mode
        about = catalog.presentation(game.name).modes.get(mode, "")
        rows = [Row("Start", lambda: self._start(header), detail=about)]
        if len(game.modes) > 1:
            rows.append(Row("Mode", None, worded(mode), self._change_mode, detail=about))
        return rows + [
            self._option_row(header, option, about)
            for option in game.options
            if on_menu(option) and not option.handling and mode in (option.menu_modes or game.modes)
        ]

    def _change_mode(self, way: int) -> None:
        modes = self._game.modes
        index = modes.index(chosen_mode(self._settings, self._game)) + way
        self._settings.change(("modes", self._game.name), modes[index % len(modes)])

    def _option_row(self, header: Header, option: Option, about: str) -> Row:
        mode, options = header.setup.mode, header.setup.options

        def adjust(way: int) -> None:
            value = stepped(option, options[option.key], way)
            try:
                _header(self._game, mode, {**options, option.key: value})
            except RefusalError as error:
                self.message = str(error)[0].upper() + str(error)[1:]
            else:
                self._settings.change(("options", self._game.name, mode, option.key), value)

        return option_row(option, options[option.key], adjust, about)
