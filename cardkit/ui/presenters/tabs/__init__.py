"""The desk's tabs after the first, in the order shown. A new one is a file here and a line in `TABS`."""

from cardkit.ui.presenters.tabs.base import Tab
from cardkit.ui.presenters.tabs.file import FileTab
from cardkit.ui.presenters.tabs.position import PositionTab
from cardkit.ui.presenters.tabs.sheet import SheetTab

TABS: tuple[type[Tab], ...] = (SheetTab, PositionTab, FileTab)
