"""Which bot plays, where the one that was asked for cannot."""

from collections.abc import Callable, Iterator
from importlib.util import find_spec
from typing import Any, TypeVar

from gpu_puzzles.base.errors import WrongCallError
from gpu_puzzles.base.worker import in_own_process
from gpu_puzzles.bots.driver import bot_setup
from gpu_puzzles.bots.own import OwnBot, OwnBotName
from gpu_puzzles.sim.abilities import Bot
from gpu_puzzles.sim.game import Game
from gpu_puzzles.sim.players import HUMAN, SECOND
from gpu_puzzles.sim.replay import Header

T = TypeVar("T")

CASUAL, EXPERT = "casual", "expert"


def bot_named(typed: str) -> str:
    """For a name from the command line or from Python code, and never from a file."""
    return OwnBotName.of(typed) if ":" in typed else typed


def unavailable_reason(game: Game[Any], bot: str) -> str | None:
    """Why the casual bot must stand in for this one. It finds out without loading numba."""
    if isinstance(bot, OwnBotName):
        return None
    if bot == EXPERT and bot not in game.bots.makers:
        return f"{game.name} has no expert bot"
    game.bots.maker(bot)  # refuses an unknown name
    if bot in game.bots.need_numba and find_spec("numba") is None:
        return f"the {game.name} {bot} needs numba, which is not installed"
    return None


def choose_bot(game: Game[Any], bot: str) -> str:
    return CASUAL if unavailable_reason(game, bot) else bot


def refuse_people(header: Header) -> None:
    if header.players[SECOND:] == (HUMAN,):
        raise WrongCallError("only bots play here, so the opponent cannot be human")


def make_bot(header: Header, side: int) -> Bot:
    refuse_people(header)
    name = choose_bot(header.game, header.players[side])
    if isinstance(name, OwnBotName):
        return OwnBot(name)
    return header.game.bots.maker(name)(bot_setup(header.setup, side))


def apart_if_compiled(
    generator: Callable[..., Iterator[T]], header: Header, *arguments: object
) -> Iterator[T]:
    """Keeps numba's 100 MB out of this process."""
    if any(player in header.game.bots.need_numba for player in header.players):
        return in_own_process(generator, header, *arguments)
    return generator(header, *arguments)
