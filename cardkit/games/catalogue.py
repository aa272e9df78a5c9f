"""The games that work. Importing this loads none of them."""

from __future__ import annotations

from html import escape
from importlib import import_module
from typing import TYPE_CHECKING, NamedTuple

from cardkit.notation.errors import CardkitError, unknown
from cardkit.notation.text import Text
from cardkit.notation.typed import name_key

if TYPE_CHECKING:
    from collections.abc import Sequence

    from cardkit.engine.rules import Rules
    from cardkit.exercises.exercise import Exercise


class Listing(NamedTuple):
    """`number` orders the lessons. `aliases` are the other titles, in both scripts, parted by commas."""

    number: int
    family: str
    id: str
    title: Text
    aliases: str
    blurb: Text

    @property
    def lesson(self) -> str:
        return f"{self.number:02}-{self.id}.ipynb"

    @property
    def names(self) -> list[str]:
        return [self.id, self.title.en, self.title.zh, *filter(None, map(str.strip, self.aliases.split(",")))]

    def rules(self) -> Rules:
        rules: Rules = import_module(f"cardkit.games.{self.family}.{self.id}").RULES
        return rules

    def exercises(self) -> Sequence[Exercise]:
        exercises: Sequence[Exercise] = import_module(
            f"cardkit.games.{self.family}.{self.id}.exercises"
        ).EXERCISES
        return exercises


class Catalogue(tuple[Listing, ...]):
    """In a notebook it is a table, with a picture of each game and a link to its lesson."""

    def find(self, name: object) -> Listing:
        for listing in self:
            if name_key(str(name)) in map(name_key, listing.names):
                return listing
        titles = (title for listing in self for title in (listing.title.en, listing.title.zh, listing.id))
        raise CardkitError(unknown(Text("game", "游戏"), name, titles))

    def _repr_html_(self) -> str:
        from cardkit.draw.render import picture

        rows = []
        for listing in self:
            cover = picture(listing.rules().cover(), 420, listing.title)
            title = Text("{en} · {zh}", "{zh}", en=listing.title.en, zh=listing.title.zh)
            rows.append(
                f'<tr style="background-color:transparent"><td style="width:220px">{cover}</td>'
                f'<td style="text-align:left"><a href="{listing.lesson}" style="font-size:140%"><b>{escape(str(title))}</b></a>'
                f"<br>{escape(str(listing.blurb))}<br><code>cardkit.game(&quot;{listing.id}&quot;)</code></td></tr>"
            )
        return f'<table style="font-size:100%;line-height:1.6;margin:0;table-layout:auto">{"".join(rows)}</table>'

    def __repr__(self) -> str:
        width = max(len(listing.id) for listing in self)
        return "\n".join(
            f"{game.id:<{width}}  {game.title.zh} · {game.title.en}: {game.blurb}" for game in self
        )


