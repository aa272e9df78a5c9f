"""The question `legal` of a pairing game."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import Annotated

from cardkit.draw.scene import Key, Scene, Target
from cardkit.engine.question import Answer, Options, Question, Step, question
from cardkit.forms.cards import Cards
from cardkit.forms.fields import Choice, Lines, keypad
from cardkit.forms.form import Context, Form, refuse_if
from cardkit.games.hands import Hand
from cardkit.games.patience.messages import GIVE_A_CARD
from cardkit.games.patience.options import PACK
from cardkit.games.patience.pairing import messages as say
from cardkit.games.patience.pairing.position.shape import Cited, PairingRules, Where
from cardkit.games.patience.referee import Legality, ruling
from cardkit.notation.errors import CardkitError
from cardkit.notation.text import Text

_WHERE: Mapping[Where, Text] = {
    "free": Text("free", "没被压住"),
    "hand": Text("in the hand", "手牌"),
    "waste": Text("top of the waste", "弃牌最上面"),
    "covered": Text("covered", "被压着"),
    "under_partner": Text("under its partner", "只被另一张压着"),
}


class _Place(Choice):
    def to_text(self, value: Where) -> str:
        return str(self.choices[value])

    def picker(self, text: str, context: Context) -> Scene:
        labels = map(str, self.choices.values())
        return keypad([Key(Target(label, label), label == text) for label in labels])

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
    refuse_if(not cards, GIVE_A_CARD)
    refuse_if(len(places) != len(cards), say.PLACE_FOR_EACH(n=len(cards)))
    refuse_if("waste" in places and rules.open_hand, say.NO_WASTE)
    if places.count("waste") > 1 or (places.count("hand") > 1 and not rules.open_hand):
        raise CardkitError(say.ONE_TOP_EACH)
    if "under_partner" in places and sorted(places) != ["free", "under_partner"]:
        raise CardkitError(say.NEEDS_FREE_PARTNER)


def legal_question(
    rules_for: Callable[[Options], PairingRules], cites: Cited, example: str, *, overlaps: bool
) -> Question[Removal, Options, Legality]:
    """Only a game that `overlaps` tells a card under its partner from any other that is covered."""

    @question(Text("May these cards be removed?", "这几张能不能一起拿掉"), {"cards": example})
    def legal(facts: Removal, options: Options) -> Answer[Legality]:
        rules, cards = rules_for(options), facts.cards
        places: Sequence[Where] = facts.places or ["free" for _ in cards]
        _check(rules, cards, places)
        fault = rules.fault(cards, places)
        return ruling(not fault, Step(*fault or (cites.remove, rules.shape.worth(cards)), cards))

    @legal.slip(cites.cover, Text("A covered card is taken.", "拿了被压着的牌。"))
    def uncovered(facts: Removal, options: Options) -> Answer[Legality] | None:
        is_covered = {"covered", "under_partner"} & set(facts.places)
        return legal(facts.but(places=()), options) if is_covered else None

    unpaired = Text("The hand card is thought not to pair with the waste.", "以为手牌不能与弃牌配对。")
    legal.slip_of_options(cites.remove, unpaired, hand_waste_pair=False)
    return replace(legal, facts=OverlappingRemoval) if overlaps else legal
