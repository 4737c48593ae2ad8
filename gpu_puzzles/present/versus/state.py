"""Folds a match's events into what is presented: both boards' own, and what passes between."""

import math
from typing import Any, NamedTuple

from gpu_puzzles.fx.cues import Feat, Pulse
from gpu_puzzles.fx.effects import Effects
from gpu_puzzles.fx.tracks import Spring, Track
from gpu_puzzles.present.presentation import Presentation
from gpu_puzzles.present.state import PresentationState, StatePresenter
from gpu_puzzles.present.versus import effects
from gpu_puzzles.sim.game import Events
from gpu_puzzles.sim.players import BOTH, FIRST
from gpu_puzzles.sim.replay import Header
from gpu_puzzles.sim.versus.garbage import Attacked, Landed
from gpu_puzzles.sim.versus.match import Match, OnBoard, Phase, RoundDealt, RoundEnded, RoundStarted
from gpu_puzzles.ui.words import counted

METER_FILL, LEAD_DRIFT = Spring.critical(22.0), Spring.critical(4.0)
JOLT, JOLT_KICK_A_ROW, HARDEST_JOLT_ROWS = Spring(420.0, 14.0), -3.2, 5.0  # rows/s
BOLT_SECONDS = 2 * effects.FLIGHT_SECONDS  # until its tail is gone


class Bolt(NamedTuple):
    """An attack on its way across."""

    time: float
    side: int  # that sent it
    rows: float
    from_y: float  # on the sender's board
    to_y: float  # on the other


class SideAnimation(NamedTuple):
    board: PresentationState
    meter: Track = Track(METER_FILL)  # rows
    jolt: Track = Track(JOLT)


class MatchAnimation(NamedTuple):
    sides: tuple[SideAnimation, ...]
    lead: Track = Track(LEAD_DRIFT)  # from -1 to 1, toward the first side
    bolts: tuple[Bolt, ...] = ()
    dealt: float = -math.inf
    ended: float = math.inf  # the round


