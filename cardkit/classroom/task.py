"""Long work in short steps, so that a terminal or a widget can show its progress."""

from __future__ import annotations

import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path

from cardkit.notation.errors import CardkitError
from cardkit.notation.text import Language, Text, current_language, use_language
from cardkit.storage.files import file_error, read_file, write_atomically

_PATIENCE = 120  # seconds
_TITLE = re.compile(rb"<title>.*?</title>")


def in_the_way(path: Path) -> CardkitError:
    return CardkitError(
        Text(
            "{path} is a file of another kind, and was left as it is. Move or rename it, and try again.",
            "{path} 是另一种文件，没有改动它。请把它移走或改名，再试一次。",
            path=str(path),
        )
    )


class Task:
    """Iterate over it to do the work. Then `summary`, `notes` and `files` say what came of it.

    The files are written in the class's `language`, whatever the teacher's is.
    """

    language: Language
    summary: Text

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.total = 1
        self.read: Text | None = None  # what was understood, for the teacher to look over
        self.notes: list[Text] = []
        self.files: dict[str, Text] = {}  # names in the folder, with what each is for

    def steps(self) -> Iterator[None]:
        """About `total` of them."""
        raise NotImplementedError

    def __iter__(self) -> Iterator[int]:
        """How many steps are done, ending with `total`."""
        steps = self.steps()
        for done in count(1):
            teachers = current_language()
            use_language(self.language)
            try:
                next(steps)
            except StopIteration:
                break
            finally:
                use_language(teachers)
            yield min(done, self.total - 1)
        yield self.total

    @contextmanager
    def locked(self) -> Iterator[None]:
        """Others who work on the folder wait. It must not be held from one step to the next. A browser has no locks."""
        if sys.platform == "emscripten":
            yield
            return
        from filelock import FileLock, Timeout

        try:
            held = FileLock(self._place(".lock"), timeout=_PATIENCE).acquire()
        except Timeout:
            raise CardkitError(
                Text(
                    "Somebody else is working on this folder. Try again.",
                    "别人正在使用这个文件夹，请稍后再试。",
                )
            ) from None
        except OSError as error:
            raise file_error(self.folder, error) from None
        with held:
            yield

    def _place(self, name: str) -> Path:
        path = self.folder / name
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise file_error(path.parent, error) from None
        return path

    def write(self, name: str, content: str | bytes) -> None:
        """For a file that is new, or that the caller has read and found to be ours."""
        write_atomically(self._place(name), content)

    def write_page(self, name: str, page: str) -> None:
        """It replaces only a page with the same title."""
        path, data = self._place(name), page.encode()
        title = _TITLE.findall(data[:5000])[0]
        old = read_file(path, len(data)) if path.is_file() else b""
        if old and title not in old:
            raise in_the_way(path)
        if old != data:
            write_atomically(path, data)
