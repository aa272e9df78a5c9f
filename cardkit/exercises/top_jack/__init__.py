"""Top Jack's exercises. The first variant of a problem about a lead is the first trick of a deal."""

from __future__ import annotations

from collections.abc import Callable
from fractions import Fraction

from cardkit.engine.shuffles import Shuffles
from cardkit.exercises.common import THE_OPPOSITE, WITH_REPLACEMENT, laid_out, slips_as_mistakes
from cardkit.exercises.exercise import Exercise, Mistake, Problem, every, value_of, worked
from cardkit.exercises.top_jack import chances
from cardkit.exercises.tricks import some_cards
from cardkit.games.hands import Hand
from cardkit.games.tricks.scoring import counted
from cardkit.games.tricks.strategy import margins
from cardkit.games.tricks.top_jack import RULES
from cardkit.games.tricks.top_jack.options import PACK, TOP_JACK, Options
from cardkit.games.tricks.top_jack.position import TopJackTricks
from cardkit.notation.cards import Card
from cardkit.notation.text import Text, sentences
from cardkit.odds.simulation import Trial

_TRICKS = TopJackTricks(Options())
_HEART_JACK = Card("JH")
_HEARTS = _TRICKS.in_order(card for card in PACK if card.suit == "H")
_OTHERS = _TRICKS.in_order(card for card in PACK if card.suit != "H")  # the three jacks come first
_SCORING = [card for card in PACK if _TRICKS.points(card)]
_UNSEEN = (47, 45, 43, 41, 39, 37, 35, 33)
_STOCKS = range(42, 8, -2)
_HEARTS_OUT = (12, 11, 10, 9, 8, 7)


def _dealt_one(ranks: str, hand: int) -> Problem:
    wanted = ranks.split()
    count = 4 * len(wanted)
    formula = f"1 - C({52 - count},{hand})/C(52,{hand})"
    pack = list(PACK)
    return Problem(
        Text(
            "You are dealt {hand} cards from 52. What is the chance that at least one of them is a {ranks}?",
            "从 52 张牌里发给你 {hand} 张，其中至少有一张 {ranks} 的概率是多少？",
            hand=hand,
            ranks="/".join(wanted),
        ),
        value_of(formula),
        [
            Text("Count the hands that have none.", "先数一张也没有的情形。"),
            Text(
                "Such a hand comes from the other {n} cards.", "这样的手牌全部来自另外 {n} 张。", n=52 - count
            ),
        ],
        [
            Text("“At least one” is everything but “none”.", "“至少一张”的对立事件是“一张也没有”。"),
            worked(formula),
        ],
        [
            Mistake(1 - value_of(formula), THE_OPPOSITE),
            Mistake(
                Fraction(hand * count, 52),
                Text(
                    "That is how many you hold on average: it counts a hand with two of them twice.",
                    "这是平均张数：有两张的手牌被数了两次。",
                ),
            ),
            Mistake(1 - Fraction(52 - count, 52) ** hand, WITH_REPLACEMENT),
        ],
        lambda generator: any(card.rank in wanted for card in generator.sample(pack, hand)),
    )


def _situation(unseen: int, hearts: int) -> Text:
    return Text(
        "Your opponent holds 5 of the {unseen} cards that you have not seen, any five as likely as any other. Among the {unseen} are {hearts} hearts and the jacks of the three other suits. J♥ counts as a heart in following suit.",
        "你没见过的牌有 {unseen} 张，对方的 5 张是其中任意五张的可能性都相同。这 {unseen} 张里有 {hearts} 张红桃，另外三种花色的 J 也都在其中。跟花色时，♥J 算红桃。",
        unseen=unseen,
        hearts=hearts,
    )


def _answers(lead: Card, unseen: int, hearts: int, happens: Callable[[Hand], bool]) -> Trial:
    """Deal the opponent a hand, and look at the cards that the rules let him play."""
    cards = [card for card in _HEARTS if card != lead][:hearts] + list(_OTHERS[: unseen - hearts])
    return lambda generator: happens(_TRICKS.allowed(lead, generator.sample(cards, _TRICKS.hand_size)))


def _jack_loses(unseen: int, hearts: int) -> Problem:
    formula = f"C({unseen - hearts - 1},4)/C({unseen},5)"
    return Problem(
        sentences(
            _situation(unseen, hearts),
            Text(
                "You lead J♥. What is the chance that it can be beaten?",
                "你领出 ♥J，对方能赢它的概率是多少？",
            ),
        ),
        value_of(formula),
        [
            Text(
                "Only one card beats it. When may that card be played (R5)?",
                "只有一张牌比它大。那张牌什么时候才能出（R5）？",
            ),
            Text(
                "He needs J♠, and four more cards with no heart among them.",
                "他得有 ♠J，而且另外四张都不是红桃。",
            ),
        ],
        [
            Text(
                "Put J♠ in his hand, and choose the other four from the {n} cards that are neither hearts nor J♠.",
                "先把 ♠J 放进他手里，另外四张从既非红桃又非 ♠J 的 {n} 张里选。",
                n=unseen - hearts - 1,
            ),
            worked(formula),
        ],
        [
            Mistake(
                Fraction(5, unseen),
                Text(
                    "That is the chance that he holds J♠; but with a heart he must follow suit.",
                    "这是他有 ♠J 的概率；可是他有红桃就必须跟。",
                ),
            ),
            Mistake(
                value_of(f"5/{unseen}*C({unseen - hearts},5)/C({unseen},5)"),
                Text(
                    "The two conditions are not independent: J♠ is itself one of his five non-hearts.",
                    "这两个条件并不独立：♠J 本身就是五张非红桃中的一张。",
                ),
            ),
        ],
        _answers(_HEART_JACK, unseen, hearts, lambda cards: TOP_JACK in cards),
    )


