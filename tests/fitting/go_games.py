"""Record what KataGo's network makes of positions: python -m tests.fitting.go_games MODEL SIZE GAMES FILE

`katago` must be on the PATH. Each line is a game. Each of its positions has the network's chance of each move, and
whose it thinks each point will be. The moves are drawn by those chances, and now and then at random, so that the fit
also sees what follows a mistake.
"""

import json
import subprocess
import sys
from pathlib import Path
from random import Random

from cardkit.games.boards.go.position.board import Board, each, lattice_of
from tests.fitting import FIRST_DEAL

SETTINGS = (
    "rules=chinese,numSearchThreads=1,logAllGTPCommunication=false,logSearchInfo=false,logToStderr=false"
)
EVEN = 3  # points of lead


def opinion(ask, size, komi):
    """White's lead without komi, the chances with a pass last, and White's share of each point, from the top left.

    A side that is far ahead or behind does not care where it plays, so the komi is moved to keep the game even.
    """
    for _ in range(3):
        komi = max(min(round(2 * komi) / 2, 9 * size), -9 * size)
        ask(f"komi {komi}")
        words = ask("kata-raw-nn 0").replace("NAN", "0").split()
        lead = float(words[words.index("whiteLead") + 1])
        komi -= lead
        if abs(lead) < EVEN:
            break
    chances, owners = (words[words.index(name) + 1 :][: size**2] for name in ("policy", "whiteOwnership"))
    chances.append(words[words.index("policyPass") + 1])
    return komi, [round(float(each), 4) for each in chances], [round(float(each), 2) for each in owners]


def game(ask, size, generator):
    ask(f"boardsize {size}")
    ask("clear_board")
    lattice, heat = lattice_of(size), generator.uniform(0.8, 1.6)
    points = [*(lattice.at(column, row) for row in reversed(range(size)) for column in range(size)), 0]
    board, last, komi, positions = Board(lattice), 0, 7, []
    while len(positions) < size**2:
        colour = len(positions) % 2
        komi, chances, owners = opinion(ask, size, komi)
        positions.append([board.black, board.white, colour, last, chances, owners])
        (point,) = generator.choices(points, [chance ** (1 / heat) for chance in chances])
        if generator.random() < (0.4 if len(positions) < 5 else 0.06):
            near = lattice.beside(lattice.beside(last) | last) & board.empty
            point = generator.choice([*each(generator.choice([near or board.empty, board.empty]))])
        if chances[-1] > 0.3 or abs(komi) > 8 * size:
            break
        if point and (
            board.place(point, colour)[2] or "illegal" in ask(f"play {'bw'[colour]} {lattice.name_of[point]}")
        ):
            point = 0
        if not point:
            ask(f"play {'bw'[colour]} pass")
        board, last = board.place(point, colour)[0] if point else board, point
    return positions


def main(model, size, games, path):
    command = ["katago", "gtp", "-model", model, "-config", "/dev/null", "-override-config", SETTINGS]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as program:

        def ask(command):
            print(command, file=program.stdin, flush=True)
            return "".join(iter(program.stdout.readline, "\n"))[1:].strip()

        with Path(path).open("w") as file:
            for number in range(FIRST_DEAL, FIRST_DEAL + games):
                print(json.dumps(game(ask, size, Random(number))), file=file, flush=True)


if __name__ == "__main__":
    main(sys.argv[1], int(sys.argv[2]), int(sys.argv[3]), sys.argv[4])
