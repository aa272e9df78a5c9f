"""A score sheet as it is saved."""

from __future__ import annotations

import json
from datetime import datetime
from typing import Annotated, Any, ClassVar, Literal

from pydantic import BaseModel, ConfigDict, Field

from cardkit.forms.names import LONGEST_NAME
from cardkit.notation.text import Text
from cardkit.referee.sheet.seating import Seating, by_column
from cardkit.storage.files import Saved

MOST_ROWS = 5000
_WHOLE_ROW = ("earlier", "seating", "tribute_facts", "verdict_id")  # these outlast a correction


def now() -> str:
    return f"{datetime.now():%Y-%m-%d %H:%M}"


class Version(BaseModel):
    """What a row says. With no `question` its scores were typed; with no `scores` it is struck out."""

    model_config = ConfigDict(strict=True, frozen=True, extra="allow", defer_build=True)

    scores: list[int | str] | None
    question: str | None = None
    facts: dict[str, Any] | None = None
    at: Annotated[str, Field(max_length=40)] = ""


class Row(Version):
    earlier: list[Version] = Field(default_factory=list)  # what it said before each correction, oldest first
    seating: list[int] | None = None  # who sat in each seat of its facts, as places in `names`, if not as now
    tribute_facts: dict[str, Any] | None = None  # what bears on the next tribute, but not on the score
    verdict_id: str | None = None  # tells one verdict of the desk from another

    def corrected(self, new: Row) -> Row:
        old = Version(**{name: value for name, value in self if name not in _WHOLE_ROW})
        kept = {name: getattr(self, name) for name in _WHOLE_ROW}
        return new.model_copy(update=kept | {"earlier": [*self.earlier, old]})

    def moved(self, columns: Seating) -> Row:
        """Once each column has moved to its place in `columns`."""

        def scores(version: Version) -> dict[str, object]:
            return {"scores": version.scores and list(by_column(version.scores, columns))}

        seating = [columns[column] for column in self.seating or range(len(columns))]
        earlier = [version.model_copy(update=scores(version)) for version in self.earlier]
        changes = {"earlier": earlier, "seating": None if seating == sorted(seating) else seating}
        return self.model_copy(update=scores(self) | changes)


class SheetFile(Saved):
    """Keys that are not ours are kept."""

    TITLE: ClassVar = Text("The score sheet", "记分表")
    LARGEST: ClassVar = 10_000_000  # a row takes from 60 to about 900

    model_config = ConfigDict(extra="allow")

    kind: Literal["sheet"]
    game: str
    options: dict[str, Any]
    names: list[Annotated[str, Field(max_length=LONGEST_NAME)]]
    first_dealer: int = 0
    started: Annotated[str, Field(max_length=40)] = ""
    rows: list[Row]

    def text(self) -> str:
        """A line for each row."""
        head = json.dumps(self.model_dump(exclude={"rows"}), ensure_ascii=False, indent=1).removesuffix("\n}")
        rows = ",\n".join(
            f"  {row.model_dump_json(exclude={name for name in _WHOLE_ROW if not getattr(row, name)})}"
            for row in self.rows
        )
        return f'{head},\n "rows": [\n{rows}\n ]\n}}\n'
