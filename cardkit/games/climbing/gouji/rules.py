"""山东够级: the options and the rulebook."""

from __future__ import annotations

from typing import Annotated, Literal

from cardkit.core.entries import Choice, Flag
from cardkit.core.rulebook import Rule, Rulebook
from cardkit.games.climbing.gouji_engine import options, wording
from cardkit.games.climbing.gouji_engine.law import BurnTribute, Law, PassRule
from cardkit.games.climbing.places import BASE
from cardkit.notation.numbers import Number
from cardkit.notation.text import Text, sentences


class Options(options.GoujiOptions):
    melee_at: Annotated[
        Literal[4, 5],
        Choice(
            Text("乱缠 begins with", "乱缠"),
            {4: Text("four seats in", "四户"), 5: Text("five seats in", "五户")},
            rule="R10",
        ),
    ] = 4
    pass_rule: Annotated[PassRule, options.pass_entry("R14")] = "binding"
    burn_last_set_free: Annotated[bool, options.last_set_entry("R17")] = False
    burn_tribute: Annotated[BurnTribute, options.burn_tribute_entry("R24")] = "first_play"
    qing_tribute: Annotated[
        Literal["stifle", "sweep"],
        Choice(
            Text("清贡 is paid for", "清贡"),
            {"stifle": Text("being caught", "被闷的人进"), "sweep": Text("a sweep", "被圈三户的一方进")},
            rule="R24",
        ),
    ] = "stifle"
    returns: Annotated[
        Literal["all", "place_only"],
        Choice(
            Text("Tribute returned", "还贡"),
            {"all": Text("every kind", "各种贡都还"), "place_only": Text("only 拉贡", "只还拉贡")},
            rule="R26",
        ),
    ] = "all"
    open_in_melee: Annotated[bool, Flag(Text("Opening in 乱缠", "乱缠时可以开点"), rule="R19")] = True
    team_tribute: Annotated[bool, options.team_tribute_entry("R24")] = True
    sweep_double: Annotated[bool, options.sweep_entry("R23")] = False
    deals: Annotated[int, options.DEALS] = 5
    base: Annotated[Number, BASE] = 1

    @property
    def law(self) -> Law:
        return Law(
            "shandong",
            self.pass_rule,
            self.burn_tribute,
            self.burn_last_set_free,
            self.team_tribute,
            self.sweep_double,
            six_threes=True,
            returns_all=self.returns == "all",
            melee_at=self.melee_at,
            open_in_melee=self.open_in_melee,
            sweep_tribute=self.qing_tribute == "sweep",
        )


