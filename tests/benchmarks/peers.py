"""The engines beside their peers."""

from dataclasses import dataclass
from fractions import Fraction
from functools import partial
from random import Random

import icepool
import pyspiel
from cribbage_scorer.cribbage_scorer import show_calc_score
from rlcard.games.doudizhu.game import DoudizhuGame

import cardkit
from cardkit import odds
from cardkit.engine.frozen import changed
from cardkit.engine.shuffles import Shuffles
from cardkit.engine.state import State
from cardkit.games.melds.cribbage.options import HEIGHT, PACK
from cardkit.games.melds.cribbage.position import SAY_GO
from cardkit.games.melds.cribbage.scoring.show import Scorer
from cardkit.games.melds.gin_rummy.scoring import melds
from tests.benchmarks import go
from tests.benchmarks.racing import Race, each, open_spiel_game, our_game, playing, rates
from tests.games.gin_rummy.peers import open_spiel_card, random_hands

HEADER = ("Work", "Peer", "Ours, a second", "The peer, a second", "Ratio", "Target")
SHORT_ROUNDS = 30  # of a few hundredths of a second each, since a shared machine changes pace quickly


def doudizhu(seed, choose):
    game = DoudizhuGame()
    game.np_random.seed(seed)
    (state, _), made = game.init_game(), 0
    while not game.is_over():
        state, _ = game.step(choose(state["actions"]))
        made += 1
    return made


def standard_play(game_id, moves):
    return playing(our_game(cardkit.game(game_id, preset="standard").deal), moves)


def against_open_spiel(title, game_id, their_id, target, moves):
    theirs = playing(open_spiel_game(pyspiel.load_game(their_id)), moves)
    return Race(f"{title}, play", "open_spiel", target, standard_play(game_id, moves), theirs, SHORT_ROUNDS)


@dataclass(frozen=True)
class NoRules:
    """A position whose twelve moves do nothing."""

    left: int = 12
    turn: int | None = 0

    def moves(self):
        return SAY_GO, SAY_GO

    def after(self, move):
        return changed(self, left=self.left - 1, turn=0 if self.left > 1 else None)


def cribbage_without_rules():
    """The most that any rules could reach: a deal's two shuffles and its moves, with nothing checked or scored."""

    def start(seed):
        shuffles = Shuffles(seed)
        shuffles.shuffled("cut", PACK), shuffles.shuffled("pack", PACK)
        return State(None, NoRules(), shuffles)

    race = against_open_spiel("", "cribbage", "cribbage", None, 2500)
    return race._replace(
        work="The same shuffles and moves, with no rules", ours=playing(our_game(start), 2500)
    )


def against_doudizhu(title, game_id):
    ours = playing(our_game(cardkit.game(game_id).deal), 1000)
    return Race(f"{title}, play", "rlcard's 斗地主", 5, ours, playing(doudizhu, 250), SHORT_ROUNDS)


def gin_count():
    hands = partial(random_hands, 10_000)
    theirs = pyspiel.gin_rummy.GinRummyUtils(13, 4, 10).min_deadwood
    return Race(
        "Gin count of a fresh hand",
        "open_spiel",
        1,
        each(melds.count, lambda seed: [(hand,) for hand in hands(seed)]),
        each(theirs, lambda seed: [(list(map(open_spiel_card, hand)),) for hand in hands(seed)]),
        SHORT_ROUNDS,
    )


def cribbage_show():
    def shows(count, seed):
        generator, cards = Random(seed), list(PACK)
        return [generator.sample(cards, 5) for _ in range(count)]

    def numbered(seed):
        fives = [[(HEIGHT[card.rank], card.suit) for card in five] for five in shows(400, seed)]
        return [(five[0], five[1:]) for five in fives]

    ours = each(
        Scorer(6, 12, 5).total, lambda seed: [(tuple(hand), cut) for cut, *hand in shows(20_000, seed)]
    )
    return Race(
        "Cribbage show of a fresh hand",
        "cribbage-scorer",
        50,
        ours,
        each(show_calc_score, numbered),
        SHORT_ROUNDS,
    )


def can_call():
    pack = cardkit.game("保皇").pack.without("皇牌")

    def ours():
        return odds.chance(odds.alike(3, of="4 5 6 7 8 9 10 J Q K A", by="card"), 40, pack).exact

    def theirs(first):
        """It keeps its answers, so each round names the cards differently."""
        counts = {first + kind: 4 if kind < 44 else 2 for kind in range(58)}
        return icepool.Deck(counts).deal(40).largest_count().probability(">=", 3)

    assert ours() == Fraction(theirs(-100))
    return Race(
        "保皇: the chance that the 皇牌's holder can call",
        "icepool",
        50,
        each(ours, lambda _: [()] * 10),
        each(theirs, lambda number: [(100 * number,)]),
    )


def races():
    yield against_open_spiel("`standard` gin", "gin_rummy", "gin_rummy", 2, 1000)
    yield against_doudizhu("保皇", "baohuang")
    yield against_doudizhu("够级, four packs", "gouji")
    yield against_doudizhu("够级, six packs", "gouji_six")
    yield against_open_spiel("`standard` Klondike", "seven_gates", "solitaire", 0.5, 1500)
    yield against_open_spiel("`standard` cribbage", "cribbage", "cribbage", 0.5, 2500)
    yield cribbage_without_rules()
    yield against_open_spiel("GOPS", "gops", "goofspiel", 0.5, 5000)
    yield from go.races()
    yield gin_count()
    yield cribbage_show()
    yield can_call()


def figure(number):
    return f"{float(f'{number:.3g}'):,.10g}"


def row(race):
    ours, theirs = rates(race.ours, race.theirs, rounds=race.rounds)
    target = f"{race.target}×" if race.target else ""
    return race.work, race.peer, figure(ours), figure(theirs), f"{figure(ours / theirs)}×", target


def rows():
    return map(row, races())
