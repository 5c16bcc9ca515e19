"""Scores a sentence for each action, from the action's example phrases."""

from collections import Counter
from collections.abc import Mapping, Sequence

import numpy as np

from brain.embedding import Embedder, Vectors
from brain.language.text import words

_NEIGHBOURS = np.array([0.6, 0.25, 0.15])  # the weights of an action's three nearest examples
_SHARPNESS, _RIDGE = 2, 0.5
_REGRESSION_SHARE = 0.4
_WORDING_SHARE = 0.5


class Examples:
    """Nearness alone is misled by a shared subject ("gate"). A kernel regression learns what tells actions apart."""

    def __init__(self, phrases: Mapping[str, Sequence[str]], embedder: Embedder) -> None:
        """Blocks."""
        self._embedder = embedder
        self._phrases = [phrase for listed in phrases.values() for phrase in listed]
        owners = np.array([action for action, listed in phrases.items() for _ in listed])
        self._rows = {action: np.flatnonzero(owners == action) for action, listed in phrases.items() if listed}
        self._vectors = embedder.embed(self._phrases)
        labels = np.stack([owners == action for action in self._rows], axis=1).astype(np.float32)
        counts = Counter(term for phrase in self._phrases for term in _terms(phrase))
        self._columns = {term: column for column, term in enumerate(counts)}
        self._rarity = np.log(len(self._phrases) / np.array(list(counts.values()), np.float32))
        self._wordings = np.stack([self._wording(phrase) for phrase in self._phrases])
        kernel = _kernel(self._vectors @ self._vectors.T, self._wordings @ self._wordings.T)
        self._weights = np.linalg.solve(kernel + _RIDGE * np.eye(len(kernel), dtype=np.float32), labels)

    def scores(self, sentence: str) -> dict[str, tuple[float, str]]:
        """Blocks. For each action, a score from about 0 to 1, and its nearest example."""
        likeness = self._vectors @ self._embedder.embed([sentence])[0]
        learnt = _kernel(likeness, self._wordings @ self._wording(sentence)) @ self._weights
        scores = {}
        for (action, rows), regression in zip(self._rows.items(), learnt, strict=True):
            nearest = rows[likeness[rows].argsort()[::-1][: len(_NEIGHBOURS)]]
            near = float(np.average(likeness[nearest], weights=_NEIGHBOURS[: len(nearest)]))
            near = max(near, 2 * float(likeness[nearest[0]]) - 1)  # all but an example, however few its neighbours
            score = (1 - _REGRESSION_SHARE) * near + _REGRESSION_SHARE * float(regression)
            scores[action] = score, self._phrases[nearest[0]]
        return scores

    def _wording(self, text: str) -> Vectors:
        vector = np.zeros(len(self._columns), np.float32)
        known = [self._columns[term] for term in _terms(text) if term in self._columns]
        vector[known] = self._rarity[known]
        return vector / (np.linalg.norm(vector) or 1)


def _terms(text: str) -> set[str]:
    """Embeddings blur the small words, such as "where" and "me", that tell a request from a remark."""
    return {word.partition("'")[0][:5] for word in words(text)}


def _kernel(meaning: Vectors, wording: Vectors) -> Vectors:
    return np.asarray(np.exp(_SHARPNESS * (meaning - 1)) + _WORDING_SHARE * wording, np.float32)
