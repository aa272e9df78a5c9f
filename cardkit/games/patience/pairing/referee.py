"""The question `legal` of a pairing game."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Annotated

from cardkit.draw.scene import Key, Keys, Scene, Target
from cardkit.engine.question import Answer, Options, Question, Slip, Step
from cardkit.forms.cards import Cards
from cardkit.forms.fields import Choice, Lines
from cardkit.forms.form import Context, Form
from cardkit.games.hands import Hand
from cardkit.games.patience.messages import GIVE_A_CARD
from cardkit.games.patience.options import PACK
from cardkit.games.patience.pairing import messages as say
from cardkit.games.patience.pairing.position.shape import Cited, PairingRules, Where
from cardkit.games.patience.referee import Legality, ruling, under_other_rules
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


def _places(*choices: Where) -> Lines:
    label = Text("Where each lies", "各在什么位置")
    return Lines(
        label,
        _Place(label, {name: _WHERE[name] for name in choices}),
        hint=Text("A line for each card. Empty: all are free.", "每张一行；不填表示都没被压住。"),
    )


class Removal(Form):
    cards: Annotated[Hand, Cards(Text("Cards to remove", "要拿掉的牌"))]
    places: Annotated[tuple[Where, ...], _places("free", "hand", "waste", "covered")] = ()


class OverlappingRemoval(Removal):
    places: Annotated[tuple[Where, ...], _places(*_WHERE)] = ()


def _check(rules: PairingRules, cards: Hand, places: Sequence[Where]) -> None:
    PACK.check_suited(cards)
    if not cards:
        raise CardkitError(GIVE_A_CARD)
    if len(places) != len(cards):
        raise CardkitError(say.PLACE_FOR_EACH(n=len(cards)))
    if "waste" in places and rules.open_hand:
        raise CardkitError(say.NO_WASTE)
    if places.count("waste") > 1 or (places.count("hand") > 1 and not rules.open_hand):
        raise CardkitError(say.ONE_TOP_EACH)
    if "under_partner" in places and sorted(places) != ["free", "under_partner"]:
        raise CardkitError(say.NEEDS_FREE_PARTNER)


def legal_question(
    rules_for: Callable[[Options], PairingRules], cites: Cited, example: str, *, overlaps: bool
) -> Question[Removal, Options, Legality]:
    """Only a game that `overlaps` tells a card under its partner from any other that is covered."""

    def work(facts: Removal, options: Options) -> Answer[Legality]:
        rules, cards = rules_for(options), facts.cards
        places: Sequence[Where] = facts.places or ["free" for _ in cards]
        _check(rules, cards, places)
        fault = rules.fault(cards, places)
        return ruling(not fault, Step(*fault or (cites.remove, rules.shape.worth(cards)), cards))

    def uncovered(facts: Removal, options: Options) -> Answer[Legality] | None:
        return (
            work(facts.model_copy(update={"places": ()}), options)
            if {"covered", "under_partner"} & set(facts.places)
            else None
        )

    facts = OverlappingRemoval if overlaps else Removal
    slips = [
        Slip(cites.cover, Text("A covered card is taken.", "拿了被压着的牌。"), uncovered),
        Slip(
            cites.remove,
            Text("The hand card is thought not to pair with the waste.", "以为手牌不能与弃牌配对。"),
            under_other_rules(work, {"hand_waste_pair": False}),
        ),
    ]
    title = Text("May these cards be removed?", "这几张能不能一起拿掉")
    return Question("legal", title, facts, work, {"cards": example}, slips=slips, result=Legality)
