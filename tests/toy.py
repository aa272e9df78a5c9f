"""Thirteens, a small game: one player drags together pairs of cards that add up to 13.

The tests use it for drags, and for turns in a match.
"""

from dataclasses import dataclass, replace
from itertools import combinations
from typing import Annotated

from cardkit.authoring import (
    RANKS,
    Advice,
    Amount,
    Answer,
    Card,
    Face,
    Form,
    IllegalMove,
    MatchRules,
    Move,
    Outcome,
    Pile,
    Position,
    Question,
    Rule,
    Rulebook,
    Rules,
    Scene,
    Seen,
    Slip,
    Step,
    Tableau,
    Target,
    Text,
    View,
    figure,
    highest_total,
    piles,
    read_cards,
    split_verb,
    suited_pack,
    without,
)

PACK = suited_pack(RANKS[:12], "S")


class Options(Form):
    laid: Annotated[int, Amount(Text("Cards laid out", "摆出的张数"), 7, 12, usual=(7, 8), rule="R1")] = 8


RULEBOOK = Rulebook(
    [
        Rule(
            "R1",
            Text("Cards", "用牌"),
            Text("Eight spades from A to Q lie face up.", "从黑桃 A 到 Q 中摆出八张。"),
        ),
        Rule(
            "R2",
            Text("Pairs", "配对"),
            Text("A pair worth 13 goes, and scores 1.", "点数和为 13 的两张可以拿走，得 1 分。"),
        ),
    ],
    Options,
    presets={},
)


@dataclass(frozen=True)
class Table(View):
    cards: tuple[Card, ...]


@dataclass(frozen=True)
class Layout(Position):
    cards: tuple[Card, ...]
    aside: tuple[Card, ...]  # taken, or never laid out
    pairs: int = 0
    turn: int | None = 0

    def moves(self):
        pairs = combinations(self.cards, 2)
        return [
            Move("play", pair) for pair in pairs if sum(RANKS.index(card.rank) + 1 for card in pair) == 13
        ]

    def read_move(self, text):
        verb, rest = split_verb(text, {"play": "拿"})
        return Move(verb, read_cards(rest))

    def after(self, move):
        if sorted(move.items) not in [sorted(legal.items) for legal in self.moves()]:
            raise IllegalMove(
                "R2", Text("{cards} is not worth 13.", "{cards} 之和不是 13。", cards=move.items)
            )
        left = Layout(without(self.cards, move.items), tuple(sorted(self.aside + move.items)), self.pairs + 1)
        return left if left.moves() else replace(left, turn=None)

    def view(self, seat):
        return Table(self.cards)

    def news(self, before, move, seat):
        return [Text("Took {cards}.", "拿走 {cards}。", cards=move.items)] if move else []

    def all_cards(self):
        return self.cards + self.aside

    def final_facts(self):
        return "settle", {"pairs": self.pairs}


def deal(options, shuffles):
    cards = shuffles.shuffled("pack", PACK)
    return Layout(tuple(cards[: options.laid]), tuple(sorted(cards[options.laid :])))


class Settle(Form):
    pairs: Annotated[int, Amount(Text("Pairs taken", "拿走的对数"), most=6)]


@dataclass(frozen=True)
class Score:
    score: Annotated[int, figure("Score", "得分")]


def settle(facts, options):
    text = Text("Score: {n}.", "得 {n} 分。", n=facts.pairs)
    return Answer(Score(facts.pairs), text, [Step("R2", text)])


def by_the_card(facts, options):
    return settle(facts.model_copy(update={"pairs": 2 * facts.pairs}), options)


SETTLE = Question(
    "settle",
    Text("Score", "算分"),
    Settle,
    settle,
    example={"pairs": 2},
    outcome=lambda facts, result: Outcome((result.score,), ()),
    slips=[
        Slip("R2", Text("Each card was scored, not each pair.", "按张数而不是按对数计了分。"), by_the_card)
    ],
    result=Score,
)


def scene(view, moves, picked):
    def pile(card):
        move = f"{picked[0]} {card}" if picked and card != picked[0] else ""
        target = Target(card, card, move, picks=(card,), draggable=True) if moves else None
        return Pile([Face(card, "picked" if card in picked else "plain", target)])

    return Scene([Tableau({(i % 4, i // 4): pile(card) for i, card in enumerate(view.cards)})])


RULES = Rules(
    id="thirteens",
    rulebook=RULEBOOK,
    seats=1,
    deal=deal,
    end_rule="R2",
    questions=[SETTLE, highest_total("R2", ((2, 0), (0, 3)))],
    scene=scene,
    strategy=lambda view, moves, generator: Advice(moves[0], Text("Any pair will do.", "哪一对都行。")),
    pack=lambda options: PACK,
    match=MatchRules(
        "R2",
        lambda last, rows, shuffles: deal(Options(), shuffles),
        lambda options, rows, totals: len(rows) == 4,
        take_turns=2,
    ),
    has_secrets=False,
    setup=piles(PACK, cards=(Seen(Text("The cards, as dealt", "依次发出的牌")), range(len(PACK)))),
)
