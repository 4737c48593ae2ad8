"""What stands in for the show in its quiet hours."""

from gpu_puzzles import catalog
from gpu_puzzles.app.screens.base import Screen
from gpu_puzzles.gfx.frame import Frame, Size
from gpu_puzzles.present.frame_builder import backdrop_frame


class DarkScreen(Screen):
    hides_pointer = True

    @property
    def still(self) -> bool:
        return True

    @property
    def keeps_awake(self) -> bool:
        """A display that slept would still be asleep in the morning."""
        return True

    def update(self, elapsed: float) -> None:
        self.host.announce("quiet hours · press any key")

    def frame(self, size: Size) -> Frame:
        any_game = catalog.presentation(next(iter(catalog.PACKAGES)))
        return backdrop_frame(any_game, size, self.host.look, 0.0).blacked_out()
