"""What a game is to the engine. Games are called; they never drive."""

import hashlib
import json
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Generic, Literal, NamedTuple, TypeVar

from gpu_puzzles.base.errors import WrongCallError, quoted
from gpu_puzzles.base.textfile import Source
from gpu_puzzles.sim.options import Option, Options, resolve
from gpu_puzzles.sim.ranking import Ranking
from gpu_puzzles.sim.rng import MAX_SEED

if TYPE_CHECKING:
    from gpu_puzzles.sim.abilities import BackgroundStep, BoardFiles, Bots, Demos, RealTime

S = TypeVar("S")

Input = tuple[str, int]
Inputs = tuple[Input, ...]
Events = Sequence[object]
Outcome = Literal["playing", "won", "lost"]


@dataclass(frozen=True)
class Setup:
    """Everything that a game's start depends on."""

    mode: str
    seed: int
    options: Options
    board: str | None = None


class Summary(NamedTuple):
    score: int
    outcome: Outcome
    moves: int
    assisted: bool = False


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
    bots: "Bots[S]"

    # Optional abilities
    ranking: Ranking = Ranking()  # noqa: RUF009 (it is immutable)
    real_time: "RealTime | None" = None
    board_files: "BoardFiles | None" = None
    demos: "Demos[S] | None" = None
    background_step: "BackgroundStep[S] | None" = None
    # The score of each finished part, such as a level, by name. Bests are kept for these too.
    part_scores: Callable[[S], Mapping[str, int]] | None = None
    earlier: tuple["Game[Any]", ...] = ()  # past versions of the rules, for their replays
    match: "Game[Any] | None" = None  # the game of its modes for two players
    board: "Game[Any] | None" = None  # of a match: the game that each side plays

    def in_mode(self, mode: str | None) -> "Game[Any]":
        return self.match if self.match and mode in self.match.modes else self

    @property
    def releases(self) -> Inputs:
        """They let go of whatever is held, for resuming and taking over."""
        return tuple((action, 0) for action in self.real_time.held) if self.real_time else ()

    @property
    def finale(self) -> Inputs:
        return self.demos.finale if self.demos else ()

    def counts_in(self, mode: str) -> bool:
        return self.real_time is not None and mode in self.real_time.count_in_modes

    def setup(
        self,
        mode: str | None = None,
        seed: int = 0,
        options: Mapping[str, object] | None = None,
        board: Source | None = None,
        remark: Callable[[str], object] | None = None,
    ) -> Setup:
        """Checks a request and fills in what it leaves out."""
        if (game := self.in_mode(mode)) is not self:
            return game.setup(mode, seed, options, board, remark)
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
        if self.board_files is None:
            raise WrongCallError(f"{self.name} has no board files")
        read = self.board_files.read(board, mode)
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
