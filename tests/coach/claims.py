"""What each reason for advice claims, as a check on the real position.

A check is given the `Case`: the position before and after the move, and the values in the sentence. A sentence that
is a judgement is checked for the facts that it takes for granted.
"""

from collections import Counter
from functools import cached_property
from importlib import import_module
from itertools import combinations
from random import Random
from statistics import fmean
from types import SimpleNamespace

from cardkit.games.bidding.gops.options import value, values
from cardkit.games.boards.junqi.position import judge
from cardkit.games.boards.junqi.position.board import CAMPS
from cardkit.games.climbing.baohuang.position import sets as baohuang_sets
from cardkit.games.climbing.gouji.position import sets as gouji_sets
from cardkit.games.climbing.position import POWER
from cardkit.games.hands import without
from cardkit.games.melds.cribbage.options import PACK as CRIBBAGE_PACK
from cardkit.games.melds.cribbage.scoring.show import scorer
from cardkit.games.melds.gin_rummy.scoring import melds
from cardkit.games.melds.paohuzi.scoring.claims import fitting, winning_cards
from cardkit.games.melds.paohuzi.scoring.groups import nearest, total_xi
from cardkit.games.melds.paohuzi.strategy.prospects import live_cards
from cardkit.games.patience.four_flowers.position import numbers_in
from cardkit.games.patience.four_flowers.strategy import splits
from cardkit.games.patience.klondike.strategy.plans import plans
from cardkit.games.patience.klondike.strategy.solver import stops
from cardkit.games.patience.position.talon import Talon
from cardkit.games.patience.royal_marriage.strategy import best_removals
from cardkit.games.tricks.pinochle.scoring import KINDS, name_of
from cardkit.games.tricks.strategy import margins
from cardkit.notation.cards import Card

CLAIMS = {}  # by the English sentence
MONEY = ("2", "小王", "大王", "老花", "鹰")


class Case:
    def __init__(self, position, move, values):
        self.old, self.new, self.move, self.said = (
            position,
            position.after(move),
            move,
            SimpleNamespace(**values),
        )
        self.seat, self.moves, self.verb = position.turn, position.moves(), move.verb
        self.view = position.view(self.seat)

    @cached_property
    def cards(self):
        return tuple(Card(item.rstrip("*")) for item in self.move.items)

    @property
    def card(self):
        return self.cards[0]

    @property
    def left(self):
        return without(self.view.hand, self.cards)


def claims(folder, **checks):
    """A name with two underscores is an entry of a table of sentences."""
    messages = import_module(f"cardkit.games.{folder}.messages")
    for name, check in checks.items():
        table, _, key = name.partition("__")
        text = getattr(messages, table)
        CLAIMS.setdefault((text[key.replace("_", " ")] if key else text).en, []).append((folder, check))


def does(*verbs):
    return lambda c: c.verb in verbs


def is_forced(c):
    return len(c.moves) == 1


# Tricks


def live(c):
    return c.view.rival.known + c.view.unseen(getattr(c.view, "discards", ()))


def wins(c):
    return c.old.rules.beats(c.card, c.old.lead)


def beaters(c):
    return [card for card in live(c) if c.old.rules.beats(card, c.card)]


def usually_wins(c):
    """Over the hands that the other might hold."""

    rules, unseen, generator = c.old.rules, c.view.unseen(getattr(c.view, "discards", ())), Random(1)
    hands = (c.view.rival.imagine(unseen, generator)[0] for _ in range(60))
    return (
        fmean(any(rules.beats(card, c.card) for card in rules.allowed(c.card, hand)) for hand in hands) < 0.55
    )


def is_best_ending(c):
    values = margins(c.old.rules, c.old.hand, c.old.hands[1 - c.seat], c.old.lead)
    return not c.old.stock and values[c.card] == max(values.values())


def can_still_meld(c):
    held = c.new.view(c.seat).held(c.seat)
    names = [name for name, _ in held.melds(c.old.trump)] + ["dix"] * (f"9{c.old.trump}" in held.concealed)
    return c.said.name in [KINDS[name].title for name in names] and (not c.old.lead or wins(c))


