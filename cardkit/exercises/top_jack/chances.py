"""Top Jack's problems on conditional chance, total probability and variance."""

from __future__ import annotations

from collections import Counter
from fractions import Fraction
from random import Random

from cardkit.engine.shuffles import Shuffles
from cardkit.exercises.common import laid_out
from cardkit.exercises.exercise import Mistake, Problem, value_of, worked
from cardkit.games.tricks.top_jack.options import PACK, Options
from cardkit.games.tricks.top_jack.position import TopJackTricks
from cardkit.notation.text import Text

_TRICKS = TopJackTricks(Options())


def another(ranks: str, hand: int) -> Problem:
    count = 4 * len(ranks.split())
    some = f"C(52,{hand}) - C({52 - count},{hand})"
    several = f"{some} - {count}*C({52 - count},{hand - 1})"

    def trial(generator: Random) -> bool:
        while not (held := sum(card < count for card in generator.sample(range(52), hand))):
            pass
        return held > 1

    return Problem(
        Text(
            "You are dealt {hand} cards from 52. Call a card good if it is any {ranks}. You are told only that at least one of yours is good. What is the chance that at least two are good, whether or not they are of one rank?",
            "从 52 张牌里发给你 {hand} 张。把 {ranks} 都叫作好牌。只知道你至少有一张好牌，求至少有两张好牌（点数不必相同）的概率。",
            hand=hand,
            ranks="/".join(ranks.split()),
        ),
        value_of(f"({several})/({some})"),
        [
            Text(
                "Only hands with at least one are still possible. Count them.",
                "样本空间缩小为至少有一张的手牌，先数出它们。",
            ),
            Text("Of those, take away the hands with exactly one.", "再从中减去恰好有一张的。"),
        ],
        [
            Text("Hands with at least one: {n}", "至少有一张的手牌：{n}", n=worked(some)),
            Text("Hands with at least two: {n}", "至少有两张的手牌：{n}", n=worked(several)),
            worked(f"{value_of(several)}/{value_of(some)}"),
        ],
        [
            Mistake(
                value_of(f"({several})/C(52,{hand})"),
                Text(
                    "That ignores the condition: divide by the hands that meet it.",
                    "没有用上条件：分母应是满足条件的手牌数。",
                ),
            ),
            Mistake(
                value_of(f"1 - C({52 - count},{hand - 1})/C(51,{hand - 1})"),
                Text(
                    "That is the answer if one particular card is known. “At least one” tells you less.",
                    "这是已知某一张特定的牌时的答案；“至少有一张”给的信息更少。",
                ),
            ),
        ],
        trial,
    )


def random_lead(held: int, left: int, stock: int) -> Problem:
    drawn, missed = f"{left}/{stock}", f"{stock - left}/{stock}"
    formula = f"{drawn}*({held + 1}/5) + {missed}*({held}/5)"

    def trial(generator: Random) -> bool:
        jacks = held + (generator.randrange(stock) < left)
        return generator.randrange(5) < jacks

    return Problem(
        Text(
            "Jacks make up {held} of a player's four cards, and {left} of the {stock} in the shuffled stock. She draws a card, and then leads one of her five at random. What is the chance that she leads a jack?",
            "某人的四张手牌里有 {held} 张 J，洗匀的 {stock} 张储备牌里有 {left} 张 J。她摸一张牌，再从五张里随机领出一张。领出的是 J 的概率是多少？",
            held=held,
            left=left,
            stock=stock,
        ),
        value_of(formula),
        [
            Text("There are two cases: she draws a jack, or she does not.", "分两种情形：摸到 J，没摸到 J。"),
            Text(
                "Weight the answer in each case by the chance of that case.",
                "用全概率公式：各情形下的概率乘以该情形的概率，再相加。",
            ),
        ],
        [
            Text(
                "With chance {drawn} she draws a jack, and jacks are {more} of her five cards. Otherwise they are {held}.",
                "摸到 J 的概率是 {drawn}，这时五张里有 {more} 张 J；否则仍是 {held} 张。",
                drawn=drawn,
                more=held + 1,
                held=held,
            ),
            worked(formula),
        ],
        [
            Mistake(
                Fraction(2 * held + 1, 10),
                Text("The two cases are not equally likely.", "两种情形不是等可能的。"),
            ),
            Mistake(
                value_of(f"{drawn}*({held + 1}/5)"),
                Text("She can also lead a jack without drawing one.", "没摸到 J 时也可能领出 J。"),
            ),
        ],
        trial,
    )


def spread(seed: int) -> Problem:
    shuffled = Shuffles(seed).shuffled("spread", list(PACK))
    scoring, small = (
        [card for card in shuffled if bool(_TRICKS.points(card)) == wanted] for wanted in (True, False)
    )
    cards = _TRICKS.in_order([*scoring[: 3 + seed % 2], *small[: 1 + seed % 3]])
    points, size = [_TRICKS.points(card) for card in cards], len(cards)
    ways = sorted(Counter(points).items())
    mean, square = (" + ".join(f"{x}{power}*({n}/{size})" for x, n in ways if x) for power in ("", "^2"))
    centre = value_of(mean)
    variance = value_of(square) - centre**2
    return Problem(
        Text(
            "You draw one of {cards} at random. J♠ is worth 15, other jacks and tens 10, aces 5, kings 3, queens 2 and the rest 0. What is the variance of your card's worth?",
            "从 {cards} 里随机摸一张。♠J 15 分，其他 J 和 10 各 10 分，A 5 分，K 3 分，Q 2 分，其余 0 分。设这张牌的分值为 X，求方差 D(X)。",
            cards=cards,
        ),
        variance,
        [
            Text("List each worth with its chance, and find the mean.", "先写出 X 的分布列，求出 E(X)。"),
            Text(
                "The variance is the mean of the squares, less the square of the mean.",
                "D(X) = E(X²) − [E(X)]²。",
            ),
        ],
        [
            Text("The mean: {sum}", "E(X)：{sum}", sum=worked(mean)),
            Text("The mean of the squares: {sum}", "E(X²)：{sum}", sum=worked(square)),
            worked(f"{value_of(square)} - ({centre})^2"),
        ],
        [
            Mistake(
                value_of(square),
                Text("The square of the mean must still be taken away.", "还要减去期望的平方。"),
            ),
            Mistake(centre, Text("That is the mean.", "这是期望。")),
            Mistake(
                variance * size / (size - 1),
                Text(
                    "Dividing by n − 1 is for a sample. This is the whole distribution.",
                    "除以 n − 1 是估计样本时用的；这里是完整的分布。",
                ),
            ),
        ],
        lambda generator: (generator.choice(points) - centre) ** 2,
        laid_out((cards, None)),
    )
