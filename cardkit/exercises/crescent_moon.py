"""月牙's exercises. The first variant of each uses the game's own numbers."""

from __future__ import annotations

from fractions import Fraction
from math import comb
from random import Random

from cardkit.exercises import patience
from cardkit.exercises.common import THE_OPPOSITE, WITH_REPLACEMENT, laid_out
from cardkit.exercises.exercise import Exercise, Mistake, Problem, every, value_of, worked
from cardkit.games.hands import Hand
from cardkit.games.patience.crescent_moon.options import Options
from cardkit.games.patience.crescent_moon.position import rules_for
from cardkit.games.patience.klondike.position.foundations import Foundations, foundations_of
from cardkit.games.patience.klondike.position.placing import HEIGHT
from cardkit.games.patience.options import PACK, SUITS
from cardkit.notation.text import Text, sentences


def _one_showing(showing: int, wanted: int) -> Problem:
    question = Text(
        "A deal shows {n} of the 52 cards. What is the chance that at least one of {cards} is among them?",
        "52 张牌里有 {n} 张发成明牌。{cards}里至少有一张是明牌的概率是多少？",
        n=showing,
        cards=patience.wanted_cards(wanted),
    )
    return patience.landing(question, wanted=wanted, places=showing, total=52, some=True)


def _fits(seen: int) -> Problem:
    unseen = 51 - seen
    others = Text(
        "You have seen {n} other cards, none of them a 2.", "另外还见过 {n} 张牌，里面没有 2。", n=seen
    )
    return Problem(
        sentences(
            Text(
                "The ace of hearts is the only card on the foundations, which in this game are built up in alternating colours.",
                "台牌上只有一张红桃 A。月牙的台牌要红黑相间地往上接。",
            ),
            others if seen else Text("You know nothing of the other cards.", "其余的牌你一张也没见过。"),
            Text(
                "One of the cards that you have not seen is turned up at random. What is the chance that it can go on that ace?",
                "从没见过的牌里随机翻开一张，它能接在这张 A 上的概率是多少？",
            ),
        ),
        Fraction(2, unseen),
        [
            Text(
                "Which cards may follow a red ace, and how many cards have you not seen?",
                "红色的 A 后面能接哪些牌？没见过的牌有多少张？",
            )
        ],
        [
            Text(
                "Either black 2 fits, and {n} cards are unseen.",
                "两张黑色的 2 都能接，没见过的牌有 {n} 张。",
                n=unseen,
            ),
            worked(f"2/{unseen}"),
        ],
        [
            Mistake(
                Fraction(1, unseen),
                Text(
                    "That is Klondike, where only the 2 of hearts would do.", "那是通行玩法，只能接红桃 2。"
                ),
            ),
            Mistake(Fraction(4, unseen), Text("The colours must alternate.", "必须红黑相间。")),
            Mistake(
                Fraction(2, 52), Text("The cards that you have seen are ruled out.", "见过的牌要排除掉。")
            ),
        ],
        lambda generator: generator.randrange(unseen) < 2,
    )


def _comes_up(hand: int, passes: int) -> Problem:
    tops = patience.packets(hand, 3)
    once = Fraction(tops, hand)
    formula = f"1 - ({hand - tops}/{hand})^{passes}"
    added = Text(
        "Adding the passes' chances counts some deals more than once.",
        "把各遍的概率相加，有些情形就被重复计算了。",
    )
    return Problem(
        Text(
            "You need one card from a hand of {hand}. You turn it three at a time, play nothing, and shuffle before each new pass. What is the chance that the card tops a packet in at least one of {passes} passes?",
            "你要的一张牌在 {hand} 张手牌里。每次翻三张，一张也不用，每次重翻前都洗牌。翻 {passes} 遍，它至少有一遍出现在一叠最上面的概率是多少？",
            hand=hand,
            passes=passes,
        ),
        value_of(formula),
        [
            Text("How many packets are there in a pass?", "翻一遍有几叠？"),
            Text(
                "The shuffles make the passes independent. Find the chance of missing every time.",
                "洗过牌，各遍就相互独立。先算每一遍都翻不到的概率。",
            ),
        ],
        [
            Text(
                "In each pass {tops} of the {hand} cards top a packet.",
                "每一遍，{hand} 张里有 {tops} 张在一叠的最上面。",
                tops=tops,
                hand=hand,
            ),
            worked(formula),
        ],
        [
            Mistake(
                once,
                Text(
                    "That is right only with no shuffle, when every pass shows the same cards.",
                    "不洗牌时每一遍翻到的牌都一样，那才是这个答案。",
                ),
            ),
            Mistake(1 - value_of(formula), THE_OPPOSITE),
            Mistake(passes * once, added),
        ],
        lambda generator: any(
            (place := generator.randrange(hand)) % 3 == 2 or place == hand - 1 for _ in range(passes)
        ),
    )


