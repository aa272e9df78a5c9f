"""Users' files: read within a limit, written whole or not at all, and saved with a format number."""

from __future__ import annotations

import json
import os
import shutil
import sys
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Annotated, ClassVar, Self
from uuid import uuid4

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from cardkit.notation.errors import CardkitError, quoted
from cardkit.notation.text import Text
from cardkit.storage import messages as say

FilePath = str | os.PathLike[str]
_LARGEST_REPLACED = 10_000_000  # bytes that are read of a file to learn its kind


@contextmanager
def using_file(path: object) -> Iterator[None]:
    """Whatever the system refuses inside the block becomes a plain message about this path."""
    try:
        yield
    except OSError as error:
        raise CardkitError(say.UNUSABLE(path=str(path), why=error.strerror)) from None


@contextmanager
def locked(path: Path, seconds: float, busy: Text) -> Iterator[None]:
    """Others wait so long, and are then told `busy`. A process that dies lets go. A browser has no such locks."""
    if sys.platform == "emscripten":
        yield
        return
    from filelock import FileLock, Timeout

    try:
        held = FileLock(path, timeout=seconds).acquire()
    except Timeout:
        raise CardkitError(busy) from None
    with held:
        yield


def read_file(path: FilePath, limit: int) -> bytes:
    """At most one byte more than the limit, so that the reader can refuse a larger file at once."""
    with using_file(path), Path(path).open("rb") as file:
        return file.read(limit + 1)


def write_atomically(path: FilePath, content: str | bytes) -> None:
    """Whatever happens, the file holds all of its old content or all of the new. Text is UTF-8."""
    draft = Path(path).parent / f".{uuid4().hex}.draft"
    with using_file(path), draft.open("xb") as file:
        try:
            with suppress(FileNotFoundError):  # a file that was made private stays so
                shutil.copymode(path, draft)
            file.write(content.encode() if isinstance(content, str) else content)
            file.flush()
            os.fsync(file.fileno())
            file.close()
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)


def write_over_own_kind(path: FilePath, content: str | bytes, is_own: Callable[[bytes], bool]) -> None:
    """The same, but a file that is already there must be empty, or one of which `is_own` says yes."""
    old = read_file(path, _LARGEST_REPLACED) if os.access(path, os.F_OK) else b""
    if old and not is_own(old):
        raise CardkitError(say.IN_THE_WAY(path=str(path)))
    write_atomically(path, content)


def json_text(content: object) -> str:
    return json.dumps(content, ensure_ascii=False, indent=1) + "\n"


class _Header(BaseModel):
    model_config = ConfigDict(strict=True, defer_build=True)
    format: Annotated[int, Field(ge=1)]


class Saved(_Header):
    """A JSON file of ours. A subclass adds its fields, the first of which is a literal `kind`."""

    TITLE: ClassVar[Text]  # as it starts a sentence: "The saved game"
    LARGEST: ClassVar[int]  # bytes
    FORMAT: ClassVar[int] = 1

    def text(self) -> str:
        return json_text(self.model_dump())

    @classmethod
    def unopened(cls, why: Text) -> CardkitError:
        return CardkitError(say.UNOPENED(file=cls.TITLE, why=why))

    @classmethod
    def open(cls, path: FilePath) -> Self:
        return cls.read(read_file(path, cls.LARGEST))

    @classmethod
    def read(cls, data: bytes) -> Self:
        if len(data) > cls.LARGEST:
            raise cls.unopened(say.TOO_LARGE(n=cls.LARGEST // 10**6))
        text = data.decode("utf-8-sig", errors="replace")
        try:
            if (found := _Header.model_validate_json(text).format) > cls.FORMAT:
                raise cls.unopened(say.TOO_NEW(found=found))
            saved = cls.model_validate_json(text)
        except ValidationError as invalid:
            raise cls._damaged(invalid) from None
        cls.check_keys_once(text)
        return saved

    @classmethod
    def check_keys_once(cls, text: str | bytes) -> None:
        """JSON's readers let the last of two equal keys win, without a word."""

        def check(pairs: list[tuple[str, object]]) -> None:
            for key, count in Counter(key for key, _ in pairs).most_common(1):
                if count > 1:
                    raise cls.unopened(say.KEY_TWICE(key=quoted(key)))

        json.loads(text, object_pairs_hook=check, parse_int=str)

    @classmethod
    def is_own(cls, data: bytes) -> bool:
        """Is this a whole file of this kind?"""
        with suppress(CardkitError):
            return bool(cls.read(data))
        return False

    @classmethod
    def _damaged(cls, invalid: ValidationError) -> CardkitError:
        fault = invalid.errors()[0]
        if fault["loc"] == ("kind",) and fault["type"] != "missing":
            why = say.OTHER_KIND(kind=quoted(fault["input"]))
        elif fault["loc"]:
            why = say.DAMAGED_FIELD(field=quoted(fault["loc"][0]))
        else:
            why = say.CUT_SHORT
        return cls.unopened(why)