def is_cheapest(c):
    rules = c.old.rules
    height = {card: (rules.points(card), -rules.ranks.index(card.rank)) for card in c.old.hand}
    return height[c.card] == min(height.values()) < max(height.values()) and not rules.is_trump(c.card)


def discards_as_planned(c):
    position = c.old
    for card in without(c.said.cards, position.picks):
        position = position.after(c.move._replace(items=(card,)))
    return c.card in c.said.cards and "done" in map(str, position.moves())


claims(
    "tricks",
    ONLY_CARD=lambda c: len(c.old.playable()) == 1,
    WORKED_OUT=is_best_ending,
    COULD_BE_BEATEN=lambda c: (c.said.n, c.said.k) == (len(live(c)), len(beaters(c))),
    CANNOT_BE_BEATEN=lambda c: not any(c.old.rules.beats(card, c.card) for card in c.old.hands[1 - c.seat]),
    CANNOT_WIN=lambda c: not any(c.old.rules.beats(card, c.old.lead) for card in c.old.playable()),
    NOT_WORTH_IT=lambda c: (
        not wins(c) and any(c.old.rules.beats(each, c.old.lead) for each in c.old.playable())
    ),
    WINS_POINTS=lambda c: wins(c) and c.said.n == c.old.rules.total(c.new.tricks[-1].cards),
    WINS_THE_LEAD=lambda c: c.new.tricks[-1].winner == c.seat,
    LIKELY_TO_WIN=usually_wins,
    RISKS_LITTLE=is_cheapest,
    DRAWS_A_TRUMP=lambda c: all(
        c.old.rules.is_trump(card) for card in c.old.rules.pack if c.old.rules.beats(card, c.card)
    ),
)
claims(
    "tricks.california_jack",
    WORTH_DRAWING=lambda c: (
        c.said.card == c.old.stock[0] and (not c.old.lead or c.said.card in c.new.hands[c.seat])
    ),
    NEXT_IS_BETTER=lambda c: c.said.card == c.old.stock[0] and c.old.stock[1] in c.new.hands[c.seat],
)
claims(
    "tricks.pinochle",
    WIN_TO_MELD=can_still_meld,
    DIX_BUYS_A_TRUMP=lambda c: c.verb == "swap" and c.old.stock[-1].rank != "9",
    DIX_IS_FREE=lambda c: c.new.meld_points()[c.seat] > c.old.meld_points()[c.seat],
    NOTHING_TO_SCORE=is_forced,
    MARRY_FIRST=lambda c: any(
        name_of(Case(c.old, m, {}).cards, c.old.trump) == "run" for m in c.moves if m.items
    ),
    BEST_MELD=lambda c: (
        c.new.meld_points()[c.seat] == max(c.old.after(m).meld_points()[c.seat] for m in c.moves)
    ),
)
claims(
    "tricks.piquet",
    PLAN=discards_as_planned,
    SETS_UP=lambda c: not c.old.lead and c.said.n == [card.suit for card in c.left].count(c.card.suit) > 0,
    NOTHING_TO_DECLARE=is_forced,
    SURE_TEN=lambda c: c.new.declared[-1].points == 10,
    BEATEN=lambda c: c.old.after(c.moves[0]).declared[-1].seat != c.seat,
    MAY_SCORE=does("declare"),
    NO_MORE=is_forced,
    WORTH_KEEPING=lambda c: c.verb == "done" and len(c.moves) > 1,
)

# Climbing


def hands(c):
    return getattr(c.old, "table", c.old).hands


def are_partners(c, one, other):
    if len(hands(c)) == 6:
        return one % 2 == other % 2
    royals = c.old.emperor, c.old.guard
    return (one in royals) == (other in royals)


def sheds_the_rank(c):
    return {card.rank for card in c.cards} == {c.said.rank} and c.said.rank not in [
        card.rank for card in c.left
    ]


def takes_the_wind(c):
    """If all pass, a rival leads."""
    position = c.old
    while position.view(None).top:
        position = position.after(position.moves()[-1])
    is_guess = len(hands(c)) == 5 and c.view.guard is None
    return not hands(c)[c.said.who.seat] and (is_guess or not are_partners(c, position.turn, c.seat))


