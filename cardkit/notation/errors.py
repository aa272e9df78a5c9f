"""The errors that users meet. Each is one plain message, in the language in use when it is read."""

from __future__ import annotations

from collections.abc import Iterable
from difflib import get_close_matches

from cardkit.notation.text import Language, Text, language_named, sentences

_LONGEST_QUOTE = 40


class CardkitError(ValueError):
    """Something that cardkit was asked for cannot be done."""

    def __init__(self, text: Text) -> None:
        super().__init__(text)
        self.text = text

    def _render_traceback_(self) -> list[str]:
        """IPython shows these lines in place of a traceback."""
        return [str(self)]


class InvalidFacts(CardkitError):
    """The facts put to the referee cannot be read, or cannot have happened."""


class IllegalMove(CardkitError):
    """The move breaks the rule numbered `rule`."""

    def __init__(self, rule: str, reason: Text) -> None:
        super().__init__(Text("Refused ({rule}): {why}", "不合规则（{rule}）：{why}", rule=rule, why=reason))
        self.rule = rule
        self.reason = reason

    def __reduce__(self) -> tuple[type[IllegalMove], tuple[str, Text]]:
        return IllegalMove, (self.rule, self.reason)


def bug(error: BaseException) -> Text:
    return Text(
        "cardkit failed on that, which is a bug: {error}",
        "cardkit 出错了，这是程序的问题：{error}",
        error=repr(error),
    )


def quoted(value: object) -> str:
    """What the user gave, in quotation marks and cut to a length that fits in a message."""
    if isinstance(value, int) and value.bit_length() > 4 * _LONGEST_QUOTE:
        return "“…”"
    text = str(value)
    return f"“{text[:_LONGEST_QUOTE]}{'…' if len(text) > _LONGEST_QUOTE else ''}”"


def unknown(kind: Text, name: object, known: Iterable[str]) -> Text:
    """Say that there is no such thing, and suggest the nearest name or else list them."""
    names = {choice.casefold(): choice for choice in known}
    typed = quoted(name)[1:-1].casefold()
    longer = [choice for choice in names if len(typed) > 2 and choice.startswith(typed)]
    nearest = longer or get_close_matches(typed, names, n=1, cutoff=0.5)
    if nearest:
        advice = Text("Did you mean {name}?", "是不是指{name}？", name=quoted(names[nearest[0]]))
    else:
        advice = Text("Choose from: {names}.", "可选：{names}。", names=list(names.values()))
    return sentences(
        Text("There is no {kind} {name}.", "没有{name}这个{kind}。", kind=kind, name=quoted(name)), advice
    )


def read_language(name: object) -> Language:
    if (known := language_named(str(name))) is None:
        raise CardkitError(unknown(Text("language", "语言"), name, ["en", "zh"]))
    return known
