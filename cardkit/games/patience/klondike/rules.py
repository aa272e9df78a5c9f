"""The rules that read the same in both games."""

from cardkit.engine.rulebook import Rule
from cardkit.notation.text import Text, sentences

TURNING_UP = Rule(
    "R4",
    Text("Turning up", "翻开暗牌"),
    Text("A face-down card left at the end of a column is turned up.", "一列末尾露出的暗牌要翻开。"),
    Text("That happens at once.", "一露出来就立即翻开。"),
)
WINNING = Rule(
    "R9",
    Text("Winning", "成功"),
    Text("The deal is won when all 52 cards are on the foundations.", "52 张牌全部收到台牌上，就算成功。"),
    Text("There is no score; the cards on the foundations are counted.", "不计分，只记录收起了多少张。"),
)


def ending(more: Text | None = None) -> Rule:
    text = Text(
        "No move is compulsory. The deal is lost when no move is left, when the player stops, or when every card lies as it has twice before (on the same pass, if passes are limited). Shifting a whole column to an empty one does not count as a move left.",
        "任何一步都可以不走。无牌可走、玩家停手，或者同一局面第三次出现（遍数有限时指同一遍之内），本局即告失败。把一整列平移到空列不算还有牌可走。",
    )
    return Rule("R10", Text("The end", "结束"), None, sentences(text, more))
