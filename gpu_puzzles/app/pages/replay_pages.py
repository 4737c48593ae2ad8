"""The gallery of replays, and the page of one replay, which leads to the viewer."""

from collections.abc import Callable, Sequence
from datetime import date, datetime
from functools import cache, lru_cache, partial
from itertools import islice
from pathlib import Path
from typing import Any

from gpu_puzzles import catalog
from gpu_puzzles.app.input.menu_legend import menu_legend
from gpu_puzzles.app.pages.new_game import worded
from gpu_puzzles.app.previews.stored import StoredPreview
from gpu_puzzles.app.screens.base import Host
from gpu_puzzles.base.durations import clock_text
from gpu_puzzles.base.errors import RefusalError
from gpu_puzzles.fx.color import Color
from gpu_puzzles.gfx.canvas import Canvas
from gpu_puzzles.gfx.rect import Rect
from gpu_puzzles.present.overlay import result_view
from gpu_puzzles.sim.clock import TICK_RATE
from gpu_puzzles.sim.replay import Replay
from gpu_puzzles.storage import library
from gpu_puzzles.storage.tables import Table
from gpu_puzzles.ui import title_card
from gpu_puzzles.ui.menus import cards, chrome
from gpu_puzzles.ui.menus.pages import STEPS, FullPage, Page, Pages, Row, in_line, switch_row
from gpu_puzzles.ui.thumbnails import Thumbnail
from gpu_puzzles.ui.views import gallery_view

MOST_REPLAYS_LISTED, MOST_PREVIEWS_KEPT = 200, 30
REST_SECONDS = 0.12  # so that running through the gallery opens no file
_UNTIMED = {"lost": "lost", "playing": "given up"}  # by outcome


class _RowsOnDemand(Sequence[Row]):
    """A long list, of which only the rows that are looked at are made."""

    def __init__(self, length: int, make: Callable[[int], Row]) -> None:
        self._indexes = range(length)
        self._make = cache(make)

    def __len__(self) -> int:
        return len(self._indexes)

    def __getitem__(self, index: Any) -> Any:
        chosen = self._indexes[index]
        return list(map(self._make, chosen)) if isinstance(index, slice) else self._make(chosen)


def keep_row(host: Host, path: Path) -> Row:
    kept = library.is_kept(path)

    def toggle(way: int) -> None:
        try:
            library.set_kept(path, not kept)
        except RefusalError as error:
            host.notify(str(error))

    detail = "A kept replay is never deleted to make room."
    row = switch_row("Keep the replay", kept, toggle, detail)
    return row._replace(short="Kept" if kept else "Keep")


def video_row(host: Host, replay: Replay) -> Row:
    detail = "Save it as a video, which is made as you go on."
    save = partial(host.export, replay)
    return Row("Save as a video", save, detail=detail, icon="↓", short="Video")


def when_text(moment: datetime) -> str:
    moment = moment.astimezone()
    recent = {0: f"Today, {moment:%H:%M}", 1: f"Yesterday, {moment:%H:%M}"}
    return recent.get((date.today() - moment.date()).days, f"{moment.day} {moment:%b %Y}")


def open_replay(
    host: Host, pages: Pages, path: Path, title: str, kicker: str, more: Sequence[Row] = ()
) -> None:
    try:
        replay = catalog.load_replay(path)
    except RefusalError as error:
        host.notify(str(error))
        if more:
            listed = [row._replace(beside=False) for row in more]
            pages.open(Page(title, kicker, lambda: listed, "Its replay cannot be opened."))
    else:
        pages.open(ReplayPage(host, pages, path, replay, title, kicker, more))


class ReplayPage(FullPage):
    """It stands beside the game's own board, like a result."""

    def __init__(
        self,
        host: Host,
        pages: Pages,
        path: Path,
        replay: Replay,
        title: str,
        kicker: str,
        more: Sequence[Row],
    ) -> None:
        come_back = partial(host.show, host.screen)
        watch = Row("Watch", lambda: host.watch(replay, come_back), icon="▶")
        main = in_line(watch._replace(detail="Seek, step or take over."), Row("Back", pages.back))
        table, length = Table.of(replay.header), clock_text(replay.length / TICK_RATE)
        super().__init__(
            title,
            kicker,
            lambda: [*main, *in_line(video_row(host, replay), keep_row(host, path), *more)],
            " · ".join([table.name, length] + ["unfinished"] * (not replay.ended)),
        )
        self.stored = StoredPreview(host, table.game, path)
        stats = (("length", length), ("seed", str(replay.header.setup.seed)))
        self._report = result_view.Report(kicker, title, remarks=(table.name,), stats=stats)
        if not replay.ended:
            self._report = self._report._replace(remarks=(f"{table.name} · unfinished",))
        elif (score := host.scores.place_of(path.name) or host.scores.find(path.name)) and (
            score.result.ticks is not None or not table.timed
        ):
            result = score.result
            self._report = self._report._replace(
                label="score" if result.ticks is None else "time",
                figure=lambda share: result.text,
                place=score.place,
                assisted=result.assisted,
            )

    @property
    def moving(self) -> bool:
        return self.stored.working

    def update(self, elapsed: float) -> None:
        self.stored.prepare()

    def window(self, screen: Rect) -> Rect:
        return result_view.arrange(screen, self._report).board

    def draw(self, canvas: Canvas, accent: Color, age: float) -> None:
        layout = result_view.draw_report(canvas, self._report, accent, age)
        result_view.draw_actions(canvas, layout.actions, self, accent, age)


