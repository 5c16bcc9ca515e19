"""Which memories are worth their tokens. Every token added to a turn is time that the player waits."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from brain.llm.base import estimate_tokens
from brain.memory import wording
from brain.memory.entry import Entry
from brain.memory.recall import Recalled
from brain.text import as_prompt_text, words

CANDIDATES = 16
CORE_FACTS = 12

_TURN_FACTS = 8
_READING_S = 1.3
_FEWEST_TOKENS, _MOST_TOKENS = 40, 320
# Cosines under MiniLM. A question about the past is worth a wait; small talk is only if the match is close.
_ASKED_FOR, _UNASKED = 0.4, 0.68
_BEHIND_THE_BEST = 0.15


def token_budget(read_tokens_per_s: float) -> int:
    return min(max(round(read_tokens_per_s * _READING_S), _FEWEST_TOKENS), _MOST_TOKENS)


def core_facts(facts: Sequence[Entry]) -> list[Entry]:
    """The facts for the prefix: the weightiest, then the newest, kept in the order they were learnt."""
    chosen = sorted(facts, key=lambda fact: (fact.importance, fact.seq))[-CORE_FACTS:]
    return sorted(chosen, key=lambda fact: fact.seq)


def as_note(entry: Entry) -> str:
    text = as_prompt_text(entry.text)
    if entry.kind == "heard":
        return f'The player told you: "{text}"'
    return f'You once said: "{text}"' if entry.kind == "said" else text


def worth_showing(query: str, found: Sequence[Recalled], in_prompt: Collection[str], budget: int) -> list[Entry]:
    """The best of `found` that fit the budget. What the prompt holds is repeated only when asked about."""
    asked = wording.tests_memory(query) or budget > 2 * _FEWEST_TOKENS
    useful = [one for one in found if _informs(one.entry)]
    best = max((one.similarity for one in useful), default=0)
    floor = max(_ASKED_FOR if asked else _UNASKED, best - _BEHIND_THE_BEST * budget / _FEWEST_TOKENS)
    chosen: list[Entry] = []
    covered = set() if wording.tests_memory(query) else set(in_prompt)
    for one in useful:
        entry, cost = one.entry, estimate_tokens(as_note(one.entry))
        origins = {entry.id, *(entry.sources if entry.kind == "fact" else ())}
        too_many = entry.kind == "fact" and sum(other.kind == "fact" for other in chosen) == _TURN_FACTS
        if one.similarity < floor or origins & covered or too_many:
            continue
        if cost > budget and chosen:
            continue
        chosen.append(shortened(entry, query, budget))
        covered |= origins
        budget -= cost
    return chosen


def _informs(entry: Entry) -> bool:
    """Old questions match a new one best of all, and old replies would only be parroted."""
    if entry.kind == "said":
        return entry.details.authored
    return entry.kind != "heard" or bool(wording.statements(entry.text))


def shortened(entry: Entry, query: str, budget: int) -> Entry:
    """A memory whole if it fits; else its sentence that shares most with the query, cut to fit."""
    if estimate_tokens(as_note(entry)) <= budget:
        return entry
    asked = set(words(query))
    text = max(wording.sentences(entry.text) or [""], key=lambda sentence: len(asked & set(words(sentence))))
    text = text[: 8 * budget]
    while text and estimate_tokens(as_note(replace(entry, text=text))) > budget:
        text = text.rpartition(" ")[0] or text[:-1]
    return replace(entry, text=text)
