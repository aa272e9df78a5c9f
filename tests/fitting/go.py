"""Fit 围棋's network to the games that `go_games` recorded: python -m tests.fitting.go STEPS FILE...

`weights.txt` took 44,000 steps, on 1,800 games of 9×9 and 70 of 19×19, with the network g170-b6c96 of David Wu's KataGo.
"""

import json
import sys
from math import isqrt
from pathlib import Path

import numpy as np

from cardkit.games.boards.go.position.board import Board, lattice_of
from cardkit.games.boards.go.strategy import network

WIDTH, DEPTH = 32, 8
BATCH = 48 * 81  # points
LARGE = 5  # one step in so many is on the boards of the last file


def planes_of(position):
    """Its features, and then the wanted chances and owners."""
    black, white, colour, last, chances, owners = position
    size = isqrt(len(owners))
    bits = np.arange(size * (size + 1)).reshape(size, -1)[:, :size]
    sets = network.features(Board(lattice_of(size), black, white), colour, last)
    packed = np.frombuffer(b"".join(points.to_bytes(48, "little") for points in sets), np.uint8)
    shown = np.unpackbits(packed, bitorder="little").reshape(len(sets), -1)[:, bits]
    wanted = np.reshape([chances[:-1], owners], (2, size, size))[:, ::-1]
    wanted[1] *= 1 if colour else -1
    return np.concatenate([shown, wanted]).transpose(1, 2, 0).astype(np.float16)


def read(path):
    with Path(path).open() as games:
        return np.stack([planes_of(position) for game in games for position in json.loads(game)])


def windows(planes):
    """Each point's 3×3 neighbourhood, as a row."""
    count, size, _, width = planes.shape
    padded = np.zeros((count, size + 2, size + 2, width), np.float32)
    padded[:, 1:-1, 1:-1] = planes
    view = np.lib.stride_tricks.sliding_window_view(padded, (3, 3), (1, 2))
    return view.transpose(0, 1, 2, 4, 5, 3).reshape(-1, 9 * width)


def gradients(layers, batch):
    """The slope of the loss for each weight and bias, the share of moves guessed, and the error in the lead."""
    (count, size, *_), planes, seen = batch.shape, batch[..., :-2], []
    for weights, biases in layers[:-1]:
        rows = windows(planes)
        planes = np.maximum(rows @ weights + biases, 0).reshape(count, size, size, -1)
        seen.append((rows, planes))
    top = planes.reshape(-1, WIDTH)
    heads = (top @ layers[-1][0] + layers[-1][1]).reshape(count, -1, 2)
    empty, wanted, owned = (batch[..., place].reshape(count, -1) for place in (0, -2, -1))
    odds = np.exp(np.minimum(heads[..., 0], 40)) * empty
    chances, owners = odds / (1 + odds.sum(1, keepdims=True)), np.tanh(heads[..., 1])
    wrong = owners - owned
    pull = (8 * wrong + 8 * wrong.mean(1, keepdims=True)) / size**2
    slope = np.stack([chances - wanted, pull], -1).reshape(-1, 2) / count
    slopes, slope = [(top.T @ slope, slope.sum(0))], slope @ layers[-1][0].T
    for depth in reversed(range(DEPTH)):
        rows, planes = seen[depth]
        slope *= planes.reshape(slope.shape) > 0
        slopes.append((rows.T @ slope, slope.sum(0)))
        if depth:
            turned = layers[depth][0].reshape(9, WIDTH, WIDTH)[::-1].transpose(0, 2, 1).reshape(-1, WIDTH)
            slope = windows(slope.reshape(planes.shape)) @ turned
    return slopes[::-1], (chances.argmax(1) == wanted.argmax(1)).mean(), abs(wrong.sum(1)).mean()


def fitted(boards, steps):
    """By Muon: each layer steps along the nearest orthogonal matrix to its momentum.

    The first 500 positions of each size are held out.
    """
    generator = np.random.default_rng(0)
    shapes = [(9 * (boards[0].shape[-1] - 2), WIDTH), *[(9 * WIDTH, WIDTH)] * (DEPTH - 1), (WIDTH, 2)]
    layers = [[generator.normal(0, 0.04, shape).astype("f"), np.zeros(shape[1], "f")] for shape in shapes]
    same = [np.zeros(shape, "f") for shape in shapes]  # a layer starts by passing its input on
    for layer, start in zip(layers[1:-1], same[1:-1], strict=True):
        start[4 * WIDTH : 5 * WIDTH] = np.eye(WIDTH)
        layer[0] += start
    speeds = [[0, 0] for _ in layers]
    for step in range(steps):
        data = boards[0 if step % LARGE else -1]
        drawn = generator.integers(500, len(data), size=BATCH // data.shape[1] ** 2)
        batch = np.rot90(data[drawn].astype("f"), step % 4, (1, 2))
        slopes, *_ = gradients(layers, batch[:, ::-1] if step % 8 > 3 else batch)
        rate = 0.012 * min(step / 50, 1 - step / steps)
        for layer, speed, slope, start in zip(layers, speeds, slopes, same, strict=True):
            speed[:] = (0.9 * old + new for old, new in zip(speed, slope, strict=True))
            push = 0.9 * speed[0] + slope[0]
            sizes, axes = np.linalg.eigh(push.T @ push)
            whitened = push @ (axes / np.sqrt(abs(sizes) + 1e-5 * sizes[-1])) @ axes.T
            layer[0] -= rate * (whitened + 0.03 * (layer[0] - start))
            layer[1] -= 0.3 * rate * speed[1] / (np.linalg.norm(speed[1]) + 1e-9)
        for data in boards if (step + 1) % (steps // 10) == 0 else ():
            _, guessed, error = gradients(layers, data[:500].astype("f"))
            print(f"{step + 1}: {guessed:.1%} of moves guessed, lead out by {error:.1f}", flush=True)
    return layers


def main(steps, paths):
    layers = fitted([*map(read, paths)], steps)
    tables = (np.rint(np.vstack([b, w]).T * 2**network.WEIGHT_BITS).astype(int) for w, b in layers)
    text = "\n\n".join("\n".join(" ".join(map(str, row)) for row in table) for table in tables)
    Path(network.__file__).with_name("weights.txt").write_text(text + "\n")


if __name__ == "__main__":
    main(int(sys.argv[1]), sys.argv[2:])
