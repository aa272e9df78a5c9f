"""How often each special event occurs in random games of 军棋翻翻棋: python -m tests.benchmarks.junqi_events"""

from collections import Counter

import cardkit
from cardkit.games.boards.junqi.position.board import CAMPS
from cardkit.games.boards.junqi.position.judge import ways
from cardkit.games.boards.junqi.position.pieces import BOMB, ENGINEER, MINE, PACK
from cardkit.testing import played_out

GAMES = 1000
MOVES = (
    "an engineer turned a corner",
    "a piece entered a camp",
    "a higher rank captured",
    "equal ranks fell together",
    "a bomb went off",
    "a mine was dug",
    "a mine was blown up",
)
ENDINGS = ("flag_taken", "no_move", "quiet_limit")


def events(before, after):
    if len(after.last) == 1:
        return
    start, end = after.last
    kind = before.board.up[start].kind
    fallen = [piece.kind for piece in after.lost[len(before.lost) :]]
    happened = (
        kind == ENGINEER and end not in ways(BOMB, start, before.board.occupied, before.options),
        end in CAMPS,
        len(fallen) == 1 and MINE not in fallen and after.ending != "flag_taken",
        len(fallen) == 2 and BOMB not in fallen,
        BOMB in fallen,
        fallen == [MINE],
        fallen == [MINE, BOMB],
    )
    yield from (event for event, seen in zip(MOVES, happened, strict=True) if seen)


def survey(games):
    """In how many games each event occurred."""
    game, counts = cardkit.game("junqi"), Counter()
    for seed in range(games):
        end = played_out(game.deal(seed), seed)
        assert Counter(end.position.all_cards()) == Counter(PACK)
        assert sum(end.scores) == 1
        steps = end.history()[1:]
        counts.update({event for step in steps for event in events(step.previous.position, step.position)})
        counts[end.position.ending] += 1
    return counts


if __name__ == "__main__":
    counts = survey(GAMES)
    print(f"| Event | Games of {GAMES:,} (`book`) |\n|---|---|")
    for event in (*MOVES, *ENDINGS):
        print(f"| {f'ended by `{event}`' if event in ENDINGS else event} | {counts[event]} |")
