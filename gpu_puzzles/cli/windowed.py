"""The commands that open a window."""

import os
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from gpu_puzzles import catalog
from gpu_puzzles.base.errors import WrongCallError, quoted
from gpu_puzzles.cli import flags

if TYPE_CHECKING:
    from gpu_puzzles.app.launch import WindowOptions


def window_options(given: dict[str, Any], **show: Any) -> "WindowOptions":
    from gpu_puzzles.app.launch import WindowOptions

    return WindowOptions(
        size=given["size"],
        fullscreen=False if given["windowed"] else None,
        monitor=given["monitor"],
        quality=given["quality"],
        reduced_motion=given["reduced_motion"] or None,
        backgrounds=given["backgrounds"],
        muted=given["mute"],
        announce=given["announce"],
        **show,
    )


def menu(window: dict[str, Any]) -> None:
    from gpu_puzzles.app.launch import launch

    launch(window_options(window), lambda app: app.menu_screen())


@click.command(epilog=f"GAME is one of: {', '.join(catalog.PACKAGES)}.")
@click.argument("game")
@flags.game
@click.option("--daily", "is_daily", is_flag=True, help="Today's game, the same for everyone.")
@flags.window
def play(
    game: str,
    mode: str | None,
    seed: int | None,
    settings: tuple[str, ...],
    board: str | None,
    is_daily: bool,
    **window: Any,
) -> None:
    """Play a game, fullscreen."""
    from dataclasses import replace

    from gpu_puzzles.app.launch import launch
    from gpu_puzzles.app.pages.new_game import chosen_handling
    from gpu_puzzles.app.screens.base import Host
    from gpu_puzzles.app.screens.play import PlayScreen
    from gpu_puzzles.sim.replay import Header
    from gpu_puzzles.storage import daily
    from gpu_puzzles.storage.tables import Table

    if is_daily:
        if (mode, seed, board) != (None, None, None):
            raise WrongCallError(
                "--daily fixes the game; leave out --mode, --opponent, --seed and --board"
            )
        mode, seed = daily.mode_of(catalog.game(game)), daily.seed_of(daily.today())
    found, setup = flags.set_up(game, mode, flags.chosen_seed(seed, tell=False), settings, board)
    found.start(setup)  # so that a refusal comes before the window does
    if is_daily and not (table := Table.of(Header(found, setup))).day:
        raise WrongCallError(f"--daily takes only handling from --set, not {table.variant}")
    asked = {key: setup.options[key] for key in (s.partition("=")[0].strip() for s in settings)}

    def first_screen(host: Host) -> PlayScreen:
        handling = chosen_handling(host.settings, found, Header(found, setup).people)
        options = {**setup.options, **handling, **asked}
        return PlayScreen.new_game(host, Header(found, replace(setup, options=options)))

    launch(window_options(window), first_screen)


def _host_window(given: str | None) -> int | None:
    """xscreensaver gives a number in hexadecimal, and other hosts in decimal."""
    if given is None:
        return None
    try:
        number = int(given, 0)
    except ValueError:
        number = 0
    if not 0 < number < 1 << 32:
        raise WrongCallError(f"{quoted(given)} is not a window's ID, such as 0x1a00007")
    if sys.platform != "linux":
        raise WrongCallError("only on X11 can the show draw into another program's window")
    return number


@click.command()
@click.option("--show", type=Path, metavar="FILE", help="Your title, logo, playlist and hours.")
@click.option("--games", metavar="A,B", help="Show only these.")
@click.option("--wall", is_flag=True, help="Show them all at once.")
@click.option("--kiosk", is_flag=True, help="For the public. Only Ctrl+Shift+Q quits.")
@click.option("--screensaver", is_flag=True, help="Silent, and any input ends it.")
@click.option(
    "--window-id", "-window-id", metavar="ID", help="Be a screensaver in this X11 window."
)
@click.option("--root", "-root", is_flag=True, help="Be a screensaver, as xscreensaver asks.")
@flags.seed
@flags.bot
@flags.window
def attract(
    show: Path | None,
    games: str | None,
    wall: bool,
    kiosk: bool,
    screensaver: bool,
    window_id: str | None,
    root: bool,
    seed: int | None,
    bot: str,
    **window: Any,
) -> None:
    """Let bots play, game after game. Enter starts a game of your own."""
    from gpu_puzzles.app.launch import launch
    from gpu_puzzles.attract.show_file import load_show_file

    host = _host_window(window_id or os.environ.get("XSCREENSAVER_WINDOW") or None)
    screensaver = screensaver or root or host is not None
    if kiosk and screensaver:
        raise WrongCallError("a kiosk never ends and a screensaver ends at once; choose one")
    names = tuple(dict.fromkeys(flags.game_names(games)))
    options = window_options(
        window, games=names, bot=bot, seed=seed, wall=wall, kiosk=kiosk, screensaver=screensaver,
        host_window=host, show_file=load_show_file(show),
    )  # fmt: skip
    launch(options, lambda app: app.attract_screen())
