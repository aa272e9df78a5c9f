"""Which exercises go on the worksheet."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple

from cardkit.exercises.exercise import Exercise
from cardkit.games.catalogue import Listing, catalogue
from cardkit.notation.errors import CardkitError, unknown
from cardkit.notation.text import Text
from cardkit.notation.typed import name_key

TOPICS = {
    "probability": Text("probability", "概率"),
    "rules": Text("rules", "规则"),
    "scoring": Text("scoring", "计分"),
}


class Choice(NamedTuple):
    game: Listing
    exercise: Exercise

    @property
    def key(self) -> str:
        return f"{self.game.id}:{self.exercise.id}"


def _items(typed: Iterable[str]) -> list[str]:
    return [item.strip() for text in typed for item in re.split("[,，、]", text) if item.strip()]


def _names(choice: Choice, number: int) -> set[str]:
    exercise = choice.exercise
    title, topic = exercise.title, exercise.topic
    own = [str(number), exercise.id, title.en, title.zh, topic, TOPICS[topic].zh]
    return {name_key(game + name) for game in ("", *choice.game.names) for name in own}


def choose(
    games: Iterable[str], exercises: Iterable[str] = (), levels: Collection[int] = ()
) -> Sequence[Choice]:
    """An exercise is named by its number in its game, its id, its title or its topic, perhaps after "game:"."""
    listings = {listing.id: listing for listing in map(catalogue().find, _items(games))}
    offered = [
        (choice, _names(choice, number))
        for listing in listings.values()
        for number, choice in enumerate((Choice(listing, each) for each in listing.exercises()), 1)
    ]
    known = set[str]().union(*(names for _, names in offered))
    asked = [name for text in exercises for name in ([text] if name_key(text) in known else _items([text]))]
    for name in asked:
        if name_key(name) not in known:
            ids = [*(choice.exercise.id for choice, _ in offered), *TOPICS]
            raise CardkitError(unknown(Text("exercise", "练习"), name, ids))
    chosen = [
        choice
        for choice, names in offered
        if (not asked or names & set(map(name_key, asked)))
        and (not levels or choice.exercise.level in levels)
    ]
    if not chosen:
        raise CardkitError(Text("No exercise fits that choice.", "没有符合这些条件的练习。"))
    return chosen
