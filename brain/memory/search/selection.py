"""Which memories are worth their tokens. Every token added to a turn is time that the player waits."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from brain.language.text import as_prompt_text, words
from brain.language.tools import Language
from brain.llm.base import estimate_tokens
from brain.memory import wording
from brain.memory.entry import Entry
from brain.memory.search.recall import Recalled

CANDIDATES = 16

_CORE_FACTS = 12
_TURN_FACTS = 8
_READING_S = 1.3
_FEWEST_TOKENS, _MOST_TOKENS = 40, 320
# Cosines under MiniLM. A question about the past is worth a wait; small talk is only if the match is close.
_ASKED_FOR, _ON_THE_SUBJECT, _UNASKED = 0.26, 0.5, 0.7
_BOTH_SAY_I = 0.11  # what the player's own words gain on any question of theirs, whatever its subject
_BEHIND_THE_BEST = 0.12
_AMPLE_ALLOWANCE = 0.2
_AMPLE_TOKENS = 2 * _FEWEST_TOKENS  # a model that reads this fast is also one that can weigh what it reads


def token_budget(read_tokens_per_s: float) -> int:
    return min(max(round(read_tokens_per_s * _READING_S), _FEWEST_TOKENS), _MOST_TOKENS)


def core_facts(facts: Sequence[Entry], count: int = _CORE_FACTS) -> list[Entry]:
    """The weightiest, then the newest, kept in the order they were learnt."""
    chosen = sorted(facts, key=lambda fact: (fact.importance, fact.seq))[-count:]
    return sorted(chosen, key=lambda fact: fact.seq)


def weightiest(entries: Sequence[Entry], budget: float, language: Language) -> list[Entry]:
    """As many as fit the budget, by weight and then by age, in their own order. The first is cut if it must be."""
    chosen: list[Entry] = []
    for entry in sorted(entries, key=lambda entry: (entry.importance, entry.seq), reverse=True):
        fitting = entry if chosen else shortened(entry, "", int(budget), language)
        if (cost := estimate_tokens(fitting.text) + 1) <= budget or not chosen:
            chosen.append(fitting)
            budget -= cost
    return sorted(chosen, key=lambda entry: entry.seq)


def as_note(entry: Entry, language: Language) -> str:
    key = "claim" if entry.details.claim else entry.kind
    text = as_prompt_text(entry.text)
    return language.text(f"prompt.{key}", text=text) if key in ("heard", "said", "claim") else text


def worth_showing(
    query: str, found: Sequence[Recalled], in_prompt: Collection[str], budget: int, language: Language
) -> list[Entry]:
    """The best of `found` that fit the budget. What the prompt holds is repeated only when asked about."""
    asked, ample = wording.tests_memory(query, language), budget > _AMPLE_TOKENS
    fitting = [
        one
        for one in found
        if _informs(one.entry, query, language, asked=asked)
        and _bears_on(query, one, language, asked=asked, ample=ample)
    ]
    floor = -1 if ample else max((one.similarity for one in fitting), default=0) - _BEHIND_THE_BEST
    chosen: list[Entry] = []
    covered = set() if asked else set(in_prompt)
    for one in fitting:
        entry, cost = one.entry, estimate_tokens(as_note(one.entry, language))
        origins = {entry.id, *(entry.sources if entry.kind == "fact" else ())}
        too_many = entry.kind == "fact" and sum(other.kind == "fact" for other in chosen) == _TURN_FACTS
        if origins & covered or too_many or budget <= 0 or (chosen and cost > budget):
            continue
        if one.similarity >= floor:
            chosen.append(shortened(entry, query, budget, language))
            covered |= origins
            budget -= cost
    return chosen


def _informs(entry: Entry, query: str, language: Language, *, asked: bool) -> bool:
    """Old questions match a new one best of all, and old replies or summaries of them would only be parroted."""
    if entry.kind == "said":
        return entry.details.authored or language.has("memory.asks_what_was_answered", query)
    if entry.kind in ("summary", "insight") and not asked:
        return False
    return entry.kind != "heard" or bool(language.statements(entry.text))


def _bears_on(query: str, one: Recalled, language: Language, *, asked: bool, ample: bool) -> bool:
    topic, held = language.substance(query), language.substance(one.entry.text)
    if not asked:
        on_the_subject = topic & held and not language.statements(query)
        return one.similarity >= (_ON_THE_SUBJECT if on_the_subject else _UNASKED) - _AMPLE_ALLOWANCE * ample
    # Asked for a brother's name and shown the sister's, a small model gives the sister's.
    mine, theirs = wording.owned(query, language), wording.owned(one.entry.text, language)
    if not ample and mine and theirs and not mine & (held | theirs):
        return False
    by_chance = one.entry.kind == "heard" and topic and not topic & held
    return one.similarity >= _ASKED_FOR + (_BOTH_SAY_I if by_chance else 0)


def shortened(entry: Entry, query: str, budget: int, language: Language) -> Entry:
    """A memory whole if it fits; else its sentence that shares most with the query, cut to fit."""
    if estimate_tokens(as_note(entry, language)) <= budget:
        return entry
    asked = set(words(query))
    text = max(language.sentences(entry.text) or [""], key=lambda sentence: len(asked & set(words(sentence))))
    text = text[: 8 * budget]
    while text and estimate_tokens(as_note(replace(entry, text=text), language)) > budget:
        text = text.rpartition(" ")[0] or text[:-1]
    return replace(entry, text=text)
