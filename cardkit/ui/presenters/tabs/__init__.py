"""The desk's tabs after the first, in the order shown. A new one is a file here and a line in `TABS`."""

from cardkit.ui.presenters.tabs.base import Tab
from cardkit.ui.presenters.tabs.position import PositionTab

TABS: tuple[type[Tab], ...] = (PositionTab,)
