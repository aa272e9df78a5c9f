"""Cribbage's exercises. The first variant of each probability exercise is a figure that the lesson uses."""

from __future__ import annotations

from collections import Counter
from fractions import Fraction
from itertools import combinations
from random import Random

from cardkit.draw.scene import Row, Scene, fan
from cardkit.engine.shuffles import Shuffles
from cardkit.exercises.common import slips_as_mistakes
from cardkit.exercises.exercise import Exercise, Mistake, Problem, every, value_of, worked
from cardkit.games.hands import Hand, without
from cardkit.games.melds.cribbage import RULES
from cardkit.games.melds.cribbage.options import DEALT, HELD, LIMIT, PACK, PIPS, Options, in_order
from cardkit.games.melds.cribbage.scoring import card_awards, pips
from cardkit.games.melds.cribbage.scoring.show import mean_show, scorer
from cardkit.notation.cards import RANKS, Card, cards_text, read_cards
from cardkit.notation.text import Text

_LESSON_HAND = "2S 2H 2D 6C 7S 8H"
_BOOK = scorer(Options())


def _close_cards(number: int, size: int) -> Hand:
    """Cards from six neighbouring ranks, which are likely to score."""
    ranks = RANKS[number % 6 :][:6]
    return tuple(Shuffles(number).shuffled("exercise", (card for card in PACK if card.rank in ranks))[:size])


def _six(number: int) -> Hand:
    return in_order(_close_cards(number, DEALT) if number else read_cards(_LESSON_HAND))


def _picture(*piles: Hand) -> Scene:
    return Scene([Row([fan(pile) for pile in piles])])


def _starter_is(deal: int, dealt: int) -> Problem:
    hand = _six(deal)[:dealt]
    wanted = sorted({"J", *RANKS[deal % 7 :][: deal % 8]}, key=RANKS.index)
    unseen, held = without(PACK, hand), sum(card.rank in wanted for card in hand)
    outs = 4 * len(wanted) - held
    return Problem(
        Text(
            "You are dealt {hand}. What is the chance that the starter's rank is one of these: {ranks}?",
            "你拿到 {hand}。开端牌是 {ranks} 的概率是多少？",
            hand=hand,
            ranks=wanted,
        ),
        Fraction(outs, len(unseen)),
        [
            Text(
                "How many cards have you not seen? Your opponent's are among them.",
                "你没见过的牌有多少张？对方的手牌也在其中。",
            ),
            Text("How many of those would do?", "其中符合要求的有几张？"),
        ],
        [
            Text(
                "Each of the {all} unseen cards is as likely as any other, and {n} will do.",
                "{all} 张没见过的牌机会均等，其中 {n} 张符合要求。",
                all=len(unseen),
                n=outs,
            ),
            worked(f"{outs}/{len(unseen)}"),
        ],
        [
            Mistake(
                Fraction(len(wanted), 13),
                Text("That forgets the cards that you can see.", "这是忘了你已经看到的牌。"),
            ),
            Mistake(
                Fraction(outs, len(unseen) - dealt),
                Text(
                    "The stock has {n} cards, but you do not know which: all {all} are possible.",
                    "贮存牌是 {n} 张，可你不知道是哪些，{all} 张都有可能。",
                    n=len(unseen) - dealt,
                    all=len(unseen),
                ),
            ),
            Mistake(
                Fraction(outs + held, len(unseen)),
                Text("A card in your hand cannot be the starter.", "你手里的牌不可能是开端牌。"),
            ),
        ],
        lambda generator: generator.choice(unseen).rank in wanted,
        _picture(hand),
    )