def is_partners(c):
    return not c.cards and c.said.who.seat == c.view.owner and are_partners(c, c.seat, c.view.owner)


def catches(c):
    return (c.said.who.seat, c.seat) in getattr(c.new, "table", c.new).stifled


def counts_what_is_left(c):
    ranks = Counter(card.rank for card in c.left)
    return (c.said.n, c.said.k) == (len(ranks.keys() - set(MONEY)), sum(ranks[rank] for rank in MONEY))


def has_only_threes(c):
    return {card.rank for card in c.left} == {"3"}


def keeps_back(c):
    return not c.cards and len(c.moves) > 1


claims(
    "climbing",
    NOTHING_BEATS=is_forced,
    SHED_WHOLE=lambda c: sheds_the_rank(c) and max(POWER[card.rank] for card in c.left) > POWER[c.said.rank],
    RIDES_ALONG=lambda c: sheds_the_rank(c) and are_partners(c, c.seat, c.view.owner) and not catches_any(c),
    TAKES_THE_WIND=takes_the_wind,
    CHEAPEST=lambda c: bool(c.cards and c.view.top),
    TOO_DEAR=keeps_back,
    WHAT_IS_LEFT=counts_what_is_left,
)


def catches_any(c):
    return getattr(c.new, "table", c.new).stifled != getattr(c.old, "table", c.old).stifled


claims(
    "climbing.baohuang",
    WORTH_DOUBLING=does("show", "grab", "revolt", "kick"),
    KEEP_THEM_GUESSING=does("hide"),
    NOT_WORTH_DOUBLING=does("hide"),
    GAINS_A_GUARD=lambda c: c.new.emperor == c.seat != c.new.guard,
    GAINS_THE_MARKED_GUARD=lambda c: c.new.emperor == c.seat != c.new.guard,
    TAKES_ON_FOUR=lambda c: c.new.guard == c.seat,
    NO_GUARD_TO_CALL=lambda c: all(c.old.after(move).guard == c.seat for move in c.moves[:-1]),
    LAST_CARD=lambda c: not c.left,
    GO_OUT=lambda c: c.card.rank == "3" and c.seat in c.new.out,
    ONLY_THREE_LEFT=has_only_threes,
    HARD_TO_BEAT=lambda c: (
        has_only_threes(c) and (len(c.cards) > 2 or baohuang_sets.highest(c.cards) > POWER["A"])
    ),
    PARTNERS_PLAY=is_partners,
    CATCHES_RIVAL=catches,
    WOULD_CATCH_PARTNER=lambda c: (c.view.owner, c.seat) in c.old.after(c.moves[0]).stifled,
    MAYBE_PARTNER=lambda c: keeps_back(c) and c.view.guard is None and c.view.owner != c.old.emperor,
)
claims(
    "climbing.gouji",
    RETURN_CHOSEN=is_forced,
    LEAST_USE=lambda c: c.verb == "return",
    LACKS_ONLY_A_FOUR=lambda c: c.verb == "buy" and "4" not in c.view.hand,
    MIDDLE_PLACE=lambda c: not set(c.view.hand) & set(MONEY),
    THREE_LEADS=lambda c: c.new.table.dead_left == 3,
    CARDS_UNSEEN=lambda c: not c.view.hand,
    LEAVE_IT=does("decline"),
    GO_OUT=lambda c: set(c.cards) == {"3"} and not c.left,
    LAST_SET=lambda c: set(c.left) <= {"3"},
    HANG_A_JOKER=lambda c: c.view.burner == c.seat and gouji_sets.jokers_in(c.cards),
    LEAD_IS_SAFE=lambda c: "大王" in c.cards and len(set(c.left) - {"3", *MONEY}) <= c.left.count("大王") + 1,
    OPEN_NOW=lambda c: c.seat in c.new.table.opened,
    TRY_TO_OPEN=lambda c: gouji_sets.is_pure(c.cards, c.old.rules) and c.seat not in c.view.opened,
    GOES_OUT=lambda c: not c.left,
    PARTNERS_PLAY=is_partners,
    CATCHES_RIVAL=catches,
    WAIT_AND_SEE=does("yield"),
    PARTNERS_GOUJI=lambda c: (
        are_partners(c, c.seat, c.view.owner) and gouji_sets.is_gouji(c.view.top, c.old.rules)
    ),
    ENOUGH_JOKERS=lambda c: len(set(c.left) - {"3", *MONEY}) <= gouji_sets.jokers_in(c.left) + 1,
    TOO_FEW_JOKERS=does("decline"),
)

