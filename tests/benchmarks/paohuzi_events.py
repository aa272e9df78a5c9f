"""How often each special event occurs in 跑胡子 played at random: python -m tests.benchmarks.paohuzi_events"""

from collections import Counter

import cardkit
from cardkit.testing import played_out
from tests.playing import rules_of

DEALS = 1000
EVENTS = (
    "吃",
    "比牌",
    "碰",
    "偎",
    "臭偎",
    "跑",
    "提",
    "起手提",
    "免打",
    "无牌",
    "过张",
    "胡",
    "自摸",
    "破跑",
    "天胡",
    "荒庄",
)


def events_of(end):
    for state in end.history():
        for event in state.position.events:
            yield event.kind
            if event.kind == "吃" and len(event.cards) > 3:
                yield "比牌"
    deal = end.position
    yield from ("过张" for place in deal.places for _ in place.passed)
    if win := deal.win:
        if win.source == "self":
            yield "自摸"
        if (
            any(g.cards == (win.card,) * 3 for g in deal.places[deal.winner].held.fixed)
            and win.source == "other"
        ):
            groups = win.judged(deal.options).layout.groups
            yield from ["破跑"] * all(group.cards != (win.card,) * 4 for group in groups)


def survey(preset, deals):
    """How often each event occurred, and in how many deals."""
    game, times, within = cardkit.game("paohuzi", preset=preset), Counter(), Counter()
    for seed in range(deals):
        end = played_out(game.deal(seed), seed)
        assert Counter(end.position.all_cards()) == Counter(game.pack)
        assert sum(end.scores) == 0
        events = list(events_of(end))
        times.update(events)
        within.update(set(events))
    return times, within


if __name__ == "__main__":
    for preset in rules_of("paohuzi").rulebook.preset_names:
        times, within = survey(preset, DEALS)
        print(f"| Event (`{preset}`) | Times | Deals, of {DEALS:,} |\n|---|---|---|")
        for event in EVENTS:
            print(f"| {event} | {times[event]} | {within[event]} |")
