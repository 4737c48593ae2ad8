"""The mode and options that a person has chosen for a game."""

import secrets
from collections.abc import Callable
from dataclasses import replace
from typing import Any

from gpu_puzzles import catalog
from gpu_puzzles.base.errors import RefusalError
from gpu_puzzles.bots.choosing import unavailable_reason
from gpu_puzzles.sim.game import Game, Inputs
from gpu_puzzles.sim.options import Option, Value, resolve
from gpu_puzzles.sim.players import BOTH, FIRST, HUMAN, OPPONENT, for_side, side_of
from gpu_puzzles.sim.replay import Header
from gpu_puzzles.storage.settings import Settings
from gpu_puzzles.ui.menus.pages import Row, switch_row


def fresh_seed() -> int:
    return secrets.randbelow(1_000_000_000)


def worded(value: Value) -> str:
    return value.replace("_", " ").capitalize() if isinstance(value, str) else f"{value:g}"


def stepped(option: Option, value: Value, way: int) -> Value:
    if option.choices:
        return option.choices[(option.choices.index(str(value)) + way) % len(option.choices)]
    if isinstance(value, bool | str):
        return not value
    moved = min(max(value + way * option.menu_step, option.low), option.high)
    return round(moved) if isinstance(option.default, int) else round(moved, 6)


def option_row(option: Option, value: Value, adjust: Callable[[int], object], detail: str) -> Row:
    if isinstance(value, bool):
        return switch_row(option.label, value, adjust, detail)
    return Row(option.label, None, worded(value), adjust, detail=detail, repeats=not option.choices)


def on_menu(option: Option) -> bool:
    return bool(option.menu_step) and not option.pattern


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


def chosen_header(settings: Settings, game: Game[Any], mode: str = "") -> Header:
    """A new game, on a fresh seed."""
    mode = mode or chosen_mode(settings, game)
    options = settings.table("options", game.name, mode)
    handling = chosen_handling(settings, game, BOTH if options.get(OPPONENT) == HUMAN else (FIRST,))
    try:
        return checked_header(game, mode, {**options, **handling})
    except RefusalError as error:
        settings.complain(f"options.{game.name}.{mode}: {error}")
        return checked_header(game, mode, chosen_handling(settings, game))


def under_current_rules(settings: Settings, header: Header) -> Header:
    """For a game that starts again. Options that its old rules lacked are the person's."""
    game, setup = catalog.game(header.game.name), header.setup
    if game.version == header.game.version:
        return header
    options = resolve(
        game.options, setup.mode, {**chosen_handling(settings, game), **setup.options}
    )
    return Header(game, replace(setup, options=options))


def checked_header(game: Game[Any], mode: str, options: dict[str, Any]) -> Header:
    header = Header(game, game.setup(mode, fresh_seed(), options))
    header.game.start(header.setup)  # some options are wrong only together
    for bot in (player for player in header.players if player != HUMAN):
        if reason := unavailable_reason(header.game, bot):
            raise RefusalError(reason)
    return header
