"""This file's text is also run on Pyodide."""

import json
import pkgutil
from importlib import import_module

import cardkit


def answers(cases):
    """The verdict or the refusal for each case, in JSON as the cases are."""

    def answer(case):
        try:
            game = cardkit.game(case["game"], **case["options"])
            return game.referee(case["question"], **case["facts"]).to_dict()
        except cardkit.InvalidFacts as refusal:
            return str(refusal)

    return json.dumps({case["id"]: answer(case) for case in json.loads(cases)})


def pages_drawn():
    """Import all that the pocket referee may come to need, and draw every tab of every game."""
    from cardkit.ui.shells.pocket import Pocket

    for package in map(
        import_module, ("cardkit.engine", "cardkit.referee", "cardkit.coach", "cardkit.games")
    ):
        for module in pkgutil.walk_packages(package.__path__, f"{package.__name__}."):
            import_module(module.name)
    pocket, drawn = Pocket(), []

    def send(**message):
        parts = json.loads(pocket.answer(json.dumps({"message": message, "sheets": None})))["parts"]
        assert "which is a bug" not in str(parts), parts[-1]

    send(do="start")
    for listing in cardkit.catalogue():
        send(do="game", text=listing.id)
        for tab in pocket._presenter.desk._kinds:
            send(do="show", tab=tab, to=["desk"])
        drawn.append(listing.id)
    return " ".join(drawn)
