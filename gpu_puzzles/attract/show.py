"""The show: pictures, sounds and music, each asked for by time."""

from collections.abc import Callable

from gpu_puzzles.attract.demo_view import NO_BILLING, Billing, demo_frame
from gpu_puzzles.attract.faults import Faults
from gpu_puzzles.attract.playlist import Playing, Playlist
from gpu_puzzles.attract.schedule import Schedule
from gpu_puzzles.attract.supply import Supply, WaitingSupply
from gpu_puzzles.attract.wall import wall_frame
from gpu_puzzles.audio.music import Tune
from gpu_puzzles.fx.cues import Sound
from gpu_puzzles.gfx.frame import Frame, Size
from gpu_puzzles.gfx.look import Look

SPOTLIGHT_SECONDS = 15.0


class Show:
    """The window and the recorder differ only in their clock and their supply of demos."""

    def __init__(
        self,
        schedule: Schedule,
        wall: bool = False,
        supply: Callable[[Schedule, Faults], Supply] = WaitingSupply,
    ) -> None:
        """A wall has a playlist for each game, and a spotlight that goes round them."""
        self.wall = wall
        self.faults = Faults()
        parts = (
            [schedule._replace(names=(name,)) for name in schedule.names] if wall else [schedule]
        )
        self.playlists = [Playlist(supply(part, self.faults), self.faults) for part in parts]
        self._spotlight_set = (0, 0.0)  # on which playlist, and when

    def spotlight(self, time: float) -> int:
        """The playlist that is heard, and that a key takes over."""
        index, since = self._spotlight_set
        return (index + int(max(time - since, 0.0) // SPOTLIGHT_SECONDS)) % len(self.playlists)

    def move_spotlight(self, index: int, time: float) -> None:
        self._spotlight_set = (index, time)

    def playing(self, time: float) -> Playing:
        """What is in the spotlight, with its game at this time."""
        playing = self.playlists[self.spotlight(time)].at(time)
        with self.faults.guarding(playing.demo):
            playing.demo.seek(playing.age)
        return playing

    def frame(self, time: float, size: Size, look: Look, billing: Billing = NO_BILLING) -> Frame:
        playing = [playlist.at(time) for playlist in self.playlists]
        if self.wall:
            return wall_frame(playing, self.faults, self.spotlight(time), size, look, billing)
        return demo_frame(playing[0], self.faults, size, look, billing)

    def sounds(self, after: float, until: float) -> list[Sound]:
        return self.playlists[self.spotlight(until)].sounds(after, until)

    def music(self, time: float) -> tuple[Tune | None, float]:
        demo, age = self.playing(time)
        if not demo.broken:
            with self.faults.guarding(demo):
                tension = demo.builder.presented.tension.at(demo.game_time(age))
                return demo.builder.presentation.tune, tension
        return None, 0.0

    def prepare(self, time: float) -> None:
        """Gets to this time, and does a slice of the work for what comes after it."""
        for playlist in self.playlists:
            playlist.supply.prepare(playlist.at(time).demo)

    def close(self) -> None:
        for playlist in self.playlists:
            playlist.supply.close()
