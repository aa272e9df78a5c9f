"""列排十三阵: the options and the rulebook."""

from __future__ import annotations

from typing import Annotated

from cardkit.core.entries import Flag
from cardkit.core.forms import Form
from cardkit.core.rulebook import Rule, Rulebook
from cardkit.games.patience.talon import Passes, passes_entry
from cardkit.notation.text import Text


class Options(Form):
    passes: Annotated[Passes, passes_entry("R7", 1, 2, 3, "unlimited")] = 3
    last_reserve_open: Annotated[
        bool, Flag(Text("The last reserve card is turned up", "最后一张预备牌翻开可用"), rule="R5")
    ] = True
    waste_to_space: Annotated[
        bool, Flag(Text("The waste may fill an empty wing", "弃牌可以补到空位"), rule="R5")
    ] = True
    wing_building: Annotated[
        bool, Flag(Text("Cards may be built on the wings", "场牌上可以接牌"), rule="R3")
    ] = False


_RULES = (
    Rule(
        "R1",
        Text("The deal", "发牌"),
        Text(
            "Put 13 cards face down in the middle as the reserve (预备牌). Deal four face up to its right and four to its left: the wings (场牌). The next card starts a foundation (台牌), and its rank is the base. The last 30 are the hand (手牌).",
            "先拿 13 张扣在中间作预备牌，再在它右边、左边各摆四张明牌作场牌，像一对翅膀。下一张作第一组台牌，它的点数就是起点。剩下的 30 张是手牌。",
        ),
        Text("The last card dealt to the reserve is its top.", "预备牌里最后发的一张在最上面。"),
    ),
    Rule(
        "R2",
        Text("Base cards", "起点牌"),
        Text(
            "The other three cards of the base rank start the other foundations.",
            "与起点同点数的另外三张，各作一组台牌的第一张。",
        ),
        Text("Each goes up by itself as soon as it is available.", "它们一露面就自动收起。"),
    ),
    Rule(
        "R3",
        Text("Foundations", "收牌"),
        Text(
            "Build each foundation up in its suit to 13 cards, with the ace following the king. Take the cards from the wings or the top of the waste. Wings are not built on; where that is agreed, they are built down in suit, one card at a time, to three cards at most.",
            "每组台牌按同花色从小到大往上接，K 之后接 A，接满 13 张为止。能用的是场牌和弃牌最上面的一张。场牌上不能接牌；若约定可以，就按同花色从大到小接，一次一张，每摞最多三张。",
        ),
        Text(
            "No card comes back, and only base cards must be played. A wing's card moves to an empty wing only where wings are built on.",
            "收起的牌不能退回；除起点牌外，能收也可以不收。只有允许在场牌上接牌时，场牌才能挪到空位。",
        ),
    ),
    Rule(
        "R4",
        Text("Refilling", "补场牌"),
        Text(
            "While the reserve lasts, an empty wing is filled from it at once, face up.",
            "只要还有预备牌，场牌一出现空位，就立即翻一张预备牌补上。",
        ),
        Text(
            "R2 and R4 repeat, wing by wing in dealing order, until neither applies.",
            "R2 和 R4 按发牌顺序逐个位置反复执行，直到都不适用。",
        ),
    ),
    Rule(
        "R5",
        Text("The end of the reserve", "预备牌用完时"),
        Text(
            "The last reserve card is turned up, and may go straight to a foundation. Once the reserve is gone, an empty wing may take the top of the waste, whenever you like.",
            "最后一张预备牌翻开，可以直接收到台牌上。预备牌用完后，随时可以把弃牌最上面的一张补到空位。",
        ),
        Text(
            "If a wing empties first, the last card fills it.", "若场牌先出现空位，最后那张预备牌就去补位。"
        ),
    ),
    Rule(
        "R6",
        Text("The hand", "翻手牌"),
        Text(
            "At any time, turn one card from the hand onto the waste. Playing the top of the waste uncovers the card below.",
            "随时可以把一张手牌翻到弃牌堆上。用掉弃牌最上面的一张，下面那张就又能用了。",
        ),
    ),
    Rule(
        "R7",
        Text("Passes", "重翻"),
        Text(
            "When the hand is empty, turn the waste over without shuffling to start the next pass. There are three passes in all.",
            "手牌用完后，把弃牌整叠翻过来，不洗牌，开始下一遍。一共可以翻三遍。",
        ),
    ),
    Rule(
        "R8",
        Text("Winning", "成功"),
        Text("You win with four foundations of 13 cards.", "四组台牌都接满 13 张就成功了。"),
        Text("There is no score: the result is the cards on the foundations.", "不计分，只记收起了几张。"),
    ),
    Rule(
        "R9",
        Text("The end", "结束"),
        None,
        Text(
            "The deal is lost when no move is left, when you stop, or when every card lies as it has twice before (on the same pass, if passes are limited). Shifting a lone card to an empty wing does not count as a move left.",
            "无牌可走、自己停手，或者同一局面第三次出现（遍数有限时指同一遍之内），本局就失败了。把单独一张场牌挪到空位不算还有牌可走。",
        ),
    ),
)

RULEBOOK = Rulebook(_RULES, Options, {"standard": {}})
