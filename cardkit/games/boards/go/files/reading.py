"""From a file's bytes and name to its kifu."""

from __future__ import annotations

import logging
from pathlib import PurePath

from bs4 import UnicodeDammit

from cardkit.games.boards.go.files import LARGEST_FILE
from cardkit.games.boards.go.files.kifu import Kifu
from cardkit.games.boards.go.files.servers import read_gib, read_ngf
from cardkit.games.boards.go.files.sgf import read_sgf
from cardkit.notation.errors import CardkitError, quoted
from cardkit.notation.text import Text

_READERS = {".gib": read_gib, ".ngf": read_ngf}

logging.getLogger("bs4.dammit").addHandler(logging.NullHandler())  # or a binary file gets a second message


def read_kifu(data: bytes, name: str) -> Kifu:
    path = PurePath(name)
    try:
        if len(data) > LARGEST_FILE:
            raise CardkitError(Text("it is over {n} MB.", "文件超过了 {n} MB。", n=LARGEST_FILE // 10**6))
        text = UnicodeDammit(data, user_encodings=["utf-8", "gb18030", "cp1252"]).unicode_markup
        return _READERS.get(path.suffix.lower(), read_sgf)(text or "")
    except CardkitError as error:
        raise CardkitError(
            Text(
                "{name} cannot be opened: {why}",
                "无法打开{name}：{why}",
                name=quoted(path.name),
                why=error.text,
            )
        ) from None
