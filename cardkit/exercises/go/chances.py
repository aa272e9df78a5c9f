"""围棋's probability problems."""

from __future__ import annotations

from fractions import Fraction
from itertools import product
from math import prod
from random import Random

from cardkit.exercises.exercise import Mistake, Problem, value_of, worked
from cardkit.games.boards.go import RULES
from cardkit.games.boards.go.options import Options
from cardkit.games.boards.go.position.board import Board, read_board
from cardkit.notation.numbers import Number
from cardkit.notation.text import Text


def guess_odd(most: int, least: int) -> Problem:
    sizes = range(least, most + 1)
    odd = sum(size % 2 for size in sizes)
    return Problem(
        Text(
            "To choose colours (猜先), your opponent grabs a handful of stones: any number from {least} to {most}, all equally likely. You guess “odd”. What is the chance that you are right?",
            "猜先时，对手抓一把棋子，从 {least} 颗到 {most} 颗的可能性都相同。你猜“单”，猜中的概率是多少？",
            least=least,
            most=most,
        ),
        Fraction(odd, len(sizes)),
        [
            Text("List the possible handfuls. How many are there?", "把可能的颗数列出来，一共几种？"),
            Text("Look at the two ends of the list: are they odd or even?", "看看头尾两个数是单是双。"),
        ],
        [
            Text(
                "Of the {n} equally likely numbers, {odd} are odd.",
                "{n} 种等可能的颗数中，有 {odd} 种是单数。",
                n=len(sizes),
                odd=odd,
            )
        ],
        [
            Mistake(
                Fraction(1, 2),
                Text(
                    "Two outcomes need not be equally likely. Count them.",
                    "只有两种结果，不等于两种结果等可能。数一数。",
                ),
            ),
            Mistake(
                1 - Fraction(odd, len(sizes)), Text("That is the chance of “even”.", "这是猜“双”猜中的概率。")
            ),
        ],
        lambda generator: generator.choice(sizes) % 2 == 1,
    )


def _board(rows: int, columns: int) -> Text:
    if rows == columns:
        return Text("{n}×{n} board", "{n} 路棋盘", n=rows)
    return Text("{rows}×{columns} board", "{rows}×{columns} 路的长方形棋盘", rows=rows, columns=columns)


def mean_liberties(rows: int, columns: int) -> Problem:
    edge, inside = 2 * (rows + columns - 4), (rows - 2) * (columns - 2)
    formula = f"(4*2 + {edge}*3 + {inside}*4)/{rows * columns}"

    def trial(generator: Random) -> int:
        return sum(1 + (0 < generator.randrange(lines) < lines - 1) for lines in (rows, columns))

    return Problem(
        Text(
            "One stone is dropped on a random point of an empty {board}. On average, how many liberties (气) does it have?",
            "在空的 {board}上随机放一颗子，它平均有几口气？",
            board=_board(rows, columns),
        ),
        value_of(formula),
        [
            Text(
                "A stone has 2 liberties in a corner, 3 on an edge and 4 elsewhere.",
                "角上的子有 2 口气，边上的有 3 口，其余的有 4 口。",
            ),
            Text("Weight each number by how many points have it.", "按各类点的个数加权平均。"),
        ],
        [
            Text(
                "There are 4 corners, {edge} other edge points and {inside} inside.",
                "角上 4 个点，边上 {edge} 个点，中间 {inside} 个点。",
                edge=edge,
                inside=inside,
            ),
            worked(formula),
        ],
        [
            Mistake(
                3,
                Text(
                    "Corners, edges and inside points are not equally common.", "角、边、中间的点并不一样多。"
                ),
            ),
            Mistake(4, Text("Stones on the edge have fewer than 4.", "边角上的子不到 4 口气。")),
        ],
        trial,
    )


