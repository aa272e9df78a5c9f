"""A class's trials with real cards, entered group by group, settling on the exact value."""

from __future__ import annotations

from collections.abc import Sequence
from fractions import Fraction
from typing import Annotated, ClassVar, Literal, NamedTuple

from pydantic import Field

from cardkit.draw import html
from cardkit.draw.charts import tally_chart
from cardkit.forms.fields import Amount
from cardkit.forms.form import Context, items_of
from cardkit.notation.errors import CardkitError, quoted
from cardkit.notation.numbers import Number, read_number
from cardkit.notation.text import Text, Voice, number_text, sentences
from cardkit.odds.asking import Chance, Distribution
from cardkit.odds.events import whole_number
from cardkit.odds.simulation import exact_text, wilson_interval
from cardkit.storage.files import Saved
from cardkit.ui import messages as say
from cardkit.ui.keeper import Keeper
from cardkit.ui.parts import Part, box, button, column, markup, row
from cardkit.ui.presenter import Download, Message, Presenter, label_part
from cardkit.ui.table.projected import Projected

MOST_GROUPS, MOST_TRIALS = 200, 1_000_000
_TRIALS = Text("Trials", "试验次数")


class Group(NamedTuple):
    trials: int
    total: Number  # its successes, or the sum of its values


_Written = tuple[
    Annotated[int, Field(ge=1)], Annotated[str, Field(pattern=r"^-?[0-9]{1,12}(/[1-9][0-9]{0,11})?$")]
]


class TallyFile(Saved):
    TITLE: ClassVar = Text("The tally", "试验记录")
    LARGEST: ClassVar = 5_000_000

    kind: Literal["tally"]
    question: str
    tallies: Annotated[list[list[_Written]], Field(min_length=1)]  # the last is the one in use


