"""The referee's questions about plays and turns: classify, beats, burn and replay."""

from __future__ import annotations

from dataclasses import dataclass

from cardkit.engine.question import Answer, Step
from cardkit.forms.seats import check_once
from cardkit.games.climbing.cards import in_order
from cardkit.games.climbing.gouji_engine import sets
from cardkit.games.climbing.gouji_engine.facts import Beats, Claim, Classify, Replay, SixClaim, SixReplay
from cardkit.games.climbing.gouji_engine.law import SEATS, THREE, Law, burn_order, opposite
from cardkit.games.climbing.gouji_engine.machine import DEAD_PLAYS, Burn, Machine
from cardkit.games.climbing.gouji_engine.options import GoujiOptions
from cardkit.games.climbing.gouji_engine.turns import turn_rule, why_turn
from cardkit.games.hands import Hand
from cardkit.notation.cards import cards_text
from cardkit.notation.errors import CardkitError, IllegalMove
from cardkit.notation.text import Text, Who, everyone, sentences


def _check_previous(previous: Hand, law: Law) -> None:
    if why := sets.why_not_a_set(previous, law):
        raise CardkitError(
            sentences(Text("The play to beat cannot have been made.", "要压的那手牌不可能打出来。"), why)
        )


def _check_threes(hand: Hand, seat: int, law: Law) -> None:
    count = hand.count(THREE)
    if law.threes_last and (count == 0 or (count > 1 and not law.six_packs)):
        raise CardkitError(
            Text(
                "The 3 waits for the last play ({rule}), so the hand of {who} cannot hold {n} of them.",
                "3 要留到最后一手（{rule}），{who}手里不可能是 {n} 张 3。",
                rule=law.rule("set"),
                who=Who(seat),
                n=count,
            )
        )


@dataclass(frozen=True)
class Classified:
    valid: bool
    gouji: bool = False
    pure: bool = False
    opens: bool = False
    counts_as: str | None = None


def classify(facts: Classify, options: GoujiOptions) -> Answer:
    law, play = options.law, facts.play
    law.pack.check(play)
    if why := sets.why_not_a_set(play, law):
        return Answer(
            Classified(False), Text("Not a set.", "不成套牌。"), [Step(law.rule("set"), why, in_order(play))]
        )
    values = sets.counts_as(play)
    result = Classified(
        True,
        sets.is_gouji(play, law),
        sets.is_pure(play, law),
        sets.serves_to_open(play, law),
        cards_text(values),
    )
    if result.pure:
        headline, why = (
            Text("A pure 够级牌.", "纯够级牌。"),
            Text("It reaches the level with no 2 or joker.", "不靠 2 和王就够级。"),
        )
    elif result.gouji:
        headline, why = (
            Text("A 够级牌, but not pure.", "够级牌，但不纯。"),
            Text("It reaches the level, and holds a 2 or a joker.", "够级，但带了 2 或王。"),
        )
    else:
        headline, why = (
            Text("An ordinary set.", "普通套牌。"),
            Text(
                "It has no joker, and is too short or too low to reach the level.",
                "没有王，张数或点数也不够级。",
            ),
        )
    opens = (
        Text("It can serve to open the point.", "可以用来开点。")
        if result.opens
        else Text("It cannot open the point.", "不能用来开点。")
    )
    counted = Step(
        law.rule("compare"),
        Text("It counts as {values}.", "按 {values} 比大小。", values=values),
        in_order(play),
    )
    return Answer(result, headline, [counted, Step(law.rule("gouji"), why), Step(law.rule("open"), opens)])


@dataclass(frozen=True)
class Beaten:
    beats: bool
    reason: str


def beats(facts: Beats, options: GoujiOptions) -> Answer:
    law, steps = options.law, []
    law.pack.check(facts.previous + facts.play)
    if facts.previous:
        _check_previous(facts.previous, law)
        text = Text(
            "The play to beat counts as {values}.",
            "要压的牌按 {values} 算。",
            values=sets.counts_as(facts.previous),
        )
        steps.append(Step(law.rule("compare"), text, in_order(facts.previous)))
    if fault := sets.fault_of(facts.play, facts.previous, law, last=facts.last):
        steps.append(Step(fault.rule, fault.why, in_order(facts.play)))
        return Answer(Beaten(False, fault.reason), Text("The play is not allowed.", "不能出。"), steps)
    if facts.previous:
        why = Text(
            "This counts as {values}, and each card is higher.",
            "这手按 {values} 算，每一张都更大。",
            values=sets.counts_as(facts.play),
        )
    else:
        why = Text("This is a set, so it may be led.", "这是套牌，可以领出。")
    steps.append(Step(law.rule("compare" if facts.previous else "set"), why, in_order(facts.play)))
    return Answer(Beaten(True, "ok"), Text("The play stands.", "可以出。"), steps)