CATALOGUE = Catalogue(
    [
        Listing(
            1,
            "climbing",
            "baohuang",
            Text("Protect the Emperor", "保皇"),
            "沂源保皇, Yiyuan Baohuang, Yiyuan Protect the Emperor",
            Text(
                "Five players, four packs, and a guard whom nobody knows.",
                "五个人，四副牌，还有一个藏在暗处的保子。",
            ),
        ),
        Listing(
            2,
            "boards",
            "go",
            Text("Go", "围棋"),
            "weiqi, baduk",
            Text(
                "Surround more than half the board, counted to the last ¼ 子.",
                "围住大半个棋盘，胜负算到四分之一子。",
            ),
        ),
        Listing(
            3,
            "melds",
            "cribbage",
            Text("Cribbage", "特别奖金"),
            "特別獎金, crib, 克里比奇",
            Text(
                "Fifteens, pairs and runs, and a bonus hand for the dealer.",
                "凑十五、配对子、连顺子，庄家还多一手奖金牌。",
            ),
        ),
        Listing(
            4,
            "melds",
            "gin_rummy",
            Text("Gin Rummy", "百点摘冠"),
            "百點摘冠, gin, 金拉米",
            Text(
                "Turn ten cards into sets and runs, and knock before the other hand is lower.",
                "把十张牌凑成三同牌和连牌，抢在对方前面喊“扣了”。",
            ),
        ),
        Listing(
            5,
            "bidding",
            "gops",
            Text("Game of Pure Strategy", "方块大战"),
            "方塊大戰, Goofspiel, The Game of Pure Strategy",
            Text(
                "Equal hands, secret bids, and no plan that is safe once it is known.",
                "同样的手牌，暗中出价，任何打法一被看穿就会输。",
            ),
        ),
        Listing(
            6,
            "tricks",
            "top_jack",
            Text("Top Jack", "最大的牌"),
            "獨占鼇頭, 独占鳌头, 獨佔鰲頭, 獨占鰲頭, 独占鼇头, 獨佔鼇頭",
            Text(
                "Four jacks are the only trumps, and the tens are the prey.",
                "王牌只有四张 J，最难保住的是 10。",
            ),
        ),
        Listing(
            7,
            "tricks",
            "california_jack",
            Text("California Jack", "循环往复"),
            "循環往複, 循環往復",
            Text(
                "The stock is face up, so every trick is played for a card you can see.",
                "储备牌明着放，每一墩争的是什么都看得见。",
            ),
        ),
        Listing(
            8,
            "tricks",
            "piquet",
            Text("Piquet", "缉查队长"),
            "緝查隊長, picquet, Rubicon Piquet, 皮克牌",
            Text(
                "Exchange, compare your combinations, then play twelve tricks.",
                "先换牌，再比组合，最后打十二墩。",
            ),
        ),
        Listing(
            9,
            "tricks",
            "pinochle",
            Text("Pinochle", "冲向千点"),
            "衝向千點, 沖向千點, Two-handed Pinochle",
            Text(
                "Win a trick, lay down a meld, and race to a thousand.",
                "赢一墩，亮一组，看谁先冲到一千点。",
            ),
        ),
        Listing(
            10,
            "climbing",
            "gouji",
            Text("Shandong Gouji", "山东够级"),
            "山東夠級, 够级, 夠級, 四副够级, 四副夠級",
            Text(
                "Three against three, and a big play is a duel with the seat opposite.",
                "三打三，够级牌一出，就是你和对头的较量。",
            ),
        ),
        Listing(
            11,
            "climbing",
            "gouji_six",
            Text("Six-pack Gouji", "六副够级"),
            "六副夠級, 枣庄够级, 棗莊夠級",
            Text(
                "Fifty-four cards each, two rooms, and once in a long while a revolution.",
                "每人五十四张，两种房间，偶尔还有人革命。",
            ),
        ),
        Listing(
            12,
            "melds",
            "paohuzi",
            Text("Paohuzi", "跑胡子"),
            "跑鬍子, 邵阳字牌, 邵陽字牌, 剥皮胡, 剝皮胡, 字牌, Shaoyang Zipai, zipai",
            Text(
                "Eighty narrow strips, seven groups, and no win under 15 息.",
                "八十张字牌，凑齐七组，十五息起胡。",
            ),
        ),
        Listing(
            13,
            "boards",
            "junqi",
            Text("Flip Army Chess", "军棋翻翻棋"),
            "軍棋翻翻棋, 军旗翻翻棋, 軍旗翻翻棋, 翻翻棋, 军棋, 軍棋, Luzhanqi",
            Text(
                "Fifty pieces lie face down, and any that you turn may be the enemy's.",
                "五十枚棋子全都扣着，翻开的也许正是敌人。",
            ),
        ),
        Listing(
            14,
            "patience",
            "pyramid",
            Text("Pyramid", "金字塔之谜"),
            "金字塔之謎, 金字塔",
            Text("Take the pyramid apart, thirteen points at a time.", "每次十三点，把金字塔一层层拆掉。"),
        ),
        Listing(
            15,
            "patience",
            "smiling_rose",
            Text("Smiling Rose", "含笑的玫瑰"),
            "",
            Text(
                "Pluck the petals in pairs, and save a partner for the heart.",
                "花瓣成对地摘，别忘了给花心留个伴。",
            ),
        ),
        Listing(
            16,
            "patience",
            "crescent_moon",
            Text("Crescent Moon", "月牙"),
            "",
            Text(
                "Red on black all the way up, and a shuffle before each pass.",
                "台牌也要红黑相间，每翻一遍都重新洗牌。",
            ),
        ),
        Listing(
            17,
            "patience",
            "four_flowers",
            Text("Four Flowers", "四朵金花"),
            "Four-Leaf Clover",
            Text("Make fifteens in one suit, until the table is bare.", "同花色凑十五，把桌面拿空。"),
        ),
        Listing(
            18,
            "patience",
            "royal_marriage",
            Text("Royal Marriage", "皇家婚礼"),
            "皇家婚禮, Betrothal",
            Text("Fifty cards stand between the queen and her king.", "红桃 Q 和红桃 K 之间，隔着五十张牌。"),
        ),
        Listing(
            19,
            "patience",
            "seven_gates",
            Text("Seven Gates", "红黑七关"),
            "紅黑七關, Klondike",
            Text("Nearly every deal can be won. Can you win it?", "几乎每副牌都有赢法，就看你找不找得到。"),
        ),
        Listing(
            20,
            "patience",
            "eagle_wing",
            Text("Eagle Wing", "列排十三阵"),
            "列排十三陣, Thirteen Down",
            Text(
                "Thirteen cards lie hidden between two wings, and most deals are theirs.",
                "十三张暗牌藏在两翼之间，胜负多半由它们定。",
            ),
        ),
    ]
)
