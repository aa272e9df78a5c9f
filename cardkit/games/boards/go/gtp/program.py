"""A program that speaks the Go Text Protocol on its standard input and output."""

from __future__ import annotations

import os
import signal
import subprocess
import sys
import weakref
from collections import deque
from contextlib import suppress
from threading import Thread
from typing import IO

from cardkit.games.boards.go.gtp import messages as say
from cardkit.notation.errors import CardkitError, quoted
from cardkit.notation.text import sentences

_LONGEST_LINE, _MOST_LINES = 2000, 1000  # in one answer


def _stop(process: subprocess.Popen[bytes]) -> None:
    """A script may have started the real engine, so the whole process group is stopped."""
    with suppress(OSError):
        if sys.platform == "win32":
            subprocess.run(
                ["taskkill", "/F", "/T", "/PID", str(process.pid)], capture_output=True, check=False
            )
        else:
            os.killpg(process.pid, signal.SIGKILL)
    process.kill()
    process.wait()
    for pipe in filter(None, (process.stdin, process.stdout, process.stderr)):
        pipe.close()


def _keep_last_line(pipe: IO[bytes], last: deque[bytes]) -> None:
    with suppress(OSError, ValueError):  # the pipe was closed
        last.extend(filter(bytes.strip, iter(lambda: pipe.readline(_LONGEST_LINE), b"")))


class Program:
    """It is stopped by `stop`, when nothing refers to it any more, or when Python exits."""

    def __init__(self, command: tuple[str, ...]) -> None:
        pipe = subprocess.PIPE
        try:
            process = subprocess.Popen(
                command, 0, stdin=pipe, stdout=pipe, stderr=pipe, start_new_session=True
            )
        except FileNotFoundError:
            raise CardkitError(say.NOT_FOUND) from None
        except (OSError, ValueError) as error:
            why = getattr(error, "strerror", None) or str(error)
            raise CardkitError(say.CANNOT_START(why=why)) from None
        self.stop = weakref.finalize(self, _stop, process)
        self.told: list[str] = []  # the commands that made its present board
        self._process = process
        self._complaint: deque[bytes] = deque(maxlen=1)
        self._listener = Thread(target=_keep_last_line, args=(process.stderr, self._complaint), daemon=True)
        self._listener.start()

    def _exchange(self, command: str, answer: list[str]) -> None:
        """An answer starts with = or ? and ends at an empty line. Lines before it, such as a greeting, are passed over."""
        stdin, stdout, first = self._process.stdin, self._process.stdout, ""
        assert stdin
        assert stdout
        with suppress(OSError, ValueError):  # the pipe was closed
            stdin.write(f"{command}\n".encode())
            for _ in range(_MOST_LINES):
                if not (data := stdout.readline(_LONGEST_LINE)):
                    return
                line = data.decode(errors="replace").strip()
                if first and not line:
                    break
                first = first or (line if line.startswith(("=", "?")) else "")
            answer.append(first)

    def ask(self, command: str, seconds: float) -> str:
        answer: list[str] = []
        asker = Thread(target=self._exchange, args=(command, answer), daemon=True)
        asker.start()
        asker.join(seconds)
        if asker.is_alive():
            raise CardkitError(say.NO_ANSWER(command=quoted(command), n=f"{seconds:g}"))
        if not answer:
            self._listener.join(min(seconds, 1))
            last = " ".join(b"".join(self._complaint).decode(errors="replace").split())[:200]
            raise CardkitError(sentences(say.STOPPED, say.LAST_WORDS(words=last) if last else None))
        if not answer[0]:
            raise CardkitError(say.NOT_GTP)
        if answer[0].startswith("?"):
            raise CardkitError(say.REFUSED(command=quoted(command), why=quoted(answer[0][1:].strip())))
        return answer[0][1:].strip()
