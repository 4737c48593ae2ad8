"""The list of replays, and the page of one replay, which leads to the viewer."""

from collections.abc import Callable, Sequence
from datetime import date, datetime
from functools import cache, partial
from itertools import islice
from pathlib import Path
from typing import Any

from gpu_puzzles import catalog
from gpu_puzzles.app.pages.new_game import worded
from gpu_puzzles.app.replay_picture import ReplayPicture
from gpu_puzzles.app.screens.base import Host
from gpu_puzzles.app.screens.watch_playback import clock_text
from gpu_puzzles.base.errors import RefusalError
from gpu_puzzles.sim.clock import TICK_RATE
from gpu_puzzles.storage import library
from gpu_puzzles.storage.tables import Table
from gpu_puzzles.ui import title_card
from gpu_puzzles.ui.pages import Page, Pages, Row, switch_row

MOST_REPLAYS_LISTED = 200
TABLE_WIDTH = 580.0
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

    return switch_row("Keep the replay", kept, toggle)


def open_replay(
    host: Host, pages: Pages, path: Path, title: str, kicker: str, more: Sequence[Row] = ()
) -> None:
    try:
        replay = catalog.load_replay(path)
    except RefusalError as error:
        host.notify(str(error))
        if more:
            pages.open(Page(title, kicker, lambda: more, "Its replay cannot be opened."))
        return
    come_back = partial(host.show, host.screen)

    def rows() -> list[Row]:
        keep = keep_row(host, path)._replace(detail="A kept replay is never deleted to make room.")
        return [
            Row("Watch", lambda: host.watch(replay, come_back), detail="Seek, step or take over."),
            Row("Save as a video", lambda: host.export(replay), detail="It is made as you go on."),
            keep,
            *more,
        ]

    facts = [Table.of(replay.header).name, clock_text(replay.length / TICK_RATE)]
    pages.open(Page(title, kicker, rows, " · ".join(facts + ["unfinished"] * (not replay.ended))))


def when_text(moment: datetime) -> str:
    moment = moment.astimezone()
    recent = {0: f"Today, {moment:%H:%M}", 1: f"Yesterday, {moment:%H:%M}"}
    return recent.get((date.today() - moment.date()).days, f"{moment.day} {moment:%b %Y}")


class ReplaysPage(Page):
    width = TABLE_WIDTH

    def __init__(self, host: Host, pages: Pages) -> None:
        super().__init__("Replays", title_card.PRODUCT, self._rows)
        self._host, self._pages = host, pages
        self._picture: ReplayPicture | None = None
        self._look_at_folder()

    def picture(self) -> ReplayPicture | None:
        """Of the replay in focus."""
        if not self._listed:
            return None
        entry, _ = self._line(self.focus)
        if not self._picture or self._picture.entry != entry:
            self._picture = ReplayPicture(entry)
        return self._picture

    def _look_at_folder(self) -> None:
        listing = self._listing = library.Listing()
        played = (entry for entry in listing.games_played() if entry.game in catalog.PACKAGES)
        recent = {entry.name: entry for entry in islice(played, MOST_REPLAYS_LISTED)}
        self._kept = {one.name: one for one in listing.kept() if one.game in catalog.PACKAGES}
        self._listed = [entry for _, entry in sorted((self._kept | recent).items(), reverse=True)]
        self._line = cache(self._make_line)
        self.remark = "" if self._listed else "Nothing yet. Every game that you play is kept here."

    def _rows(self) -> Sequence[Row]:
        return _RowsOnDemand(len(self._listed), self._row) or [Row("Back", self._pages.back)]

    def _row(self, index: int) -> Row:
        entry, plain = self._line(index)
        accent = catalog.presentation(entry.game).accent
        return plain._replace(badge=("★" * library.is_kept(entry.path), accent))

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
        delete = Row("Delete", ask, detail="It asks first.", starts_group=True)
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