def _fifteen_reply(lead: int, seen: int, held: int) -> Problem:
    needed = 15 - lead
    outs = sum(PIPS[card.rank] == needed for card in PACK) - seen
    formula = f"1 - C({45 - outs},{held})/C(45,{held})"
    return Problem(
        Text(
            "You lead {a} {lead}. Your six cards and the starter include {seen} worth {needed} pips. Take your opponent's hand to be {held} random cards of the other 45. What is the chance that it holds a card that makes the count 15?",
            "你先出一张 {lead}。你的六张牌和开端牌里，{needed} 点的牌有 {seen} 张。把对方的手牌看作其余 45 张里随机的 {held} 张，他能出一张牌凑成 15 的概率是多少？",
            a="an" if lead == 8 else "a",
            lead=lead,
            seen=seen,
            needed=needed,
            held=held,
        ),
        value_of(formula),
        [
            Text("{n} of the unseen cards make fifteen.", "没见过的牌里有 {n} 张能凑成 15。", n=outs),
            Text("Find the chance that the hand has none of them.", "先求对方一张也没有的概率。"),
        ],
        [
            Text(
                "A hand that cannot answer comes wholly from the other {n} cards.",
                "凑不成 15 的手牌，全部来自另外 {n} 张。",
                n=45 - outs,
            ),
            worked(formula),
        ],
        [
            Mistake(
                1 - value_of(formula),
                Text("That is the chance that your lead is safe.", "这是对方凑不成的概率。"),
            ),
            Mistake(
                Fraction(held * outs, 45),
                Text(
                    "Adding each card's chance counts a hand twice if it has two.",
                    "把每张牌的概率相加，有两张的手牌就被算了两次。",
                ),
            ),
            Mistake(
                1 - Fraction(45 - outs, 45) ** held,
                Text("That puts each card back before the next is dealt.", "这是把每张牌发完又放了回去。"),
            ),
        ],
        lambda generator: min(generator.sample(range(45), held)) < outs,
    )


def _sum_over_starters(kept: Hand, unseen: Hand) -> list[Text]:
    scores = sorted(Counter(_BOOK.total(kept, starter) for starter in unseen).items())
    each = [Text("{score} ({n} starters)", "{score} 分（{n} 张）", score=score, n=n) for score, n in scores]
    return [
        Text("{kept} shows {each}.", "{kept} 配上各张开端牌的得分是：{each}。", kept=kept, each=each),
        worked(f"({' + '.join(f'{score}*{n}' for score, n in scores)})/{len(unseen)}"),
    ]


def _without_starter(kept: Hand) -> int:
    return sum(combination.points for combination in _BOOK.by_rank(kept))


def _mean_of_keep(deal: int) -> Problem:
    hand = _six(deal)
    laid, kept, unseen = hand[:2], hand[2:], without(PACK, hand)
    return Problem(
        Text(
            "You keep {kept} and lay {laid}. By the printed values, what do the four show on average, over all starters?",
            "你留下 {kept}，扣下 {laid}。按原文的分值，这四张配上开端牌平均得多少分？",
            kept=kept,
            laid=laid,
        ),
        mean_show(kept, unseen, _BOOK),
        [
            Text(
                "Score the hand with a starter of each rank; then see whether suits add anything.",
                "对每种点数的开端牌各算一次，再看花色会不会加分。",
            ),
            Text(
                "Weight each score by its number of starters. There are 46 in all.",
                "每种得分要乘以相应开端牌的张数，总共 46 张。",
            ),
        ],
        _sum_over_starters(kept, unseen),
        [
            Mistake(
                mean_show(kept, unseen + laid, _BOOK),
                Text("The two cards that you laid cannot be the starter.", "你扣下的两张不可能是开端牌。"),
            ),
            Mistake(
                mean_show(kept, list({card.rank: card for card in unseen}.values()), _BOOK),
                Text(
                    "The ranks are not equally likely: you hold some of them.",
                    "各种点数并非机会均等：有些牌已在你手里。",
                ),
            ),
        ],
        lambda generator: _BOOK.total(kept, generator.choice(unseen)),
        _picture(kept, laid),
    )


