"""A replay being simulated: plays it, seeks in it and writes more of it."""

import contextlib
import copy
from collections import deque
from collections.abc import Iterator
from typing import Any, Generic, Protocol

from gpu_puzzles.base.errors import RefusalError
from gpu_puzzles.sim.clock import TICK_RATE
from gpu_puzzles.sim.game import Events, Game, Inputs, S, Summary
from gpu_puzzles.sim.notes import NoteJson, encode_note
from gpu_puzzles.sim.replay import HASH_EVERY_TICKS, MOST_INPUTS, Record, Replay

CHECKPOINT_EVERY_TICKS = 2 * TICK_RATE
SPARSE_ONE_IN, SPARSE_RECENT = 60, 3  # the checkpoints that a sparse run keeps
HISTORY_TICKS = 64  # the longest trail that a view may draw


class Presenter(Protocol):
    """Folds events into a value that is checkpointed with the state but never hashed."""

    def open(self, state: Any) -> Any: ...

    def present(self, presented: Any, state: Any, events: Events, tick: int, /) -> Any: ...


class DesyncError(RefusalError):
    """The rules do not arrive at a hash that the replay holds."""


@contextlib.contextmanager
def naming_desync(name: object) -> Iterator[None]:
    """Puts the replay's name in front of the message."""
    try:
        yield
    except DesyncError as error:
        raise RefusalError(f"{name}: {error}") from error


class Run(Generic[S]):
    def __init__(self, replay: Replay, presenter: Presenter | None = None) -> None:
        self.replay = replay
        self.game: Game[S] = replay.header.game
        self.tick = 0
        self.state: S = self.game.start(replay.header.setup)
        self.presented: Any = presenter.open(self.state) if presenter else None
        self.history: deque[S] = deque([self.state], maxlen=HISTORY_TICKS)  # newest first
        self.sparse = False  # saves memory where seeking back is rare, as in a recording
        self._presenter = presenter
        self._checkpoints: list[tuple[S, Any] | None] = [(self.state, self.presented)]
        self._verified_tick = 0
        self._verify()

    @property
    def summary(self) -> Summary:
        summary = self.game.summary(self.state)
        return summary._replace(assisted=True) if self.replay.assists else summary

    @property
    def indexed_tick(self) -> int:
        """Seeks up to here are quick, since a checkpoint is always near."""
        return self._verified_tick

    def seek(self, tick: int) -> None:
        """Goes to any tick of the replay. Everything comes out as if played."""
        tick = min(max(tick, 0), self.replay.length)
        index = max(0, tick - HISTORY_TICKS) // CHECKPOINT_EVERY_TICKS
        index = min(index, len(self._checkpoints) - 1)
        while (checkpoint := self._checkpoints[index]) is None:
            index -= 1
        if tick < self.tick or index * CHECKPOINT_EVERY_TICKS > self.tick:
            self.tick = index * CHECKPOINT_EVERY_TICKS
            self.state, self.presented = checkpoint
            self.history = deque([self.state], maxlen=HISTORY_TICKS)
        inputs = self.replay.inputs
        while self.tick < tick:
            self._step(inputs.get(self.tick + 1, ()))
            if self.tick > self._verified_tick:
                self._verify()

    def fork(self) -> "Run[S]":
        """A second cursor on the same replay. The checkpoints that either makes serve both."""
        other = copy.copy(self)
        other.history = self.history.copy()
        return other

    def play(self, inputs: Inputs = ()) -> Events:
        """Adds one tick to the end of the replay."""
        assert self.tick == self.replay.length, "only the end of a replay can be played on"
        # Neither a flood from a device nor a key of later rules may make a save unreadable.
        inputs = tuple(filter(self.game.allows, inputs[:MOST_INPUTS]))
        events = self._step(inputs)
        self.replay.length = self._verified_tick = self.tick
        if inputs:
            self.replay.append(Record(self.tick, "in", inputs))
        if self.tick % HASH_EVERY_TICKS == 0:
            self.record_hash()
        return events

    def record_hash(self) -> None:
        """Unless this tick has one already."""
        if self.tick not in self.replay.hashes:
            self.replay.append(Record(self.tick, "hash", self.game.hash(self.state)))

    def note(self, note: NoteJson) -> None:
        self.replay.append(Record(self.tick, "note", encode_note(note)))

    def assist(self, reason: str) -> None:
        """Marks the score as helped."""
        if reason not in self.replay.assists:
            self.replay.append(Record(self.tick, "assist", reason))

    def end(self) -> None:
        self.replay.append(Record(self.tick, "end", self.game.hash(self.state)))

    def branch(self, side: int | None = None) -> None:
        """Leaves the replay as it is, and goes on from this tick in an open copy."""
        self.replay = self.replay.branch(self.tick, side)
        del self._checkpoints[self.tick // CHECKPOINT_EVERY_TICKS + 1 :]
        self._verified_tick = self.tick
        # A file cut off between a tick's inputs and its hash lacks that hash.
        if self.tick and self.tick % HASH_EVERY_TICKS == 0:
            self.record_hash()

    def _step(self, inputs: Inputs) -> Events:
        state, events = self.game.step(self.state, inputs)
        self.state = state
        self.tick += 1
        self.history.appendleft(state)
        if events and self._presenter:
            self.presented = self._presenter.present(self.presented, state, events, self.tick)
        if self.tick % CHECKPOINT_EVERY_TICKS == 0:
            self._keep_checkpoint(self.tick // CHECKPOINT_EVERY_TICKS)
        return events

    def _keep_checkpoint(self, index: int) -> None:
        checkpoints, stale = self._checkpoints, index - SPARSE_RECENT
        if index > len(checkpoints):  # a fork that a branch has left behind
            return
        if index == len(checkpoints):
            checkpoints.append(None)
        checkpoints[index] = checkpoints[index] or (self.state, self.presented)
        if self.sparse and stale > 0 and stale % SPARSE_ONE_IN:
            checkpoints[stale] = None

    def _verify(self) -> None:
        recorded = self.replay.hashes.get(self.tick)
        if recorded is not None and recorded != (found := self.game.hash(self.state)):
            raise DesyncError(
                f"the first bad checkpoint is at tick {self.tick} ({self.tick / TICK_RATE:g} s): "
                f"the replay holds {recorded}, the rules give {found}"
            )
        self._verified_tick = self.tick
