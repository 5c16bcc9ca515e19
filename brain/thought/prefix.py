"""The prefix's frozen copy of facts, prologue and chronicle. A new one is read into a spare slot, then swapped in."""

from collections.abc import Sequence

from brain.conversation import size_of
from brain.cores import Job
from brain.llm.base import ContextFull, estimate_tokens
from brain.memory import selection
from brain.memory.entry import Details, Entry
from brain.memory.recollection import after
from brain.mind import Mind, describe
from brain.text import as_prompt_text
from brain.thought import summary

# Shares of the context. The rest is for the persona, and for the turns taken while the next prefix is read.
_CHRONICLE, _FACTS, _PROLOGUE = 0.28, 0.1, 0.05
_NEARLY_FULL = 0.75
_FEWEST_TURNS = 3


def urgent(mind: Mind) -> bool:
    """The prompt is running out of room, is making do with a brief one, or states what no longer holds."""
    conversation = mind.conversation
    if conversation.is_brief:
        return True
    holding = {fact.id for fact in mind.facts()}
    if conversation.prefix and not holding.issuperset(conversation.prefix.details.facts):
        return True
    return len(conversation.turns) >= _FEWEST_TURNS and (
        _tokens(_chronicle(mind)) > _share(mind, _CHRONICLE)
        or size_of(mind.prompt("").messages) > _share(mind, _NEARLY_FULL)
    )


def due(mind: Mind) -> bool:
    """Between conversations there is time to bring new core facts in."""
    frozen = mind.conversation.prefix.details.facts if mind.conversation.prefix else ()
    return not mind.in_conversation and tuple(fact.id for fact in _core_facts(mind)) != frozen


async def think(mind: Mind, job: Job) -> None:
    lines = _chronicle(mind)
    if _tokens(lines) > _share(mind, _CHRONICLE):
        fresh = _last_that_fit(lines, _share(mind, _CHRONICLE) / 2)
        if leaving := [turn for turn in summary.unsummarised(mind) if not fresh or turn.seq < fresh[0].seq]:
            await summary.summarise(mind, leaving, job)
        lines = fresh
    prefix = _compose(mind, lines)
    try:
        while True:  # until it has caught up with the turns taken meanwhile
            turns = list(mind.memory.turns)[-1:]
            await mind.faculties.model.read_ahead(mind.conversation.prompt_with(prefix), job)
            if turns == list(mind.memory.turns)[-1:]:
                break
    except ContextFull:
        if turns and turns[0].id != prefix.through:
            return  # so many came that it has to be cut again
        raise
    await mind.ledger.write([prefix])


def _compose(mind: Mind, lines: list[Entry]) -> Entry:
    # Turns taken while the summary was written are not among the lines, and stay as they are, after the prefix.
    through = lines[-1] if lines else next(reversed(mind.memory.turns), None)
    in_lines = {line.id for line in lines}
    earlier = [one for one in mind.memory.summaries if not in_lines.issuperset(one.sources) or not one.sources]
    prologue = _last_that_fit(earlier, _share(mind, _PROLOGUE))
    facts, stance = _core_facts(mind), mind.stance()
    told = {subject: describe(layer) for subject, layer in stance.items()}
    sections = {
        "You know:": [as_prompt_text(fact.text) for fact in facts],
        "Earlier:": [as_prompt_text(one.text) for one in prologue],
        "Lately:": [line.text for line in lines],
    }
    text = "\n".join(
        [*(part for title, parts in sections.items() if parts for part in (title, *parts)), *told.values()]
    )
    spoken = {line.id for line in mind.memory.talk}
    sources = [entry.id for entry in (*facts, *prologue, *lines, *stance.values())]
    sources += [source for entry in (*facts, *lines) for source in entry.sources if source in spoken]
    details = Details(told=told, facts=tuple(fact.id for fact in facts))
    return mind.entry("prefix", text, sources=tuple(sources), through=through.id if through else None, details=details)


def _chronicle(mind: Mind) -> list[Entry]:
    """The lines in the last prefix, and every turn since."""
    prefix = mind.memory.latest.get("prefix")
    if prefix is None:
        return list(mind.memory.turns)
    frozen = [turn for turn in mind.memory.turns if turn.id in prefix.sources]
    return frozen + after(mind.memory.turns, prefix.through)


def _core_facts(mind: Mind) -> list[Entry]:
    return selection.weightiest(selection.core_facts(mind.facts()), _share(mind, _FACTS))


def _last_that_fit(entries: Sequence[Entry], budget: float) -> list[Entry]:
    kept = 0
    while kept < len(entries) and (budget := budget - _tokens([entries[-kept - 1]])) >= 0:
        kept += 1
    return list(entries[len(entries) - kept :])


def _tokens(entries: Sequence[Entry]) -> int:
    return sum(estimate_tokens(entry.text) + 1 for entry in entries)


def _share(mind: Mind, share: float) -> float:
    return share * mind.faculties.model.context_tokens
