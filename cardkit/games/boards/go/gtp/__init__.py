"""A GTP engine as an opponent. It places the stones; the kit names the dead and keeps the rules."""

from __future__ import annotations

import os
import shutil
from itertools import pairwise
from pathlib import Path, PurePath
from random import Random
from weakref import WeakValueDictionary

from cardkit.engine.position import Advice, Move
from cardkit.engine.programs import Engine, Engines
from cardkit.engine.state import State
from cardkit.games.boards.go import strategy
from cardkit.games.boards.go.gtp import messages as say
from cardkit.games.boards.go.gtp.program import Program
from cardkit.games.boards.go.position import PASS, RESIGN, Game
from cardkit.games.boards.go.position.board import BLACK, WHITE
from cardkit.notation.errors import CardkitError, IllegalMove, quoted
from cardkit.notation.text import sentences

_GNU_GO = ("--mode", "gtp", "--chinese-rules", "--allow-suicide")
_KATAGO_MODELS = ("var/katago/weights/*.bin.gz", "share/katago/[gk]*.bin.gz")  # conda-forge's and Homebrew's
_KATAGO_SETTINGS = (
    "rules=chinese,maxTime=1,numSearchThreads=2,logAllGTPCommunication=false,logSearchInfo=false"
)
_SECONDS = 60
# Tables with the same command share a program, so that running a cell again and again does not pile them up.
_RUNNING: WeakValueDictionary[tuple[str, ...], Program] = WeakValueDictionary()


def _commands(state: State) -> list[str]:
    """What brings an engine to this position."""
    history = state.history()
    start = history[0].position
    assert isinstance(start, Game)
    options, board = start.line.options, start.line.board
    komi = float(options.komi(options.counting, options.handicap))
    commands = [f"boardsize {board.lattice.size}", "clear_board", f"komi {komi:g}"]
    for side in (BLACK, WHITE):
        commands += [f"play {'bw'[side]} {name}" for name in board.lattice.names(board.stones(side))]
    for before, after in pairwise(history):
        if after.last_move and after.last_move.verb in ("play", "pass"):
            commands.append(f"play {'bw'[before.turn or 0]} {after.last_move}")
    return commands


class GtpEngine(Engine):
    def __init__(self, command: tuple[str, ...], seconds: float, name: str = "") -> None:
        self._command, self._seconds = command, seconds
        self._name = name or PurePath(command[0]).name
        self._program: Program | None = None

    def __repr__(self) -> str:
        return self._name

    def close(self) -> None:
        if self._program:
            self._program.stop()
        self._program = None

    def __call__(self, state: State) -> Advice:
        game = state.position
        if not isinstance(game, Game) or state.is_over:
            raise CardkitError(say.NEEDS_A_GAME)
        if game.phase != "play":
            return _own_advice(state)
        try:
            return self._checked(state, game, self._generated(state))
        except CardkitError as error:
            self.close()
            failed = say.FAILED(name=quoted(self), why=error.text)
            raise CardkitError(sentences(failed, say.GAME_IS_KEPT)) from None
        except BaseException:  # interrupted in mid-answer, so its next answer would belong to this question
            self.close()
            raise

    def _generated(self, state: State) -> str:
        program = _RUNNING.get(self._command)
        if program is None or not program.stop.alive:
            program = _RUNNING[self._command] = Program(self._command)
        self._program = program
        commands, side = _commands(state), "bw"[state.turn or 0]
        known = len(program.told) if commands[: len(program.told)] == program.told else 0
        for command in commands[known:]:
            program.ask(command, self._seconds)
        answer = program.ask(f"genmove {side}", self._seconds).lower()
        program.told = [*commands, f"play {side} {answer if answer == 'pass' else answer.upper()}"]
        return answer

    def _checked(self, state: State, game: Game, answer: str) -> Advice:
        move = {"pass": PASS, "resign": RESIGN}.get(answer, Move("play", (answer.upper(),)))
        if move == PASS and game.disagreements:  # it cannot know that there is a doubt to play out (R8)
            return _own_advice(state)
        try:
            state.play(move)
        except IllegalMove as refusal:
            if refusal.rule not in ("R5", "R6"):  # on these its rules may fairly differ from the table's
                raise CardkitError(say.UNPLAYABLE(move=quoted(answer.upper()))) from None
            instead = say.BARRED_HERE(name=self._name, move=str(move), rule=refusal.rule)
            return Advice(_own_advice(state).move, instead)
        return Advice(move, say.ITS_CHOICE(name=self._name))


def _own_advice(state: State) -> Advice:
    return strategy.advise(state.position.view(state.turn), state.legal_moves(), Random(state.move_count))


def _katago_arguments(program: Path) -> tuple[str, ...]:
    """A packaged KataGo comes with models but no default, so it is given the smallest. Any other has its own."""
    models = [model for pattern in _KATAGO_MODELS for model in program.resolve().parent.parent.glob(pattern)]
    if not models:
        return ("gtp",)
    smallest = min(models, key=lambda model: model.stat().st_size)
    return "gtp", "-model", str(smallest), "-config", os.devnull, "-override-config", _KATAGO_SETTINGS


def _installed() -> list[Engine]:
    """The stronger first. Debian puts GNU Go in /usr/games, which is often not on the PATH."""
    path, engines = os.pathsep.join([*os.get_exec_path(), "/usr/games"]), list[Engine]()
    if katago := shutil.which("katago", path=path):
        engines.append(GtpEngine((katago, *_katago_arguments(Path(katago))), _SECONDS, "KataGo"))
    if gnugo := shutil.which("gnugo", path=path):
        engines.append(GtpEngine((gnugo, *_GNU_GO), _SECONDS, "GNU Go"))
    return engines


ENGINES = Engines(GtpEngine, _installed)
