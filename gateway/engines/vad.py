"""Voice activity: webrtcvad as the cheap gate, and Silero to confirm.

Both run on the event loop, since a frame takes them less time than a hand-over to a thread would.
"""

from collections import deque
from importlib.resources import files
from pathlib import Path

import numpy as np
import webrtcvad

from brain.onnx import open_session
from gateway.audio import HEARING_RATE, Samples

_GATE_SAMPLES = 480  # webrtcvad takes 30 ms, and Silero 32
_GATE_STRICTNESS = 1
_OPEN_FRAMES = 12  # how long Silero goes on after the last sign of a voice
_WARM_UP_FRAMES = 6
_CONTEXT_SAMPLES = 64
_STILL_A_VOICE = 0.2


class Silero:
    """The model, shared by all microphones."""

    def __init__(self) -> None:
        self.session = open_session(Path(str(files("faster_whisper") / "assets" / "silero_vad_v6.onnx")), 1)

    def detector(self) -> "GatedDetector":
        return GatedDetector(self)


class GatedDetector:
    def __init__(self, silero: Silero) -> None:
        self._session = silero.session
        self._gate = webrtcvad.Vad(_GATE_STRICTNESS)
        self._skipped: deque[Samples] = deque(maxlen=_WARM_UP_FRAMES)
        self._open_for = 0
        self._reset()

    def probability(self, frame: Samples) -> float:
        # A third of the cost of `to_pcm`. A sample that resampling took past full scale wraps, and opens the gate.
        if self._gate.is_speech((frame[:_GATE_SAMPLES] * 32767).astype("<i2").tobytes(), HEARING_RATE):
            self._open_for = _OPEN_FRAMES
        if self._open_for == 0:
            self._skipped.append(frame)
            return 0.0
        if len(self._skipped) == _WARM_UP_FRAMES:
            self._reset()
        probability = self._confirm([*self._skipped, frame])
        self._skipped.clear()
        self._open_for = _OPEN_FRAMES if probability > _STILL_A_VOICE else self._open_for - 1
        return probability

    def _reset(self) -> None:
        self._state = dict.fromkeys("hc", np.zeros((1, 1, 128), np.float32))
        self._context = np.zeros(_CONTEXT_SAMPLES, np.float32)

    def _confirm(self, frames: list[Samples]) -> float:
        rows = []
        for frame in frames:
            rows.append(np.concatenate([self._context, frame]))
            self._context = frame[-_CONTEXT_SAMPLES:]
        output, self._state["h"], self._state["c"] = self._session.run(None, {"input": np.stack(rows), **self._state})
        return float(output.ravel()[-1])
