"""Read and use a presenter's page, as a person would."""

from cardkit.coach.opponent import Computer
from cardkit.ui.live.game import LiveGame, Viewer
from cardkit.ui.parts import every
from cardkit.ui.table.table import Table


def table_at(state, people=(0,), names=(), opponent=None):
    """A table with no clock: the computer moves at each "tick"."""
    return Table(Viewer(LiveGame(state, people, names, opponent or Computer())))


def parts_in(page, name=None):
    """Every part of the page, or those that make up the one with this name."""
    parts = list(every(page.parts))
    return parts if name is None else list(every([part for part in parts if part["name"] == name]))


def shown(page, name=None):
    """The HTML and SVG of the page, or of one part."""
    return "".join(part.get("html") or part.get("svg", "") for part in parts_in(page, name))


def buttons(page, name=None):
    """Each button's label, and whether it can be pressed."""
    return {part["label"]: part["enabled"] for part in parts_in(page, name) if part["kind"] == "button"}


def timer(page):
    """The message that the page sends by itself after a pause, if any."""
    return next((part["message"] for part in parts_in(page) if part["kind"] == "timer"), None)


def send(presenter, do, *route, **details):
    return presenter.handle({"do": do, "to": route, **details})


def press(presenter, label):
    part = next(
        part for part in parts_in(presenter.page()) if part["kind"] == "button" and part["label"] == label
    )
    assert part["enabled"], label
    return presenter.handle(part["message"])


def type_in(presenter, *route, **texts):
    for name, text in texts.items():
        page = send(presenter, "type", *route, field=name, text=text)
    return page


def waited_out(presenter):
    """The page once its timers have all run."""
    page = presenter.page()
    while message := timer(page):
        page = presenter.handle(message)
    return page
