"""Each engine is used once as it loads, which is before /readyz. Here the GPU's loads well, and dies at that use."""

from types import SimpleNamespace
from unittest.mock import MagicMock

import numpy as np
import pytest

from benchmarks.scripted import open_on_a_dying_gpu
from brain.errors import SetupError
from brain.scheduler import Priority, Scheduler
from brain.world.model import Character
from gateway import Settings
from gateway.audio import silence
from gateway.engines import piper, voices, whisper
from gateway.engines.base import Setup


async def test_whisper_falls_back_to_the_cpu(monkeypatch, tmp_path, open_log):
    def load(folder, device, **_):
        model = MagicMock()
        model.feature_extractor.return_value = np.zeros((80, 100), np.float32)
        model.model.encode.return_value = np.zeros((1, 1500, 4), np.float32)
        model.model.generate.return_value = [SimpleNamespace(sequences_ids=[[1]], no_speech_prob=0, scores=[0])]
        if device == "cuda":
            model.model.generate.side_effect = RuntimeError("Library libcublas.so.12 is not found")
        return model

    stream = open_log()
    monkeypatch.setattr(whisper.ctranslate2, "get_cuda_device_count", lambda: 1)
    monkeypatch.setattr(whisper, "WhisperModel", load)
    monkeypatch.setattr(whisper, "Tokenizer", lambda *_: SimpleNamespace(decode=lambda _: "Hello."))
    transcriber = whisper.WhisperTranscriber(tmp_path, [], silence(1000), threads=1, gpu=True)
    heard = await transcriber.transcribe(silence(1000), "en", Scheduler().job(Priority.REPLY), careful=True)
    assert heard.text == "Hello."
    assert "libcublas" in stream.getvalue()


async def test_piper_falls_back_to_the_cpu(monkeypatch, tmp_path, open_log):
    def synthesize(speaker, text, rate):
        if "CUDAExecutionProvider" in speaker._voice.session:
            raise RuntimeError("CUDNN failure 4")
        return "a sound"

    stream, file = open_log(), tmp_path / "voice.onnx"
    (tmp_path / "voice.onnx.json").write_text("{}")
    for module in (piper, voices):
        monkeypatch.setattr(module, "has_cuda", lambda: True)
    for name in ("PiperConfig", "onnx"):
        monkeypatch.setattr(piper, name, MagicMock())
    monkeypatch.setattr(piper, "open_session", lambda model, threads, providers: providers)
    monkeypatch.setattr(piper, "PiperVoice", lambda session, config: SimpleNamespace(session=session))
    monkeypatch.setattr(piper.PiperSpeaker, "_synthesize", synthesize)
    store = SimpleNamespace(piper_voice=lambda name: file)
    picker = voices.VoicePicker(Setup(Settings(voice="voice"), None, tmp_path, store, threads=1))
    voice = await picker.voice(Character(name="Ulla"), "en")
    assert [sound async for sound in voice.speak("Hello.", 16000, Scheduler().job(Priority.VOICE))] == ["a sound"]
    assert "CUDNN failure 4" in stream.getvalue()


async def test_llama_cpp_names_the_remedy(tmp_path):
    with pytest.raises(SetupError, match=r"CUDA error.*--gpu off"):
        await open_on_a_dying_gpu(tmp_path)
