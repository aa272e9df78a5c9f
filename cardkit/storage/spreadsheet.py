"""Tables for Excel, in which what people typed stays text."""

from __future__ import annotations

import csv
import io
import re
from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction

from cardkit.notation.text import voice

Rows = Iterable[Sequence[object]]  # the first is the header; a cell is a number, None, or anything worded

_FORMULA = re.compile(r"\s*[=+\-@＝＋－＠]")
_CONTROL = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")  # xlsx cannot hold these
_WIDEST = 60


def _cell(value: object) -> int | float | str:
    if isinstance(value, int | float | Fraction) and not isinstance(value, bool):
        return int(value) if value == int(value) else float(value)
    return "" if value is None else _CONTROL.sub(" ", voice().word(value))


def csv_bytes(rows: Rows) -> bytes:
    """UTF-8 with a BOM, which Excel needs for Chinese. Text that it would run as a formula gets a ' in front."""
    file = io.StringIO()
    csv.writer(file).writerows(
        [f"'{cell}" if isinstance(cell, str) and _FORMULA.match(cell) else cell for cell in map(_cell, row)]
        for row in rows
    )
    return file.getvalue().encode("utf-8-sig")


def xlsx_bytes(sheets: Mapping[str, Rows]) -> bytes:
    """Every cell but a number is set to text, an empty one too, so that a 3/52 typed in it is not a date."""
    from openpyxl import Workbook
    from openpyxl.styles import Font
    from openpyxl.utils import get_column_letter

    book, file = Workbook(), io.BytesIO()
    book.remove(book.worksheets[0])
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        sheet.freeze_panes = "A2"
        widths: dict[int, int] = {}
        for line, row in enumerate(rows, 1):
            for column, value in enumerate(map(_cell, row), 1):
                cell = sheet.cell(line, column, None if value == "" else value)
                if isinstance(value, str):
                    cell.data_type, cell.number_format = "s", "@"
                if line == 1:
                    cell.font = Font(bold=True)
                width = sum(1 if char.isascii() else 2 for char in str(value))
                widths[column] = max(widths.get(column, 8), min(width, _WIDEST))
        for column, width in widths.items():
            sheet.column_dimensions[get_column_letter(column)].width = width + 2
    book.save(file)
    return file.getvalue()
