"""保皇's exercises: the problems on rules and scoring, and the list of them all."""

from __future__ import annotations

from itertools import permutations

from cardkit.draw.scene import Row, Scene, fan
from cardkit.exercises.baohuang import chances
from cardkit.exercises.exercise import Exercise, Mistake, Problem, every
from cardkit.games.climbing.baohuang import RULES
from cardkit.games.climbing.baohuang import messages as say
from cardkit.games.climbing.baohuang.options import HAND_SIZE, SEATS, Options
from cardkit.games.climbing.baohuang.position import sets
from cardkit.games.climbing.options import PLAIN_RANKS
from cardkit.games.climbing.position import POWER
from cardkit.notation.cards import Card
from cardkit.notation.text import Text

_HAND_SIZES = (HAND_SIZE, *range(40, 14, -1))


def _score_a_deal(places: tuple[int, int], bombs: int, shown: bool) -> Problem:
    facts = {"emperor": places[0], "guard": places[1], "out": range(SEATS), "bombs": bombs, "open": shown}
    answer = chances.guard_score(places, bombs, shown)
    return Problem(
        Text(
            "The emperor finished {emperor} and the guard {guard}, under {kind}. Bombs played: {bombs}. Nobody was caught, and the base is 1. The emperor and the guard score alike, and the five scores add up to zero. What does the guard score?",
            "皇帝是{emperor}，保子是{guard}，本局{kind}，出了 {bombs} 个炸弹，没人被憋，基础分为 1。皇帝和保子得分相同，五家得分之和为零。保子得多少分？",
            emperor=say.PLACES[places[0]],
            guard=say.PLACES[places[1]],
            kind=Text("明保 (guard shown)", "明保") if shown else Text("暗保 (guard hidden)", "暗保"),
            bombs=bombs,
        ),
        answer,
        [
            Text(
                "The places are worth 4, 2, 0, −2 and −4. Add up the three that the rebels took.",
                "名次分是 4、2、0、−2、−4。先把造反派的三个名次分加起来。",
            ),
            Text(
                "Each royal scores −3/2 of that sum. Then double for 明保, and again for each bomb.",
                "保皇派每人得这个和的 −3/2 倍。明保翻一倍，每个炸弹再翻一倍。",
            ),
        ],
        [step.text for step in RULES.variant({}).referee("settle", facts).steps[1:-1]],
        [
            Mistake(
                chances.guard_score(places, bombs, shown, "literal"),
                Text(
                    "That is the printed sign. The camps must score with opposite signs for the table to add up.",
                    "这是照原文的符号算的。两派得分符号相反，全桌才能合计为零。",
                ),
            ),
            Mistake(
                chances.guard_score(places, bombs, shown, "emperor_double"),
                Text("The factor 3/2 is missing.", "漏乘了 3/2。"),
            ),
            Mistake(chances.guard_score(places, bombs), Text("明保 doubles the score.", "明保要翻倍。")),
            Mistake(
                chances.guard_score(places, 0, shown),
                Text("Each bomb doubles the score.", "每个炸弹都要翻倍。"),
            ),
        ],
    )


def _count_answers(rank: str, size: int, joker: str) -> Problem:
    previous = (*[Card(rank)] * size, Card("小王"))
    higher = [other for other in PLAIN_RANKS[1:] if POWER[other] > POWER[rank]]
    hand = (
        *(
            Card(other)
            for other in (rank, *higher)
            for _ in range(size + (POWER[other] % 3 == 0) - (POWER[other] % 4 == 1))
        ),
        Card("小王"),
        *map(Card, joker.split()),
    )
    answers = sets.plays(hand, previous, Options(), None)
    tops = {
        play
        for play in sets.plays(hand, (), Options(), None)
        if len(play) == len(previous) and sets.highest(play) > POWER["小王"]
    }
    return Problem(
        Text(
            "The top play is {previous}. How many different plays from this hand beat it? Suits do not count, there is no bomb, and 2s do not beat jokers.",
            "桌上是 {previous}。这手牌里有多少种不同的压法？不分花色，没有炸弹，2 不能灭王。",
            previous=previous,
        ),
        len(answers),
        [
            Text(
                "Every card must top its counterpart. What must go against the 小王?",
                "每一张都得比对应的那张大。小王得用什么来压？",
            ),
            Text(
                "The other {n} must each top a {rank}, and a spare joker may stand in for one of them.",
                "其余 {n} 张都得比 {rank} 大，多出来的王也可以顶其中一张。",
                n=size,
                rank=rank,
            ),
        ],
        [
            Text(
                "By R9 and R10 the plays are: {plays}.",
                "按 R9 和 R10，压法有：{plays}。",
                plays=[" ".join(play) for play in answers],
            )
        ],
        [
            Mistake(
                len(tops),
                Text(
                    "A higher joker is not enough: the other cards must be higher too.",
                    "光是王更大还不够，其余的牌也都得更大。",
                ),
            ),
            Mistake(
                sum("小王" not in play for play in answers),
                Text(
                    "Your own 小王 can be hung on as well, against one of the plain cards.",
                    "你自己的小王也能挂上，去顶一张普通牌。",
                ),
            ),
        ],
        scene=Scene(
            [
                Row(
                    [
                        fan([card for card in hand if card.rank == each])
                        for each in dict.fromkeys(card.rank for card in hand)
                    ]
                )
            ]
        ),
    )


_DECIDED = [places for places in permutations(range(SEATS), 2) if sum(places) != SEATS - 1]

EXERCISES = (
    Exercise(
        "no_three",
        Text("Buying a 3", "要不要买3"),
        "probability",
        1,
        chances.no_three,
        every(threes=(5, 4, 6, 8, 12, 16), seen=_HAND_SIZES),
    ),
    Exercise(
        "royal_score",
        Text("A royal's prospects", "保皇派的得分"),
        "probability",
        1,
        chances.royal_score,
        [{"least": 3, "percent": 0}, *every(percent=range(5, 100, 5), least=(6, 9, -3, -6))],
    ),
    Exercise(
        "one_each",
        Text("Nobody buys", "谁都不用买"),
        "probability",
        2,
        chances.one_each,
        every(size=_HAND_SIZES, seats=(5, 4, 6)),
    ),
    Exercise(
        "big_joker",
        Text("Is the 小王 safe?", "小王站得住吗"),
        "probability",
        2,
        chances.rival_has_big_joker,
        every(size=_HAND_SIZES, jokers=(4, 3, 2)),
    ),
    Exercise(
        "bombs",
        Text("Bombs in a hand", "一手牌里的炸弹"),
        "probability",
        3,
        chances.bombs,
        every(size=(41, 38, 35, 44, 47, 32), lowest=PLAIN_RANKS[1:-3]),
    ),
    Exercise(
        "call",
        Text("Fit for the throne", "叫得了保吗"),
        "probability",
        3,
        chances.can_call,
        every(size=(*range(40, 12, -1), *range(41, 64), *range(12, 7, -1))),
    ),
    Exercise(
        "score",
        Text("Score the guard", "给保子算分"),
        "scoring",
        1,
        _score_a_deal,
        every(bombs=(1, 2, 0, 3), shown=(True, False), places=_DECIDED),
    ),
    Exercise(
        "answers",
        Text("Ways to beat it", "有几种压法"),
        "rules",
        2,
        _count_answers,
        every(
            joker=("大王", "老花", "大王 老花"),
            size=(2, 3, 4),
            rank=("J", "10", "Q", "9", "8", "K", "7", "6"),
        ),
    ),
)
