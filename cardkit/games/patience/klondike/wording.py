"""Moves in words: as they are typed, refused and logged.

A move is "7D 8C" (a card, with any on it, onto another), "up AS", "space KH" (or "space KH 3", naming the
column), "turn", "redeal" or "stop".
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import TYPE_CHECKING

from cardkit.engine.position import Move, split_verb
from cardkit.games.hands import Hand
from cardkit.games.patience.klondike.law import HEIGHT, PACK, SUITS, Source
from cardkit.games.patience.position import STOP_SPELLINGS
from cardkit.games.patience.talon import REDEAL, TALON_SPELLINGS, TALON_VERBS, TURN, pass_begun
from cardkit.notation.cards import Card, read_cards
from cardkit.notation.errors import IllegalMove
from cardkit.notation.text import Text, sentences

if TYPE_CHECKING:
    from cardkit.games.patience.klondike.position import Klondike

_SPELLINGS = {"play": "move, 移", "up": "收", "space": "空列"} | TALON_SPELLINGS | STOP_SPELLINGS
_BARE_VERBS = TALON_VERBS | {"stop": Text("Stop here", "到此为止")}
_PLACES = {"up": Text("foundation", "台牌"), "space": Text("empty column", "空列")}
_HOW_TO_WRITE = Text(
    "Write a move as “7D 8C” (one card onto another), “up AS”, “space KH”, “turn”, “redeal” or “stop”.",
    "走法请写成“方块7 梅花8”（把前一张接到后一张上）、“收 黑桃A”、“空列 红桃K”、“翻牌”、“重翻”或“结束”。",
)


def read_move(text: str) -> Move:
    verb, rest = split_verb(text, _SPELLINGS)
    if verb == "space" and (numbered := re.fullmatch(r"(.*[^桃心块片花\s])\s+(\d)", rest)):
        return Move(verb, (*read_cards(numbered[1]), numbered[2]))
    return Move(verb, read_cards(re.sub(r"\b(?:onto|on|to)\b|->|[→到接]", " ", rest)))


def lifted(position: Klondike, card: Card) -> tuple[Hand, Source, bool] | None:
    """The cards that would move with this one, where from, and whether that splits a run."""
    for run in position.runs:
        if card in run:
            return run[run.index(card) :], "column", card != run[0]
    if card in position.talon.waste[-1:]:
        return (card,), "waste", False
    return ((card,), "foundation", False) if card in position.foundations.tops else None


def worded(move: Move) -> Text:
    """A move as a heading, with no position to go by."""
    if not move.items:
        return _BARE_VERBS[move.verb]
    where = Card(move.items[1]) if move.verb == "play" else _PLACES[move.verb]
    return Text("{card} → {where}", "{card} → {where}", card=Card(move.items[0]), where=where)


def described(position: Klondike, move: Move) -> Text:
    """A legal move, as something to do."""
    if move in (TURN, REDEAL):
        return Text("turn the hand", "翻手牌") if move == TURN else Text("redeal", "重翻")
    card = Card(move.items[0])
    if move.verb == "space":
        return Text("move {card} to the empty column", "把{card}移到空列", card=card)
    if move.verb == "up" or move.items[1] in position.foundations.tops:
        return Text("put {card} up", "把{card}收到台牌上", card=card)
    return Text("put {card} on {onto}", "把{card}接到{onto}上", card=card, onto=Card(move.items[1]))


def refusal(position: Klondike, move: Move) -> IllegalMove:
    """Why an illegal move is so, with a legal one: of the same card if it has any."""
    fault, moves = _fault(position, move), position.moves()
    instead = next(
        (other for other in moves if other.items[:1] == move.items[:1]), moves[0] if moves else None
    )
    advice = instead and Text("You could {move}.", "可以{move}。", move=described(position, instead))
    return IllegalMove(fault.rule, sentences(fault.reason, advice))


def _fault(position: Klondike, move: Move) -> IllegalMove:
    law, (verb, items) = position.law, move
    if move == TURN:
        return position.talon.refused_turn(law.cites.hand)
    if move == REDEAL:
        idle = law.passes == "unlimited" and position.talon.waste and not position.talon.hand
        return position.talon.refused_redeal("R10" if idle else law.cites.redeal, law.passes)
    if (verb, len(items)) not in (("play", 2), ("up", 1), ("space", 1), ("space", 2)):
        return IllegalMove("R3", _HOW_TO_WRITE)
    card, *others = named = [Card(item) for item in items[: 2 if verb == "play" else 1]]
    PACK.check_suited(named)
    if not (moving := lifted(position, card)):
        return _out_of_reach(position, card)
    onto, up = others[0] if others else None, verb == "up"
    if up:
        onto = _nearest_top(position, card)
    elif onto in position.foundations.tops:
        up = True
    elif onto and all(onto not in run[-1:] for run in position.runs):
        why = Text("{card} is not at the end of a column.", "{card}不是列尾的活牌。", card=onto)
        return IllegalMove("R3", why)
    legal, step = law.judge(moving[0], onto, up=up, source=moving[1], splits_run=moving[2])
    if not legal:
        return IllegalMove(step.rule, step.text)
    if () in position.runs:
        return IllegalMove("R5", Text("That is not an empty column.", "那不是空列。"))
    return IllegalMove("R5", Text("No column is empty.", "现在没有空列。"))


def _nearest_top(position: Klondike, card: Card) -> Card | None:
    """The top of the foundation that the card was most likely meant for."""
    piles = position.foundations.piles
    if position.law.foundations == "suit" or card.rank == "A":
        pile = piles[SUITS.index(card.suit)]
    else:
        pile = min(piles, key=lambda pile: abs(len(pile) + 1 - HEIGHT[card]))
    return pile[-1] if pile else None


def _out_of_reach(position: Klondike, card: Card) -> IllegalMove:
    """The words are the same for a card in the hand and one face down, so they give nothing away."""
    cites = position.law.cites
    if card in position.talon.waste:
        top = position.talon.waste[-1]
        why = Text(
            "Only the top of the waste, {top}, may be played.", "弃牌只有最上面的{top}可以用。", top=top
        )
        return IllegalMove(cites.hand, why)
    if card in position.foundations.cards:
        why = Text(
            "{card} is under other cards on its foundation.", "{card}在台牌里被别的牌压着。", card=card
        )
        return IllegalMove(cites.taking_back, why)
    return IllegalMove(
        "R3", Text("{card} is not face up on the table.", "桌上的明牌里没有{card}。", card=card)
    )


def told(before: Klondike, move: Move, after: Klondike) -> Iterator[Text]:
    if move == TURN:
        yield Text("Turned {cards}.", "翻出 {cards}。", cards=after.talon.waste[len(before.talon.waste) :])
        return
    if move == REDEAL:
        shuffled = before.orders.follow(before.talon.pass_number)
        yield sentences(
            Text("The waste was shuffled.", "弃牌洗过了。") if shuffled else None, pass_begun(after.talon)
        )
        return
    card = Card(move.items[0])
    cards = (lifted(after, card) or [()])[0]
    if card in after.foundations.tops:
        went = Text("{card} went up.", "收起{card}。", card=card)
    elif move.verb == "space":
        went = Text("{cards} went to an empty column.", "{cards} 移到空列。", cards=cards)
    else:
        went = Text(
            "{cards} went on {onto}.", "{cards} 接到{onto}上。", cards=cards, onto=Card(move.items[1])
        )
    shown = [old[-1] for old, new in zip(before.downs, after.downs, strict=True) if old != new]
    yield sentences(went, Text("{card} was turned up.", "翻开{card}。", card=shown[0]) if shown else None)
