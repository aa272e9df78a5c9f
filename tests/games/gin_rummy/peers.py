"""The same cards, as other programs know them."""

from random import Random

from rlcard.games.gin_rummy.utils import melding, utils

from cardkit.games.melds.gin_rummy.options import PACK
from cardkit.notation.cards import RANKS


def random_hands(count, seed, ranks=RANKS):
    """Fewer ranks give hands whose melds overlap."""
    generator, cards = Random(seed), [card for card in PACK if card.rank in ranks]
    return [generator.sample(cards, 10) for _ in range(count)]


def rlcard_hand(hand):
    return [utils.card_from_text(card.replace("10", "T")) for card in hand]


def rlcard_count(hand):
    best = melding.get_best_meld_clusters(hand)
    return utils.get_deadwood_count(hand, best[0] if best else [])


def open_spiel_card(card):
    return 13 * "SCDH".index(card.suit) + RANKS.index(card.rank)
