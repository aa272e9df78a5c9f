"""The legal moves of 54 cards: a dealt hand, and one with every joker and twelve 2s."""

from dataclasses import replace

import cardkit
from cardkit.games.climbing.gouji.options import read_ranks
from cardkit.games.climbing.position import in_order
from tests.benchmarks.gouji import table_figures
from tests.benchmarks.measure import Figure, ms, seconds

RICHEST = in_order(read_ranks("4 5 6 7 8 9 10 J Q K " * 3 + "2 " * 12 + "小王 大王 " * 6))


def figures():
    deal = cardkit.game("gouji_six").deal(1).position
    for name, hand in (("a dealt hand", deal.hand), ("a hand with every joker", RICHEST)):
        tables = [replace(deal.table, hands=(hand,) * 6, top=read_ranks("3 " * size)) for size in range(25)]
        slowest = max(
            seconds(lambda table=table: len(replace(deal, table=table).moves()), 5) for table in tables
        )
        yield Figure(f"`gouji_six`: legal moves of {name} (54 cards), at worst", ms(slowest), "5 ms")
    yield from table_figures("gouji_six")
