"""Long score sheets."""

import json
from pathlib import Path
from tempfile import TemporaryDirectory

import cardkit
from cardkit.referee.sheet.ledger import deal_questions
from cardkit.ui.sheet.sheet import SheetPage
from tests.benchmarks.measure import Figure, ms, seconds
from tests.playing import IDS


def long_sheet(game, path, rows):
    """Each row is the desk's example."""
    path.unlink(missing_ok=True)
    sheet = game.sheet(path)
    question = deal_questions(sheet.ledger.variant)[0]
    file = json.loads(sheet.add(question.name, **question.example).saved)
    path.write_text(json.dumps(file | {"rows": file["rows"] * rows}))


def opening(game_id, path, rows):
    game = cardkit.game(game_id)
    long_sheet(game, path, rows)
    return seconds(lambda: SheetPage(game.sheet(path)).page(), runs=3)


def figures():
    with TemporaryDirectory() as folder:
        path = Path(folder) / "sheet.json"
        times = {game_id: opening(game_id, path, 1000) for game_id in IDS}
        slowest = max(times, key=times.get)
        yield Figure(
            f"Open and draw a score sheet of 1,000 rows, slowest game ({slowest})", ms(times[slowest]), "1 s"
        )
        growth = " / ".join(ms(opening("baohuang", path, rows)) for rows in (500, 1000, 2000, 4000))
        yield Figure("The same for 保皇, with 500 / 1,000 / 2,000 / 4,000 rows", growth, "linear")
        long_sheet(cardkit.game("baohuang"), path, 1000)
        sheet = cardkit.game("baohuang").sheet(path)
        yield Figure(
            "Add a row to a sheet of 1,000, and save it", ms(seconds(lambda: sheet.add_scores([0] * 5), 5))
        )
