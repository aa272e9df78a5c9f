"""Long work in short steps, so that a terminal or a widget can show its progress."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import count
from pathlib import Path

from cardkit.core.files import file_error, write_atomically
from cardkit.notation.text import Language, Text, current_language, use_language


class Task:
    """Iterate over it to do the work. Then `summary`, `notes` and `files` say what came of it.

    The files are written in the class's `language`, whatever the teacher's is.
    """

    language: Language
    summary: Text

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.total = 1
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

    def write(self, name: str, content: str | bytes) -> None:
        path = self.folder / name
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise file_error(path.parent, error) from None
        write_atomically(path, content)
