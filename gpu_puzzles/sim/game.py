"""What a game and a bot are to the engine. Games are called; they never drive."""

import hashlib
import json
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from importlib import import_module
from typing import Any, Generic, Literal, NamedTuple, Protocol, TypeVar

from gpu_puzzles.base.errors import WrongCallError, quoted
from gpu_puzzles.base.textfile import Source
from gpu_puzzles.sim.options import Option, Options, Value, resolve
from gpu_puzzles.sim.rng import MAX_SEED

S = TypeVar("S")

Input = tuple[str, int]
Inputs = tuple[Input, ...]
Events = Sequence[object]
Note = Mapping[str, Any]
Outcome = Literal["playing", "won", "lost"]


@dataclass(frozen=True)
class Setup:
    """Everything that a game's start depends on."""

    mode: str
    seed: int
    options: Options
    board: str | None = None


class Board(NamedTuple):
    """A board file after reading."""

    text: str  # the clean form, which replays embed and `start` reads back
    options: Mapping[str, Value] = {}  # what the file settles, such as its size
    remarks: tuple[str, ...] = ()  # worth telling the person once


class Summary(NamedTuple):
    score: int
    outcome: Outcome
    moves: int
    assisted: bool = False


class Plan(NamedTuple):
    """A bot's next few inputs. It is asked again once `ticks` have passed."""

    steps: Sequence[tuple[int, Input]]  # (ticks from now, from 1 to `ticks`; the input)
    ticks: int
    note: Note | None = None  # what it thought, as JSON, for the view and for hints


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


class BackgroundStep(NamedTuple, Generic[S]):
    """Work too slow for `step`. Its result arrives as recorded inputs."""

    is_due: Callable[[S], bool]
    work: Callable[[S], Inputs]


@dataclass(frozen=True)
class Game(Generic[S]):
    """A game's rules. Its functions are module-level, so that it can cross to the worker."""

    name: str
    title: str
    version: int  # raised by any change to the rules that changes a hash
    modes: tuple[str, ...]  # the default first
    options: tuple[Option, ...]
    actions: Mapping[str, range]  # each action, with the integers that it takes
    start: Callable[[Setup], S]
    step: Callable[[S, Inputs], tuple[S, Events]]
    digest: Callable[[S], object]  # the hashed part of a state: numbers, text and sequences
    summary: Callable[[S], Summary]
    figures: Callable[[S], Mapping[str, object]]  # the game's own `autoplay` keys
    observe: Callable[[S], object]  # what a player sees, which is all that a bot gets
    bots: Mapping[str, BotMaker]
    read_board: Callable[[Source, str], Board]  # the file and the mode
    analyze: Callable[[Setup, str], Mapping[str, object]]  # a setup with a board, and a bot's name
    worth_watching: Callable[[S], bool]  # true where a demo may open
    real_time: bool = False
    # Takes the place of `worth_watching` for an expert that can be trusted to get further.
    worth_watching_expert: Callable[[S], bool] | None = None
    background_step: BackgroundStep[S] | None = None
    let_go: Inputs = ()  # releases whatever is held, for resuming and taking over
    finale: Inputs = ()  # ends a round of attract mode in style
    demo_mode: str | None = None  # what `record` plays unasked, where the first mode ends too soon
    # The mode and options of a round of attract mode with this seed, so that rounds vary.
    showcase: Callable[[int], tuple[str, Mapping[str, Value]]] | None = None
    # The score of each finished part, such as a level, by name. Bests are kept for these too.
    parts: Callable[[S], Mapping[str, int]] | None = None
    earlier: tuple["Game[Any]", ...] = ()  # past versions of the rules, for their replays

    def setup(
        self,
        mode: str | None = None,
        seed: int = 0,
        options: Mapping[str, object] | None = None,
        board: Source | None = None,
        remark: Callable[[str], object] | None = None,
    ) -> Setup:
        """Checks a request and fills in what it leaves out."""
        mode = self.modes[0] if mode is None else mode
        if mode not in self.modes:
            raise WrongCallError(
                f"{self.name} has no mode {quoted(mode)}; choose from: {', '.join(self.modes)}"
            )
        if not 0 <= seed <= MAX_SEED:
            raise WrongCallError(f"a seed is a whole number from 0 to {MAX_SEED}")
        resolved = resolve(self.options, mode, options or {})
        if board is None:
            return Setup(mode, seed, resolved)
        read = self.read_board(board, mode)
        for key, value in read.options.items():
            if options and key in options and resolved[key] != value:
                raise WrongCallError(f"{board.name} has {key}={value}; leave out --set {key}")
        if remark:
            for text in read.remarks:
                remark(text)
        return Setup(mode, seed, resolved | dict(read.options), read.text)

    def hash(self, state: S) -> str:
        text = json.dumps(self.digest(state), separators=(",", ":"))
        return hashlib.blake2b(text.encode(), digest_size=8).hexdigest()

    def allows(self, given: Input) -> bool:
        action, value = given
        return value in self.actions.get(action, ())

    def bot_maker(self, name: str) -> BotMaker:
        if name not in self.bots:
            raise WrongCallError(
                f"{self.name} has no bot {quoted(name)}; choose from: {', '.join(self.bots)}"
            )
        return self.bots[name]
