"""六副够级: the options and the rulebook."""

from __future__ import annotations

from typing import Annotated, Literal

from cardkit.core.entries import Choice
from cardkit.core.rulebook import Rule, Rulebook
from cardkit.games.climbing.gouji_engine import options, wording
from cardkit.games.climbing.gouji_engine.law import BurnTribute, Law, PassRule
from cardkit.games.climbing.places import BASE
from cardkit.notation.numbers import Number
from cardkit.notation.text import Text, sentences


class Options(options.GoujiOptions):
    room: Annotated[
        Literal["zaozhuang", "tengzhou"],
        Choice(
            Text("Room", "房间"),
            {
                "zaozhuang": Text("枣庄 (3s are ordinary)", "枣庄"),
                "tengzhou": Text("滕州 (3s go last)", "滕州"),
            },
            rule="R7",
        ),
    ] = "zaozhuang"
    threes: Annotated[
        Literal["all_last", "six_only"],
        Choice(
            Text("3s in 滕州", "滕州的 3"),
            {"all_last": Text("all 24", "24 张全用"), "six_only": Text("only six", "只留六张")},
            rule="R7",
        ),
    ] = "all_last"
    revolution: Annotated[
        Literal["automatic", "optional"],
        Choice(
            Text("Revolution", "革命"),
            {
                "automatic": Text("only with no 3, 2 or joker", "没有 3、2 和王时自动"),
                "optional": Text("also by choice, with no 2 or joker", "没有 2 和王也可自选"),
            },
            rule="R4",
        ),
    ] = "automatic"
    pass_rule: Annotated[PassRule, options.pass_entry("R9")] = "opposite"
    burn_last_set_free: Annotated[bool, options.last_set_entry("R12")] = False
    burn_tribute: Annotated[BurnTribute, options.burn_tribute_entry("R20")] = "success"
    team_tribute: Annotated[bool, options.team_tribute_entry("R20")] = True
    sweep_double: Annotated[bool, options.sweep_entry("R19")] = False
    deals: Annotated[int, options.DEALS] = 5
    base: Annotated[Number, BASE] = 1

    @property
    def law(self) -> Law:
        tengzhou = self.room == "tengzhou"
        return Law(
            self.room,
            self.pass_rule,
            self.burn_tribute,
            tengzhou and self.burn_last_set_free,
            self.team_tribute,
            self.sweep_double,
            six_threes=tengzhou and self.threes == "six_only",
            returns_all=not tengzhou,
            may_revolt=self.revolution == "optional",
        )


