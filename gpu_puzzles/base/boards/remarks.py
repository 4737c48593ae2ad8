"""What a reader left out or had to decide, to be told to the person."""

MOST_TOLD = 10


class Remarks:
    def __init__(self, name: str) -> None:
        self.name = name  # of the file
        self._lines: list[str] = []
        self._count = 0

    def add(self, line: int | None, text: str) -> None:
        self._count += 1
        if self._count <= MOST_TOLD:
            self._lines.append(f"{self.name}{f', line {line}' if line else ''}: {text}")

    def told(self) -> tuple[str, ...]:
        more = self._count - MOST_TOLD
        return (*self._lines, *([f"{self.name}: and {more:,} more remarks"] if more > 0 else []))
