"""Top Jack: the options, the law of a trick and the rulebook."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Annotated, Literal

from cardkit.core.entries import Amount, Choice, Flag
from cardkit.core.forms import Form
from cardkit.core.rulebook import Rule, Rulebook
from cardkit.games.hands import suited_pack
from cardkit.games.tricks.law import SUITS, Duty, Law
from cardkit.notation.cards import Card
from cardkit.notation.text import Text

PACK = suited_pack()
TOP_JACK = Card("JS")
_POINTS = {"J": 10, "10": 10, "A": 5, "K": 3, "Q": 2}


class Options(Form):
    jack_follows_suit: Annotated[
        bool, Flag(Text("A jack belongs to its printed suit", "J 算作牌面花色"), rule="R4")
    ] = True
    spade_jack_points: Annotated[
        Literal[15, 25],
        Choice(
            Text("The spade jack", "黑桃J"),
            {15: Text("15 points", "15 分"), 25: Text("25 points", "25 分")},
            rule="R8",
        ),
    ] = 15
    target: Annotated[int, Amount(Text("Play to", "目标分"), least=1, usual=(100, 200, 300), rule="R9")] = 200


class JackLaw(Law):
    pack, hand_size = PACK, 5
    lead_rule, follow_rule, win_rule, points_rule = "R3", "R4", "R6", "R8"

    def is_trump(self, card: Card) -> bool:
        return card.rank == "J"

    def points(self, card: Card) -> int:
        return int(self.options.spade_jack_points) if card == TOP_JACK else _POINTS.get(card.rank, 0)

    def duties(self, lead: Card) -> Sequence[Duty]:
        follow = self.follow_suit(lead)
        if self.is_trump(lead):
            other_jack = Text(
                "A jack was led: a player with no {suit} must play another jack.",
                "领出的是 J：没有{suit}就必须出别的 J。",
                suit=SUITS[lead.suit],
            )
            return [follow._replace(rule="R5"), Duty("R5", other_jack, self.is_trump)]
        if self.options.jack_follows_suit:
            return [follow]
        plain = Text(
            "A player who holds {suit} must follow suit, and here a jack has no suit.",
            "手里有{suit}就必须跟；本桌的 J 不算任何花色。",
            suit=SUITS[lead.suit],
        )
        return [Duty("R4", plain, lambda card: follow.wanted(card) and not self.is_trump(card))]

    def beats(self, reply: Card, lead: Card) -> bool:
        return reply == TOP_JACK or super().beats(reply, lead)

    def why_won(self, winning: Card, losing: Card) -> Text:
        if winning == TOP_JACK:
            return Text("The spade jack wins whenever it is played.", "黑桃J 无论先出后出都最大。")
        if self.is_trump(losing):
            return Text("Of two equal jacks the first wins.", "两张一样大的 J，先出的赢。")
        return super().why_won(winning, losing)


_RULES = (
    Rule(
        "R1",
        Text("Players and pack", "人数与用牌"),
        Text("Two play, with 52 cards and no jokers.", "两人对局，用 52 张牌，不带大小王。"),
        Text(
            "The first dealer (莊家) is chosen by lot, and then the deal alternates.",
            "首局抽签定庄，以后轮流坐庄。",
        ),
    ),
    Rule(
        "R2",
        Text("Order of the cards", "牌的大小"),
        Text(
            "The four jacks are the only trumps (王牌). The spade jack is the top card (最大牌), and the other three (大牌) are equal. Below them each suit runs A K Q 10 9 down to 2.",
            "只有四张 J 是王牌。黑桃J 叫最大牌，另外三张 J 叫大牌，彼此一样大。其余的牌在各花色里按 A、K、Q、10、9 直到 2 排列。",
        ),
    ),
    Rule(
        "R3",
        Text("The deal", "发牌"),
        Text(
            "Each gets five cards, dealt singly, and 42 remain as the stock (儲備牌). The non-dealer makes the first lead (台牌), with any card.",
            "每人五张，逐张发出，余下 42 张作储备牌。闲家先领出，出哪张都行，这张牌叫台牌。",
        ),
        Text("The stock is face down.", "储备牌扣着放。"),
    ),
    Rule(
        "R4",
        Text("Answering a plain card", "应普通牌"),
        Text(
            "Follow suit if you can. If you cannot, throw any card away, or win with a jack.",
            "有同花色的牌就必须跟。没有时可以随便垫一张，也可以用 J 赢下来。",
        ),
        Text(
            "A jack belongs to its printed suit: it may follow that suit, and must if it is your only card of it. At a table where jacks have no suit, one is never forced out this way, and may be played only when you have no plain card of the suit.",
            "J 算作牌面上的花色：可以用来跟牌，该花色只剩这张 J 时就必须出。若约定 J 不算花色，它就不会这样被逼出，而且只有没有该花色的普通牌时才能出。",
        ),
    ),
    Rule(
        "R5",
        Text("Answering a jack", "应 J"),
        Text(
            "Play a card of that jack's printed suit. With none, you must play a jack of your choice. With neither, play anything.",
            "先要跟这张 J 牌面上的花色；没有该花色，就必须出一张别的 J，出哪张自己定；两样都没有才可以随便出。",
        ),
    ),
    Rule(
        "R6",
        Text("Who wins the trick", "谁赢这一墩"),
        Text(
            "The spade jack always wins. Any other jack beats a plain card, and a jack played after it. Between plain cards the higher of the suit led wins.",
            "黑桃J 总是赢。其他的 J 大过普通牌，也大过后出的 J。两张都是普通牌时，领出花色里较大的赢。",
        ),
    ),
    Rule(
        "R7",
        Text("Drawing", "摸牌"),
        Text(
            "The winner keeps the trick and draws from the stock, the loser draws next, and the winner leads. When the stock runs out the hands are played off in the same way, making 26 tricks.",
            "赢家收下这一墩，先摸一张储备牌，输家再摸，然后由赢家领出。储备牌摸完后照样把手牌打完，一局共 26 墩。",
        ),
    ),
    Rule(
        "R8",
        Text("Card points", "牌分"),
        Text(
            "Score the cards you took: the spade jack 15, other jacks and tens 10, aces 5, kings 3, queens 2. That makes 125 in the pack, or 135 where the spade jack counts 25.",
            "按赢到的牌计分：黑桃J 15 分，其他 J 和 10 各 10 分，A 5 分，K 3 分，Q 2 分。整副牌共 125 分；若黑桃J 算 25 分，则共 135 分。",
        ),
    ),
    Rule(
        "R9",
        Text("The match", "整场比赛"),
        Text("Scores are added after each deal, and 200 wins.", "每局结束后累计得分，先到 200 分者获胜。"),
        Text(
            "If both have reached it the higher total wins, and level totals play one more deal.",
            "两人都达到时，总分高的获胜；总分相同就再打一局。",
        ),
    ),
)

RULEBOOK = Rulebook(_RULES, Options, {})
