"""Menu pages: a stack of titled sets of rows, worked by keys, pad or pointer."""

import math
from collections.abc import Callable, Sequence
from typing import NamedTuple, Protocol

from gpu_puzzles.audio.synth import Wave, mallet, scale
from gpu_puzzles.fx.color import Color
from gpu_puzzles.fx.cues import Sound
from gpu_puzzles.fx.easing import ease_out, lerp, progress
from gpu_puzzles.gfx.canvas import Canvas
from gpu_puzzles.gfx.rect import Rect
from gpu_puzzles.ui.menus.hotspots import Hotspots, name_at
from gpu_puzzles.ui.thumbnails import Thumbnails

REPEAT_DELAY_SECONDS, REPEAT_SECONDS = 0.4, 0.08
HURRY_AFTER_SECONDS, HURRIED_REPEAT_SECONDS = 2.0, 0.015
GLIDE_RATE = 32.0  # 1/s
LIGHT_UP_SECONDS, FIRST_LIGHT = 0.14, 0.3
WATCHED_SECONDS = 120.0  # after the last input; then a preview no longer keeps the window drawing
LONGEST_GLIDE_ROWS, _GLIDE_ARRIVED_ROWS = 2.5, 0.01

# These keys work every menu, whatever they are bound to in the games.
MOVES = {
    key: move
    for move, keys in {
        "up": ("UP", "pad:dpup"),
        "down": ("DOWN", "TAB", "pad:dpdown"),
        "left": ("LEFT", "pad:dpleft"),
        "right": ("RIGHT", "pad:dpright"),
        "accept": ("RETURN", "ENTER", "NUM_ENTER", "SPACE", "pad:a"),
        "back": ("ESCAPE", "BACKSPACE", "pad:b"),
    }.items()
    for key in keys
}
SHOULDERS = {"pad:leftshoulder": "left", "pad:rightshoulder": "right"}
STEPS = {"up": -1, "down": 1, "left": -1, "right": 1}


def _blip(step: int) -> Wave:
    return 0.14 * mallet(scale(step), 0.05)


def chime(move: str) -> list[Sound]:
    return [Sound(0.0, 0.0, _blip, {"accept": 10, "back": 3}.get(move, 7), 1.0, 0.0)]


class Row(NamedTuple):
    label: str
    choose: Callable[[], object] | None = None
    value: str = ""
    adjust: Callable[[int], object] | None = None  # by -1 or 1
    keys: Sequence[str] = ()  # shown as keycaps
    share: float | None = None  # shown as a meter
    detail: str = ""  # shown while the row has the focus
    repeats: bool = False  # holding an arrow goes on adjusting it
    switch: bool | None = None  # shown in place of the value
    swatch: Color | None = None  # shown before the value
    leads_on: bool = False  # choosing it opens a page
    starts_group: bool = False
    heading: bool = False  # it names the rows under it, and never has the focus
    beside: bool = False  # it is on one line with the row before it, so Left and Right reach it
    icon: str = ""  # for a button
    short: str = ""  # its label, on a tile
    # For a score or a replay: a rank or a mark, and two facts.
    badge: str = ""
    note: str = ""
    aside: str = ""

    def spoken(self) -> str:
        parts = (self.badge, self.label, self.note, self.aside, self.value, *self.keys)
        return " · ".join(filter(None, parts))


def switch_row(label: str, on: bool, flip: Callable[[int], object], detail: str = "") -> Row:
    return Row(label, None, "On" if on else "Off", flip, detail=detail, switch=on)


def grouped(*groups: Sequence[Row]) -> list[Row]:
    return [row._replace(starts_group=not n) for group in groups for n, row in enumerate(group)]


def in_line(*rows: Row) -> list[Row]:
    return [row._replace(beside=bool(index)) for index, row in enumerate(rows)]


def glided(light: float, focus: int, elapsed: float) -> float:
    """Where the light that follows the focus has got to, in rows. It jumps a long way."""
    behind = light - focus
    if not _GLIDE_ARRIVED_ROWS < abs(behind) <= LONGEST_GLIDE_ROWS:
        return focus
    return focus + behind * math.exp(-GLIDE_RATE * elapsed)


