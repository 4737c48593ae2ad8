"""A bot at the controls of a run. Live play, tests and recording all use this one loop."""

import json
from collections.abc import Iterator
from typing import Any

from gpu_puzzles.base.errors import RefusalError
from gpu_puzzles.bots.choosing import CASUAL, EXPERT, make_bot
from gpu_puzzles.bots.driver import Driver, bot_setup
from gpu_puzzles.sim.abilities import Bot
from gpu_puzzles.sim.clock import TICK_RATE, ticks
from gpu_puzzles.sim.game import Game, Inputs, Setup
from gpu_puzzles.sim.notes import Note, decode_note
from gpu_puzzles.sim.players import FIRST
from gpu_puzzles.sim.replay import MAX_TICKS, Header, Record, Replay
from gpu_puzzles.sim.run import Run

OUTRO_TICKS = ticks(3.5)  # a finished game runs on while its last effects play out
LONGEST_LEAD_IN_TICKS = ticks(600)
FALLBACK_LEAD_TICKS = ticks(20)  # how far before its end a game that never got going opens


def hint(game: Game[Any], setup: Setup, observation: object) -> Note | None:
    note = game.bots.maker(CASUAL)(bot_setup(setup)).plan(observation).note
    return None if note is None else decode_note(json.dumps(note), game.bots.note_type)


class Autopilot:
    def __init__(self, header: Header, bot: Bot | None = None) -> None:
        """`bot` plays the first side, in place of the one that the header names."""
        self.run: Run[Any] = Run(Replay(header))
        self._game = header.game
        sides = range(len(header.players))
        self._drivers = [Driver(header.game, side) for side in sides]
        self._bots = [
            bot if side == FIRST and bot is not None else make_bot(header, side) for side in sides
        ]

    @property
    def playing(self) -> bool:
        outcome = self._game.summary(self.run.state).outcome
        return outcome == "playing" and self.run.tick < MAX_TICKS - 2 * OUTRO_TICKS

    def step(self) -> None:
        run, background_step = self.run, self._game.background_step
        if background_step and background_step.is_due(run.state):
            self._drivers[FIRST].forget()
            run.play(background_step.work(run.state))
            return
        inputs: Inputs = ()
        for driver in self._drivers:
            if (observation := driver.question(run.state, run.tick)) is not None:
                self._make_plan(driver, observation)
            inputs += driver.inputs(run.tick + 1)
        run.play(inputs)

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

    def _make_plan(self, driver: Driver, observation: object) -> None:
        run, plan = self.run, self._bots[driver.side].plan(observation)
        try:
            note = driver.follow(plan, run.tick, run.tick)
            if note is not None and driver.side == FIRST:
                run.note(note)
        except RefusalError as error:
            raise RefusalError(f"the bot's plan at tick {run.tick}: {error}") from error


def perform_round(header: Header, round_ticks: int) -> Iterator[list[Record]]:
    """A bot's game from its start, about a second at a time, and ended in style."""
    pilot = Autopilot(header)
    records, sent = pilot.run.replay.records, 0
    while pilot.playing and pilot.run.tick < round_ticks:
        pilot.play_until(pilot.run.tick + TICK_RATE)
        yield records[sent:]
        sent = len(records)
    pilot.finish(header.game.releases + header.game.finale if pilot.playing else ())
    yield records[sent:]
