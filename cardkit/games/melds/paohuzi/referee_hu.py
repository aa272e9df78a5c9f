"""The question `hu`: does this card win, and if not, what does the hand lack?"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Annotated

from cardkit.draw.scene import Scene
from cardkit.engine.question import Answer, Question, Slip, Step
from cardkit.forms.cards import Cards
from cardkit.forms.fields import Choice, Flag, Lines
from cardkit.forms.form import Form
from cardkit.games.hands import Hand
from cardkit.games.melds.paohuzi import answers
from cardkit.games.melds.paohuzi.cards import BIG, PACK
from cardkit.games.melds.paohuzi.claims import Claim, Holding, Judgement, Source, holding, winning_cards
from cardkit.games.melds.paohuzi.entries import Meld, OneStrip
from cardkit.games.melds.paohuzi.groups import MIXED, Group, Groups, Layout, has_four, size, waiting_size
from cardkit.games.melds.paohuzi.options import HAND_SIZE, Options
from cardkit.games.melds.paohuzi.refusals import why_no_hu
from cardkit.games.melds.paohuzi.scene import layout_row
from cardkit.notation.cards import Card
from cardkit.notation.errors import CardkitError
from cardkit.notation.text import Text, sentences, sum_text

SOURCE = Choice(
    Text("Where it came from", "这张牌的来路"),
    {
        "self": Text("own draw", "自己摸的"),
        "other": Text("another seat's draw", "别人摸的"),
        "discard": Text("a discard", "别人打的"),
        "shown": Text("the 亮张", "亮张"),
    },
)


class HandAndCard(Form):
    hand: Annotated[
        Hand,
        Cards(
            Text("Cards in hand", "手牌"),
            hint=Text("坎 included, without the card in question.", "包括坎，不包括要问的那张。"),
        ),
    ]
    melds: Annotated[
        Groups,
        Lines(
            Text("Groups on the table", "摆下的牌组"),
            Meld(Text("Group", "牌组")),
            hint=Text("One to a line: 碰 五, or 吃 二七十.", "每行一组，如 碰 五、吃 二七十。"),
        ),
    ] = ()
    card: Annotated[Card, OneStrip(Text("The card", "这张牌"))]

    def held(self) -> Holding:
        """Refuses more copies than the pack holds."""
        PACK.check([*self.hand, *(card for meld in self.melds for card in meld.cards), self.card])
        return holding(self.hand, self.melds)


class Hu(HandAndCard):
    source: Annotated[Source, SOURCE]
    passed: Annotated[bool, Flag(Text("The seat passed it earlier", "是过张"))] = False
    dealer: Annotated[
        bool, Flag(Text("The seat is the dealer (for the 亮张)", "是庄家（问亮张时）"), rare=True)
    ] = False


@dataclass(frozen=True)
class Win:
    wins: bool
    xi: int | None
    reason: str


def checked_claim(facts: HandAndCard, source: Source, *, passed: bool = False, dealer: bool = False) -> Claim:
    held = facts.held()
    if source == "shown" and (len(facts.hand) != HAND_SIZE or facts.melds or passed):
        raise CardkitError(
            Text(
                "The 亮张 is judged before play: 20 cards in hand, no groups laid, and nothing passed (R5).",
                "亮张在开打之前判定：手牌应是 20 张，没有摆下的牌组，也没有过张（R5）。",
            )
        )
    count, waiting = size(*held), waiting_size(held.fixed)
    short_by_ti = count == 18 and sum(group.kind == "提" for group in held.fixed) >= 2
    if source != "shown" and not (count == waiting or short_by_ti or (count == 21 and not held.free)):
        raise CardkitError(
            Text(
                "Counting each group as three, that is {n} cards, but this seat should be waiting with {size} (R15).",
                "每个牌组按三张算，一共是 {n} 张，而等牌时应是 {size} 张（R15）。",
                n=count,
                size=waiting,
            )
        )
    return Claim(facts.hand, facts.melds, facts.card, source, passed, dealer)


def group_step(group: Group) -> Step:
    kind = MIXED[group.cards].kind if group.kind == "吃" else group.kind
    if kind == "一句话" and group.xi:
        kind = "一二三"
    name = (
        Text("big {kind}", "大字{kind}", kind=kind)
        if group.cards[0] in BIG
        else Text("small {kind}", "小字{kind}", kind=kind)
    )
    text = Text(
        "{cards}, a {name}: {n} 息.",
        "{cards}，{name}：{n} 息。",
        cards="".join(group.cards),
        name=name if group.xi else kind,
        n=group.xi,
    )
    return Step("R3", text, group.cards)


def layout_steps(judgement: Judgement, options: Options) -> list[Step]:
    """The groups of a hand whose 息 count, and their sum."""
    layout = judgement.layout
    assert layout
    terms = [group.xi for group in layout.groups if group.xi]
    total = f"{sum_text(terms)} = {layout.xi}" if len(terms) > 1 else layout.xi
    steps = list(map(group_step, layout.groups))
    if judgement.reason == "heaven_dealt" or layout.loose:
        text = Text(
            "Three 提 or five 坎 win whatever the rest is: {sum} 息.",
            "三提或五坎，不论其余的牌：{sum} 息。",
            sum=total,
        )
        return [*steps, Step("R5", text, layout.loose)]
    text = Text(
        "Seven groups, with {sum} 息; a win needs {n}.",
        "七组齐全，{sum} 息；{n} 息起胡。",
        sum=total,
        n=options.min_xi,
    )
    steps.append(Step("R13", text))
    if judgement.reason == "heaven_shown":
        steps.append(Step("R5", Text("The 亮张 completed it, so it is a 天胡.", "靠亮张成胡，算天胡。")))
    return steps


def _shape_steps(layout: Layout, claim: Claim) -> Iterator[Step]:
    yield from map(group_step, layout.groups)
    forced = holding(claim.hand, claim.melds).forced(claim.card, claim.source)
    if forced in ("提", "偎"):
        text = Text(
            "{card} must make a {kind}, and can do nothing else.",
            "{card}必须{kind}，不能作别的用。",
            card=claim.card,
            kind=forced,
        )
        yield Step("R14", text)
    pair = (
        Text("With a 跑 or 提, a hand needs six groups and one 对.", "有跑或提时，要六组加一个对。")
        if has_four(layout.groups)
        else Text("With no 跑 or 提, a hand needs seven groups of three.", "没有跑或提时，要七组、每组三张。")
    )
    loose = Text("At best, {cards} would be left over.", "最好的摆法也还剩 {cards}。", cards=layout.loose)
    yield Step("R13", sentences(pair, loose if layout.loose else None), layout.loose)


def _what_would_win(claim: Claim, options: Options) -> Iterator[Step]:
    held = holding(claim.hand, claim.melds)
    own, other = winning_cards(held, "self", options), winning_cards(held, "other", options)
    for cards, who in (
        ({card: xi for card, xi in other.items() if card in own}, Text("whoever draws it", "谁摸到都能胡")),
        (
            {card: xi for card, xi in own.items() if card not in other},
            Text("on its own draw only", "只有自己摸到才能胡"),
        ),
        (
            {card: xi for card, xi in other.items() if card not in own},
            Text("on another's draw only", "只有别人摸到才能胡"),
        ),
    ):
        if cards:
            each = [
                Text("{card} ({n} 息)", "{card}（{n} 息）", card=card, n=xi) for card, xi in cards.items()
            ]
            yield Step(
                "R14",
                Text("The hand could win, {who}, with {each}.", "{who}的牌：{each}。", who=who, each=each),
                tuple(cards),
            )
    if not own and not other:
        yield Step(
            "R13",
            Text(
                "No single card wins for this hand as it stands. The 息 come from three or four alike, 一二三 and 二七十, and big cards pay more.",
                "照现在的牌，来哪一张都胡不了。息要靠三四张相同的牌、一二三和二七十来凑，大字的息更多。",
            ),
        )


def _answer(claim: Claim, options: Options) -> Answer:
    judgement = claim.judged(options)
    layout, xi = judgement.layout, judgement.layout.xi if judgement.layout else None
    steps = layout_steps(judgement, options) if layout else []
    figures = [] if xi is None else [(Text("息", "息数"), xi)]
    if judgement.wins:
        name = "胡" if judgement.reason == "win" else "天胡"
        headline = Text("{name}: the hand wins with {n} 息.", "{name}了，{n} 息。", name=name, n=xi)
    else:
        rule, why = why_no_hu(judgement, claim.card, options)
        headline = sentences(Text("No win.", "不能胡。"), why)
        if judgement.reason == "shape":
            layout = claim.nearest(options)
            steps += _shape_steps(layout, claim)
        elif xi is None:
            steps.append(Step(rule, why, [claim.card]))
        else:
            figures.append((Text("Short by", "还差"), options.min_xi - xi))
        if layout:
            steps += _what_would_win(claim, options)
    scene = None if layout is None else lambda: Scene([layout_row(layout)])
    return Answer(Win(judgement.wins, xi, judgement.reason), headline, steps, figures, scene)


def hu(facts: Hu, options: Options) -> Answer:
    return _answer(checked_claim(facts, facts.source, passed=facts.passed, dealer=facts.dealer), options)


def _as_if(applies: Callable[[Hu], bool], **changes: object) -> Callable[[Hu, Options], Answer | None]:
    return lambda facts, options: hu(facts.model_copy(update=changes), options) if applies(facts) else None


_SLIPS = (
    Slip(
        "R14",
        Text(
            "Another seat's draw is scored as a 偎 or 提, not as a 碰 or 跑.",
            "把别人摸的牌算成了偎或提，其实只是碰或跑。",
        ),
        _as_if(lambda facts: facts.source == "other", source="self"),
    ),
    Slip(
        "R8",
        Text(
            "An own draw is not made into the 偎 or 提 that it forces.",
            "自己摸的牌该偎、该提，却没有这样算。",
        ),
        _as_if(lambda facts: facts.source == "self", source="other"),
    ),
    Slip(
        "R7",
        Text("A discard is won on, as in mahjong.", "像麻将那样胡了别人打出的牌。"),
        _as_if(lambda facts: facts.source == "discard", source="other"),
    ),
    Slip(
        "R12",
        Text("The earlier pass is forgotten.", "忘了这是过张。"),
        _as_if(lambda facts: facts.passed, passed=False),
    ),
)

EXAMPLE = {
    "hand": "二 七 肆 伍 陆 三 三 叁",
    "melds": ["吃 壹 贰 叁", "碰 玖", "偎 八", "吃 四 五 六"],
    "card": "十",
    "source": "other",
}
QUESTION = Question(
    "hu", Text("Does this card win?", "这张牌能胡吗？"), Hu, hu, EXAMPLE, slips=_SLIPS, answers=answers.HU
)
