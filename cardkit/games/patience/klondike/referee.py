"""The question `legal`, and how a real deal of Klondike is entered."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import Annotated, Literal

from cardkit.engine.question import Answer, Options, Question, question
from cardkit.engine.setup import Laid
from cardkit.engine.shuffles import Shuffles
from cardkit.forms.cards import Cards
from cardkit.forms.fields import Choice, Flag
from cardkit.forms.form import Form, refuse_if
from cardkit.games.dealing import laid, lines_of, top_first
from cardkit.games.hands import Hand
from cardkit.games.patience.klondike import messages as say
from cardkit.games.patience.klondike.position import COLUMN_PLACES, LAID_OUT
from cardkit.games.patience.klondike.position.placing import KlondikeRules, Source
from cardkit.games.patience.options import PACK
from cardkit.games.patience.referee import Legality, ruling
from cardkit.notation.text import Text

Misreading = tuple[str, Text, Mapping[str, object]]  # a rule, the slip, and the options that it amounts to

_COLUMN, _FOUNDATION = Text("a column", "列"), Text("a foundation", "台牌")


class Legal(Form):
    cards: Annotated[Hand, Cards(Text("The card or run moved, highest first", "移动的牌（连牌从大到小）"))]
    onto: Annotated[Hand, Cards(Text("The card that it lands on", "接到哪张牌上"), hint=say.ONTO_HINT)] = ()
    to: Annotated[
        Literal["column", "foundation"],
        Choice(Text("To", "移到"), {"column": _COLUMN, "foundation": _FOUNDATION}),
    ] = "column"
    source: Annotated[
        Source,
        Choice(
            Text("From", "来自"),
            {"column": _COLUMN, "waste": Text("the waste", "弃牌"), "foundation": _FOUNDATION},
        ),
    ] = "column"
    splits_run: Annotated[bool, Flag(Text("It lies on a face-up card", "它下面还有明牌"))] = False


def _judge(facts: Legal, rules: KlondikeRules) -> Answer[Legality]:
    cards = facts.cards
    refuse_if(not cards, say.GIVE_THE_CARD)
    refuse_if(len(facts.onto) > 1, say.ONE_TO_LAND_ON)
    PACK.check_suited(cards + facts.onto)
    refuse_if(not rules.is_run(cards), say.NOT_A_RUN(cards=cards))
    refuse_if(len(cards) > 1 and facts.source != "column", say.RUN_FROM_COLUMN)
    onto = facts.onto[0] if facts.onto else None
    return ruling(
        *rules.judge(
            cards, onto, up=facts.to == "foundation", source=facts.source, splits_run=facts.splits_run
        )
    )


def legal_question(
    rules_for: Callable[[Options], KlondikeRules], example: Mapping[str, object], slips: Sequence[Misreading]
) -> Question[Legal, Options, Legality]:
    @question(Text("Is this move legal?", "能不能这样走"), example)
    def legal(facts: Legal, options: Options) -> Answer[Legality]:
        return _judge(facts, rules_for(options))

    for rule, text, changes in slips:
        legal.slip_of_options(rule, text, **changes)
    return legal


class Dealt(Form):
    columns: Annotated[
        tuple[Hand, ...], lines_of(Text("The columns as dealt", "发好的七列"), say.COLUMNS_HINT)
    ] = ()
    hand: Annotated[Hand, top_first(Text("The hand", "手牌"))] = ()


def lay(facts: Dealt, options: Form, shuffles: Shuffles) -> Laid:
    columns = [places[::-1] for places in COLUMN_PLACES]
    return laid(PACK, facts, shuffles, {"columns": columns, "hand": range(LAID_OUT, len(PACK))})
