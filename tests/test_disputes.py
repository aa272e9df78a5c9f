"""Disputes: each kind of finding, every acceptance case as a claim, bad claims, and case files."""

import json
from dataclasses import replace
from fractions import Fraction
from pathlib import Path

import pytest

import cardkit
from cardkit.forms.claims import AsWritten
from cardkit.referee.case import Case, case_of
from cardkit.referee.dispute import dispute
from cardkit.referee.dispute.search import FEWEST_RERUNS
from tests.playing import IDS, rules_of
from tests.test_cases import ANSWERED

PRINTED = {"emperor": 0, "guard": 2, "out": [0, 1, 3, 2]}  # it scores 3 −2 3 −2 −2
BOARD = rules_of("go").question("settle").example


def finding(claim, game="baohuang", question="settle", facts=PRINTED, **options):
    return cardkit.game(game, **options).dispute(question, facts, claims={"甲": claim}).findings["甲"]


def result(game, question, facts, **options):
    return cardkit.game(game, **options).referee(question, **facts).to_dict()["result"]


@pytest.mark.parametrize(
    "claim",
    [
        {"scores": [3, -2, 3, -2, -2], "winner": "royals"},
        {"scores": "＋３，−2，三，-2.0，负二"},
        {"scores": {1: -2}},
        {"scores": {"1": "－２", "0": Fraction(3)}},
        {"winner": "保皇派", "order": {4: 4}},
        {"multiplier": 1.0},
    ],
)
def test_a_right_claim_is_upheld_however_it_is_written(claim):
    found = finding(claim)
    assert (found.upheld, found.options, found.facts, found.slips) == (True, [], [], ())


def test_a_claim_is_traced_to_the_smallest_change_of_options():
    found = finding({"scores": [4, -2, 2, -2, -2]})
    assert (found.upheld, found.kind, found.options) == (
        False,
        "options",
        [{"royal_share": "emperor_double"}],
    )
    caught = {"emperor": 0, "guard": 2, "out": [0, 1, 3], "stifled": [[4, 0]], "open": True}
    both = {"royal_share": "emperor_double", "stifle_scaled": True}
    assert finding(result("baohuang", "settle", caught, **both), facts=caught).options == [both]


def test_komi_is_tried_at_its_usual_values():
    assert finding({"margin_zi": "1¾"}, "go", "count", {"count": 185}).options == [{"komi_points": "11/2"}]


def test_territory_may_be_claimed_at_a_table_that_counts_area():
    territory = result("go", "settle", BOARD, counting="territory")["black_territory"]
    found = finding({"black_territory": territory}, "go", facts=BOARD)
    assert found.options == [{"counting": "territory"}]
    assert "no such figure" in repr(found)
    wrong = finding({"black_territory": territory + 2}, "go", facts=BOARD)
    assert f"{territory}, not {territory + 2} (2 too high)" in repr(wrong)


def test_options_that_rule_the_facts_out_are_passed_over():
    found = finding({"scores": {0: 3}}, facts=PRINTED | {"bombs": 1})
    assert found.options == []
    assert {"bombs": 0} in found.facts


@pytest.mark.parametrize(
    "change",
    [
        {"base": "1/2"},
        {"base": 2},
        {"bombs": 1},
        {"open": True},
        {"out": [1, 0, 3, 2]},
        {"out": [0, 1, 3, 4]},
    ],
)
def test_a_claim_is_traced_to_a_near_fact(change):
    found = finding({"scores": result("baohuang", "settle", PRINTED | change)["scores"]})
    assert not found.upheld
    assert found.options == []
    assert change in found.facts


GIN = ["7S 7H 7D 8H 9H 2C 3C 4C AD AS", "KS KH KD 5S 5H 5D QC JD 9C 6C"]


@pytest.mark.parametrize(
    ("game", "question", "facts", "claim", "slip"),
    [
        ("baohuang", "settle", PRINTED | {"open": True}, {"scores": {0: 3}}, "明保 or 明独 is forgotten"),
        ("go", "count", {"count": 185}, {"margin_points": "3/4"}, "margin in 子 is taken for points"),
        ("go", "count", {"count": 185}, {"margin_zi": "21/8"}, "Komi in 子 is taken for points"),
        ("go", "settle", BOARD, result("go", "settle", BOARD | {"dead": "B7"}), "One dead chain"),
        ("cribbage", "show", {"hand": "7S 8H 7D KC", "starter": "2S"}, {"total": 4}, "Missing one fifteen"),
        ("gin_rummy", "deadwood", {"hand": GIN[0]}, {"count": 2}, "both a set and a run"),
        ("gin_rummy", "settle", {"hands": GIN}, {"points": [33, 0]}, "both a set and a run"),
    ],
)
def test_a_claim_is_traced_to_a_known_slip(game, question, facts, claim, slip):
    assert any(slip in each.text.en for each in finding(claim, game, question, facts).slips)


def test_an_unexplained_claim_gets_its_difference():
    found = finding({"scores": {0: 3, 1: "-7/2"}})
    assert found.kind == "unexplained"
    assert found.to_dict()["differences"] == [
        {"field": "scores", "place": 1, "claimed": "-7/2", "actual": -2, "by": "-3/2"}
    ]
    assert "Score, Seat 2: −2, not −3½ (1½ too low)." in repr(found)


