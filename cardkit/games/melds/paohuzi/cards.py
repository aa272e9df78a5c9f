"""The 80 字牌 (R1), and how people type them."""

from __future__ import annotations

from collections.abc import Iterable

from cardkit.games.hands import Hand
from cardkit.notation.cards import Card
from cardkit.notation.errors import CardkitError, quoted
from cardkit.notation.pack import Pack
from cardkit.notation.text import Text
from cardkit.notation.typed import words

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
                Text(
                    "{word} is not a 字牌. The small cards are {small}, and the big ones {big}.",
                    "{word}不是字牌。小字是{small}，大字是{big}。",
                    word=quoted(character),
                    small="".join(SMALL),
                    big="".join(BIG),
                )
            )
    return tuple(map(Card, characters))


def in_order(cards: Iterable[Card]) -> Hand:
    return tuple(sorted(cards, key=PLACE.__getitem__))


def number(card: Card) -> int:
    return PLACE[card] % len(SMALL) + 1


PACK = Pack(dict.fromkeys(KINDS, COPIES), read_strips)
