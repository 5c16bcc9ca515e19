from unittest.mock import MagicMock

import numpy as np

from brain.cores import Cores, Priority
from gateway.audio import silence
from gateway.engines import whisper
from gateway.engines.base import Recognition


async def test_a_sure_recital_of_the_names_is_heard_again_without_them(monkeypatch, tmp_path):
    def decode(_, encoded, names, language, seconds):
        return Recognition("Borin, Kaelith, Marta.", 0, -0.1) if names else Recognition("Is it raining?", 0, -0.4)

    monkeypatch.setattr(whisper, "WhisperModel", MagicMock())
    monkeypatch.setattr(whisper.WhisperTranscriber, "_tokens", lambda _, text: [1])
    monkeypatch.setattr(whisper.WhisperTranscriber, "_encode", lambda *_, **__: np.zeros(1))
    monkeypatch.setattr(whisper.WhisperTranscriber, "_decode", decode)
    engine = whisper.WhisperTranscriber(tmp_path, ["Borin", "Marta", "Kaelith"], silence(1000), threads=1, gpu=False)
    heard = await engine.transcribe(silence(1000), "en", Cores().job(Priority.FIRST_WORDS), careful=True)
    assert (heard.text, heard.heard_twice) == ("Is it raining?", True)
