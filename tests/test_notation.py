"""Cards, numbers and formulas as people type them."""

from fractions import Fraction
from math import comb

import pytest
from hypothesis import given
from hypothesis import strategies as st

import cardkit
from cardkit.notation.cards import read_cards
from cardkit.notation.formula import read_formula
from cardkit.notation.numbers import read_number
from cardkit.notation.text import Text, Voice, Who, number_text


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        *((typed, "AS") for typed in ["AS", "as", "A♠", "♠A", "♠️A", "黑桃A", "黑桃 A", "ＡＳ", "sa"]),
        ("方塊4，紅心T、草花K", "4D 10H KC"),
        ("大花 小王 big joker SJ", "大王 小王 大王 小王"),
        ("99大王", "9 9 大王"),
        ("1010 tt", "10 10 10 10"),
        ("asjh", "AS JH"),
        ("黑桃AKQ红桃2", "AS KS QS 2H"),
        (["9h", 9], "9H 9"),
        ("", ""),
    ],
)
def test_cards(typed, meant):
    assert " ".join(read_cards(typed)) == meant


@pytest.mark.parametrize("typed", ["1", "11S", "AX", "黑桃", "ASS", "王"])
def test_what_is_not_a_card_is_named(typed):
    with pytest.raises(cardkit.CardkitError, match=f"“{typed}” is not a card"):
        read_cards(f"AS {typed}")


@pytest.mark.parametrize(
    "typed", ["3¾", "3又3/4", "3 3/4", "15/4", "3.75", 3.75, "３．７５", "１５／４", "三又四分之三"]
)
def test_three_and_three_quarters(typed):
    assert read_number(typed) == Fraction(15, 4)


def test_other_numbers():
    typed = ["184半", "−2", "-1½", "一百八十五", 0.1, "半"]
    assert list(map(read_number, typed)) == [
        Fraction(369, 2),
        -2,
        Fraction(-3, 2),
        185,
        Fraction(1, 10),
        Fraction(1, 2),
    ]


@pytest.mark.parametrize(
    "typed", ["", "1/0", "1e9", "3 4", "9" * 5000, float("inf"), True, None, 10**5000], ids=type
)
def test_what_is_not_a_usable_number_is_refused(typed):
    with pytest.raises(cardkit.CardkitError):
        read_number(typed)


@given(st.fractions(-1000, 1000, max_denominator=12))
def test_a_written_number_reads_back(number):
    assert read_number(number_text(number)) == read_formula(number_text(number)).value == number


@pytest.mark.parametrize(
    ("typed", "value"),
    [
        ("1 - C(48,7)/C(52,7)", 1 - Fraction(comb(48, 7), comb(52, 7))),
        ("１－Ｃ（４８，７）／Ｃ（５２，７）", 1 - Fraction(comb(48, 7), comb(52, 7))),
        ("C(4,2)C(48,3)", 6 * comb(48, 3)),
        ("C_{52}^{5}", comb(52, 5)),
        ("41⁵", 41**5),
        ("2^3^2", 512),
        ("-2^2", -4),
        ("2**-1", Fraction(1, 2)),
        ("A(5,2)÷5!×3", Fraction(1, 2)),
        ("5.8%", Fraction(58, 1000)),
        ("52分之3", Fraction(3, 52)),
        ("8/(4/2) - (3 - 1)", 2),
    ],
)
def test_formulas(typed, value):
    formula = read_formula(typed)
    assert formula.value == read_formula(str(formula)).value == value
    assert cardkit.odds.formula(typed).doit() == value
    assert float(cardkit.odds.formula(typed)) == pytest.approx(float(value))


@pytest.mark.parametrize(
    "typed",
    [
        "C(10^9,10^8)",
        "9^9^9^9",
        "2000!",
        "(99^2000)^2000",
        "(" * 300 + "1" + ")" * 300,
        "1+" * 300 + "1",
        "1" * 5000,
    ],
)
def test_a_huge_formula_is_refused(typed):
    with pytest.raises(cardkit.CardkitError, match="too big"):
        read_formula(typed)


@given(st.text("0123456789+-*/^!%().,CA 又¾x_", max_size=14))
def test_any_text_is_a_formula_that_reads_back_or_a_plain_refusal(typed):
    try:
        formula = read_formula(typed)
    except cardkit.CardkitError:
        return
    assert read_formula(str(formula)).value == formula.value


def test_chinese_pages_write_c_with_indices():
    html = read_formula("C(52,7)").worded(Voice("zh", html=True))
    assert html.index(">7<") < html.index(">52<")
    cardkit.set_language("zh")
    assert "C}_{52}^{7}" in cardkit.odds.formula("1/C(52,7)")._repr_latex_()


def test_a_name_stays_text():
    text = Text("{who} & {n}", "{who}和{n}", who=Who(0), n=1)
    assert text.worded(Voice("en", ["<b>{n}"], html=True)) == "&lt;b&gt;{n} &amp; 1"
