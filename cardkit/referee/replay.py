"""A real deal or board and its moves, played through to the first illegal one."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import NamedTuple

from cardkit.core.forms import Json, Setting, items_of
from cardkit.core.luck import Luck
from cardkit.core.seat_entries import Seat
from cardkit.core.setup import Setup
from cardkit.core.state import State
from cardkit.core.variant import Rules, Variant, luck_for
from cardkit.core.verdict import summary
from cardkit.draw import html
from cardkit.draw.render import picture
from cardkit.notation.errors import CardkitError, IllegalMove, InvalidFacts, quoted
from cardkit.notation.text import Text, Who, sentences, voice
from cardkit.notation.typed import words

LONGEST_MOVES = 100_000  # characters
_NUMBERED = re.compile(r"^\s*\d+\s*[.．)）](?!\d)")
_MOVER = Seat(Text("Who moved", "走的人"))


class Written(NamedTuple):
    seat: int | None  # if the list says who made it
    move: str


@dataclass(frozen=True, repr=False, eq=False)
class Replay:
    """`state` is the game after the last legal move. The `illegal` move has a `.rule`, and is `number` in the list."""

    state: State
    number: int  # counted from 1; with no illegal move, how many there were
    illegal: IllegalMove | None
    move: str
    guessed: int
    names: Sequence[str]

    @property
    def finding(self) -> Text:
        if self.illegal:
            return Text(
                "Move {n}, {move}, breaks {rule}. {why}",
                "第 {n} 步{move}违反 {rule}。{why}",
                n=self.number,
                move=quoted(self.move),
                rule=self.illegal.rule,
                why=self.illegal.reason,
            )
        legal = Text("No move is illegal ({n} checked).", "{n} 步全部合规。", n=self.number)
        now = (
            summary(self.state.verdict().working)
            if self.state.turn is None
            else Text("To act: {who}.", "轮到{who}。", who=Who(self.state.turn))
        )
        return sentences(legal if self.number else None, now)

    @property
    def notes(self) -> list[Text]:
        """The broken rule in full, and a warning if the finding may rest on a card that was not given."""
        notes = []
        if self.illegal:
            rule = self.state.variant.rules.rulebook.rule(self.illegal.rule)
            notes.append(
                Text(
                    "{n} {title}: {text}",
                    "{n} {title}：{text}",
                    n=rule.number,
                    title=rule.title,
                    text=rule.full_text,
                )
            )
        if self.guessed:
            notes.append(
                Text(
                    "Not given, and so dealt at random: {n}. Give any that the moves depend on.",
                    "有 {n} 张（枚）没填，已随机补上；着法用得到的请一定填上。",
                    n=self.guessed,
                )
            )
        return notes

    def to_dict(self) -> dict[str, Json]:
        illegal = self.illegal and {"number": self.number, "move": self.move, "rule": self.illegal.rule}
        return {
            "illegal": illegal,
            "turn": self.state.turn,
            "guessed": self.guessed,
            "text": voice(self.names).word(self.finding),
        }

    def _repr_html_(self) -> str:
        word = voice(self.names, html=True).word
        notes = "".join(html.aside(word(note)) for note in self.notes)
        drawn = picture(self.state.scene(self.state.turn), 560, self.finding, self.names)
        return html.panel(f"<b>{word(self.finding)}</b>{notes}{html.block(drawn, 'margin-top:8px')}")

    def __repr__(self) -> str:
        return "\n".join(map(voice(self.names).word, [self.finding, *self.notes]))


def setup_of(rules: Rules) -> Setup:
    if rules.setup is None:
        raise CardkitError(Text("This game cannot start from a position.", "这个游戏不能自己摆局面。"))
    return rules.setup


def replay(
    variant: Variant, given: Mapping[str, object], moves: object, seed: object = 0, names: Sequence[str] = ()
) -> Replay:
    """What `given` leaves out is dealt by the `seed`."""
    setup, luck = setup_of(variant.rules), luck_for(seed)
    try:
        laid = setup.lay(variant.read_facts(setup, given), variant.options, luck)
        state = variant.changed(laid.options).start(Luck(luck.seed, laid.given), match=False)
        written = items_of(list(_read(moves, setup, replace(variant.setting, names=names))))
    except CardkitError as error:
        raise InvalidFacts(error.text) from None
    for number, each in enumerate(written, 1):
        try:
            state = _played(state, each, setup)
        except IllegalMove as illegal:
            return Replay(state, number, illegal, each.move, laid.guessed, names)
    return Replay(state, len(written), None, "", laid.guessed, names)


def _read(moves: object, setup: Setup, setting: Setting) -> Iterator[Written]:
    text = moves if isinstance(moves, str) else "\n".join(map(str, items_of(moves)))
    if len(text) > LONGEST_MOVES:
        raise CardkitError(
            Text("The moves run to over {n} characters.", "着法超过了 {n} 个字符。", n=LONGEST_MOVES)
        )
    for numbered in re.split(r"[\r\n;；]+", text):
        line = _NUMBERED.sub("", numbered).strip()
        head, colon, move = line.replace("：", ":").partition(":")
        if colon:
            with _MOVER.named_in_errors():
                yield Written(_MOVER.read(_MOVER.from_text(head, setting), setting), move.strip())
        elif setup.one_word and all(re.fullmatch(setup.one_word, word) for word in words(line)):
            yield from (Written(None, word.upper() if word[-1].isdigit() else word) for word in words(line))
        elif words(line):
            yield Written(None, line)


def _waiting(state: State, setup: Setup) -> Iterator[State]:
    """This state, and each that follows while the seats that are asked say nothing."""
    yield state
    with suppress(IllegalMove):
        while setup.unspoken:
            yield (state := state.play(setup.unspoken))


def _played(state: State, written: Written, setup: Setup) -> State:
    refusals = []
    for asked in _waiting(state, setup):
        if written.seat in (None, asked.turn) or asked.is_over:
            try:
                return asked.play(written.move)
            except IllegalMove as refusal:
                refusals.append(refusal)
    if _answers_the_question(state, written.move, setup) and refusals:
        raise refusals[0]
    if written.seat in (None, asked.turn) or asked.turn is None:
        raise refusals[-1]
    why = Text(
        "Out of turn: the turn was with {turn}, not {who}.",
        "还没轮到{who}，这时该{turn}。",
        turn=Who(asked.turn),
        who=Who(written.seat or 0),
    )
    raise IllegalMove(setup.turn_rule, why)


def _answers_the_question(state: State, move: str, setup: Setup) -> bool:
    with suppress(CardkitError):
        return state.position.read_move(move).verb in setup.spoken_instead
    return False