class Tally(Presenter):
    """It is saved at each change, and comes back for the same `question` and first `results`."""

    name = "tally"

    def __init__(
        self, exact: Number, question: object, *, is_mean: bool, results: Sequence[Sequence[object]] = ()
    ) -> None:
        self.exact, self.is_mean = exact, is_mean
        self.groups: list[Group] = []
        self.texts = {"trials": "", "total": ""}
        self.correcting: int | None = None
        self._total = Text("Sum of results", "结果之和") if is_mean else Text("Successes", "发生次数")
        self.earlier: list[list[Group]] = []  # other classes' tallies
        for result in results:
            self.enter(*result)
        self._question = Voice("en").word(question)
        self._keeper = Keeper(TallyFile, "tally", f"{self._question} {exact} {self._written()}")
        if self._catch_up() and self.groups:
            self.say(say.TALLY_KEPT, "info")

    def _written(self) -> list[list[tuple[int, str]]]:
        return [[(trials, str(total)) for trials, total in each] for each in (*self.earlier, self.groups)]

    def _catch_up(self) -> bool:
        if saved := self._keeper.news():
            *self.earlier, self.groups = (
                [Group(trials, read_number(total)) for trials, total in each] for each in saved.tallies
            )
            self.correcting = None if (self.correcting or 0) >= len(self.groups) else self.correcting
        return saved is not None

    def receive(self, message: Message) -> Download | None:
        self._catch_up()
        before = self._written()
        download = super().receive(message)
        if (after := self._written()) != before:
            try:
                self._keeper.keep(TallyFile(format=1, kind="tally", question=self._question, tallies=after))
            except CardkitError as error:
                self.refuse(error)
        return download

    def on_afresh(self) -> None:
        if self.groups:
            self.earlier, self.groups = [*self.earlier, self.groups], []
        self.on_cancel()

    def on_resume(self) -> None:
        """Each press goes one further back, and round again."""
        if self.earlier:
            *self.earlier, self.groups = [self.groups, *self.earlier] if self.groups else self.earlier
        self.on_cancel()

    def enter(self, trials: object, total: object) -> None:
        count = whole_number(trials, _TRIALS, 1, MOST_TRIALS)
        amount = Amount(self._total, None, whole=False) if self.is_mean else Amount(self._total, 0, count)
        with amount.named_in_errors():
            group = Group(count, read_number(amount.read(total, Context())))
        if self.correcting is not None:
            self.groups[self.correcting] = group
        elif len(self.groups) < MOST_GROUPS:
            self.groups.append(group)
        else:
            raise CardkitError(Text("A tally holds up to {n} groups.", "最多记 {n} 组。", n=MOST_GROUPS))

    def on_type(self, field: str, text: str) -> None:
        self.texts[field] = text

    def on_enter(self) -> None:
        for field, label in ("trials", _TRIALS), ("total", self._total):
            if not self.texts[field].strip():
                raise CardkitError(Text("Still needed: {label}.", "还缺：{label}。", label=label))
        self.enter(self.texts["trials"], self.texts["total"])
        self.on_cancel()

    def on_correct(self, index: int) -> None:
        if index < len(self.groups):
            self.correcting, group = index, self.groups[index]
            self.texts = {"trials": str(group.trials), "total": number_text(group.total)}

    def on_remove(self) -> None:
        if self.correcting is not None:
            del self.groups[self.correcting]
        self.on_cancel()

    def on_cancel(self) -> None:
        """The number of trials stays, since the next group has most likely made as many."""
        self.correcting, self.texts["total"] = None, ""

    def _so_far(self) -> Text:
        if not self.groups:
            return Text("No results yet", "还没有结果")
        trials, total = sum(each.trials for each in self.groups), sum(each.total for each in self.groups)
        so_far = say.CLASS_SO_FAR(
            total=total, trials=trials, value=f"{float(total / trials):.3f}".replace("-", "−")
        )
        if self.is_mean:
            return so_far
        low, high = (f"{end:.3f}" for end in wilson_interval(float(total), trials))
        return say.WITH_INTERVAL(all=so_far, low=low, high=high)

    def summary(self) -> Text:
        exact = Text("Exact: {value}", "精确值：{value}", value=exact_text(self.exact))
        return sentences(self._so_far(), None if "hidden" in self.opened else exact, between=("\n", "\n"))

    def still(self) -> str:
        title = Text("Mean so far", "累计平均值") if self.is_mean else Text("Share so far", "累计频率")
        exact = None if "hidden" in self.opened else float(self.exact)
        chart = tally_chart([(trials, float(total)) for trials, total in self.groups], exact, str(title))
        summary = self.summary()
        return html.block(html.image(chart, summary)) + html.block(summary, style="white-space:pre-line")

    def _field(self, name: str, label: Text) -> Part:
        typed = box("text", label, self.texts[name], "type", field=name) | {"enter": {"do": "enter"}}
        return column(name, label_part(label), typed, style="field")

    def _entry(self) -> Part:
        fields = self._field("trials", _TRIALS), self._field("total", self._total)
        if self.correcting is None:
            add = Text("Add group {n}", "记入第 {n} 组", n=len(self.groups) + 1)
            return row("recording", *fields, button(add, "enter", "main"))
        return row(
            "recording",
            *fields,
            button(Text("Correct group {n}", "更正第 {n} 组", n=self.correcting + 1), "enter", "main"),
            button(Text("Remove", "删除"), "remove"),
            button(Text("Cancel", "取消"), "cancel"),
        )

    def parts(self) -> list[Part]:
        groups = [
            button(
                Text("Group {n}: {k}/{of}", "{n} 组：{k}/{of}", n=index + 1, k=total, of=trials),
                "correct",
                "small on" if index == self.correcting else "small",
                index=index,
            )
            for index, (trials, total) in enumerate(self.groups)
        ]
        tip = html.aside(Text("Press a group to correct it.", "记错了？点那一组就能改。"))
        afresh = button(Text("New tally", "重新记录"), "afresh", "small quiet")
        resume = button(Text("The tally before", "上一份记录"), "resume", "small quiet")
        hide = self.toggle(Text("Hide the exact value", "隐藏精确值"), "hidden", "small quiet")
        entering = column(
            "entering",
            self._entry(),
            markup("said", self.notice),
            row("groups", *groups),
            markup("tip", tip if groups else ""),
            row("tallies", hide, afresh if self.groups else None, resume if self.earlier else None),
        )
        return [row("board", markup("chart", self.still()), entering, style="columns")]


class TallyBoard(Projected):
    """A tally by itself, for a question that is not an exercise."""

    name = "tallying"

    def __init__(self, of: object, results: Sequence[Sequence[object]] = ()) -> None:
        for result in items_of(results):
            if not isinstance(result, tuple | list) or len(result) != 2:
                raise CardkitError(say.NOT_A_RESULT(result=quoted(result)))
        self.question: object = ""
        if isinstance(of, Chance):
            self.question, exact = of.question, of.exact
        elif isinstance(of, Distribution):
            self.question, exact = of.title, of.mean
        else:
            amount = Amount(Text("The chance", "概率"), 0, 1, whole=False)
            with amount.named_in_errors():
                exact = Fraction(amount.read(of, Context()))
        self.tally = Tally(exact, self.question, is_mean=isinstance(of, Distribution), results=results)

    def parts(self) -> list[Part]:
        tools = row("tools", markup("asked", self.question), self.projector_button())
        return [tools, self.parts_of("tally"), *self.screen_parts()]

    def still(self) -> str:
        return html.block(self.question) + self.tally.still()

    def __repr__(self) -> str:
        return str(self.tally.summary())
