"""Where score sheets are kept."""

from __future__ import annotations

import re
from collections.abc import Iterable
from contextlib import suppress
from os.path import lexists, realpath
from pathlib import Path
from typing import Protocol

from cardkit.notation.errors import CardkitError
from cardkit.notation.text import Text
from cardkit.referee.sheet.file import SheetFile
from cardkit.storage.files import FilePath, locked, read_file, using_file, write_atomically

_PATIENCE = 10  # seconds to wait for another process to finish saving
_BUSY = Text("Another program is still saving in this folder.", "另一个程序还在这个文件夹里保存。")


class Shelf(Protocol):
    def names(self) -> Iterable[str]: ...

    def read(self, name: str) -> bytes | None:
        """None if there is nothing of that name."""

    def swap(self, name: str, old: bytes | None, new: bytes) -> bool:
        """In one step, store `new` unless something other than `old` is there. Says whether it did."""


class Folder:
    def __init__(self, path: FilePath) -> None:
        self.path = Path(path).absolute()

    def names(self) -> list[str]:
        with suppress(OSError):
            return [each.name for each in self.path.iterdir()]
        return []

    def read(self, name: str) -> bytes | None:
        return read_file(self.path / name, SheetFile.LARGEST) if lexists(self.path / name) else None

    def swap(self, name: str, old: bytes | None, new: bytes) -> bool:
        path = Path(realpath(self.path / name))  # a link stays a link
        with using_file(path), locked(path.with_name(".cardkit.lock"), _PATIENCE, _BUSY):
            if self.read(name) not in (old, None):
                return False
            write_atomically(path, new)
            return True


def series(shelf: Shelf, first: str) -> dict[str, int]:
    """The sheets that carry on from this one, in order and with their numbers: evening.json, evening.2.json…"""
    pattern = re.compile(rf"{re.escape(Path(first).stem)}(?:\.([0-9]+))?{re.escape(Path(first).suffix)}")
    numbered = [(int(found[1] or 1), name) for name in shelf.names() if (found := pattern.fullmatch(name))]
    return {name: number for number, name in sorted(numbered)}


def next_in_series(shelf: Shelf, first: str) -> str:
    last = max(series(shelf, first).values(), default=0)
    return f"{Path(first).stem}.{last + 1}{Path(first).suffix}" if last else first


def in_use(shelf: Shelf, first: str) -> str | None:
    """The sheet of the series that was last turned to, or else the latest."""
    names, noted = list(series(shelf, first)), shelf.read(_note_for(first))
    return next((name for name in names if name.encode() == noted), names[-1] if names else None)


def note_in_use(shelf: Shelf, first: str, name: str) -> None:
    with suppress(CardkitError):  # a folder that cannot be written in may still be read
        if in_use(shelf, first) != name:
            shelf.swap(_note_for(first), shelf.read(_note_for(first)), name.encode())


def _note_for(first: str) -> str:
    return f".{first}.in-use"
