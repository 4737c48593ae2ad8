"""The show: pictures, sounds and music, each asked for by time."""

import logging
from collections import deque
from collections.abc import Callable, Sequence
from copy import copy
from functools import lru_cache, partial
from pathlib import Path
from typing import NamedTuple

from gpu_puzzles import catalog
from gpu_puzzles.attract.faults import Faults
from gpu_puzzles.attract.lineup import Lineup
from gpu_puzzles.attract.rounds import Round, Staging
from gpu_puzzles.attract.schedule import Schedule
from gpu_puzzles.attract.show_file import load_show_file
from gpu_puzzles.attract.supply import Samples, Supply, WaitingSupply
from gpu_puzzles.audio.music import Tune
from gpu_puzzles.fx.cues import Sound
from gpu_puzzles.fx.easing import progress, smooth
from gpu_puzzles.gfx.canvas import Canvas, screen_for
from gpu_puzzles.gfx.frame import Frame, Inset, Size, turned_size
from gpu_puzzles.gfx.look import Look
from gpu_puzzles.sim.clock import MAX_FRAME_SECONDS
from gpu_puzzles.storage.scores import Scores
from gpu_puzzles.ui.show import signage

# A round's last picture is held alone for the longest that a frame can take, and only then
# dissolves. So no frame has two places to draw.
HOLD_SECONDS, DISSOLVE_SECONDS = MAX_FRAME_SECONDS, 0.7
DISSOLVE_GROWTH = 0.05  # the old picture comes toward the lens by this share as it goes
LONGEST_SOUND_STRIDE_SECONDS = 1.0  # a sound's cue outlives this, and so does any round
FORESEEN_EVERY_SECONDS = 1.0  # a shot or a stage that is shorter may still stall a frame
SLICE_SECONDS = 0.002  # of a frame, spent on the rounds to come


class OnAir(NamedTuple):
    round: Round
    number: int
    start: float  # in the show's time

    @property
    def end(self) -> float:
        return self.start + self.round.seconds


