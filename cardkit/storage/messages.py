"""Why a file cannot be read or written."""

from cardkit.notation.text import Text

UNUSABLE = Text("{path} cannot be used: {why}.", "无法使用 {path}：{why}。")
IN_THE_WAY = Text(
    "Nothing was written: {path} is a file of another kind. Choose another name.",
    "没有写入：{path} 是另一种文件。请换一个文件名。",
)
UNOPENED = Text("{file} cannot be opened: {why}", "无法打开{file}：{why}")
TOO_LARGE = Text("it is over {n} MB.", "文件超过了 {n} MB。")
TOO_NEW = Text(
    "it has format {found}, from a newer cardkit. Upgrade cardkit to open it.",
    "它的格式版本是 {found}，来自更新的 cardkit。请先升级 cardkit。",
)
KEY_TWICE = Text("the key {key} is given twice.", "{key}这一项写了两次。")
OTHER_KIND = Text("it is another kind of cardkit file, {kind}.", "这是 cardkit 的另一种文件（{kind}）。")
DAMAGED_FIELD = Text("its {field} is missing or damaged.", "其中的{field}缺失或已损坏。")
CUT_SHORT = Text("it is cut short, or is not a cardkit file.", "文件不完整，或者不是 cardkit 的文件。")