# Melds


def is_mean_show(c):
    total, unseen = scorer(c.view.options).total, without(CRIBBAGE_PACK, c.view.hand)
    cribs = (
        total((*c.cards, *pair), starter, True)
        for starter in unseen
        for pair in combinations(without(unseen, [starter]), 2)
    )
    means = fmean(total(c.left, starter) for starter in unseen), fmean(cribs)
    return all(
        abs(float(said) - mean) < 0.0501 for said, mean in zip((c.said.n, c.said.k), means, strict=True)
    )


def pegs_as_said(c, points):
    awards = c.new.board.awards[len(c.old.board.awards) :]
    pegged = sum(each.points for each in awards if each.reason not in ("go", "last", "hand", "crib"))
    total = c.new.board.counts[len(c.old.board.counts) - 1].total
    return c.said.n == total and (points == pegged or c.new.board.is_won)


def has_a_reply(c):
    return c.new.turn in (1 - c.seat, None) and bool(c.old.hands[1 - c.seat])


def lowest_with(c):
    return min(melds.counts_after_discard((*c.view.hand, c.said.card), c.said.card).values())


def has_outs(c, kept):
    fewest, most = (len(melds.outs(kept, cards)) for cards in (c.old.stock, without(melds.BIT, c.view.hand)))
    return c.said.n == melds.count(kept) and fewest <= c.said.k <= most


claims(
    "melds.cribbage",
    NOTHING_FITS=does("go"),
    ONLY_CARD=is_forced,
    WITH_OWN_CRIB=lambda c: c.seat == c.view.dealer and is_mean_show(c),
    WITH_THEIR_CRIB=lambda c: c.seat != c.view.dealer and is_mean_show(c),
    MAKES=lambda c: pegs_as_said(c, 0),
    MAKES_AND_PEGS=lambda c: pegs_as_said(c, c.said.k),
    MEAN_REPLY=has_a_reply,
    MAY_GET_THE_GO=lambda c: has_a_reply(c) and (c.new.turn is None or c.new.board.count.total > 21),
    KEEPS_TO_SHOW=lambda c: (
        c.said.cards == c.left
        and c.said.n == sum(each.points for each in scorer(c.view.options).by_rank((*c.left, c.view.starter)))
    ),
)
claims(
    "melds.gin_rummy",
    MUST_DRAW=is_forced,
    IT_MELDS=lambda c: (
        c.said.n == lowest_with(c) and c.said.card not in melds.best_layout((*c.view.hand, c.said.card)).loose
    ),
    LOW_ENOUGH=lambda c: c.said.n == lowest_with(c) and c.new.moves()[-1].verb == "knock",
    IN_PLACE_OF=lambda c: (
        c.verb == "take" and has_outs(c, (*without(c.view.hand, [c.said.old]), c.said.card))
    ),
    DENIES=lambda c: c.verb == "take" and c.old.after(c.moves[-1]).face_up == c.old.face_up,
    NO_LOWER=lambda c: lowest_with(c) >= melds.count(c.view.hand),
    TOO_LITTLE=lambda c: c.said.n == melds.count(c.view.hand) - lowest_with(c),
    KNOCK_NOW=lambda c: c.new.knocker == c.seat and c.said.n == melds.count(c.left),
    WITHOUT_IT=lambda c: has_outs(c, c.left),
    SAFE=lambda c: (
        not any(
            melds.is_meld((c.card, *pair)) for pair in combinations(c.old.hands[1 - c.seat] + c.old.stock, 2)
        )
    ),
)


def xi_gained(c):
    return total_xi(c.new.view(c.seat).held.fixed) - total_xi(c.view.held.fixed)


