"""The tools that a table offers, in the order of their buttons."""

from cardkit.ui.table.tools.export import Export
from cardkit.ui.table.tools.hint import Hint
from cardkit.ui.table.tools.levels import Levels
from cardkit.ui.table.tools.projector import Projector
from cardkit.ui.table.tools.review import Reviewing
from cardkit.ui.table.tools.rules_card import RulesCard
from cardkit.ui.table.tools.saving import Saving
from cardkit.ui.table.tools.solver import Solving
from cardkit.ui.table.tools.tool import Tool

TOOLS: list[type[Tool]] = [
    Hint,
    Solving,
    Reviewing,
    Saving,
    Export,
    RulesCard,
    Projector,
    Levels,
]
