"""Facts: what the player tells of themselves, and what the character has said of itself."""

import re
from datetime import timedelta
from typing import Literal

from brain.language.text import as_prompt_text
from brain.memory import wording
from brain.memory.contradiction import contradicts, repeats
from brain.memory.entry import Details, Entry
from brain.mind import Mind
from brain.scheduler import Job
from brain.thought.asking import Task, ask, is_grounded

_TASK = Task(
    "fact",
    "Rewrite what someone said as one lasting fact about them. Keep every name and number. Answer None for small talk.",
    [
        ('The player: "My uncle Odo keeps bees."', "The player's uncle Odo keeps bees."),
        ('The player: "I think I\'ll be off now."', "None"),
        ('Ulla: "I grew up on a barge, you know."', "Ulla grew up on a barge."),
        ('The player: "I don\'t sail any more."', "The player no longer sails."),
        ('The player: "Call me Sim."', "The player's name is Sim."),
    ],
    most_tokens=32,
)
# A character says "I" in most replies, and few of them are worth the model's time.
_LIFE_STORY = re.compile(
    r"(?i)\b(?:my (?:\w+ )?(?:father|mother|wife|husband|son|daughter|brother|sister|uncle|aunt|family|master"
    r"|apprentice|home|dog|cat|horse)|my favou?rite|i(?: was born| grew up| come from| came from|'m from| live| lost"
    r"| learn(?:ed|t)| once| used to| fought| served| married|'m married| love| hate| fear)"
    r"|i(?:'ve been| have been|'m| am) .*\byears)\b"
)
_IN_PASSING = re.compile(r"(?i)\bi(?:'d|'ll| see| think| guess| suppose| mean| could| would| should|'m sorry)\b")
_FOR_A_DAY = re.compile(r"(?i)\b(?:today|tonight|this (?:morning|afternoon|evening)|right now|at the moment)\b")
_FROM_ITS_SOURCE = 0.7
_MOST_FROM_ONE_LINE = 3


def due(mind: Mind) -> bool:
    return _next_line(mind) is not None


async def think(mind: Mind, job: Job) -> None:
    line = _next_line(mind)
    assert line is not None
    speaker = "The player" if line.kind == "heard" else mind.character.name
    learnt: list[Entry] = []
    for sentence in _worth_a_look(line):
        for text in await ask(mind, _TASK, f'{speaker}: "{as_prompt_text(sentence)}"', job):
            sound = text.startswith(speaker) and is_grounded(text, f"{speaker} {sentence} longer", _FROM_ITS_SOURCE)
            if sound and (fact := _as_fact(mind, line, sentence, text, learnt)):
                learnt.append(fact)
    await mind.history.write([*learnt, mind.progress("facts", line)])


def _next_line(mind: Mind) -> Entry | None:
    waiting = mind.memory.undone("facts", mind.memory.talk)
    return next((line for line in waiting if _worth_a_look(line)), None)


def _worth_a_look(line: Entry) -> list[str]:
    told = wording.statements(line.text.replace("’", "'"))
    if line.kind == "said":
        return [sentence for sentence in told if _LIFE_STORY.search(sentence)][:1]
    personal = [sentence for sentence in told if wording.is_first_person(sentence) and not _IN_PASSING.search(sentence)]
    return personal[:_MOST_FROM_ONE_LINE]


def _as_fact(mind: Mind, line: Entry, sentence: str, text: str, learnt: list[Entry]) -> Entry | None:
    """None if it is known already, or if it goes against what the writers or the game have laid down."""
    about: Literal["player", "self"] = "player" if line.kind == "heard" else "self"
    name, known = mind.character.name, [*mind.facts(), *learnt]
    authored = [fact.text for fact in known if fact.details.authored]
    if about == "self":
        written = " ".join([mind.character.background, *mind.character.knowledge])
        story = [sentence.partition(",")[0] for sentence in wording.sentences(written)]
        authored += [f"{name}'s {told[5:]}" if told.startswith("Your ") else f"{name} {told}" for told in story]
    peers = [fact for fact in known if fact.details.about == about and not fact.details.authored]
    if any(contradicts(old, text) for old in authored) or any(
        repeats(old, text) for old in (*authored, *(fact.text for fact in peers))
    ):
        return None
    older = [fact for fact in peers if contradicts(fact.text, text)]
    expires = line.time + timedelta(days=1) if _FOR_A_DAY.search(sentence) and line.time.year < 9999 else None
    return Entry(
        mind.id,
        "fact",
        text,
        line.time,
        wording.importance_of(sentence) - (about == "self"),
        sources=(line.id,),
        replaces=tuple(fact.id for fact in older),
        details=Details(about=about, expires=expires, claim=about == "player" and mind.prepared.world.guards.memory),
    )