def is_loose(c):
    """No card that is unseen, and that the seat has not passed, makes a group with it."""
    free = without(c.view.held.free, c.cards)
    outs = [card for card in live_cards(c.view) if card not in c.view.passed]
    starts = [without(cards, [out]) for out in outs for cards in fitting(c.view.held.free, out)]
    return not fitting(free, c.card) and c.card not in free and not any(c.card in each for each in starts)


def whole_groups(position, seat):
    return len(nearest(*position.view(seat).held).groups)


def waits(position, seat):
    """The winning cards after each discard that the seat may now owe."""
    is_owed = position.turn == seat and position.phase == "discard"
    ends = [position.after(move) for move in position.moves()] if is_owed else [position]
    return [set(winning_cards(end.view(seat).held, "other", end.options)) for end in ends]


def no_claim_makes_it_wait(c):
    outs = {card for move in c.moves[:-1] for each in waits(c.old.after(move), c.seat) for card in each}
    return c.verb == "pass" and not outs & live_cards(c.view).keys() - set(c.view.passed)


claims(
    "melds.paohuzi",
    REMARKS__hu=lambda c: c.new.winner == c.seat,
    REMARKS__draw=does("draw"),
    NOTHING_TO_CLAIM=is_forced,
    WAITS_ON=lambda c: (
        set(c.said.cards) <= set(winning_cards(c.new.view(c.seat).held, "other", c.view.options))
    ),
    IN_NO_GROUP=is_loose,
    THEN_WAITS_ON=lambda c: any(set(c.said.cards) <= each for each in waits(c.new, c.seat)),
    BREAKS_NO_GROUP=lambda c: c.said.n == whole_groups(c.new, c.seat) == whole_groups(c.old, c.seat),
    BREAKS_A_GROUP=lambda c: c.said.n == whole_groups(c.new, c.seat) < whole_groups(c.old, c.seat),
    NO_HELP=no_claim_makes_it_wait,
    BREAKS_BETTER=lambda c: c.verb == "pass" and len(c.moves) > 1,
    PUTS_XI=lambda c: c.said.n == xi_gained(c),
    SETTLES=lambda c: not xi_gained(c) and c.said.n == len(c.new.view(c.seat).held.fixed),
)

# Bidding


def rank_among(c):
    return c.moves.index(c.move)


def beats_the_same(c):

    mine, next_up = (value(move.items[0]) for move in c.moves[rank_among(c) :][:2])
    return not any(mine <= bid <= next_up for bid in values(c.view.hands[1 - c.seat]))


def fair_place(c):

    return sum(prize <= c.view.stake for prize in values(c.view.stock))


claims(
    "bidding.gops",
    LAST_CARD=is_forced,
    BEST_BID=lambda c: len(c.moves) <= 4,
    IN_THE_BEST_MIX=lambda c: len(c.moves) <= 4 and 0 < c.said.n <= 100,
    GIVE_IT_UP=lambda c: rank_among(c) == 0,
    CHEAPER_WILL_DO=beats_the_same,
    OVER_THE_PRICE=lambda c: 0 < rank_among(c) - fair_place(c) <= 2,
    FAIR_PRICE=lambda c: rank_among(c) == fair_place(c),
)

# Boards


def liberties(game, name):
    board = game.line.board
    return board.liberties(board.chains_at(board.lattice.point(name))).bit_count()


def neighbours(c, side, steps=1):
    lattice, points = c.old.line.board.lattice, c.old.line.board.lattice.points(c.move.items)
    for _ in range(steps):
        points |= lattice.beside(points)
    return lattice.names(points & c.old.line.board.stones(side))


def own_chains(c):
    board = c.old.line.board
    return {board.chains_at(board.lattice.point(name)) for name in neighbours(c, c.seat)}


def gains_liberties(c, before):
    had = [liberties(c.old, name) for name in neighbours(c, c.seat)]
    return before in had and liberties(c.new, c.move.items[0]) > before


