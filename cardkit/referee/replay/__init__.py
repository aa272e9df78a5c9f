"""A real deal or board and its moves, played through to the first illegal one."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from cardkit.draw import html
from cardkit.draw.render import picture
from cardkit.engine.rules import Rules, Variant, shuffles_for
from cardkit.engine.setup import Setup
from cardkit.engine.state import State
from cardkit.engine.verdict import summary
from cardkit.forms.form import Json, items_of
from cardkit.notation.errors import CardkitError, IllegalMove, InvalidFacts, quoted
from cardkit.notation.text import Text, Who, sentences, voice
from cardkit.referee import messages as say
from cardkit.referee.replay.moves import read_moves
from cardkit.referee.replay.search import Search


@dataclass(frozen=True, repr=False, eq=False)
class Replay:
    """`state` is the game after the last legal move. The `illegal` move has a `.rule`, and is `number` in the list."""

    state: State
    number: int  # counted from 1; with no illegal move, how many there were
    illegal: IllegalMove | None
    move: str
    guessed: int
    names: Sequence[str]
    depends: int | None = None  # the first move found to depend on cards that were not given
    settled: bool = True  # False if the result, or whose turn it is, depends on them

    @property
    def stopped(self) -> bool:
        """At a move that is illegal, or that could not be judged."""
        return self.illegal is not None or bool(self.move)

    @property
    def finding(self) -> Text:
        if self.illegal:
            return say.BREAKS_RULE(
                n=self.number, move=quoted(self.move), rule=self.illegal.rule, why=self.illegal.reason
            )
        if self.stopped:
            return say.CANNOT_JUDGE(n=self.number, move=quoted(self.move))
        n = self.number
        legal = say.MAY_BE_LEGAL(n=n, first=self.depends) if self.depends else say.ALL_LEGAL(n=n)
        if not self.settled:
            now = say.UNSETTLED
        elif self.state.turn is None:
            now = summary(self.state.verdict().answer)
        else:
            now = Text("To act: {who}.", "轮到{who}。", who=Who(self.state.turn))
        return sentences(legal if n else None, now)

    @property
    def notes(self) -> list[Text]:
        """The broken rule in full, and how many cards in the picture were not given."""
        notes = []
        if self.illegal:
            rule = self.state.variant.rules.rulebook.rule(self.illegal.rule)
            notes.append(say.RULE_IN_FULL(n=rule.number, title=rule.title, text=rule.full_text))
        if self.guessed:
            notes.append(say.FILLED_IN(n=self.guessed))
        return notes

    def to_dict(self) -> dict[str, Json]:
        illegal = self.illegal and {"number": self.number, "move": self.move, "rule": self.illegal.rule}
        return {
            "illegal": illegal,
            "turn": self.state.turn,
            "guessed": self.guessed,
            "depends": self.depends,
            "text": voice(self.names).word(self.finding),
        }

    def _repr_html_(self) -> str:
        finding, *notes = (html.word(text, self.names) for text in (self.finding, *self.notes))
        drawn = picture(self.state.scene(self.state.turn), 560, self.finding, self.names)
        return html.panel(
            html.bold(finding), *map(html.aside, notes), html.block(drawn, style="margin-top:8px")
        )

    def __repr__(self) -> str:
        return "\n".join(map(voice(self.names).word, [self.finding, *self.notes]))


def setup_of(rules: Rules) -> Setup:
    if rules.setup is None:
        raise CardkitError(Text("This game cannot start from a position.", "这个游戏不能自己摆局面。"))
    return rules.setup


def replay(
    variant: Variant, given: Mapping[str, object], moves: object, seed: object = 0, names: Sequence[str] = ()
) -> Replay:
    """What `given` leaves out is dealt by the `seed`, and then exchanged as the moves require."""
    setup, shuffles = setup_of(variant.rules), shuffles_for(seed)
    try:
        facts = variant.read_facts(setup, given)
        written = items_of(list(read_moves(moves, setup, replace(variant.context, names=names))))
        search = Search(variant, setup, facts, written, shuffles.seed)
        state, passed, illegal, depends, settled = search.run()
    except CardkitError as error:
        raise InvalidFacts(error.text) from None
    move = written[passed].move if passed < len(written) else ""
    number = passed + (passed < len(written))
    return Replay(state, number, illegal, move, search.laid.guessed, names, depends, settled)