@dataclass(frozen=True)
class Burned:
    allowed: bool
    reason: str
    first: int | None
    jokers_needed: int | None
    completable: bool


def _bar_to_burning(facts: Claim, law: Law) -> tuple[str, Step] | None:
    dead, kept_head = (facts.dead, facts.kept_head) if isinstance(facts, SixClaim) else (False, None)
    headless = {opposite(seat) for seat in facts.gone} - {kept_head}
    bars = (
        (
            "melee",
            SEATS - len(facts.gone) <= law.melee_at,
            "melee",
            Text("Nobody burns in 乱缠.", "乱缠时不能烧牌。"),
        ),
        (
            "not_gouji",
            not sets.is_gouji(facts.previous, law),
            "gouji",
            Text(
                "Only a 够级牌 can be burned, and {cards} is not one.",
                "只有够级牌才能烧，{cards} 不够级。",
                cards=facts.previous,
            ),
        ),
        (
            "opposite",
            facts.burner == opposite(facts.owner),
            "burn",
            Text("A 对头 answers in turn, and does not burn.", "对头的牌只能按顺序上，不能烧。"),
        ),
        (
            "headless_owner",
            facts.owner in headless and not dead,
            "head",
            Text("A 无头 seat's play is beaten in turn, not burned.", "无头的人出的牌按顺序压，不能烧。"),
        ),
        (
            "headless_burner",
            facts.burner in headless,
            "head",
            Text("A 无头 seat answers in turn, and does not burn.", "无头的人按顺序上牌，不能烧牌。"),
        ),
        (
            "passed",
            facts.passed,
            "pass",
            Text("A seat that has passed cannot burn in that round.", "这一轮过了牌就不能再烧。"),
        ),
    )
    for reason, applies, topic, why in bars:
        if applies:
            return reason, Step(law.rule(topic), why)
    fault = sets.fault_of(facts.play, facts.previous, law, last=not facts.rest)
    return fault and ("cannot_beat", Step(fault.rule, fault.why, in_order(facts.play)))


def burn(facts: Claim, options: GoujiOptions) -> Answer:
    law = options.law
    rule = law.rule("burn")
    law.pack.check(facts.previous + facts.play + facts.rest)
    check_once([facts.owner, facts.burner, *facts.gone, *facts.rivals])
    if opposite(facts.owner) in facts.rivals:
        raise CardkitError(
            Text(
                "The 对头, {who}, can have no claim to burn.",
                "{who}是对头，不可能要烧。",
                who=Who(opposite(facts.owner)),
            )
        )
    _check_previous(facts.previous, law)
    _check_threes(facts.rest, facts.burner, law)
    needed, held = sets.jokers_needed(facts.rest, law), sets.jokers_in(facts.rest)
    completable = needed is not None and held >= needed
    if needed is None:
        count = Text(
            "A 4 cannot carry a joker, so these cards cannot all be led in a burn.",
            "4 不能挂王，剩下的牌不可能烧完。",
        )
    else:
        count = Text(
            "Jokers needed to lead off the rest: {needed}. Held: {held}.",
            "出完剩下的牌要 {needed} 张王，手里有 {held} 张。",
            needed=needed,
            held=held,
        )
    ending = Step(rule, count, in_order(facts.rest))
    if bar := _bar_to_burning(facts, law):
        return Answer(
            Burned(False, bar[0], None, needed, completable), Text("No burn.", "不能烧。"), [bar[1], ending]
        )
    first = next(seat for seat in burn_order(facts.owner) if seat in (facts.burner, *facts.rivals))
    steps = [
        Step(
            rule,
            Text(
                "This beats the 够级牌 {cards}, and nothing bars the burn.",
                "这手压得住够级牌 {cards}，也符合烧牌的条件。",
                cards=facts.previous,
            ),
            in_order(facts.play),
        )
    ]
    if facts.rivals:
        steps.append(
            Step(
                rule,
                Text(
                    "The owner's partners come first, then playing order: the burn goes to {who}.",
                    "出牌人的联邦优先，其次按出牌顺序：由{who}烧。",
                    who=Who(first),
                ),
            )
        )
    if first != facts.burner:
        headline = Text(
            "The claim is good, but the burn goes to {who}.", "可以烧，但{who}优先。", who=Who(first)
        )
    elif completable:
        headline = Text("The burn is allowed, and can be finished.", "可以烧，而且烧得完。")
    else:
        headline = Text("The burn is allowed, but cannot be finished.", "可以烧，但烧不完。")
    return Answer(Burned(True, "ok", first, needed, completable), headline, [*steps, ending])