def _jack_pulls(unseen: int, hearts: int) -> Problem:
    rest = unseen - hearts
    formula = f"(C({rest - 1},5) - C({rest - 3},5))/C({unseen},5)"
    return Problem(
        sentences(
            _situation(unseen, hearts),
            Text(
                "You lead J♥. What is the chance that he is forced to give you J♦ or J♣?",
                "你领出 ♥J，对方被迫把 ♦J 或 ♣J 送给你的概率是多少？",
            ),
        ),
        value_of(formula),
        [
            Text(
                "He must have no heart, no J♠, and at least one of the two other jacks.",
                "他得没有红桃、没有 ♠J，而另两张 J 至少有一张。",
            ),
            Text(
                "Count the hands with no heart and no J♠, then take away those with no jack at all.",
                "先数没有红桃也没有 ♠J 的手牌，再减去一张 J 都没有的。",
            ),
        ],
        [
            Text(
                "{a} cards are neither hearts nor J♠, and {b} of those are not jacks.",
                "既非红桃又非 ♠J 的牌有 {a} 张，其中 {b} 张不是 J。",
                a=rest - 1,
                b=rest - 3,
            ),
            worked(formula),
        ],
        [
            Mistake(
                value_of(f"(C({rest},5) - C({rest - 2},5))/C({unseen},5)"),
                Text(
                    "If he has J♠ as well, he plays that and wins.", "他要是还有 ♠J，就会出 ♠J 赢下这一墩。"
                ),
            ),
            Mistake(
                value_of(f"2*C({rest - 2},4)/C({unseen},5)"),
                Text("A hand with both jacks has been counted twice.", "两张 J 都有的手牌被数了两次。"),
            ),
        ],
        _answers(
            _HEART_JACK,
            unseen,
            hearts,
            lambda cards: all(map(_TRICKS.is_trump, cards)) and TOP_JACK not in cards,
        ),
    )


def _plain_lead_loses(rank: str, unseen: int, hearts: int) -> Problem:
    lead, rest = Card(rank + "H"), unseen - hearts
    higher = [card for card in _HEARTS if _TRICKS.beats(card, lead)]
    by_heart = f"1 - C({unseen - len(higher)},5)/C({unseen},5)"
    by_jack = f"(C({rest},5) - C({rest - 3},5))/C({unseen},5)"
    return Problem(
        sentences(
            _situation(unseen, hearts),
            Text(
                "You lead {lead}, and the hearts that beat it ({higher}) are all unseen. What is the chance that it can be beaten?",
                "你领出 {lead}，比它大的红桃（{higher}）都还没见过。对方能赢它的概率是多少？",
                lead=lead,
                higher=higher,
            ),
        ),
        value_of(f"{by_heart} + {by_jack}"),
        [
            Text(
                "He can win in two ways: with a higher heart, or with another jack when he has no heart.",
                "他有两种赢法：出更大的红桃，或者没有红桃时出别的 J。",
            ),
            Text(
                "One needs a heart and the other needs none, so the two chances add.",
                "一种要有红桃，一种要没有红桃，两者互斥，概率可以相加。",
            ),
        ],
        [
            Text("A higher heart: {sum}", "有更大的红桃：{sum}", sum=worked(by_heart)),
            Text("No heart, but a jack: {sum}", "没有红桃但有 J：{sum}", sum=worked(by_jack)),
            worked(f"{value_of(by_heart)} + {value_of(by_jack)}"),
        ],
        [
            Mistake(
                value_of(by_heart),
                Text("With no heart he may also trump it.", "没有红桃时，他还可以用别的 J 来赢。"),
            ),
            Mistake(
                value_of(f"1 - C({unseen - len(higher) - 3},5)/C({unseen},5)"),
                Text(
                    "A jack of another suit is no use to a player who holds a heart.",
                    "手里有红桃时，别的花色的 J 是不能出的。",
                ),
            ),
        ],
        _answers(lead, unseen, hearts, lambda cards: any(_TRICKS.beats(card, lead) for card in cards)),
    )


