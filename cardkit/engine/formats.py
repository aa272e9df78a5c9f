"""The file formats that a game has in the world outside, such as 围棋's SGF."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import PurePath
from typing import TYPE_CHECKING

from cardkit.draw.html import Html, Shown
from cardkit.draw.render import picture
from cardkit.draw.scene import Scene
from cardkit.forms.form import Json
from cardkit.notation.errors import CardkitError, quoted
from cardkit.notation.text import Text
from cardkit.storage.files import FilePath

if TYPE_CHECKING:
    from cardkit.engine.rules import Variant
    from cardkit.engine.state import State
    from cardkit.engine.verdict import Verdict


class GameFile(ABC):
    """A game read from such a file. It is immutable, and its `repr` is the ruling on it in plain text."""

    @property
    @abstractmethod
    def move_count(self) -> int: ...

    @abstractmethod
    def summary(self) -> dict[str, Json]:
        """What the file says, ready for JSON.

        >>> go = cardkit.game("go", size=9)
        >>> go.save(go.deal().play("E5"), "one.sgf")
        >>> go.read_record("one.sgf").summary()["moves"]
        1
        """

    @abstractmethod
    def count(self, **given: object) -> Verdict:
        """The referee's verdict on the last position. Facts and options `given` here replace the file's.

        >>> go = cardkit.game("go", size=9)
        >>> go.save(go.deal().play("E5"), "one.sgf")
        >>> go.read_record("one.sgf").count(dead="").result.winner
        'black'
        """

    @abstractmethod
    def to_dict(self) -> dict[str, Json]:
        """The summary and the ruling, ready for JSON.

        >>> go = cardkit.game("go", size=9)
        >>> go.save(go.deal().play("E5"), "one.sgf")
        >>> go.read_record("one.sgf").to_dict()["recorded_result"]["finding"]
        'not_counted'
        """

    @abstractmethod
    def scene(self, moves: int) -> Scene:
        """The position after so many moves. The last may have targets and buttons, for `tapped`."""

    @abstractmethod
    def tapped(self, move: str) -> GameFile:
        """The game with its last position marked as a target or a button asks."""

    @abstractmethod
    def overruled(self, options: Collection[str]) -> GameFile:
        """The game with these of its variant's options in force, whatever the file says."""

    @abstractmethod
    def heading_html(self) -> Html:
        """Who played, on what terms, and the recorded result."""

    @abstractmethod
    def ruling_html(self) -> Html:
        """Our count, and how it stands to the recorded result."""

    def after(self, moves: int) -> Shown:
        """A picture of the position after so many `moves`.

        >>> go = cardkit.game("go", size=9)
        >>> go.save(go.deal().play("E5"), "one.sgf")
        >>> empty_board = go.read_record("one.sgf").after(0)
        """
        if not isinstance(moves, int) or not 0 <= moves <= self.move_count:
            raise CardkitError(
                Text(
                    "{moves} is not a number of moves from 0 to {n}.",
                    "{moves}不是 0 到 {n} 之间的手数。",
                    moves=quoted(moves),
                    n=self.move_count,
                )
            )
        scene = self.scene(moves)
        return Shown(picture(scene, 480, scene.status), str(scene.status))


@dataclass(frozen=True)
class FileFormats:
    """`read(data, file name, variant)` refuses data of over `largest` bytes, so no more need be loaded."""

    suffixes: tuple[str, ...]  # in lower case; `write` makes the first
    largest: int
    how_to_mark: Text  # what a tap on the last position does
    read: Callable[[bytes, str, Variant], GameFile]
    write: Callable[[State, Sequence[str]], str]  # with the players' names

    def is_own(self, data: bytes, variant: Variant) -> bool:
        """Is this a game in the format that `write` makes?"""
        with suppress(CardkitError):
            self.read(data, f"game{self.suffixes[0]}", variant)
            return True
        return False

    def text_for(self, path: FilePath, state: State, names: Sequence[str]) -> str | None:
        """The game in the format that the path's ending asks for, or None if that is not one of these."""
        suffix = PurePath(path).suffix.lower()
        if suffix in self.suffixes[1:]:
            raise CardkitError(
                Text(
                    "{other} files are read but not written. Save the game as {written}.",
                    "{other} 文件只能读，不能写。请存为 {written}。",
                    other=suffix,
                    written=self.suffixes[0],
                )
            )
        return self.write(state, names) if suffix in self.suffixes else None
