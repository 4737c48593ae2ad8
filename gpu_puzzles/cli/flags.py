"""Flags that several commands share."""

from collections.abc import Callable
from functools import wraps
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

import click

from gpu_puzzles import catalog
from gpu_puzzles.base.errors import WrongCallError
from gpu_puzzles.cli import output
from gpu_puzzles.film.clips.names import LAST
from gpu_puzzles.gfx.look import TIERS
from gpu_puzzles.sim.players import OPPONENT, OPPONENTS
from gpu_puzzles.sim.rng import MAX_SEED

if TYPE_CHECKING:
    from gpu_puzzles.sim.game import Game, Setup

F = TypeVar("F", bound=Callable[..., Any])

DEFAULT_SIZE = (1280, 720)
REPLAY_HELP = f"REPLAY is a file, or `{LAST}` for the latest game played."


class Size(click.ParamType[tuple[int, int]]):
    name = "WxH"

    def convert(
        self, value: str, param: click.Parameter | None, ctx: click.Context | None
    ) -> tuple[int, int]:
        from gpu_puzzles.film.options import read_size

        try:
            return read_size(value)
        except WrongCallError as error:
            self.fail(str(error), param, ctx)


def _together(*decorators: Callable[[Any], Any]) -> Callable[[F], F]:
    def apply(function: F) -> F:
        for decorator in reversed(decorators):
            function = decorator(function)
        return function

    return apply


def _bot_option(default: str) -> Callable[[F], F]:
    help_text = "casual, expert or your own module:Class; in versus also easy, medium or hard."
    return click.option("--bot", default=default, metavar="NAME", show_default=True, help=help_text)


def _settling_bot(command: Callable[..., object]) -> Callable[..., object]:
    """The command gets the name of a bot that can play here. One with no GAME is `attract`."""

    @wraps(command)
    def settled(**given: Any) -> object:
        from gpu_puzzles.bots.choosing import bot_named
        from gpu_puzzles.bots.setting_up import chosen_bot

        names = [given["game"]] if "game" in given else catalog.named(given.get("games"))
        bot = chosen_bot(bot_named(given["bot"]), names, given.get("mode"), output.tell)
        return command(**given | {"bot": bot})

    return settled


def _settling_opponent(command: Callable[..., object]) -> Callable[..., object]:
    @wraps(command)
    def settled(**given: Any) -> object:
        from gpu_puzzles.bots.setting_up import with_opponent

        mode, settings = with_opponent(given["mode"], given["settings"], given[OPPONENT])
        return command(**given | {"mode": mode, "settings": settings})

    return settled


replay = click.argument("source", metavar="REPLAY")
seed = click.option("--seed", type=click.IntRange(0, MAX_SEED), metavar="N", help="Fixes the game.")
rules = _together(
    click.option("--mode", metavar="NAME", help="One of the game's modes."),
    seed,
    click.option("--set", "settings", metavar="KEY=VALUE", multiple=True, help="A game option."),
)
game_as_typed = _together(
    rules,
    click.option("--board", metavar="FILE", help="Start from this board: a file, link or string."),
    click.option(
        "--opponent",
        type=click.Choice(OPPONENTS),
        help="Play versus, against this player.  [default: medium]",
    ),
)
game = _together(game_as_typed, _settling_opponent)
bot_as_typed = _bot_option("expert")  # for what is watched
bot = _together(bot_as_typed, _settling_bot)
casual_bot = _together(_bot_option("casual"), _settling_bot)
json = click.option("--json", "as_json", is_flag=True, help="Print one JSON object.")
drawing = _together(
    click.option("--size", type=Size(), metavar="WxH", help="In pixels.  [default: 1280x720]"),
    click.option("--quality", type=click.Choice(list(TIERS))),
    click.option("--reduced-motion", is_flag=True, help="No particles, shake or camera moves."),
    click.option("--mute", is_flag=True, help="No sound."),
    click.option(
        "--backgrounds",
        type=click.Path(exists=True, file_okay=False, path_type=Path),
        metavar="DIR",
        help="Your own pictures, for games that show pictures.",
    ),
)
window = _together(
    drawing,
    click.option("--windowed", is_flag=True, help="Not fullscreen."),
    click.option("--monitor", type=click.IntRange(1), metavar="N", help="Counted from 1."),
    click.option("--announce", is_flag=True, help="Print the status line whenever it changes."),
)


def set_up(
    name: str, mode: str | None, seed: int, settings: tuple[str, ...], board: str | None
) -> tuple["Game[Any]", "Setup"]:
    from gpu_puzzles.bots import setting_up

    return setting_up.set_up(name, mode, seed, settings, board, output.tell)