_RULES = (
    Rule(
        "R1",
        Text("The seats and the pack", "座位与牌"),
        sentences(
            wording.SIDES,
            Text(
                "Four packs with only six 3s and six 4s make 196 cards, dealt from a random seat: 33 to each of the first four, 32 to the others. Hand sizes are not shown.",
                "用四副牌，3 和 4 各只留六张，共 196 张。从随机的一家发起，前四家各 33 张，后两家各 32 张。各家的张数不公开。",
            ),
        ),
    ),
    Rule(
        "R2",
        Text("Declaring (宣点)", "宣点"),
        Text(
            "Before the deal, each seat says whether it promises to open its point. This changes the size of 点贡.",
            "发牌之前，各家先说是否保证开点，这会影响点贡的张数。",
        ),
        Text(
            "Seats speak in order from seat 1, and nothing else depends on it.",
            "从 1 号起依次表态；除点贡外没有别的影响。",
        ),
    ),
    Rule(
        "R3",
        Text("Buying a 3 (买三)", "买三"),
        sentences(
            wording.BUY_THREE, Text("With no 2 or joker it gets the 3 free.", "没有 2 也没有王，就白得一张。")
        ),
        wording.BUY_ORDER,
    ),
    Rule(
        "R4",
        Text("Buying a 4 (买四)", "买四"),
        Text(
            "A 4 is bought in the same way, but a seat may decline, and then cannot open.",
            "4 的买法相同，但可以不买；不买就开不了点。",
        ),
        Text("Even a free 4 may be declined.", "白给的 4 也可以不要。"),
    ),
    Rule(
        "R5",
        Text("When tribute is paid", "进贡的时机"),
        Text(
            "From the second deal on, tribute is paid and returned after the buying.",
            "从第二局起，买完 3 和 4 之后进贡、还贡。",
        ),
    ),
    Rule(
        "R6",
        Text("The first lead (上班)", "上班"),
        Text(
            "A random seat leads in the first deal, and after that the seat that came last.",
            "第一局随机定一家先出，以后由上一局的大落先出。",
        ),
    ),
    Rule(
        "R7",
        Text("Sets", "套牌"),
        sentences(
            wording.SETS,
            Text(
                "A 4 is played singly, with nothing attached, at any time. The 3 is played alone, as the seat's last play (憋三).",
                "4 随时可出，但只能单出，不贴不挂。3 只能单出，而且要留到最后一手（憋三）。",
            ),
        ),
    ),
    Rule("R8", Text("What beats what", "比大小"), wording.COMPARING),
    Rule("R9", Text("Plays that reach the level (够级牌)", "够级牌"), wording.LEVEL),
    Rule(
        "R10",
        Text("The melee (乱缠)", "四户乱缠"),
        Text(
            "A seat is in until it goes out (走科) or is dropped. With four seats in or fewer, it is 乱缠.",
            "走科或出局之前都算在场。在场的不超过四家时，就是乱缠。",
        ),
    ),
    Rule(
        "R11",
        Text("Heads (无头)", "有头与无头"),
        Text(
            "A seat has a head while its 对头 is in and there is no 乱缠. Otherwise it is 无头: it may beat anybody's 够级牌, anybody may beat its own, and it neither burns nor is burned.",
            "对头在场且没有乱缠时算有头，否则算无头。无头的人可以压任何人的够级牌，他的够级牌也谁都能压；他不烧别人，也不会被烧。",
        ),
        Text("This holds too when the 对头 failed a burn.", "对头烧失败出局，同样算无头。"),
    ),
    Rule(
        "R12",
        Text("Leading", "领出"),
        Text("A round starts with a lead of any set.", "每轮由一家领出任意一套牌。"),
        Text(
            "The leader cannot pass, and earlier passes are forgotten.",
            "领出的人不能过牌；上一轮的过牌不再算数。",
        ),
    ),
    Rule("R13", Text("Who may answer", "谁能上牌"), wording.ANSWERING, wording.ANSWER_ORDER),
    Rule(
        "R14",
        Text("Passing (过牌)", "过牌"),
        Text(
            "A seat that passes neither plays nor burns for the rest of the round.",
            "过牌之后，这一轮既不能上牌，也不能烧牌。",
        ),
    ),
    Rule("R15", Text("Yielding (让牌)", "让牌"), wording.YIELDING, wording.YIELD_LIMITS),
    Rule("R16", Text("The next lead (接风)", "下一轮与接风"), wording.NEXT_LEAD),
    Rule(
        "R17", Text("Burning (烧牌)", "烧牌"), sentences(wording.DUTY, wording.BURNING), wording.BURN_DETAILS
    ),
    Rule(
        "R18",
        Text("Ending a burn (解烧, 反烧)", "解烧与反烧"),
        wording.UNBURNING,
        Text(
            "A 无头 seat's answer ends it too, and a burn by any seat counts as 反烧.",
            "被无头的人压住也算解烧；不论谁来烧，都算反烧。",
        ),
    ),
    Rule(
        "R19",
        Text("Opening the point (开点)", "开点"),
        Text(
            "Win a round with a pure 够级牌 and lead a 4 at once; after any other lead you must start again. You cannot open once your 对头 has gone out, but can if that seat was caught.",
            "用纯够级牌赢下一轮，紧接着领出 4，就是开点；领出别的牌就得重来。对头走科后不能再开点，对头被闷则可以。",
        ),
        Text(
            "A 对头 who failed a burn does not bar it, nor does 乱缠. A lead that fails a burn does not open.",
            "对头烧失败或进入乱缠，都不妨碍开点。导致烧失败的那张 4 不算开点。",
        ),
    ),
    Rule(
        "R20",
        Text("Being caught (闷)", "闷"),
        Text(
            "If a play leaves you with only the 3 and anybody beats it, you are dropped at once.",
            "出完一手只剩 3，这手牌又被人压住，就是被闷，立即出局。",
        ),
    ),
    Rule(
        "R21",
        Text("Dropped seats", "出局的名次"),
        Text(
            "A failed burner takes the lowest free place: 大落, then 二落, and so on.",
            "烧失败的人占最靠后的空名次：先大落，再二落，依此类推。",
        ),
        Text("So does a caught seat.", "被闷的人也一样。"),
    ),
    Rule("R22", Text("The end of a deal", "一局结束"), wording.ENDING, wording.RANKING),
    Rule("R23", Text("The score", "得分"), sentences(wording.VALUES, wording.WINNING), wording.MATCH),
    Rule(
        "R24",
        Text("Tribute (进贡)", "进贡"),
        sentences(
            Text("The order is 点贡, 清贡, 烧贡, 拉贡.", "顺序是点贡、清贡、烧贡、拉贡。"),
            wording.COUNTS,
            Text(
                "A burn earns nothing if its first play was beaten or it was counter-burned. A seat with all four 大王 pays no 拉贡 (抗贡).",
                "烧牌第一手被压或被反烧，没有烧贡。有四张大王的人不进拉贡（抗贡）。",
            ),
        ),
        Text(
            "清贡 is read as the tribute for being caught. 烧贡 comes from the burned seat. 点贡 grows by 1 for each of the two who declared.",
            "清贡按闷贡理解。烧贡由被烧的人进。两个对头中每有一人宣点，点贡加 1 张。",
        ),
    ),
    Rule("R25", Text("Which cards are paid", "进哪些牌"), wording.PAYING),
    Rule(
        "R26",
        Text("Returning tribute (还贡)", "还贡"),
        Text(
            "When all is paid, each taker gives back as many cards, in the same order.",
            "全部进完后，吃贡的人按同样的顺序还同样多的牌。",
        ),
        Text(
            "The taker chooses them, but no 3 or 4. Only the two seats see them.",
            "还什么牌自己选，但不能还 3 和 4；只有双方看得到。",
        ),
    ),
)

RULEBOOK = Rulebook(
    _RULES,
    Options,
    {
        "standard": {
            "pass_rule": "loose",
            "burn_tribute": "success",
            "returns": "place_only",
            "sweep_double": True,
        }
    },
)
