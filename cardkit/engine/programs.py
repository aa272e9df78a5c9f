"""Other programs that can play a game at our table, such as 围棋's GTP engines."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from os import PathLike
from typing import TYPE_CHECKING, Self

from cardkit.engine.position import Advice
from cardkit.forms.fields import Amount
from cardkit.forms.form import Context
from cardkit.notation.errors import CardkitError
from cardkit.notation.text import Text

if TYPE_CHECKING:
    from cardkit.engine.state import State

Command = Sequence[str | PathLike[str]]

_SECONDS = Amount(
    Text("Seconds to wait for the engine", "等待引擎的秒数"), most=86_400, whole=False, positive=True
)


class Engine(ABC):
    """An opponent. Its program starts when it is first asked for a move, and again if it has been closed."""

    @abstractmethod
    def __call__(self, state: State) -> Advice:
        """Its move for the seat to act. If the program fails, it is stopped and `CardkitError` says why."""

    @abstractmethod
    def close(self) -> None:
        """Stop the program."""

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.close()


@dataclass(frozen=True)
class Engines:
    make: Callable[
        [tuple[str, ...], float], Engine
    ]  # from a command, and the seconds that an answer may take
    installed: Callable[[], Sequence[Engine]]  # those that a table offers unasked

    def named(self, command: object, seconds: object) -> Engine:
        if not (
            isinstance(command, list | tuple)
            and command
            and all(isinstance(word, str | PathLike) for word in command)
        ):
            raise CardkitError(
                Text(
                    'Give the engine as a list of its program and arguments, such as ["gnugo", "--mode", "gtp"].',
                    '请把引擎写成程序和参数的列表，如 ["gnugo", "--mode", "gtp"]。',
                )
            )
        with _SECONDS.named_in_errors():
            return self.make(tuple(map(str, command)), float(_SECONDS.read(seconds, Context())))