class Preview(Protocol):
    """A moving picture beside a page's rows, or above them on an upright screen."""

    def update(self, elapsed: float) -> None: ...

    def draw(self, canvas: Canvas, area: Rect, accent: Color) -> None: ...


class Page:
    """A list on a card. Subclasses may draw a body over the rows, and take keys first."""

    width = 500.0
    busy = False  # it is waiting for a key, whichever that may be
    preview: Preview | None = None

    def __init__(
        self, title: str, kicker: str, rows: Callable[[], Sequence[Row]], remark: str = ""
    ) -> None:
        self.title = title
        self.kicker = kicker
        self.remark = remark  # a line under the title
        self.focus = 0
        self.light = 0.0  # see `glided`
        self.focus_age = math.inf  # seconds since the focus moved
        self.top = 0  # the first row in view
        self.message = ""  # shown in place of the row's detail, until the next move
        self._make_rows = rows
        self.rows: Sequence[Row] = ()
        self.opening_rows = 0  # the card is centred for these, so that no row moves as more come

    def refresh(self) -> None:
        self.rows = self._make_rows()
        self.opening_rows = self.opening_rows or len(self.rows)
        self.focus_on(min(self.focus, len(self.rows) - 1), 1)

    def focus_on(self, index: int, way: int) -> None:
        """From a heading it goes on one more row that way."""
        count = len(self.rows)
        self.focus = (index + way * self.rows[index % count].heading) % count

    @property
    def moving(self) -> bool:
        return self.preview is not None

    def lit(self, index: int) -> float:
        """0 unless the row has the focus; then it grows to 1."""
        grown = ease_out(progress(self.focus_age, 0.0, LIGHT_UP_SECONDS))
        return lerp(FIRST_LIGHT, 1.0, grown) if index == self.focus else 0.0

    def line_of(self, index: int) -> range:
        first, end = index, index + 1
        while first and self.rows[first].beside:
            first -= 1
        while end < len(self.rows) and self.rows[end].beside:
            end += 1
        return range(first, end)

    def step(self, move: str) -> bool:
        """Moves the focus that way. False if the move is left to the row."""
        line, way = self.line_of(self.focus), STEPS[move]
        if move in ("up", "down"):
            self.focus_on(line.stop if way > 0 else line.start - 1, way)
            self.focus = self.line_of(self.focus).start
            return True
        self.focus = line[(line.index(self.focus) + way) % len(line)]
        return len(line) > 1

    def scroll(self, notches: int) -> None:
        self.focus_on(
            min(max(self.focus - notches, 0), len(self.rows) - 1), -1 if notches > 0 else 1
        )

    def body_height(self, width: float) -> float:
        return 0.0

    def draw_body(self, canvas: Canvas, rect: Rect, accent: Color, age: float) -> None:
        """`age` is how long it has been in view, and endless when motion is reduced."""

    def update(self, elapsed: float) -> None:
        pass

    def take(self, key: str) -> bool:
        """Is offered every key, and the body's hotspots. True if it has used this one."""
        return False

    def spoken(self) -> str:
        row = self.rows[self.focus].spoken()
        return " · ".join(filter(None, (self.title, row, self.message or self.remark)))


class FullPage(Page):
    """A page that fills the screen and lays itself out."""

    def __init__(
        self, title: str, kicker: str, rows: Callable[[], Sequence[Row]], remark: str = ""
    ) -> None:
        super().__init__(title, kicker, rows, remark)
        self.thumbnails = Thumbnails()

    def window(self, screen: Rect) -> Rect | None:
        """Where the game's board stands. With None the page has the bare place behind it."""
        return None

    def draw(self, canvas: Canvas, accent: Color, age: float) -> None:
        """`age` is how long it has been in view, and endless when motion is reduced."""
        raise NotImplementedError


