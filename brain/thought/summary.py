"""Summaries: one for each conversation, and one whenever lines leave the chronicle."""

from collections.abc import Sequence

from brain.memory.entry import Entry
from brain.memory.search import selection
from brain.mind import Mind
from brain.scheduler import Job
from brain.thought.asking import ask, is_grounded

_READING_S = 4
_FEWEST_TOKENS = 120
_FROM_ITS_SOURCES = 0.35


def due(mind: Mind) -> bool:
    return not mind.in_conversation and bool(unsummarised(mind))


async def think(mind: Mind, job: Job) -> None:
    await summarise(mind, unsummarised(mind), job)


def unsummarised(mind: Mind) -> list[Entry]:
    return mind.memory.undone("summary", mind.memory.turns)


async def summarise(mind: Mind, turns: Sequence[Entry], job: Job) -> None:
    """Reads the weightiest of the turns. If the answer is no summary, earlier ones and the turns stay as they are."""
    model = mind.services.model
    budget = min(max(_FEWEST_TOKENS, _READING_S * model.read_tokens_per_s), model.context_tokens / 2)
    read = selection.weightiest(turns, budget, mind.language)
    lines = "\n".join(turn.text for turn in read)
    answer = await ask(mind, "summary", lines, job, most_tokens=56, most_sentences=2)
    grounds = f"{lines} {mind.language.text('thought.summary.own_words')}"
    sound = [sentence for sentence in answer if is_grounded(sentence, grounds, _FROM_ITS_SOURCES, mind.language)]
    entries = [mind.progress("summary", turns[-1])]
    if sound and sound[0] == answer[0]:
        importance, sources = max(turn.importance for turn in read), tuple(turn.id for turn in read)
        entries.append(Entry(mind.id, "summary", " ".join(sound), turns[-1].time, importance, sources=sources))
    await mind.history.write(entries)
