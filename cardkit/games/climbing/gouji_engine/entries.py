"""Two facts that only 够级 has: a burn with its outcome, and one seat's move."""

from __future__ import annotations

import re
from contextlib import suppress
from dataclasses import dataclass
from typing import NamedTuple

from cardkit.draw.scene import Key, Scene, Target
from cardkit.engine.position import split_verb
from cardkit.forms.fields import Choice, keypad
from cardkit.forms.form import Context, Field, items_of
from cardkit.forms.seats import Seat, Seats, check_seat
from cardkit.games.climbing.gouji_engine.law import SEATS, read_ranks
from cardkit.games.climbing.gouji_engine.machine import Burn
from cardkit.games.climbing.gouji_engine.position import SPELLINGS
from cardkit.games.hands import Hand
from cardkit.notation.errors import CardkitError, quoted
from cardkit.notation.text import Text, Who
from cardkit.notation.typed import tidy

_OUTCOMES = {
    "success": Text("success", "烧成功"),
    "failed": Text("failed", "烧失败"),
    "broken": Text("broken", "解烧"),
    "first_beaten": Text("first beaten", "首手被压"),
    "counter_burned": Text("counter burned", "被反烧"),
    "running": Text("running", "未烧完"),
}
_OUTCOME = Choice(Text("Outcome", "结果"), _OUTCOMES)
_OUTCOME_AT_END = re.compile(f"({'|'.join(f'{text.en}|{text.zh}' for text in _OUTCOMES.values())})$")
_VERBS = {
    "play": Text("play", "出"),
    "burn": Text("burn", "烧"),
    "pass": Text("pass", "过"),
    "yield": Text("yield", "让"),
}
_MOVE = re.compile(r"(.+?)((?:play|burn|pass|yield|不出|不要|上牌|[出烧过让]).*)")


def _typed_keys(*rows: dict[str, object]) -> Scene:
    """Keys that each add their word to the line."""
    return keypad(
        *([Key(Target(f"add {word}", label)) for word, label in row.items()] for row in rows),
        [Key(Target("back", "⌫"))],
    )


def _seat_words() -> dict[str, object]:
    return {f"#{seat + 1}": Who(seat) for seat in range(SEATS)}


@dataclass(frozen=True, eq=False)
class _Words(Field):
    def tapped(self, text: str, key: str, context: Context) -> str:
        words = text.split()
        return " ".join(words[:-1] if key == "back" else [*words, key.removeprefix("add ").lstrip("#")])


@dataclass(frozen=True, eq=False)
class BurnEntry(_Words):
    def read(self, value: object, context: Context) -> Burn:
        items = items_of(value)
        if len(items) != 3:
            raise CardkitError(
                Text(
                    "give the burner, the burned seat and the outcome.", "请依次填烧牌的人、被烧的人和结果。"
                )
            )
        return Burn(
            check_seat(items[0], SEATS), check_seat(items[1], SEATS), _OUTCOME.read(items[2], context)
        )

    def from_text(self, text: str, context: Context) -> object:
        seats, *outcome = _OUTCOME_AT_END.split(tidy(text).replace("_", " "))
        return [*items_of(Seats(self.label).from_text(seats, context)), *outcome[:1]]

    def to_text(self, value: Burn) -> str:
        return f"{value.burner + 1} {value.burned + 1} {_OUTCOMES[value.outcome]}"

    def picker(self, text: str, context: Context) -> Scene:
        outcomes: dict[str, object] = {str(label).replace(" ", "_"): label for label in _OUTCOMES.values()}
        return _typed_keys(_seat_words() if len(text.split()) < 2 else outcomes)


class Act(NamedTuple):
    seat: int
    verb: str
    cards: Hand


@dataclass(frozen=True, eq=False)
class ActEntry(_Words):
    """A move such as "0 play K K". In a form the seat is a name, or is counted from 1."""

    def _parts(self, value: object) -> tuple[str, str]:
        if not (found := isinstance(value, str) and _MOVE.fullmatch(tidy(value))):
            raise self._unreadable(value)
        return found[1].strip(), found[2]

    def _unreadable(self, value: object) -> CardkitError:
        return CardkitError(
            Text(
                "{value} is not a move. Give a seat, then “play” or “burn” with cards, or “pass” or “yield”.",
                "{value}不是一步牌。请先写座位，再写“出”或“烧”和牌，或者“过”“让”。",
                value=quoted(value),
            )
        )

    def read(self, value: object, context: Context) -> Act:
        seat, move = self._parts(value)
        verb, rest = split_verb(move, SPELLINGS)
        cards = read_ranks(rest)
        if not re.fullmatch(r"-?[0-9]{1,3}", seat) or bool(cards) != (verb in ("play", "burn")):
            raise self._unreadable(value)
        assert context.pack
        context.pack.check(set(cards))
        return Act(check_seat(int(seat), SEATS), verb, cards)

    def to_json(self, value: Act) -> str:
        return " ".join((str(value.seat), value.verb, *value.cards))

    def from_text(self, text: str, context: Context) -> object:
        seat, move = self._parts(text)
        return f"{Seat(self.label).from_text(seat, context)} {move}"

    def to_text(self, value: Act) -> str:
        return " ".join((str(value.seat + 1), str(_VERBS[value.verb]), *value.cards))

    def picker(self, text: str, context: Context) -> Scene:
        assert context.pack
        with suppress(CardkitError):
            self._parts(text)
            return _typed_keys({card: card for card in context.pack.counts})
        return _typed_keys(
            {str(label): label for label in _VERBS.values()} if text.strip() else _seat_words()
        )
