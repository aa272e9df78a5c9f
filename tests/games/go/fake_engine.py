"""A GTP engine that gives the answers on its command line to genmove, and logs its pid and all that it is told."""

import os
import subprocess
import sys
import time
from pathlib import Path

log, *answers = sys.argv[1:]


def note(line):
    with Path(log).open("a") as file:
        print(line, file=file)


note(f"pid {os.getpid()}")
print("A greeting that is not GTP\n", flush=True)
for command in sys.stdin:
    note(command.strip())
    answer = answers.pop(0) if command.startswith("genmove") else "="
    if answer == "die":
        sys.exit("out of memory")
    if answer == "hang":
        note(f"pid {subprocess.Popen([sys.executable, '-c', 'import time; time.sleep(60)']).pid}")
        time.sleep(60)
    while answer == "babble":
        print("chatter")
    print(answer, end="\r\n\r\n", flush=True)
