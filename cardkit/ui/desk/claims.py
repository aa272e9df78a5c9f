"""What each player says that the answer is, entered at the desk."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence

from cardkit.engine.question import Question
from cardkit.forms.claims import AsWritten
from cardkit.forms.fields import Choice, Flag, SeatAmounts
from cardkit.forms.form import Context, Field, Form, Json
from cardkit.notation.text import NO, YES, Text, Who, number_text, voice
from cardkit.referee.dispute.claims import MOST_CLAIMS, Claim
from cardkit.ui.editor import Editor
from cardkit.ui.parts import Part, box, button, choice, row
from cardkit.ui.presenter import Presenter, label_part

_STEMS = "甲乙丙丁戊己庚辛壬癸"


def _offered(question: Question) -> dict[str, Field]:
    """A flag becomes a choice, since a claim may also say nothing of it."""
    return {
        name: Choice(field.label, {True: YES, False: NO}) if isinstance(field, Flag) else field
        for name, field in question.claims.items()
        if not isinstance(field, AsWritten)
    }


class ClaimEditor(Editor):
    """One field shows at a time, and the claim is all those that are filled in."""

    name = "claim"

    def __init__(self, question: Question, context: Callable[[], Context], number: int) -> None:
        super().__init__(Form, {}, context)
        self.fields = _offered(question)
        self.unnamed = Text(chr(ord("A") + number), _STEMS[number : number + 1] or str(number + 1))
        self.maker = ""
        self.field = next(iter(self.fields))
        self.on_withdraw()

    def on_withdraw(self) -> None:
        self.texts = dict.fromkeys(self.fields, "")
        self.by_seat: dict[tuple[str, int], str] = {}
        self.untyped: dict[str, Json] = {}  # what a case file claims that no box can hold

    def on_name(self, text: str) -> None:
        self.maker = text

    def on_about(self, text: str) -> None:
        self.field = self.open = text

    def on_figure(self, field: str, seat: int, text: str) -> None:
        self.by_seat[field, seat] = text

    def fill(self, maker: str, claim: Claim) -> None:
        self.maker = maker
        for field, place, _, value in claim.points:
            asked = self.fields.get(field)
            if isinstance(asked, SeatAmounts) and place is not None:
                self.by_seat[field, place] = number_text(value)
            elif asked and place is None and value not in (None, ()):
                self.texts[field] = asked.to_text(value)
            else:
                self.untyped[field] = claim.to_json()[field]
                continue
            self.field = field

    def claim_typed(self) -> bool:
        return any([self.maker, self.untyped, *self.texts.values(), *self.by_seat.values()])

    def draft(self) -> Json:
        figures = [[field, seat, text] for (field, seat), text in self.by_seat.items()]
        return {
            "maker": self.maker,
            "field": self.field,
            "texts": self.texts,
            "figures": figures,
            "untyped": self.untyped,
        }

    def resume(self, draft: Json) -> None:
        self.restore(draft["texts"])
        self.maker, self.untyped = draft["maker"], draft["untyped"]
        self.field = draft["field"] if draft["field"] in self.fields else self.field
        self.by_seat = {(field, seat): text for field, seat, text in draft["figures"]}

    def _figures(self, field: str) -> dict[int, str]:
        typed = sorted(self.by_seat.items())
        return {seat: text for (name, seat), text in typed if name == field and text.strip()}

    def claim(self) -> dict[str, object]:
        figures = {field: typed for field in self.fields if (typed := self._figures(field))}
        return self.untyped | figures | self.values()

    def _boxes(self, context: Context) -> Part:
        seats = [voice(context.names).word(Who(seat)) for seat in range(context.seats)]
        boxes = [
            box("text", who, self.by_seat.get((self.field, seat), ""), "figure", field=self.field, seat=seat)
            | {"placeholder": who}
            for seat, who in enumerate(seats)
        ]
        return row("figures", *boxes, style="line")

    def parts(self) -> list[Part]:
        context = self.context()
        filled = [name for name in self.fields if self.texts[name].strip() or self._figures(name)]
        fields = [
            (f"{field.label} ●" if name in filled and name != self.field else field.label, name)
            for name, field in self.fields.items()
        ]
        heading = row(
            "heading",
            box("text", Text("Who claims", "谁说的"), self.maker, "name")
            | {"placeholder": str(self.unnamed)},
            choice(Text("About", "说的是"), fields, self.field, "about"),
            button("✕", "withdraw", "small quiet", enabled=bool(filled or self.untyped)),
            style="line",
        )
        by_seat = isinstance(self.fields[self.field], SeatAmounts)
        return [heading, self._boxes(context) if by_seat else self._field(self.field, context)]


class Claims(Presenter):
    name = "claims"

    def __init__(self, question: Question, context: Callable[[], Context]) -> None:
        self.question, self.context = question, context
        self.fill({})

    def fill(self, claims: Mapping[str, Claim]) -> None:
        self.editors: list[ClaimEditor] = []
        for _ in range(max(2, len(claims)) if _offered(self.question) else 0):
            self.on_add()
        for editor, (maker, claim) in zip(self.editors, claims.items(), strict=False):
            editor.fill(maker, claim)

    def resume(self, drafts: Sequence[Json]) -> None:
        self.editors = []
        for draft in drafts:
            self.on_add()
            self.editors[-1].resume(draft)

    def on_add(self) -> None:
        self.editors.append(ClaimEditor(self.question, self.context, len(self.editors)))

    def inner(self, name: str) -> Presenter:
        return self.editors[int(name.removeprefix("claim-"))]

    def values(self) -> dict[str, dict[str, object]]:
        claims: dict[str, dict[str, object]] = {}
        for number, editor in enumerate(self.editors, 1):
            if claim := editor.claim():
                maker = editor.maker.strip() or str(editor.unnamed)
                claims[f"{maker} ({number})" if maker in claims else maker] = claim
        return claims

    def parts(self) -> list[Part]:
        if not self.editors:
            return []
        label = Text("What do the players say?", "各人是怎么说的？")
        hint = Text("One figure is enough for a claim.", "每个说法填一个数就够了。")
        more = Text("Another claim", "再加一个说法")
        return [
            label_part(label, hint),
            *(self.parts_of(f"claim-{number}") for number in range(len(self.editors))),
            button(more, "add", "small quiet", enabled=len(self.editors) < MOST_CLAIMS),
        ]
