"""Checks a bot's plan, and turns it into the plain inputs that a replay can hold."""

import reprlib
from collections.abc import Iterable
from typing import Any, NamedTuple

from gpu_puzzles.base.errors import RefusalError
from gpu_puzzles.sim.game import Game, Input
from gpu_puzzles.sim.notes import NoteJson
from gpu_puzzles.sim.replay import MOST_INPUTS


class CheckedPlan(NamedTuple):
    inputs: dict[int, list[Input]]  # by their delay in ticks
    ticks: int
    note: NoteJson | None


def whole_number(value: Any) -> int | None:
    """Whatever equals an integer is one: True, 280.0, or a numpy number."""
    if type(value) is int:
        return value
    try:
        return int(value) if int(value) == value else None
    except (TypeError, ValueError, OverflowError):
        return None


def shown(value: object) -> str:
    try:
        return reprlib.repr(value)
    except ValueError:
        return "a number with too many digits to show"


def checked_plan(plan: Any, game: Game[Any]) -> CheckedPlan:
    if not all(hasattr(plan, part) for part in ("steps", "ticks", "note")):
        raise RefusalError(f"it is {shown(plan)}, not a Plan; to wait, return Plan([], ticks)")
    ticks = whole_number(plan.ticks)
    if ticks is None:
        raise RefusalError(f"its ticks must be a whole number, not {shown(plan.ticks)}")
    if not isinstance(plan.steps, Iterable):
        raise RefusalError(f"its steps must be a list, not {shown(plan.steps)}")
    checked = CheckedPlan({}, max(1, ticks), plan.note)
    for index, step in enumerate(plan.steps):
        try:
            delay, given = _checked_step(step, checked.ticks, game)
            checked.inputs.setdefault(delay, []).append(given)
            if len(checked.inputs[delay]) > MOST_INPUTS:
                raise RefusalError(f"that is over {MOST_INPUTS} inputs for one tick")
        except RefusalError as error:
            raise RefusalError(f"steps[{index}] is {shown(step)}: {error}") from None
    return checked


def _checked_step(step: Any, ticks: int, game: Game[Any]) -> tuple[int, Input]:
    try:
        given_delay, (given_action, given_value) = step
    except (TypeError, ValueError):
        raise RefusalError("a step is (delay, (action, integer))") from None
    delay, value = whole_number(given_delay), whole_number(given_value)
    if delay is None or not 1 <= delay <= ticks:
        raise RefusalError(f"the delay must be a whole number from 1 to {shown(ticks)}")
    # The game's own string, since a member of an enum may be equal and yet print otherwise.
    is_text = isinstance(given_action, str)
    action = next((name for name in game.actions if is_text and name == given_action), None)
    if action is None:
        raise RefusalError(f"{game.name} has no such action; it has: {', '.join(game.actions)}")
    allowed = game.actions[action]
    if value is None or value not in allowed:
        wanted = (
            f"a whole number from {allowed[0]} to {allowed[-1]}"
            if len(allowed) > 1
            else f"only {allowed[0]}"
        )
        raise RefusalError(f"{action} takes {wanted}")
    return delay, (action, value)