def touching(rows: int, columns: int) -> Problem:
    points, links = list(product(range(rows), range(columns))), rows * (columns - 1) + columns * (rows - 1)
    formula = f"{links}/C({len(points)},2)"

    def trial(generator: Random) -> bool:
        one, other = generator.sample(points, 2)
        return abs(one[0] - other[0]) + abs(one[1] - other[1]) == 1

    return Problem(
        Text(
            "Two stones are dropped at random on different points of {a} {board}. What is the chance that they touch along a line?",
            "在 {board}上随机选两个不同的点各放一颗子，它们沿线紧挨着的概率是多少？",
            a="an" if rows in (8, 11, 18) else "a",
            board=_board(rows, columns),
        ),
        value_of(formula),
        [
            Text(
                "Each touching pair is one short stretch of line. Count those.",
                "每一对紧挨着的点，对应棋盘上的一小段线。数数有多少段。",
            ),
            Text(
                "A line of {n} points has {each} stretches, and lines run both ways.",
                "一条线上有 {n} 个点，就有 {each} 小段；横线竖线都要算。",
                n=columns,
                each=columns - 1,
            ),
        ],
        [
            Text(
                "{rows} lines of {across} stretches and {columns} lines of {down} give {links} touching pairs, out of all pairs of points.",
                "{rows} 条横线各有 {across} 小段，{columns} 条竖线各有 {down} 小段，共有 {links} 对紧挨着的点；再除以所有点对的个数。",
                rows=rows,
                across=columns - 1,
                columns=columns,
                down=rows - 1,
                links=links,
            ),
            worked(formula),
        ],
        [
            Mistake(
                Fraction(4, len(points) - 1),
                Text(
                    "That gives every point four neighbours, even on the edge.",
                    "这是把边角上的点也当成有四个邻点了。",
                ),
            ),
            Mistake(
                value_of(formula) / 2,
                Text(
                    "Half the pairs are missing: count both directions, and pairs without order below the line too.",
                    "少了一半：横竖两个方向都要算，分母里的点对也不分先后。",
                ),
            ),
        ],
        trial,
    )


def _black_wins(count: Number) -> bool:
    return bool(RULES.variant({}).referee("count", {"count": count}).result.winner == "black")


def close_finish(sure: Number, open_points: int) -> Problem:
    def chance_of(least: int) -> str:
        return f"({' + '.join(f'C({open_points},{k})' for k in range(least, open_points + 1)) or 0})/2^{open_points}"

    needed = next(k for k in range(open_points + 1) if _black_wins(sure + k))
    return Problem(
        Text(
            "On 19 lines Black is sure of {sure} 子. {n} separate points are still open, each worth one 子 and each going either way on a fair coin. Black wins with any count above 184¼, so 184½ wins. What is the chance that Black wins?",
            "19 路盘上黑方已稳得 {sure} 子。还剩 {n} 处互不相干的官子，每处值一子，归谁各有一半可能。黑方超过 184¼ 子就算胜，184½ 子也算。黑方获胜的概率是多少？",
            sure=sure,
            n=open_points,
        ),
        value_of(chance_of(needed)),
        [
            Text(
                "Black must pass 184¼. How many of the open points does that take?",
                "黑方要超过 184¼ 子，至少得再拿几处？",
            ),
            Text(
                "There are {n} equally likely ways for the points to fall.",
                "这些官子的归属共有 {n} 种等可能的情形。",
                n=2**open_points,
            ),
        ],
        [
            Text(
                "Black needs at least {k} of the {n}, to reach {count}.",
                "黑方至少要拿到 {n} 处中的 {k} 处，达到 {count} 子。",
                k=needed,
                n=open_points,
                count=sure + needed,
            ),
            worked(chance_of(needed)),
        ],
        [
            Mistake(
                value_of(chance_of(needed + 1)),
                Text(
                    "That asks one point too many: {count} already wins.",
                    "多要了一处：{count} 子已经赢了。",
                    count=sure + needed,
                ),
            ),
            Mistake(
                value_of(chance_of(needed - 1)),
                Text(
                    "{count} is not enough: par is 184¼.",
                    "{count} 子还不够，胜负线是 184¼。",
                    count=sure + needed - 1,
                ),
            ),
            Mistake(
                value_of(f"C({open_points},{needed})/2^{open_points}"),
                Text("Black also wins with more than {k}.", "多于 {k} 处也是黑胜。", k=needed),
            ),
        ],
        lambda generator: generator.getrandbits(open_points).bit_count() >= needed,
    )


