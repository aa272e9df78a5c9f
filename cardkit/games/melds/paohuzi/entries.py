"""Entries for one card, and for a group on the table."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any, ClassVar

from cardkit.draw.scene import Key, Scene, Target
from cardkit.engine.position import split_verb
from cardkit.forms.cards import Cards
from cardkit.forms.fields import keypad
from cardkit.forms.form import Context, Field
from cardkit.games.melds.paohuzi.cards import BIG, SMALL, in_order, read_strips
from cardkit.games.melds.paohuzi.groups import MIXED, Group, alike
from cardkit.notation.errors import CardkitError, quoted
from cardkit.notation.text import Text

_MELDS = {"吃": "chi", "碰": "peng", "偎": "wei", "臭偎": "chouwei, chou wei", "跑": "pao", "提": "ti"}


def _card_keys(chosen: str = "") -> list[list[Key]]:
    return [[Key(Target(card, card), card == chosen) for card in size] for size in (SMALL, BIG)]


@dataclass(frozen=True, eq=False)
class OneStrip(Cards):
    def read(self, value: object, context: Context) -> Any:
        cards = super().read(value, context)
        if len(cards) != 1:
            raise CardkitError(Text("give one card, not {n}.", "请填一张牌，现在是 {n} 张。", n=len(cards)))
        return cards[0]

    def to_text(self, value: Any) -> str:
        return str(value)

    def picker(self, text: str, context: Context) -> Scene:
        return keypad(*_card_keys(text))

    def tapped(self, text: str, key: str, context: Context) -> str:
        return key


@dataclass(frozen=True, eq=False)
class Meld(Field):
    """Written "碰 五" or "吃 二 七 十"."""

    roomy: ClassVar = True

    def read(self, value: object, context: Context) -> Group:
        kind, rest = split_verb(value if isinstance(value, str) else "", _MELDS)
        cards = in_order(read_strips(rest)) if kind in _MELDS else ()
        if kind == "吃" and cards:
            if cards not in MIXED:
                raise CardkitError(
                    Text(
                        "{cards} is not a mixed group (R2).",
                        "{cards} 不是一句话、二七十或绞（R2）。",
                        cards=cards,
                    )
                )
            return Group(kind, cards)
        if not cards or cards not in (cards[:1], alike(kind, cards[0]).cards):
            raise CardkitError(
                Text(
                    "{value} is not a meld. Write them like 碰 五, 偎 柒, 臭偎 三, 跑 九, 提 壹 or 吃 二七十.",
                    "{value}不是牌组。请写成 碰 五、偎 柒、臭偎 三、跑 九、提 壹 或 吃 二七十 这样的形式。",
                    value=quoted(value),
                )
            )
        return alike(kind, cards[0])

    def to_json(self, value: Group) -> str:
        return str(value)

    def picker(self, text: str, context: Context) -> Scene:
        kinds = [Key(Target(kind, kind), text.startswith(kind)) for kind in _MELDS]
        return keypad([*kinds, Key(Target("back", "⌫"))], *_card_keys())

    def tapped(self, text: str, key: str, context: Context) -> str:
        if key == "back":
            return " ".join(text.split()[:-1])
        return key if key in _MELDS else f"{text} {key}".strip()
