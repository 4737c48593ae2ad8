"""The viewer's camera: the play view, the director's, or one that the person moves."""

from collections.abc import Callable

from gpu_puzzles.app.watch.playback import Playback
from gpu_puzzles.director import free_camera
from gpu_puzzles.gfx.frame import Size
from gpu_puzzles.gfx.look import Look
from gpu_puzzles.present.shot_view import Filming, Vantage
from gpu_puzzles.ui.menus.pages import Page, Row, switch_row

DEGREES_A_UNIT, SUBJECTS_A_UNIT = 0.22, 1 / 620  # for a drag of one HUD unit
STICK_UNITS_A_SECOND = 420.0
ZOOM_STEP = 1.15


class WatchCamera:
    def __init__(self, playback: Playback, on_switch: Callable[[], object]) -> None:
        self.free: Vantage | None = None  # it has the picture until it is put back
        self._playback, self._on_switch = playback, on_switch
        self._shown: Vantage | None = None
        self._size: Size = (1, 1)
        self._flat = False

    @property
    def name(self) -> str:
        """Empty for the play view."""
        playback = self._playback
        director = "director" + ", slow motion" * playback.slow_motion
        return "free camera" if self.free else director * playback.directed

    def filming(self, size: Size, look: Look) -> Filming | None:
        edit, filming = self._playback.edit, None
        if self.free:
            filming = Filming(free_camera.within(self.free, self._clearing(size)))
        elif edit:
            filming = edit.filming(edit.time_map.film_time(self._playback.seconds), size, look)
        self._shown = filming.vantage if filming else None
        self._size, self._flat = size, not look.options.meshes
        return filming

    def toggle_director(self) -> None:
        self._playback.directed, self.free = not self._playback.directed, None
        self._on_switch()

    def toggle_slow_motion(self) -> None:
        """It is the director's, so asking for it brings the director on."""
        playback = self._playback
        playback.slow_motion = not (playback.slow_motion and playback.directed)
        if not playback.directed:
            self.toggle_director()

    def put_back(self) -> None:
        if self.free:
            self.free = None
            self._on_switch()

    def drag(self, across: float, down: float, pans: bool = False) -> None:
        """The picture follows the hand. The low tier cannot look round, so there it pans."""
        builder, vantage = self._playback.builder, self._taken()
        if pans or self._flat:
            right, up = -across * SUBJECTS_A_UNIT, down * SUBJECTS_A_UNIT
            self.free = free_camera.panned(vantage, right, up, builder.staging(self._size).bounds)
        else:
            yaw, pitch = -across * DEGREES_A_UNIT, down * DEGREES_A_UNIT
            self.free = free_camera.turned(vantage, yaw, pitch, builder.presentation.place.rig)

    def steer(self, right: float, up: float, seconds: float) -> None:
        """The camera follows a stick."""
        if right or up:
            reach = STICK_UNITS_A_SECOND * seconds
            self.drag(-right * reach, up * reach)

    def zoom(self, steps: float) -> None:
        bounds = self._playback.builder.staging(self._size).bounds
        clearing = self._clearing(self._size)
        self.free = free_camera.zoomed(self._taken(), ZOOM_STEP**steps, bounds, clearing)

    def page(self, obey: Callable[[str], object]) -> Page:
        playback = self._playback

        def rows() -> list[Row]:
            slowed = playback.directed and playback.slow_motion
            looking = "Drag the picture, or push the right stick, to look round."
            return [
                switch_row("Director", playback.directed, lambda _: obey("director"), _DIRECTOR),
                switch_row("Slow motion", slowed, lambda _: obey("slow motion"), _SLOW_MOTION),
                Row("Zoom", None, "− / +", self.zoom, detail=looking),
                Row("Put the camera back", self.put_back, detail=looking),
                Row("Save a still", lambda: obey("still"), detail=_STILL),
            ]

        return Page("Camera", playback.builder.run.game.title, rows)

    def _clearing(self, size: Size) -> float:
        builder = self._playback.builder
        place, angles = builder.presentation.place, builder.presentation.angles
        return free_camera.clearing_of(place, builder.staging(size).bounds, angles)

    def _taken(self) -> Vantage:
        """It starts from wherever the camera is."""
        builder = self._playback.builder
        if not self.free:
            self._on_switch()
        bounds, rig = builder.staging(self._size).bounds, builder.presentation.place.rig
        return self.free or self._shown or free_camera.of_whole(bounds, rig)


_DIRECTOR = "Cuts to close-ups of the big moments."
_SLOW_MOTION = "The director slows time for the biggest."
_STILL = "This view, rendered many times over for soft light and true focus."
