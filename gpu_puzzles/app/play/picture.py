"""What lies under a game's pages: the board with its ghost, its best moment, or the bare place."""

from dataclasses import replace

from gpu_puzzles.app.pages.result_pages import ResultPage
from gpu_puzzles.app.play.ghost import Ghost
from gpu_puzzles.app.play.session import Session
from gpu_puzzles.app.previews.best_moment import BestMoment
from gpu_puzzles.app.screens.base import UNDER_A_PAGE, Host
from gpu_puzzles.gfx.canvas import Canvas, screen_for
from gpu_puzzles.gfx.frame import Frame, Size
from gpu_puzzles.gfx.look import HudPart
from gpu_puzzles.gfx.rect import Rect
from gpu_puzzles.present.frame_builder import Composition, backdrop_frame
from gpu_puzzles.present.presentation import UserState
from gpu_puzzles.ui.menus.pages import Pages

BESIDE_A_PAGE = Composition(hud_opacity=0.0)


class GamePicture:
    def __init__(self, host: Host, session: Session, pages: Pages) -> None:
        self.ghost: Ghost | None = None
        self._host, self._session, self._pages = host, session, pages
        self._best_moment: BestMoment | None = None  # while the result is on show

    @property
    def replaying(self) -> bool:
        """The best moment is on show, or is yet to come."""
        return self._best_moment is not None and not self._best_moment.broken

    def update(self, elapsed: float) -> None:
        host, run, pages = self._host, self._session.run, self._pages
        if self.ghost:
            self.ghost.follow(run)
        if not (pages and isinstance(pages.page, ResultPage)) or host.look.reduced_motion:
            self._best_moment = None
            return
        self._best_moment = self._best_moment or BestMoment(host, run.replay)
        self._best_moment.prepare()
        self._best_moment.play(elapsed)

    def frame(self, size: Size, user: UserState, dimming: float) -> Frame:
        """`dimming` is for when no page is open."""
        session, look, ghost = self._session, self._host.look, self.ghost
        builder, time = session.builder, session.clock.seconds
        if page := self._pages.full_page:
            if not (window := page.window(screen_for(*size))):
                return self.bare_place(size)
            if self._best_moment and self._best_moment.showing:
                return self._best_moment.frame(size, Composition(windows=(window,)))
            look = replace(look, hud=look.hud & ~HudPart.CALLOUTS)  # a verdict would dim the board
            return builder.frame(time, size, look, user, BESIDE_A_PAGE._replace(windows=(window,)))
        composition = UNDER_A_PAGE if self._pages else Composition(dimming=dimming)
        if not ghost:
            return builder.frame(time, size, look, user, composition)
        frame = builder.frame(time, size, look, user, ghost.making_room(composition, size))
        return frame if self._pages else ghost.beside(frame, session.run, look)

    def bare_place(self, size: Size) -> Frame:
        presentation, time = self._session.builder.presentation, self._session.clock.seconds
        return backdrop_frame(presentation, size, self._host.look, time)

    def draw_tag(self, canvas: Canvas, board: Rect) -> None:
        if self._best_moment and self._best_moment.showing:
            self._best_moment.draw_tag(canvas, board)