def counts_disagree(low: int, high: int) -> Problem:
    area_komi, territory_komi = Options().komi("area", 0), Options().komi("territory", 0)
    leads = range(low, high + 1)
    by_area = [lead for lead in leads if lead + (lead % 2 == 0) > area_komi]
    by_territory = [lead for lead in leads if lead > territory_komi]
    differ = sorted(set(by_area) ^ set(by_territory))
    return Problem(
        Text(
            "On 19 lines, before komi, Black's lead by territory is equally likely to be any of {low} to {high} points. There is no seki and no early pass, and every neutral point is filled. What is the chance that counting by area (komi 7½) and by territory (komi 6½) name different winners?",
            "19 路盘上，不算贴目，黑方盘面领先 {low} 到 {high} 目的可能性都相同。没有双活，没人提前停着，单官全部收完。数子法（贴 7½ 目）和数目法（贴 6½ 目）判出不同胜者的概率是多少？",
            low=low,
            high=high,
        ),
        Fraction(len(differ), len(leads)),
        [
            Text(
                "The two area counts add up to 361, so the lead by area is odd.",
                "双方子数之和是 361，所以数子法下的领先数一定是奇数。",
            ),
            Text(
                "The lead by area is the lead by territory, plus 1 if Black played the last stone. Try each lead in turn.",
                "数子法的领先数等于盘面目数；若黑方收后，再加 1。把每种情形试一遍。",
            ),
        ],
        [
            Text(
                "Black wins by territory from a lead of {territory}, and by area from {area}. They differ only at {differ}, one lead of {n}.",
                "数目法下黑方领先 {territory} 目起获胜，数子法下领先 {area} 目起获胜。{n} 种情形里，只有 {differ} 目时两者不同。",
                territory=by_territory[0],
                area=by_area[0],
                n=len(leads),
                differ=differ,
            )
        ],
        [
            Mistake(
                Fraction(len(by_area), len(leads)),
                Text("That is Black's chance by area.", "这是数子法下黑胜的概率。"),
            ),
            Mistake(
                Fraction(len(by_territory), len(leads)),
                Text("That is Black's chance by territory.", "这是数目法下黑胜的概率。"),
            ),
            Mistake(
                0,
                Text(
                    "The extra point of komi is made up only when Black plays last.",
                    "多贴的那 1 目，只有黑方收后时才补得回来。",
                ),
            ),
        ],
        lambda generator: generator.choice(leads) in differ,
    )


def _is_legal(board: Board) -> bool:
    return all(board.liberties(chain) for chain in board.chains())


def legal_board(size: int, black: int, white: int, parts: int) -> Problem:
    marks = ("X" * black + "O" * white).ljust(parts, ".")
    points, total = size * size, len(marks) ** (size * size)

    def board_of(cells: list[str] | tuple[str, ...]) -> Board:
        return read_board("".join(cells[row * size : (row + 1) * size]) for row in range(size))

    legal = sum(
        prod(map(marks.count, cells)) for cells in product("XO.", repeat=points) if _is_legal(board_of(cells))
    )
    full = Fraction((black + white) ** points, total)
    return Problem(
        Text(
            "Each point of a {n}×{n} board is filled at random: black with chance {black}, white with chance {white}, and otherwise empty. What is the chance that every chain has a liberty?",
            "{n} 路棋盘的每个点随机摆放：放黑子的概率是 {black}，放白子的概率是 {white}，其余情形空着。每块棋都有气的概率是多少？",
            n=size,
            black=str(Fraction(black, parts)),
            white=str(Fraction(white, parts)),
        ),
        Fraction(legal, total),
        [
            Text(
                "Count the bad boards. A full board is always bad.",
                "去数不合法的局面。摆满的棋盘一定不合法。",
            ),
            Text(
                "With one empty point, the stone in the far corner has no liberty if both its neighbours are of the other colour.",
                "只有一个空点时，若对角那颗子的两个邻点都是对方的子，它就没有气。",
            ),
        ],
        [
            Text(
                "A full board has chance {full}. Boards with an empty point and a smothered chain add {rest}. All others are legal.",
                "摆满的概率是 {full}；有空点但仍有棋没气的概率是 {rest}；其余都合法。",
                full=full,
                rest=1 - full - Fraction(legal, total),
            )
        ],
        [
            Mistake(
                1 - full,
                Text(
                    "An empty point somewhere is not enough: every chain must touch one.",
                    "光有空点不够，每块棋都得挨着空点。",
                ),
            ),
            Mistake(
                1 - Fraction(legal, total),
                Text("That is the chance of an illegal board.", "这是局面不合法的概率。"),
            ),
        ],
        lambda generator: _is_legal(board_of(generator.choices(marks, k=points))),
    )
