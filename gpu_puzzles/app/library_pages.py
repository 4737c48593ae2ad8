"""The pages that list high scores and replays. Both lead to the viewer."""

from datetime import datetime
from functools import partial
from pathlib import Path

from gpu_puzzles import catalog
from gpu_puzzles.app.screen import Host
from gpu_puzzles.app.setups import chosen_header, worded
from gpu_puzzles.sim.errors import RefusalError
from gpu_puzzles.sim.replay import Replay
from gpu_puzzles.storage import library
from gpu_puzzles.storage.scores import Score, Table
from gpu_puzzles.ui.pages import Page, Pages, Row

MOST_REPLAYS_LISTED = 200


def watch(host: Host, replay: Replay) -> None:
    from gpu_puzzles.app.watch import WatchScreen  # which can take over, and so imports the game

    host.show(WatchScreen(host, replay, lambda: host.perform("home")))


def keep_row(host: Host, path: Path) -> Row:
    kept = library.is_kept(path)

    def toggle(way: int) -> None:
        try:
            library.set_kept(path, not kept)
        except RefusalError as error:
            host.notify(str(error))

    return Row("Keep the replay", None, worded(kept), toggle)


def replay_page(host: Host, path: Path, title: str, kicker: str) -> Page | None:
    try:
        replay = catalog.load_replay(path)
    except RefusalError as error:
        host.notify(str(error))
        return None

    def rows() -> list[Row]:
        return [
            Row("Watch", lambda: watch(host, replay)),
            Row("Save as a video", lambda: host.export(replay)),
            keep_row(host, path)._replace(detail="A kept replay is never deleted to make room."),
        ]

    return Page(title, kicker, rows)


def _open_replay(host: Host, pages: Pages, path: Path, title: str, kicker: str) -> None:
    if page := replay_page(host, path, title, kicker):
        pages.open(page)


def _when(moment: datetime) -> str:
    return f"{moment.astimezone():%d %b %Y, %H:%M}"


def replays_page(host: Host, pages: Pages) -> Page:
    played = [e for e in library.games_played() if e.game in catalog.PACKAGES]

    def row(entry: library.Entry) -> Row:
        title, when = catalog.game(entry.game).title, _when(entry.begun)
        label = f"{title}  ★" if library.is_kept(entry.path) else title
        return Row(label, partial(_open_replay, host, pages, entry.path, when, title), when)

    def rows() -> list[Row]:
        kept = [entry for entry in played[MOST_REPLAYS_LISTED:] if library.is_kept(entry.path)]
        listed = list(map(row, played[:MOST_REPLAYS_LISTED] + kept))
        return listed or [Row("No games played yet", pages.back)]

    return Page("Replays", "Every game you play", rows)


class ScoresPage(Page):
    width = 540.0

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
        mode = worded(table.mode) + " +" * bool(table.variant)
        about = f"With {table.variant}." if table.variant else "With the usual options."
        scores = [score for score in self._scores if score.table == table]
        places = [self._place_row(rank, score) for rank, score in enumerate(scores, 1)]
        head = Row("Mode", None, mode, self._turn, detail=about)
        return [head, *(places or [Row("No scores yet", self._pages.back, detail=about)])]

    def _turn(self, way: int) -> None:
        self._index = (self._index + way) % len(self._tables)

    def _place_row(self, rank: int, score: Score) -> Row:
        host, path = self._host, library.folder() / score.replay
        label, points = f"{rank}    {score.initials}", f"{score.score:,}"
        title = f"{score.initials} · {points}"
        choose = partial(_open_replay, host, self._pages, path, title, self.kicker)
        return Row(
            label,
            None if host.kiosk else choose,
            "assisted · " * score.assisted + points,
            detail=_when(datetime.fromisoformat(score.played)),
        )
