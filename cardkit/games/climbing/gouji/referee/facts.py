"""The facts of the referee's questions, and two fields that only 够级 has: a burn, and one seat's move.

Six packs add a few facts to those of four.
"""

from __future__ import annotations

import re
from contextlib import suppress
from typing import Annotated, NamedTuple

from cardkit.draw.scene import Key, Scene, Target
from cardkit.engine.position import split_verb
from cardkit.forms.cards import Cards, seat_hands
from cardkit.forms.fields import BACK, Choice, Flag, Lines, SeatAmounts, keypad
from cardkit.forms.form import Context, Field, Form, items_of, refuse_if
from cardkit.forms.seats import Seat, SeatPairs, Seats, check_seat
from cardkit.games.climbing.gouji import messages as say
from cardkit.games.climbing.gouji.options import SEATS, read_ranks
from cardkit.games.climbing.gouji.position import SPELLINGS
from cardkit.games.climbing.gouji.position.machine import Burn
from cardkit.games.climbing.options import BASE
from cardkit.games.hands import Hand
from cardkit.notation.errors import CardkitError, quoted
from cardkit.notation.numbers import Number
from cardkit.notation.text import Text, Who
from cardkit.notation.typed import tidy

_OUTCOMES = {
    "success": Text("success", "烧成功"),
    "failed": Text("failed", "烧失败"),
    "broken": Text("broken", "解烧"),
    "first_beaten": Text("first beaten", "首手被压"),
    "counter_burned": Text("counter burned", "被反烧"),
    "running": Text("running", "未烧完"),
}
_OUTCOME = Choice(Text("Outcome", "结果"), _OUTCOMES)
_OUTCOME_AT_END = re.compile(f"({'|'.join(f'{text.en}|{text.zh}' for text in _OUTCOMES.values())})$")
_VERBS = {
    "play": Text("play", "出"),
    "burn": Text("burn", "烧"),
    "pass": Text("pass", "过"),
    "yield": Text("yield", "让"),
}
_MOVE = re.compile(r"(.+?)((?:play|burn|pass|yield|不出|不要|上牌|[出烧过让]).*)")


def _typed_keys(*rows: dict[str, object]) -> Scene:
    """Keys that each add their word to the line."""
    return keypad(
        *([Key(Target(f"add {word}", label)) for word, label in row.items()] for row in rows), [BACK]
    )


def _seat_words() -> dict[str, object]:
    return {f"#{seat + 1}": Who(seat) for seat in range(SEATS)}


class _Words(Field):
    def tapped(self, text: str, key: str, context: Context) -> str:
        words = text.split()
        return " ".join(words[:-1] if key == "back" else [*words, key.removeprefix("add ").lstrip("#")])


class BurnField(_Words):
    def read(self, value: object, context: Context) -> Burn:
        items = items_of(value)
        refuse_if(len(items) != 3, say.UNREADABLE_BURN)
        return Burn(
            check_seat(items[0], SEATS), check_seat(items[1], SEATS), _OUTCOME.read(items[2], context)
        )

    def from_text(self, text: str, context: Context) -> object:
        seats, *outcome = _OUTCOME_AT_END.split(tidy(text).replace("_", " "))
        return [*items_of(Seats(self.label).from_text(seats, context)), *outcome[:1]]

    def to_text(self, value: Burn) -> str:
        return f"{value.burner + 1} {value.burned + 1} {_OUTCOMES[value.outcome]}"

    def picker(self, text: str, context: Context) -> Scene:
        outcomes: dict[str, object] = {str(label).replace(" ", "_"): label for label in _OUTCOMES.values()}
        return _typed_keys(_seat_words() if len(text.split()) < 2 else outcomes)


class Act(NamedTuple):
    seat: int
    verb: str
    cards: Hand


class ActField(_Words):
    """A move such as "0 play K K". In a form the seat is a name, or is counted from 1."""

    def _parts(self, value: object) -> tuple[str, str]:
        if not (found := isinstance(value, str) and _MOVE.fullmatch(tidy(value))):
            raise self._unreadable(value)
        return found[1].strip(), found[2]

    def _unreadable(self, value: object) -> CardkitError:
        return CardkitError(say.UNREADABLE_MOVE(value=quoted(value)))

    def read(self, value: object, context: Context) -> Act:
        seat, move = self._parts(value)
        verb, rest = split_verb(move, SPELLINGS)
        cards = read_ranks(rest)
        if not re.fullmatch(r"-?[0-9]{1,3}", seat) or bool(cards) != (verb in ("play", "burn")):
            raise self._unreadable(value)
        assert context.pack
        context.pack.check(set(cards))
        return Act(check_seat(int(seat), SEATS), verb, cards)

    def to_json(self, value: Act) -> str:
        return " ".join((str(value.seat), value.verb, *value.cards))

    def from_text(self, text: str, context: Context) -> object:
        seat, move = self._parts(text)
        return f"{Seat(self.label).from_text(seat, context)} {move}"

    def to_text(self, value: Act) -> str:
        return " ".join((str(value.seat + 1), str(_VERBS[value.verb]), *value.cards))

    def picker(self, text: str, context: Context) -> Scene:
        assert context.pack
        with suppress(CardkitError):
            self._parts(text)
            return _typed_keys({card: card for card in context.pack.counts})
        return _typed_keys(
            {str(label): label for label in _VERBS.values()} if text.strip() else _seat_words()
        )


