"""Spreadsheets, printable pages, and jobs on an executor."""

import csv
import io
from concurrent.futures import ProcessPoolExecutor
from fractions import Fraction
from multiprocessing import get_context

from openpyxl import load_workbook

from cardkit.draw.html import fill
from cardkit.jobs import results_of
from cardkit.storage.spreadsheet import csv_bytes, xlsx_bytes

ROWS = [["姓名", "=1+1", "@x", "0001", "a\x00b"], [-3, Fraction(-3, 2), None, "3/52", 'a,"b"\nc']]


def test_a_csv_keeps_numbers_and_disarms_formulas():
    data = csv_bytes(ROWS)
    assert data.startswith(b"\xef\xbb\xbf")
    assert list(csv.reader(io.StringIO(data.decode("utf-8-sig")))) == [
        ["姓名", "'=1+1", "'@x", "0001", "a b"],
        ["-3", "-1.5", "", "3/52", 'a,"b"\nc'],
    ]


def test_an_xlsx_holds_text_as_text_and_its_empty_cells_are_set_to_text():
    header, row = load_workbook(io.BytesIO(xlsx_bytes({"成绩": ROWS})))["成绩"].rows
    assert [(cell.value, cell.data_type) for cell in header[:2]] == [("姓名", "s"), ("=1+1", "s")]
    assert [cell.value for cell in row[:4]] == [-3, -1.5, None, "3/52"]
    assert [cell.number_format for cell in row[:4]] == ["General", "General", "@", "@"]


def test_a_documents_title_stays_text():
    assert "<title>&lt;b&gt;</title>" in fill("page", title="<b>")


def test_a_lambda_runs_in_a_fresh_process_and_results_keep_their_order():
    step = 3
    with ProcessPoolExecutor(2, get_context("spawn")) as pool:
        assert list(results_of(lambda job: job * step, range(5), pool)) == [0, 3, 6, 9, 12]
