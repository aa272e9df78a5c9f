"""A class list as people really save it."""

import io
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from openpyxl import Workbook

from cardkit import CardkitError
from cardkit.classroom.roster import read_roster
from cardkit.classroom.tables import LARGEST_FILE, Given
from tests.classroom.teacher import workbook

CLASS = [("0001", "张伟"), ("0002", "李欣怡"), ("0010", "张伟")]
CLEAN = "学号,姓名\n0001,张伟\n0002,李欣怡\n0010,张伟\n"


def read(data):
    roster = read_roster(Given(Path("list"), data.encode() if isinstance(data, str) else data))
    return [(person.id, person.name) for person in roster.people]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "gbk", "utf-16"])
@pytest.mark.parametrize("delimiter", ",;\t，")
def test_encodings_and_delimiters(encoding, delimiter):
    assert read(CLEAN.replace(",", delimiter).replace("\n", "\r\n").encode(encoding)) == CLASS


@pytest.mark.parametrize(
    "data",
    [
        "高二（3）班学生姓名表,,\n2024 年 9 月\n\n序号,姓 名,学号\n1,张　伟,0001\n,,\n2,李欣怡,0002\n3,张伟,0010\n合计,3人\n",
        'Class 3, autumn\nStudent Name;Notes;Student ID\n张伟;"late, often";0001\n李欣怡;;0002\n张伟;;0010',
        'id,name\n="0001",张伟\n\'0002, 李欣怡\u200b\nid,name\n0010,张伟\n',
        "学号,姓名,学号,姓名\n0001,张伟,0010,张伟\n0002,李欣怡,,\n",
        "学号,姓,名\n0001,张,伟\n0002,李,欣怡\n0010,张,伟\n",
        "三班\n张伟,0001\n李欣怡,0002\n张伟,0010\n",
        "学号 姓名\n0001 张伟\n0002 李欣怡\n0010 张伟\n",
        workbook([["名单"], [], [None, "姓名（必填）", "学号"], *([None, name, id_] for id_, name in CLASS)]),
    ],
    ids=range(8),
)
def test_layouts(data):
    assert read(data) == CLASS


def test_a_workbook_shows_its_numbers_and_formulas_as_typed():
    book, file = Workbook(), io.BytesIO()
    for row in (["ID", "Name"], [7, "=1+1"], [20240001.0, "Ann"]):
        book.active.append(row)
    book.active["A2"].number_format = "0000"
    book.save(file)
    assert read(file.getvalue()) == [("0007", "=1+1"), ("20240001", "Ann")]


@pytest.mark.parametrize(
    "data",
    [
        "张伟\n\n班超\n张伟",
        "高一 2 班名单\n1. 张伟\n2. 班超\n3. 张伟\n",
        "姓名\n张伟\n班超\n张伟\n",
        "张伟、班超、张伟",
    ],
)
def test_a_bare_list(data):
    assert read(data.encode("gbk")) == [("", "张伟"), ("", "班超"), ("", "张伟")]


def inflating():
    file = io.BytesIO()
    with ZipFile(file, "w", ZIP_DEFLATED) as archive:
        archive.writestr("xl/sharedStrings.xml", bytes(LARGEST_FILE + 1))
    return file.getvalue()


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (CLEAN + "\n2,王芳", "Row 6: the ID “2” is in row 3 too"),
        (CLEAN + "0011,", "Row 5: “0011” has no name"),
        (CLEAN + "1.10101E+17,王芳", "Row 5: Excel has rounded"),
        (CLEAN + "0011,Smith, John", "Row 5: it has more cells"),
        (CLEAN + "0011," + "x" * 101, "Row 5: .* over 100"),
        ('ID,Name\n1,"Ann\n2,Bob\n3,Cy\n', "Row 2: .* quotation mark"),
        ("Smith,John\nLee,Ann\n", "Row 1: there are several columns"),
        ("", "this has 0"),
        ("Name\n" + "Ann\n" * 2001, "1 to 2000"),
        ("Ann\n" * 5001, "over 5000 rows"),
        (b"\xd0\xcf\x11\xe0 and more", "old .xls"),
        (workbook(CLASS)[:-300], "damaged"),
        (bytes(LARGEST_FILE + 1), "over 10 MB"),
        (inflating(), "over 10 MB"),
    ],
    ids=range(14),
)
def test_what_is_in_doubt_is_refused_with_its_row_and_cause(data, message):
    with pytest.raises(CardkitError, match=f"^list: .*{message}"):
        read(data)
