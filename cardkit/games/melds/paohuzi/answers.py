"""What a player may claim of each answer in 跑胡子."""

from cardkit.forms.claims import REASON, SCORES, AsWritten, figure
from cardkit.forms.fields import Flag
from cardkit.forms.seats import Seat
from cardkit.notation.text import Text

HU = {"wins": Flag(Text("It wins", "能否胡")), "xi": figure("息", "胡息"), "reason": REASON}
CHI = {
    "can": Flag(Text("It may be eaten", "能否吃")),
    "ways": AsWritten(Text("Ways to eat", "吃法")),
    "reason": REASON,
}
SETTLE = {
    "points": SCORES,
    "each_pays": figure("Each loser pays", "每家付"),
    "next_dealer": Seat(Text("Next dealer", "下局庄家")),
}
