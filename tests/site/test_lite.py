"""A lesson on JupyterLite, reached from its chapter."""

from playwright.sync_api import expect

from tests.browser.lab import press, tap
from tests.site.hosting import browsing

_NOTEBOOK = "window.jupyterapp?.shell.currentWidget"
_CELLS = f"{_NOTEBOOK}.content.model.toJSON().cells"


def test_a_lesson_runs_and_its_table_desk_and_exercises_work(site):
    with browsing(height=20_000) as context:  # so tall that every cell is drawn
        page = context.new_page()
        page.goto(f"{site}zh/lessons/02-go.html")
        page.get_by_text("在浏览器里运行这一课").click()
        page.wait_for_function(f"{_NOTEBOOK}?.sessionContext?.session?.kernel?.status === 'idle'")
        page.evaluate("jupyterapp.commands.execute('notebook:run-all-cells')")
        page.wait_for_function(f"{_CELLS}.every(cell => cell.cell_type !== 'code' || cell.execution_count)")
        outputs = [output for cell in page.evaluate(_CELLS) for output in cell.get("outputs", [])]
        errors = [output["traceback"] for output in outputs if output["output_type"] == "error"]
        assert [[line[:4] for line in lines] for lines in errors] == [["不合规则"]]

        table = page.locator(".cardkit-table").first
        tap(table, "E5")
        expect(table.locator(".cardkit-log")).to_contain_text("2. 白方")

        desk = page.locator(".cardkit-desk").first
        press(desk, "清空")
        expect(desk).to_contain_text("还缺")

        exercises = page.locator(".cardkit-exercises").first
        press(exercises, "看解答")
        expect(exercises).to_contain_text("答案：")
