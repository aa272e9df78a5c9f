"""`Rules`, which a game's folder provides, and `Variant`, those rules under one choice of options."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from random import Random, SystemRandom
from typing import Any

from cardkit.draw.scene import Scene
from cardkit.engine.coaching import Coaching
from cardkit.engine.formats import FileFormats
from cardkit.engine.match import Match, MatchRules
from cardkit.engine.position import Advice, Move, Position
from cardkit.engine.programs import Engines
from cardkit.engine.question import Question
from cardkit.engine.rulebook import Rulebook, preset_label
from cardkit.engine.setup import Setup
from cardkit.engine.shuffles import Shuffles
from cardkit.engine.solver import Solver
from cardkit.engine.state import State
from cardkit.engine.verdict import Verdict
from cardkit.forms.fields import Amount
from cardkit.forms.form import Context, Form, Json
from cardkit.notation.errors import CardkitError, InvalidFacts, unknown
from cardkit.notation.numbers import Number
from cardkit.notation.pack import Pack
from cardkit.notation.text import Text
from cardkit.notation.typed import name_key

UNNUMBERED = range(10**23, 10**24)  # for deals that nobody numbered: too many to search for one's own cards


class _DealNumber(Amount):
    def read(self, value: object, context: Context) -> Number | str:
        is_long = isinstance(value, str) and re.fullmatch(r"\s*-?\d{13,38}\s*", value)
        number = int(str(value)) if is_long else value
        if type(number) is int and number.bit_length() <= 128:
            return number
        return super().read(value, context)


DEAL_NUMBER = _DealNumber(Text("Deal number", "牌局编号"), least=None)


@dataclass(frozen=True, eq=False)
class Rules:
    """Everything that the shared code knows about a game.

    `scene(view, legal moves, picked)` and `strategy(view, legal moves, generator)` never see a position,
    so they cannot show or use a hidden card. The scene gets no moves when its seat may not act.
    """

    id: str
    rulebook: Rulebook
    seats: int
    deal: Callable[[Any, Shuffles], Position]  # from the options
    end_rule: str  # the rule by which a deal ends
    questions: Sequence[Question]  # the desk opens on the first
    scene: Callable[[Any, Sequence[Move], tuple[str, ...]], Scene]
    strategy: Callable[[Any, Sequence[Move], Random], Advice]
    cover: Callable[[], Scene]  # a picture with no words
    pack: Callable[[Any], Pack] | None = None  # from the options
    match: MatchRules | None = None  # with none, a match is one deal
    has_secrets: bool = True
    hidden_from_all: bool = False  # no seat knows a secret, so every seat sees the same
    setup: Setup | None = None  # how a real deal or board is entered
    solver: Solver | None = None  # for a patience, whose positions are each a `Layout`
    formats: FileFormats | None = None  # the files that other programs keep this game in
    engines: Engines | None = None  # other programs that can play it
    coaching: Callable[[Any], Coaching] = lambda options: Coaching()
    from_format_1: Callable[[list[str]], list[str]] = list  # an old record's moves, as they are played now

    @property
    def has_private_views(self) -> bool:
        return self.has_secrets and not self.hidden_from_all

    @property
    def match_seats(self) -> int:
        """More than `seats` where people take turns at a game for one."""
        return (self.match and self.match.take_turns) or self.seats

    def question(self, name: object) -> Question:
        for question in self.questions:
            if question.name == name:
                return question
        for question in self.questions:
            if name_key(question.name) == name_key(str(name)):
                return question
        raise CardkitError(
            unknown(Text("question", "问题"), name, (question.name for question in self.questions))
        )

    def variant(self, given: Mapping[str, object]) -> Variant:
        return Variant(self, self.rulebook.read_options({})).changed(given)


@dataclass(frozen=True)
class Variant:
    rules: Rules
    options: Form

    def changed(self, given: Mapping[str, object]) -> Variant:
        """These options, then a "preset" if one is given, then the other options given."""
        rulebook, changes = self.rules.rulebook, dict(given)
        preset = rulebook.preset(changes.pop("preset")) if "preset" in changes else {}
        return Variant(self.rules, rulebook.read_options(self.options.to_json() | preset | changes))

    def house_rules(self) -> dict[str, Json]:
        options = self.options.to_json()
        return {name: options[name] for name in self.rules.rulebook.house_rules}

    @property
    def preset(self) -> str | None:
        """The first preset that has exactly these house rules."""
        return next(
            (name for name in self.rules.rulebook.preset_names if self.changed({"preset": name}) == self),
            None,
        )

    def description(self) -> Text:
        values = {name: getattr(self.options, name) for name in self.rules.rulebook.house_rules}
        preset = (
            Text("preset “{name}”", "预设“{name}”", name=preset_label(self.preset))
            if self.preset
            else Text("your own", "自定")
        )
        return Text(
            "House rules ({preset}) — {each}.",
            "所用规则（{preset}）——{each}。",
            preset=preset,
            each=self.options.listed(values),
        )

    @cached_property
    def context(self) -> Context:
        return Context(
            self.rules.seats, self.rules.pack(self.options) if self.rules.pack else None, self.options
        )

    def agreed_facts(self, asked: Question | Setup) -> dict[str, object]:
        """What was agreed, like a board's size, is the default for a fact of the same name."""
        facts, fields, options = asked.facts.fields(), self.options.fields(), vars(self.options)
        return {name: value for name, value in options.items() if name in facts and not fields[name].rule}

    def read_facts(self, question: Question | Setup, given: Mapping[str, object]) -> Form:
        try:
            return question.facts.read(
                self.agreed_facts(question) | dict(given), self.context, Text("fact", "项目")
            )
        except CardkitError as error:
            raise InvalidFacts(error.text) from None

    def referee(self, name: str, given: Mapping[str, object]) -> Verdict:
        question = self.rules.question(name)
        facts = self.read_facts(question, given)
        try:
            return Verdict(self, question, facts, question.answer(facts, self.options))
        except CardkitError as error:
            raise InvalidFacts(error.text) from None

    def start(self, shuffles: Shuffles, *, match: bool) -> State:
        rules = self.rules.match
        if not (match and rules):
            return State(self, self.rules.deal(self.options, shuffles), shuffles)
        deal = (rules.first_deal or self.rules.deal)(self.options, shuffles)
        return State(self, Match(self, rules, shuffles, deal).playing(deal), shuffles)


def shuffles_for(seed: object) -> Shuffles:
    """The luck of a numbered deal; with None, of a number picked at random."""
    if seed is None:
        return Shuffles(SystemRandom().randrange(UNNUMBERED.start, UNNUMBERED.stop))
    with DEAL_NUMBER.named_in_errors():
        return Shuffles(int(DEAL_NUMBER.read(seed, Context())))