class ReplaysPage(FullPage):
    def __init__(self, host: Host, pages: Pages) -> None:
        super().__init__("Replays", title_card.PRODUCT, self._rows)
        self._host, self._pages = host, pages
        self._columns, self._lines = gallery_view.USUAL_GRID  # as last drawn
        self._look_at_folder()

    @property
    def moving(self) -> bool:
        return self.thumbnails.behind or any(self._preview(n).working for n in self._in_view())

    def update(self, elapsed: float) -> None:
        if self._listed and self.focus_age >= REST_SECONDS:
            previews = map(self._preview, (self.focus, *self._in_view()))
            if waiting := next((preview for preview in previews if preview.working), None):
                waiting.prepare()

    def step(self, move: str) -> bool:
        stride = self._columns if move in ("up", "down") else 1
        self._move_by(stride * STEPS[move])
        return True

    def scroll(self, notches: int) -> None:
        self._turn(-notches)

    def take(self, key: str) -> bool:
        lines = {"PAGEUP": -1, "PAGEDOWN": 1, "pad:leftshoulder": -1, "pad:rightshoulder": 1}
        if key in lines:
            self._turn(lines[key] * self._lines)
        return key in lines

    def draw(self, canvas: Canvas, accent: Color, age: float) -> None:
        chrome.header(canvas, self, accent, age)
        if not self._listed:
            gallery_view.draw_empty(canvas, self, accent)
            return
        self._columns, self._lines, slots = gallery_view.arrange(canvas.screen)
        shown, thumbnails = self._in_view(), []
        for order, (index, slot) in enumerate(zip(shown, slots, strict=False)):
            preview, row = self._preview(index), self.rows[index]
            tint = preview.presentation.accent
            card = cards.draw_card(canvas, slot, tint, self.lit(index), age, order // 2)
            canvas.hotspots.append((slot.whole, f"accept row {index}"))
            share = None if preview.broken else preview.share
            gallery_view.draw_replay(canvas, card, row, tint, share)
            thumbnails.append(Thumbnail(preview, card.picture, cards.PICTURE_RADIUS, preview))
        canvas.opacity = 1.0
        self.thumbnails.place(canvas, thumbnails)
        gallery_view.draw_pager(canvas, shown, len(self._listed), accent)
        chrome.footer(canvas, menu_legend(self._host.on_pad, accept="Open", back="Back"))

    def _move_by(self, places: int) -> None:
        """Down from the last full line goes to the last replay. Past an end it comes round."""
        last, wanted = len(self.rows) - 1, self.focus + places
        if wanted < 0:
            self.focus = last
        elif wanted > last:
            self.focus = 0 if self.focus // self._columns == last // self._columns else last
        else:
            self.focus = wanted

    def _turn(self, lines: int) -> None:
        """Moves the view, and the focus with it."""
        self.top = max(0, self.top + lines)
        self.focus = min(max(self.focus + lines * self._columns, 0), len(self.rows) - 1)
        self.focus_age = 0.0

    def _in_view(self) -> range:
        """`top` counts lines here."""
        columns, lines, count = self._columns, self._lines, len(self._listed)
        line, lowest = self.focus // columns, max(0, -(-count // columns) - lines)
        self.top = max(min(self.top, line, lowest), line - lines + 1)
        return range(self.top * columns, min(count, (self.top + lines) * columns))

    def _look_at_folder(self) -> None:
        listing = self._listing = library.Listing()
        played = (entry for entry in listing.games_played() if entry.game in catalog.PACKAGES)
        recent = {entry.name: entry for entry in islice(played, MOST_REPLAYS_LISTED)}
        self._kept = {one.name: one for one in listing.kept() if one.game in catalog.PACKAGES}
        self._listed = [entry for _, entry in sorted((self._kept | recent).items(), reverse=True)]
        self._line = cache(self._make_line)
        self._preview = lru_cache(MOST_PREVIEWS_KEPT)(self._make_preview)
        self.remark = "" if self._listed else "Nothing yet. Every game that you play is kept here."

    def _make_preview(self, index: int) -> StoredPreview:
        entry, _ = self._line(index)
        return StoredPreview(self._host, entry.game, entry.path)

    def _rows(self) -> Sequence[Row]:
        return _RowsOnDemand(len(self._listed), self._row) or [Row("Back", self._pages.back)]

    def _row(self, index: int) -> Row:
        entry, plain = self._line(index)
        return plain._replace(badge="★" * library.is_kept(entry.path))

    def _make_line(self, index: int) -> tuple[library.Entry, Row]:
        host, entry = self._host, self._listed[index]
        kept = entry.name in self._kept
        entry, progress = (entry, entry.progress) if kept else self._listing.furthest(entry)
        title, when = catalog.game(entry.game).title, when_text(entry.begun)
        mode, result = worded(entry.mode), "unfinished" * (not progress.finished)
        if score := host.scores.find(entry.name):
            mode = "Daily" if score.table.day else mode
            untimed = score.table.timed and score.result.ticks is None
            result = _UNTIMED.get(score.result.outcome, "") if untimed else score.result.text
        ask = partial(self._ask_to_delete, entry, f"{title} · {when}")
        delete = Row("Delete", ask, detail="It asks first.", icon="✗")
        choose = partial(open_replay, host, self._pages, entry.path, title, when, [delete])
        return entry, Row(title, choose, result, note=when, aside=mode)

    def _ask_to_delete(self, entry: library.Entry, kicker: str) -> None:
        def delete() -> None:
            try:
                library.delete_game(entry.name)
            except RefusalError as error:
                self._host.notify(str(error))
            self._look_at_folder()
            while self._pages.page is not self:
                self._pages.back()

        rows = [Row("Keep it", self._pages.back), Row("Delete", delete)]
        remark = "The game cannot be watched or continued. Its score stays."
        self._pages.open(Page("Delete this replay?", kicker, lambda: rows, remark))
