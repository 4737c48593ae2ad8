"""A person's own bot, named as `module:Class`."""

import contextlib
import pkgutil
import sys
import traceback
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from gpu_puzzles.base.errors import RefusalError, WrongCallError, quoted
from gpu_puzzles.sim.abilities import Bot, Plan


class OwnBotName(str):
    """Reads as the class's name, which is all that a replay keeps.

    Only this type is ever imported, so no name that was read from a file can run code.
    """

    given: str  # as it was typed

    @classmethod
    def of(cls, given: str) -> "OwnBotName":
        """Refuses one that cannot be loaded."""
        name = cls(given.rpartition(":")[2])
        name.given = given
        name.load()
        return name

    def load(self) -> Any:
        module, _, name = self.given.rpartition(":")
        folder = Path.cwd()
        if module.endswith(".py"):
            folder, module = Path(module).absolute().parent, Path(module).stem
        if not all(part.isidentifier() for part in (*module.split("."), name)):
            raise WrongCallError(f"name a bot as module:Class, not {quoted(self.given)}")
        if str(folder) not in sys.path:
            sys.path.append(str(folder))
        with _blaming(f"the bot {self.given} cannot be loaded"):
            found = pkgutil.resolve_name(f"{module}:{name}")
        if not (isinstance(found, type) and callable(getattr(found, "plan", None))):
            raise WrongCallError(f"{self.given} is not a class with a `plan` method")
        return found


class OwnBot:
    """Turns the errors of a person's code into refusals that say where they were raised."""

    def __init__(self, name: OwnBotName) -> None:
        self._name, make = name, name.load()
        with _blaming(f"{name}() failed"):
            self._bot: Bot = make()

    def plan(self, observation: Any, /) -> Plan:
        with _blaming(f"{self._name}.plan failed"):
            return self._bot.plan(observation)


@contextlib.contextmanager
def _blaming(what: str) -> Iterator[None]:
    try:
        yield
    except Exception as error:
        last = traceback.extract_tb(error.__traceback__)[-1]
        theirs = last.filename not in (__file__, pkgutil.__file__) and last.filename[0] != "<"
        where = f" ({last.filename}, line {last.lineno})" * theirs
        raise RefusalError(f"{what}: {type(error).__name__}: {error}{where}") from error
