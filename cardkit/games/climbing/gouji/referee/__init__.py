"""够级's referee questions, and how a real deal is entered."""

from __future__ import annotations

from typing import Annotated

from cardkit.engine.question import Question
from cardkit.engine.rulebook import Rulebook
from cardkit.engine.setup import Laid, Setup
from cardkit.engine.shuffles import Shuffles
from cardkit.forms.seats import Seat
from cardkit.games.climbing.gouji.options import SEATS, Options
from cardkit.games.climbing.gouji.referee import accounts, facts, plays
from cardkit.games.climbing.gouji.scoring import Settled
from cardkit.games.dealing import Hands, laid, picking, round_the_table
from cardkit.notation.pack import Pack
from cardkit.notation.text import Text

# The house rules of either game that bear on the cards, on a burn, on the turns and on tribute
_CARDS = ("room", "threes")
_BURN = (*_CARDS, "melee_at", "burn_last_set_free")
_TURNS = (*_BURN, "pass_rule", "open_in_melee")
_TRIBUTE = ("room", "burn_tribute", "qing_tribute", "returns", "team_tribute")
_HANDS = ["K K 7 4 3", "A A 8 小王 3", "9 9 6 3", "A A 10 5 3", "J 6 3", "Q 5 5 3"]


def questions(rulebook: Rulebook[Options]) -> tuple[Question, ...]:
    """Six packs add a few facts, and have other rule numbers and house rules."""
    rules = rulebook.read_options({}).rules
    six = rules.six_packs

    def those_of(*names: str) -> list[str]:
        return [name for name in names if name in rulebook.house_rules]

    return (
        Question(
            "settle",
            Text("Score a deal", "算一局的分"),
            facts.SixSettle if six else facts.Settle,
            accounts.settle,
            {"out": [0, 1, 3, 2], "dropped": [5]},
            accounts.outcome,
            accounts.settle_slips(rules),
            result=Settled,
            claimed_first="scores",
            depends_on=those_of(*_CARDS, "sweep_double"),
        ),
        Question(
            "replay",
            Text("Whose turn is it?", "该谁出牌？"),
            facts.SixReplay if six else facts.Replay,
            plays.replay,
            {"hands": _HANDS, "moves": ["0 play K K", "1 burn A A"]},
            tap_first="moves",
            result=(plays.Replayed, plays.Misplayed),
            claimed_first="turn",
            depends_on=those_of(*_TURNS),
        ),
        Question(
            "burn",
            Text("Could that seat burn?", "他能烧吗？"),
            facts.SixClaim if six else facts.Claim,
            plays.burn,
            {"owner": 0, "previous": "K K", "burner": 1, "play": "A A", "rest": "3 7 7 9 小王 大王"},
            tap_first="rest",
            result=plays.Burned,
            depends_on=those_of(*_BURN),
        ),
        Question(
            "beats",
            Text("Does this play beat that one?", "这手牌压得住吗？"),
            facts.Beats,
            plays.beats,
            {"previous": "8 8 2", "play": "9 9 9"},
            tap_first="play",
            result=plays.Beaten,
            depends_on=those_of(*_CARDS),
        ),
        Question(
            "classify",
            Text("Is this a 够级牌?", "这手牌够级吗？"),
            facts.Classify,
            plays.classify,
            {"play": "Q Q 2"},
            result=plays.Classified,
            claimed_first="gouji",
            depends_on=those_of(*_CARDS),
        ),
        Question(
            "tribute",
            Text("Who pays tribute to whom?", "谁给谁进贡？"),
            facts.SixTribute if six else facts.Tribute,
            accounts.tribute,
            {"order": [0, 1, 3, 2, 4, 5], "opened": [0, 1, 3], "burns": [[1, 2, "success"]]},
            tap_first="order",
            result=accounts.Paid,
            claimed_first="net",
            depends_on=those_of(*_TRIBUTE),
        ),
        accounts.match_question(rules),
    )


class Dealt(Hands):
    leader: Annotated[int, Seat(Text("Led first", "先出牌的人"))] = 0
    first: Annotated[int | None, Seat(Text("Took the first card", "先抓牌的人"), rare=True)] = None

    def first_seat(self, pack: Pack) -> int:
        """The pack does not divide by six, so the sizes of the hands can tell."""
        fits = (
            first
            for first in range(SEATS)
            if all(
                len(hand) <= len(places)
                for hand, places in zip(self.hands, round_the_table(pack, SEATS, first), strict=False)
            )
        )
        return next(fits, 0) if self.first is None else self.first


def lay(facts: Dealt, options: Options, shuffles: Shuffles) -> Laid:
    pack = options.rules.pack
    first = facts.first_seat(pack)
    seats = {"first seat 1": picking(first, SEATS), "leader": picking(facts.leader, SEATS)}
    return laid(pack, facts, shuffles, {"hands": round_the_table(pack, SEATS, first)}, "pack 1", seats)


SETUP = Setup(Dealt, lay, "R13", "decline", ["burn", "declare", "buy", "revolt", "keep head"])
