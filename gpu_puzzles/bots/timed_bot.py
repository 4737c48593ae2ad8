"""Measures a bot's think time."""

import sys
import time
from contextlib import AbstractContextManager, nullcontext
from typing import Any

from gpu_puzzles.sim.abilities import Bot, Plan


class TimedBot:
    """Adds up the CPU time that a bot spends in `plan`, less any that goes to compiling."""

    def __init__(self, bot: Bot) -> None:
        self.seconds = 0.0
        self.thinking = False  # in a match, the other bot may be the one that compiles
        self._bot = bot

    def plan(self, observation: Any) -> Plan:
        started, self.thinking = time.thread_time(), True
        plan = self._bot.plan(observation)
        self.seconds, self.thinking = self.seconds + time.thread_time() - started, False
        return plan

    def without_compiling(self) -> AbstractContextManager[object]:
        if "numba" not in sys.modules:
            return nullcontext()
        from numba.core import event

        timed = self

        class Discount(event.Listener):
            nesting = 0

            def on_start(self, _: object) -> None:
                self.nesting += 1
                if self.nesting == 1 and timed.thinking:
                    timed.seconds += time.thread_time()

            def on_end(self, _: object) -> None:
                self.nesting -= 1
                if self.nesting == 0 and timed.thinking:
                    timed.seconds -= time.thread_time()

        # The lock is held both to compile and to load from the cache.
        listening: AbstractContextManager[object]
        listening = event.install_listener("numba:compiler_lock", Discount())
        return listening
