"""Whisper, through faster-whisper, on a window no longer than the speech."""

import logging
import re
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from itertools import takewhile
from pathlib import Path
from typing import Any

import ctranslate2
import numpy as np
from faster_whisper import WhisperModel
from faster_whisper.tokenizer import _LANGUAGE_CODES, Tokenizer
from numpy.typing import NDArray

from brain.errors import EngineError, SetupError
from brain.language.text import mentions
from brain.scheduler import Job
from gateway.audio import HEARING_RATE, Samples
from gateway.engines.base import Recognition, Setup
from gateway.hearing.words import recites

log = logging.getLogger(__name__)

_WINDOW_S = 30
_MEL_FRAMES = 3000
_MARGIN_FRAMES = 100
_PADDING_FROM = 400
_BEAMS = 5  # a third fewer word errors than greedy decoding, for a fifth more time
_DOUBTFUL = -0.7
_NAME_TOKENS = 48
_LOOP = re.compile(r"(\D{2,40}?)\1{3,}")


def fetch(setup: Setup) -> Path:
    if (code := setup.settings.language) not in _LANGUAGE_CODES:
        raise SetupError(f"Whisper has no language {code!r}. Give --language a code like en or de.")
    return setup.store.whisper(setup.settings.whisper)


def load(setup: Setup, speech: Samples) -> "WhisperTranscriber":
    settings = setup.settings
    whisper = WhisperTranscriber(
        fetch(setup), setup.world.names(), speech, threads=setup.threads, gpu=settings.gpu == "auto"
    )
    if not whisper.knows_language(settings.language):
        raise SetupError(f"--whisper {settings.whisper} has no {settings.language!r}. Use a multilingual one.")
    return whisper


class WhisperTranscriber:
    """The encoder's cost grows with its window, but the decoder loops unless it sees 30 s of padding.

    So only the speech is encoded, and padding that was encoded once is put after it.
    """

    def __init__(self, folder: Path, names: Sequence[str], speech: Samples, *, threads: int, gpu: bool) -> None:
        """Blocks. `speech` is any few seconds of a voice: padding that follows silence costs 11 points of errors."""
        self._names = names
        self._tokenizers: dict[str, Any] = {}
        if gpu and ctranslate2.get_cuda_device_count():
            try:
                self._load(folder, speech, threads, "cuda")
            except Exception as error:
                log.warning("Whisper runs on the CPU. On the GPU, where it needs cuBLAS and cuDNN: %s", error)
            else:
                return
        try:
            self._load(folder, speech, threads, "cpu")
        except Exception as error:
            raise SetupError(f"Cannot load Whisper from {folder}: {error}. Delete it to fetch it again.") from error

    def expect(self, names: Sequence[str]) -> None:
        lists = (self._tokens(f" Names: {', '.join(names[:count])}.") for count in range(1, len(names) + 1))
        self._prompt = max(takewhile(lambda tokens: len(tokens) <= _NAME_TOKENS, lists), key=len, default=[])
        self._names = names

    def knows_language(self, code: str) -> bool:
        return code in self._model.supported_languages

    def is_common_word(self, word: str) -> bool:
        return len(self._tokens(f" {word.lower()}")) == 1

    async def transcribe(self, audio: Samples, language: str, job: Job, *, careful: bool) -> Recognition:
        async def decode(encoded: Any, prompt: list[int]) -> Recognition:
            return await job.run(partial(self._decode, encoded, prompt, language, len(audio) / HEARING_RATE), self)

        try:
            if len(audio) > (_WINDOW_S - 2) * HEARING_RATE:
                return await job.run(partial(self._hear_long, audio, language), self)
            encoded = await job.run(partial(self._encode, audio, whole_window=self._on_gpu), self)
            heard = await decode(encoded, self._prompt)
            if careful and _LOOP.search(heard.text):
                encoded = await job.run(partial(self._encode, audio, whole_window=True), self)
                heard = replace(await decode(encoded, self._prompt), heard_twice=True)
            elif careful and ((echo := recites(heard.text, self._names)) or heard.log_probability < _DOUBTFUL):
                # Unclear speech is drawn towards the names. Hearing it without them mends more than a whole window.
                plain = await decode(encoded, [])
                named = any(mentions(heard.text, name) for name in self._names)
                stands = _LOOP.search(plain.text) or (named and heard.log_probability > plain.log_probability)
                heard = replace(heard if stands and not echo else plain, heard_twice=True)
        except (RuntimeError, ValueError) as error:
            raise EngineError(f"Whisper failed: {error}. If memory is short, try a smaller --whisper.") from error
        return replace(heard, text=_LOOP.sub(r"\1", heard.text))

    def _load(self, folder: Path, speech: Samples, threads: int, device: str) -> None:
        self._on_gpu = device == "cuda"
        self._model = WhisperModel(str(folder), device=device, compute_type="int8", cpu_threads=threads)
        self.expect(self._names)
        room = np.random.default_rng(0).normal(0, 0.002, len(speech)).astype(np.float32)
        encoded = self._encode((speech / 2 + room)[: 5 * HEARING_RATE].astype(np.float32), whole_window=True)
        self._decode(encoded, [], "en", 1)  # a GPU's missing libraries show only now
        if not self._on_gpu:
            self._padding: NDArray[np.float32] = np.array(encoded)

    def _tokens(self, text: str) -> list[int]:
        return list(self._model.hf_tokenizer.encode(text, add_special_tokens=False).ids)

    def _encode(self, audio: Samples, *, whole_window: bool) -> Any:
        mel = self._model.feature_extractor(audio)
        frames = _MEL_FRAMES if whole_window else (mel.shape[1] + _MARGIN_FRAMES) // 2 * 2
        mel = np.pad(mel, ((0, 0), (0, frames - mel.shape[1])))
        encoded = self._model.model.encode(ctranslate2.StorageView.from_array(np.ascontiguousarray(mel[None])))
        if whole_window:
            return encoded
        speech = np.array(encoded)
        return np.concatenate([speech, self._padding[:, max(_PADDING_FROM, speech.shape[1]) :]], axis=1)

    def _decode(self, encoded: Any, names: list[int], language: str, seconds: float) -> Recognition:
        if language not in self._tokenizers:
            multilingual = self._model.model.is_multilingual
            self._tokenizers[language] = Tokenizer(self._model.hf_tokenizer, multilingual, "transcribe", language)
        tokenizer = self._tokenizers[language]
        prompt = self._model.get_prompt(tokenizer, names, without_timestamps=True)
        most_tokens = int(12 + seconds * (8 if language == "en" else 16))
        result = self._model.model.generate(
            ctranslate2.StorageView.from_array(encoded) if isinstance(encoded, np.ndarray) else encoded,
            [prompt],
            beam_size=_BEAMS,
            max_length=min(448, max(2 * most_tokens, len(prompt) + most_tokens)),  # at most half is new text
            suppress_tokens=[-1],
            return_scores=True,
            return_no_speech_prob=True,
        )[0]
        return Recognition(tokenizer.decode(result.sequences_ids[0]).strip(), result.no_speech_prob, result.scores[0])

    def _hear_long(self, audio: Samples, language: str) -> Recognition:
        segments, _ = self._model.transcribe(
            audio, language, temperature=0, initial_prompt=self._prompt, condition_on_previous_text=False
        )
        return Recognition("".join(segment.text for segment in segments).strip())
