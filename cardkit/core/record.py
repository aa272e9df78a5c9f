"""A saved game: the options, the shuffles and the moves. It replays without the random generator."""

from __future__ import annotations

import json
import os
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, Any, Literal
from uuid import uuid4

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from cardkit.core.luck import Luck
from cardkit.core.match import Match
from cardkit.core.state import State
from cardkit.core.variant import Rules
from cardkit.notation.errors import CardkitError, quoted
from cardkit.notation.text import Text

FORMAT = 1
LARGEST_RECORD = 2_000_000  # bytes; a five-deal match of 保皇 takes about 25,000
MOST_MOVES = 50_000


class _Header(BaseModel):
    model_config = ConfigDict(strict=True, defer_build=True)
    format: Annotated[int, Field(ge=1)]


class Record(_Header):
    kind: Literal["game"]
    game: str
    options: dict[str, Any]
    match: bool
    seed: int  # the deal number; it also shuffles any deal that is still to come
    shuffles: dict[str, str]
    moves: Annotated[list[str], Field(max_length=MOST_MOVES)]
    names: list[str] = []
    people: list[int] = []  # the seats that the computer does not play

    def text(self) -> str:
        return json.dumps(self.model_dump(), ensure_ascii=False, indent=1) + "\n"

    def replay(self, rules: Rules) -> State:
        if self.game != rules.id:
            raise _unopened(
                Text(
                    "it is a game of {theirs}, not {ours}.",
                    "它记录的是{theirs}，不是{ours}。",
                    theirs=quoted(self.game),
                    ours=quoted(rules.id),
                )
            )
        luck = Luck(self.seed, {name: order.split() for name, order in self.shuffles.items()})
        try:
            state = rules.variant(self.options).start(luck, match=self.match)
        except CardkitError as error:
            raise _unopened(error.text) from None
        for number, move in enumerate(self.moves, 1):
            try:
                state = state.play(move)
            except CardkitError as error:
                raise _unopened(
                    Text(
                        "move {n}, {move}: {why}",
                        "第 {n} 步{move}：{why}",
                        n=number,
                        move=quoted(move),
                        why=error.text,
                    )
                ) from None
        return state


def record_of(state: State, names: Sequence[str] = (), people: Sequence[int] = ()) -> Record:
    if state.luck is None:
        raise CardkitError(
            Text("A game whose hidden cards were redealt cannot be saved.", "重发过暗牌的对局不能保存。")
        )
    moves = [step.last_move for step in state.history() if step.last_move]
    match = isinstance(state.position, Match)
    # Replay on fresh luck, to collect the shuffles of this line of play and of no other.
    luck = Luck(state.luck.seed, state.luck.given)
    replayed = state.variant.start(luck, match=match)
    for move in moves:
        replayed = replayed.play(move)
    return Record(
        format=FORMAT,
        kind="game",
        game=state.variant.rules.id,
        options=state.variant.options.to_json(),
        match=match,
        seed=luck.seed,
        shuffles={name: " ".join(order) for name, order in luck.made.items()},
        moves=[str(move) for move in moves],
        names=list(names),
        people=list(people),
    )


def read_record(data: bytes) -> Record:
    if len(data) > LARGEST_RECORD:
        raise _unopened(Text("it is over {n} MB.", "文件超过了 {n} MB。", n=LARGEST_RECORD // 10**6))
    text = data.decode("utf-8-sig", errors="replace")
    try:
        if (found := _Header.model_validate_json(text).format) > FORMAT:
            raise _unopened(
                Text(
                    "it has format {found}, from a newer cardkit. Upgrade cardkit to open it.",
                    "它的格式版本是 {found}，来自更新的 cardkit。请先升级 cardkit。",
                    found=found,
                )
            )
        return Record.model_validate_json(text)
    except ValidationError as invalid:
        place = invalid.errors()[0]["loc"]
    if place:
        raise _unopened(
            Text("its {field} is missing or damaged.", "其中的{field}缺失或已损坏。", field=quoted(place[0]))
        )
    raise _unopened(
        Text("it is cut short, or is not a cardkit file.", "文件不完整，或者不是 cardkit 的文件。")
    )


def _unopened(why: Text) -> CardkitError:
    return CardkitError(Text("The saved game cannot be opened: {why}", "无法打开存档：{why}", why=why))


def file_error(path: object, error: OSError) -> CardkitError:
    return CardkitError(
        Text("{path} cannot be used: {why}.", "无法使用 {path}：{why}。", path=str(path), why=error.strerror)
    )


def read_file(path: str | os.PathLike[str]) -> bytes:
    try:
        with Path(path).open("rb") as file:
            return file.read(LARGEST_RECORD + 1)
    except OSError as error:
        raise file_error(path, error) from None


def write_atomically(path: str | os.PathLike[str], text: str) -> None:
    """Whatever happens, the file holds all of its old text or all of the new."""
    draft = Path(path).parent / f".{uuid4().hex}.draft"
    try:
        with draft.open("x", encoding="utf-8") as file:
            try:
                file.write(text)
                file.flush()
                os.fsync(file.fileno())
                file.close()
                draft.replace(path)
            finally:
                draft.unlink(missing_ok=True)
    except OSError as error:
        raise file_error(path, error) from None
