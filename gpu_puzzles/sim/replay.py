"""A replay in memory: a header and an append-only list of records."""

from bisect import bisect_right
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from typing import Any, Literal, NamedTuple

from gpu_puzzles.sim.clock import TICK_RATE
from gpu_puzzles.sim.game import Game, Inputs, Setup
from gpu_puzzles.sim.notes import Note, decode_note
from gpu_puzzles.sim.players import FIRST, HUMAN, OPPONENT, SECOND

HASH_EVERY_TICKS = TICK_RATE
MAX_TICKS = 24 * 3600 * TICK_RATE
MOST_INPUTS = 1000  # on one tick; animating a flood of them takes the square of their number

Kind = Literal["in", "hash", "note", "assist", "end"]


class Record(NamedTuple):
    """Inputs at tick T make the state of tick T; every other record speaks of that state."""

    tick: int
    kind: Kind
    value: Any  # a note stays JSON text, a seventh of the memory, until it is drawn


@dataclass(frozen=True)
class Header:
    game: Game[Any]  # as it is in the setup's mode
    setup: Setup
    player: str = HUMAN  # or a bot's name

    def __post_init__(self) -> None:
        object.__setattr__(self, "game", self.game.in_mode(self.setup.mode))

    @property
    def players(self) -> tuple[str, ...]:
        """By side."""
        return (self.player, self.setup.options[OPPONENT]) if self.game.board else (self.player,)

    @property
    def people(self) -> tuple[int, ...]:
        """The sides that people play."""
        return tuple(side for side, player in enumerate(self.players) if player == HUMAN)

    def played_by(self, *players: str) -> "Header":
        """Who plays changes no hash."""
        options = (
            {**self.setup.options, OPPONENT: players[SECOND]}
            if players[SECOND:]
            else self.setup.options
        )
        return Header(self.game, replace(self.setup, options=options), players[FIRST])

    def taken_over(self, side: int) -> "Header":
        """Whoever played that side moves to the other, unless one of the game's bots is there."""
        players, bots = self.players, self.game.bots.makers
        others = [player if player in bots else players[side] for player in players]
        return self.played_by(*others[:side], HUMAN, *others[side + 1 :])


class Replay:
    def __init__(self, header: Header, records: Iterable[Record] = ()) -> None:
        self.header = header
        self.records: list[Record] = []
        self.inputs: dict[int, Inputs] = {}
        self.hashes: dict[int, str] = {}
        self.assists: list[str] = []
        self.length = 0  # in ticks
        self.ended = False
        self.on_append: Callable[[Record], object] | None = None
        self._notes: list[Record] = []
        self.extend(records)

    def append(self, record: Record) -> None:
        tick, kind, value = record
        self.records.append(record)
        self.length = tick
        if kind == "in":
            self.inputs[tick] = value
        elif kind == "note":
            self._notes.append(record)
        elif kind == "assist":
            self.assists.append(value)
        else:
            self.hashes[tick] = value
            self.ended = kind == "end"
        if self.on_append:
            self.on_append(record)

    def extend(self, records: Iterable[Record]) -> None:
        for record in records:
            self.append(record)

    def note_at(self, tick: int) -> tuple[int, Note | None] | None:
        """The latest note by this tick, with the tick it was made on."""
        index = bisect_right(self._notes, tick, key=lambda record: record.tick)
        if not index:
            return None
        noted_at, _, text = self._notes[index - 1]
        return noted_at, decode_note(text, self.header.game.bots.note_type)

    def up_to(self, tick: int) -> "Replay":
        """A copy that stops at this tick. Unlike a branch, it keeps its player and their notes."""
        copy = Replay(self.header, (record for record in self.records if record.tick <= tick))
        copy.length = tick
        return copy

    def branch(self, tick: int, side: int | None = None) -> "Replay":
        """An open copy up to this tick, for a person to play on from: on their side, or this."""
        side = min(self.header.people, default=FIRST) if side is None else side
        kept = (r for r in self.records if r.tick <= tick and r.kind not in ("end", "note"))
        copy = Replay(self.header.taken_over(side), kept)
        copy.length = tick
        return copy
