"""The entry for a card on the table, which is typed as "Q♠: marriage, four queens"."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, replace

from cardkit.draw.scene import Key, Keys, Scene, Target
from cardkit.forms.cards import OneCard
from cardkit.forms.fields import Choice
from cardkit.forms.form import Context, Field, Json, items_of
from cardkit.games.tricks.pinochle.melds import KINDS, Laid
from cardkit.notation.errors import CardkitError, quoted
from cardkit.notation.text import Text
from cardkit.notation.typed import tidy

_CARD = OneCard(Text("Card", "牌"))
_MELD = Choice(Text("Meld", "组合"), {name: kind.title for name, kind in KINDS.items()})


def _parted(text: str) -> tuple[str, list[str]]:
    card, _, melds = text.replace("：", ":").partition(":")
    return card, [name.strip() for name in tidy(melds).split(",") if name.strip()]


@dataclass(frozen=True, eq=False)
class TableCard(Field):
    def read(self, value: object, context: Context) -> Laid:
        if not isinstance(value, Mapping) or set(value) != {"card", "melds"}:
            raise CardkitError(
                Text(
                    "{value} does not give a “card” and its “melds”.",
                    "{value}没有同时给出 card 和 melds。",
                    value=quoted(value),
                )
            )
        melds = tuple(_MELD.read(name, context) for name in items_of(value["melds"]))
        return Laid(_CARD.read(value["card"], context), melds)

    def to_json(self, value: Laid) -> Json:
        return {"card": str(value.card), "melds": list(value.melds)}

    def from_text(self, text: str, context: Context) -> object:
        card, melds = _parted(text)
        return {"card": card, "melds": melds}

    def to_text(self, value: Laid) -> str:
        return f"{_CARD.to_text(value.card)}: {', '.join(str(KINDS[name].title) for name in value.melds)}"

    def picker(self, text: str, context: Context) -> Scene:
        card, melds = _parted(text)
        keys = [
            Key(Target(f"in {name}", kind.title), tidy(str(kind.title)) in melds)
            for name, kind in KINDS.items()
        ]
        scene = _CARD.picker(card, context)
        return replace(scene, parts=[*scene.parts, Keys(keys)])

    def tapped(self, text: str, key: str, context: Context) -> str:
        card, melds = _parted(text)
        action, name = key.split()
        if action != "in":
            card = _CARD.tapped(card, key, context)
        elif (title := tidy(str(KINDS[name].title))) in melds:
            melds.remove(title)
        else:
            melds.append(title)
        return f"{card}: {', '.join(melds)}"
