"""Reflection: insights about the player, each citing the memories that it was drawn from."""

from brain.language.text import as_prompt_text
from brain.language.tools import Language
from brain.memory.contradiction import repeats
from brain.memory.entry import Entry
from brain.memory.search import selection
from brain.mind import Mind
from brain.scheduler import Job
from brain.thought.asking import ask, is_grounded

_MOST_INSIGHTS = 3
_MEMORIES_CITED = 3
_MEMORY_TOKENS = 40
_WEIGHTY = 7
_FROM_ITS_SOURCES = 0.2  # an insight should go beyond them, but not leave them


def due(mind: Mind) -> bool:
    every, fresh = mind.services.options.reflect_every, _fresh(mind)
    turns = sum(entry.kind == "heard" for entry in fresh)
    return every > 0 and (turns >= every or any(entry.importance >= _WEIGHTY for entry in fresh))


async def think(mind: Mind, job: Job) -> None:
    """One insight for each weighty memory, or else one for the weightiest, read with those most like it."""
    fresh = _fresh(mind)
    pool = sorted(fresh, key=lambda entry: (entry.importance, entry.seq), reverse=True)[:12]
    vectors = await job.run(lambda: mind.services.embedder.embed([entry.text for entry in pool]))
    unused = list(range(len(pool)))
    insights: list[Entry] = []
    for _ in range(_MOST_INSIGHTS):
        likeness = vectors @ vectors[unused[0]]
        group = sorted(unused, key=lambda index: -likeness[index])[:_MEMORIES_CITED]
        cited = sorted((pool[index] for index in group), key=lambda entry: entry.seq)
        grounds = "\n".join(_quoted(entry, mind.language) for entry in cited)
        for text in await ask(mind, "insight", grounds, job, most_tokens=32):
            known = any(repeats(other.text, text, mind.language) for other in (*mind.memory.insights, *insights))
            if is_grounded(text, grounds, _FROM_ITS_SOURCES, mind.language) and not known:
                importance = max(entry.importance for entry in cited)
                insights.append(mind.entry("insight", text, importance=importance, sources=tuple(e.id for e in cited)))
        unused = [index for index in unused if index not in group]
        if not unused or pool[unused[0]].importance < _WEIGHTY:
            break
    await mind.history.write([*insights, mind.progress("reflection", fresh[-1])])


def _quoted(entry: Entry, language: Language) -> str:
    """With no "you" for the model to echo, since an insight that addresses somebody is rejected."""
    text = as_prompt_text(selection.shortened(entry, "", _MEMORY_TOKENS, language).text)
    return language.text("thought.player_said", text=text) if entry.kind == "heard" else text


def _fresh(mind: Mind) -> list[Entry]:
    return mind.memory.undone("reflection", mind.memory.noticed())
