"""A lesson on JupyterLite, reached from its chapter."""

import re

from playwright.sync_api import expect

from tests.browser.lab import press, tap
from tests.site.hosting import browsing

_NOTEBOOK = "window.jupyterapp?.shell.currentWidget"
_CELLS = f"{_NOTEBOOK}.content.model.toJSON().cells"


def widget_of(page, name):
    """Only the cells in view are drawn."""
    index = next(n for n, cell in enumerate(page.evaluate(_CELLS)) if f".{name}(" in cell["source"])
    page.evaluate(f"{_NOTEBOOK}.content.scrollToItem({index}, 'start').then(() => null)")
    return page.locator(f".cardkit-widget.cardkit-{name}").first


def test_a_lesson_runs_and_its_table_desk_and_exercises_work(site):
    with browsing() as context:
        page = context.new_page()
        page.goto(f"{site}zh/lessons/02-go.html")
        page.get_by_text("在浏览器里运行这一课").click()
        page.wait_for_function(f"{_NOTEBOOK}?.sessionContext?.session?.kernel?.status === 'idle'")
        page.evaluate("void jupyterapp.commands.execute('notebook:run-all-cells')")
        page.wait_for_function(f"{_CELLS}.every(cell => cell.cell_type !== 'code' || cell.execution_count)")
        outputs = [output for cell in page.evaluate(_CELLS) for output in cell.get("outputs", [])]
        assert not [output for output in outputs if output["output_type"] == "error"]
        in_red = "".join("".join(output["text"]) for output in outputs if output.get("name") == "stderr")
        assert re.fullmatch("不合规则（R6）.*\n", in_red)

        table = widget_of(page, "table")
        tap(table, "E5")
        expect(table.locator(".cardkit-log")).to_contain_text("2. 白方")

        desk = widget_of(page, "desk")
        press(desk, "清空")
        expect(desk).to_contain_text("还缺")

        exercises = widget_of(page, "exercises")
        press(exercises, "看解答")
        expect(exercises).to_contain_text("答案：")