_RULES = (
    Rule("R1", Text("The seats and the ranks", "座位与大小"), wording.SIDES),
    Rule(
        "R2",
        Text("The deal", "发牌"),
        Text(
            "Six whole packs, 324 cards, are dealt from a random seat: 54 each.",
            "六副整牌共 324 张，从随机的一家发起，每家 54 张。",
        ),
        Text("There is no 宣点, 买四 or 抗贡.", "没有宣点、买四和抗贡。"),
    ),
    Rule(
        "R3",
        Text("Buying a 3 (买三)", "买三"),
        wording.BUY_THREE,
        sentences(Text("This holds in both rooms.", "两个房间都要买三。"), wording.BUY_ORDER),
    ),
    Rule(
        "R4",
        Text("Revolution (革命)", "革命"),
        Text(
            "A seat with no 3, no 2 and no joker revolts. If two revolt, the cards are dealt again.",
            "没有 3、没有 2 也没有王的人自动革命。有两家革命就重新发牌。",
        ),
        Text(
            "The revolutionary is not in, and neither pays nor takes tribute in this deal. A new deal keeps the same debts; a third failed deal running is a draw, with no tribute after it.",
            "革命的人不参加本局，不进贡也不吃贡。重发后该进的贡不变；连续三次作废算一局平局，之后不进贡。",
        ),
    ),
    Rule(
        "R5",
        Text("Before the first lead", "出牌之前"),
        Text(
            "Tribute is paid and returned. Then a revolutionary's 对头 says whether to keep a head.",
            "先进贡、还贡，再由革命者的对头决定要不要头。",
        ),
    ),
    Rule(
        "R6",
        Text("The first lead", "谁先出"),
        None,
        Text(
            "A random seat leads at first, and afterwards the seat that came last; if it has revolted, the next seat.",
            "起初随机定一家先出，以后由上一局的大拉先出；他革命了就顺延给下家。",
        ),
    ),
    Rule(
        "R7",
        Text("Sets, and what beats what", "套牌与比大小"),
        sentences(
            wording.SETS,
            wording.COMPARING,
            Text("In 滕州 the 3s wait for the last play.", "滕州房间的 3 要留到最后一手。"),
        ),
        Text(
            "4s are an ordinary rank, and so are 3s in 枣庄. In 滕州 all your 3s go together, with nothing attached.",
            "4 是普通的牌，枣庄的 3 也是。滕州的 3 要一次出完，不贴不挂。",
        ),
    ),
    Rule(
        "R8",
        Text("Plays that reach the level (够级牌)", "够级牌"),
        sentences(
            wording.LEVEL,
            Text("In 滕州 any set of ten cards or more is one too.", "滕州房间里，十张及以上的套牌也够级。"),
        ),
        Text("Attached 2s count toward the ten.", "贴的 2 也算在十张之内。"),
    ),
    Rule(
        "R9",
        Text("Leading, passing and yielding", "领出、过牌与让牌"),
        sentences(
            Text(
                "The leader plays any set. A seat that passes is out of the round, unless its 对头 plays a 够级牌.",
                "领出的人可以出任意一套牌。过牌后这一轮不能再上，除非对头出够级牌。",
            ),
            wording.YIELDING,
        ),
        sentences(
            Text("That exception needs the 对头 to have a head.", "这个例外要求对头有头。"),
            wording.YIELD_LIMITS,
        ),
    ),
    Rule(
        "R10",
        Text("Who may answer", "谁能上牌"),
        sentences(
            wording.ANSWERING,
            Text(
                "A seat whose 对头 has finished is 无头, and in 乱缠 all are.",
                "对头不在场就是无头；乱缠时人人无头。",
            ),
        ),
        sentences(
            Text(
                "Anybody may beat a 无头 seat's 够级牌; it neither burns nor is burned.",
                "无头的人出够级牌谁都能压；他不烧别人，也不会被烧。",
            ),
            wording.ANSWER_ORDER,
        ),
    ),
    Rule(
        "R11",
        Text("乱缠 and the next lead", "四户乱缠与接风"),
        sentences(
            Text(
                "乱缠 begins when the second seat goes out, or the first after a revolution.",
                "二科产生后进入四户乱缠；有人革命时，头科产生就进入。",
            ),
            wording.NEXT_LEAD,
        ),
        Text(
            "Dropped seats count too: it is 乱缠 whenever at most four are in.",
            "出局的人也算：在场的不超过四家就是乱缠。",
        ),
    ),
    Rule(
        "R12",
        Text("Burning (烧牌)", "烧牌"),
        sentences(wording.BURNING, wording.UNBURNING),
        sentences(
            wording.DUTY,
            wording.BURN_DETAILS,
            Text(
                "A burn that empties the hand has succeeded, even if that play is then beaten.",
                "牌一出完就算烧成功，即使最后一手随后被压。",
            ),
        ),
    ),
    Rule(
        "R13",
        Text("Opening the point (开点)", "开点"),
        Text(
            "枣庄: any 够级牌 that wins you the next lead opens. 滕州: a pure one must win the lead, and you must then lead 4s.",
            "枣庄：任何够级牌为自己赢得下一次领出，就是开点。滕州：要用纯够级牌赢得领出，紧接着出 4。",
        ),
        Text(
            "Any number of 4s will do, with nothing attached, unless the lead fails a burn. Neither 乱缠 nor a 对头 who has gone out bars it.",
            "4 出几张都行，但不能贴挂，也不能因此烧失败。乱缠或对头走科都不妨碍开点。",
        ),
    ),
    Rule(
        "R14",
        Text("Keeping a head (要头)", "要头与够死级"),
        Text(
            "If a revolutionary's 对头 keeps a head, that seat's first three 够级牌 are 够死级: only a burn can follow them. After the third it is 无头.",
            "革命者的对头如果要头，他的前三手够级牌是够死级，除了烧牌无人能上；三手之后变成无头。",
        ),
        Text(
            "Leads, answers and burns all count. In 乱缠, or without 要头, the seat is simply 无头.",
            "领出、上牌、烧牌都计入三次。乱缠时或不要头，就按无头打。",
        ),
    ),
    Rule(
        "R15",
        Text("够死级 on a last play (枣庄)", "走科时的够死级（枣庄）"),
        Text(
            "If the first or second seat goes out with a 够级牌 and the 对头 beats it, the 对头 has one 够死级.",
            "头科或二科用够级牌走科，被对头压住，对头就得到一次够死级。",
        ),
        Text(
            "The play that beats it is that 够死级. It can be burned, except in 乱缠.",
            "压上去的那一手就是够死级；不在乱缠时可以被烧。",
        ),
    ),
    Rule(
        "R16",
        Text("Being caught (憋, 滕州)", "憋（滕州）"),
        Text(
            "If a play leaves you with nothing but 3s and anybody beats it, you are dropped at once.",
            "出完一手只剩 3，这手牌又被人压住，就是被憋，立即出局。",
        ),
    ),
    Rule("R17", Text("The end of a deal", "一局结束"), wording.ENDING),
    Rule(
        "R18",
        Text("Places", "名次"),
        Text(
            "Places go by order of going out, and dropped seats fill them from the bottom. A revolutionary is put fourth, or third if the first two are its partners.",
            "按走科先后排名次，出局的人从末名往前排。革命的人排第四；前两名都是他的联邦时排第三。",
        ),
        wording.RANKING,
    ),
    Rule("R19", Text("The score", "得分"), wording.WINNING, sentences(wording.VALUES, wording.MATCH)),
    Rule(
        "R20",
        Text("Tribute (进贡)", "进贡"),
        sentences(
            Text("The order is 憋贡 (in 滕州), 烧贡, 点贡, 落贡.", "顺序是憋贡（滕州）、烧贡、点贡、落贡。"),
            wording.COUNTS,
            wording.PAYING,
        ),
        Text(
            "Only a finished burn earns 烧贡. No 点贡 passes between the last deal's revolutionary and its 对头.",
            "烧成功才有烧贡。上一局革命的人和他的对头之间没有点贡。",
        ),
    ),
    Rule(
        "R21",
        Text("Returning tribute (还贡)", "还贡"),
        Text("In 滕州 only 落贡 is returned.", "滕州房间只还落贡。"),
        Text(
            "枣庄 returns every kind. The taker chooses the cards, but no 3. Only the two seats see them.",
            "枣庄各种贡都还。还什么牌自己选，但不能还 3；只有双方看得到。",
        ),
    ),
)

RULEBOOK = Rulebook(
    _RULES, Options, {"standard": {"pass_rule": "loose", "revolution": "optional", "sweep_double": True}}
)
