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

from cardkit.notation.errors import CardkitError, quoted
from cardkit.notation.text import Text, sentences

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
            raise CardkitError(
                Text("it was not found. Is it installed?", "找不到这个程序。装好了吗？")
            ) from None
        except (OSError, ValueError) as error:
            why = getattr(error, "strerror", None) or str(error)
            raise CardkitError(
                Text("it cannot be started ({why}).", "无法启动（{why}）。", why=why)
            ) from None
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
        asked, limit = quoted(command), f"{seconds:g}"
        if asker.is_alive():
            raise CardkitError(
                Text(
                    "it did not answer {command} within {n} s.",
                    "它在 {n} 秒内没有回答{command}。",
                    command=asked,
                    n=limit,
                )
            )
        if not answer:
            self._listener.join(min(seconds, 1))
            last = " ".join(b"".join(self._complaint).decode(errors="replace").split())[:200]
            words = Text("Its last words: “{words}”", "它最后的输出是：“{words}”", words=last)
            raise CardkitError(
                sentences(Text("it has stopped running.", "它已经退出了。"), words if last else None)
            )
        if not answer[0]:
            raise CardkitError(Text("it does not speak GTP.", "它说的不是 GTP 协议。"))
        if answer[0].startswith("?"):
            why = quoted(answer[0][1:].strip())
            raise CardkitError(
                Text("it refused {command}: {why}.", "它拒绝了{command}：{why}。", command=asked, why=why)
            )
        return answer[0][1:].strip()
