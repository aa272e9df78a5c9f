"""Seeded comparisons of the usual game with two other programs."""

from random import Random

import pyspiel
from cribbage_scorer.cribbage_scorer import play_score_ongoing, show_calc_score

import cardkit
from cardkit.games.melds.cribbage.options import HEIGHT, PACK, RULEBOOK
from cardkit.games.melds.cribbage.position import new_deal
from cardkit.games.melds.cribbage.scoring import Board, card_awards, pips
from cardkit.games.melds.cribbage.scoring.show import scorer
from cardkit.notation.cards import read_cards

STANDARD = cardkit.game("cribbage", preset="standard").options
OPTIONS = RULEBOOK.read_options(STANDARD)
POOLS = [
    list(PACK),
    [card for card in PACK if HEIGHT[card.rank] < 8],
    [card for card in PACK if card.suit in "SH"],
]


def numbered(cards):
    return [(HEIGHT[card.rank], card.suit) for card in cards]


def test_shows_agree_with_cribbage_scorer_and_with_their_own_lines():
    generator, scoring = Random(1), scorer(OPTIONS)
    for trial in range(6000):
        starter, *hand = generator.sample(POOLS[trial % 3], 5)
        crib = bool(trial % 2)
        theirs, _ = show_calc_score(*numbered([starter]), numbered(hand), crib)
        lines = sum(combination.points for combination in scoring.itemised(hand, starter, crib))
        assert scoring.total(hand, starter, crib) == lines == theirs, (hand, starter, crib)


def test_pegging_agrees_with_cribbage_scorer():
    generator = Random(2)
    for trial in range(3000):
        cards = tuple(generator.sample(POOLS[trial % 2], generator.randint(1, 8)))
        if pips(cards) <= 31:
            count, theirs, _ = play_score_ongoing(numbered(cards))
            assert (pips(cards), sum(award.points for award in card_awards(0, cards, OPTIONS))) == (
                count,
                theirs,
            )


def open_spiel_deal(generator):
    """A random first deal: the cards that chance turned up, the players' moves, and the two scores."""
    state = pyspiel.load_game("cribbage").new_initial_state()
    cards, moves = [], []
    while "Round: 0" in str(state):
        action = generator.choice(state.legal_actions())
        verb, _, named = state.action_to_string(action).partition(" ")
        if verb == "Deal":
            cards += read_cards(named)
        else:
            moves.append((state.current_player(), named or "go"))
        state.apply_action(action)
    (scores,) = (line.split()[1:] for line in str(state).splitlines() if line.startswith("Scores"))
    return cards, moves, tuple(map(int, scores))


def test_whole_deals_agree_with_open_spiel():
    """OpenSpiel pays a flush of four in the crib, has the dealer lay first, and passes where we need no go."""
    generator, options = Random(3), RULEBOOK.read_options(STANDARD | {"crib_flush": 4})
    for _ in range(400):
        cards, moves, theirs = open_spiel_deal(generator)
        stock = [card for card in PACK if card not in cards]
        stock.insert(20, cards[12])
        dealt = [card for pair in zip(cards[6:12], cards[:6], strict=True) for card in pair]
        deal = new_deal(Board(options, dealer=0), dealt + stock)
        for seat, move in [moves[1], moves[0], *moves[2:]]:
            while move != "go" and deal.is_formality():
                deal = deal.after(deal.read_move("go"))
            if move != "go":
                assert deal.turn == seat
                deal = deal.after(deal.read_move(move))
        assert (deal.turn, deal.board.totals) == (None, theirs)
