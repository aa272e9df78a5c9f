"""Keeps what was entered into a widget in a file beside the notebook, so that it outlasts the kernel."""

from __future__ import annotations

from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from typing import Generic, TypeVar

from cardkit.notation.errors import CardkitError
from cardkit.notation.text import Text, sentences
from cardkit.storage.files import Saved, write_over_own_kind

FOLDER = Path("cardkit-kept")

Kept = TypeVar("Kept", bound=Saved)


class Keeper(Generic[Kept]):
    """Widgets with the same `subject` share one file, and each takes up the others' changes before its own."""

    def __init__(self, kind: type[Kept], name: str, subject: str) -> None:
        self.kind = kind
        self.path = FOLDER.absolute() / f"{name}-{sha256(subject.encode()).hexdigest()[:12]}.json"
        self._known: Kept | None = None

    def news(self) -> Kept | None:
        """What the file holds, if that is new to this widget. A damaged file is left for `keep` to report."""
        try:
            found = self.kind.open(self.path)
        except CardkitError:
            return None
        is_new, self._known = found != self._known, found
        return found if is_new else None

    def keep(self, saved: Kept) -> None:
        try:
            with suppress(OSError):  # the write then says why
                self.path.parent.mkdir(exist_ok=True)
            write_over_own_kind(self.path, saved.text(), self.kind.is_own)
        except CardkitError as error:
            unsaved = Text("This is on the screen, but was not saved.", "屏幕上已经记下，但没能存进文件。")
            raise CardkitError(sentences(unsaved, error.text)) from None
        self._known = saved