@pytest.mark.parametrize("case", [case for case in ANSWERED if case["options"]], ids=lambda case: case["id"])
def test_a_result_under_other_options_is_upheld_or_traced_to_options_that_give_it(case):
    game, question, facts, claim = case["game"], case["question"], case["facts"], case["expect"]
    ruling = cardkit.game(game).dispute(question, facts, claims={"甲": claim})
    found = ruling.findings["甲"]
    assert found.upheld or found.options
    for options in [{}] if found.upheld else found.options:
        assert result(game, question, facts, **options).items() >= claim.items()
    assert json.loads(json.dumps(ruling.to_dict()))["findings"]["甲"]["options"] == found.options
    for language in ("en", "zh"):
        cardkit.set_language(language)
        assert "{" not in repr(ruling).replace("{'", ""), "a blank was left unfilled"


@pytest.mark.parametrize("game", IDS)
def test_every_field_can_be_claimed_and_has_a_name(game):
    table = cardkit.game(game)
    for question in rules_of(game).questions:
        whole = table.referee(question.name, **question.example).to_dict()["result"]
        assert set(whole) <= set(question.claims), question.name
        assert not isinstance(next(iter(question.claims.values())), AsWritten), "the desk offers the first"
        ruling = table.dispute(question.name, question.example, claims={"甲": whole})
        assert ruling.findings["甲"].upheld, question.name
        assert Case.read(case_of(ruling).text().encode()).ruling().to_dict() == ruling.to_dict()
        assert all(f">{step.rule}</span>" in ruling.page() for step in ruling.verdict.steps[:1])


def reruns(game, name, claim, **changes):
    """The options under which a question is asked in one dispute."""
    rules, asked = rules_of(game), []
    question = rules.question(name)

    def work(facts, options):
        asked.append(options)
        return question.work(facts, options)

    counted = replace(rules, questions=[replace(question, work=work, **changes)])
    dispute(counted.variant({}), name, question.example, {"甲": claim})
    return asked


def test_an_option_that_is_irrelevant_is_never_changed():
    asked = reruns("baohuang", "settle", {"total": 99})
    assert len({options.royal_share for options in asked}) == 3
    assert len({options.twos_kill_jokers for options in asked}) == 1


def test_a_search_is_run_again_only_a_few_times():
    assert len(reruns("gouji", "settle", {"scores": {0: 99}}, depends_on=None)) > 100
    few = reruns("gouji", "settle", {"scores": {0: 99}}, depends_on=None, compares_presets=False)
    assert len(few) <= FEWEST_RERUNS + 2 + len(rules_of("gouji").rulebook.preset_names)


def test_impossible_facts_are_refused_unless_other_options_make_a_claim_right():
    table, facts = cardkit.game("baohuang", bombs="none"), PRINTED | {"bombs": 1}
    with pytest.raises(cardkit.InvalidFacts, match="without bombs"):
        table.dispute("settle", facts, claims={"甲": {"scores": {0: 99}}})
    ruling = table.dispute("settle", facts, claims={"甲": {"scores": {0: 6}}})
    assert ruling.verdict is None
    assert list(ruling.findings["甲"].options[0]) == ["bombs"]
    assert "without bombs" in ruling.page()


@pytest.mark.parametrize(
    ("claims", "message"),
    [
        ([{"scores": {0: 4}}], "under its maker's name"),
        ({"scores": [4, -2, 2, -2, -2]}, "give a dict with any of scores"),
        ({"甲": {}}, "give a dict"),
        ({"甲": {"score": 4}}, "Did you mean “scores”"),
        ({"甲": {"scores": [4, -2]}}, "each of the 5 seats"),
        ({"甲": {"scores": {5: 4}}}, "from 0 to 4"),
        ({"甲": {"scores": {1: 4, "1": 5}}}, "different numbers"),
        ({"甲": {"scores": {0: "many"}}}, "not a number"),
        ({"甲": {"scores": {0: float("nan")}}}, "not a number"),
        ({"甲": {"total": 10**5000}}, "12 digits"),
        ({"甲" * 61: {"total": 0}}, "60 characters"),
        ({str(n): {"total": n} for n in range(21)}, "up to 20 claims"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_claim_gets_one_plain_message(claims, message):
    with pytest.raises(cardkit.InvalidFacts, match=message):
        cardkit.game("baohuang").dispute("settle", PRINTED, claims=claims)


def test_names_stay_text_on_the_page_in_either_language():
    ruling = cardkit.game("baohuang").dispute(
        "settle", PRINTED, claims={"<b>{x}": {"scores": {0: 4}}}, names=["<i>老王"]
    )
    for language, words in (("en", "Findings"), ("zh", "裁定书")):
        cardkit.set_language(language)
        page = ruling.page()
        assert all(text in page for text in (words, "&lt;b&gt;{x}", "&lt;i&gt;老王"))
        assert "<i>" not in page


def test_a_stored_case_opens():
    ruling = Case.open(Path(__file__).parent / "stored" / "case-format-1.json").ruling()
    assert ruling.findings["甲"].options == [{"royal_share": "emperor_double"}]
    assert ruling.findings["乙"].upheld
