"""跑胡子: the 80 字牌 (R1) and how people type them, the options and the rulebook."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Annotated, Literal

from cardkit.engine.rulebook import Rulebook, choice, flag
from cardkit.forms.fields import Amount
from cardkit.forms.form import Form
from cardkit.games.hands import Hand
from cardkit.games.melds.paohuzi import messages as say
from cardkit.notation.cards import Card
from cardkit.notation.errors import CardkitError, quoted
from cardkit.notation.pack import Pack
from cardkit.notation.text import Text
from cardkit.notation.typed import words

SEATS = 3
HAND_SIZE = 20
STOCK_SIZE = 19
MOST_XI = 72  # six big 提


SMALL, BIG = tuple(map(Card, "一二三四五六七八九十")), tuple(map(Card, "壹贰叁肆伍陆柒捌玖拾"))
KINDS = SMALL + BIG
COPIES = 4
PLACE = {card: place for place, card in enumerate(KINDS)}

_SIMPLIFIED = str.maketrans("貳貮弍參叄参陸", "贰贰贰叁叁叁陆")


def read_strips(cards: str | Iterable[str]) -> Hand:
    """Cards in either script. Spaces between them are optional."""
    text = cards if isinstance(cards, str) else " ".join(map(str, cards))
    characters = "".join(words(text)).translate(_SIMPLIFIED)
    for character in characters:
        if character not in PLACE:
            raise CardkitError(
                say.NOT_A_STRIP(word=quoted(character), small="".join(SMALL), big="".join(BIG))
            )
    return tuple(map(Card, characters))


def in_order(cards: Iterable[Card]) -> Hand:
    return tuple(sorted(cards, key=PLACE.__getitem__))


def number(card: Card) -> int:
    return PLACE[card] % len(SMALL) + 1


PACK = Pack(dict.fromkeys(KINDS, COPIES), read_strips)


class Options(Form):
    min_xi: int = choice(
        "R13", Text("息 needed to win", "起胡息数"), {n: Text("{n} 息", "{n} 息", n=n) for n in (15, 10)}
    )
    payout: Literal["tun3", "tun5", "xi"] = choice(
        "R18",
        Text("Payment", "算分方式"),
        {
            "tun3": Text("one 囤 for every 3 息", "三息一囤"),
            "tun5": Text("one 囤 for every 5 息", "五息一囤"),
            "xi": Text("a point for each 息", "一息一分"),
        },
    )
    self_draw_double: bool = flag("R18", Text("自摸 pays double", "自摸翻倍"))
    heaven_double: bool = flag("R18", Text("天胡 pays double", "天胡翻倍"))
    passed_bars_hu: bool = flag("R12", Text("No win on a passed card", "过张不能胡"), default=True)
    passed_bars_chi: bool = flag("R12", Text("No eating a passed card", "过张不能吃"), default=True)
    break_pao: bool = flag("R14", Text("A win may break a 跑", "可以破跑胡"), default=True)
    deals: Annotated[int, Amount(Text("Deals in a match", "比赛局数"), 1, usual=(3, 6, 12))] = 6


RULEBOOK = Rulebook.read(__package__, Options, {})
