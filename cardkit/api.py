"""The facade that users hold. It imports what each call needs only when it is called."""

from __future__ import annotations

from typing import TYPE_CHECKING

from cardkit.games.catalogue import CATALOGUE, Catalogue, Listing
from cardkit.notation.errors import CardkitError, unknown
from cardkit.notation.text import Text, language_named, use_language

if TYPE_CHECKING:
    from collections.abc import Mapping, Sequence
    from concurrent.futures import Executor
    from os import PathLike

    from cardkit.coach.entrants import Entrant
    from cardkit.coach.hints import Hint
    from cardkit.coach.patience import TurningPoint
    from cardkit.coach.review import Review
    from cardkit.coach.survey import Survey
    from cardkit.coach.tournament import Tournament
    from cardkit.draw.html import Shown
    from cardkit.engine.formats import GameFile
    from cardkit.engine.position import Advice
    from cardkit.engine.programs import Command, Engine
    from cardkit.engine.solver import Solution
    from cardkit.engine.state import State
    from cardkit.engine.verdict import Verdict
    from cardkit.notation.pack import Pack
    from cardkit.referee.dispute.ruling import Ruling
    from cardkit.referee.replay import Replay
    from cardkit.ui.shells.sheet import ScoreSheet
    from cardkit.ui.shells.widget import TableWidget, Widget


def catalogue() -> Catalogue:
    """The games, each with its `id` and `title`."""
    return CATALOGUE


def set_language(language: str) -> None:
    """Speak "en" or "zh" from now on. The default comes from CARDKIT_LANG, else "en"."""
    if (known := language_named(str(language))) is None:
        raise CardkitError(unknown(Text("language", "语言"), language, ["en", "zh"]))
    use_language(known)


def game(name: str, /, **options: object) -> Game:
    """A game by its id or any of its titles, under a `preset` and then any options given beside it."""
    return Game(CATALOGUE.find(name), options)


def desk(game: str | None = None) -> Widget:
    """The referee's desk for any game, with a choice of game on top."""
    from cardkit.ui.desk.any_desk import AnyDesk
    from cardkit.ui.shells.widget import Widget

    return Widget(AnyDesk() if game is None else AnyDesk(game))


def worksheets(*games: str, folder: str | PathLike[str] = "class") -> Widget:
    """A form that makes a class's worksheets in `folder`, and marks them."""
    from cardkit.ui.classroom.worksheets import Classroom
    from cardkit.ui.shells.widget import Widget

    return Widget(Classroom(list(map(str, games)), str(folder)))


def tally(of: object, results: Sequence[Sequence[object]] = ()) -> Widget:
    """A tally of the class's trials with real cards, beside the exact value.

    `of` is an `odds.chance`, an `odds.distribution` (for its mean), or a chance such as "3/52".
    Each of `results` is a group's (trials, successes), or for a mean its (trials, total).
    """
    from cardkit.ui.classroom.tally import TallyBoard
    from cardkit.ui.shells.widget import Widget

    return Widget(TallyBoard(of, results))