def _in_one_chain(showing: int, count: int) -> Problem:
    formula = f"C(26,{count}) * C(26,{showing - count})/C(52,{showing})"
    return Problem(
        Text(
            "The odd red cards and the even black ones (J is 11, Q 12, K 13) form one chain, and the rest another; the two never meet. What is the chance that exactly {count} of {showing} cards dealt are in the first?",
            "红色的单数牌和黑色的双数牌（J 是 11，Q 是 12，K 是 13）构成一条链，其余的构成另一条，两条链永不相接。发出的 {showing} 张牌里恰有 {count} 张属于第一条链的概率是多少？",
            count=count,
            showing=showing,
        ),
        value_of(formula),
        [
            Text(
                "Each chain has two cards of every rank. Choose from each in turn.",
                "每条链里每种点数各有两张。分别从两条链里选牌。",
            )
        ],
        [Text("Each chain has 26 cards.", "每条链有 26 张牌。"), worked(formula)],
        [
            Mistake(Fraction(comb(showing, count), 2**showing), WITH_REPLACEMENT),
            Mistake(
                Fraction(comb(26, count), comb(52, showing)),
                Text(
                    "The other cards must be chosen too, from the other chain.",
                    "其余几张还要从另一条链里选。",
                ),
            ),
        ],
        lambda generator: sum(card < 26 for card in generator.sample(range(52), showing)) == count,
    )


def _built(cards: Hand, options: Options) -> Foundations:
    foundations = foundations_of(rules_for(options), ((),) * len(SUITS))
    for card in cards:
        if card in foundations.places:
            foundations = foundations.added(card, foundations.places[card][0])
    return foundations


def _going_up(seed: int, count: int) -> Problem:
    generator = Random(f"{seed}/{count}")
    lowish = sorted(PACK, key=lambda card: HEIGHT[card] + 6 * generator.random())[:count]
    cards = tuple(sorted(lowish, key=HEIGHT.__getitem__))
    piles = [pile for pile in _built(cards, Options()).piles if pile]
    return Problem(
        Text(
            "The foundations are empty, and these cards may be played in any order: {cards}. How many of them can go up at most, under this game's printed rules?",
            "台牌还是空的，下面这些牌可以按任意顺序使用：{cards}。按月牙的原文规则，最多能收起几张？",
            cards=cards,
        ),
        sum(map(len, piles)),
        [
            Text(
                "Start a foundation with each ace, and change colour at every step.",
                "每张 A 起一组，每接一张都要换颜色。",
            )
        ],
        [
            *(
                Text("A foundation of {n}: {cards}.", "一组 {n} 张：{cards}。", n=len(pile), cards=pile)
                for pile in piles
            ),
            worked(" + ".join(str(len(pile)) for pile in piles) or "0"),
        ],
        [
            Mistake(
                len(_built(cards, Options().model_copy(update={"foundations": "suit"})).cards),
                Text("That is Klondike: here the colours alternate.", "那是通行玩法；月牙的台牌要红黑相间。"),
            ),
            Mistake(sum(map(len, piles)) - len(piles), Text("The aces go up too.", "A 也是收起的牌。")),
        ],
        scene=laid_out(*(([card for card in cards if card.suit == suit], None) for suit in SUITS)),
    )


EXERCISES = (
    Exercise("fits", Text("Two ways up", "两张都能接"), "probability", 1, _fits, every(seen=range(44))),
    Exercise(
        "ace_showing",
        Text("An ace to start with", "开局就有 A"),
        "probability",
        1,
        _one_showing,
        every(showing=(7, 10, 11, 12, 9, 8, 13), wanted=(4, 9, 8, 7, 6, 5, 3, 2)),
    ),
    Exercise(
        "comes_up",
        Text("What a shuffle is worth", "洗牌的好处"),
        "probability",
        2,
        _comes_up,
        every(hand=range(24, 3, -1), passes=(3, 2, 5, 4)),
    ),
    Exercise(
        "chains",
        Text("Two chains", "两条链"),
        "probability",
        2,
        _in_one_chain,
        [{"showing": n, "count": k} for n in (7, *range(8, 16), 6, 5, 4) for k in range(n // 2, 0, -1)],
    ),
    patience.no_move((False,)),
    patience.turns((3, 1)),
    Exercise(
        "going_up",
        Text("How far will they go?", "能收几张"),
        "rules",
        2,
        _going_up,
        every(seed=range(1, 7), count=(16, 12, 14, 18, 20, 22, 24, 26)),
    ),
)
