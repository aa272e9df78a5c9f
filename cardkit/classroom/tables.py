"""CSV and xlsx files as people save them, read into rows of text."""

from __future__ import annotations

import csv
import io
import re
import warnings
from collections.abc import Iterable, Iterator
from contextlib import closing
from datetime import date
from pathlib import Path
from typing import Any, NamedTuple
from zipfile import ZipFile

from cardkit.core.files import read_file
from cardkit.notation.errors import CardkitError
from cardkit.notation.text import Text, labelled

LARGEST_FILE = 10_000_000  # bytes, and for a workbook also once it is unpacked
MOST_ROWS = 5000
MOST_COLUMNS = 500

_UNSEEN = re.compile("[\x00-\x08\x0e-\x1f\x7f\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff\ufffe\uffff]")
_KEPT_AS_TEXT = re.compile(r"""'(?=[\d=+\-@＝＋－＠])(.*)|="([^"]*)\"""")  # '0001 and ="0001"
_OLD_EXCEL = b"\xd0\xcf\x11\xe0"


class Given(NamedTuple):
    """A file that the teacher gave: on disk, or else uploaded, with its `data`."""

    path: Path
    data: bytes | None = None

    @property
    def name(self) -> str:
        return self.path.name.encode(errors="replace").decode()

    def read(self) -> bytes:
        data = read_file(self.path, LARGEST_FILE) if self.data is None else self.data
        _check_size(len(data))
        return data


class Row(NamedTuple):
    """`number` is as a spreadsheet shows it."""

    number: int
    cells: list[str]

    def at(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""


Table = list[Row]


def in_row(row: int, text: Text) -> Text:
    return Text("Row {n}: {text}", "第 {n} 行：{text}", n=row, text=text)


def in_file(file: Given, text: Text) -> Text:
    return labelled(file.name, text)


def one_line(text: str) -> str:
    return " ".join(_UNSEEN.sub("", text).split())


def read_tables(data: bytes) -> list[Table]:
    """A workbook's sheets, the open one first; or a CSV file's one table. Empty rows and sheets are left out."""
    if data.startswith(_OLD_EXCEL):
        raise CardkitError(
            Text(
                "This is an old .xls file, or has a password. Save it as .xlsx or CSV, with no password.",
                "这是旧版的 .xls 文件，或者设了密码。请另存为不带密码的 .xlsx 或 CSV。",
            )
        )
    tables = _workbook(data) if data.startswith(b"PK\x03\x04") else [_delimited(data)]
    return [table for table in tables if table]


def _check_size(size: int) -> None:
    if size > LARGEST_FILE:
        raise CardkitError(Text("The file is over {n} MB.", "文件超过了 {n} MB。", n=LARGEST_FILE // 10**6))


def _table(rows: Iterable[list[str]]) -> Table:
    table: Table = []
    for number, cells in enumerate(rows, 1):
        if not "".join(cells).strip():
            continue
        if len(table) == MOST_ROWS or any(cells[MOST_COLUMNS:]):
            raise CardkitError(
                Text(
                    "The table has over {rows} rows or {columns} columns.",
                    "表格超过了 {rows} 行或 {columns} 列。",
                    rows=MOST_ROWS,
                    columns=MOST_COLUMNS,
                )
            )
        table.append(Row(number, [_plain(cell) for cell in cells[:MOST_COLUMNS]]))
    return table


def _plain(cell: str) -> str:
    kept = _KEPT_AS_TEXT.fullmatch(cell := one_line(cell))
    return (kept[1] or kept[2]) if kept else cell


def _delimited(data: bytes) -> Table:
    from charset_normalizer import from_bytes

    found = from_bytes(data, threshold=0.3, cp_isolation=["utf_8", "gb18030", "utf_16", "cp1252"]).best()
    if found is None:
        raise CardkitError(
            Text("This is neither CSV text nor an xlsx workbook.", "这既不是 CSV 文本，也不是 xlsx 工作簿。")
        )
    text = str(found)
    lines = re.sub('"[^"\n]*"', "", text[:100_000]).splitlines()
    delimiter = max("\t;,，；", key=lambda sign: sum(sign in line for line in lines))
    reader = csv.reader(io.StringIO(text, newline=""), delimiter=delimiter, skipinitialspace=True)
    try:
        return _table(_on_own_lines(reader, delimiter))
    except csv.Error:
        raise _open_quote(reader.line_num) from None


def _on_own_lines(rows: Iterable[list[str]], delimiter: str) -> Iterator[list[str]]:
    """A stray quotation mark would silently make one cell of the rows below it."""
    for number, cells in enumerate(rows, 1):
        if any(cell.count("\n") > (1 if delimiter in cell else 5) for cell in cells):
            raise _open_quote(number)
        yield cells


def _open_quote(row: int) -> CardkitError:
    return CardkitError(
        in_row(
            row,
            Text(
                "a cell is far too long. Is a quotation mark not closed?", "有一格过长，是不是少了一个引号？"
            ),
        )
    )


def _workbook(data: bytes) -> list[Table]:
    from openpyxl import load_workbook

    try:
        with ZipFile(io.BytesIO(data)) as archive, warnings.catch_warnings(action="ignore"):
            _check_size(sum(member.file_size for member in archive.infolist()))
            with (
                closing(load_workbook(io.BytesIO(data), read_only=True, data_only=True)) as values,
                closing(load_workbook(io.BytesIO(data), read_only=True)) as formulas,
            ):
                shown = [sheet for sheet in values.worksheets if sheet.sheet_state == "visible"]
                shown.sort(key=lambda sheet: sheet is not values.active)
                return [_sheet(sheet, formulas[sheet.title]) for sheet in shown]
    except CardkitError:
        raise
    except Exception:  # openpyxl passes on whatever its zip and XML readers raise
        raise CardkitError(
            Text("This is not an xlsx workbook, or it is damaged.", "这不是 xlsx 工作簿，或者文件已损坏。")
        ) from None


def _sheet(values: Any, formulas: Any) -> Table:
    values.reset_dimensions()  # some programs state them wrongly
    formulas.reset_dimensions()
    table = _table(
        list(map(_cell_text, cells, typed)) for cells, typed in zip(values.rows, formulas.values, strict=True)
    )
    width = max((len(row.cells) for row in table), default=0)
    return [Row(row.number, row.cells + [""] * (width - len(row.cells))) for row in table]


def _cell_text(cell: Any, formula: object) -> str:
    """What the cell shows; or its formula, if that has never been worked out."""
    value = formula if cell.value is None else cell.value
    if isinstance(value, date):
        return value.strftime("%Y-%m-%d")
    if isinstance(value, int | float) and not isinstance(value, bool):
        zeros = len(cell.number_format) if set(cell.number_format) == {"0"} else 0
        return f"{value:.15g}".zfill(zeros) if value == int(value) else f"{value:.12g}"
    return "" if value is None else str(value)
