"""Facts that no deal can give are refused, and so are files that would be misread or overwritten."""

import json
from itertools import product

import pytest

import cardkit
from cardkit import CardkitError, InvalidFacts
from cardkit.referee.any_file import rulings
from cardkit.referee.case import Case
from cardkit.storage.spreadsheet import xlsx_bytes
from cardkit.testing import played_out
from tests.playing import IDS, rules_of
from tests.test_referee_command import CASE

IMPOSSIBLE = [
    ("piquet", "settle", {"sequence": [5000, 0]}, "sequence cannot score"),
    ("piquet", "settle", {"sequence": [12, 0]}, "sequence cannot score"),
    ("piquet", "settle", {"set": [0, 15]}, "set cannot score"),
    ("piquet", "settle", {"point": [2, 0]}, "point cannot score"),
    ("pinochle", "settle", {"melds": [8880, 0]}, "cannot make 8880"),
    ("pinochle", "settle", {"melds": [600, 600]}, "cannot make 1200"),
    ("pinochle", "settle", {"melds": [0, 0], "trump": "S", "first_melds": ["9S"] * 3}, "holds only 2"),
    ("baohuang", "settle", {"cards_left": [0, 0, 100, 100, 100]}, "More cards are left"),
    ("gouji", "tribute", {"stock": [20] * 6}, "jokers and 2s"),
    ("gops", "solve", {"carried": 91}, "cannot be carried"),
    ("gin_rummy", "match", {"deals": [[60, 0], [60, 0], [0, 5]]}, "already over"),
]
ROWS = {
    "baohuang": [[1, 1, 1, 1, 1], [17, -3, -5, -2, -7]],
    "gouji": [[2, 2, 2, -2, -2, -2]],
    "gouji_six": [[1, 0, 0, 0, 0, 0]],
    "paohuzi": [[1, -1, 0], [-2, 1, 1], [2000, -1000, -1000]],
    "gin_rummy": [[10, 10], [-5, 0], [500, 0], ["1/2", 0]],
    "cribbage": [[0, 0], [5000, 3]],
    "piquet": [[0, 0], [5000, 0]],
    "pinochle": [[10, 10], [9002, 0]],
    "top_jack": [[60, 60], [500, 0]],
    "california_jack": [[1, 1], [3, 0]],
}
IMPOSSIBLE += [(game, "match", {"deals": [row]}, "no deal can score") for game in ROWS for row in ROWS[game]]


@pytest.mark.parametrize(("game_id", "question", "facts", "words"), IMPOSSIBLE)
def test_impossible_facts_are_refused(game_id, question, facts, words):
    with pytest.raises(InvalidFacts, match=words):
        cardkit.game(game_id).referee(question, **rules_of(game_id).question(question).example | facts)


@pytest.mark.parametrize("game_id", ROWS)
def test_every_deal_that_is_played_can_be_a_row_of_a_match(game_id):
    for preset, seed in product(rules_of(game_id).rulebook.preset_names, range(4)):
        game = cardkit.game(game_id, preset=preset)
        scores = played_out(game.deal(seed), seed, skill=seed / 3).scores
        assert game.referee("match", deals=[scores]).result.totals == scores


@pytest.mark.parametrize(
    "extra",
    [
        '"open": true',
        '"Open": true',
        '"bombs": "none"',
        '"preset": "standard"',
        '"option": {}',
        '"rules": {"base": 2}',
    ],
)
def test_a_misplaced_key_is_refused(extra, tmp_path):
    (tmp_path / "a.json").write_text(f"{json.dumps(CASE)[:-1]}, {extra}}}")
    with pytest.raises(CardkitError, match="misplaced"):
        rulings(str(tmp_path / "a.json"))[None]()


def test_a_repeated_key_is_refused_and_a_note_is_not(tmp_path):
    text = json.dumps(CASE | {"format": 1, "kind": "case", "note": "rain", "name": "final", "round": 3})
    assert Case.read(text.encode()).ruling().verdict.result.scores[0] == 3
    twice = text.replace('"guard": 2', '"guard": 1, "guard": 2')
    (tmp_path / "a.json").write_text(twice)
    for opening in (lambda: Case.read(twice.encode()), rulings(str(tmp_path / "a.json"))[None]):
        with pytest.raises(CardkitError, match="“guard” is given twice"):
            opening()


@pytest.mark.parametrize("game_id", IDS)
def test_a_rules_card_replaces_a_rules_card(game_id, tmp_path):
    cardkit.game(game_id).rules_card(tmp_path / "a.html")
    cardkit.set_language("zh")
    cardkit.game(game_id).rules_card(tmp_path / "a.html")
    assert "zh-Hans" in (tmp_path / "a.html").read_text("utf-8")


def test_a_file_is_replaced_only_by_its_own_kind(tmp_path):
    go = cardkit.game("go", size=5)
    sheet = go.sheet(tmp_path / "sheet").add_scores([1, 0])
    writers = {
        "a.json": lambda path: go.save(go.deal(), path),
        "a.sgf": lambda path: go.save(go.deal(), path),
        "a.html": go.rules_card,
        "a.csv": sheet.export,
        "a.xlsx": sheet.export,
    }
    for name, write in writers.items():
        (tmp_path / name).touch()
        write(tmp_path / name)
        write(tmp_path / name)
    own = {name: (tmp_path / name).read_bytes() for name in writers}
    page = go.dispute("count", {"count": 13}, {}).page().encode()
    others = [
        sheet.saved,
        "学号,姓名\n1,甲\n".encode("gbk"),
        page,
        b"PK\x03\x04",
        xlsx_bytes({"Class": [["Name"]]}),
    ]
    for name, write in writers.items():
        for other in [
            *others,
            *(data for each, data in own.items() if each != name and {each, name} != {"a.csv", "a.xlsx"}),
        ]:
            (tmp_path / name).write_bytes(other)
            with pytest.raises(CardkitError, match="another kind"):
                write(tmp_path / name)
            assert (tmp_path / name).read_bytes() == other