Play = Annotated[Hand, Cards(Text("The play", "出的牌"))]
Out = Annotated[tuple[int, ...], Seats(Text("Went out, in order", "走科的先后"))]
Dropped = Annotated[tuple[int, ...], Seats(Text("Dropped (闷, 烧失败), in order", "被闷或烧失败的先后"))]
Revolted = Annotated[int | None, Seat(Text("Revolted (革命)", "革命的人"), rare=True)]


class Classify(Form):
    play: Play


class Beats(Form):
    previous: Annotated[Hand, Cards(Text("The play to beat", "要压的牌"), hint=say.PREVIOUS_HINT)] = ()
    play: Play
    last: Annotated[bool, Flag(Text("It empties the hand", "出完这手就没牌了"))] = False


class Claim(Form):
    owner: Annotated[int, Seat(Text("Whose play is burned", "被烧的人"))]
    previous: Annotated[Hand, Cards(Text("That play", "被烧的牌"))]
    burner: Annotated[int, Seat(Text("The burner", "烧牌的人"))]
    play: Annotated[Hand, Cards(Text("Burned with", "用来烧的牌"))]
    rest: Annotated[Hand, Cards(Text("The burner's other cards", "烧牌人剩下的牌"))]
    passed: Annotated[bool, Flag(Text("The burner passed earlier in the round", "烧牌人这一轮已经过牌"))] = (
        False
    )
    gone: Annotated[tuple[int, ...], Seats(Text("No longer in", "已不在场的人"))] = ()
    rivals: Annotated[
        tuple[int, ...], Seats(Text("Others who claim the burn", "同时要烧的人"), rare=True)
    ] = ()


class SixClaim(Claim):
    rest: Annotated[Hand, Cards(Text("The burner's other cards", "烧牌人剩下的牌"))] = ()
    dead: Annotated[bool, Flag(Text("The play is a 够死级", "被烧的是够死级"), rare=True)] = False
    kept_head: Annotated[int | None, Seat(Text("Has a head by 要头", "要头的人"), rare=True)] = None


class Settle(Form):
    out: Out = ()
    dropped: Dropped = ()
    cards_left: Annotated[
        tuple[int, ...] | None,
        SeatAmounts(Text("Cards left", "各家剩牌数"), rare=True, hint=say.CARDS_LEFT_HINT),
    ] = None
    base: Annotated[Number, BASE] = 1


class SixSettle(Settle):
    revolted: Revolted = None
    thrown_in: Annotated[
        bool, Flag(Text("Two revolts, three deals running", "连续三次有两家革命"), rare=True)
    ] = False


class Tribute(Form):
    order: Annotated[tuple[int, ...], Seats(Text("All six, from first to last", "六家的名次"))]
    opened: Annotated[tuple[int, ...], Seats(Text("Opened (开点)", "开点的人"))] = ()
    declared: Annotated[
        tuple[int, ...], Seats(Text("Declared (宣点, four packs)", "宣点的人（四副牌）"), rare=True)
    ] = ()
    stifled: Annotated[
        tuple[tuple[int, int], ...], SeatPairs(Text("Caught (闷, 憋)", "被闷（憋）"), hint=say.STIFLED_HINT)
    ] = ()
    burns: Annotated[
        tuple[Burn, ...], Lines(Text("Burns", "烧牌"), BurnField(Text("Burn", "烧牌")), hint=say.BURNS_HINT)
    ] = ()
    stock: Annotated[
        tuple[int, ...] | None,
        SeatAmounts(Text("Jokers and 2s in each new hand", "各家新牌里王和 2 的张数"), rare=True),
    ] = None
    resists: Annotated[
        int | None,
        Seat(Text("Holds four 大王 (抗贡, four packs)", "有四张大王抗贡的人（四副牌）"), rare=True),
    ] = None


class SixTribute(Tribute):
    revolted: Revolted = None


class Replay(Form):
    hands: Annotated[
        tuple[Hand, ...],
        seat_hands(Text("The hands as the round began", "这一轮开始时各家的牌"), say.HANDS_HINT),
    ]
    leader: Annotated[int, Seat(Text("The leader", "领出的人"))] = 0
    moves: Annotated[
        tuple[Act, ...],
        Lines(
            Text("The moves so far", "到现在的出牌"), ActField(Text("Move", "一步牌")), hint=say.MOVES_HINT
        ),
    ] = ()
    out: Out = ()
    dropped: Dropped = ()


class SixReplay(Replay):
    revolted: Revolted = None
    keeps_head: Annotated[
        bool, Flag(Text("That seat's 对头 kept a head (要头)", "革命者的对头要头"), rare=True)
    ] = False
