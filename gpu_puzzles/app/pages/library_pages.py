"""The pages that list high scores and replays. Both lead to the viewer."""

from collections.abc import Callable, Sequence
from datetime import date, datetime
from functools import cache, partial
from itertools import islice
from pathlib import Path
from typing import Any

from gpu_puzzles import catalog
from gpu_puzzles.app.pages.new_game import chosen_header, worded
from gpu_puzzles.app.screens.base import Host
from gpu_puzzles.app.screens.watch_playback import clock_text
from gpu_puzzles.base.errors import RefusalError
from gpu_puzzles.fx.color import rgb
from gpu_puzzles.sim.clock import TICK_RATE
from gpu_puzzles.storage import library
from gpu_puzzles.storage.scores import Score, Table
from gpu_puzzles.ui import style, title_card
from gpu_puzzles.ui.pages import Page, Pages, Row, grouped, switch_row

MOST_REPLAYS_LISTED = 200
TABLE_WIDTH = 580.0
MEDALS = (style.GOLD, style.TEXT, rgb(0xF0A070))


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


def _open_replay(host: Host, pages: Pages, path: Path, title: str, kicker: str) -> None:
    try:
        replay = catalog.load_replay(path)
    except RefusalError as error:
        host.notify(str(error))
        return
    come_back = partial(host.show, host.screen)

    def rows() -> list[Row]:
        keep = keep_row(host, path)._replace(detail="A kept replay is never deleted to make room.")
        return [
            Row("Watch", lambda: host.watch(replay, come_back), detail="Seek, step or take over."),
            Row("Save as a video", lambda: host.export(replay), detail="It is made as you go on."),
            keep,
        ]

    facts = [worded(replay.header.setup.mode), clock_text(replay.length / TICK_RATE)]
    pages.open(Page(title, kicker, rows, " · ".join(facts + ["unfinished"] * (not replay.ended))))


def _when(moment: datetime) -> str:
    moment = moment.astimezone()
    recent = {0: f"Today, {moment:%H:%M}", 1: f"Yesterday, {moment:%H:%M}"}
    return recent.get((date.today() - moment.date()).days, f"{moment.day} {moment:%b %Y}")


def replays_page(host: Host, pages: Pages) -> Page:
    listing = library.Listing()
    played = (entry for entry in listing.games_played() if entry.game in catalog.PACKAGES)
    recent = {entry.name: entry for entry in islice(played, MOST_REPLAYS_LISTED)}
    kept = {entry.name: entry for entry in listing.kept() if entry.game in catalog.PACKAGES}
    listed = sorted((kept | recent).values(), key=lambda entry: entry.name, reverse=True)
    if not listed:
        remark = "Nothing yet. Every game that you play is kept here."
        return Page("Replays", title_card.PRODUCT, lambda: [Row("Back", pages.back)], remark)

    @cache
    def line(index: int) -> tuple[Path, str, Row]:
        entry = listed[index]
        entry, progress = (entry, entry.progress) if entry.name in kept else listing.furthest(entry)
        title, when = catalog.game(entry.game).title, _when(entry.begun)
        place = host.scores.place_of(entry.name)
        result = f"{place.score:,}" if place else "unfinished" * (not progress.finished)
        choose = partial(_open_replay, host, pages, entry.path, title, when)
        return entry.path, entry.game, Row(title, choose, result, note=when)

    def row(index: int) -> Row:
        path, game, plain = line(index)
        return plain._replace(
            badge=("★" * library.is_kept(path), catalog.presentation(game).accent)
        )

    page = Page("Replays", title_card.PRODUCT, lambda: _RowsOnDemand(len(listed), row))
    page.width = TABLE_WIDTH
    return page


class ScoresPage(Page):
    width = TABLE_WIDTH

    def __init__(self, host: Host, pages: Pages, name: str) -> None:
        game = catalog.game(name)
        super().__init__("High scores", game.title, self._rows)
        self._host, self._pages = host, pages
        chosen = Table.of(chosen_header(host.settings, game))
        usual = [Table(name, mode) for mode in game.modes]
        self._tables = list(dict.fromkeys([*usual, chosen, *host.scores.tables(name)]))
        self._index = self._tables.index(chosen)

    def _rows(self) -> list[Row]:
        table = self._tables[self._index]
        scores = self._host.scores.listed(table)
        options = f"With {table.variant}." if table.variant else "With the usual options."
        self.remark = options + " No scores yet." * (not scores)
        mode = Row("Mode", None, worded(table.mode) + " +" * bool(table.variant), self._turn)
        places = [self._place_row(rank, score) for rank, score in enumerate(scores, 1)]
        return grouped([mode] * (len(self._tables) > 1), places or [Row("Back", self._pages.back)])

    def _turn(self, way: int) -> None:
        self._index = (self._index + way) % len(self._tables)

    def _place_row(self, rank: int, score: Score) -> Row:
        host, path, points = self._host, library.folder() / score.replay, f"{score.score:,}"
        title = f"{score.initials} · {points}"
        choose = partial(_open_replay, host, self._pages, path, title, self.kicker)
        return Row(
            score.initials,
            None if host.kiosk else choose,
            points,
            badge=(str(rank), MEDALS[rank - 1] if rank <= len(MEDALS) else style.MUTED),
            note=_when(datetime.fromisoformat(score.played)) + " · assisted" * score.assisted,
        )
