"""Finds where a voice begins, pauses and goes on, and keeps its audio."""

from collections import deque
from enum import Enum, auto

import numpy as np

from gateway.audio import Samples
from gateway.engines.base import FRAME_MS

_BEGINS, _GOES_ON = 0.5, 0.35  # Silero's probabilities
_ONSET_FRAMES = 3
_PAUSE_FRAMES = 4  # fewer would take the silence inside a word such as "locked" for its end
LULL_MS = 2 * FRAME_MS  # too short to be a pause, but if one follows, what was heard from here is the whole
_FRAMES_BEFORE_ONSET = 20  # a soft first word is over before the detector is sure


class Change(Enum):
    ONSET = auto()
    PAUSE = auto()
    RESUMED = auto()


class _State(Enum):
    IDLE = auto()
    SPEAKING = auto()
    PAUSED = auto()


class SpeechDetector:
    """An utterance lasts, through any pauses, until `reset`."""

    def __init__(self) -> None:
        self._recent: deque[Samples] = deque(maxlen=_FRAMES_BEFORE_ONSET + _ONSET_FRAMES)
        self._voiced_run = 0
        self._quiet_frames = 0
        self.reset()

    def reset(self) -> None:
        self._state = _State.IDLE
        self._frames: list[Samples] = []
        self.voiced_ms = 0

    def break_off(self) -> bool:
        """Pause now, for no more audio will come. False if the voice had paused already."""
        was_speaking, self._voiced_run = self.speaking, 0
        if was_speaking:
            self._state = _State.PAUSED
        self._recent.clear()
        return was_speaking

    @property
    def speaking(self) -> bool:
        return self._state is _State.SPEAKING

    @property
    def may_be_speaking(self) -> bool:
        """A voice is heard, if perhaps too briefly yet to be sure."""
        return self.speaking or self._voiced_run > 0

    @property
    def silence_ms(self) -> int:
        return self._quiet_frames * FRAME_MS

    @property
    def length_ms(self) -> int:
        return len(self._frames) * FRAME_MS

    def audio(self) -> Samples:
        return np.concatenate(self._frames)

    def feed(self, frame: Samples, probability: float) -> Change | None:
        voiced = probability >= (_GOES_ON if self.speaking or self._voiced_run else _BEGINS)
        self._voiced_run = self._voiced_run + 1 if voiced else 0
        if self.speaking:
            self._frames.append(frame)
            self.voiced_ms += FRAME_MS * voiced
            self._quiet_frames = 0 if voiced else self._quiet_frames + 1
            if self._quiet_frames < _PAUSE_FRAMES:
                return None
            self._state = _State.PAUSED
            return Change.PAUSE
        self._recent.append(frame)
        self._quiet_frames += 1
        if self._voiced_run < _ONSET_FRAMES:
            return None
        change = Change.ONSET if self._state is _State.IDLE else Change.RESUMED
        self._state, self._quiet_frames = _State.SPEAKING, 0
        self.voiced_ms += _ONSET_FRAMES * FRAME_MS
        self._frames += self._recent
        self._recent.clear()
        return change