class MatchPresenter:
    def __init__(self, header: Header, presentation: Presentation[Any, Any, Any]) -> None:
        assert header.game.board and presentation.versus
        self._header = header
        self._look = presentation.versus
        self._boards = StatePresenter(Header(header.game.board, header.setup), presentation)

    def open(self, match: Match) -> PresentationState:
        sides = self._dealt(match)
        status = f"round 1 · first to {match.wins_needed}"
        cues = Effects(self._header.setup.seed, 0).cues()
        return sides[FIRST].board._replace(
            animation=MatchAnimation(sides), cues=cues, status=status
        )

    def present(
        self, before: PresentationState, match: Match, events: Events, tick: int, /
    ) -> PresentationState:
        fx = Effects(self._header.setup.seed, tick, before.cues, before.status)
        animation: MatchAnimation = before.animation
        now = fx.now
        for event in events:
            match event:
                case OnBoard(side, happened):
                    animation = self._on_board(animation, match, side, happened, fx)
                case RoundEnded():
                    animation = self._end_round(animation, match, fx)
                case RoundDealt():
                    effects.round_dealt(fx, match)
                    fx.status = f"round {match.round} · {tally(match)}"
                    animation = MatchAnimation(self._dealt(match), animation.lead, dealt=now)
                case RoundStarted():
                    effects.round_started(fx)
        boards, look = [side.board for side in match.sides], self._look
        sides = tuple(
            side._replace(meter=side.meter.toward(look.rows(board.garbage.waiting), now))
            for side, board in zip(animation.sides, boards, strict=True)
        )
        dangers = [look.danger(board) for board in boards]
        lead = dangers[1] - dangers[0]
        if match.phase == Phase.RESULT:
            lead = 0.0 if match.winner is None else 1.0 - 2 * match.winner
        tension = max(side.board.tension.target for side in sides)
        return sides[FIRST].board._replace(
            animation=animation._replace(sides=sides, lead=animation.lead.toward(lead, now)),
            cues=fx.cues(),
            status=fx.status,
            score=before.score.toward(self._header.game.summary(match).score, now),
            tension=before.tension.toward(tension * (match.phase == Phase.PLAY), now),
            ended_at=None if match.outcome == "playing" else now,
        )

    def _dealt(self, match: Match) -> tuple[SideAnimation, ...]:
        return tuple(SideAnimation(self._boards.open(side.board)) for side in match.sides)

    def _on_board(
        self, animation: MatchAnimation, match: Match, side: int, events: Events, fx: Effects
    ) -> MatchAnimation:
        look, own, state = self._look, animation.sides[side], match.sides[side].board
        board = self._boards.present(own.board, state, events, fx.tick)
        _pass_on(own.board, board, side, fx)
        if board.status != own.board.status and side in (self._header.people or (FIRST,)):
            fx.status = f"player {side + 1} · {board.status}"
        animation = _with_side(animation, side, board=board)
        for event in events:
            if isinstance(event, Attacked):
                animation = self._attack(animation, match, side, event, fx)
            elif isinstance(event, Landed):
                effects.landed(
                    on_board := self._effects_on(animation, side, fx), look, event.amount
                )
                kick = JOLT_KICK_A_ROW * min(look.rows(event.amount), HARDEST_JOLT_ROWS)
                animation = _with_cues(animation, side, on_board)
                animation = _with_side(animation, side, jolt=own.jolt.kicked(kick, fx.now))
        return animation

    def _attack(
        self, animation: MatchAnimation, match: Match, side: int, attack: Attacked, fx: Effects
    ) -> MatchAnimation:
        look, own, other = self._look, match.sides[side].board, match.sides[1 - side].board
        if attack.cancelled:
            on_board = self._effects_on(animation, side, fx)
            effects.parried(on_board, look, side, attack.cancelled, own.garbage.waiting)
            animation = _with_cues(animation, side, on_board)
        if not attack.crossing:
            return animation
        on_board, waiting = self._effects_on(animation, 1 - side, fx), other.garbage.waiting
        effects.launched(fx, look, side, attack.crossing)
        effects.struck(on_board, look, 1 - side, attack.crossing, waiting)
        fx.status = f"player {side + 1} attacks · {counted(waiting, look.unit)} waiting"
        heights = (look.well.y + rows for rows in (0.6 * look.stack_rows(own), look.rows(waiting)))
        flying = (bolt for bolt in animation.bolts if bolt.time + BOLT_SECONDS > fx.now)
        bolts = (*flying, Bolt(fx.now, side, look.rows(attack.crossing), *heights))
        return _with_cues(animation, 1 - side, on_board)._replace(bolts=bolts)

    def _end_round(self, animation: MatchAnimation, match: Match, fx: Effects) -> MatchAnimation:
        effects.round_ended(fx, match)
        if match.winner is None:
            fx.status = f"draw · {tally(match)}"
            return animation._replace(ended=fx.now)
        decided = match.outcome != "playing"
        prize = "match" if decided else "round"
        fx.status = f"player {match.winner + 1} wins the {prize} · {tally(match)}"
        on_board = self._effects_on(animation, match.winner, fx)
        effects.fireworks(on_board, self._look, match.winner, 8 if decided else 3)
        return _with_cues(animation, match.winner, on_board)._replace(ended=fx.now)

    def _effects_on(self, animation: MatchAnimation, side: int, fx: Effects) -> Effects:
        return Effects(fx.seed + 1 + side, fx.tick, animation.sides[side].board.cues)


def tally(match: Match) -> str:
    return " – ".join(str(match.sides[side].wins) for side in BOTH)


def _with_side(animation: MatchAnimation, side: int, **fields: Any) -> MatchAnimation:
    sides = list(animation.sides)
    sides[side] = sides[side]._replace(**fields)
    return animation._replace(sides=tuple(sides))


def _with_cues(animation: MatchAnimation, side: int, fx: Effects) -> MatchAnimation:
    return _with_side(animation, side, board=animation.sides[side].board._replace(cues=fx.cues()))


def _pass_on(before: PresentationState, after: PresentationState, side: int, fx: Effects) -> None:
    """The place answers both boards, and a highlight may be on either."""
    for feat in after.cues.of(Feat):
        if feat not in before.cues.of(Feat):
            fx.add(feat._replace(side=side))
    for pulse in after.cues.of(Pulse):
        if pulse not in before.cues.of(Pulse):
            fx.pulse(pulse.color, pulse.strength, pulse.birth - fx.now)
