"""The rounds that are to come: made from the schedule, and got ready a slice at a time."""

from collections import Counter, deque
from collections.abc import Iterator
from copy import copy
from itertools import islice
from pathlib import Path

from gpu_puzzles import catalog
from gpu_puzzles.attract.demo_game import DemoGame
from gpu_puzzles.attract.faults import Faults
from gpu_puzzles.attract.rounds import Round
from gpu_puzzles.attract.schedule import Schedule
from gpu_puzzles.attract.show_file import Entry
from gpu_puzzles.attract.supply import Samples, Supply
from gpu_puzzles.attract.tables import TableRound, leaderboard_of, played_tables
from gpu_puzzles.attract.wall import Wall
from gpu_puzzles.base.errors import RefusalError
from gpu_puzzles.base.textfile import printable
from gpu_puzzles.sim.clock import ticks
from gpu_puzzles.sim.replay import Replay
from gpu_puzzles.storage import library
from gpu_puzzles.storage.scores import ALWAYS, UNSIGNED, Period, Scores
from gpu_puzzles.storage.tables import Table

WALL_SHARE = 0.5  # of a round's length, for a wall among other rounds
LONGEST_REPLAY_TICKS = ticks(600)  # the rest of a stored game is not searched


class Lineup:
    def __init__(
        self,
        schedule: Schedule,
        supply: Supply,
        samples: Samples,
        scores: Scores | None,
        faults: Faults,
        directed: bool,
    ) -> None:
        self.coming: deque[Round] = deque()
        self._schedule, self._supply, self._samples = schedule, supply, samples
        self._scores, self._faults, self._directed = scores, faults, directed
        self._turns: Counter[object] = Counter()  # how often each entry has been on
        self._stand_ins: dict[str, DemoGame] = {}
        self._rounds = self._booked()

    def next(self) -> Round:
        """The round to show now. A sample stands in for each game whose bot is late."""
        due = self.coming.popleft() if self.coming else next(self._rounds)
        self._drop_broken_samples()
        for demo, order in due.orders.items():
            if not (demo.loaded or demo.broken):
                self._supply.finish(order, demo)
        due.demos = self._cast(due)
        due.cut()
        return due

    def foreseen(self) -> Round | None:
        """The next round as it would be if it were due now, once that takes no more work."""
        if not self.coming:
            return None
        due = copy(self.coming[0])
        due.demos = self._cast(due)
        if not all(demo in due.edits for demo in due.demos):
            return None
        due.cut()
        return due

    def prepare(self, seconds: float) -> None:
        """Works for about this long."""
        self.coming += islice(self._rounds, len(self.coming) < self._supply.rounds_ahead)
        unplayed = [
            (order, demo)
            for one in self.coming
            for demo, order in one.orders.items()
            if not (demo.loaded or demo.broken)
        ]
        self._supply.work(unplayed)
        for index, one in enumerate(self.coming):
            if not all(
                one.prepare(demo, seconds) for demo in (one.demos if index else self._cast(one))
            ):
                return

    def close(self) -> None:
        self._supply.close()
        self._drop_broken_samples()

    def _cast(self, due: Round) -> list[DemoGame]:
        return [demo if demo.loaded else self._sample(demo.name) for demo in due.demos]

    def _sample(self, name: str) -> DemoGame:
        if name not in self._stand_ins:
            self._stand_ins[name] = unread = DemoGame(name)
            with self._faults.guarding(unread):
                self._stand_ins[name] = self._samples[name]
        return self._stand_ins[name]

    def _drop_broken_samples(self) -> None:
        """They are tried again once a round, so what always fails costs little."""
        for demo in [demo for demo in self._stand_ins.values() if demo.broken]:
            self._samples.give_up(self._stand_ins.pop(demo.name))

    def _booked(self) -> Iterator[Round]:
        skipped = 0
        for number, entry in enumerate(self._schedule.entries()):
            if skipped > len(self._schedule.file.rounds) + 1:  # all its files have gone
                entry = Entry(self._schedule.names[number % len(self._schedule.names)])
            booked = self._round(number, entry)
            skipped = 0 if booked else skipped + 1
            if booked:
                self._turns[entry] += 1
                yield booked

    def _round(self, number: int, entry: Entry) -> Round | None:
        schedule, seconds = self._schedule, self._schedule.file.round_seconds
        if entry.scores:
            return self._table(entry)
        if entry.replay:
            return self._days_best(entry) if entry.replay == "today" else self._stored(entry.replay)
        demos = [DemoGame(name) for name in ([entry.game] if entry.game else schedule.names)]
        directed = self._directed and not entry.wall
        seconds *= WALL_SHARE if entry.wall and not schedule.wall else 1.0
        booked = (Wall if entry.wall else Round)(demos, seconds, self._faults, directed)
        booked.spotlight = self._turns[entry] % len(demos)
        for demo in demos:
            booked.orders[demo] = schedule.order(number, demo.name, entry.mode, seconds, directed)
        return booked

    def _tables(self, entry: Entry, period: Period) -> list[Table]:
        """Those that visitors have played, with the one whose turn it is first."""
        tables = [
            table
            for table in (played_tables(self._scores, period) if self._scores else ())
            if entry.game in (None, table.game) and entry.mode in (None, table.mode)
        ]
        turn = self._turns[entry] % max(1, len(tables))
        return tables[turn:] + tables[:turn]

    def _table(self, entry: Entry) -> Round | None:
        period = ALWAYS if entry.scores == "all" else Period.today()
        if entry.scores == "any" and not self._tables(entry, period):
            period = ALWAYS
        tables = self._tables(entry, period)
        if not tables and entry.scores == "any":
            return None
        if not tables:  # an empty one, which invites
            game = catalog.game(entry.game or self._schedule.names[0])
            tables = [Table(game.name, entry.mode if entry.game and entry.mode else game.modes[0])]
        shown = leaderboard_of(self._scores, tables[0], period)
        return TableRound(DemoGame(tables[0].game), shown, self._faults)

    def _days_best(self, entry: Entry) -> Round | None:
        today = Period.today()
        for table in self._tables(entry, today):
            assert self._scores
            best = self._scores.listed(table, today)[0]
            path = library.folder() / best.replay
            if not best.result.assisted and path.exists() and (booked := self._stored(path)):
                by = "" if best.initials == UNSIGNED else f" · {printable(best.initials, 3)}"
                booked.kicker = f"Today's best{by} · {best.result.text}"
                return booked
        return None

    def _stored(self, path: Path) -> Round | None:
        try:
            whole = catalog.load_replay(path)
        except RefusalError as error:
            self._faults.log_skipped(path, error)
            return None
        demo = DemoGame(whole.header.game.name)
        with self._faults.guarding(demo):
            early = (record for record in whole.records if record.tick <= LONGEST_REPLAY_TICKS)
            demo.load(Replay(whole.header, early))
        booked = Round([demo], self._schedule.file.round_seconds, self._faults, self._directed)
        booked.kicker = "Replay"
        return booked
