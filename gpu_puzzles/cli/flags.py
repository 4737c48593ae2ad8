"""Flags that several commands share."""

import math
import os
import re
import secrets
from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import wraps
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

import click

from gpu_puzzles import catalog
from gpu_puzzles.base.errors import WrongCallError, quoted
from gpu_puzzles.gfx.camera import LEVEL, Pose
from gpu_puzzles.gfx.look import TIERS
from gpu_puzzles.sim.players import OPPONENT, OPPONENTS, VERSUS
from gpu_puzzles.sim.rng import MAX_SEED

if TYPE_CHECKING:
    from gpu_puzzles.sim.game import Game, Setup

F = TypeVar("F", bound=Callable[..., Any])

DEFAULT_SIZE = (1280, 720)
SMALLEST_SIDE, LONGEST_SIDE, LONGEST_SHORT_SIDE = 16, 7680, 4320


class Size(click.ParamType[tuple[int, int]]):
    name = "WxH"

    def convert(
        self, value: str, param: click.Parameter | None, ctx: click.Context | None
    ) -> tuple[int, int]:
        match = re.fullmatch(r"([0-9]{1,6})[xX×]([0-9]{1,6})", value.strip())
        if not match:
            self.fail(f"{quoted(value)} is not a size such as 1920x1080", param, ctx)
        size = int(match[1]), int(match[2])
        if min(size) < SMALLEST_SIDE or max(size) > LONGEST_SIDE or min(size) > LONGEST_SHORT_SIDE:
            limit = f"{SMALLEST_SIDE}x{SMALLEST_SIDE} to {LONGEST_SIDE}x{LONGEST_SHORT_SIDE}"
            self.fail(f"a size is from {limit}", param, ctx)
        return size


class Number(click.FloatRange):
    """A range that, unlike click's, refuses "nan"."""

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        number = super().convert(value, param, ctx)
        return self.fail("this is not a number", param, ctx) if math.isnan(number) else number


class CameraAngle(click.ParamType[Pose]):
    name = "angle"
    _RANGES = (("YAW", -360.0, 360.0), ("PITCH", -90.0, 90.0), ("ZOOM", 0.25, 8.0))

    def convert(self, value: str, param: click.Parameter | None, ctx: click.Context | None) -> Pose:
        if value.strip().lower() == "play":
            return LEVEL
        try:
            numbers = [float(part) for part in value.split(",")]
        except ValueError:
            numbers = []
        if len(numbers) not in (2, 3):
            self.fail(
                f"{quoted(value)} is not `play` or angles such as 40,15 or 40,15,2", param, ctx
            )
        for number, (name, least, most) in zip(numbers, self._RANGES, strict=False):
            if not least <= number <= most:
                self.fail(f"{name} is from {least:g} to {most:g}", param, ctx)
        yaw, pitch, zoom = (*numbers, 1.0)[:3]
        return Pose(-pitch, yaw, zoom)


def _together(*decorators: Callable[[Any], Any]) -> Callable[[F], F]:
    def apply(function: F) -> F:
        for decorator in reversed(decorators):
            function = decorator(function)
        return function

    return apply


def _bot_flag(default: str) -> Callable[[F], F]:
    """The command gets the name of a bot that can play here."""

    def settling(command: Callable[..., object]) -> Callable[..., object]:
        @wraps(command)
        def settled(**given: Any) -> object:
            bot = chosen_bot(given["bot"], _games_for_bots(given), given.get("mode"))
            return command(**given | {"bot": bot})

        return settled

    help_text = "Who plays: casual or expert; in versus also easy, medium or hard."
    option = click.option(
        "--bot", default=default, metavar="NAME", show_default=True, help=help_text
    )
    return _together(option, settling)


def _settling_opponent(command: Callable[..., object]) -> Callable[..., object]:
    """The flag stands for a mode and an option."""

    @wraps(command)
    def settled(**given: Any) -> object:
        if given[OPPONENT] and given["mode"] not in (None, VERSUS):
            raise WrongCallError(f"--opponent is for --mode {VERSUS}, not {quoted(given['mode'])}")
        if given[OPPONENT]:
            settings = (*given["settings"], f"{OPPONENT}={given[OPPONENT]}")
            given |= {"mode": VERSUS, "settings": settings}
        return command(**given)

    return settled


def _games_for_bots(given: Mapping[str, Any]) -> list[str]:
    """From a command's GAME, or its SOURCE; one with neither is `attract`."""
    if "game" in given:
        return [given["game"]]
    source = given.get("source", "attract")
    if source == "attract":
        return game_names(given.get("games"))
    return [source] if source in catalog.PACKAGES else []


seed = click.option("--seed", type=click.IntRange(0, MAX_SEED), metavar="N", help="Fixes the game.")
rules = _together(
    click.option("--mode", metavar="NAME", help="One of the game's modes."),
    seed,
    click.option("--set", "settings", metavar="KEY=VALUE", multiple=True, help="A game option."),
)
game = _together(
    rules,
    click.option("--board", metavar="FILE", help="Start from this board: a file, link or string."),
    click.option(
        "--opponent",
        type=click.Choice(OPPONENTS),
        help="Play versus, against this player.  [default: medium]",
    ),
    _settling_opponent,
)
bot = _bot_flag("expert")  # for what is watched
casual_bot = _bot_flag("casual")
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


def chosen_seed(given: int | None, tell: bool = True) -> int:
    if given is not None:
        return given
    picked = secrets.randbelow(1_000_000_000)
    if tell:
        click.echo(f"seed {picked}", err=True)
    return picked


def chosen_bot(wanted: str, names: list[str], mode: str | None = None) -> str:
    """Says where the casual bot stands in. Among several games, `choose_bot` settles each."""
    from gpu_puzzles.bots import choosing

    reasons = [
        choosing.unavailable_reason(catalog.game(name).in_mode(mode), wanted)
        for name in dict.fromkeys(names)
    ]
    for unavailable_reason in filter(None, reasons):
        click.echo(f"The casual bot plays: {unavailable_reason}.", err=True)
    _find_room_for_compiled_code()
    return choosing.CASUAL if reasons and all(reasons) else wanted


def _find_room_for_compiled_code() -> None:
    """numba keeps it beside the source, which a system-wide install cannot write to."""
    from gpu_puzzles.storage.home import cache_folder

    if not os.access(Path(__file__).parent, os.W_OK):
        os.environ.setdefault("NUMBA_CACHE_DIR", str(cache_folder() / "numba"))


def game_names(given: str | None) -> list[str]:
    """The games of a `--games a,b` flag, or all of them."""
    if given is None:
        return list(catalog.PACKAGES)
    return [catalog.game(name.strip()).name for name in given.split(",")]


def set_up(
    name: str, mode: str | None, seed: int, settings: tuple[str, ...], board: str | None
) -> tuple["Game[Any]", "Setup"]:
    from gpu_puzzles.base.boards.source import board_source

    found, options = catalog.game(name), {}
    for setting in settings:
        key, equals, value = setting.partition("=")
        if not equals:
            raise WrongCallError(f"--set takes KEY=VALUE, not {quoted(setting)}")
        options[key.strip()] = value
    source = None if board is None else board_source(board)
    setup = found.setup(mode, seed, options, source, lambda text: click.echo(text, err=True))
    if (opponent := setup.options.get(OPPONENT)) in found.bots.need_numba:
        setup = replace(setup, options={**setup.options, OPPONENT: chosen_bot(opponent, [name])})
    return found.in_mode(mode), setup
