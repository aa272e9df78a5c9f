"""What a player may claim of each answer in 够级."""

from cardkit.forms.cards import Cards
from cardkit.forms.claims import LEGAL, OVER, REASON, SCORES, AsWritten, SeatOrNobody, figure, figures
from cardkit.forms.fields import Choice, Flag
from cardkit.forms.seats import SeatPairs, Seats, SeatSet
from cardkit.notation.text import Text

SETTLE = {
    "scores": SCORES,
    "winner": Choice(
        Text("Winner", "胜方"),
        {
            "even": Text("seats 1, 3 and 5", "1、3、5 号"),
            "odd": Text("seats 2, 4 and 6", "2、4、6 号"),
            "draw": Text("a draw", "平局"),
        },
    ),
    "sweep": Flag(Text("It is a sweep", "是否圈三户")),
    "order": Seats(Text("Places", "名次")),
}
REPLAY = {
    "turn": SeatOrNobody(Text("Whose turn it is", "该谁出牌")),
    "legal": Flag(Text("Every move is allowed", "是否每步都合规")),
    "leading": Flag(Text("It is a lead", "是否领出")),
    "may_burn": SeatSet(Text("May burn", "可以烧的人")),
    "opened": SeatSet(Text("Have opened (开点)", "已开点的人")),
    "out": Seats(Text("Went out, in order", "走完的先后")),
    "dropped": Seats(Text("Dropped, in order", "被闷或烧失败的先后")),
    "stifled": SeatPairs(Text("Caught, and by whom", "被闷的人和闷他的人")),
    "over": OVER,
    "bad_move": AsWritten(Text("The first wrong move, from 0", "第一步不合规的着法（从 0 数起）")),
    "burns": AsWritten(Text("Burns", "烧牌")),
}
BURN = {
    "allowed": Flag(Text("The burn is allowed", "能否烧")),
    "completable": Flag(Text("It can be finished", "能否烧完")),
    "jokers_needed": figure("Jokers needed", "需要几张王"),
    "first": SeatOrNobody(Text("Has the first claim", "谁有优先权")),
    "reason": REASON,
}
BEATS = {"beats": LEGAL, "reason": REASON}
CLASSIFY = {
    "gouji": Flag(Text("It is a 够级牌", "是否够级牌")),
    "opens": Flag(Text("It can open (开点)", "能否开点")),
    "valid": Flag(Text("It is a set", "是否成套")),
    "pure": Flag(Text("It is pure", "是否纯牌")),
    "counts_as": Cards(Text("It counts as", "算作")),
}
TRIBUTE = {
    "net": figures("Cards taken less cards paid", "吃贡减进贡的张数"),
    "transfers": AsWritten(Text("Payments", "各笔进贡")),
}
