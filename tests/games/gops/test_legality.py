"""The legal moves, against a second and plainer statement of the rules."""

import pytest

import cardkit
from cardkit.games.bidding.gops.options import pack_of
from cardkit.games.bidding.gops.position import Auction, hands
from cardkit.testing import check_game, played_out

RANKS = ["A", *map(str, range(2, 11)), "J", "Q", "K"]
each_table = pytest.mark.parametrize(
    "options", [{"preset": "book"}, {"preset": "standard"}, {"cards": 5}], ids=str
)


def legal(state):
    made = [str(step.last_move) for step in state.history()[1:]]
    bids = [f"bid {rank}{'SC'[len(made) % 2]}" for rank in RANKS[: state.variant.options.cards]]
    return [bid for bid in bids if bid not in made]


@each_table
def test_the_moves_are_those_that_the_rules_allow(options):
    check_game(cardkit.game("gops", **options), legal=legal)


def test_a_broken_rule_is_noticed(monkeypatch):
    """R4: the second seat's bid is not spent."""
    spending = hands.spending
    monkeypatch.setattr(hands, "spending", lambda held, *bids: (spending(held, *bids)[0], held[1]))
    monkeypatch.setattr(Auction, "all_cards", lambda auction: pack_of(13))
    with pytest.raises(AssertionError, match="the moves are as stated"):
        check_game(cardkit.game("gops"), legal=legal)


@each_table
def test_what_the_rules_forbid_is_refused(options):
    tried = {"bid AS 2S", *(f"bid {rank}{suit}" for rank in RANKS for suit in "SCD")}
    for state in played_out(cardkit.game("gops", **options).deal(1), 1).history()[:-1]:
        for move in tried - set(legal(state)):
            with pytest.raises(cardkit.IllegalMove):
                state.play(move)
