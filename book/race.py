from dataclasses import dataclass
from typing import Annotated

from cardkit import authoring as kit
from cardkit.authoring import Text, Who

PACK = kit.suited_pack(["2", "3", "4", "5", "6"])
PLAY = Text("Add a card to the total. It may not pass 21.", "轮流拿一张牌加进总数，总数不能超过 21。")
WIN = Text("Whoever adds the last card wins a point.", "拿最后一张牌的人得 1 分。")
RULEBOOK = kit.Rulebook(
    [kit.Rule("R1", Text("Play", "玩法"), PLAY), kit.Rule("R2", Text("Winning", "胜负"), WIN)], kit.Form
)


@dataclass(frozen=True)
class Race(kit.Position, kit.View):  # nothing is hidden, so the position is its own view
    cards: kit.Hand
    total: int = 0
    turn: int | None = 0
    last: int = 1  # the seat that moved last

    def moves(self):
        return [kit.Move("play", (card,)) for card in self.cards if self.total + int(card.rank) <= 21]

    def after(self, move):
        if move not in self.moves():
            raise kit.IllegalMove("R1", PLAY)
        left, total = kit.without(self.cards, move.items), self.total + int(move.items[0].rank)
        goes_on = Race(left, total).moves()
        return Race(left, total, self.last if goes_on else None, self.turn)

    def view(self, seat):
        return self

    def final_facts(self):
        return "settle", {"last": self.last}


class Ending(kit.Form):
    last: Annotated[int, kit.Seat(Text("Added the last card", "拿最后一张的人"))]


@dataclass(frozen=True)
class Score:
    scores: Annotated[tuple[int, int], kit.SCORES]


def settle(facts, options):
    headline = Text("The point goes to {who}.", "{who}得 1 分。", who=Who(facts.last))
    return kit.Answer(Score((1 - facts.last, facts.last)), headline, [kit.Step("R2", WIN)])


def outcome(facts, result):
    return kit.Outcome(result.scores, winners=(facts.last,))


def scene(view, moves, picked):
    total = Text("The total is {n}.", "总数是 {n}。", n=view.total)
    playable = [move.items[0] for move in moves]
    return kit.Scene([kit.hand_row([(view.cards, None)], str if moves else None, playable, picked)], total)


RULES = kit.Rules(
    id="race",
    rulebook=RULEBOOK,
    seats=2,
    deal=lambda options, shuffles: Race(tuple(sorted(shuffles.shuffled("pack", PACK)[:8]))),
    questions=[
        kit.Question("settle", Text("Score", "算分"), Ending, settle, {"last": 0}, outcome, result=Score)
    ],
    scene=scene,
    has_secrets=False,
)
game = kit.register(RULES, Text("Race to 21", "抢二十一"))
