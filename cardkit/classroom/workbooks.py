"""The sheets of a workbook, or of the web page that a school's system calls one, as rows of text."""

from __future__ import annotations

import io
import sys
import warnings
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import closing, suppress
from datetime import date
from html.parser import HTMLParser
from typing import TYPE_CHECKING

from cardkit.classroom import messages as say
from cardkit.notation.errors import CardkitError

if TYPE_CHECKING:
    from openpyxl.worksheet._read_only import ReadOnlyWorksheet

Sheets = list[tuple[str, list[list[str]]]]  # each with its title

_LONGEST_SPAN = 50  # rows or columns


def workbook_sheets(data: bytes) -> Sheets:
    """Those that are not hidden.

    Calamine reads every format. Where openpyxl can read a file it comes first, since it runs in a browser too,
    and only it tells the 0007 that a cell shows, and a formula that was never worked out.
    """
    with suppress(Exception):  # openpyxl passes on whatever its zip and XML readers raise
        if sheets := _xlsx_sheets(data):
            return sheets
    if sys.platform == "emscripten":
        raise CardkitError(say.ONLY_XLSX)
    from python_calamine import CalamineError, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

    try:
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        return [
            (each.name, _texts(book.get_sheet_by_name(each.name).to_python(skip_empty_area=False)))
            for each in book.sheets_metadata
            if each.visible == SheetVisibleEnum.Visible and each.typ == SheetTypeEnum.WorkSheet
        ]
    except BaseException as error:  # Rust's panic at a damaged file is no Exception
        if not isinstance(error, CalamineError | OSError) and type(error).__name__ != "PanicException":
            raise
        raise CardkitError(say.NOT_A_WORKBOOK) from None


def _texts(rows: Iterable[Iterable[object]]) -> list[list[str]]:
    return [list(map(_text, row)) for row in rows]


def _text(value: object, number_format: str = "") -> str:
    if isinstance(value, date):
        return value.strftime("%Y-%m-%d")
    if isinstance(value, int | float) and not isinstance(value, bool):
        zeros = len(number_format) if set(number_format) == {"0"} else 0
        return f"{value:.15g}".zfill(zeros) if value % 1 == 0 else f"{value:.12g}"
    return "" if value is None else str(value)


def _xlsx_sheets(data: bytes) -> Sheets:
    from openpyxl import load_workbook

    with (
        warnings.catch_warnings(action="ignore"),
        closing(load_workbook(io.BytesIO(data), read_only=True, data_only=True)) as values,
        closing(load_workbook(io.BytesIO(data), read_only=True)) as formulas,
    ):
        shown = (sheet for sheet in values.worksheets if sheet.sheet_state == "visible")
        return [(sheet.title, list(_xlsx_rows(sheet, formulas[sheet.title]))) for sheet in shown]


def _xlsx_rows(values: ReadOnlyWorksheet, formulas: ReadOnlyWorksheet) -> Iterator[list[str]]:
    values.reset_dimensions()  # some programs state them wrongly
    formulas.reset_dimensions()
    for cells, typed in zip(values.rows, formulas.values, strict=True):
        row = [
            _text(formula if cell.value is None else cell.value, cell.number_format or "")
            for cell, formula in zip(cells, typed, strict=True)
        ]
        while row and not row[-1]:
            row.pop()
        yield row


def page_sheets(text: str) -> Sheets:
    """The tables of an HTML page, or of Excel 2003's XML."""
    reader = _Tables()
    reader.feed(text)
    reader.close()
    return reader.sheets


class _Tables(HTMLParser):
    """Such pages often leave their cells unclosed, so each tag ends the one before it."""

    def __init__(self) -> None:
        super().__init__()
        self.sheets: Sheets = []
        self.title, self.in_cell = "", False
        self.covered = defaultdict[int, set[int]](set)  # by merged cells: each row's columns

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        given = {name.removeprefix("ss:"): value or "" for name, value in attrs}
        tag = tag.removeprefix("ss:")
        if tag == "worksheet":
            self.title = given.get("name", "")
        elif tag == "table":
            self.sheets.append((self.title, []))
            self.covered.clear()
        elif tag in ("tr", "row") and self.sheets:
            self.sheets[-1][1].append([])
        elif tag in ("td", "th", "cell") and self.sheets and self.sheets[-1][1]:
            self._begin_cell(self.sheets[-1][1], given)
            return
        elif tag not in ("script", "style", "comment"):
            self.handle_data(" " * (tag == "br"))
            return
        self.in_cell = False

    def _begin_cell(self, rows: list[list[str]], given: dict[str, str]) -> None:
        def number(name: str) -> int:
            return min(int(given[name][:4]), _LONGEST_SPAN) if given.get(name, "").isdecimal() else 0

        line, row = len(rows), rows[-1]
        while len(row) in self.covered[line] or len(row) < number("index") - 1:
            row.append("")
        across = number("colspan") or number("mergeacross") + 1
        for down in range(number("rowspan") or number("mergedown") + 1):
            self.covered[line + down].update(range(len(row), len(row) + across))
        row.append("")
        self.in_cell = True

    def handle_endtag(self, tag: str) -> None:
        self.in_cell &= tag.removeprefix("ss:") not in ("td", "th", "cell", "tr", "table")

    def handle_data(self, data: str) -> None:
        if self.in_cell:
            self.sheets[-1][1][-1][-1] += data