class Pages:
    def __init__(
        self, play: Callable[[list[Sound]], object], on_turn: Callable[[], object] = lambda: None
    ) -> None:
        self.stack: list[Page] = []
        self.age = 0.0  # of the top page
        self.hotspots: Hotspots = []  # as last drawn
        self._play, self._on_turn = play, on_turn
        self._held: str | None = None
        self._held_at = self._repeats_at = self._untouched_seconds = 0.0

    def __bool__(self) -> bool:
        return bool(self.stack)

    @property
    def page(self) -> Page:
        return self.stack[-1]

    @property
    def busy(self) -> bool:
        return bool(self.stack) and self.page.busy

    @property
    def moving(self) -> bool:
        watched = self._untouched_seconds < WATCHED_SECONDS
        return watched and bool(self.stack) and self.page.moving

    @property
    def full_page(self) -> FullPage | None:
        """The top page, if it fills the screen."""
        return self.page if self.stack and isinstance(self.page, FullPage) else None

    def open(self, page: Page) -> None:
        self.stack.append(page)
        self._turned()

    def back(self) -> None:
        del self.stack[-1:]
        self._turned()

    def close(self) -> None:
        if self.stack:
            self.stack.clear()
            self._turned()

    def refresh(self) -> None:
        if self.stack:
            self.page.refresh()

    def update(self, elapsed: float) -> None:
        self.age += elapsed
        self._untouched_seconds += elapsed
        if self.stack:
            self.page.focus_age += elapsed
            self.page.update(elapsed)
            if self.page.preview:
                self.page.preview.update(elapsed)
            self.page.light = glided(self.page.light, self.page.focus, elapsed)
        if self.stack and self._held and self.age >= self._repeats_at:
            hurried = self.age - self._held_at > HURRY_AFTER_SECONDS and self._adjusting(self._held)
            self._repeats_at = self.age + (HURRIED_REPEAT_SECONDS if hurried else REPEAT_SECONDS)
            if not self.page.take(self._held):
                self._move(MOVES[self._held], self._held)
            self.refresh()

    def key_down(self, key: str) -> bool:
        """False for a key that means nothing here."""
        move, self._untouched_seconds = MOVES.get(key), 0.0
        taking = self.page.busy
        if not self.page.take(key):
            if move is None:
                return False
            self._move(move, key)
        self._hold("" if taking else key)
        self.refresh()
        return True

    def let_go(self) -> None:
        self._held = None

    def point(self, at: tuple[float, float], clicked: bool) -> None:
        self._untouched_seconds = 0.0
        move, _, row = name_at(self.hotspots, at).partition(" row ")
        free = not (self.page.busy or self._held)
        if row and free and self.page.focus != int(row) < len(self.page.rows):
            self.page.focus, self.page.focus_age = int(row), 0.0
        if clicked and not self.page.take(move) and move in MOVES.values():
            self._move(move)
            self._hold(move.upper())
        if clicked:
            self.refresh()

    def scroll(self, notches: int) -> None:
        if notches and not self.page.busy:
            self.page.scroll(notches)
            self.refresh()

    def _adjusting(self, key: str) -> bool:
        return MOVES.get(key) in ("left", "right") and self.page.rows[self.page.focus].repeats

    def _hold(self, key: str) -> None:
        repeats = MOVES.get(key) in ("up", "down") or self._adjusting(key)
        self._held = key if repeats else None
        self._held_at, self._repeats_at = self.age, self.age + REPEAT_DELAY_SECONDS

    def _move(self, move: str, key: str = "") -> None:
        page = self.page
        focus, row, page.message = page.focus, page.rows[page.focus], ""
        self._play(chime(move))
        if move == "back":
            self.back()
        elif key == "TAB":  # it visits every row, along the lines too
            page.focus_on(focus + 1, 1)
        elif move == "accept" and row.choose:
            row.choose()
        elif not (move in STEPS and page.step(move)) and row.adjust:
            row.adjust(STEPS.get(move, 1))
        if page.focus != focus:
            page.focus_age = 0.0

    def _turned(self) -> None:
        self.age, self._held, self.hotspots = 0.0, None, []
        if page := self.full_page:
            page.thumbnails.forget()
        self.refresh()
        self._on_turn()
