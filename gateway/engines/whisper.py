"""Whisper as a transcriber: where it runs, which names it is told, and when it is not believed."""

import logging
import math
import re
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import ctranslate2
import tokenizers
from faster_whisper.tokenizer import _LANGUAGE_CODES

from brain.errors import EngineError, SetupError
from brain.language.text import words
from brain.scheduler import Job
from gateway.audio import Samples
from gateway.engines.base import Recognition, Setup
from gateway.engines.whisper_cpu import CpuWhisper
from gateway.engines.whisper_gpu import GpuWhisper
from gateway.engines.whisper_search import Hint, Tokens
from gateway.engines.whisper_weights import Weights
from gateway.hearing.words import recites

log = logging.getLogger(__name__)

_NAME_TOKENS = 48
_NOISE_ODDS = 2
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
    def __init__(self, folder: Path, names: Sequence[str], speech: Samples, *, threads: int, gpu: bool) -> None:
        """Blocks. `speech` is any two seconds of a voice, or more."""
        try:
            self._tokenizer = tokenizers.Tokenizer.from_str((folder / "tokenizer.json").read_text("utf-8"))
            weights = Weights(folder / "model.bin")
            self._multilingual = weights.multilingual
            on_gpu = _on_gpu(folder, speech) if gpu else None
            self._engine = on_gpu or CpuWhisper(folder, weights, self._tokenizer, speech, threads)
        except Exception as error:
            raise SetupError(f"Cannot load Whisper from {folder}: {error}. Delete it to fetch it again.") from error
        self.expect(names)

    def expect(self, names: Sequence[str]) -> None:
        hint = Hint()
        for count in range(1, len(names) + 1):
            prompt = self._tokens(f"<|startofprev|> {', '.join(names[:count])}.")
            if len(prompt) > _NAME_TOKENS:
                break
            hint = Hint(prompt, (*hint.names, *(self._tokens(f" {word}") for word in _words(names[count - 1]))))
        self._names, self._hint = names, hint
        self._places = [word for name in names for word in name.split() if word.islower()]

    def knows_language(self, code: str) -> bool:
        if not self._multilingual:
            return code == "en"
        return code in _LANGUAGE_CODES and self._tokenizer.token_to_id(f"<|{code}|>") is not None

    def is_common_word(self, word: str) -> bool:
        return len(self._tokens(f" {word.lower()}")) == 1

    async def transcribe(self, audio: Samples, language: str, job: Job, *, careful: bool) -> Recognition:
        try:
            heard = await self._engine.hear(audio, language, self._hint, job)
            if careful and recites(heard.text, self._names):
                heard = replace(await self._engine.hear(audio, language, Hint(), job), heard_twice=True)
            elif careful:
                heard = await self._with_places(heard, audio, language, job)
        except EngineError:
            raise
        except Exception as error:  # ONNX Runtime's have no base of their own
            raise EngineError(f"Whisper failed: {error}. If memory is short, try a smaller --whisper.") from error
        # Whisper always writes something. It was noise if it thinks so, and far more surely than it does the words.
        is_noise = heard.no_speech > max(0.5, _NOISE_ODDS * math.exp(heard.log_probability))
        return replace(heard, text="" if is_noise else _LOOP.sub(r"\1", heard.text))

    async def _with_places(self, heard: Recognition, audio: Samples, language: str, job: Job) -> Recognition:
        """A place such as "tavern" may replace a word that begins like it and is no common word, and nothing else."""
        odd = {word for word in words(heard.text) if not self.is_common_word(word)}
        meant = [one for one in self._places if any(word[:2] == one[:2] and not word.startswith(one) for word in odd)]
        if not meant:
            return heard
        told = self._tokens(f"<|startofprev|> {', '.join([*meant, *self._names[:1], *meant])}.")
        hint = Hint(told, (*self._hint.names, *(self._tokens(f" {place}") for place in meant)))
        again = await self._engine.hear(audio, language, hint, job)
        lost, gained = (set(words(a.text)) - set(words(b.text)) for a, b in ((heard, again), (again, heard)))
        return replace(again, heard_twice=True) if gained and gained <= set(meant) and lost <= odd else heard

    def _tokens(self, text: str) -> Tokens:
        return tuple(self._tokenizer.encode(text, add_special_tokens=False).ids)


def _words(name: str) -> list[str]:
    """Those that are proper names. Given the same standing, "tavern" would be heard in "timer"."""
    return [word for word in name.split() if not word.islower()]


def _on_gpu(folder: Path, speech: Samples) -> GpuWhisper | None:
    try:
        return GpuWhisper(folder, speech) if ctranslate2.get_cuda_device_count() else None
    except Exception as error:
        log.warning("Whisper runs on the CPU. On the GPU, where it needs cuBLAS and cuDNN: %s", error)
        return None
