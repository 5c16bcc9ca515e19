"""Numbers in speech, in digits or in words."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from text_to_num import alpha2digit

_SPELT = ("en", "de", "es", "fr", "it", "nl", "pt")
_NUMBER = re.compile(r"(?<![\w.,:])(\d{1,3}(?:,\d{3}){1,4}|\d{1,15})(\.\d+)?(?![\d:]|st\b|nd\b|rd\b|th\b)")
_MONEY = "coin gold silver copper piece crown credit penny pennie pence dollar buck shilling".split()
_NO_NOUN_FOLLOWS = re.compile(
    r"(?i)\s*(?:$|[^\w\s%-]|(?:for|and|or|but|then|it|it's|is|was|will|would|won't|sounds|seems|if|to|at|as|so|each"
    r"|apiece|instead|now|today|please|tops|flat|final|friend|that|that's|i|you|we|not|no|just|only|off|a|the)\b)"
)
_WORDED = {r"\b(?:half a dozen)\b": "6", r"\b(?:a dozen)\b": "12", r"\ba (?:couple|pair) of\b": "2"}


@dataclass(frozen=True)
class Number:
    value: float
    start: int
    end: int
    is_money: bool
    """A word for money follows."""
    is_bare: bool
    """Nothing follows that it could be counting."""


def in_digits(text: str, language: str = "en") -> str:
    for words, digits in _WORDED.items():
        text = re.sub(words, digits, text, flags=re.IGNORECASE)
    return str(alpha2digit(text, language, 0)) if language in _SPELT else text


def numbers_in(digits: str, currency: Sequence[str] = ()) -> list[Number]:
    """In text that `in_digits` gave."""
    money = "|".join(re.escape(word.removesuffix("s")) for word in (*currency, *_MONEY))
    found = []
    for match in _NUMBER.finditer(digits):
        before, after = digits[: match.start()], digits[match.end() :]
        value = float(match[1].replace(",", "") + (match[2] or ""))
        is_money = bool(re.match(rf"(?i)[\s-]*(?:\w+ )?(?:{money})s?\b", after)) or before.endswith(("$", "£", "€"))
        is_bare = value != 1 and bool(_NO_NOUN_FOLLOWS.match(after))  # "that one" is no number
        found.append(Number(value, match.start(), match.end(), is_money, is_bare))
    return found