class Game:
    """One game under one choice of options. Get one from `cardkit.game`."""

    def __init__(self, listing: Listing, options: dict[str, object]) -> None:
        self._listing = listing
        self._variant = listing.rules().variant(options)

    @property
    def id(self) -> str:
        return self._listing.id

    @property
    def options(self) -> dict[str, object]:
        """Every option in force, in the form that `cardkit.game` takes."""
        return self._variant.options.to_json()

    @property
    def pack(self) -> Pack:
        """The game's cards, for questions put to `cardkit.odds`."""
        if self._variant.context.pack is None:
            raise CardkitError(
                Text("{game} has no pack of cards.", "{game}不用牌。", game=self._listing.title)
            )
        return self._variant.context.pack

    def rules(self, *numbers: str | int) -> Shown:
        """The rules with these numbers, such as "R17"; with none, the whole rulebook."""
        return self._variant.rules.rulebook.shown(numbers)

    def rules_card(self, path: str | PathLike[str]) -> None:
        """Write the rules, under these house rules, as an HTML page that prints on one sheet of A4."""
        from cardkit.referee.rules_card import is_rules_card, rules_card
        from cardkit.storage.files import write_over_own_kind

        write_over_own_kind(path, rules_card(self._variant), is_rules_card)

    def picture(self) -> Shown:
        """A picture of the game, with no words in it."""
        from cardkit.draw.html import Shown
        from cardkit.draw.render import picture

        title = self._listing.title.zh
        return Shown(picture(self._variant.rules.cover(), 420, title), title)

    def referee(self, question: str, /, **facts: object) -> Verdict:
        """Answer one of the game's questions, or raise `InvalidFacts`."""
        return self._variant.referee(question, facts)

    def dispute(
        self,
        question: str,
        facts: Mapping[str, object],
        claims: Mapping[str, Mapping[str, object]],
        *,
        names: Sequence[str] = (),
    ) -> Ruling:
        """Rule on what each player says the result is, and explain how a wrong figure may have been reached."""
        from cardkit.forms.names import read_names
        from cardkit.referee.dispute import dispute

        return dispute(
            self._variant, question, facts, claims, read_names(names, self._variant.rules.match_seats)
        )

    def deal(self, seed: int | None = None) -> State:
        """One deal. A seed gives the same cards everywhere, in every release."""
        from cardkit.engine.rules import shuffles_for

        return self._variant.start(shuffles_for(seed), match=False)

    def match(self, seed: int | None = None) -> State:
        """A whole match, played like a deal. Between deals the only move is "next"."""
        from cardkit.engine.rules import shuffles_for

        return self._variant.start(shuffles_for(seed), match=True)

    def position(
        self,
        moves: str | Sequence[object] = (),
        *,
        seed: int = 0,
        names: Sequence[str] = (),
        **layout: object,
    ) -> Replay:
        """A real deal or board, played through its moves as far as the first `illegal` one, to a `state`.

        The seed deals whatever the layout leaves out.
        """
        from cardkit.forms.names import read_names
        from cardkit.referee.replay import replay

        return replay(self._variant, layout, moves, seed, read_names(names, self._variant.rules.seats))

    def hint(self, state: State, seed: int = 0, *, level: str = "strategy") -> Advice | Hint:
        """The computer's `move` for the seat to act, with its `reason`. A "search" also compares its `choices`."""
        from cardkit.coach.opponent import hint, read_level

        return hint(state, seed, read_level(level))

    def play_out(self, state: State, seed: int = 0, *, level: str = "strategy") -> State:
        """The end of the game, with the computer playing every seat from here."""
        from cardkit.coach.opponent import play_out, read_level

        return play_out(state, seed, read_level(level))

    def review(self, state: State, seat: int = 0, *, seed: int = 0) -> Review:
        """How a finished deal went for one seat, and the `mistakes` that cost it most."""
        from cardkit.coach.review import review

        return review(state, seat, seed)

    def tournament(
        self,
        strategy: Entrant,
        against: Entrant = "strategy",
        *,
        deals: int = 100,
        seed: int = 0,
        executor: Executor | None = None,
    ) -> Tournament:
        """Play a function of (view, moves), or a level, against another: the same deals from every seat."""
        from cardkit.coach.tournament import tournament

        return tournament(self._variant, strategy, against, deals, seed, executor)

    def solve(self, state: State, *, budget: int | None = None) -> Solution:
        """Can this patience still be won, with every card known? `winnable` is None if the budget runs out."""
        from cardkit.coach.patience import a_state, solving_state
        from cardkit.engine.solver import completed

        return completed(solving_state(a_state(state), budget))

    def winnable_deal(self, seed: int | None = None) -> State:
        """The first deal of a patience, from this number on, for which the solver soon finds a win."""
        from cardkit.coach.patience import finding_winnable_deal
        from cardkit.engine.rules import shuffles_for
        from cardkit.engine.solver import completed

        return completed(finding_winnable_deal(self._variant, shuffles_for(seed).seed))

    def losing_move(self, state: State, *, budget: int | None = None) -> TurningPoint:
        """Which move lost this patience? Its `before` is the last state that is known to be winnable."""
        from cardkit.coach.patience import a_state, finding_turning_point
        from cardkit.engine.solver import completed

        return completed(finding_turning_point(a_state(state), budget))

    def survey(
        self,
        deals: int = 100,
        *,
        compare: str | Mapping[str, object] | Sequence[str | Mapping[str, object]] = (),
        seed: int = 1,
        budget: int | None = None,
        executor: Executor | None = None,
    ) -> Survey:
        """How many deals of a patience, numbered from `seed`, can be won, and how many the strategy wins.

        `compare` adds other rules on the same deals: an option's name, changes such as {"passes": 1}, or a list.
        """
        from cardkit.coach.survey import survey

        return survey(self._variant, deals, seed, compare, budget, executor)

    def save(self, state: State, path: str | PathLike[str], *, names: Sequence[str] = ()) -> None:
        """Write the game's record, hidden cards included. An ending such as .sgf picks the game's own format."""
        from cardkit.engine.record import Record, record_of
        from cardkit.storage.files import write_over_own_kind

        formats = state.variant.rules.formats
        if formats and (own := formats.text_for(path, state, names)):
            write_over_own_kind(path, own, lambda old: formats.is_own(old, state.variant))
        else:
            write_over_own_kind(path, record_of(state, names).text(), Record.is_own)

    def read_record(self, path: str | PathLike[str]) -> GameFile:
        """A game from another program's file, such as 围棋's SGF. These options give what the file does not."""
        from cardkit.storage.files import read_file

        if (formats := self._variant.rules.formats) is None:
            raise CardkitError(
                Text(
                    "{game} has no file format of its own. Open a saved game with load().",
                    "{game}没有专门的棋谱格式。存档请用 load() 打开。",
                    game=self._listing.title,
                )
            )
        return formats.read(read_file(path, formats.largest), str(path), self._variant)

    def load(self, path: str | PathLike[str]) -> State:
        """Replay a saved game, under the options that it was played with."""
        from cardkit.engine.record import Record

        return Record.open(path).replay(self._variant.rules)

    def table(
        self,
        state: State | None = None,
        *,
        seed: int | None = None,
        match: bool = False,
        people: Sequence[int] = (0,),
        names: Sequence[str] = (),
        level: str = "strategy",
        engine: Engine | Command | None = None,
    ) -> TableWidget:
        """A table to play at, from `state` or else a new deal. The computer plays the seats not in `people`."""
        from cardkit.coach.opponent import Computer, read_level
        from cardkit.engine.programs import Engine
        from cardkit.engine.state import State
        from cardkit.ui.shells.widget import TableWidget
        from cardkit.ui.table.table import Table

        if state is not None and not isinstance(state, State):
            raise CardkitError(
                Text(
                    "Give a game in progress, or a deal number as seed=7.",
                    "请传入进行中的对局；牌局编号要写成 seed=7。",
                )
            )
        if state is not None and state.variant.rules.id != self.id:
            raise CardkitError(
                Text(
                    "That is a game of {theirs}, not {ours}.",
                    "这是{theirs}的对局，不是{ours}的。",
                    theirs=CATALOGUE.find(state.variant.rules.id).title,
                    ours=self._listing.title,
                )
            )
        state = state or (self.match(seed) if match else self.deal(seed))
        opponent = engine if engine is None or isinstance(engine, Engine) else self.engine(engine)
        return TableWidget(Table(state, people, names, opponent or Computer(read_level(level))))

    def engine(self, command: Command, *, seconds: float = 60) -> Engine:
        """Another program as an opponent, from a list of its path and arguments. An answer may take `seconds`."""
        if (engines := self._variant.rules.engines) is None:
            raise CardkitError(
                Text(
                    "{game} cannot be played against other programs.",
                    "{game}不能接入别的程序。",
                    game=self._listing.title,
                )
            )
        return engines.named(command, seconds)

    def desk(self, question: str | None = None, *, names: Sequence[str] = ()) -> Widget:
        """The referee's desk: a form for each question and the players' claims, and the ruling on them."""
        from cardkit.ui.desk.desk import Desk
        from cardkit.ui.shells.widget import Widget

        return Widget(Desk(self._variant, question, names))

    def sheet(self, path: str | PathLike[str], *, names: Sequence[str] = ()) -> ScoreSheet:
        """A score sheet that is saved in this file after each entry. One that exists keeps its names and options."""
        from pathlib import Path

        from cardkit.forms.names import read_names
        from cardkit.referee.sheet.shelf import Folder
        from cardkit.ui.shells.sheet import ScoreSheet

        file, seats = Path(path).expanduser(), self._variant.rules.match_seats
        return ScoreSheet(Folder(file.parent), file.name, self._variant, read_names(names, seats)).reload()

    def exercises(self) -> Widget:
        """The game's exercises, with hints, solutions and simulations."""
        from cardkit.ui.practice.exercises import Practice
        from cardkit.ui.shells.widget import Widget

        return Widget(Practice(self._listing.exercises()))

    def drills(self, seed: int | None = None) -> Widget:
        """Endless questions on what is legal and what scores, which return to the rules that are got wrong."""
        from cardkit.engine.rules import shuffles_for
        from cardkit.ui.practice.drills import Drilling
        from cardkit.ui.shells.widget import Widget

        return Widget(Drilling(self._variant, shuffles_for(seed).seed))

    def __repr__(self) -> str:
        return f"<{self._listing.title}: {self._variant.description()}>"
