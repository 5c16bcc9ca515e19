"""How far the client has played a reply, and so which words the player has heard."""

import re
from collections.abc import Iterable

from gateway.engines.base import Word


class Playback:
    """Runs in real time from the client's last report, and waits where the audio runs out."""

    def __init__(self, now_ms: float) -> None:
        self.sent_ms = 0.0
        self._text = ""
        self._chunk_start = (0, 0.0)  # in the text and in the audio
        self._marks: list[tuple[float, int]] = []  # once this much has played, the text up to here was heard
        self._position_ms = 0.0
        self._at_ms = now_ms
        self._held = False

    def position_ms(self, now_ms: float) -> float:
        return min(self.sent_ms, self._position_ms + (0 if self._held else now_ms - self._at_ms))

    def in_hand_ms(self, now_ms: float) -> float:
        return self.sent_ms - self.position_ms(now_ms)

    def begin_chunk(self, text: str) -> None:
        self._chunk_start = len(self._text), self.sent_ms
        self._text += text

    def add_audio(self, ms: float, words: Iterable[Word], now_ms: float) -> None:
        self._settle(now_ms)
        self.sent_ms += ms
        offset, start_ms = self._chunk_start
        offset += len(self._text[offset:]) - len(self._text[offset:].lstrip())
        self._marks += [(start_ms + (word.start_ms + word.end_ms) / 2, offset + word.end) for word in words]

    def end_chunk(self) -> None:
        self._marks.append((self.sent_ms, len(self._text)))

    def report(self, played_ms: float, now_ms: float) -> None:
        self._position_ms, self._at_ms = min(played_ms, self.sent_ms), now_ms

    def hold(self, held: bool, now_ms: float) -> None:
        self._settle(now_ms)
        self._held = held

    def heard(self, now_ms: float) -> str:
        """The words of which at least half has played, each with its punctuation."""
        position = self.position_ms(now_ms)
        end = max((end for at_ms, end in self._marks if at_ms <= position), default=0)
        punctuation = re.match(r"[^\w\s]*", self._text[end:]) if end else None
        return self._text[: end + (punctuation.end() if punctuation else 0)].strip()

    def _settle(self, now_ms: float) -> None:
        self._position_ms, self._at_ms = self.position_ms(now_ms), now_ms
