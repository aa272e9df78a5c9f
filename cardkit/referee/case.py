"""A case file: a question, its facts and the players' claims. It holds no finding; each opening rules afresh."""

from __future__ import annotations

from difflib import get_close_matches
from typing import Annotated, Any, ClassVar, Literal

from pydantic import ConfigDict, Field

from cardkit.engine.rules import Variant
from cardkit.forms.names import LONGEST_NAME
from cardkit.games.catalogue import catalogue
from cardkit.notation.errors import quoted
from cardkit.notation.text import Text
from cardkit.referee import messages as say
from cardkit.referee.dispute import dispute
from cardkit.referee.dispute.ruling import Ruling
from cardkit.storage.files import Saved


class Case(Saved):
    """Other keys are notes, such as an acceptance case's `id`, `expect` and `why`, unless they bear on the ruling."""

    TITLE: ClassVar = Text("The case", "案例文件")
    LARGEST: ClassVar = 1_000_000

    model_config = ConfigDict(extra="allow")

    kind: Literal["case"]
    game: str
    question: str
    options: dict[str, Any] = Field(default_factory=dict)
    facts: dict[str, Any]
    claims: dict[str, Any] = Field(default_factory=dict)
    names: list[Annotated[str, Field(max_length=LONGEST_NAME)]] = Field(default_factory=list)

    def ruling(self) -> Ruling:
        """With no claims, it is just the verdict."""
        variant = catalogue().find(self.game).rules().variant(self.options)
        self._check_notes(variant)
        return dispute(variant, self.question, self.facts, self.claims, self.names)

    def _check_notes(self, variant: Variant) -> None:
        question = variant.rules.question(self.question)
        homes = (
            dict.fromkeys(question.claims, "claims")
            | dict.fromkeys(["preset", *variant.options.fields()], "options")
            | dict.fromkeys(question.facts.fields(), "facts")
            | {name: name for name in ("facts", "options", "claims", "names")}
        )
        for key, value in (self.model_extra or {}).items():
            # A note in words is misplaced only under the very name; any other value may be under a misspelt one.
            meant = get_close_matches(key.strip().casefold(), homes, 1, 1 if isinstance(value, str) else 0.75)
            inside = [name for name in value if name in homes] if isinstance(value, dict) else []
            if key != "expect" and (found := meant or inside):
                raise self.unopened(say.MISPLACED_KEY(key=quoted(key), home=homes[found[0]]))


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
