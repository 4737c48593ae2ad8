"""Says once why a count-in stands still, or why an opponent does."""

from collections.abc import Callable

from gpu_puzzles.app.play.session import Session

WARM_UP_TOLD_SECONDS = 2.5


class OpponentNews:
    def __init__(self, session: Session, notify: Callable[[str], object]) -> None:
        self._session, self._notify = session, notify
        self._warming_seconds = 0.0
        self._told = ""

    def update(self, elapsed: float) -> None:
        self._warming_seconds += elapsed * self._session.awaits_bot
        news = "The opponent is warming up." * (self._warming_seconds > WARM_UP_TOLD_SECONDS)
        for bot in self._session.bots:
            news = f"The opponent has stopped: {bot.failure}" if bot.failure else news
        if news != self._told:
            self._told = news
            self._notify(news)
