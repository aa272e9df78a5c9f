"""The question `hu`: does this card win, and if not, what does the hand lack? Its fields serve the others too."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated, Any, ClassVar

from cardkit.draw.scene import Key, Scene, Target
from cardkit.engine.position import split_verb
from cardkit.engine.question import Answer, Step, question
from cardkit.forms.cards import Cards
from cardkit.forms.claims import REASON, figure
from cardkit.forms.fields import BACK, Choice, Flag, Lines, keypad
from cardkit.forms.form import Context, Field, Form, refuse_if
from cardkit.games.hands import Hand
from cardkit.games.melds.paohuzi import messages as say
from cardkit.games.melds.paohuzi.options import BIG, HAND_SIZE, PACK, SMALL, Options, in_order, read_strips
from cardkit.games.melds.paohuzi.scene import layout_row
from cardkit.games.melds.paohuzi.scoring import claims, groups
from cardkit.games.melds.paohuzi.scoring.claims import Claim, Holding, Judgement, Source
from cardkit.games.melds.paohuzi.scoring.groups import MIXED, Group, Groups, Layout
from cardkit.notation.cards import Card
from cardkit.notation.errors import CardkitError, quoted
from cardkit.notation.text import Text, sentences, sum_text

_MELDS = {"吃": "chi", "碰": "peng", "偎": "wei", "臭偎": "chouwei, chou wei", "跑": "pao", "提": "ti"}


def _card_keys(chosen: str = "") -> list[list[Key]]:
    return [[Key(Target(card, card), card == chosen) for card in size] for size in (SMALL, BIG)]


class OneStrip(Cards):
    def read(self, value: object, context: Context) -> Any:
        cards = super().read(value, context)
        refuse_if(len(cards) != 1, say.NOT_ONE_CARD(n=len(cards)))
        return cards[0]

    def to_text(self, value: object) -> str:
        return str(value)

    def picker(self, text: str, context: Context) -> Scene:
        return keypad(*_card_keys(text))

    def tapped(self, text: str, key: str, context: Context) -> str:
        return key


class Meld(Field):
    """Written "碰 五" or "吃 二 七 十"."""

    roomy: ClassVar = True

    def read(self, value: object, context: Context) -> Group:
        kind, rest = split_verb(value if isinstance(value, str) else "", _MELDS)
        cards = in_order(read_strips(rest)) if kind in _MELDS else ()
        if kind == "吃" and cards:
            refuse_if(cards not in MIXED, say.NOT_MIXED(cards=cards))
            return Group(kind, cards)
        if not cards or cards not in (cards[:1], groups.alike(kind, cards[0]).cards):
            raise CardkitError(say.NOT_A_MELD(value=quoted(value)))
        return groups.alike(kind, cards[0])

    def to_json(self, value: Group) -> str:
        return str(value)

    def picker(self, text: str, context: Context) -> Scene:
        kinds = [Key(Target(kind, kind), text.startswith(kind)) for kind in _MELDS]
        return keypad([*kinds, BACK], *_card_keys())

    def tapped(self, text: str, key: str, context: Context) -> str:
        if key == "back":
            return " ".join(text.split()[:-1])
        return key if key in _MELDS else f"{text} {key}".strip()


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
    hand: Annotated[Hand, Cards(Text("Cards in hand", "手牌"), hint=say.HAND_HINT)]
    melds: Annotated[
        Groups,
        Lines(Text("Groups on the table", "摆下的牌组"), Meld(Text("Group", "牌组")), hint=say.MELDS_HINT),
    ] = ()
    card: Annotated[Card, OneStrip(Text("The card", "这张牌"))]

    def held(self) -> Holding:
        """Refuses more copies than the pack holds."""
        PACK.check([*self.hand, *(card for meld in self.melds for card in meld.cards), self.card])
        return claims.holding(self.hand, self.melds)


class Hu(HandAndCard):
    source: Annotated[Source, SOURCE]
    passed: Annotated[bool, Flag(Text("The seat passed it earlier", "是过张"))] = False
    dealer: Annotated[
        bool, Flag(Text("The seat is the dealer (for the 亮张)", "是庄家（问亮张时）"), rare=True)
    ] = False


@dataclass(frozen=True)
class Win:
    wins: Annotated[bool, Flag(Text("It wins", "能否胡"))]
    xi: Annotated[int | None, figure("息", "胡息")]
    reason: Annotated[str, REASON]


def checked_claim(facts: HandAndCard, source: Source, *, passed: bool = False, dealer: bool = False) -> Claim:
    held = facts.held()
    if source == "shown" and (len(facts.hand) != HAND_SIZE or facts.melds or passed):
        raise CardkitError(say.SHOWN_BEFORE_PLAY)
    count, waiting = groups.size(*held), groups.waiting_size(held.fixed)
    short_by_ti = count == 18 and sum(group.kind == "提" for group in held.fixed) >= 2
    if source != "shown" and not (count == waiting or short_by_ti or (count == 21 and not held.free)):
        raise CardkitError(say.WRONG_SIZE(n=count, size=waiting))
    return Claim(facts.hand, facts.melds, facts.card, source, passed, dealer)


def _group_step(group: Group) -> Step:
    kind = MIXED[group.cards].kind if group.kind == "吃" else group.kind
    if kind == "一句话" and group.xi:
        kind = "一二三"
    name = say.BIG(kind=kind) if group.cards[0] in BIG else say.SMALL(kind=kind)
    text = say.GROUP_XI(cards="".join(group.cards), name=name if group.xi else kind, n=group.xi)
    return Step("R3", text, group.cards)


def layout_steps(judgement: Judgement, options: Options) -> list[Step]:
    """The groups of a hand whose 息 count, and their sum."""
    layout = judgement.layout
    assert layout
    terms = [group.xi for group in layout.groups if group.xi]
    total = f"{sum_text(terms)} = {layout.xi}" if len(terms) > 1 else layout.xi
    steps = list(map(_group_step, layout.groups))
    if judgement.reason == "heaven_dealt" or layout.loose:
        return [*steps, Step("R5", say.HEAVEN_XI(sum=total), layout.loose)]
    steps.append(Step("R13", say.SEVEN_GROUPS(sum=total, n=options.min_xi)))
    if judgement.reason == "heaven_shown":
        steps.append(Step("R5", say.SHOWN_COMPLETES))
    return steps


def _shape_steps(layout: Layout, claim: Claim) -> Iterator[Step]:
    yield from map(_group_step, layout.groups)
    forced = claims.holding(claim.hand, claim.melds).forced(claim.card, claim.source)
    if forced in ("提", "偎"):
        yield Step("R14", say.MUST_MELD(card=claim.card, kind=forced))
    pair = say.NEEDS_A_PAIR if groups.has_four(layout.groups) else say.NEEDS_SEVEN
    loose = say.LEFT_OVER(cards=layout.loose)
    yield Step("R13", sentences(pair, loose if layout.loose else None), layout.loose)


def _what_would_win(claim: Claim, options: Options) -> Iterator[Step]:
    held = claims.holding(claim.hand, claim.melds)
    own, other = claims.winning_cards(held, "self", options), claims.winning_cards(held, "other", options)
    for cards, who in (
        ({card: xi for card, xi in other.items() if card in own}, say.ANY_DRAW),
        ({card: xi for card, xi in own.items() if card not in other}, say.OWN_DRAW),
        ({card: xi for card, xi in other.items() if card not in own}, say.OTHERS_DRAW),
    ):
        if cards:
            each = [say.CARD_XI(card=card, n=xi) for card, xi in cards.items()]
            yield Step("R14", say.COULD_WIN(who=who, each=each), tuple(cards))
    if not own and not other:
        yield Step("R13", say.NO_CARD_WINS)


def _answer(claim: Claim, options: Options) -> Answer[Win]:
    judgement = claim.judged(options)
    layout, xi = judgement.layout, judgement.layout.xi if judgement.layout else None
    steps = layout_steps(judgement, options) if layout else []
    figures = [] if xi is None else [(say.XI, xi)]
    if judgement.wins:
        name = "胡" if judgement.reason == "win" else "天胡"
        headline = say.WINS(name=name, n=xi)
    else:
        rule, why = claims.why_no_hu(judgement, claim.card, options)
        headline = sentences(say.NO_WIN, why)
        if judgement.reason == "shape":
            layout = claim.nearest(options)
            steps += _shape_steps(layout, claim)
        elif xi is None:
            steps.append(Step(rule, why, [claim.card]))
        else:
            figures.append((say.SHORT_BY, options.min_xi - xi))
        if layout:
            steps += _what_would_win(claim, options)
    scene = None if layout is None else lambda: Scene([layout_row(layout)])
    return Answer(Win(judgement.wins, xi, judgement.reason), headline, steps, figures, scene)


EXAMPLE = {
    "hand": "二 七 肆 伍 陆 三 三 叁",
    "melds": ["吃 壹 贰 叁", "碰 玖", "偎 八", "吃 四 五 六"],
    "card": "十",
    "source": "other",
}


@question(
    Text("Does this card win?", "这张牌能胡吗？"),
    EXAMPLE,
    depends_on=("min_xi", "passed_bars_hu", "break_pao"),
)
def hu(facts: Hu, options: Options) -> Answer[Win]:
    return _answer(checked_claim(facts, facts.source, passed=facts.passed, dealer=facts.dealer), options)


def _source_mistaken(rule: str, text: Text, real: Source, taken_for: Source) -> None:
    @hu.slip(rule, text)
    def work(facts: Hu, options: Options) -> Answer[Win] | None:
        return hu(facts.but(source=taken_for), options) if facts.source == real else None


_source_mistaken(
    "R14",
    Text(
        "Another seat's draw is scored as a 偎 or 提, not as a 碰 or 跑.",
        "把别人摸的牌算成了偎或提，其实只是碰或跑。",
    ),
    "other",
    "self",
)
_source_mistaken(
    "R8",
    Text("An own draw is not made into the 偎 or 提 that it forces.", "自己摸的牌该偎、该提，却没有这样算。"),
    "self",
    "other",
)
_source_mistaken(
    "R7", Text("A discard is won on, as in mahjong.", "像麻将那样胡了别人打出的牌。"), "discard", "other"
)
hu.slip_of_facts("R12", Text("The earlier pass is forgotten.", "忘了这是过张。"), passed=False)
