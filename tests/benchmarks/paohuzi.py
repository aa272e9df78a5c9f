"""The layout of the hardest 跑胡子 hand found, with nothing remembered from an earlier search."""

import cardkit
from cardkit.games.melds.paohuzi.options import read_strips
from cardkit.games.melds.paohuzi.scoring import groups
from tests.benchmarks.measure import Figure, ms, seconds

# Found by hill-climbing on the number of remainders that the search visits.
HARDEST = read_strips("二三三四四五五六七十贰贰叁叁肆肆伍伍陆柒拾")


def afresh(work):
    def run():
        groups.search.cache_clear()
        work()

    return ms(seconds(run))


def figures():
    game, (card, *hand) = cardkit.game("paohuzi"), HARDEST
    yield Figure(
        "Lay out the hardest 21-card 跑胡子 hand found", afresh(lambda: groups.nearest((), HARDEST)), "20 ms"
    )
    yield Figure(
        "Its verdict, with the cards that would win",
        afresh(lambda: game.referee("hu", hand=hand, card=card, source="other")),
        "20 ms",
    )
