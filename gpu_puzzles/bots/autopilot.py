"""A bot at the controls of a run. Live play, tests and recording all use this one loop."""

import json
from collections.abc import Iterator
from typing import Any, NamedTuple

from gpu_puzzles.base.errors import RefusalError
from gpu_puzzles.bots.choosing import CASUAL, EXPERT
from gpu_puzzles.bots.plans import checked_plan
from gpu_puzzles.sim.abilities import Bot
from gpu_puzzles.sim.clock import TICK_RATE, ticks
from gpu_puzzles.sim.game import Game, Input, Inputs, Setup
from gpu_puzzles.sim.notes import Note, decode_note
from gpu_puzzles.sim.replay import MAX_TICKS, Header, Record, Replay
from gpu_puzzles.sim.rng import MAX_SEED, mix
from gpu_puzzles.sim.run import Run

OUTRO_TICKS = ticks(3.5)  # a finished game runs on while its last effects play out
LONGEST_LEAD_IN_TICKS = ticks(600)
FALLBACK_LEAD_TICKS = ticks(20)  # how far before its end a game that never got going opens
_BOT_SEED_SALT = 0xB07


def bot_setup(setup: Setup) -> Setup:
    """What a bot may know of a setup: no board, and not the seed that decides the future."""
    return Setup(setup.mode, mix(setup.seed, _BOT_SEED_SALT) & MAX_SEED, setup.options)


def hint(game: Game[Any], setup: Setup, observation: object) -> Note | None:
    note = game.bots.maker(CASUAL)(bot_setup(setup)).plan(observation).note
    return None if note is None else decode_note(json.dumps(note), game.bots.note_type)


class Autopilot:
    def __init__(self, header: Header, bot: Bot | None = None) -> None:
        self.run: Run[Any] = Run(Replay(header))
        self._game = header.game
        if bot is None:
            bot = header.game.bots.maker(header.player)(bot_setup(header.setup))
        self._bot = bot
        self._planned: dict[int, list[Input]] = {}
        self._plan_ends = 0

    @property
    def playing(self) -> bool:
        outcome = self._game.summary(self.run.state).outcome
        return outcome == "playing" and self.run.tick < MAX_TICKS - 2 * OUTRO_TICKS

    def step(self) -> None:
        run, background_step = self.run, self._game.background_step
        if background_step and background_step.is_due(run.state):
            self._planned, self._plan_ends = {}, 0
            run.play(background_step.work(run.state))
            return
        if run.tick >= self._plan_ends:
            self._make_plan()
        run.play(tuple(self._planned.pop(run.tick + 1, ())))

    def play_until(self, tick: int) -> None:
        while self.run.tick < tick and self.playing:
            self.step()

    def lead_in(self) -> int:
        """Plays until the game is worth watching, and returns the tick to open on."""
        run, demos = self.run, self._game.demos
        if demos is None:
            return run.tick
        worth_watching = demos.worth_watching
        if run.replay.header.player == EXPERT:
            worth_watching = demos.worth_watching_expert or worth_watching
        while not worth_watching(run.state) and run.tick < LONGEST_LEAD_IN_TICKS:
            if not self.playing:
                return max(0, run.tick - FALLBACK_LEAD_TICKS)
            self.step()
        return run.tick

    def finish(self, last_inputs: Inputs = ()) -> None:
        """Lets the last effects play out, and ends the replay."""
        self.run.play(last_inputs)
        for _ in range(OUTRO_TICKS):
            self.run.play()
        self.run.end()

    def _make_plan(self) -> None:
        run = self.run
        plan = self._bot.plan(self._game.bots.observe(run.state))
        try:
            inputs, length, note = checked_plan(plan, self._game)
            if note is not None:
                run.note(note)
        except RefusalError as error:
            raise RefusalError(f"the bot's plan at tick {run.tick}: {error}") from error
        self._planned = {run.tick + delay: given for delay, given in inputs.items()}
        self._plan_ends = run.tick + length


class RecordBatch(NamedTuple):
    """The next part of a round of attract mode."""

    opening_tick: int
    records: list[Record]


def perform_round(
    header: Header, round_ticks: int, part_way_in: bool = True
) -> Iterator[RecordBatch]:
    """A bot's round: first its lead-in, then about a second at a time."""
    pilot = Autopilot(header)
    opening = pilot.lead_in() if part_way_in else 0
    records, sent = pilot.run.replay.records, 0
    while pilot.playing and pilot.run.tick < opening + round_ticks:
        pilot.play_until(pilot.run.tick + TICK_RATE)
        yield RecordBatch(opening, records[sent:])
        sent = len(records)
    pilot.finish(header.game.releases + header.game.finale if pilot.playing else ())
    yield RecordBatch(opening, records[sent:])
