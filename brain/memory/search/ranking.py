"""Orders the memories that a search found. Pure: scores and texts in, scores out.

The weights of relevance were chosen on two LoCoMo conversations. Where a comment gives a figure, it is the
recall@10 lost there without that term.
"""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

_VECTOR_SHARE = 0.4  # full text has the rest

# What a memory takes of the relevance of the turn at each offset from it (0.07).
_NEIGHBOUR_SHARES = {-2: 0.2, -1: 0.3, 1: 0.2, 2: 0.2}
_ANSWER_SHARE = 0.4  # on top, from a question just before: an answer seldom repeats its words (0.02)
_SITTING_GAP_S = 2 * 3600  # generous, since a game's clock may run sixty times too fast
_SPEAKER_BOOST = 0.4  # when the query asks about whoever spoke (0.02)
_LENGTH_POWER = 0.15  # both methods favour short lines, which say the least (0.01)
_FULL_LENGTH = 300

# Together these move a score by less than half, so they only order memories of like relevance.
_RECENCY_BOOST = 0.1
_RECENCY_HALVED_S = 7 * 86400
_IMPORTANCE_BOOST = 0.03  # a point

_SPEAKER = re.compile(r"([^:\n]{1,40}): ")


@dataclass(frozen=True)
class Candidate:
    text: str
    time_s: float
    importance: float


def fuse(by_vector: Mapping[int, float], by_text: Mapping[int, float], pool: int) -> dict[int, float]:
    """Relevance, about 1 for the best, given the scores of each method's best `pool` memories."""
    vector, text = _standing(by_vector, pool), _standing(by_text, pool)
    relevance = {
        key: _VECTOR_SHARE * vector.get(key, 0.0) + (1 - _VECTOR_SHARE) * text.get(key, 0.0) for key in vector | text
    }
    if len(vector) > 1:
        # A paraphrase shares no word with the query, and chance matches of one word would bury it.
        nearest, second = best(vector, 2)
        relevance[nearest] += vector[nearest] - vector[second]
    return relevance


def with_neighbours(places: Iterable[int], count: int) -> list[int]:
    """The places that `rank` needs in order to judge these, in a timeline of `count` memories."""
    around = {place + offset for place in places for offset in (0, *_NEIGHBOUR_SHARES)}
    return sorted(place for place in around if 0 <= place < count)


def rank(
    candidates: Mapping[int, Candidate], relevance: Mapping[int, float], query: str, now_s: float
) -> dict[int, float]:
    """The score of each candidate with any relevance. Keys are places in the timeline, one apart."""
    scores = {place: _in_context(place, candidates, relevance) for place in candidates}
    return {place: score * _weight(candidates[place], query, now_s) for place, score in scores.items() if score > 0}


def best(scores: Mapping[int, float], limit: int) -> list[int]:
    """The keys of the highest scores. The later wins a tie."""
    return sorted(scores, key=lambda key: (scores[key], key), reverse=True)[:limit]


def _standing(scores: Mapping[int, float], pool: int) -> dict[int, float]:
    """Puts cosines and BM25 on one scale: 1 for the best, and about 0 for the last of a full pool."""
    scores = {key: score for key, score in scores.items() if score > 0}
    if not scores:
        return {}
    # Just under the last, so that a pool of equals keeps its relevance.
    floor = 0.99 * min(scores.values()) if len(scores) >= pool else 0.0
    span = max(scores.values()) - floor
    return {key: (score - floor) / span for key, score in scores.items()}


def _in_context(place: int, candidates: Mapping[int, Candidate], relevance: Mapping[int, float]) -> float:
    score = relevance.get(place, 0.0)
    for offset, share in _NEIGHBOUR_SHARES.items():
        neighbour = candidates.get(place + offset)
        if neighbour and abs(neighbour.time_s - candidates[place].time_s) <= _SITTING_GAP_S:
            answers = offset == -1 and any(mark in neighbour.text for mark in "?？؟")
            score += (share + _ANSWER_SHARE * answers) * relevance.get(place + offset, 0.0)
    return score


def _weight(memory: Candidate, query: str, now_s: float) -> float:
    substance: float = (min(len(memory.text), _FULL_LENGTH) / _FULL_LENGTH) ** _LENGTH_POWER
    speaker = 1 + _SPEAKER_BOOST * _asks_about_speaker(query, memory.text)
    # Not exponential, so that one year old still beats two.
    recency = 1 + _RECENCY_BOOST / (1 + max(now_s - memory.time_s, 0.0) / _RECENCY_HALVED_S)
    return substance * speaker * recency * (1 + _IMPORTANCE_BOOST * memory.importance)


def _asks_about_speaker(query: str, text: str) -> bool:
    """A name set off by a comma only addresses someone: "Borin, where do I live?" is not about Borin."""
    speaker = _SPEAKER.match(text)
    if speaker is None:
        return False
    return re.search(rf"(?<!, )(?<!\w){re.escape(speaker[1])}(?![\w,])", query, re.IGNORECASE) is not None
