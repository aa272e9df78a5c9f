"""Claims at the desk, its files, and the desk for any game."""

import json

import pytest

import cardkit
from cardkit.referee.case import case_of
from cardkit.ui.desk.any_desk import AnyDesk
from cardkit.ui.desk.desk import Desk
from tests.pages import press, send, shown, type_in
from tests.playing import IDS, rules_of


def claim(desk, number, do, **details):
    return send(desk, do, "claims", f"claim-{number}", **details)


@pytest.fixture
def desk():
    desk = Desk(rules_of("baohuang").variant({}))
    claim(desk, 0, "figure", field="scores", seat=0, text="４")
    claim(desk, 1, "name", text="<b>老王")
    claim(desk, 1, "figure", field="scores", seat=2, text="+3")
    return desk


def test_findings_follow_the_claims_and_the_house_rules(desk):
    findings = shown(desk.page(), "findings")
    assert "A · Right under other house rules" in findings
    assert "✓ &lt;b&gt;老王 · Right" in findings
    assert "✓ A · Right" in shown(send(desk, "preset", "options", name="standard"), "findings")
    assert "A ·" not in shown(claim(desk, 0, "withdraw"), "findings")
    assert not shown(press(desk, "Clear"), "findings")


def test_a_half_typed_claim_leaves_the_verdict_standing(desk):
    page = claim(desk, 0, "figure", field="scores", seat=0, text="-")
    assert "is not a number" in shown(page, "findings")
    assert "The royals win" in shown(page, "answer")


def test_two_claims_under_one_name_are_both_judged(desk):
    claim(desk, 0, "name", text="<b>老王")
    assert [finding.upheld for finding in desk.ruling().findings.values()] == [False, True]


def test_a_saved_case_opens_at_the_desk_for_any_game_as_it_was(desk):
    type_in(desk, "players", names="甲, 乙")
    type_in(desk, "options", stifle_scaled="yes")
    assert b"Right under other house rules" in press(desk, "Ruling to print").download.data
    saved = press(desk, "Save case").download
    other = AnyDesk("go")
    send(other, "open_case", "desk", name=saved.name, data=b"\xef\xbb\xbf" + saved.data)
    assert other.desk.ruling().to_dict() == desk.ruling().to_dict()
    go = Desk(rules_of("go").variant({}))
    assert "it is about" in shown(send(go, "open_case", name=saved.name, data=saved.data), "said")


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"format": 2}, "newer cardkit"),
        ({"kind": "game"}, "another kind"),
        ({"facts": []}, "“facts” is missing or damaged"),
        ({"facts": {"emperor": 9}}, "not a seat"),
        ({"names": list("abcdef")}, "6 names for 5 seats"),
        ({"claims": {"甲": {"score": 1}}}, "Did you mean"),
    ],
)
def test_a_bad_case_file_changes_nothing(desk, change, message):
    before = desk.ruling().to_dict()
    data = json.dumps(case_of(desk.ruling()).model_dump() | change).encode()
    assert message in shown(send(desk, "open_case", name="case.json", data=data), "said")
    assert desk.ruling().to_dict() == before


@pytest.mark.parametrize("game_id", IDS)
def test_a_whole_result_can_be_claimed_at_every_desk(game_id):
    game, desk = cardkit.game(game_id), Desk(rules_of(game_id).variant({}))
    for question in rules_of(game_id).questions:
        whole = game.referee(question.name, **question.example).to_dict()["result"]
        ruling = game.dispute(question.name, question.example, claims={"甲": whole})
        send(desk, "open_case", name="case.json", data=case_of(ruling).text().encode())
        for field in desk.claims.editors[0].fields:
            assert "✓ 甲" in shown(claim(desk, 0, "about", text=field), "findings"), question.name
        assert desk.ruling().findings["甲"].claim.to_json() == ruling.findings["甲"].claim.to_json()


def test_each_game_keeps_its_desk():
    desks = AnyDesk()
    type_in(desks, "desk", "facts", bombs="2")
    assert "Black" in shown(send(desks, "game", text="围棋"), "answer")
    assert "+12" in shown(send(desks, "game", text="baohuang"), "answer")
