"""够级's referee questions, and how a real deal is entered."""

from __future__ import annotations

from dataclasses import replace
from typing import Annotated

from cardkit.engine.question import Question
from cardkit.engine.rulebook import Rulebook
from cardkit.engine.setup import Laid, Setup
from cardkit.engine.shuffles import Shuffles
from cardkit.forms.seats import Seat
from cardkit.games.climbing.gouji.options import SEATS, Options
from cardkit.games.climbing.gouji.referee import accounts, plays
from cardkit.games.climbing.gouji.referee import facts as facts
from cardkit.games.climbing.gouji.referee.facts import SixClaim, SixReplay, SixSettle, SixTribute
from cardkit.games.climbing.gouji.scoring import Settled as Settled
from cardkit.games.dealing import Hands, laid, picking, round_the_table
from cardkit.notation.pack import Pack
from cardkit.notation.text import Text

_WITH_SIX_PACKS = {"settle": SixSettle, "replay": SixReplay, "burn": SixClaim, "tribute": SixTribute}


def questions(rulebook: Rulebook[Options]) -> list[Question]:
    """Six packs add a few facts, and have other rule numbers and house rules."""
    rules = rulebook.read_options({}).rules
    asked: list[Question] = [
        accounts.settle_question(rules),
        plays.replay,
        plays.burn,
        plays.beats,
        plays.classify,
    ]
    asked += [accounts.tribute, accounts.match_question(rules)]
    return [
        replace(
            each,
            facts=_WITH_SIX_PACKS.get(each.name, each.facts) if rules.six_packs else each.facts,
            depends_on=[name for name in each.depends_on or () if name in rulebook.house_rules],
        )
        for each in asked
    ]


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