claims(
    "boards.go",
    NO_TWO_EYES=does("dead"),
    REST_ALIVE=does("done"),
    MARKS_FAIR=does("agree"),
    WRONGLY_MARKED=does("disagree"),
    BORDERS_CLOSED=does("pass"),
    IT_CAPTURES=lambda c: all(
        liberties(c.old, name) == 1 and not liberties(c.new, name) for name in c.said.stones
    ),
    IT_SACRIFICES=lambda c: liberties(c.new, c.move.items[0]) == 1,
    IT_ESCAPES=lambda c: gains_liberties(c, 1),
    IT_STRENGTHENS=lambda c: gains_liberties(c, 2),
    IT_GIVES_ATARI=lambda c: 1 in [liberties(c.new, name) for name in neighbours(c, 1 - c.seat)],
    IT_JOINS=lambda c: len(own_chains(c)) == c.said.n,
    IT_PRESSES=lambda c: (
        c.said.point in neighbours(c, 1 - c.seat) and liberties(c.new, c.said.point) == c.said.n
    ),
    IT_EXTENDS=lambda c: c.said.point in neighbours(c, c.seat, 2),
    IT_APPROACHES=lambda c: c.said.point in neighbours(c, 1 - c.seat, 2),
    IT_TAKES_AREA=lambda c: not neighbours(c, 0, 2) + neighbours(c, 1, 2),
)


def attacks(game, seat):
    """The attacks that would remove a piece, as (from, to)."""
    side = judge.side_after(game.colours[seat], game.lost)
    actions = (action for action in judge.actions(game.board, side, game.options) if len(action) == 2)
    return [
        each
        for each in actions
        if judge.judge(game.board, each, side, game.options) not in ("move", "defender_wins")
    ]


def is_safe_from_capture(c):
    side, board = judge.side_after(c.new.colours[1 - c.seat], c.new.lost), c.new.board
    threats = [each for each in attacks(c.new, 1 - c.seat) if each[1] == c.new.last[1]]
    return "attacker_wins" not in [judge.judge(board, each, side, c.new.options) for each in threats]


def flip_costs_nothing(c):
    side, point = judge.side_after(c.new.colours[1 - c.seat], c.new.lost), c.new.last[0]
    fresh = [each for each in attacks(c.new, 1 - c.seat) if point in each]
    return "attacker_wins" not in [judge.judge(c.new.board, each, side, c.new.options) for each in fresh]


claims(
    "boards.junqi",
    ANY_FLIP=lambda c: not c.old.colours,
    BEST_BARGAIN=lambda c: c.said.kind.values["kind"] == c.old.board.up[c.new.last[1]].kind,
    BEST_FLIP=lambda c: 0 < c.said.risky <= c.said.n == len(c.old.board.down),
    REASONS__flag=lambda c: c.new.winner == c.seat,
    REASONS__flip=flip_costs_nothing,
    REASONS__camp=lambda c: c.new.last[1] in CAMPS,
    REASONS__escape=lambda c: (
        c.new.last[0] in [end for _, end in attacks(c.old, 1 - c.seat)] and is_safe_from_capture(c)
    ),
    REASONS__threat=lambda c: c.new.last[1] in [start for start, _ in attacks(c.new, c.seat)],
    REASONS__approach=lambda c: c.new.lost == c.old.lost and c.new.board.down == c.old.board.down,
    REASONS__wait=lambda c: c.new.lost == c.old.lost and c.new.board.down == c.old.board.down,
)

# Patience


def reaches(position, is_goal, plays):
    """Can so many plays get there? Turning the hand is free, and is done only to reach a card."""

    if is_goal(position) or plays <= 0:
        return is_goal(position)
    rules = position.rules
    following = plans(position, stops(position.talon, rules.draw, rules.passes, position.orders))
    steps = ((sum(bool(move.items) for move in line), after) for line, after in following)
    return any(reaches(after, is_goal, plays - cost) for cost, after in steps if cost <= plays)


def achieves(c):
    """A long line is too dear to find again, so for that only its aim is checked to be open."""
    aim, plays = c.said.aim, getattr(c.said, "n", 1)
    if "n" in aim.values:
        column = aim.values["n"] - 1

        def is_goal(position):
            return len(position.downs[column]) < len(c.old.downs[column])
    elif "waste" in aim.en:

        def is_goal(position):
            return aim.values["card"] not in position.talon.waste + position.talon.hand
    else:

        def is_goal(position):
            return aim.values["card"] in position.foundations.cards

    if plays > 4:
        return not is_goal(c.old)
    return not is_goal(c.old) and reaches(c.new.afresh(), is_goal, plays - bool(c.cards))


