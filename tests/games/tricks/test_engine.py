"""What the trick engine promises to every game that draws from a stock."""

from collections import Counter
from dataclasses import replace
from random import Random

import pytest

import cardkit
from cardkit.games.tricks.strategy import margins
from cardkit.testing import played_out
from tests.games.tricks.helpers import told

GAMES = [
    pytest.param("top_jack", {}, id="top_jack"),
    pytest.param("top_jack", {"jack_follows_suit": False}, id="top_jack-suitless"),
    pytest.param("california_jack", {}, id="california_jack"),
    pytest.param(
        "california_jack", {"preset": "standard", "stock": "face_down"}, id="california_jack-hidden"
    ),
    pytest.param("pinochle", {"endgame": "head_always"}, id="pinochle"),
]
each_game = pytest.mark.parametrize(("game_id", "options"), GAMES)


def net(position, seat):
    rules = position.rules
    cards = sum((1 if t.winner == seat else -1) * sum(map(rules.worth, t.cards)) for t in position.tricks)
    return cards + rules.last_trick_bonus * (1 if position.tricks[-1].winner == seat else -1)


def plain_minimax(position, seat):
    if position.turn is None:
        return net(position, seat)
    choose = max if position.turn == seat else min
    return choose(plain_minimax(position.after(move), seat) for move in position.moves())


@each_game
@pytest.mark.parametrize("moves_left", [5, 6])
def test_the_search_agrees_with_playing_out_every_line(game_id, options, moves_left):
    for seed in range(6):
        history = played_out(cardkit.game(game_id, **options).deal(seed), seed).history()
        position = replace(history[-1 - moves_left].position, tricks=())
        seat = position.turn
        expected = {move.items[0]: plain_minimax(position.after(move), seat) for move in position.moves()}
        assert margins(position.rules, position.hand, position.hands[1 - seat], position.lead) == expected


@each_game
def test_the_true_hand_always_fits_the_clues(game_id, options):
    for seed in range(8):
        for state in played_out(cardkit.game(game_id, **options).deal(seed), seed).history():
            for hand, clues in zip(state.position.hands, state.position.clues, strict=True):
                hidden = Counter(hand) - Counter(clues.known)
                assert hidden.total() == len(clues.barred) == len(hand) - len(clues.known)
                assert not clues.imagine(hidden.elements(), Random(0))[1]


@each_game
def test_a_redealt_hand_could_have_made_the_last_reply(game_id, options):
    """Only the card drawn since may be of a suit that the player has just failed to follow."""
    checked = 0
    for seed in range(3):
        history = played_out(cardkit.game(game_id, **options).deal(seed), seed).history()
        for state in history[1:-1]:
            before = state.previous.position
            if before.lead:
                denied = before.rules.denied(before.lead, state.position.tricks[-1].reply)
                hand = state.redeal(1 - before.turn, seed).position.hands[before.turn]
                assert sum(card in denied for card in hand) <= bool(before.stock)
                checked += bool(denied)
    assert checked > 5


@each_game
def test_nothing_shown_to_a_seat_depends_on_cards_it_has_not_seen(game_id, options):
    for state in played_out(cardkit.game(game_id, **options).deal(2), 2).history()[:-1]:
        position = state.position
        for seat in (0, 1):
            seen = {*position.hands[seat], *position.clues[1 - seat].known, position.lead}
            seen |= {card for trick in position.tricks for card in trick.cards}
            seen |= {position.stock[place] for place in position.open_places()}
            seen |= set() if state.previous else set(getattr(position, "cut", ()))
            shown = told(state, seat)
            assert all(f"'{card}'" in shown for card in position.hands[seat])
            assert not [card for card in set(position.hands[1 - seat]) - seen if f"'{card}'" in shown]


@each_game
def test_the_deal_alternates_and_the_match_stops_at_its_target(game_id, options):
    end = played_out(cardkit.game(game_id, **options).match(4), 4)
    deals = {state.position.number: state.position.deal for state in end.history()}
    assert all(deals[n].dealer != deals[n + 1].dealer for n in range(1, len(deals)))
    assert max(deals[len(deals)].totals) < end.variant.options.target <= max(end.scores)
    assert end.winners == (end.position.verdicts[-1].result.winner,)
