"""What a game may offer beside its rules: bots, board files, demos, background steps, versus."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from importlib import import_module
from typing import Any, Generic, NamedTuple, Protocol

from gpu_puzzles.base.errors import WrongCallError, quoted
from gpu_puzzles.base.textfile import Source
from gpu_puzzles.sim.game import Input, Inputs, S, Setup
from gpu_puzzles.sim.notes import Note, NoteJson
from gpu_puzzles.sim.options import Value


class Plan(NamedTuple):
    """A bot's next few inputs. It is asked again once `ticks` have passed."""

    steps: Sequence[tuple[int, Input]]  # (ticks from now, from 1 to `ticks`; the input)
    ticks: int
    note: NoteJson | None = None  # what it thought, for the view and for hints


class Bot(Protocol):
    def plan(self, observation: Any, /) -> Plan:
        """Decides from what a player would see. Bounded by nodes, never by the clock."""


# Takes the mode, the options and a seed of the bot's own, but no board: that could hide secrets.
BotMaker = Callable[[Setup], Bot]


@dataclass(frozen=True)
class LazyBot:
    """Makes a bot whose module is slow to import, so only the process that runs it pays."""

    module: str
    name: str = "ExpertBot"

    def __call__(self, setup: Setup) -> Bot:
        bot: Bot = getattr(import_module(self.module), self.name)(setup)
        return bot


@dataclass(frozen=True)
class Bots(Generic[S]):
    observe: Callable[[S], object]  # what a player sees, which is all that a bot gets
    makers: Mapping[str, BotMaker]  # by name; every game has a `casual`
    figures: Callable[[S], Mapping[str, object]]  # the game's own keys in a bot's results
    note_type: type[Note] | None = None
    need_numba: tuple[str, ...] = ()  # the names of those that cannot play without it
    # In a match. Between rounds either side sees None, and its bot is not asked.
    observe_second: Callable[[S], object] | None = None

    def seen_by(self, side: int, state: S) -> object:
        return self.observe_second(state) if side and self.observe_second else self.observe(state)

    def maker(self, name: str) -> BotMaker:
        if name not in self.makers:
            raise WrongCallError(
                f"this game has no bot {quoted(name)}; choose from: {', '.join(self.makers)}"
            )
        return self.makers[name]


class ParsedBoard(NamedTuple):
    text: str  # the clean form, which replays embed and `start` reads back
    options: Mapping[str, Value] = {}  # what the file settles, such as its size
    remarks: tuple[str, ...] = ()  # worth telling the person once


class BoardFiles(NamedTuple):
    """The game can start from a file, and `analyze` one."""

    read: Callable[[Source, str], ParsedBoard]  # the file and the mode
    analyze: Callable[[Setup, str], Mapping[str, object]]  # a setup with a board, and a bot's name


@dataclass(frozen=True)
class Demos(Generic[S]):
    """How a bot's game is shown off. Without this it is shown from its start, as it comes."""

    worth_watching: Callable[[S], bool]  # true where a demo may open
    # Takes the place of `worth_watching` for an expert that can be trusted to get further.
    worth_watching_expert: Callable[[S], bool] | None = None
    finale: Inputs = ()  # ends a sample in style
    mode: str | None = None  # what `record` plays unasked, where the first mode ends too soon
    # The mode and options of a round of attract mode with this seed, so that rounds vary.
    variety: Callable[[int], tuple[str, Mapping[str, Value]]] | None = None


class BackgroundStep(NamedTuple, Generic[S]):
    """Work too slow for `step`. Its result arrives as recorded inputs."""

    is_due: Callable[[S], bool]
    work: Callable[[S], Inputs]


class Versus(NamedTuple):
    """Two can play. The game's state has a field `garbage`, and its observation `opponent`."""

    unit: str  # of garbage
    ladder: Callable[[str, Setup], Bot]  # makes `easy`, `medium` or `hard`
    peak_figures: tuple[str, ...] = ()  # a match reports their greatest; the rest are summed


class RealTime(NamedTuple):
    """The game goes on by itself, so it is counted in, and slow motion is an assist."""

    held: tuple[str, ...] = ()  # the actions that take 1 for a press and 0 for a release
    count_in_modes: tuple[str, ...] = ()  # races, which a person is counted into at the start too
