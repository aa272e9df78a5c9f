"""The table: taps become moves, and a seat's view becomes a picture."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import Annotated, Any

from cardkit.coach.opponent import advise
from cardkit.core.entries import Flag
from cardkit.core.forms import Form, Setting
from cardkit.core.match import NEXT, Match, totals_of
from cardkit.core.record import Record, record_of
from cardkit.core.seat_entries import Seats
from cardkit.core.state import State
from cardkit.core.variant import DEAL_NUMBER, luck_for
from cardkit.draw import html
from cardkit.draw.render import picture, render
from cardkit.draw.scene import Button, Scene, Target
from cardkit.notation.errors import CardkitError, IllegalMove
from cardkit.notation.text import Text, Who, signed, voice
from cardkit.ui.presenters.base import Message, Mood, Page, Presenter, notice
from cardkit.ui.presenters.editor import NAMES, Editor, OptionsEditor
from cardkit.ui.presenters.sitting import Sitting

_PAUSE = 650  # milliseconds before each move that nobody is asked for
_LABELS = {
    "hint": Text("Hint", "提示"),
    "undo": Text("Undo", "撤销"),
    "redo": Text("Redo", "重做"),
    "skip": Text("Skip ahead", "快进"),
    "save": Text("Save", "保存"),
    "load": Text("Open", "打开"),
    "rules": Text("Rules", "规则"),
    "setup": Text("New game…", "新的一局…"),
    "start": Text("Start", "开始"),
}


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
    def __init__(self, state: State, people: Sequence[int] = (0,), names: Sequence[str] = ()) -> None:
        self.width = 760
        self.revision = 0  # a tap or a tick meant for an earlier position is dropped
        self.notice = ""
        self.warned = False
        self.download: Page | None = None
        self._sit(Sitting(state, people, names))

    def _sit(self, sitting: Sitting) -> None:
        self.sitting = sitting
        self.picked: tuple[str, ...] = ()
        state = sitting.state
        seating = Seating.model_construct(
            people=tuple(sitting.people), names=sitting.given_names, match=isinstance(state.position, Match)
        )
        fields = [name for name in Seating.entries() if name != "match" or state.variant.rules.match]
        self.seating = Editor(Seating, seating.to_texts(), fields)
        self.options = OptionsEditor(state.variant)

    @property
    def state(self) -> State:
        return self.sitting.state

    def handle(self, message: Message) -> Page:
        before, details = self.state, dict(message)
        self.download = None
        if details.pop("revision", self.revision) != self.revision:
            return self.page()
        if details["do"] not in ("resize", "edit", "tick"):
            self.notice, self.warned = "", self.warned and details["do"] == "save"
        try:
            getattr(self, f"on_{details.pop('do')}")(**details)
        except IllegalMove as refusal:
            rule = self.state.variant.rules.rulebook.rule(refusal.rule)
            self._say(
                refusal.text,
                "bad",
                Text(
                    "{n} {title}: {text}",
                    "{n} {title}：{text}",
                    n=rule.number,
                    title=rule.title,
                    text=rule.full_text,
                ),
            )
        except CardkitError as error:
            self._say(error.text, "bad")
        if self.state is not before:
            self.picked = ()
            self.revision += 1
        return self.page()

    def _word(self, value: object) -> str:
        return voice(self.sitting.names, html=True).word(value)

    def _say(self, text: Text, mood: Mood, small_print: Text | None = None) -> None:
        self.notice = notice(
            self._word(text) + (html.aside(self._word(small_print)) if small_print else ""), mood
        )

    def _scene(self) -> Scene:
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
        if action.move:
            self.sitting.play(action.move)
        else:
            self.picked = action.picks

    def on_tap(self, key: str) -> None:
        if target := self._scene().targets().get(key):
            self._act(target)

    def on_drag(self, key: str, onto: str) -> None:
        if (source := self._scene().targets().get(key)) and source.draggable:
            self.picked = source.picks
            self.on_tap(onto)

    def on_press(self, index: int) -> None:
        if self.sitting.curtained:
            self.sitting.holder = self.state.turn
        elif (buttons := self._scene().buttons[index : index + 1]) and buttons[0].enabled:
            self._act(buttons[0])

    def on_tick(self) -> None:
        self.sitting.step()

    def on_skip(self) -> None:
        self.sitting.skip()

    def on_undo(self) -> None:
        self.sitting.undo()

    def on_redo(self) -> None:
        self.sitting.redo()

    def on_hint(self) -> None:
        if not self.sitting.may_act:
            return
        advice = advise(self.state, self.state.move_count)
        self.picked = advice.move.items
        label = next(
            (button.label for button in self._scene().buttons if button.move == str(advice.move)), None
        )
        move = advice.move.items or label or str(advice.move)
        self._say(Text("Hint: {move}. {why}", "提示：{move}。{why}", move=move, why=advice.reason), "info")

    def on_save(self) -> None:
        if self.state.variant.rules.has_secrets and not self.state.is_over and not self.warned:
            self.warned = True
            self._say(
                Text(
                    "The file will show {secrets} to whoever reads it. Press Save again to go ahead.",
                    "存档里有{secrets}，打开文件就能看到。确定要保存，请再按一次“保存”。",
                    secrets=Text("everybody's cards", "所有人的牌")
                    if self.state.variant.rules.has_private_views
                    else Text("all that lies face down", "所有尚未翻开的内容"),
                ),
                "info",
            )
            return
        record = record_of(self.state, self.sitting.given_names, self.sitting.people)
        self.download = {"name": f"{record.game}-{record.seed}.json", "text": record.text()}
        self.warned = False
        self._say(Text("Downloading {name}.", "正在下载 {name}。", name=self.download["name"]), "good")

    def on_load(self, data: bytes) -> None:
        record = Record.read(data)
        self._sit(
            Sitting(
                record.replay(self.state.variant.rules), record.people or self.sitting.people, record.names
            )
        )
        self._say(Text("The saved game is open.", "存档已打开。"), "good")

    def _seats(self) -> Setting:
        """Counted as in a match, where two people may take turns at a game for one."""
        rules = self.state.variant.rules
        return Setting((rules.match and rules.match.take_turns) or rules.seats)

    def on_edit(self, form: str, **message: Any) -> None:
        (self.seating if form == "seating" else self.options).edit(message, self._seats())

    def on_start(self) -> None:
        seating = Seating.read(self.seating.values(self._seats()), self._seats(), _LABELS["setup"])
        state = self.options.variant().start(luck_for(seating.seed), match=seating.match)
        self._sit(Sitting(state, seating.people, seating.names))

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

    def page(self) -> Page:
        sitting, scene, speaker = self.sitting, self._scene(), voice(self.sitting.names)
        reason = sitting.reason and Text("The computer: {why}", "电脑：{why}", why=sitting.reason)
        number = [Text("Deal number {n}", "牌局编号 {n}", n=self.state.luck.seed)] if self.state.luck else []
        return {
            "labels": {name: str(label) for name, label in _LABELS.items()},
            "picture": {
                "svg": render(scene, self.width, sitting.names),
                "revision": self.revision,
                "pause": _PAUSE * sitting.is_automatic,
            },
            "status": self._word(scene.status or "") + (html.aside(self._word(reason)) if reason else ""),
            "buttons": [
                {"label": speaker.word(b.label), "weight": b.weight, "enabled": b.enabled}
                for b in scene.buttons
            ],
            "enabled": {
                "hint": sitting.may_act,
                "undo": bool(sitting.earlier()),
                "redo": bool(sitting.undone),
                "skip": sitting.is_automatic,
            },
            "notice": self.notice,
            "results": self._results(),
            "log": "".join(map(html.block, [*map(self._word, number), *sitting.log()])),
            "seating": self.seating.page(self._seats()),
            "options": self.options.page(self._seats()),
            "download": self.download,
        }

    def rulebook(self) -> str:
        variant = self.state.variant
        return html.aside(self._word(variant.description())) + variant.rules.rulebook.shown()._repr_html_()

    def still(self) -> str:
        scene = self._scene()
        return picture(scene, 760, scene.status, self.sitting.names)

    def __repr__(self) -> str:
        return repr(self.state)