def comes_up(c):
    position = c.new.afresh()
    for _ in range(60):
        if c.said.card in position.talon.waste[-1:]:
            return True
        position = position.moved(position.moves()[-1])
    return False


def has_a_place(c):

    moves = c.old.with_talon(Talon((), (c.said.card,))).moves()
    return any(move.items[:1] == (c.said.card,) for move in moves)


def gains_nothing_now(c):
    following = [c.old.after(move) for move in c.moves if move.items]
    return all(each.downs == c.old.downs and each.talon == c.old.talon for each in following)


def is_lost(c):
    return c.verb == "stop" and not c.new.won


claims("patience", NO_USEFUL_MOVE=is_lost)
claims(
    "patience.klondike",
    SAFE_TO_PUT_UP=lambda c: (
        c.card in c.new.foundations.cards
        and all(
            each in c.old.foundations.cards or each in c.old.foundations.places
            for each in c.old.rules.followers[c.card]
        )
    ),
    LOOK_FIRST=lambda c: c.old.rules.passes == "unlimited" and None in c.view.talon.hand,
    TURN_ON_TO=comes_up,
    THAT_WILL=achieves,
    FIRST_OF=achieves,
    NOTHING_HELPS=gains_nothing_now,
    PLACE_FOR=has_a_place,
    ROOM_FOR=lambda c: c.said.card in c.old.talon.hand + c.old.talon.waste,
    ONLY_PUTTING_UP=lambda c: c.new.downs == c.old.downs,
    NO_WAY_FORWARD=is_lost,
)


def offers_a_removal(c):
    position = c.new
    while position.turn is not None and not position.moves()[0].items and position.talon.hand:
        position = position.after(position.moves()[0])
    return position.turn is not None and bool(position.moves()[0].items)


claims(
    "patience.pairing",
    NEEDS_NO_PARTNER=lambda c: len(c.cards) == 1,
    FREES=lambda c: set(c.said.cards) == set(c.new.free_cards()) - set(c.old.free_cards()),
    OFF_THE_TABLE=lambda c: c.said.n == len(c.old.places()) - len(c.new.places()),
    SPARES_THE_WASTE=lambda c: set(c.cards) == {c.old.talon.hand[0], c.old.talon.waste[-1]},
    CAN_WAIT=lambda c: c.verb == "turn" and len(c.moves) > 1,
    WOULD_STRAND=lambda c: c.verb == "turn" and len(c.moves) > 1,
    TRY_THE_NEXT=is_forced,
    WASTE_CAN_PLAY=offers_a_removal,
    NOTHING_ELSE=lambda c: bool(c.cards) and not c.old.talon.hand,
)
claims(
    "patience.eagle_wing",
    GOES_UP=lambda c: c.new.tally() > c.old.tally(),
    FREES_ITS_PLACE=does("build"),
    NEEDED_SOON=lambda c: (c.card,) in c.new.wings,
    KEEP_TURNING=lambda c: not any(move.verb == "play" for move in c.moves),
    UNLIKELY_TO_HELP=is_lost,
)


def suit_can_go(c):

    return any(True for _ in splits(numbers_in(c.new.showing + c.new.hand, c.card.suit), c.old.most))


def shortest_row(c):
    return len(c.new.row) - sum(map(len, best_removals(c.new.row, c.new.strict)))


claims(
    "patience.four_flowers",
    COURTS_MAKE_ROOM=lambda c: all(card.rank in "JQK" for card in c.cards),
    SUIT_CAN_GO=lambda c: c.said.n == len(c.cards) and suit_can_go(c),
    STRANDS_SUIT=lambda c: not any(suit_can_go(Case(c.old, move, {})) for move in c.moves),
)
claims(
    "patience.royal_marriage",
    CAN_WAIT=lambda c: c.new.turn is None or set(c.moves) - {c.move} <= set(c.new.moves()),
    NOTHING_YET=is_forced,
    LEADS_TO_WEDDING=lambda c: shortest_row(c) == 2,
    SHORTEST_ROW=lambda c: shortest_row(c) == c.said.n,
)
