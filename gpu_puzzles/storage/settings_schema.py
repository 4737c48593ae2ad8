"""What settings.toml may hold. The tables come from the games' own modes, options and bindings."""

from collections.abc import Callable, Iterable, Mapping
from functools import partial
from typing import Annotated, Any, Literal

from msgspec import UNSET, Struct, defstruct

from gpu_puzzles import catalog
from gpu_puzzles.base.schema import Deferred, ReadBy
from gpu_puzzles.gfx.look import TIERS, USUAL_SHAKE
from gpu_puzzles.present.controls import ALL_GAMES, SHARED, Binding
from gpu_puzzles.present.overlay.key_names import button_name, key_name
from gpu_puzzles.present.piece_colors import color_name
from gpu_puzzles.present.versus.controls import for_two_people
from gpu_puzzles.sim.options import Option

QUALITIES = ("auto", *TIERS)
_TWO_PEOPLE = "_versus"

GENERAL = {
    option.key: option
    for option in (
        Option("fullscreen", "Fullscreen", True),
        Option("monitor", "Monitor", 0, 0, 64, menu_step=1),  # 0 is the system's choice
        Option("quality", "Quality", "auto", choices=QUALITIES),
        Option("reduced_motion", "Reduced motion", False),
        Option("shake", "Shake", round(100 * USUAL_SHAKE), 0, 100, menu_step=10),
        Option("flash", "Flash", 100, 0, 100, menu_step=10),
        Option("status_line", "Status line", False),
        Option("bot_view", "Bot’s view", False),
        Option("game_speed", "Game speed", 100, 30, 100, menu_step=10),
        Option("music", "Music", True),
        Option("music_volume", "Music volume", 70, 0, 100, menu_step=10),
        Option("effects", "Effects", True),
        Option("effects_volume", "Effects volume", 100, 0, 100, menu_step=10),
        Option("dead_zone", "Stick dead zone", 45, 15, 85, menu_step=5),
        Option("replay_megabytes", "Room for replays", 200, 1, 100_000),
        Option(
            "initials", "Initials", "AAA", pattern="[A-Z0-9]{3}", meaning="three letters or digits"
        ),
    )
}


def two_people(game: str) -> str:
    """The scope of the two sets of keys with which a game's versus is played on one keyboard."""
    return game + _TWO_PEOPLE


def default_bindings(scope: str) -> tuple[Binding, ...]:
    if scope == ALL_GAMES:
        return SHARED
    presentation = catalog.presentation(scope.removesuffix(_TWO_PEOPLE))
    if not scope.endswith(_TWO_PEOPLE):
        return presentation.bindings
    return for_two_people(presentation.bindings) if presentation.versus else ()


def schema() -> type[Struct]:
    games, scopes = catalog.PACKAGES, (*catalog.PACKAGES, ALL_GAMES)
    key_scopes = (*scopes, *map(two_people, games))
    tables = {
        "modes": _for_each(games, lambda name: Literal[catalog.game(name).modes]),
        "options": _for_each(games, _options),
        "handling": _for_each(games, _handling),
        "keys": _for_each(key_scopes, partial(_bindings, key_name)),
        "buttons": _for_each(scopes, partial(_bindings, button_name)),
        "colors": _for_each(games, _colors),
    }
    return _table({"version": int, **_types(GENERAL.values()), **tables})


def _table(types: Mapping[str, Any]) -> type[Struct]:
    """Any key may be left out. Keys such as "2048" cannot name a field, so fields are numbered."""
    keys = {f"field{index}": key for index, key in enumerate(types)}
    return defstruct(
        "Table", [(name, types[key], UNSET) for name, key in keys.items()], rename=keys
    )


def _for_each(names: Iterable[str], kind: Callable[[str], Any]) -> type[Struct]:
    """A game is imported only if the file speaks of it."""
    return _table({name: Annotated[Any, Deferred(partial(kind, name))] for name in names})


def _types(options: Iterable[Option]) -> dict[str, Any]:
    return {option.key: option.schema for option in options}


def _options(name: str) -> type[Struct]:
    game = catalog.game(name)
    return _table({mode: _table(_types(game.in_mode(mode).options)) for mode in game.modes})


def _handling(name: str) -> type[Struct]:
    game = catalog.game(name)
    return _table(_types(option for option in (game.match or game).options if option.handling))


def _colors(name: str) -> type[Struct]:
    pieces = catalog.presentation(name).piece_colors
    return _table(
        dict.fromkeys(pieces.choices if pieces else (), Annotated[str, ReadBy(color_name)])
    )


def _bindings(read: Callable[[str], str], scope: str) -> type[Struct]:
    name: Any = Annotated[str, ReadBy(read)]
    return _table({binding.command: list[name] for binding in default_bindings(scope)})
