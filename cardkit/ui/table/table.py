"""The table: taps become moves, and a seat's view becomes a picture."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Annotated

from cardkit.coach.opponent import Computer, Opponent
from cardkit.draw import html
from cardkit.draw.render import picture, render
from cardkit.draw.scene import Button, Scene, Target
from cardkit.engine.match import NEXT, Match, totals_of
from cardkit.engine.rules import DEAL_NUMBER, UNNUMBERED, shuffles_for
from cardkit.engine.state import State
from cardkit.forms.fields import Flag
from cardkit.forms.form import Context, Form
from cardkit.forms.names import NAMES
from cardkit.forms.seats import Seats
from cardkit.notation.errors import CardkitError, IllegalMove
from cardkit.notation.text import Text, Who, signed, voice
from cardkit.ui.editor import Editor, OptionsEditor
from cardkit.ui.parts import Part, button, column, drawing, markup, routed, row, timer
from cardkit.ui.presenter import Download, Message, Presenter, notice
from cardkit.ui.table.sitting import Sitting
from cardkit.ui.table.tools import TOOLS

_PAUSE = 650  # milliseconds before each move that nobody is asked for
_TOO_EARLY = Text(
    "That tap came while the computer was moving, so it was not used.", "刚才电脑还在走，那一下没有算。"
)
_TOO_LATE = Text(
    "The table had already moved on, so that second tap was not used.", "局面已经变了，多点的那一下没有算。"
)


class Seating(Form):
    people: Annotated[
        tuple[int, ...],
        Seats(
            Text("Played by people", "真人座位"),
            hint=Text("The computer plays the rest.", "其余座位由电脑来打。"),
        ),
    ] = ()
    names: Annotated[tuple[str, ...], NAMES] = ()
    seed: Annotated[
        int | None,
        replace(
            DEAL_NUMBER,
            hint=Text(
                "One number, one deal, on every computer. Empty: any.",
                "编号相同，每台电脑上的牌局就相同；不填则随机。",
            ),
        ),
    ] = None
    match: Annotated[bool, Flag(Text("A whole match", "打整场比赛"))] = False


class Table(Presenter):
    name = "table"

    def __init__(
        self,
        state: State,
        people: Sequence[int] = (0,),
        names: Sequence[str] = (),
        opponent: Opponent | None = None,
    ) -> None:
        self.width = 760
        self.revision = 0  # a tap, a press or a tick meant for an earlier position is dropped
        self.sit(Sitting(state, people, names, opponent or Computer()))
        self.tools = {tool.name: tool(self) for tool in TOOLS if tool.suits(state.variant.rules)}

    def sit(self, sitting: Sitting) -> None:
        self.sitting = sitting
        self.picked: tuple[str, ...] = ()
        self.asking: Button | None = None  # pressed, and still to be confirmed
        state = sitting.state
        seating = Seating.model_construct(
            people=tuple(sitting.people), names=sitting.given_names, match=isinstance(state.position, Match)
        )
        rules = state.variant.rules
        asked = {"people": rules.match_seats > 1, "names": rules.match_seats > 1, "match": rules.match}
        fields = [name for name in Seating.fields() if asked.get(name, True)]
        self.seating = Editor(Seating, seating.to_texts(), self._seats, fields)
        self.options = OptionsEditor(state.variant)

    @property
    def state(self) -> State:
        return self.sitting.state

    def inner(self, name: str) -> Presenter:
        return self.tools.get(name) or super().inner(name)

    def receive(self, message: Message) -> Download | None:
        before, details = self.state, dict(message)
        if details.pop("revision", None) not in (None, self.revision):
            if details["do"] in ("tap", "drag", "press"):
                self.say(_TOO_EARLY if details.get("key") == "" else _TOO_LATE, "info")
            return None
        download = super().receive(details)
        if self.state is not before:
            self.picked, self.asking = (), None
            self.revision += 1
            for tool in self.tools.values():
                tool.moved()
        return download

    def word(self, value: object) -> str:
        return voice(self.sitting.names, html=True).word(value)

    def refuse(self, error: CardkitError) -> None:
        if not isinstance(error, IllegalMove):
            return super().refuse(error)
        rule = self.state.variant.rules.rulebook.rule(error.rule)
        text = Text(
            "{n} {title}: {text}", "{n} {title}：{text}", n=rule.number, title=rule.title, text=rule.full_text
        )
        return self.say(error.text, "bad", text)

    def scene(self) -> Scene:
        sitting = self.sitting
        scene = self.state.scene(sitting.viewer, self.picked, acting=sitting.may_act)
        if sitting.between_deals:
            return replace(scene, buttons=[Button(Text("Next deal", "下一局"), str(NEXT), weight="main")])
        if sitting.curtained:
            who = Who(self.state.turn or 0)
            status = Text(
                "Hand the device to {who}. Nobody else should look.",
                "请把设备交给{who}，其他人不要看。",
                who=who,
            )
            return replace(
                scene, status=status, buttons=[Button(Text("Show my cards", "看我的牌"), weight="main")]
            )
        return scene

    def _act(self, action: Target | Button) -> None:
        self.asking = None
        if action.move:
            self.sitting.play(action.move)
        else:
            self.picked = action.picks

    def on_tap(self, key: str) -> None:
        targets = self.scene().targets()
        if self.sitting.is_automatic:
            self.say(_TOO_EARLY, "info")
        elif target := targets.get(key):
            if any(each.draggable for each in targets.values()):
                self.picked = ()  # what is carried goes back to its place if the move is refused
            self._act(target)

    def on_drag(self, key: str, onto: str) -> None:
        if self.sitting.is_automatic:
            self.say(_TOO_EARLY, "info")
        elif (source := self.scene().targets().get(key)) and source.draggable:
            self.picked = source.picks
            self.on_tap(onto)

    def on_press(self, index: int) -> None:
        if self.sitting.curtained:
            self.sitting.holder = self.state.turn
            self.revision += 1  # other buttons now stand where that one did
        elif self.sitting.is_automatic:
            self.say(_TOO_EARLY, "info")
        elif (buttons := self.scene().buttons[index : index + 1]) and buttons[0].enabled:
            if buttons[0].warning:
                self.asking = buttons[0]
            else:
                self._act(buttons[0])

    def on_confirm(self) -> None:
        if self.asking:
            self._act(self.asking)

    def on_cancel(self) -> None:
        self.asking = None

    def on_tick(self) -> None:
        self.sitting.step()

    def on_skip(self) -> None:
        self.sitting.skip()

    def on_undo(self) -> None:
        self.sitting.undo()

    def on_redo(self) -> None:
        self.sitting.redo()

    def _seats(self) -> Context:
        return Context(self.state.variant.rules.match_seats)

    def on_start(self) -> None:
        seating = self.seating.read()
        state = self.options.variant().start(shuffles_for(seating.seed), match=seating.match)
        people = seating.people if state.seats > 1 else [0]
        self.sit(Sitting(state, people, seating.names[: state.seats], self.sitting.opponent))
        self.opened -= {"setup"}

    def on_resize(self, width: int) -> None:
        self.width = width

    def _results(self) -> str:
        """The verdict on a finished deal, and the score sheet of a match."""
        state, names, match = self.state, self.sitting.names, self.state.position
        if not isinstance(match, Match):
            return state.verdict().html(names, with_picture=False) if state.is_over else ""
        parts = [state.verdict().html(names)] if state.is_over else []
        if match.deal.turn is None:
            parts.append(match.verdicts[-1].html(names, with_picture=False))
        if match.rows and not state.is_over:
            rows: list[Sequence[object]] = [[Text("Deal", "局"), *map(Who, range(state.seats))]]
            rows += [[number, *map(signed, row)] for number, row in enumerate(match.rows, 1)]
            rows.append([Text("Total", "总分"), *map(signed, totals_of(match.rows, state.seats))])
            parts.append(html.table(rows, voice(names, html=True)))
        return "".join(parts)

    def _turn(self, scene: Scene) -> Part:
        """What may be done besides tapping, and whose turn it is."""
        speaker, why = voice(self.sitting.names), self.sitting.reason
        actions = [
            button(
                speaker.word(each.label),
                "press",
                each.weight,
                enabled=each.enabled,
                index=index,
                revision=self.revision,
            )
            for index, each in enumerate(scene.buttons)
        ]
        reason = html.aside(self.word(Text("The computer: {why}", "电脑：{why}", why=why))) if why else ""
        return row("turn", row("actions", *actions), markup("status", self.word(scene.status or "") + reason))

    def _question(self) -> list[Part]:
        """Below the button that was pressed, so that a double click cannot answer it."""
        if not self.asking:
            return []
        confirm = Text("Yes: {action}", "确定{action}", action=self.asking.label)
        return [
            row(
                "asking",
                markup("warning", notice(self.word(self.asking.warning), "info")),
                button(Text("Cancel", "取消"), "cancel", "main"),
                button(confirm, "confirm"),
            )
        ]

    def deal_number(self) -> int | None:
        """It gives away every card, so until the end it is shown only to a lone player who chose it."""
        if self.state.shuffles is None:
            return None
        number = self.state.shuffles.seed
        is_known = number < UNNUMBERED.start and len(self.sitting.people) <= 1
        return number if self.state.is_over or is_known else None

    def _tools_of_aids(self, *, helps_play: bool) -> Iterator[Part]:
        for name, tool in self.tools.items():
            if tool.helps_play == helps_play:
                yield from routed(name, tool.tools())

    def _tools(self) -> Part:
        sitting = self.sitting
        may_wait = sitting.is_automatic or len(sitting.people) < sitting.state.seats
        skip = button(Text("Skip ahead", "快进"), "skip", "small", enabled=sitting.is_automatic)
        for_play = row(
            "for-play",
            button(Text("Undo", "撤销"), "undo", "small", enabled=bool(sitting.earlier())),
            button(Text("Redo", "重做"), "redo", "small", enabled=bool(sitting.undone)),
            skip if may_wait else None,
            *self._tools_of_aids(helps_play=True),
        )
        for_game = row(
            "for-game",
            self.toggle(Text("New game…", "新的一局…"), "setup"),
            self.toggle(Text("Rules", "规则"), "rules"),
            *self._tools_of_aids(helps_play=False),
        )
        return row("tools", for_play, for_game)

    def _drawers(self) -> Iterator[Part]:
        if "setup" in self.opened:
            forms = row("forms", self.parts_of("seating"), self.parts_of("options"), style="columns")
            yield column(
                "setup", forms, row("go", button(Text("Start", "开始"), "start", "main")), style="drawer"
            )
        if "rules" in self.opened:
            variant = self.state.variant
            rules = (
                html.aside(self.word(variant.description())) + variant.rules.rulebook.shown()._repr_html_()
            )
            yield column("rules", markup("rulebook", rules), style="drawer")

    def parts(self) -> list[Part]:
        sitting, scene = self.sitting, self.scene()
        number = [Text("Deal number {n}", "牌局编号 {n}", n=self.deal_number())] * (
            self.deal_number() is not None
        )
        log = "".join(map(html.block, [*map(self.word, number), *sitting.log()]))
        return [
            drawing("felt", render(scene, self.width, sitting.names), self.revision),
            self._turn(scene),
            *self._question(),
            markup("said", self.notice),
            self._tools(),
            *self._drawers(),
            *(part for name, tool in self.tools.items() for part in routed(name, tool.parts())),
            markup("results", self._results()),
            markup("log", html.block(log)),
            *(
                [timer(1 if sitting.hurrying else _PAUSE, "tick", revision=self.revision)]
                if sitting.is_automatic and not sitting.is_stalled
                else []
            ),
        ]

    def still(self) -> str:
        scene = self.scene()
        return picture(scene, 760, scene.status, self.sitting.names)

    def __repr__(self) -> str:
        return repr(self.state)
