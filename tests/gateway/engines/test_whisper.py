from unittest.mock import MagicMock

import numpy as np
import pytest

from brain.scheduler import Priority, Scheduler
from gateway.audio import silence
from gateway.engines import whisper
from gateway.engines.base import Recognition


@pytest.mark.parametrize(
    ("with_names", "without"),
    [
        (Recognition("Borin, Kaelith, Marta.", 0, -0.1), Recognition("Is it raining?", 0, -0.4)),
        (Recognition("Is it raining?", 0, -1.1), Recognition("rain, rain, rain, rain, rain", 0, -0.9)),
    ],
)
async def test_a_second_hearing_replaces_a_recital_but_not_with_a_loop(monkeypatch, tmp_path, with_names, without):
    def decode(_, encoded, names, language, seconds):
        return with_names if names else without

    monkeypatch.setattr(whisper, "WhisperModel", MagicMock())
    monkeypatch.setattr(whisper.WhisperTranscriber, "_tokens", lambda _, text: [1])
    monkeypatch.setattr(whisper.WhisperTranscriber, "_encode", lambda *_, **__: np.zeros(1))
    monkeypatch.setattr(whisper.WhisperTranscriber, "_decode", decode)
    engine = whisper.WhisperTranscriber(tmp_path, ["Borin", "Marta", "Kaelith"], silence(1000), threads=1, gpu=False)
    heard = await engine.transcribe(silence(1000), "en", Scheduler().job(Priority.FIRST_WORDS), careful=True)
    assert (heard.text, heard.heard_twice) == ("Is it raining?", True)
