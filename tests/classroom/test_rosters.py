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


NAMES = ["王一凡", "李思", "鲁班"]
IDS = ["2601", "2602", "2603"]


def sheets(**tables):
    book, file = Workbook(), io.BytesIO()
    for title, rows in tables.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book.save(file)
    return file.getvalue()


@pytest.mark.parametrize(
    "data",
    [
        "某某中学\n高一（3）班\n王一凡\n李 思\n鲁班\n共3人\n班主任：周某",
        "王一凡 李 思 鲁班",
        "1.王一凡 2.李思\n3.鲁班",
        "第一组：王一凡、李思\n第二组：鲁班。",
        "王一凡，李思，鲁班",
        "组别,姓名\n一,王一凡、李思\n二,鲁班",
        "序号,学员姓名,序号,学员姓名\n1,王一凡,3,鲁班\n2,李思,,\n制表人,周某,,",
        "姓名,分数\n王一凡,1\n李思,2\n鲁班,3\n平均分,2\nMax,3\n及格率,0\n2026年9月1日,\n男生2人 女生1人,",
        "班主任,家长姓名,姓名\n周老师,王建,王一凡\n周老师,李建,李思\n周老师,鲁建,鲁班",
        "ID,Start time,Email,Name,What is your name?\n1,9:00,,,王一凡\n2,9:00,,,李思\n3,9:01,,,鲁班",
    ],
    ids=range(10),
)
def test_lists_without_ids(data):
    assert read(data) == [("", name) for name in NAMES]


@pytest.mark.parametrize(
    "data",
    [
        "2601,王一凡,2603,鲁班\n2602,李思,,",
        "1,2601,王一凡\n2,2602,李思\n3,2603,鲁班",
        "名单\n2601王一凡\n2602李思\n2603鲁班",
        "王一凡 2601\n李思 2602\n鲁班 2603",
        "名,姓氏,学号\n一凡,王,2601\n思,李,2602\n班,鲁,2603\n,总平均,",
        "*学籍辅号,姓名 Name\n2601,王一凡\n2602,李思\n2603,鲁班\n注：请核对,\n第1页,",
        "Student,ID,SIS User ID\nPoints Possible,,\n王一凡,2601,\n李思,2602,\n鲁班,2603,",
        "序号,提交答卷时间,1.请输入您的姓名,2.你的学号是？\n1,9,王一凡,2601\n2,9,李思,2602\n3,9,鲁班,2603\n4,9,李思,2602",
        "<table><tr><td colspan=3>名单</table><table><tr><th>班级<th>学号<th>姓名<tr><td rowspan=3>一<td>2601<td><b>王</b>一凡"
        "<tr><td>2602<td>李&nbsp;思<tr><td>2603<td>鲁班</table>",
        '<?xml version="1.0"?><Workbook><Worksheet ss:Name="a"><Table>'
        + "".join(
            f'<Row><Cell ss:Index="2"><Data>{id_}</Data></Cell><Cell><Data>{name}</Data></Cell></Row>'
            for id_, name in [("学号", "姓名"), *zip(IDS, NAMES, strict=True)]
        ),
        sheets(
            说明=[["字段", "要求"], ["姓名", "必填"], ["学号", "必填"]],
            缺勤=[["姓名"], ["李思"]],
            全班=[["学号", "姓名"], *zip(IDS, NAMES, strict=True)],
        ),
    ],
    ids=range(11),
)
def test_lists_with_ids(data):
    assert read(data) == list(zip(IDS, NAMES, strict=True))


def test_odd_ids_are_students():
    assert read("学号,姓名\n1班01,王一凡\n26 01,李思\n共2人,男女各一") == [
        ("1班01", "王一凡"),
        ("26 01", "李思"),
    ]


def test_odd_names_are_students():
    names = ["Max", "Bob List", "-x", '=HYPERLINK("http://a")', "<script>alert(1)</script>", "Student 2"]
    assert read(workbook([["Name"], *([name] for name in names)])) == [("", name) for name in names]


@pytest.mark.parametrize(
    "data",
    [
        "1班\n学号,姓名\n1,王一凡\n2班\n学号,姓名\n2,李思",
        "1班,,2班,\n学号,姓名,学号,姓名\n1,王一凡,2,李思",
        "1班\n王一凡\n2班\n李思",
        sheets(**{"1班": [["王一凡"], ["鲁班"]], "2班": [["李思"]]}),
    ],
    ids=range(4),
)
def test_two_classes_are_refused_by_name(data):
    with pytest.raises(CardkitError, match="“1班”, “2班”"):
        read(data)


def test_names_under_an_unknown_heading_are_not_dropped():
    with pytest.raises(CardkitError, match="Head that column"):
        read("学号,大名\n1,王一凡")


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
        (b"\xd0\xcf\x11\xe0 and more", "damaged"),
        (workbook(CLASS)[:-300], "damaged"),
        (bytes(LARGEST_FILE + 1), "over 10 MB"),
        (inflating(), "over 10 MB"),
    ],
    ids=range(14),
)
def test_what_is_in_doubt_is_refused_with_its_row_and_cause(data, message):
    with pytest.raises(CardkitError, match=f"^list: .*{message}"):
        read(data)
