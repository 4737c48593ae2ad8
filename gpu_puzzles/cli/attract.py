"""The `attract` command."""

import os
import sys
from pathlib import Path
from typing import Any

import click

from gpu_puzzles import catalog
from gpu_puzzles.base.errors import WrongCallError, quoted
from gpu_puzzles.cli import flags, windowed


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
    names = tuple(dict.fromkeys(catalog.named(games)))
    options = windowed.window_options(
        window, games=names, bot=bot, seed=seed, wall=wall, kiosk=kiosk, screensaver=screensaver,
        host_window=host, show_file=load_show_file(show),
    )  # fmt: skip
    launch(options, lambda app: app.attract_screen())
