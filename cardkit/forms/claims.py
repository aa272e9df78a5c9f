"""How a claim gives the fields that many questions' results have. See `Question.claims`."""

from __future__ import annotations

from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from cardkit.draw.scene import Key, Scene, Target
from cardkit.forms.fields import Amount, Flag, SeatAmounts, keypad
from cardkit.forms.form import Context, Field, items_of
from cardkit.forms.seats import Seat, SeatSet
from cardkit.notation.errors import CardkitError
from cardkit.notation.numbers import read_number
from cardkit.notation.text import Text, Who
from cardkit.notation.typed import tidy

_DEEPEST = 4  # lists within lists
_NOBODY = "—"


class AsWritten(Field):
    """A field that no form asks for. It is compared as JSON, with numbers as people type them."""

    def read(self, value: object, context: Context, depth: int = 0) -> Any:
        if depth > _DEEPEST:
            raise CardkitError(Text("it is nested too deeply.", "嵌套的层数太多。"))
        if value is None or isinstance(value, bool):
            return value
        if isinstance(value, Mapping):
            return {str(key): self.read(item, context, depth + 1) for key, item in value.items()}
        if isinstance(value, list | tuple):
            return tuple(self.read(item, context, depth + 1) for item in items_of(value))
        if not isinstance(value, str):
            return read_number(value)
        with suppress(CardkitError):
            return read_number(value)
        return tidy(value)

    def worded(self, value: Any) -> object:
        return value


class SeatOrNobody(Seat):
    def from_text(self, text: str, context: Context) -> object:
        return None if tidy(text) == tidy(_NOBODY) else super().from_text(text, context)

    def picker(self, text: str, context: Context) -> Scene:
        labels = {str(seat + 1): Who(seat) for seat in range(context.seats)}
        keys = {**labels, _NOBODY: Text("Nobody", "无人")}
        return keypad([Key(Target(key, label), key == text) for key, label in keys.items()])

    def tapped(self, text: str, key: str, context: Context) -> str:
        return "" if key == text else key


def figure(en: str, zh: str) -> Amount:
    """A claim of any number, even an impossible one, labelled `en` and `zh`.

    >>> Score = Annotated[int, figure("Score", "得分")]
    """
    return Amount(Text(en, zh), least=None, whole=False)


def figures(en: str, zh: str) -> SeatAmounts:
    """A claim of a number for each seat, labelled `en` and `zh`.

    >>> Counts = Annotated[tuple[int, ...], figures("Count", "点数")]
    """
    return SeatAmounts(Text(en, zh), least=None, whole=False, any_seats=True)


SCORES = figures("Score", "得分")
NEW_TOTALS = figures("Total", "总分")
WINNER = SeatOrNobody(Text("Winner", "胜者"))
WINNERS = SeatSet(Text("Winners", "胜者"))
LEGAL = Flag(Text("It is allowed", "是否合规"))
OVER = Flag(Text("It is over", "是否结束"))
REASON = AsWritten(Text("Reason", "理由"))
