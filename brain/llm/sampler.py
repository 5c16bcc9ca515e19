"""Choosing a token from logits, with luck that is fixed beforehand.

The token with the greatest logit plus Gumbel noise is a fair draw. The noise depends only on the seed, the position and
the token, so logits that have changed a little mostly choose the same one. That is what lets a draft hold.
"""

import math
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from brain.llm.runner import MIN_P, Writing

# Both as in llama.cpp, so that the engines write alike.
_PENALISED = 64
_MOST_CANDIDATES = 40


def choose(logits: NDArray[np.float32], before: Sequence[int], writing: Writing, position: int) -> int:
    sampling, logits = writing.sampling, logits.copy()
    recent, penalty = list(set(before[-_PENALISED:])), sampling.repeat_penalty
    logits[recent] = np.where(logits[recent] > 0, logits[recent] / penalty, logits[recent] * penalty)
    logits[writing.barred(before, position)] = -np.inf
    if sampling.temperature <= 0:
        return int(logits.argmax())
    likely = np.flatnonzero(logits >= logits.max() + math.log(MIN_P))
    candidates: list[int] = likely[np.argsort(logits[likely])[-_MOST_CANDIDATES:]].tolist()

    def score(token: int) -> float:
        luck = np.random.default_rng([writing.seed, position, token]).gumbel()
        return float(logits[token]) / sampling.temperature + luck

    return max(candidates, key=score)


def choose_along(rows: NDArray[np.float32], before: Sequence[int], writing: Writing, end_token: int) -> list[int]:
    """The tokens of the draft that the model would have chosen, and the one that it chooses after those."""
    chosen: list[int] = []
    for logits, drafted in zip(rows, [*writing.draft, None], strict=True):
        chosen.append(choose(logits, [*before[-_PENALISED:], *chosen], writing, writing.position + len(chosen)))
        if chosen[-1] != drafted or drafted == end_token:
            break
    return chosen
