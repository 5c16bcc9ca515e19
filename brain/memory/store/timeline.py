"""Which of a player's journal entries are their past. Loading a save leaves the others behind, unharmed."""

from bisect import bisect_right
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

FOR_EVER = 2**62


@dataclass(frozen=True)
class Timeline:
    spans: tuple[tuple[int, int], ...] = ()
    """Inclusive ranges of positions, in order, that neither touch nor overlap."""

    @classmethod
    def of(cls, spans: Iterable[Sequence[int]]) -> "Timeline":
        merged: list[tuple[int, int]] = []
        for first, last in sorted((first, last) for first, last in spans if first <= last):
            if merged and first <= merged[-1][1] + 1:
                merged[-1] = merged[-1][0], max(last, merged[-1][1])
            else:
                merged.append((first, last))
        return cls(tuple(merged))

    def __contains__(self, seq: int) -> bool:
        index = bisect_right(self.spans, (seq, FOR_EVER))
        return index > 0 and seq <= self.spans[index - 1][1]

    def before(self, seq: int) -> "Timeline":
        return Timeline.of((first, min(last, seq - 1)) for first, last in self.spans)

    def continued_at(self, seq: int) -> "Timeline":
        return Timeline.of([*self.spans, (seq, FOR_EVER)])
