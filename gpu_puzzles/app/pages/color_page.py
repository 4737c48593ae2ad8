"""The page on which a person sets the colours of a game's pieces."""

from gpu_puzzles import catalog
from gpu_puzzles.app.pages.new_game import worded
from gpu_puzzles.app.pages.practice_well import PracticeWell
from gpu_puzzles.app.screens.base import Host
from gpu_puzzles.present.piece_colors import NAMED, color_of
from gpu_puzzles.ui.menus.pages import Page, Row, grouped


class ColorPage(Page):
    width = 540.0

    def __init__(self, host: Host, name: str) -> None:
        super().__init__("Piece colours", catalog.game(name).title, self._rows)
        presentation = catalog.presentation(name)
        assert presentation.piece_colors
        self._settings, self._place, self._pieces = (
            host.settings,
            ("colors", name),
            presentation.piece_colors,
        )
        self.preview = PracticeWell(host, name) if presentation.practice else None

    def _rows(self) -> list[Row]:
        reset = Row("Reset to defaults", self._reset, detail="For this page alone.")
        return grouped([self._row(key) for key in self._pieces.choices], [reset])

    def _row(self, key: str) -> Row:
        (kind, label), chosen = (
            self._pieces.choices[key],
            self._settings.table(*self._place).get(key),
        )
        stops = [None, *NAMED]

        def adjust(way: int) -> None:
            index = stops.index(chosen) if chosen in stops else 0
            self._settings.change((*self._place, key), stops[(index + way) % len(stops)])

        swatch = color_of(chosen) if chosen else self._pieces.usual[kind]
        detail = 'In settings.toml any colour will do, such as "#40c0ff".'
        return Row(label, None, worded(chosen or "default"), adjust, detail=detail, swatch=swatch)

    def _reset(self) -> None:
        if self._settings.table(*self._place):
            self._settings.change(self._place, None)
