"""Saved games."""

import json
import os
from pathlib import Path

import pytest

import cardkit

GAME = cardkit.game("保皇")
STORED = Path(__file__).parent / "stored"


@pytest.fixture
def saved(tmp_path):
    state = GAME.play_out(GAME.deal(7)).history()[20]
    GAME.save(state, tmp_path / "game.json")
    return state, tmp_path / "game.json"


@pytest.mark.parametrize(("name", "scores"), [("baohuang", (-6, 4, -8, 4, 6)), ("go", (1, 0))])
def test_files_saved_in_format_1_still_open(name, scores):
    """These files are never regenerated."""
    assert cardkit.game(name).load(STORED / f"{name}-format-1.json").scores == scores


def test_a_seed_gives_the_same_deal_in_every_release():
    assert " ".join(GAME.deal(7).view(0)["hand"][:8]) == "3C 4H 4D 4D 5S 6S 6C 6D"


def test_a_record_survives_a_windows_editor(saved):
    state, path = saved
    path.write_bytes(b"\xef\xbb\xbf" + path.read_bytes().replace(b"\n", b"\r\n"))
    assert GAME.load(path) == state


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda record: record | {"format": 3, "moves": None}, "format 3, from a newer cardkit"),
        (lambda record: record | {"game": "go"}, "a game of “go”"),
        (lambda record: record | {"moves": "pass"}, "“moves” is missing or damaged"),
        (lambda record: record | {"moves": [*record["moves"][:3], "3"]}, "move 4"),
        (lambda record: record | {"options": {"bombs": "many"}}, "“many”"),
        (lambda record: record | {"shuffles": {"pack 1": "AS"}}, "not the pack"),
        (lambda record: {"cells": []}, "“format” is missing"),
    ],
)
def test_a_damaged_record_names_the_damage(saved, damage, message):
    _, path = saved
    path.write_text(json.dumps(damage(json.loads(path.read_bytes()))))
    with pytest.raises(cardkit.CardkitError, match=message):
        GAME.load(path)


@pytest.mark.parametrize(
    "data", [b"", b'{"format": 1, "kind": "ga', b"\x89PNG\xff", b"[" * 100_000, b" " * 3_000_000], ids=len
)
def test_another_kind_of_file_is_refused(tmp_path, data):
    (tmp_path / "file").write_bytes(data)
    with pytest.raises(cardkit.CardkitError, match="cannot be opened"):
        GAME.load(tmp_path / "file")


def test_a_failed_save_leaves_the_old_file_whole(saved, monkeypatch):
    state, path = saved

    def full_disk(descriptor):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", full_disk)
    with pytest.raises(cardkit.CardkitError, match="No space left"):
        GAME.save(GAME.deal(8), path)
    assert GAME.load(path) == state
    assert list(path.parent.iterdir()) == [path]
