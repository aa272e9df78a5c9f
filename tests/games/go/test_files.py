import json
import subprocess
from pathlib import Path
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st
from sgfmill import sgf, sgf_moves

import cardkit
from cardkit.testing import played_out
from tests.games.go.helpers import GNUGO, after, needs_gnugo, sgf_of
from tests.playing import recorded_game

FOLDER = Path(__file__).parents[2] / "cases" / "sgf"
EXPECTED = json.loads((FOLDER / "expected.json").read_text("utf-8"))
READABLE = [name for name, fields in EXPECTED.items() if not fields.get("refused")]
GO = cardkit.game("go")
# By area Black leads by 45 − 36 = 9 before komi, and by territory by 36 + 1 − 27 − 1 = 9. B8 and H2 are dead.
FINISHED = "....XO.../.O..XO.../....XO.../....XO.../....XO.../....XO.../....XO.../....XO.X./....XO..."
MARKS = "TB[bb]TW[hh]"


@pytest.fixture
def read(tmp_path):
    def read(content, name="game.sgf", game=GO):
        (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return game.read_record(tmp_path / name)

    return read


@pytest.mark.parametrize("name", READABLE)
def test_a_file_gives_its_fields(name):
    fields = {key: value for key, value in EXPECTED[name].items() if key != "why"}
    record = GO.read_record(FOLDER / name)
    found = record.summary()
    if "finding" in fields:
        found["finding"] = record.to_dict()["recorded_result"]["finding"]
    assert json.dumps({key: found[key] for key in fields}) == json.dumps(fields)


@pytest.mark.parametrize(
    ("named", "encoding", "name"),
    [
        ("ISO-8859-1", "latin-1", "René"),
        ("Shift_JIS", "cp932", "髙尾能"),
        ("Big5", "big5", "許功蓋"),
        ("EUC-KR", "euc-kr", "이세돌"),
        ("windows-1251", "cp1251", "Илья"),
        ("GB2312", "gbk", "朴廷桓堃"),
        ("Big5", "utf-8", "許功蓋"),
        ("UTF-16", "gbk", "大刘"),
        ("hex", "gbk", "大刘"),
        ("no such", "gbk", "大刘"),
    ],
)
def test_the_encoding_that_a_file_names_is_used(named, encoding, name, read):
    fields = read(f"(;PB[{name}]KM[6.5]CA[{named}]SZ[9];B[aa])".encode(encoding)).summary()
    assert (fields["black_name"], fields["komi_points"], fields["moves"]) == (name, "13/2", 1)


@pytest.mark.parametrize(
    ("header", "margin"),
    [
        ("RU[Chinese]", 6),
        ("RU[AGA rules]", 7),
        ("RU[NZ]", 9),
        ("RU[New Zealand]", 9),
        ("RU[NZ]AP[cardkit:1]", 6),
    ],
)
def test_the_rules_give_the_handicap_return(header, margin, read):
    assert read(sgf_of(FINISHED, f"HA[3]KM[0]{header}{MARKS}")).count().result.margin_points == margin


@pytest.mark.parametrize("returned", ["n", "n_minus_1", "none"])
def test_a_saved_handicap_game_reads_back_with_its_return(returned, tmp_path):
    game = cardkit.game("go", size=9, handicap=3, suicide=True, handicap_return=returned)
    end = after(game.deal(1), "E5,pass,pass,done,agree")
    game.save(end, tmp_path / "a.sgf")
    assert GO.read_record(tmp_path / "a.sgf").count().result == end.verdict().result


def test_an_illegal_ko_and_a_second_game_are_mentioned(read):
    ko = "(;SZ[5]AB[ba][ab][bc]AW[ca][bb][db][cc];B[cb]{};W[bb])"
    record = read(ko.format("") + "(;SZ[9];B[aa])")
    for shown in (repr(record), record.heading_html(), str(record.to_dict()["remarks"])):
        assert "holds 2 games" in shown
        assert "Move 2, by White at B4, retakes a ko" in shown
    assert read(ko.format(";W[ee];B[ae]")).to_dict()["remarks"] == []


@pytest.mark.parametrize("name", ["fox_375.sgf", "kgs_handicap.sgf", "tygem_even.gib", "wbaduk_even.ngf"])
def test_a_file_reads_the_same_however_it_was_saved(name, read):
    text = "\n".join((FOLDER / name).read_text("utf-8", errors="replace").splitlines())
    saved = [text.encode(encoding) for encoding in ("utf-8-sig", "utf-16", "gb18030")]
    saved += [text.replace("\n", end) for end in ("\r\n", "\r", " \n")] + [f"\n\n{text}\n\n"]
    for content in saved:
        assert read(content, name.upper()).summary() == GO.read_record(FOLDER / name).summary()


@pytest.mark.parametrize("name", ["cut_short.sgf", "ogs_nested.sgf", "tygem_even.gib", "wbaduk_even.ngf"])
def test_a_file_cut_short_anywhere_is_refused(name, read):
    whole = (FOLDER / name).read_bytes().rstrip()
    for length in range(len(whole) - 2):  # an NGF move says its point twice
        with pytest.raises(cardkit.CardkitError, match=r"cut short|not a game record"):
            read(whole[:length], name)


@pytest.mark.parametrize("suffix", [".sgf", ".gib", ".ngf"])
def test_a_file_of_another_kind_is_refused(suffix, read):
    for content in ('{"format": 1}', "for (;;) {}", "name,score\n1,2\n" * 9, Random(1).randbytes(5000)):
        with pytest.raises(cardkit.CardkitError, match="not a game record"):
            read(content, "other" + suffix)


@pytest.mark.parametrize(
    ("content", "why"),
    [
        ("(;GM[2];B[aa])", "another game"),
        ("(;SZ[9];B[jj])", "move 1, “jj”, is off the board"),
        ("(;SZ[9];B[ee];W[ee])", "move 2 is at E5"),
        ("(;SZ[9]AB[aa:zz])", "off the board"),
        ("(;SZ[21])", "2 to 19 lines"),
        ("(;SZ[9:13])", "only squares"),
        ("(;C[" + "x" * 5_000_000 + "])", "over 5 MB"),
        ("(;B[]" + ";W[]" * 10_000 + ")", "over 10000 moves"),
        ("(;" * 20_001 + ")" * 20_001, "over 20000 deep"),
        ("(" + ";" * 400_000 + ")", "over 300000 nodes"),
        ("(" + ";AB[aa]" * 20_001 + ")", "main line has over 20000"),
    ],
    ids=lambda value: value[:24],
)
def test_an_impossible_or_huge_file_is_refused(content, why, read):
    with pytest.raises(cardkit.CardkitError, match=why):
        read(content)


def test_a_server_file_of_endless_lines_is_refused(read):
    with pytest.raises(cardkit.CardkitError, match="over 50000 lines"):
        read("\r" * 1_000_000, "a.gib")


def test_a_long_game_nested_a_bracket_a_move_is_ordinary(read):
    assert read("(;SZ[9]" + "(;B[](;W[]" * 2500 + ")" * 5001).summary()["moves"] == 5000


def test_what_the_grammar_allows(read):
    record = read("junk (;SiZe[5]PB[a\\]\\\\b];AB[aa:cb]AW[ee];AE[aa];B[tt];B[dd];W[]C[why\\]])(;SZ[9])")
    assert (
        record.summary().items() >= {"size": 5, "black_name": "a]\\b", "moves": 3, "black_stones": 6}.items()
    )
    assert repr(record.after(3)) == "Move 3 of 3: White passed. “why]”"
    suicide = read("(;SZ[3]AW[ba][bb][ac];B[aa];B[ab])")
    assert (suicide.summary()["black_stones"], suicide.count().facts.captured_by_white) == (0, 2)
    with pytest.raises(cardkit.CardkitError, match="from 0 to 3"):
        record.after(4)


@pytest.mark.parametrize(
    ("written", "points"),
    [("375", "15/2"), ("3.75", "15/2"), ("750", "15/2"), ("325", "13/2"), ("350", 7), ("3.5", "7/2"), ("50", 50), ("6,5", "13/2"), ("-5.5", "-11/2"), ("3又3/4子", "15/2"), ("?", None)],
)  # fmt: skip
def test_komi(written, points, read):
    assert read(f"(;KM[{written}])").summary()["komi_points"] == points


@pytest.mark.parametrize(
    ("written", "result"),
    [
        ("W+Forfeit", ("white", "forfeit", None)),
        ("b+time", ("black", "time", None)),
        ("B+2.25", ("black", "count", "9/2")),
        ("B+", ("black", None, None)),
        ("JIGO", ("draw", "count", 0)),
        ("和棋", ("draw", "count", 0)),
        ("白中盤勝", ("white", "resign", None)),
        ("黑不计点胜", ("black", "resign", None)),
        ("黑超时，白胜", ("white", "time", None)),
        ("黑胜半目", ("black", "count", "1/2")),
        ("白胜2目半", ("white", "count", "5/2")),
        ("白半目胜", ("white", "count", "1/2")),
        ("黑胜１１目", ("black", "count", 11)),
        ("黑贴3又3/4子，共250手，白胜1/4子", ("white", "count", "1/2")),
        ("黑胜四分之三子", ("black", "count", "3/2")),
        ("黑胜", ("black", None, None)),
        ("Void", (None, None, None)),
        ("B+what", (None, None, None)),
    ],
)
def test_results(written, result, read):
    fields = read(f"(;RE[{written}])").summary()
    assert (fields["winner"], fields["by"], fields["margin_points"]) == result


def test_handicaps_in_gib_and_ngf(read):
    gib = read(
        "\\HS\n\\[GAMEINFOMAIN=GRLT:8,GONGJE:0\\]\n\\HE\n\\GS\nINI 0 1 3 &4\nSTO 0 2 2 0 0\n\\GE", "a.gib"
    )
    ngf = read("\n19\nw\nb\nclub\n3\n0\n0\ndate\n5\nBlack loses on  time!\n2\nPMABWAAAA\nPMACWBBBB", "a.ngf")
    both = {
        "handicap": 3,
        "black_stones": 3,
        "last_move": "A19",
        "komi_points": 0,
        "winner": "white",
        "by": "time",
    }
    assert gib.summary().items() >= both.items()
    assert ngf.summary().items() >= both.items()


@pytest.mark.parametrize(
    ("rows", "header", "finding", "words"),
    [
        (FINISHED, "KM[7.5]RE[B+1.5]", "agrees", "right by area"),
        (FINISHED, "KM[375]RE[B+0.75]RU[Japanese]", "agrees", "right by territory"),
        (FINISHED, "KM[7.5]RE[B+2.5]", "explained", "komi is 6½"),
        (FINISHED, "KM[7]RE[B+1]", "explained", "in 子, not points"),
        (FINISHED, "KM[0.5]HA[3]RE[B+6.5]", "explained", "N − 1"),
        (FINISHED, "KM[0.5]HA[3]RE[B+8.5]", "explained", "was counted by territory"),
        (FINISHED, "KM[0.5]HA[12]RE[W+3.5]", "agrees", "White wins by 1¾ 子"),
        (FINISHED, "KM[7.5]RE[W+35.5]", "explained", "B8 is taken as alive"),
        (FINISHED, "KM[7.5]RE[B+70.5]", "unexplained", "gives Black 69 points more"),
        (FINISHED, "KM[7.5]RE[W+R]", "not_counted", "do not change its result"),
        (FINISHED.replace("XO...", ".....", 1), "KM[7.5]RE[B+70.5]", "unfinished", "Borders are still open"),
    ],
)
def test_a_recorded_result_is_checked(rows, header, finding, words, read):
    record = read(sgf_of(rows, header + MARKS))
    assert json.loads(json.dumps(record.to_dict()))["recorded_result"]["finding"] == finding
    assert words in repr(record)
    assert words in record._repr_html_()
    cardkit.set_language("zh")
    assert not {"the", "by", "points"} & set(repr(record).split())


def test_a_record_is_counted_either_way_and_with_other_marks(read):
    record = read(sgf_of(FINISHED, "KM[6.5]" + MARKS))
    assert (record.to_dict()["dead"], record.to_dict()["dead_from"]) == ("H2 B8", "file")
    assert record.count().result.black_count == 45
    assert record.count(counting="territory").result.white_score == 34.5
    assert record.count(dead="H2", komi_points=0).result.shared == 35
    assert (
        read(sgf_of(FINISHED, MARKS), game=cardkit.game("go", komi_points=9)).count().result.winner == "draw"
    )


def test_names_and_comments_stay_text(read):
    record = read("(;SZ[5]PB[<b>{x}\x1b\\[2J]PW[=1+1];B[aa]C[<script>])")
    assert "<b>{x}" not in record._repr_html_()
    assert "<script>" not in record._repr_html_() + record.after(1)._repr_html_()
    assert repr(record).startswith("<b>{x}[2J (Black) against =1+1 (White)")


@given(
    st.integers(0, 10_000), st.sampled_from([{"size": 5, "suicide": True}, {"size": 4, "preset": "japanese"}])
)
def test_a_saved_game_reads_back_here_and_in_sgfmill(tmp_path_factory, seed, options):
    game, path = cardkit.game("go", **options), tmp_path_factory.getbasetemp() / "random.sgf"
    end = played_out(game.deal(seed), seed)
    game.save(end, path)
    board, plays = sgf_moves.get_setup_and_moves(sgf.Sgf_game.from_bytes(path.read_bytes()))
    for colour, place in plays:
        if place:
            board.play(*place, colour)
    marks = {"b": "X", "w": "O", None: "."}
    rows = ["".join(marks[colour] for colour in row) for row in reversed(board.board)]
    facts = GO.read_record(path).count(dead="").to_dict()["facts"]
    assert rows == facts["board"] == end.view(0)["board"]
    assert [facts["captured_by_black"], facts["captured_by_white"]] == end.view(0)["captures"]


def test_a_saved_game_keeps_its_names_its_dead_and_its_result(tmp_path):
    end, names = recorded_game("go"), ["黑]方\\", "=1+1 <b>[x]"]
    GO.save(end, tmp_path / "ours.SGF", names=names)
    peer = sgf.Sgf_game.from_bytes((tmp_path / "ours.SGF").read_bytes())
    assert [peer.get_player_name(colour) for colour in "bw"] == names
    record = GO.read_record(tmp_path / "ours.SGF")
    assert record.count().result == end.verdict().result
    assert (record.to_dict()["dead_from"], record.to_dict()["recorded_result"]["finding"]) == (
        "file",
        "agrees",
    )
    with pytest.raises(cardkit.CardkitError, match=r"\.sgf"):
        GO.save(end, tmp_path / "ours.gib")


@needs_gnugo
@pytest.mark.parametrize("handicap", [0, 1, 3])
def test_gnu_go_reads_a_saved_game(tmp_path, handicap):
    game = cardkit.game("go", size=9, handicap=handicap)
    state = after(game.deal(1), "E5,pass,A1,A2,J9,B1,resign")
    game.save(state, tmp_path / "ours.sgf", names=["a];B[aa]\\", "白]"])
    asked = "loadsgf ours.sgf\nlist_stones black\nlist_stones white\nget_komi\n"
    said = subprocess.run(
        [GNUGO, "--mode", "gtp"], input=asked, text=True, capture_output=True, cwd=tmp_path, timeout=60
    )
    _, black, white, komi = (set(answer.split()[1:]) for answer in said.stdout.strip().split("\n\n"))
    board = state.position.line.board
    assert [black, white] == [set(board.lattice.names(stones)) for stones in (board.black, board.white)]
    assert komi == {"0.0" if handicap else "7.5"}


def test_a_game_without_files_of_its_own_says_so():
    with pytest.raises(cardkit.CardkitError, match="load"):
        cardkit.game("gops").read_record(FOLDER / "fox_375.sgf")