@dataclass(frozen=True)
class Misplayed:
    legal: bool
    bad_move: int


@dataclass(frozen=True)
class Replayed:
    legal: bool
    may_burn: tuple[int, ...]
    over: bool
    turn: int | None
    leading: bool
    out: tuple[int, ...]
    dropped: tuple[int, ...]
    opened: tuple[int, ...]
    stifled: tuple[tuple[int, int], ...]
    burns: tuple[Burn, ...]


def _start_of_round(facts: Replay, law: Law) -> Machine:
    revolted, keeps_head = (
        (facts.revolted, facts.keeps_head) if isinstance(facts, SixReplay) else (None, False)
    )
    law.pack.check(card for hand in facts.hands for card in hand)
    check_once([*facts.out, *facts.dropped, *([] if revolted is None else [revolted])])
    if keeps_head and revolted is None:
        raise CardkitError(
            Text("Nobody can keep a head (要头) unless somebody revolted.", "没有人革命，就谈不上要头。")
        )
    table = Machine(
        law,
        tuple(map(in_order, facts.hands)),
        facts.leader,
        "given",
        facts.out,
        facts.dropped,
        revolted,
        DEAD_PLAYS * keeps_head,
    )
    for seat, hand in enumerate(table.hands):
        if bool(hand) != (seat in table.seating.still_in):
            raise CardkitError(
                Text(
                    "The empty hands must be just those of the seats not in; check {who}.",
                    "不在场的人手牌留空，在场的人不能留空；请检查{who}。",
                    who=Who(seat),
                )
            )
        if hand:
            _check_threes(hand, seat, law)
    if table.seating.is_over:
        raise CardkitError(
            Text("The deal is already over: one side has nobody in.", "有一方已经没人在场，本局早已结束。")
        )
    if facts.leader not in table.seating.still_in:
        raise CardkitError(
            Text("The leader, {who}, is no longer in.", "领出的{who}已经不在场了。", who=Who(facts.leader))
        )
    return table


def _story(table: Machine) -> list[Step]:
    return [Step(event.rule(table.law), event.text(table.law)) for event in table.events]


def replay(facts: Replay, options: GoujiOptions) -> Answer:
    law = options.law
    table = _start_of_round(facts, law)
    for index, act in enumerate(facts.moves):
        try:
            table = table.after(act.seat, act.verb, in_order(act.cards))
        except IllegalMove as refusal:
            headline = Text(
                "Move {n}, by {who}, is not allowed.",
                "第 {n} 步（{who}）不合规则。",
                n=index + 1,
                who=Who(act.seat),
            )
            return Answer(
                Misplayed(False, index),
                headline,
                [*_story(table), Step(refusal.rule, refusal.reason, act.cards)],
            )
    ahead, steps = table.lapsed(), _story(table)
    turn = None if ahead.seating.is_over else ahead.turn
    result = Replayed(
        True,
        table.offers,
        turn is None,
        turn,
        turn is not None and not ahead.top,
        ahead.out,
        ahead.dropped,
        tuple(sorted(ahead.opened)),
        ahead.stifled,
        ahead.burns,
    )
    if turn is None:
        return Answer(
            result,
            Text("The deal is over.", "本局结束。"),
            [*steps, Step(law.rule("end"), Text("One side has nobody in.", "有一方已经没人在场。"))],
        )
    headline = (
        Text("To lead: {who}.", "由{who}领出。", who=Who(turn))
        if result.leading
        else Text("To act: {who}.", "轮到{who}。", who=Who(turn))
    )
    if table.offers:
        offers = Text(
            "A burn is open first to {seats}, in that order. If nobody burns:",
            "{seats}依次有权先烧。如果没人烧：",
            seats=everyone(table.offers),
        )
        steps += [Step(law.rule("burn"), offers), *_story(ahead)[len(steps) :]]
        headline = sentences(headline, Text("But a burn would come first.", "但烧牌优先。"))
    return Answer(
        result,
        headline,
        [*steps, Step(turn_rule(ahead.reason, law), why_turn(ahead.reason, turn, ahead.owner))],
    )
