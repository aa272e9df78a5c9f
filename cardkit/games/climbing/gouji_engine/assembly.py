"""Put a 够级 game together from its rulebook and the engine."""

from __future__ import annotations

from collections.abc import Sequence

from cardkit.engine.match import MatchRules, after_agreed_deals
from cardkit.engine.question import Question
from cardkit.engine.rulebook import Rulebook
from cardkit.engine.rules import Rules
from cardkit.games.climbing.gouji_engine import (
    accounts,
    answers,
    coaching,
    facts,
    referee,
    scene,
    setup,
    strategy,
)
from cardkit.games.climbing.gouji_engine.law import SEATS, Law
from cardkit.games.climbing.gouji_engine.position import new_deal, next_deal
from cardkit.games.hands import cover_of
from cardkit.notation.text import Text

# Every question fetches all the options at once, as a law. These are for the play, the score and the tribute alone.
_PLAY = ("melee_at", "pass_rule", "burn_last_set_free", "open_in_melee")
_SCORE = ("sweep_double",)
_TRIBUTE = ("burn_tribute", "qing_tribute", "returns", "team_tribute")
_HANDS = ["K K 7 4 3", "A A 8 小王 3", "9 9 6 3", "A A 10 5 3", "J 6 3", "Q 5 5 3"]


def _questions(law: Law) -> tuple[Question, ...]:
    six = law.six_packs
    return (
        Question(
            "settle",
            Text("Score a deal", "算一局的分"),
            facts.SixSettle if six else facts.Settle,
            accounts.settle,
            {"out": [0, 1, 3, 2], "dropped": [5]},
            accounts.outcome,
            accounts.settle_slips(law),
            answers=answers.SETTLE,
            ignores=_PLAY + _TRIBUTE,
        ),
        Question(
            "replay",
            Text("Whose turn is it?", "该谁出牌？"),
            facts.SixReplay if six else facts.Replay,
            referee.replay,
            {"hands": _HANDS, "moves": ["0 play K K", "1 burn A A"]},
            tap_first="moves",
            answers=answers.REPLAY,
            ignores=_SCORE + _TRIBUTE,
        ),
        Question(
            "burn",
            Text("Could that seat burn?", "他能烧吗？"),
            facts.SixClaim if six else facts.Claim,
            referee.burn,
            {"owner": 0, "previous": "K K", "burner": 1, "play": "A A", "rest": "3 7 7 9 小王 大王"},
            tap_first="rest",
            answers=answers.BURN,
            ignores=_SCORE + _TRIBUTE,
        ),
        Question(
            "beats",
            Text("Does this play beat that one?", "这手牌压得住吗？"),
            facts.Beats,
            referee.beats,
            {"previous": "8 8 2", "play": "9 9 9"},
            tap_first="play",
            answers=answers.BEATS,
            ignores=_PLAY + _SCORE + _TRIBUTE,
        ),
        Question(
            "classify",
            Text("Is this a 够级牌?", "这手牌够级吗？"),
            facts.Classify,
            referee.classify,
            {"play": "Q Q 2"},
            answers=answers.CLASSIFY,
            ignores=_PLAY + _SCORE + _TRIBUTE,
        ),
        Question(
            "tribute",
            Text("Who pays tribute to whom?", "谁给谁进贡？"),
            facts.SixTribute if six else facts.Tribute,
            accounts.tribute,
            {"order": [0, 1, 3, 2, 4, 5], "opened": [0, 1, 3], "burns": [[1, 2, "success"]]},
            tap_first="order",
            answers=answers.TRIBUTE,
            ignores=_PLAY + _SCORE,
        ),
        accounts.match_question(law),
    )


def assemble(game_id: str, rulebook: Rulebook, cover: Sequence[Sequence[str]]) -> Rules:
    """`cover` is rows of plays."""
    law: Law = rulebook.read_options({}).law
    return Rules(
        id=game_id,
        rulebook=rulebook,
        seats=SEATS,
        deal=lambda options, shuffles: new_deal(options.law, shuffles),
        end_rule=law.rule("end"),
        questions=_questions(law),
        scene=scene.table,
        setup=setup.setup_for(law),
        strategy=strategy.advise,
        cover=lambda: cover_of(*cover),
        pack=lambda options: options.law.pack,
        match=MatchRules(
            law.rule("score"), next_deal, after_agreed_deals, tribute_facts=accounts.tribute_facts
        ),
        coaching=coaching.under,
    )
