"""The players' names, as people type them."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence

from cardkit.forms.form import Context, Field, items_of
from cardkit.notation.errors import CardkitError, quoted
from cardkit.notation.text import Text
from cardkit.notation.typed import tidy

LONGEST_NAME = 60


class Names(Field):
    """The players' names in seat order. An empty one leaves that seat with its number."""

    def read(self, value: object, context: Context) -> tuple[str, ...]:
        given = self.from_text(value, context) if isinstance(value, str) else items_of(value)
        names = tuple(str(name).strip() for name in given)
        if len(names) > context.seats:
            raise CardkitError(
                Text(
                    "there are {n} names for {seats} seats.",
                    "只有 {seats} 个座位，却填了 {n} 个名字。",
                    n=len(names),
                    seats=context.seats,
                )
            )
        if any(len(name) > LONGEST_NAME for name in names):
            raise CardkitError(
                Text("a name may have up to {n} characters.", "名字最长 {n} 个字符。", n=LONGEST_NAME)
            )
        return names

    def from_text(self, text: str, context: Context) -> list[str]:
        parts = re.split(r"[,，、;；\t]", text.strip().rstrip(",，、;；"))
        # Spaces part names only where there is nothing else to do it, and they give one for each seat.
        spaced = text.split()
        return spaced if len(parts) == 1 and (len(spaced) == context.seats or not text.isascii()) else parts

    def to_text(self, value: Sequence[str]) -> str:
        return ", ".join(value)


NAMES = Names(
    Text("Names", "玩家名字"), hint=Text("In seat order, parted by commas.", "按座位顺序，用逗号隔开。")
)


def read_names(names: Iterable[str], seats: int) -> tuple[str, ...]:
    with NAMES.named_in_errors():
        return NAMES.read(names, Context(seats))


def check_different(names: Sequence[str]) -> None:
    keys = [tidy(name) for name in names]
    for seat, key in enumerate(keys):
        if key and key in keys[:seat]:
            raise CardkitError(
                Text(
                    "Two players are called {name}. Give them different names, so that their scores stay apart.",
                    "有两个人都叫{name}。请用不同的名字，得分才分得清。",
                    name=quoted(names[seat]),
                )
            )
