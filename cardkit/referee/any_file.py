"""A ruling on a file of any kind that cardkit reads."""

from __future__ import annotations

import json
import re
from collections.abc import Callable
from functools import partial
from pathlib import PurePath
from typing import NamedTuple

from bs4 import UnicodeDammit
from pydantic_core import from_json

from cardkit.engine.record import Record
from cardkit.forms.form import Json
from cardkit.games.catalogue import catalogue
from cardkit.notation.errors import CardkitError
from cardkit.notation.text import Text, Who, voice
from cardkit.referee import messages as say
from cardkit.referee.case import Case
from cardkit.referee.sheet import ledger_of, report
from cardkit.referee.sheet.file import SheetFile
from cardkit.storage.files import read_file

_LARGEST = SheetFile.LARGEST  # no kind of ours is larger


class Ruled(NamedTuple):
    kind: str
    text: Callable[[], str]
    to_dict: Callable[[], dict[str, Json]]


def rulings(path: str) -> dict[int | None, Callable[[], Ruled]]:
    """The work of ruling on the file, or on each numbered line of a .jsonl, so that one refusal stops no other."""
    suffix = PurePath(path).suffix.lower()
    if suffix not in (".json", ".jsonl") and (ruled := _in_a_games_format(path, suffix)):
        return {None: lambda: ruled}
    if len(data := read_file(path, _LARGEST)) > _LARGEST:
        raise CardkitError(Text("The file is over {n} MB.", "文件超过了 {n} MB。", n=_LARGEST // 10**6))
    # A case may be written by hand, in any editor.
    text = UnicodeDammit(data, user_encodings=["utf-8", "gb18030", "cp1252"]).unicode_markup or ""
    data = text.encode(errors="replace")
    lines = {number: line for number, line in enumerate(data.splitlines(), 1) if line.strip()}
    if suffix == ".jsonl" and any(re.match(rb"\s*\{.*\}", line) for line in lines.values()):
        return {number: partial(_ruled, line) for number, line in lines.items()}
    return {None: partial(_ruled, data)}


def _in_a_games_format(path: str, suffix: str) -> Ruled | None:
    for rules in (listing.rules() for listing in catalogue()):
        if rules.formats and suffix in rules.formats.suffixes:
            file = rules.formats.read(read_file(path, rules.formats.largest), path, rules.variant({}))
            return Ruled(suffix[1:], file.__repr__, lambda: {"game": rules.id} | file.to_dict())  # noqa: B023
    return None


def _ruled(data: bytes) -> Ruled:
    try:
        fields = from_json(data)
    except ValueError as error:
        raise CardkitError(say.NOT_JSON(why=str(error))) from None
    if not isinstance(fields, dict) or not fields.keys() & {"format", "kind", "question", "facts"}:
        raise CardkitError(say.UNKNOWN_FILE)
    if fields.get("kind") == "sheet":
        ledger = ledger_of(data)
        return Ruled("sheet", partial(report.text, ledger), partial(report.to_dict, ledger))
    if fields.get("kind") == "game":
        return _replayed(Record.read(data))
    Case.check_keys_once(data)
    case = {"format": Case.FORMAT, "kind": "case"} | fields
    ruling = Case.read(json.dumps(case, ensure_ascii=False).encode()).ruling()
    return Ruled("case", ruling.__repr__, ruling.to_dict)


def _replayed(record: Record) -> Ruled:
    state = record.replay(catalogue().find(record.game).rules())
    legal = Text("Moves played: {n}, all legal.", "共 {n} 步，全部合规。", n=state.move_count)
    progress = {"moves": state.move_count, "turn": state.turn}
    if state.turn is None:
        verdict = state.verdict()
        return Ruled(
            "game", lambda: f"{legal}\n{verdict.text(record.names)}", lambda: verdict.to_dict() | progress
        )
    going_on = say.NOT_OVER(who=Who(state.turn))
    text = "\n".join(map(voice(record.names).word, [legal, going_on, state.variant.description()]))
    unfinished = {"game": record.game, "options": state.variant.house_rules(), "result": None}
    return Ruled("game", lambda: text, lambda: unfinished | progress)