def _count_pile(seed: int) -> Problem:
    taken = some_cards(_TRICKS, _SCORING, 7 + seed % 6, seed)
    verdict = RULES.variant({}).referee("settle", {"taken": taken})
    return Problem(
        Text(
            "Besides small cards, you took {cards}. J♠ is worth 15 in all. What do you score?",
            "除了小牌，你赢到了 {cards}。♠J 一共算 15 分。你得多少分？",
            cards=taken,
        ),
        verdict.result.points[0],
        [
            Text(
                "J♠ is 15, other jacks and tens 10, aces 5, kings 3 and queens 2.",
                "♠J 15 分，其他 J 和 10 各 10 分，A 5 分，K 3 分，Q 2 分。",
            )
        ],
        [step.text for step in counted(_TRICKS, 0, taken)],
        [
            *slips_as_mistakes(verdict, lambda result: result.points[0]),
            Mistake(verdict.result.points[1], Text("That is your opponent's score.", "这是对方的得分。")),
        ],
        scene=laid_out((taken, None)),
    )


def _ending(seed: int) -> tuple[Hand, Hand]:
    cards = Shuffles(seed).shuffled("ending", [*_SCORING, *map(Card, ("4S", "5H", "6C", "7D"))])
    return _TRICKS.in_order(cards[:3]), _TRICKS.in_order(cards[3:6])


def _best_lead(seed: int) -> Problem:
    mine, theirs = _ending(seed)
    verdict = RULES.variant({}).referee("solve", {"hands": (mine, theirs)})
    total = _TRICKS.total(mine + theirs)
    return Problem(
        Text(
            "The stock is gone. You hold {mine} and lead; your opponent holds {theirs}. A jack belongs to its suit in following, and J♠ is worth 15 in all. How many of these points can you make sure of?",
            "储备牌摸完了。你有 {mine}，该你领出；对方有 {theirs}。跟花色时 J 算本花色的牌，♠J 一共算 15 分。这些牌里你能保证拿到多少分？",
            mine=mine,
            theirs=theirs,
        ),
        verdict.result.points[0],
        [
            Text(
                "Try each first lead, and give your opponent his best legal answer.",
                "把三种首张都试一遍，每次都让对方选对他最有利的合法应法。",
            ),
            Text("Whoever wins a trick leads to the next.", "谁赢了一墩，下一墩就由谁领出。"),
        ],
        [step.text for step in verdict.steps[: len(mine)]],
        [
            Mistake(
                (total + margin) // 2,
                Text(
                    "That is what {card} brings. Another lead does better.",
                    "这是先出 {card} 的结果，还有更好的首张。",
                    card=card,
                ),
            )
            for card, margin in margins(_TRICKS, mine, theirs).items()
        ],
        scene=laid_out((mine, Text("you", "你")), (theirs, Text("opponent", "对方"))),
    )


EXERCISES = (
    Exercise(
        "dealt_one",
        Text("A jack in the hand", "起手有 J"),
        "probability",
        1,
        _dealt_one,
        every(
            ranks=("J", "J 10", "J 10 A", "J 10 A K"), hand=(5, 2, 3, 4, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15)
        ),
    ),
    Exercise(
        "jack_loses",
        Text("Is the heart jack safe?", "红桃J 保险吗"),
        "probability",
        2,
        _jack_loses,
        every(unseen=_UNSEEN, hearts=_HEARTS_OUT),
    ),
    Exercise(
        "jack_pulls",
        Text("One jack pulls another", "以 J 钓 J"),
        "probability",
        3,
        _jack_pulls,
        every(unseen=_UNSEEN, hearts=_HEARTS_OUT),
    ),
    Exercise(
        "plain_lead",
        Text("Leading an ace or a ten", "领出 A 还是 10"),
        "probability",
        3,
        _plain_lead_loses,
        every(rank=("A", "10", "K", "Q"), unseen=_UNSEEN[:4], hearts=_HEARTS_OUT[:3]),
    ),
    Exercise(
        "count_pile", Text("Count your cards", "数一数得分"), "scoring", 1, _count_pile, every(seed=range(96))
    ),
    Exercise(
        "best_lead",
        Text("The last three tricks", "最后三墩"),
        "rules",
        2,
        _best_lead,
        [{"seed": seed} for seed in range(140) if len(set(margins(_TRICKS, *_ending(seed)).values())) > 1],
    ),
    Exercise(
        "another",
        Text("One jack, and another?", "还有一张 J 吗"),
        "probability",
        2,
        chances.another,
        every(ranks=("J", "J 10", "J 10 A", "J 10 A K"), hand=(5, 2, 3, 4, *range(6, 15))),
    ),
    Exercise(
        "random_lead",
        Text("Draw, then lead", "先摸后出"),
        "probability",
        1,
        chances.random_lead,
        [*every(held=(1, 2), left=(2, 1), stock=_STOCKS), *every(held=(1,), left=(3,), stock=_STOCKS)],
    ),
    Exercise(
        "spread",
        Text("The variance of a draw", "摸一张牌的方差"),
        "probability",
        2,
        chances.spread,
        every(seed=range(1, 97)),
    ),
)
