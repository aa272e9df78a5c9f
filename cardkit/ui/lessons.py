"""The lessons in one language, and JupyterLab's settings for them."""

from __future__ import annotations

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from cardkit.games.catalogue import catalogue
from cardkit.notation.text import Language, current_language
from cardkit.storage.files import json_text, write_atomically
from cardkit.ui.assets import asset_folder

Notebook = dict[str, Any]

FIRST_LESSON = "00-start.ipynb"
_HOW_TO_RUN = {
    "en": "> **To bring this lesson to life,** choose **Run ▸ Run All Cells** from the menu.",
    "zh": "> **让这一课动起来：** 在菜单里选 **运行 ▸ 运行所有单元格**，牌桌、裁定和图表就会出现。",
}


def _tags(cell: Notebook) -> list[str]:
    tags: list[str] = cell["metadata"].get("tags", [])
    return tags


def in_one_language(notebook: Notebook) -> Notebook:
    """The lesson in the current language. The stored outputs are English, so a Chinese copy keeps only pictures."""
    language: Language = current_language()
    title, *cells = (
        dict(cell) for cell in notebook["cells"] if ("zh" if language == "en" else "en") not in _tags(cell)
    )
    code = [cell for cell in cells if cell["cell_type"] == "code"]
    if language == "zh":
        rest = "".join(code[0]["source"]).removeprefix("import cardkit\n").lstrip("\n")
        code[0]["source"] = f'import cardkit\n\ncardkit.set_language("zh")\n{rest}'
        for cell in code:
            data = cell["outputs"][-1]["data"] if "picture" in _tags(cell) else None
            if "gallery" in _tags(cell):
                data = {"text/html": catalogue()._repr_html_()}
            cell["outputs"] = [{"output_type": "display_data", "metadata": {}, "data": data}] if data else []
            cell["execution_count"] = None
    note = {"cell_type": "markdown", "id": "how-to-run", "metadata": {}, "source": _HOW_TO_RUN[language]}
    return notebook | {"cells": [title, note, *cells]}


def _add_file(path: Path, content: object) -> None:
    """A file that is there holds somebody's settings, and is left alone."""
    path.parent.mkdir(parents=True, exist_ok=True)
    if not path.exists():
        write_atomically(path, json_text(content))


def lessons() -> Iterator[tuple[str, Notebook]]:
    """Each lesson's file name, and the lesson in the current language."""
    for source in sorted(asset_folder("notebooks").glob("*.ipynb")):
        yield source.name, in_one_language(json.loads(source.read_bytes()))


def lab_settings(folder: Path) -> Path:
    """A settings folder that gives JupyterLab menus in the current language. The user's own is left as it is."""
    settings = folder / ".jupyterlab"
    locale = "zh_CN" if current_language() == "zh" else "en"
    _add_file(settings / "@jupyterlab/translation-extension/plugin.jupyterlab-settings", {"locale": locale})
    _add_file(
        settings / "@jupyterlab/apputils-extension/notification.jupyterlab-settings", {"fetchNews": "false"}
    )
    return settings
