"""A score sheet that shows as its page in a notebook. Only showing it loads Jupyter's widgets."""

from __future__ import annotations

from typing import Any

from cardkit.referee.sheet import Sheet
from cardkit.ui.sheet.sheet import SheetPage


class ScoreSheet(Sheet):
    def _repr_mimebundle_(self, **options: Any) -> dict[str, Any]:
        from cardkit.ui.shells.widget import Widget

        return Widget(SheetPage(self))._repr_mimebundle_(**options)
