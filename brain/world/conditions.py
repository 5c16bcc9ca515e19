"""Conditions on game state, such as `quests.ore is completed` or `trust >= 3 or flags.bribed`."""

import operator
import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

Path = tuple[str, ...]

_TEST = re.compile(r"(not\s+)?([^\s<>=!]+)(?:\s*(>=|<=|==|!=|=|<|>|(?<=\s)is\s+not\s|(?<=\s)is\s)\s*([^<>=!]+))?")
_ORDERS: dict[str, Callable[[float, float], bool]] = {
    ">=": operator.ge,
    "<=": operator.le,
    "<": operator.lt,
    ">": operator.gt,
}
_BOOLEANS = {"true": True, "false": False}


@dataclass(frozen=True)
class Comparison:
    path: Path
    sign: str
    """Empty to test for truth, `=`, or an order."""
    value: Any
    negated: bool

    def holds(self, actual: Any) -> bool:
        actual = _comparable(actual)
        if not self.sign:
            met = bool(actual) and actual not in ("no", "off")
        elif self.sign == "=":
            met = (actual or 0) == (_comparable(self.value) or 0)
        else:
            met = isinstance(actual or 0, int | float) and _ORDERS[self.sign](actual or 0, self.value)
        return met != self.negated


@lru_cache(maxsize=4096)
def parse(condition: str) -> tuple[tuple[Comparison, ...], ...]:
    """Alternatives, each of comparisons that must all hold. Raises `ValueError` with the remedy."""
    return tuple(
        tuple(_comparison(part) for part in re.split(r"(?i)\s+and\s+", alternative))
        for alternative in re.split(r"(?i)\s+or\s+", condition.strip())
    )


def literal(value: Any) -> Any:
    """The truth value or number that a writer's text spells, or else the text."""
    if not isinstance(value, str):
        return value
    if re.fullmatch(r"-?(?:0|[1-9]\d{0,14})(?:\.\d*[1-9])?", value):
        return float(value) if "." in value else int(value)
    return _BOOLEANS.get(value.casefold(), value)


def as_path(text: str) -> Path:
    """A flag's name may itself hold dots."""
    return tuple(text.split(".", 1 if text.startswith(("flags.", "done.")) else -1))


def _comparable(value: Any) -> Any:
    if not isinstance(value, str):
        return value
    return float(value) if re.fullmatch(r"-?\d+(?:\.\d+)?", value) else literal(value.casefold())


def _comparison(text: str) -> Comparison:
    found = _TEST.fullmatch(text)
    if found is None:
        raise ValueError("Write it like `flags.gate_open`, `not flags.gate_open`, `money >= 5` or `location is inn`.")
    sign, value = " ".join((found[3] or "").split()), (found[4] or "").strip("\"' ")
    if re.search(r"[,&|]", text):
        raise ValueError("Join conditions with `and` or `or`.")
    if sign in _ORDERS and not isinstance(_comparable(value), float):
        raise ValueError(f"Compare with a number, not {value!r}.")
    negated = bool(found[1]) != (sign in ("!=", "is not"))
    if sign in _ORDERS:
        return Comparison(as_path(found[2]), sign, float(value), negated)
    return Comparison(as_path(found[2]), "=" if sign else "", value, negated)