def _best_keep(deal: int) -> Problem:
    hand = _six(deal + 100)
    unseen = without(PACK, hand)
    means = {kept: mean_show(kept, unseen, _BOOK) for kept in combinations(hand, HELD)}
    best = max(means, key=means.__getitem__)
    hindsight = Fraction(
        sum(max(_BOOK.total(kept, starter) for kept in means) for starter in unseen), len(unseen)
    )
    return Problem(
        Text(
            "You are dealt {hand}. Ignoring the crib and the play, keep the four with the best mean show by the printed values. What is that mean?",
            "你拿到 {hand}。不考虑主宰和出牌，按原文的分值留下平均得分最高的四张。这个平均分是多少？",
            hand=hand,
        ),
        means[best],
        [
            Text(
                "Of the 15 keeps, try those that already score and have ranks close together.",
                "15 种留法里，先试已经有分、点数又挨得近的。",
            ),
            Text("The best is {kept}.", "最好的留法是 {kept}。", kept=best),
        ],
        _sum_over_starters(best, unseen),
        [
            Mistake(hindsight, Text("You must choose before you see the starter.", "扣牌时还看不到开端牌。")),
            Mistake(
                max((mean for mean in means.values() if mean < means[best]), default=0),
                Text("That is the second best keep.", "这是第二好的留法。"),
            ),
        ],
        lambda generator: _BOOK.total(best, generator.choice(unseen)),
        _picture(hand),
    )


def _twenty_nine(dealt: int, size: int) -> Problem:
    formula = f"4*C({size - 5},{dealt - HELD})/(C({size},{dealt})*{size - dealt})"
    cards = sorted(PACK, key=lambda card: card.rank not in ("5", "J"))[:size]
    short = Text(
        " from a short pack of {n} that has all the 5s and jacks,",
        "从一副只有 {n} 张（5 和 J 都齐全）的牌里",
        n=size,
    )

    def trial(generator: Random) -> bool:
        starter, *hand = generator.sample(cards, dealt + 1)
        return (
            starter.rank == "5" and "J" + starter.suit in hand and sum(card.rank == "5" for card in hand) == 3
        )

    return Problem(
        Text(
            "The usual game's best show, 29, is three 5s and a jack, with the 5 of the jack's suit as starter. If you are dealt {n} cards{short} and keep four, what is the chance that the deal and the cut allow it?",
            "通行玩法的最高分是 29：手里三张 5 和一张 J，开端牌是与 J 同花色的那张 5。若{short}发给你 {n} 张牌、留四张，发牌和切牌恰好能凑出 29 分的概率是多少？",
            n=dealt,
            short=short if size < len(PACK) else "",
        ),
        value_of(formula),
        [
            Text("The jack's suit settles all five cards.", "J 的花色一定，五张牌就都定了。"),
            Text("Your spare cards may be anything but those five.", "多出来的牌可以是这五张以外的任何牌。"),
        ],
        [
            Text(
                "There are 4 jacks, the spare cards come from {rest}, and just one of the {n} unseen cards is the right starter.",
                "J 有 4 种选法，多出的牌从 {rest} 张里选，没见过的 {n} 张里只有一张是要的开端牌。",
                rest=size - 5,
                n=size - dealt,
            ),
            worked(formula),
        ],
        [
            Mistake(value_of(formula) / 4, Text("Any of the four jacks will do.", "四张 J 哪一张都可以。")),
            Mistake(
                value_of(f"4*C({size - 4},{dealt - HELD})/(C({size},{dealt})*{size - dealt})"),
                Text("The fourth 5 must not be among your spare cards.", "第四张 5 不能在你多出的牌里。"),
            ),
        ],
        trial,
    )


def _count_a_hand(deal: int, preset: str) -> Problem:
    cards = _close_cards(deal, HELD + 1)
    hand, starter = in_order(cards[:HELD]), cards[HELD:]
    verdict = RULES.variant({"preset": preset}).referee("show", {"hand": hand, "starter": starter})
    return Problem(
        Text(
            "What does the hand {hand} (not a crib) show with the starter {starter}, in {rules}?",
            "按{rules}，手牌 {hand}（不是主宰）配上开端牌 {starter} 得多少分？",
            hand=hand,
            starter=starter,
            rules=Text("the printed game", "原文规则")
            if preset == "book"
            else Text("the usual game", "通行玩法"),
        ),
        verdict.result.total,
        [
            Text(
                "Keep to one order: fifteens, pairs, runs, flush, nobs.",
                "按固定顺序数：15 点、同点、延续、同花、贵族。",
            ),
            Text("The fifteens come to {n}.", "15 点一项共 {n} 分。", n=verdict.result.fifteens),
        ],
        [step.text for step in verdict.steps],
        [
            *slips_as_mistakes(verdict, lambda result: result.total),
            Mistake(_without_starter(hand), Text("That leaves out the starter.", "这是没算开端牌。")),
        ],
        scene=_picture(hand, starter),
    )