class Show:
    """The window and the recorder differ only in their clock and their supply of games."""

    def __init__(
        self,
        schedule: Schedule,
        supply: Callable[[Faults], Supply] = WaitingSupply,
        samples: Samples | None = None,
        scores: Scores | None = None,
        directed: bool = True,
        turns: int = 0,
    ) -> None:
        """Unless `directed`, it keeps to the play view and the games' own time."""
        self.faults = faults = Faults()
        self._brand, self._turns = schedule.file.brand, turns
        kept = samples or Samples()
        self._new_lineup = partial(Lineup, schedule, supply(faults), kept, scores, faults, directed)
        self.lineup = self._new_lineup()
        self._recent: deque[OnAir] = deque(maxlen=2)
        self._foreseen: object = None
        self._foreseen_ages: list[float] = []
        self._last_picture = lru_cache(maxsize=1)(self._picture)  # the same object is drawn once

    def at(self, time: float) -> OnAir:
        """It keeps two rounds, so time may go back a little. Further back, it starts over."""
        recent, time = self._recent, max(time, 0.0)
        if recent and recent[0].number and time < recent[0].start + HOLD_SECONDS + DISSOLVE_SECONDS:
            self.lineup.close()
            self.lineup = self._new_lineup()
            recent.clear()
        if not recent:
            recent.append(OnAir(self.lineup.next(), 0, 0.0))
        while time >= recent[-1].end:
            recent.append(OnAir(self.lineup.next(), recent[-1].number + 1, recent[-1].end))
        now = recent[-1] if time >= recent[-1].start else recent[0]
        if now is recent[-1]:
            now.round.reach(time - now.start)
        return now

    def frame(self, time: float, size: Size, look: Look, keys: tuple[str, ...] = ()) -> Frame:
        """It invites with `keys`, if there are any."""
        now, size = self.at(time), turned_size(size, self._turns)
        age = max(time - now.start, 0.0)
        if not now.number or age >= HOLD_SECONDS + DISSOLVE_SECONDS:
            frame = self._picture(now, age, size, look, keys)
        else:
            before = self._recent[0]
            last = self._last_picture(before, before.round.seconds, size, look, keys)
            frame = last.as_inset(before)
            if age >= HOLD_SECONDS:
                gone = progress(age, HOLD_SECONDS, DISSOLVE_SECONDS)
                grown = 0.0 if look.reduced_motion else DISSOLVE_GROWTH * gone / 2
                frame = self._picture(now, age, size, look, keys)
                rect = frame.screen.inset(-grown * frame.screen.width, -grown * frame.screen.height)
                frame = frame.under(Inset(before, last, rect, opacity=1.0 - smooth(gone)))
        return frame.as_inset("turned", self._turns) if self._turns else frame

    def upcoming(self, time: float, size: Size, look: Look, keys: tuple[str, ...]) -> Frame | None:
        """Frames from all through the next round, one a call, and then its first again."""
        now, due = self.at(time), self.lineup.foreseen()
        if due is None or time < now.start + HOLD_SECONDS + DISSOLVE_SECONDS:
            return None
        if self._foreseen != (case := (now.number, due.demos, size, look)):
            steps = range(1, int(due.seconds / FORESEEN_EVERY_SECONDS) + 1)
            self._foreseen = case
            self._foreseen_ages = [0.0, *(FORESEEN_EVERY_SECONDS * n for n in (*steps[::-1], 0))]
        if not self._foreseen_ages:
            return None
        on_air = OnAir(due, now.number + 1, now.end)
        return self._picture(on_air, self._foreseen_ages.pop(), size, look, keys)

    def sounds(self, after: float, until: float) -> list[Sound]:
        """Those that start in this stretch."""
        heard: list[Sound] = []
        while after < until:
            end = min(after + LONGEST_SOUND_STRIDE_SECONDS, until)
            self.at(end)
            for one, _, start in self._recent:
                first, last = max(after - start, 0.0), min(end - start, one.seconds)
                if first < last:
                    heard += (s._replace(birth=start + s.birth) for s in one.sounds(first, last))
            after = end
        return sorted(heard, key=lambda sound: sound.birth)

    def music(self, time: float) -> tuple[Tune | None, float]:
        now = self.at(time)
        return now.round.music(max(time - now.start, 0.0))

    def prepare(self, time: float, seconds: float = SLICE_SECONDS) -> None:
        """Gets to this time, and works for about so many seconds on what comes after it."""
        self.at(time)
        self.lineup.prepare(seconds)

    def close(self) -> None:
        self.lineup.close()

    def _picture(
        self, on_air: OnAir, age: float, size: Size, look: Look, keys: tuple[str, ...]
    ) -> Frame:
        screen, time, mirrored = screen_for(*size), on_air.start + age, on_air.number % 2 == 1
        foot = signage.arrange(screen, self._brand, bool(keys))
        clear = screen._replace(height=screen.height - foot.whole_height)
        staging = Staging(size, look, foot.height / screen.height, clear, mirrored)
        frame = on_air.round.frame(age, staging)
        accent, still = catalog.presentation(on_air.round.demo.name).accent, look.reduced_motion
        signs = signage.draw_signage(screen, self._brand, keys, accent, time, mirrored, still)
        return _drifted(frame, signage.drift(time)).under(signs)


def _drifted(frame: Frame, shift: tuple[float, float]) -> Frame:
    """Its type and its tiles move, so that they do not burn in."""
    overlay: list[Canvas | Inset] = []
    for layer in frame.overlay:
        if isinstance(layer, Canvas):
            overlay.append(moved := copy(layer))
            moved.shift = shift
        else:
            x, y = layer.rect.x + shift[0], layer.rect.y + shift[1]
            overlay.append(layer._replace(rect=layer.rect._replace(x=x, y=y)))
    return frame._replace(overlay=tuple(overlay))


def recorded_show(
    names: Sequence[str],
    bot: str,
    seed: int,
    wall: bool = False,
    path: Path | None = None,
    directed: bool = True,
) -> Show:
    """Without a show file it has no scores, so that it depends on the flags alone."""
    file = load_show_file(path)
    scores = Scores(logging.getLogger(__name__).warning) if path else None
    schedule = Schedule(names, bot, seed, wall, file)
    return Show(schedule, scores=scores, directed=directed, turns=file.turns)
