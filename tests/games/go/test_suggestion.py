import pytest

import cardkit
from cardkit.games.boards.go.strategy.life import judge
from cardkit.ui.desk.desk import Desk
from tests.games.go.helpers import SEKI, sgf_of

GO = cardkit.game("go")
RIGHT_SIDE = "/XXXXXXO../....XO.../....XO.../....XO.../....XO..."


def suggested(rows):
    return set(GO.referee("suggest", board=rows).result.dead.split())


@pytest.mark.parametrize(
    ("rows", "dead"),
    [
        ("....XO.../.O..XO.../....XO.../....XO.../....XO.../....XO.../....XO.../....XO.X./....XO...", "B8 H2"),
        (".O.OX.XO./OOOOX.XO./XXXXX.XO./XXXXXXXO." + RIGHT_SIDE, ""),
        ("..OX..XO./OOOX..XO./XXXX..XO./XXXXXXXO." + RIGHT_SIDE, "C9 A8 B8 C8"),
        (".X.OX.XO./OOOOX.XO./XXXXX.XO./XXXXXXXO." + RIGHT_SIDE, "D9 A8 B8 C8 D8"),
        ("....OXXO./OOOOOXXO./XXXXXXXO./XXXXXXXO." + RIGHT_SIDE, ""),
        ("..OX..XO./..OX..XO./OOOX..XO./XXXXXXXO." + RIGHT_SIDE, "C9 C8 A7 B7 C7"),
        (".O.OX.XO./OOOXX.XO./XXXXX.XO./XXXXXXXO." + RIGHT_SIDE, "B9 D9 A8 B8 C8"),
        (".XXX.OXO./OOOOOOXO./XXXXXXXO./XXXXXXXO." + RIGHT_SIDE, ""),
        (SEKI, ""),
        ("...../...../...../...../.....", ""),
    ],
    ids=["strays", "two eyes", "one eye", "nakade", "straight four", "square four", "false eye", "seki", "seki with eyes", "empty"],
)  # fmt: skip
def test_the_shapes_that_every_player_knows(rows, dead):
    assert suggested(rows) == set(dead.split())


def test_the_suggestion_is_what_settle_takes_and_is_always_the_same():
    board = GO._variant.rules.question("suggest").example["board"]
    first = GO.referee("suggest", board=board)
    judge.cache_clear()
    assert GO.referee("suggest", board=board).to_dict() == first.to_dict()
    assert GO.referee("settle", board=board, dead=first.result.dead).result.shared == first.result.shared == 0
    assert "Warning" not in repr(first)


def test_an_open_border_gets_a_warning_and_no_guess():
    verdict = GO.referee(
        "suggest", board="........./........./..X...O../" + "........./" * 3 + "..O...X../........./........."
    )
    assert (verdict.result.dead, "borders are still open" in repr(verdict), "Warning" in repr(verdict)) == (
        "",
        True,
        True,
    )


def test_the_desk_marks_the_dead_at_a_tap():
    desk = Desk(GO._variant, "settle")
    desk.facts.texts["dead"] = ""
    desk.handle({"to": ["facts"], "do": "tap", "field": "dead", "key": "suggest"})
    assert set(desk.facts.texts["dead"].split()) == {"B7", "H6"}


def test_a_seki_that_the_record_did_not_count_is_found(tmp_path):
    (tmp_path / "seki.sgf").write_text(sgf_of(SEKI, "RU[Japanese]KM[0]RE[B+22]"))
    assert "are in seki" in repr(GO.read_record(tmp_path / "seki.sgf"))


def test_a_claim_may_list_the_dead_in_any_order():
    facts = GO._variant.rules.question("suggest").example
    findings = GO.dispute("suggest", facts, claims={"a": {"dead": "b7, h6"}, "b": {"dead": "B7"}}).findings
    assert (findings["a"].upheld, findings["b"].upheld) == (True, False)
