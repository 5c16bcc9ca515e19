"""Keeps an answer out of the wording of earlier ones. Left alone, a small model soon gives one answer to everything."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence

_START = -1
_OPENING, _PHRASE = range(2, 5), 5  # how many tokens may be the same, at an answer's start and anywhere


class Ruts:
    def __init__(self, answers: Iterable[Sequence[int]] = (), begins_a_word: Callable[[int], bool] = bool) -> None:
        """Only a whole word is barred, or the model would get round it by misspelling one."""
        self._next: dict[tuple[int, ...], list[int]] = defaultdict(list)
        for answer in answers:
            for at, token in enumerate(answer):
                if (at in _OPENING or at >= _PHRASE) and begins_a_word(token):
                    self._next[_key(answer[:at])].append(token)

    def barred_after(self, answer: Sequence[int]) -> list[int]:
        return self._next.get(_key(answer), [])


def _key(tokens: Sequence[int]) -> tuple[int, ...]:
    return tuple(tokens[-_PHRASE:]) if len(tokens) >= _PHRASE else (_START, *tokens)
