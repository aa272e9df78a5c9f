"""An editor's fields as ipywidgets controls."""

from __future__ import annotations

from functools import partial
from html import escape
from typing import Any

import ipywidgets as widgets

from cardkit.ui.presenters.base import Page
from cardkit.ui.shells.base import Picture, Tell, button, show, styled


class _Field(widgets.VBox):
    def __init__(self, field: Page, edit: Tell) -> None:
        self.control = field["control"]
        hint = f"<small>{escape(field['hint'])}</small>" if field["hint"] else ""
        line: list[Any] = [styled(widgets.HTML(escape(field["label"]) + hint), "label")]
        if self.control == "flag":
            self.box = widgets.Checkbox(description=field["label"], indent=False)
            line = []
        else:
            kind = {"line": widgets.Text, "lines": widgets.Textarea, "choice": widgets.Dropdown}[self.control]
            self.box = kind(description=field["label"])  # for screen readers; the style sheet hides it
        self.box.observe(lambda change: edit(edit="type", text=self._as_text(change["new"])), "value")
        self.opener = button("", partial(edit, edit="open"), "small")
        self.edit = edit
        self.picker: Picture | None = None
        super().__init__([styled(widgets.HBox([*line, self.box, self.opener]), "line")])
        styled(self, "field", f"field-{field['name']}")

    def _as_text(self, value: object) -> str:
        return ("yes" if value else "") if self.control == "flag" else str(value or "")

    def paint(self, field: Page) -> None:
        show(self, field["shown"])
        if self.control == "choice" and list(self.box.options) != field["choices"]:
            self.box.options = field["choices"]
        if self.control == "lines":
            self.box.rows = min(field["text"].count("\n") + 2, 7)
        self.box.value = bool(field["text"]) if self.control == "flag" else field["text"]
        self.opener.description = field["opener"]
        show(self.opener, field["opener"])
        if field["picker"] and self.picker is None:
            self.picker = Picture(lambda do, **details: self.edit(edit=do, **details))
            self.children += (self.picker,)
        if self.picker is not None:
            self.picker.view = {"svg": field["picker"]}


class FormBox(widgets.VBox):
    """Its controls are made when it is first painted, so a form that stays closed costs nothing."""

    def __init__(self, name: str, tell: Tell) -> None:
        super().__init__()
        self.edit = partial(tell, do="edit", form=name)
        self.fields: list[_Field] = []
        styled(self, "form", f"form-{name}")

    def _build(self, page: Page) -> None:
        self.fields = [_Field(field, partial(self.edit, field=field["name"])) for field in page["fields"]]
        self.more = button("", partial(self.edit, edit="unfold"), "small", "quiet")
        presets = [
            button(label, partial(self.edit, edit="preset", name=name), "small")
            for label, name in page.get("presets", ())
        ]
        heading = (
            [styled(widgets.HBox([styled(widgets.HTML(page["presets_label"]), "label"), *presets]), "line")]
            if presets
            else []
        )
        self.children = (*heading, *self.fields, self.more)

    def paint(self, page: Page) -> None:
        if not self.fields:
            self._build(page)
        for field, state in zip(self.fields, page["fields"], strict=True):
            field.paint(state)
        self.more.description = page["more"]
        show(self.more, page["more"])
