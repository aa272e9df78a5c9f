"""A case file: a question, its facts and the players' claims. It holds no finding; each opening rules afresh."""

from __future__ import annotations

from typing import Annotated, Any, ClassVar, Literal

from pydantic import Field

from cardkit.core.files import Saved
from cardkit.core.names import LONGEST_NAME
from cardkit.games.catalogue import CATALOGUE
from cardkit.notation.text import Text
from cardkit.referee.dispute import dispute
from cardkit.referee.dispute_ruling import Ruling


class Case(Saved):
    """Other keys, such as the `id`, `expect` and `why` of an acceptance case, are passed over."""

    TITLE: ClassVar = Text("The case", "案例文件")
    LARGEST: ClassVar = 1_000_000

    kind: Literal["case"]
    game: str
    question: str
    options: dict[str, Any] = Field(default_factory=dict)
    facts: dict[str, Any]
    claims: dict[str, Any] = Field(default_factory=dict)
    names: list[Annotated[str, Field(max_length=LONGEST_NAME)]] = Field(default_factory=list)

    def ruling(self) -> Ruling:
        """With no claims, it is just the verdict."""
        variant = CATALOGUE.find(self.game).rules().variant(self.options)
        return dispute(variant, self.question, self.facts, self.claims, self.names)


def case_of(ruling: Ruling) -> Case:
    return Case(
        format=Case.FORMAT,
        kind="case",
        game=ruling.variant.rules.id,
        question=ruling.question.name,
        options=ruling.variant.options.to_json(),
        facts={name: fact for name, fact in ruling.facts.to_json().items() if name in ruling.given},
        claims={maker: found.claim.to_json() for maker, found in ruling.findings.items()},
        names=list(ruling.names),
    )
