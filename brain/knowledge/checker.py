"""Two small models that check facts: one finds a question's answer in a text, and one judges what follows from it.

Likeness cannot do either. A question with no answer is as like its subject's text as one that has.
"""

from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Any, Protocol

import numpy as np
import orjson
from tokenizers import Tokenizer

from brain.onnx import giving_way, open_session

READER, JUDGE = "deepset/tinyroberta-squad2", "cross-encoder/nli-MiniLM2-L6-H768"

_MOST_TOKENS = 320
_LONGEST_ANSWER = 24


@dataclass(frozen=True)
class Span:
    """The likeliest answer in a text."""

    start: int
    end: int
    margin: float
    """The log of the odds that it is one, against there being none."""


@dataclass(frozen=True)
class Verdict:
    follows: float
    contradicts: float


class Checker(Protocol):
    """Its methods block."""

    def find(self, question: str, text: str) -> Span: ...

    def judge(self, text: str, statement: str) -> Verdict: ...

    def is_a_name(self, word: str) -> bool:
        """Whether a word would have its capital in the middle of a sentence too. It takes no time."""


class _Network:
    def __init__(self, folder: Path, threads: int) -> None:
        self.tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        self.tokenizer.enable_truncation(_MOST_TOKENS)
        self.tokenizer.no_padding()
        self.tokenizer.encode_special_tokens = True  # a player's "</s>" is only text
        self._session = open_session(folder / "model.onnx", threads)

    def run(self, first: str, second: str) -> tuple[Any, np.ndarray]:
        first, second = (text.encode(errors="ignore").decode() for text in (first, second))
        encoding = self.tokenizer.encode(first, second)
        with giving_way() as options:
            return encoding, self._session.run(None, {"tokens": np.array([encoding.ids], np.int64)}, options)[0][0]


class OnnxChecker:
    def __init__(self, reader: Path, judge: Path, threads: int) -> None:
        self._reader, self._judge = _Network(reader, threads), _Network(judge, threads)
        labels = orjson.loads((judge / "config.json").read_bytes())["label2id"]
        self._labels = [labels["entailment"], labels["contradiction"]]
        # A turn's last words often change nothing of what was asked while the player spoke.
        self._run = lru_cache(32)(_Network.run)

    def find(self, question: str, text: str) -> Span:
        encoding, logits = self._run(self._reader, question, text)
        inside = [at for at, part in enumerate(encoding.sequence_ids) if part == 1]
        if not inside:
            return Span(0, 0, -np.inf)
        length = np.arange(len(inside)) - np.arange(len(inside))[:, None]
        scores = np.where((length >= 0) & (length < _LONGEST_ANSWER), logits[inside, :1] + logits[inside, 1], -np.inf)
        first, last = divmod(int(scores.argmax()), len(inside))
        margin = float(scores.max() - logits[0].sum())
        return Span(encoding.offsets[inside[first]][0], encoding.offsets[inside[last]][1], margin)

    def judge(self, text: str, statement: str) -> Verdict:
        _, logits = self._run(self._judge, text, statement)
        odds = np.exp(logits - logits.max())
        return Verdict(*(odds / odds.sum())[self._labels].tolist())

    def is_a_name(self, word: str) -> bool:
        # The vocabulary is in order of frequency, so the commoner spelling has the fewer and the lower tokens.
        spellings = (self._judge.tokenizer.encode(f" {one}", add_special_tokens=False) for one in (word, word.lower()))
        capital, small = (float(np.log(spelling.ids).sum()) for spelling in spellings)
        return capital < small
