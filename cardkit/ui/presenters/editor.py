"""A form being filled in, by typing or by tapping. It is derived from a model of facts or options."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace

from cardkit.core.entries import Choice
from cardkit.core.forms import Entry, Form, Setting, items_of
from cardkit.core.rulebook import preset_label
from cardkit.core.variant import Variant
from cardkit.draw.render import render
from cardkit.notation.errors import CardkitError
from cardkit.notation.text import Text
from cardkit.ui.presenters.base import Message, Page

LONGEST_NAME = 60


@dataclass(frozen=True, eq=False)
class Names(Entry):
    """The players' names in seat order. An empty one leaves that seat with its number."""

    def read(self, value: object, setting: Setting) -> tuple[str, ...]:
        given = self.from_text(value, setting) if isinstance(value, str) else items_of(value)
        names = tuple(str(name).strip() for name in given)
        if len(names) > setting.seats:
            raise CardkitError(
                Text(
                    "there are {n} names for {seats} seats.",
                    "只有 {seats} 个座位，却填了 {n} 个名字。",
                    n=len(names),
                    seats=setting.seats,
                )
            )
        if any(len(name) > LONGEST_NAME for name in names):
            raise CardkitError(
                Text("a name may have up to {n} characters.", "名字最长 {n} 个字符。", n=LONGEST_NAME)
            )
        return names

    def from_text(self, text: str, setting: Setting) -> list[str]:
        parts = re.split(r"[,，、;；\t]", text.strip().rstrip(",，、;；"))
        # Spaces part names only where there is nothing else to do it, and they give one for each seat.
        spaced = text.split()
        return spaced if len(parts) == 1 and (len(spaced) == setting.seats or not text.isascii()) else parts

    def to_text(self, value: Sequence[str]) -> str:
        return ", ".join(value)


NAMES = Names(
    Text("Names", "玩家名字"), hint=Text("In seat order, parted by commas.", "按座位顺序，用逗号隔开。")
)


def read_names(names: Iterable[str], seats: int) -> tuple[str, ...]:
    with NAMES.named_in_errors():
        return NAMES.read(names, Setting(seats))


class Editor:
    """It keeps each field as the text in its box; a tap only edits that text."""

    def __init__(
        self, form: type[Form], texts: Mapping[str, str], only: Collection[str] | None = None
    ) -> None:
        self.form = form
        self.entries = {name: entry for name, entry in form.entries().items() if only is None or name in only}
        self.texts = {name: texts.get(name, "") for name in self.entries}
        self.open = ""  # the field whose large picker shows
        self.unfolded = False
        self.width = 340

    def edit(self, message: Message, setting: Setting) -> None:
        name = message.get("field", "")
        match message["edit"]:
            case "type":
                self.texts[name] = message["text"]
            case "tap":
                entry, setting = self.entries[name], replace(setting, typed=self.texts)
                scene = entry.picker(self.texts[name], setting)
                if scene and message["key"] in scene.targets():
                    self.texts[name] = entry.tapped(self.texts[name], message["key"], setting)
            case "open":
                self.open = "" if self.open == name else name
            case "unfold":
                self.unfolded = not self.unfolded
            case "resize":
                self.width = message["width"]

    def values(self, setting: Setting) -> dict[str, object]:
        """What has been entered. An empty box is left out, so that its default applies."""
        values: dict[str, object] = {}
        for name, entry in self.entries.items():
            if entry.control == "flag":
                values[name] = bool(self.texts[name])
            elif self.texts[name].strip():
                with entry.named_in_errors():
                    values[name] = entry.from_text(self.texts[name], setting)
        return values

    def page(self, setting: Setting) -> Page:
        setting = replace(setting, typed=self.texts)
        has_rare = any(entry.rare for entry in self.entries.values())
        more = Text("Fewer ▴", "收起 ▴") if self.unfolded else Text("More ▾", "更多 ▾")
        return {
            "fields": [self._field(name, setting) for name in self.entries],
            "more": str(more) if has_rare else "",
        }

    def _field(self, name: str, setting: Setting) -> Page:
        entry, text = self.entries[name], self.texts[name]
        scene = entry.picker(text, setting) if not entry.roomy or name == self.open else None
        choices = (
            [(str(label), str(value)) for value, label in entry.choices.items()]
            if isinstance(entry, Choice)
            else []
        )
        opener = Text("Close ▴", "收起 ▴") if name == self.open else Text("Tap ▾", "点选 ▾")
        return {
            "name": name,
            "label": f"{entry.label} ({entry.rule})" if entry.rule else str(entry.label),
            "hint": str(entry.hint or ""),
            "control": entry.control,
            "text": text,
            "choices": choices if any(value == text for _, value in choices) else [("—", ""), *choices],
            "shown": not entry.rare or self.unfolded or bool(text),
            "opener": str(opener) if entry.roomy and (scene or name != self.open) else "",
            "picker": render(scene, self.width, setting.names) if scene else "",
        }


class OptionsEditor(Editor):
    """A game's options, with a choice of preset above them."""

    def __init__(self, variant: Variant, only: Collection[str] | None = None) -> None:
        super().__init__(type(variant.options), variant.options.to_texts(), only)
        self.start = variant

    def edit(self, message: Message, setting: Setting) -> None:
        if message["edit"] != "preset":
            return super().edit(message, setting)
        texts = self.start.changed({"preset": message["name"]}).options.to_texts()
        return self.texts.update({name: texts[name] for name, entry in self.entries.items() if entry.rule})

    def variant(self) -> Variant:
        return self.start.changed(self.values(Setting()))

    def page(self, setting: Setting) -> Page:
        return super().page(setting) | {
            "presets": [(str(preset_label(name)), name) for name in self.start.rules.rulebook.preset_names],
            "presets_label": str(Text("Presets", "预设")),
        }
