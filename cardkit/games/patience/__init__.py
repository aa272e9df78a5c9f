"""Games for one player, and what they share."""

from dataclasses import dataclass

from cardkit.engine.coaching import Seen
from cardkit.engine.question import Options
from cardkit.engine.rules import Rules


@dataclass(frozen=True, eq=False, kw_only=True)
class PatienceRules(Rules[Options, Seen]):
    seats: int = 1
    hidden_from_all: bool = True
