"""Turns the SOURCE of `record` and `watch` into something to show."""

from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from gpu_puzzles import catalog
from gpu_puzzles.cli import flags, output

if TYPE_CHECKING:
    from gpu_puzzles.film.clip import Clip, ClipRequest
    from gpu_puzzles.sim.replay import Header, Replay

LAST, ATTRACT = "last", "attract"

Given = dict[str, Any]  # a command's flags


def replay_path(source: str) -> Path:
    from gpu_puzzles.storage.library import latest_replay

    return latest_replay() if source == LAST else Path(source)


def played(source: str, request: "ClipRequest", given: Given) -> "tuple[Replay, ClipRequest]":
    """A stored game, or a bot's with what the request left open filled in."""
    from gpu_puzzles.film.clip import bot_game

    if source not in catalog.PACKAGES:
        return catalog.load_replay(replay_path(source)), request
    header = _bot_header(source, given)
    with output.progress_bar("The bot is playing") as progress:
        return bot_game(header, request, progress)


def clip(source: str, request: "ClipRequest", given: Given) -> "Clip":
    from gpu_puzzles.film.clip import of_replay

    if source == ATTRACT:
        return _attract_clip(request, given)
    replay, request = played(source, request, given)
    with output.working("Checking the replay") as progress:
        chosen = of_replay(replay, request, progress)
    if moment := chosen.highlight:
        told = f"{moment.label} at {moment.climax:.2f} s; starting at {chosen.start:.2f} s"
        click.echo(f"Highlight: {told}", err=True)
    elif request.highlight:
        click.echo(f"Nothing stands out; starting at {chosen.start:.2f} s", err=True)
    return chosen


def _bot_header(name: str, given: Given) -> "Header":
    from gpu_puzzles.bots.choosing import refuse_people
    from gpu_puzzles.sim.replay import Header

    mode, settings, board = given["mode"], given["settings"], given["board"]
    if mode is None and not settings and board is None and (demos := catalog.game(name).demos):
        mode = demos.mode
    seed = flags.chosen_seed(given["seed"], tell=False)
    game, setup = flags.set_up(name, mode, seed, settings, board)
    game.start(setup)  # so that a refusal comes before the seed does
    refuse_people(header := Header(game, setup, given["bot"]))
    if given["seed"] is None:
        click.echo(f"seed {seed}", err=True)
    return header


def _attract_clip(request: "ClipRequest", given: Given) -> "Clip":
    from gpu_puzzles.attract.show import recorded_show
    from gpu_puzzles.film.clip import of_endless

    names = flags.game_names(given["games"])
    if given["wall"]:
        names = list(dict.fromkeys(names))
    show = recorded_show(names, given["bot"], flags.chosen_seed(given["seed"]), given["wall"])
    chosen = of_endless(show, request)
    with output.progress_bar("The bots are playing"):
        show.prepare(chosen.start)  # which plays every round up to there
    return chosen