def _count_of(number: int) -> Hand:
    cards = tuple(Card(card.rank) for card in _close_cards(6 * number + number % 3, 8))
    return next(cards[:size] for size in range(len(cards), 0, -1) if pips(cards[:size]) <= LIMIT)


def _peg_a_count(deal: int) -> Problem:
    cards = _count_of(deal)
    verdict = RULES.variant({}).referee("peg", {"plays": cards_text(cards)})
    total = sum(verdict.result.points)
    return Problem(
        Text(
            "A count of the printed game has gone {cards} so far. How many points have the two players pegged in all? Leave out any point for a go.",
            "按原文规则，这一轮到现在依次出了 {cards}。两人一共得了多少分？不算罢手的得分。",
            cards=cards,
        ),
        total,
        [
            Text(
                "After each card, look for 15, for 31, and back along the latest cards.",
                "每出一张，都看看是不是 15 或 31，再往回看最近的几张。",
            ),
            Text(
                "A run need not be played in order, but a repeated rank breaks it.",
                "延续不必按顺序出，但中间有重复的点数就断了。",
            ),
        ],
        [step.text for step in verdict.steps],
        [
            *slips_as_mistakes(verdict, lambda result: sum(result.points)),
            Mistake(
                verdict.result.count, Text("That is the count, not the score.", "这是累计点数，不是得分。")
            ),
        ],
        scene=_picture(cards),
    )


def _is_worth_pegging(number: int) -> bool:
    cards = _count_of(number)
    return sum(bool(card_awards(0, cards[: end + 1], Options())) for end in range(len(cards))) > 1


def _needs_its_starter(number: int) -> bool:
    cards = _close_cards(number, HELD + 1)
    return _BOOK.total(cards[:HELD], cards[HELD]) > _without_starter(cards[:HELD]) + 2


EXERCISES = (
    Exercise(
        "starter",
        Text("The cut", "切到什么牌"),
        "probability",
        1,
        _starter_is,
        every(dealt=(6, 5), deal=range(112)),
    ),
    Exercise(
        "reply",
        Text("A risky lead", "先出这张危险吗"),
        "probability",
        2,
        _fifteen_reply,
        [
            {"lead": lead, "seen": seen, "held": held}
            for held in (4, 3, 2, 5, 6)
            for lead in (5, 6, 7, 8, 9)
            for seen in range(7 if lead == 5 else 4)
        ],
    ),
    Exercise(
        "mean",
        Text("What a keep is worth", "留牌的期望"),
        "probability",
        2,
        _mean_of_keep,
        every(deal=range(200)),
    ),
    Exercise(
        "keep", Text("The best keep", "最好的留法"), "probability", 3, _best_keep, every(deal=range(130))
    ),
    Exercise(
        "perfect",
        Text("The perfect hand", "满分的一手"),
        "probability",
        3,
        _twenty_nine,
        every(size=range(52, 24, -4), dealt=(6, 5, *range(7, 12))),
    ),
    Exercise(
        "show",
        Text("Count a hand", "数一手牌"),
        "scoring",
        1,
        _count_a_hand,
        every(preset=("book", "standard"), deal=[n for n in range(100) if _needs_its_starter(n)]),
    ),
    Exercise(
        "peg",
        Text("Peg a count", "算一轮出牌"),
        "rules",
        2,
        _peg_a_count,
        every(deal=[n for n in range(240) if _is_worth_pegging(n)]),
    ),
)
