"""The pages that list high scores and replays. Both lead to the viewer."""

from datetime import date, datetime
from functools import partial
from pathlib import Path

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
    played = [e for e in library.games_played() if e.game in catalog.PACKAGES]
    kept = [entry for entry in played[MOST_REPLAYS_LISTED:] if library.is_kept(entry.path)]
    scores = {score.replay: f"{score.score:,}" for score in host.scores.listed()}
    results = {
        entry: scores.get(entry.path.name) or ("" if entry.finished else "unfinished")
        for entry in played[:MOST_REPLAYS_LISTED] + kept
    }
    if not results:
        remark = "Nothing yet. Every game that you play is kept here."
        return Page("Replays", title_card.PRODUCT, lambda: [Row("Back", pages.back)], remark)

    def row(entry: library.Entry) -> Row:
        title, when = catalog.game(entry.game).title, _when(entry.begun)
        badge = ("★" * library.is_kept(entry.path), catalog.presentation(entry.game).accent)
        choose = partial(_open_replay, host, pages, entry.path, title, when)
        return Row(title, choose, results[entry], badge=badge, note=when)

    page = Page("Replays", title_card.PRODUCT, lambda: list(map(row, results)))
    page.width = TABLE_WIDTH
    return page


class ScoresPage(Page):
    width = TABLE_WIDTH

    def __init__(self, host: Host, pages: Pages, name: str) -> None:
        game = catalog.game(name)
        super().__init__("High scores", game.title, self._rows)
        self._host, self._pages = host, pages
        self._scores = [score for score in host.scores.listed() if score.table.game == name]
        chosen = Table.of(chosen_header(host.settings, game))
        usual = [Table(name, mode) for mode in game.modes]
        self._tables = list(dict.fromkeys([*usual, chosen, *(s.table for s in self._scores)]))
        self._index = self._tables.index(chosen)

    def _rows(self) -> list[Row]:
        table = self._tables[self._index]
        scores = [score for score in self._scores if score.table == table]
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
