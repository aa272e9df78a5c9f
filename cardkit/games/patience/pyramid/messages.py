"""What the game says of a removal, a deal's score and a match."""

from cardkit.notation.text import Text

# Which cards go together
TWO_AT_MOST = Text("No more than two cards go together.", "一次最多拿两张。")
THIRTEEN = Text("{cards}: {total}, as it must be.", "{cards}：{total}，正好。")
NOT_THIRTEEN = Text("{cards}: {total}, and it must be 13.", "{cards}：{total}，不是 13。")

# The score of a deal
CARDS_STILL_IN = Text("A pyramid with cards left in it was not cleared.", "金字塔还有剩牌，就不算拿完。")
WHICH_PASS = Text("Say in which pass the pyramid was cleared.", "请填写金字塔是第几遍拿完的。")
LAST_PASS = Text("The last pass is pass {n}.", "手牌只能翻 {n} 遍。")
CLEARED = Text("The pyramid was cleared in pass {n}: {bonus}.", "第 {n} 遍拿完金字塔：{bonus}。")
NOT_CLEARED = Text(
    "The pyramid was not cleared, and has {n} left: −{n}.", "金字塔没有拿完，还剩 {n} 张：−{n}。"
)
LEFT_IN_HAND = Text("Left in the hand and the waste: {n}, for {minus}.", "手牌和弃牌共剩 {n} 张：{minus}。")
GOAL_REACHED = Text("The goal is reached.", "达到了成功的条件。")
CARDS_REMAIN = Text("Cards remain, so it is not a win.", "还有剩牌，不算成功。")
NOT_WON = Text("The deal is not won.", "本局没有成功。")
SCORE = Text("Score", "得分")

# The match
TOO_MANY_DEALS = Text("Each player has only {n} deals.", "每人只玩 {n} 局。")
TOTAL_OF = Text("{who}: {sum} = {total}", "{who}：{sum} = {total}")
MATCH_WON = Text("The match goes to {who}.", "{who}赢得比赛。")
MATCH_DRAWN = Text("The match is drawn.", "比赛打平。")
MATCH_GOES_ON = Text("The match is not over.", "比赛还没有结束。")

# Hints beside the facts in a form
CLEARED_ON_HINT = Text("Empty if it never was.", "没拿完就不填。")
SCORES_HINT = Text("A line for each player.", "每人一行。")
