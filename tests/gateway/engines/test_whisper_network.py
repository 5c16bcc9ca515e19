"""The real Whisper, at its smallest."""

import ctranslate2
import numpy as np
import pytest
from faster_whisper.feature_extractor import FeatureExtractor

from benchmarks.speech import spoken
from brain.scheduler import Priority, Scheduler
from gateway import Settings
from gateway.audio import HEARING_RATE, silence
from gateway.engines import whisper_network
from gateway.engines.whisper import WhisperTranscriber
from gateway.engines.whisper_weights import Weights
from gateway.models.store import ModelStore

pytestmark = pytest.mark.models

START = [50258, 50259, 50359, 50363]


@pytest.fixture
def folder():
    return ModelStore(Settings().models).whisper("tiny")


async def test_the_short_window_and_the_tree_agree_with_ctranslate2_on_the_whole_window(folder, monkeypatch):
    clips = await spoken(["The road runs north from here.", "Good morning, how are you today?"])
    other, mel = (FeatureExtractor()(clip.audio) for clip in clips)
    window = ctranslate2.StorageView.from_array(np.pad(mel, ((0, 0), (0, 3000 - mel.shape[1])))[None].copy())
    stock = ctranslate2.models.Whisper(str(folder), intra_threads=1).generate(window, [START], beam_size=1)
    tokens = stock[0].sequences_ids[0]

    network = whisper_network.Network(Weights(folder / "model.bin"), other, 1)
    whole = START + tokens
    at_once = network.encode(mel)().grow(whole, range(-1, len(whole) - 1), range(3, len(whole) - 1))
    assert at_once[:3].argmax(axis=1).tolist() == tokens[:3]
    assert (at_once.max(axis=1) - at_once[range(len(tokens)), tokens]).max() < 1

    monkeypatch.setattr(whisper_network, "_MOST_DEAD", 1)
    tree, tip = network.encode(mel)(), -1
    for token in whole[:-1]:
        logits, tip = tree.grow([1000, token], [tip, tip], [1]), len(tree) - 1  # beside a branch that dies
    assert np.abs(logits[0] - at_once[-1]).mean() < 0.2


async def test_quiet_short_and_long_speech_is_heard_and_a_chord_is_not(folder):
    sample, short, line = await spoken(["The road runs north from here.", "Goodbye.", "Where is the market?"])
    engine = WhisperTranscriber(folder, ["Borin"], sample.audio, threads=1, gpu=False)

    async def heard(*parts):
        job = Scheduler().job(Priority.FIRST_WORDS)
        return (await engine.transcribe(np.concatenate(parts, dtype=np.float32), "en", job, careful=True)).text.lower()

    seconds = np.arange(HEARING_RATE) / HEARING_RATE
    assert await heard(sum(np.sin(2 * np.pi * hz * seconds) for hz in (262, 330, 392)) * np.exp(-2 * seconds) / 9) == ""
    assert "bye" in await heard(short.audio / 30)
    long = await heard(line.audio, silence(24_000), sample.audio, silence(5000))
    assert "market" in long
    assert "north" in long
    assert (engine.knows_language("de"), engine.knows_language("xx")) == (True, False)
