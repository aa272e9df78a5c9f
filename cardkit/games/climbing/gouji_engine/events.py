"""The history of a deal of 够级. All of it is public, except which cards were returned as tribute."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from cardkit.games.climbing.gouji_engine.law import SEATS, Law
from cardkit.games.hands import Hand
from cardkit.notation.cards import Card
from cardkit.notation.text import Text, Who

_WORDING = {  # the topic of the rule, and the sentence
    "declared": ("declare", "{who} declared (宣点).", "{who}宣点。"),
    "undeclared": ("declare", "{who} did not declare.", "{who}不宣点。"),
    "dealt": ("buy", "Dealt from {who}.", "从{who}开始发牌。"),
    "bought": (
        "buy",
        "{who} bought a {first} from {other} for a {last}.",
        "{who}用一张 {last} 向{other}买了 {first}。",
    ),
    "given": ("buy", "{who} got a {first} free from {other}.", "{who}从{other}那里白得一张 {first}。"),
    "revolted": (
        "revolt",
        "革命: {who} had no 3, 2 or joker, and laid the hand aside.",
        "{who}没有 3、2 和王，自动革命。",
    ),
    "chose_revolt": (
        "revolt",
        "革命: {who} had no 2 or joker, and chose to revolt.",
        "{who}没有 2 和王，选择革命。",
    ),
    "redealt": ("revolt", "Two seats revolted, so the cards were dealt again.", "两家革命，重新发牌。"),
    "thrown_in": (
        "revolt",
        "Two seats revolted for the third time running: a draw.",
        "连续第三次有两家革命，本局算平局。",
    ),
    "resisted": (
        "tribute",
        "抗贡: {who} showed all four 大王 and paid no 拉贡.",
        "{who}亮出四张大王抗贡，不进拉贡。",
    ),
    "paid": ("tribute", "{note}: {who} gave {cards} to {other}.", "{note}：{who}把 {cards} 进给{other}。"),
    "lapsed": (
        "stock",
        "{note}: {who} ran out of jokers and 2s, and the debt to {other} lapsed.",
        "{note}：{who}没有王和 2 可进了，欠{other}的免掉。",
    ),
    "returned": ("return", "还贡: {who} gave {cards} back to {other}.", "还贡：{who}还给{other} {cards}。"),
    "kept_head": (
        "keep_head",
        "{who} kept a head (要头): three 够死级 to come.",
        "{who}要头，有三次够死级。",
    ),
    "gave_up_head": ("keep_head", "{who} chose to play 无头.", "{who}不要头。"),
    "led": ("lead", "{who} led {cards}.", "{who}领出 {cards}。"),
    "played": ("turn", "{who} played {cards}.", "{who}出 {cards}。"),
    "burned": ("burn", "烧牌! {who} burned {other} with {cards}.", "烧牌！{who}用 {cards} 烧{other}。"),
    "passed": ("pass", "{who} passed.", "{who}过。"),
    "yielded": ("yield", "{who} yielded (让牌).", "{who}让牌。"),
    "dead": ("keep_head", "That is a 够死级: only a burn can follow it.", "这是够死级，除了烧牌谁也不能上。"),
    "last_word": (
        "last_word",
        "It beat the 对头's last 够级牌, which makes it a 够死级.",
        "压住了对头走科的够级牌，这手是够死级。",
    ),
    "success": ("burn", "烧成功: {who} finished the burn.", "{who}烧成功。"),
    "failed": (
        "burn",
        "烧失败: {who} led {cards} with no joker, and dropped out.",
        "{who}领出 {cards} 没有挂王，烧失败，出局。",
    ),
    "counter_burned": ("unburn", "反烧: that ended the burn by {who}.", "{who}被反烧。"),
    "first_beaten": (
        "unburn",
        "解烧: the burn by {who} ended at its first play.",
        "{who}烧牌的第一手就被压住，解烧。",
    ),
    "broken": ("unburn", "解烧: that ended the burn by {who}.", "{who}的牌被压住，解烧。"),
    "opened": ("open", "{who} opened the point (开点).", "{who}开点。"),
    "stifled": (
        "stifle",
        "{who} had nothing but the 3 to play: caught (闷) by {other}.",
        "{who}手里只剩 3，被{other}闷住。",
    ),
    "out": ("places", "{who} went out.", "{who}走科。"),
    "wind": ("round", "接风: the lead went to {who}.", "{who}接风。"),
    "melee": ("melee", "乱缠 began: everybody is now 无头.", "进入乱缠，所有人都按无头打。"),
}
PLAYS = ("led", "played", "burned")


def tribute_name(kind: str, law: Law) -> Text:
    return {
        "point": Text("Point tribute (点贡)", "点贡"),
        "stifle": Text(
            "Tribute for being caught ({name})", "{name}", name="憋贡" if law.six_packs else "清贡"
        ),
        "sweep": Text("Sweep tribute (清贡)", "清贡"),
        "burn": Text("Burn tribute (烧贡)", "烧贡"),
        "place": Text("Place tribute ({name})", "{name}", name="落贡" if law.six_packs else "拉贡"),
    }[kind]


class Event(NamedTuple):
    """`note` is the kind of a tribute. `unseen` counts the cards that moved face down."""

    kind: str
    seat: int
    cards: Hand = ()
    other: int = 0
    note: str = ""
    unseen: int = 0

    def seen_by(self, seat: int | None) -> Event:
        if self.kind != "returned" or seat in (self.seat, self.other) or not self.cards:
            return self
        return self._replace(cards=(), unseen=len(self.cards))

    def rule(self, law: Law) -> str:
        return law.rule(_WORDING[self.kind][0])

    def text(self, law: Law) -> Text:
        return Text(
            *_WORDING[self.kind][1:],
            who=Who(self.seat),
            other=Who(self.other),
            cards=Text("{n} face down", "{n} 张牌", n=self.unseen) if self.unseen else self.cards,
            first=self.cards[:1],
            last=self.cards[-1:],
            note=self.note and tribute_name(self.note, law),
        )

    def to_json(self) -> list[Any]:
        return [self.kind, self.seat, " ".join(self.cards), self.other, self.note, self.unseen]

    def transfers(self) -> Iterator[tuple[int, Card, int]]:
        """(seat, card, +1 or −1) for each card seen to move into or out of a hand."""
        if self.kind in PLAYS:
            yield from ((self.seat, card, -1) for card in self.cards)
        elif self.kind in ("bought", "given", "paid", "returned"):
            for index, card in enumerate(self.cards):
                gain = 1 if self.kind in ("bought", "given") and index == 0 else -1
                yield from ((self.seat, card, gain), (self.other, card, -gain))


def read_events(rows: Iterable[list[Any]]) -> list[Event]:
    return [Event(kind, seat, tuple(map(Card, cards.split())), *rest) for kind, seat, cards, *rest in rows]


def cards_held(events: Iterable[Event], law: Law) -> list[int]:
    """The size of each hand. Nobody announces it, but an attentive player can count."""
    held = [0] * SEATS
    for event in events:
        if event.kind == "dealt":
            held = [len(range((seat - event.seat) % SEATS, len(law.pack), SEATS)) for seat in range(SEATS)]
        for seat, _, change in event.transfers():
            held[seat] += change
        held[event.seat] -= event.unseen
        held[event.other] += event.unseen
    return held
