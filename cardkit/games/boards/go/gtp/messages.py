"""What is said of an engine's moves and of its failures."""

from cardkit.notation.text import Text

# Its moves
NEEDS_A_GAME = Text("A GTP engine needs a game of 围棋 in progress.", "GTP 引擎只能下进行中的围棋。")
FAILED = Text("The engine {name} failed: {why}", "引擎{name}出了问题：{why}")
GAME_IS_KEPT = Text("The game is kept.", "棋局还在。")
UNPLAYABLE = Text("its move {move} cannot be played.", "它给出的着法{move}不能下。")
BARRED_HERE = Text(
    "{name} chose {move}, which this table bars ({rule}), so cardkit moved for it.",
    "{name} 想下 {move}，但本桌规则不允许（{rule}），所以由 cardkit 代下一手。",
)
ITS_CHOICE = Text("{name} chose this move.", "这是 {name} 的选择。")

# The program
NOT_FOUND = Text("it was not found. Is it installed?", "找不到这个程序。装好了吗？")
CANNOT_START = Text("it cannot be started ({why}).", "无法启动（{why}）。")
NO_ANSWER = Text("it did not answer {command} within {n} s.", "它在 {n} 秒内没有回答{command}。")
LAST_WORDS = Text("Its last words: “{words}”", "它最后的输出是：“{words}”")
STOPPED = Text("it has stopped running.", "它已经退出了。")
NOT_GTP = Text("it does not speak GTP.", "它说的不是 GTP 协议。")
REFUSED = Text("it refused {command}: {why}.", "它拒绝了{command}：{why}。")
