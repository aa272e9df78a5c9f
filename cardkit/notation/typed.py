"""One spelling for text that may be typed full-width, in either script and in either case."""

from __future__ import annotations

import re
import unicodedata

from cardkit.notation.errors import CardkitError
from cardkit.notation.text import Text

LONGEST_TEXT = 20_000  # characters in one field: the moves of a long 围棋 game take about 2,000

# Traditional characters in the games' own words. General converters spoil several of these words.
_SIMPLIFIED = "塊块 紅红 圍围 過过 讓让 獨独 號号 認认 輸输 雙双 虛虚 著着 繼继 續续 結结 負负 數数 貼贴 還还 張张 點点 無无 對对 錯错 國国"
_SPELLING = str.maketrans(
    {pair[0]: pair[1] for pair in _SIMPLIFIED.split()}
    | dict.fromkeys("−–—", "-")
    | {"⁄": "/", "∕": "/", "。": ".", "、": ","}
    | dict.fromkeys("\ufe0e\ufe0f\u200b\ufeff")  # emoji selectors and zero-width spaces
)
# Unicode's own folding would run these into the digit before them: 3¾ to 33/4, and 41⁵ to 415.
_VULGAR_FRACTION = re.compile("[¼-¾⅐-⅞]")
_SUPERSCRIPT = re.compile("[⁰¹²³⁴-⁹]+")


def tidy(text: str) -> str:
    """Half-width, simplified, lower case and trimmed."""
    if len(text) > LONGEST_TEXT:
        raise CardkitError(
            Text("That text is over {n} characters long.", "输入超过了 {n} 个字符。", n=LONGEST_TEXT)
        )
    text = _SUPERSCRIPT.sub(r"^\g<0>", _VULGAR_FRACTION.sub(r" \g<0>", text))
    return unicodedata.normalize("NFKC", text).translate(_SPELLING).casefold().strip()


def words(text: str) -> list[str]:
    """The items of a list, tidied, whichever separator was typed."""
    return re.findall(r"[^\s,;]+", tidy(text))


def name_key(text: str) -> str:
    """A name without its spaces and punctuation, so that "Gin Rummy" finds "gin_rummy"."""
    return re.sub(r"[\W_]+", "", tidy(text))
