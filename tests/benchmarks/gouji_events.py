"""How often each special event occurs in random deals: python -m tests.benchmarks.gouji_events"""

from collections import Counter
from random import Random

import cardkit

DEALS = 1000
_EVERY_DEAL = {"dealt", "led", "played", "passed", "undeclared"}


def survey(game_id, options, deals):
    """In how many deals each event occurs. They are played as matches, so that tribute is paid."""
    game, seen = cardkit.game(game_id, deals=min(deals, 10), **options), Counter()
    pack = Counter(game.pack)
    for seed in range(max(deals // 10, 1)):
        state, generator = game.match(seed), Random(seed)
        while not state.is_over:
            state = state.play(generator.choice(state.legal_moves()))
            match = state.position
            if match.deal.turn is None:
                assert Counter(match.all_cards()) == pack
                assert sum(match.rows[-1]) == 0
                events = match.deal.table.events
                kinds = {f"paid {e.note}" if e.kind == "paid" else e.kind for e in events}
                seen.update(kinds - _EVERY_DEAL | {"deals"})
                seen["sweep"] += match.verdicts[-1].result.sweep
    return seen


def print_surveys(game_id, tables):
    surveys = [survey(game_id, options, DEALS) for options in tables]
    print("| Deals with |", " | ".join(" ".join(options.values()) for options in tables), "|")
    print("|---" * (len(tables) + 1) + "|")
    for kind in sorted(set().union(*surveys)):
        print(f"| {kind} |", " | ".join(str(each[kind]) for each in surveys), "|")


if __name__ == "__main__":
    print_surveys("gouji", [{"preset": "book"}, {"preset": "standard"}])
