"""The referee's questions after a deal: its score, its tribute, and the match."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import TypedDict

from cardkit.engine.match import Deals, highest_total
from cardkit.engine.question import Answer, Outcome, Question, Slip, Step
from cardkit.engine.verdict import Verdict
from cardkit.forms.seats import check_once
from cardkit.games.climbing.gouji_engine import scoring
from cardkit.games.climbing.gouji_engine.events import tribute_name
from cardkit.games.climbing.gouji_engine.facts import Settle, SixSettle, SixTribute, Tribute
from cardkit.games.climbing.gouji_engine.law import SEATS, Law, opposite
from cardkit.games.climbing.gouji_engine.options import GoujiOptions
from cardkit.games.climbing.gouji_engine.tribute import LastDeal, debts_after, payments
from cardkit.notation.cards import RANKS
from cardkit.notation.errors import CardkitError
from cardkit.notation.text import Text, Who, everyone, sentences, signed


def settle(facts: Settle, options: GoujiOptions) -> Answer:
    law = options.law
    revolted, thrown_in = (facts.revolted, facts.thrown_in) if isinstance(facts, SixSettle) else (None, False)
    gone = [*facts.out, *facts.dropped, *([] if revolted is None else [revolted])]
    if thrown_in and (facts.out or facts.dropped):
        raise CardkitError(
            Text(
                "Seats went out or were dropped, so the deal was played.",
                "已经有人走科或出局，说明这一局打过了。",
            )
        )
    if thrown_in:
        return scoring.score_thrown_in(law)
    check_once(gone)
    cards_left = facts.cards_left or (0,) * SEATS
    if sum(cards_left) > len(law.pack):
        raise CardkitError(
            Text(
                "More cards are left than the {n} in the pack.",
                "剩牌总数超过了整副牌的 {n} 张。",
                n=len(law.pack),
            )
        )
    still_in = [seat for seat in range(SEATS) if seat not in gone]
    if len({seat % 2 for seat in still_in}) > 1:
        raise CardkitError(
            Text(
                "The deal is not over ({rule}): both sides are still in ({seats}).",
                "本局还没结束（{rule}）：双方都还有人在场（{seats}）。",
                rule=law.rule("end"),
                seats=everyone(still_in),
            )
        )
    notes = []
    if facts.dropped:
        notes.append(
            Step(
                law.rule("dropped"),
                Text(
                    "Dropped, and placed from the bottom up: {seats}.",
                    "出局的人从最后一名往前排：{seats}。",
                    seats=everyone(facts.dropped),
                ),
            )
        )
    if revolted is not None:
        text = Text(
            "The revolutionary, {who}, is fourth, or third behind two partners.",
            "革命的{who}排第四；前两名都是他的联邦时排第三。",
            who=Who(revolted),
        )
        notes.append(Step(law.rule("places"), text))
    return scoring.score(
        scoring.places(facts.out, facts.dropped, revolted, cards_left), facts.base, law, notes
    )


def outcome(facts: Settle, result: scoring.Settled) -> Outcome:
    return Outcome(result.scores, scoring.SIDES.get(result.winner, ()))


def _own_places_only(facts: Settle, options: GoujiOptions) -> Answer | None:
    answer = settle(facts, options)
    if not (order := answer.result.order):
        return None
    scores = tuple(scoring.PLACE_VALUES[order.index(seat)] * facts.base for seat in range(SEATS))
    return replace(
        answer,
        result=replace(answer.result, scores=scores),
        figures=[(Who(seat), signed(n)) for seat, n in enumerate(scores)],
    )


def settle_slips(law: Law) -> tuple[Slip, ...]:
    return (
        Slip(
            law.rule("score"),
            Text("Each seat scores only its own place.", "每人只算了自己的名次分。"),
            _own_places_only,
        ),
        Slip(
            law.rule("dropped"),
            Text("Dropped seats are ranked as if they had gone out first.", "把出局的人当成先走科来排名次。"),
            lambda facts, options: settle(
                facts.model_copy(update={"out": facts.dropped + facts.out, "dropped": ()}), options
            ),
        ),
        Slip(
            law.rule("score"),
            Text("The doubling for a sweep is forgotten.", "忘了圈三户要翻倍。"),
            lambda facts, options: settle(facts, options.model_copy(update={"sweep_double": False})),
        ),
    )


Transfer = TypedDict("Transfer", {"kind": str, "from": int, "to": int, "count": int, "returned": int})


@dataclass(frozen=True)
class Paid:
    transfers: tuple[Transfer, ...]

    @property
    def net(self) -> tuple[int, ...]:
        return tuple(
            sum(each["count"] * ((each["to"] == seat) - (each["from"] == seat)) for each in self.transfers)
            for seat in range(SEATS)
        )


def _check_tribute(facts: Tribute, law: Law) -> None:
    if len(facts.order) != SEATS:
        raise CardkitError(Text("The order must name all six seats.", "名次要把六家都排上。"))
    for one, other in (*facts.stifled, *(burn[:2] for burn in facts.burns)):
        if one == other:
            raise CardkitError(
                Text(
                    "{who} cannot catch or burn their own play.", "{who}不可能闷自己或烧自己。", who=Who(one)
                )
            )
    for burner, burned, _ in facts.burns:
        if burned == opposite(burner):
            raise CardkitError(
                Text("{who} cannot burn the 对头.", "{who}不能烧自己的对头。", who=Who(burner))
            )
    if sum(facts.stock or ()) > (
        most := sum(card.rank == "2" or card.rank not in RANKS for card in law.pack)
    ):
        raise CardkitError(
            Text("The pack has only {n} jokers and 2s.", "整副牌里的王和 2 一共只有 {n} 张。", n=most)
        )
    if law.six_packs and (facts.declared or facts.resists is not None):
        raise CardkitError(
            Text("With six packs there is no 宣点 and no 抗贡.", "六副够级没有宣点，也没有抗贡。")
        )
    if facts.stifled and not law.threes_last:
        raise CardkitError(Text("Nobody is caught (憋) in the 枣庄 room.", "枣庄房间不憋 3，不会有人被憋。"))


def tribute_facts(deal: Verdict) -> dict[str, object] | None:
    """None after a deal that was thrown in."""
    revolt = {"revolted": deal.facts.revolted} if isinstance(deal.facts, SixSettle) else {}
    return {"order": deal.result.order, **revolt} if deal.result.order else None


def tribute(facts: Tribute, options: GoujiOptions) -> Answer:
    law = options.law
    _check_tribute(facts, law)
    revolted = facts.revolted if isinstance(facts, SixTribute) else None
    debts = debts_after(
        LastDeal(facts.order, facts.opened, facts.declared, facts.stifled, facts.burns, revolted), law
    )
    transfers: list[Transfer] = []
    steps = []
    for debt, paid in payments(debts, facts.stock, facts.resists):
        owed = Text(
            "{kind}: {n} from {giver} to {taker}.",
            "{kind}：{giver}进给{taker} {n} 张。",
            kind=tribute_name(debt.kind, law),
            n=debt.cards,
            giver=Who(debt.giver),
            taker=Who(debt.taker),
        )
        note = Text("Four 大王 cancel it (抗贡).", "有四张大王，抗贡。") if paid is None else None
        if paid is not None and paid < debt.cards:
            note = Text(
                "The jokers and 2s run to {n}; the rest lapses.", "王和 2 只够进 {n} 张，其余免掉。", n=paid
            )
        back = paid if paid and debt.is_returned(law) else 0
        steps.append(
            Step(
                law.rule("tribute"),
                sentences(owed, note, Text("Returned: {n}.", "还 {n} 张。", n=back) if back else None),
            )
        )
        if paid:
            transfers.append(
                {"kind": debt.kind, "from": debt.giver, "to": debt.taker, "count": paid, "returned": back}
            )
    nothing = Step(law.rule("tribute"), Text("Nothing is owed between the sides.", "双方之间没有贡要进。"))
    result = Paid(tuple(transfers))
    headline = Text(
        "Cards paid: {n}. Returned: {back}.",
        "共进贡 {n} 张，还贡 {back} 张。",
        n=sum(each["count"] for each in transfers),
        back=sum(each["returned"] for each in transfers),
    )
    return Answer(
        result, headline, steps or [nothing], [(Who(seat), signed(n)) for seat, n in enumerate(result.net)]
    )


def match_question(law: Law) -> Question:
    """Scores add up as in any game, but level sides draw rather than share the win."""
    question = highest_total(
        law.rule("score"), ((2, -2) * 3, (-6, 6) * 3), lambda row, options: row == (row[0], -row[0]) * 3
    )

    def work(facts: Deals, options: GoujiOptions) -> Answer:
        answer = question.work(facts, options)
        if len(answer.result.winners) < SEATS:
            return answer
        return replace(
            answer,
            result=replace(answer.result, winners=()),
            headline=Text("The match is drawn.", "比赛打平。"),
        )

    return replace(question, work=work)
