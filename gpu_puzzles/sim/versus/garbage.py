"""What one board has sent and what waits for it, in the game's own unit, such as rows."""

from typing import NamedTuple

from gpu_puzzles.sim.rng import Rng


class Attacked(NamedTuple):
    amount: int  # before cancelling
    cancelled: int
    held: bool  # it cannot land until its sender reports `Released`

    @property
    def crossing(self) -> int:
        return self.amount - self.cancelled


class Released(NamedTuple):
    pass


class Landed(NamedTuple):
    amount: int


class Garbage(NamedTuple):
    rng: Rng = Rng(0)  # its own, so that garbage never changes the pieces
    ready: int = 0  # lands at the next chance
    held: int = 0
    sent: int = 0  # before cancelling

    @property
    def waiting(self) -> int:
        return self.ready + self.held

    def attacking(self, amount: int, events: list[object], held: bool = False) -> "Garbage":
        """An attack first cancels what waits, the oldest first."""
        if not amount:
            return self
        cancelled = min(amount, self.waiting)
        events.append(Attacked(amount, cancelled, held))
        ready = max(0, self.ready - cancelled)
        return Garbage(self.rng, ready, self.waiting - cancelled - ready, self.sent + amount)

    def hearing(self, event: Attacked | Released) -> "Garbage":
        """After an event of the other board."""
        if isinstance(event, Released):
            return self._replace(ready=self.waiting, held=0)
        if event.held:
            return self._replace(held=self.held + event.crossing)
        return self._replace(ready=self.ready + event.crossing)

    def landing(self, most: int, events: list[object]) -> tuple["Garbage", int]:
        """Also returns how much lands."""
        amount = min(self.ready, most)
        if amount:
            events.append(Landed(amount))
        return self._replace(ready=self.ready - amount), amount
