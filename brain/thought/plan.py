"""The plan: two or three intentions towards the player, drawn from the insights."""

from brain.language.text import as_prompt_text, words
from brain.mind import Mind
from brain.scheduler import Job
from brain.thought.asking import Task, ask, is_grounded

_TASK = Task(
    "plan",
    "Given what you know of the player, list two short things that you intend to do when you next talk.",
    [
        (
            "You are the ferrywoman. The player is uneasy about the river.",
            "I will reassure the player. I will ask about the river.",
        ),
        (
            "You are the baker. The player is hungry. The player is short of money.",
            "I will offer the player a cheap loaf. I will mention work.",
        ),
    ],
    most_tokens=48,
    opening="I will",
    most_sentences=3,
)
_INSIGHTS_READ = 3
_LONGEST_INTENTION = 18


def due(mind: Mind) -> bool:
    every = mind.services.options.plan_every
    turns = mind.memory.undone("plan", mind.memory.turns)
    return every > 0 and len(turns) >= every and bool(mind.memory.insights)


async def think(mind: Mind, job: Job) -> None:
    """An answer that is no plan leaves the old one standing."""
    last_turn, character = mind.memory.turns[-1], mind.character
    insights = list(mind.memory.insights)[-_INSIGHTS_READ:]
    grounds = as_prompt_text(" ".join([f"You are {character.role or character.name}.", *(i.text for i in insights)]))
    intentions = dict.fromkeys(
        sentence.removeprefix("I will ").rstrip(".")
        for sentence in await ask(mind, _TASK, grounds, job)
        if sentence.startswith("I will ")
        and is_grounded(sentence, grounds, 0)
        and len(words(sentence)) <= _LONGEST_INTENTION
    )
    entries = [mind.progress("plan", last_turn)]
    if len(intentions) >= 2:
        entries.append(mind.entry("plan", "\n".join(intentions), sources=tuple(insight.id for insight in insights)))
    await mind.history.write(entries)
