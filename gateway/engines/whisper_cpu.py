"""Whisper on the CPU: from samples, through the network and the search, to text."""

from functools import partial
from pathlib import Path
from statistics import fmean

import numpy as np
import orjson
import tokenizers
from faster_whisper.feature_extractor import FeatureExtractor
from faster_whisper.tokenizer import Tokenizer

from brain.scheduler import Job
from gateway.audio import HEARING_RATE, Samples
from gateway.engines.base import Recognition
from gateway.engines.whisper_network import Network
from gateway.engines.whisper_search import Hint, Vocabulary, search
from gateway.engines.whisper_weights import Weights

_LONGEST_S, _CUT_FROM_S = 25, 15  # the rest of the window's 30 s must be padding
_QUIET_SAMPLES = HEARING_RATE // 5


class CpuWhisper:
    def __init__(
        self, folder: Path, weights: Weights, tokenizer: tokenizers.Tokenizer, speech: Samples, threads: int
    ) -> None:
        self._tokenizer, self._multilingual = tokenizer, weights.multilingual
        self._symbols = tuple(orjson.loads((folder / "config.json").read_bytes())["suppress_ids"])
        self._sound_effects = tuple(t for t in self._symbols if set(tokenizer.decode([t])) & set("([*♪♫（【"))
        self._mel = FeatureExtractor(weights.shape("encoder/conv1/weight")[1])
        speech = speech[: 2 * HEARING_RATE]
        room = np.random.default_rng(0).normal(0, 0.002, len(speech))
        self._network = Network(weights, self._mel(speech / 2 + room), threads)

    async def hear(self, audio: Samples, language: str, hint: Hint, job: Job) -> Recognition:
        special = Tokenizer(self._tokenizer, self._multilingual, "transcribe", language)
        start, (blank,) = (*special.sot_sequence, special.no_timestamps), special.encode(" ")
        vocabulary = Vocabulary(start, special.eot, special.no_speech, blank, self._symbols, self._sound_effects)
        found = []
        for piece in pieces(audio):
            begin = await job.run(partial(lambda piece: self._network.encode(self._mel(piece)), piece), self)
            most_tokens = int(12 + len(piece) / HEARING_RATE * (8 if language == "en" else 16))
            find = partial(lambda begin, most: search(begin(), vocabulary, hint, most), begin, most_tokens)
            found.append(await job.run(find, self))  # a step that was preempted begins again, with a new tree
        text = special.decode([token for one in found for token in one.tokens]).strip()
        return Recognition(text, min(one.no_speech for one in found), fmean(one.log_probability for one in found))


def pieces(audio: Samples) -> list[Samples]:
    """Cut where it is quietest, so that each piece fits Whisper's window and none is a scrap."""
    if len(audio) <= _LONGEST_S * HEARING_RATE:
        return [audio]
    first, last = _CUT_FROM_S * HEARING_RATE, min(_LONGEST_S * HEARING_RATE, len(audio) - 2 * HEARING_RATE)
    energy = np.cumsum(np.square(audio[first:last], dtype=np.float64))
    cut = first + int(np.argmin(energy[_QUIET_SAMPLES:] - energy[:-_QUIET_SAMPLES])) + _QUIET_SAMPLES // 2
    return [audio[:cut], *pieces(audio[cut:])]
