"""The question `legal` of a pairing game."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Annotated, Any

from pydantic import create_model

from cardkit.draw.scene import Key, Keys, Scene, Target
from cardkit.engine.question import Answer, Question, Slip, Step
from cardkit.forms.cards import Cards
from cardkit.forms.fields import Choice, Lines
from cardkit.forms.form import Context, Form
from cardkit.games.hands import Hand
from cardkit.games.patience.pairing.law import PACK, Cited, Law, Where
from cardkit.games.patience.referee import LEGAL_ANSWERS, ruling, under_other_rules
from cardkit.notation.errors import CardkitError
from cardkit.notation.text import Text

_WHERE: Mapping[Where, Text] = {
    "free": Text("free", "没被压住"),
    "hand": Text("in the hand", "手牌"),
    "waste": Text("top of the waste", "弃牌最上面"),
    "covered": Text("covered", "被压着"),
    "under_partner": Text("under its partner", "只被另一张压着"),
}


@dataclass(frozen=True, eq=False)
class _Place(Choice):
    def to_text(self, value: Where) -> str:
        return str(self.choices[value])

    def picker(self, text: str, context: Context) -> Scene:
        labels = map(str, self.choices.values())
        return Scene([Keys([Key(Target(label, label), label == text) for label in labels])], felt=False)

    def tapped(self, text: str, key: str, context: Context) -> str:
        return key


class _Removal(Form):
    cards: Annotated[Hand, Cards(Text("Cards to remove", "要拿掉的牌"))]


def _check(law: Law, cards: Hand, places: Sequence[Where]) -> None:
    PACK.check_suited(cards)
    if not cards:
        raise CardkitError(Text("Give at least one card.", "请至少给出一张牌。"))
    if len(places) != len(cards):
        raise CardkitError(
            Text("Give one place for each of the {n} cards.", "{n} 张牌要各填一个位置。", n=len(cards))
        )
    if "waste" in places and law.open_hand:
        raise CardkitError(Text("With an open hand there is no waste.", "手牌全部摊开时没有弃牌堆。"))
    if places.count("waste") > 1 or (places.count("hand") > 1 and not law.open_hand):
        raise CardkitError(
            Text("The hand and the waste each show only one card.", "手牌和弃牌各只有一张可用。")
        )
    if "under_partner" in places and sorted(places) != ["free", "under_partner"]:
        raise CardkitError(
            Text(
                "A card under its partner needs one other card, which is free.",
                "“只被另一张压着”时，另一张必须恰有一张，且没被压住。",
            )
        )


def legal_question(law_for: Callable[[Any], Law], rules: Cited, example: str, *, overlaps: bool) -> Question:
    """Only a game that `overlaps` tells a card under its partner from any other that is covered."""

    def work(facts: Any, options: Form) -> Answer:
        law, cards = law_for(options), facts.cards
        places: Sequence[Where] = facts.places or ["free" for _ in cards]
        _check(law, cards, places)
        fault = law.fault(cards, places)
        return ruling(not fault, Step(*fault or (rules.remove, law.shape.worth(cards)), cards))

    def uncovered(facts: Any, options: Form) -> Answer | None:
        return (
            work(facts.model_copy(update={"places": ()}), options)
            if {"covered", "under_partner"} & set(facts.places)
            else None
        )

    label = Text("Where each lies", "各在什么位置")
    choices = {name: text for name, text in _WHERE.items() if overlaps or name != "under_partner"}
    places = Lines(
        label,
        _Place(label, choices),
        hint=Text("A line for each card. Empty: all are free.", "每张一行；不填表示都没被压住。"),
    )
    facts = create_model("Removal", __base__=_Removal, places=(Annotated[tuple[Where, ...], places], ()))
    slips = [
        Slip(rules.cover, Text("A covered card is taken.", "拿了被压着的牌。"), uncovered),
        Slip(
            rules.remove,
            Text("The hand card is thought not to pair with the waste.", "以为手牌不能与弃牌配对。"),
            under_other_rules(work, {"hand_waste_pair": False}),
        ),
    ]
    title = Text("May these cards be removed?", "这几张能不能一起拿掉")
    return Question("legal", title, facts, work, {"cards": example}, slips=slips, answers=LEGAL_ANSWERS)
