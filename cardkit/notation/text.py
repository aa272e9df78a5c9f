"""Text in English and Simplified Chinese, worded only when somebody reads it."""

from __future__ import annotations

import os
import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from fractions import Fraction
from html import escape
from typing import Literal, NamedTuple

Language = Literal["en", "zh"]

_QUARTERS = {Fraction(1, 4): "¼", Fraction(1, 2): "½", Fraction(3, 4): "¾"}


def language_named(name: str) -> Language | None:
    """The language that "zh", "zh_CN.UTF-8", "中文" or "English" means."""
    name = name.strip().lower()
    if name in ("zh", "cn", "chinese", "中文") or name.startswith(("zh-", "zh_")):
        return "zh"
    if name in ("en", "english", "英文") or name.startswith(("en-", "en_")):
        return "en"
    return None


_default: Language = language_named(os.environ.get("CARDKIT_LANG", "")) or "en"
_spoken: ContextVar[Language | None] = ContextVar("language", default=None)


def current_language() -> Language:
    return _spoken.get() or _default


def use_language(language: Language) -> None:
    """Set the default, for every reader who has not chosen a language."""
    global _default
    _default = language


@contextmanager
def speaking(language: Language | None) -> Iterator[None]:
    """Word everything inside the block for one reader. None is the default language."""
    token = _spoken.set(language)
    try:
        yield
    finally:
        _spoken.reset(token)


def number_text(number: int | Fraction) -> str:
    """A number as players write it: −3, 184¼, 5/16."""
    sign = "−" if number < 0 else ""
    whole, part = divmod(abs(Fraction(number)), 1)
    if part in _QUARTERS:
        return f"{sign}{whole or ''}{_QUARTERS[part]}"
    return f"{sign}{abs(number)}"


def signed(number: int | Fraction) -> str:
    """A score with its sign: +3, 0, −2."""
    return ("+" if number > 0 else "") + number_text(number)


class Voice(NamedTuple):
    """How to word things: the language, the players' names, and whether to write HTML."""

    language: Language
    names: Sequence[str] = ()
    html: bool = False

    def literal(self, text: str) -> str:
        return escape(text) if self.html else text

    def word(self, value: object) -> str:
        if isinstance(value, Wordable):
            return value.worded(self)
        if isinstance(value, bool):
            return (YES if value else NO).worded(self)
        if isinstance(value, int | Fraction):
            return number_text(value)
        if isinstance(value, tuple | list):
            spaced = all(isinstance(item, Wordable) and item.spaced for item in value)
            separator = " " if spaced else "、" if self.language == "zh" else ", "
            return separator.join(map(self.word, value)) or "—"
        return "—" if value is None else self.literal(str(value))


def voice(names: Sequence[str] = (), *, html: bool = False) -> Voice:
    """A voice in the current language."""
    return Voice(current_language(), names, html)


class Wordable:
    """Something that puts itself into words."""

    __slots__ = ()
    spaced = False  # in a list, is it set off by spaces (cards) or by commas?

    def worded(self, voice: Voice) -> str:
        raise NotImplementedError


_COUNTED = r"(card|point|place|deal|rank|move|time|piece|student|stone|set|row|game|step|question|joker|hand|group|decision|bomb|ace|trick)s\b( are| were| have)?"


def _singular(counted: re.Match[str]) -> str:
    return counted[1] + {" are": " is", " were": " was", " have": " has"}.get(counted[2], "")


class Text(Wordable):
    """One sentence in both languages, with `{name}` blanks filled from the keyword arguments.

    Whatever a user typed goes in as a value, never as part of the sentence, so it stays text. A `Text`
    prints, compares and searches like its string in the current language.

    >>> scored = Text("{n} points", "{n} 分")
    >>> scored(n=5) == "5 points" and "points" in scored(n=5)
    True
    >>> scored(n=1)
    1 point
    """

    __slots__ = ("en", "values", "zh")

    def __init__(self, en: str, zh: str, /, **values: object) -> None:
        self.en = en
        self.zh = zh
        self.values = values

    def __call__(self, /, **values: object) -> Text:
        """The same sentence, with these values in its blanks."""
        return Text(self.en, self.zh, **values)

    def worded(self, voice: Voice) -> str:
        sentence = voice.literal(self.zh if voice.language == "zh" else self.en)
        if not self.values:
            return sentence
        words = {name: voice.word(value) for name, value in self.values.items()}
        for name, word in words.items():
            if word == YOU.en and re.search(rf"[a-z,] {{{name}}}", sentence):
                words[name] = word.lower()  # in mid-sentence
            elif word == "1" and not isinstance(self.values[name], str):
                sentence = re.sub(rf"(?<={{{name}}} ){_COUNTED}", _singular, sentence)
        return sentence.format_map(words)

    def __str__(self) -> str:
        return self.worded(voice())

    def __repr__(self) -> str:
        return str(self)

    def __format__(self, spec: str) -> str:
        return format(str(self), spec)

    def __eq__(self, other: object) -> bool:
        if isinstance(other, Text):
            return all(self.worded(each) == other.worded(each) for each in (Voice("en"), Voice("zh")))
        return str(self) == other

    def __hash__(self) -> int:
        return hash(str(self))

    def __lt__(self, other: Text | str) -> bool:
        return str(self) < str(other)

    def __gt__(self, other: Text | str) -> bool:
        return str(self) > str(other)

    def __contains__(self, part: Text | str) -> bool:
        return str(part) in str(self)

    def startswith(self, start: str | tuple[str, ...]) -> bool:
        return str(self).startswith(start)

    def endswith(self, end: str | tuple[str, ...]) -> bool:
        return str(self).endswith(end)

    def find(self, part: str) -> int:
        return str(self).find(part)

    def lower(self) -> str:
        return str(self).lower()


YES = Text("yes", "是")
NO = Text("no", "否")
YOU = Text("You", "你")


class Who(Wordable):
    """A seat, counted from 0, as people see it: by name, or else counted from 1."""

    __slots__ = ("seat",)

    def __init__(self, seat: int) -> None:
        self.seat = seat

    def worded(self, voice: Voice) -> str:
        if self.seat < len(voice.names) and voice.names[self.seat]:
            return voice.literal(voice.names[self.seat])
        return f"{self.seat + 1}号" if voice.language == "zh" else f"Seat {self.seat + 1}"


def everyone(seats: Iterable[int]) -> list[Who]:
    return [Who(seat) for seat in seats]


def sentences(*parts: Text | None, between: tuple[str, str] = (" ", "")) -> Text:
    """Whole sentences, one after another; None is left out. `between` is in English and in Chinese."""
    values = {f"s{index}": part for index, part in enumerate(parts) if part is not None}
    blanks = [f"{{{name}}}" for name in values]
    return Text(between[0].join(blanks), between[1].join(blanks), **values)


def verbatim(words: str) -> Text:
    """What somebody wrote, the same in both languages."""
    return Text("{words}", "{words}", words=words)


def labelled(label: object, value: object) -> Text:
    return Text("{label}: {value}", "{label}：{value}", label=label, value=value)


def sum_text(terms: Iterable[int | Fraction]) -> str:
    """A sum written out: 2 + 0 − 4."""
    first, *rest = terms
    return number_text(first) + "".join(f" {'−' if n < 0 else '+'} {number_text(max(n, -n))}" for n in rest)
