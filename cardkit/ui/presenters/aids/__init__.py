"""The aids that a table offers, in the order of their tools."""

from cardkit.ui.presenters.aids.aid import Aid
from cardkit.ui.presenters.aids.export import Export
from cardkit.ui.presenters.aids.hint import Hint
from cardkit.ui.presenters.aids.levels import Levels
from cardkit.ui.presenters.aids.projector import Projector
from cardkit.ui.presenters.aids.review import Reviewing
from cardkit.ui.presenters.aids.rules_card import RulesCard
from cardkit.ui.presenters.aids.saving import Saving
from cardkit.ui.presenters.aids.solver import Solving

AIDS: list[type[Aid]] = [
    Hint,
    Solving,
    Reviewing,
    Saving,
    Export,
    RulesCard,
    Projector,
    Levels,
]
